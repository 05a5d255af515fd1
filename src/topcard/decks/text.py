"""Text as people save and type it."""

from __future__ import annotations

import codecs
import os
import re
import unicodedata
from pathlib import Path

from topcard.core.errors import TopcardError

MOST_BYTES = 2**20

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
# Colour and control codes, and the unseen marks that come along when text is pasted. Joiners
# are kept: emoji and some scripts need them.
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|"
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    "\ud800-\udfff\ufeff\ufff9-\ufffb]"
)
# East Asian keyboards type wide forms of the Latin letters and digits.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}


def read_start(path: str | os.PathLike[str], error: type[TopcardError]) -> bytes:
    """Enough of a file to tell whether it is over the limit, however large it is."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as cause:
        raise error(f"Cannot read {os.fspath(path)[:200]}: {cause.strerror}.") from None


def decode(data: bytes) -> str | None:
    """The text in a file of any usual encoding, or None if it is not text."""
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return None if "\0" in text.rstrip("\0") else text
    return None


def _encodings(data: bytes) -> tuple[str, ...]:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return (encoding,)
    if data.startswith(codecs.BOM_UTF8):
        return ("utf-8-sig",)
    # Without a mark, UTF-16 shows in the zero half of each separator and Latin letter.
    even, odd = (data.rstrip(b"\0")[start::2].count(0) for start in (0, 1))
    if abs(even - odd) > len(data) // 20:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return ("utf-8", "cp1252")


def tidy(text: str) -> str:
    """One line, with single spaces, whole accented letters and nothing unseen."""
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", text).split()))


def fold(text: str) -> str:
    """Lower case, a letter at a time, so that a letter's neighbours never change it."""
    return "".join(character.lower() for character in text.translate(_NARROW))


def quoted(text: str) -> str:
    """`text` for a message, cut short if need be."""
    return repr(text if len(text) <= 40 else f"{text[:37]}...")
