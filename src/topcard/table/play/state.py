"""What is saved of a table, apart from its records. A field added later needs a default."""

from __future__ import annotations

from collections.abc import Collection

from msgspec import Struct

from topcard.core.cards import GameName
from topcard.table.lessons.practice import Practice
from topcard.table.play.seating import Seats
from topcard.table.protocol.terms import Owner, Phase, Speed
from topcard.table.protocol.updates import Loss

GAMES_KEPT = 50


class DeadKey(Struct, frozen=True):
    """Kept so that its holder can be told what happened, even on another day."""

    hash: str
    owner: Owner
    why: Loss


class TableState(Struct, frozen=True, kw_only=True):
    code: str
    host_hash: str
    game: GameName
    seats: Seats
    speed: Speed
    phase: Phase = "lobby"
    number: int = 0
    """Of the current or last game."""
    locked: bool = False
    paused: bool = False
    dead_keys: tuple[DeadKey, ...] = ()
    class_id: str | None = None
    class_hash: str | None = None
    """The teacher is a host at each of her tables, but no table's host is the teacher."""
    class_table: int | None = None
    dismissed: bool = False
    """The teacher has ended the games, so pupils cannot start another."""

    @property
    def first_kept(self) -> int:
        """The earliest game that still has a record."""
        return max(1, self.number - GAMES_KEPT + 1)

    def is_host(self, hashes: Collection[str]) -> bool:
        return self.host_hash in hashes or self.class_hash in hashes

    def seats_held(self, hashes: Collection[str]) -> frozenset[int]:
        return frozenset(n for n, seat in enumerate(self.seats, 1) if seat.key_hash in hashes)

    def owners(self, hashes: Collection[str]) -> list[Owner]:
        """The parts that these keys hold."""
        animals: list[Owner] = [seat.animal for seat in self.seats if seat.key_hash in hashes]
        return ["host", *animals] if self.is_host(hashes) else animals


class Progress(Struct, omit_defaults=True):
    """What a game's record does not say, and enough to sum the game up without reading it."""

    round: int
    counts: list[int]
    """The cards of each seat's side."""
    numbers: list[int]
    """Each seat's next move number."""
    left_ms: int | None = None
    practice: Practice | None = None
