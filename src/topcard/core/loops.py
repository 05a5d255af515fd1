"""Noticing that a game has come back to where it was."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b


@dataclass
class Earlier:
    """The positions that a game has been in, between its rounds.

    Only a game with no choices keeps any, so all its copies go the same way and can share one.
    """

    recall: Callable[[], dict[bytes, int]] = dict
    """Gives the positions up to now. It is put off until they are needed."""

    @cached_property
    def first_seen(self) -> dict[bytes, int]:
        return self.recall()

    def repeats(self, key: bytes, rounds: int) -> bool:
        """Note the position after `rounds` rounds, and say whether it came up before."""
        # 128 bits stand for the position, which keeps a million rounds in little memory.
        digest = blake2b(key, digest_size=16).digest()
        return self.first_seen.setdefault(digest, rounds) < rounds
