"""What is kept of a player's games. A fact never changes, and its key follows from what it says,
so the facts of two devices merge by union. Reports and albums are worked out from them.
"""

from __future__ import annotations

from hashlib import sha256
from typing import Annotated

from msgspec import Meta, Struct, json

from topcard.table.protocol.terms import Id, Level, ShortText

LAST_MOMENT = 10**13 - 1
LAST_ID = 2**16 - 1


class Answered(Struct, frozen=True, array_like=True, order=True, gc=False):
    """One answer to a practice question. These sort by time."""

    time: Annotated[int, Meta(ge=0, le=LAST_MOMENT)]
    """Milliseconds since 1970."""
    id: Annotated[int, Meta(ge=0, le=LAST_ID)]
    """Drawn at random, to tell apart two answers of one child in one millisecond."""
    player: Id
    language: ShortText
    sound: ShortText
    """As its card spells it: "f" and "ph" are learned apart."""
    level: Level
    chosen: ShortText
    """The letter of the card that was chosen, or "yes" or "no"."""
    right: bool

    def key(self, roster: str) -> str:
        return f"{answers_of(roster, self.player)}{self.time:013}-{self.id}"


class Sticker(Struct, frozen=True, tag="card", array_like=True):
    """A picture card that was won or named. It is kept whole, since its deck may not be."""

    language: str
    letter: str
    word: str
    saying: str
    picture: str
    sound: str
    pay: int

    @property
    def name(self) -> str:
        return sha256(json.encode((self.language, self.letter, self.word))).hexdigest()[:16]


class Badge(Struct, frozen=True, tag="badge", array_like=True):
    name: str


Keepsake = Sticker | Badge


def answers_of(*roster_and_player: str) -> str:
    """Where the store has the answers of a roster, or of one of its players."""
    return "/".join(("answer", *roster_and_player, ""))


def album_of(*roster_and_player: str) -> str:
    return "/".join(("album", *roster_and_player, ""))


def seats_of(*roster_and_player: str) -> str:
    """Under a table's code and a game's number, the name that a player had: what to erase."""
    return "/".join(("sat", *roster_and_player, ""))
