"""Secrets. A join code finds a table; a key holds a seat, or makes its holder the host."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from hashlib import sha256

from topcard.table.refusals import no_table

# No two of these look alike, and without vowels they spell no words.
CODE_CHARACTERS = "CDFHJKMNPQRTVWXY23456789"
CODE_LENGTH = 6
_MISREAD = str.maketrans("ZSGBU", "2568V", " -")


def new_code() -> str:
    return "".join(secrets.choice(CODE_CHARACTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """The code that someone meant, whatever its case and spacing."""
    code = typed.upper().translate(_MISREAD)
    if len(code) != CODE_LENGTH or not set(code) <= set(CODE_CHARACTERS):
        raise no_table()
    return code


def new_key() -> str:
    return secrets.token_urlsafe(18)


def new_id() -> str:
    return secrets.token_urlsafe(9)


def hash_of(key: str) -> str:
    """All that is kept of a key. With 144 random bits it needs no salt or slow hash."""
    return sha256(key.encode()).hexdigest()


def hashes_of(keys: Iterable[str]) -> set[str]:
    return set(map(hash_of, keys))
