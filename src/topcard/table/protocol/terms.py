"""The small types that requests, messages and updates share."""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from topcard.core.animals import Animal
from topcard.core.errors import TopcardError
from topcard.core.rules import MOST_PLAYERS
from topcard.locales import Message

T = TypeVar("T")

Owner = Literal["host", Animal]
"""What a key opens: the host's part, or the seat of an animal."""
SeatKind = Literal["person", "computer", "open"]
Speed = Literal["slow", "normal", "fast"]
BotName = Literal["first", "random", "casual", "smart"]
Team = Literal[1, 2]
Phase = Literal["lobby", "playing", "over"]
Level = Literal["vowel", "sound", "first-sound", "read"]

TEMPO: dict[Speed, float] = {"slow": 1.5, "normal": 1.0, "fast": 0.4}
"""Multiplies the length of every beat."""
FEWEST_SEATS, MOST_SEATS = 2, MOST_PLAYERS
MOST_CLASS_TABLES = 12
MOST_KNOWN_TABLES = 50
MOST_KEYS = 16
LONGEST_KEY = 64
LONGEST_NAME = 16
MOST_RECORDED = 3_000_000
"""Characters of base64, over all of a deck's recordings."""
USUAL_LEVEL: Level = "first-sound"

Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
ShortText = Annotated[str, Meta(max_length=100)]
Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,32}\Z")]
Key = Annotated[str, Meta(max_length=LONGEST_KEY)]
FreshKey = Annotated[str, Meta(min_length=24, max_length=LONGEST_KEY)]
"""A page makes its own, so that asking twice is the same as asking once."""
Keys = Annotated[tuple[Key, ...], Meta(max_length=MOST_KEYS)]


class Asked(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Something that a page sends."""


class Told(Struct, omit_defaults=True):
    """Something that a page is sent. A field at its default is left out."""


class Player(Asked, frozen=True):
    """A person who comes back. With no `name`, they go by their animal's."""

    id: Id
    animal: Animal
    name: Name = ""
    level: Level = USUAL_LEVEL


class AtRoster(Asked, frozen=True, kw_only=True):
    roster: Id
    key: Key


class Ticket(AtRoster, frozen=True, kw_only=True):
    """With this, a seat plays for a player, who is added to the roster or brought up to date."""

    player: Player


def read(decoder: msgspec.json.Decoder[T], text: str | bytes) -> T:
    """What a page sent, or a refusal that says where it is wrong."""
    try:
        return decoder.decode(text)
    except (ValueError, RecursionError) as error:
        raise TopcardError(Message("refusal-unreadable", detail=str(error)[:200])) from None
