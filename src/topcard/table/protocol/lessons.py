"""What is asked and told of a roster: a class's children, or a family's."""

from typing import Annotated, Literal

from msgspec import Meta

from topcard.core.animals import ANIMALS
from topcard.table.protocol.requests import AtTable
from topcard.table.protocol.scenes import Face
from topcard.table.protocol.terms import AtRoster, Id, Player, ShortText, Told

MOST_ON_ROSTER = len(ANIMALS)
"""Each has an animal of their own."""
MOST_ERASED = 200

Grasp = Literal["known", "shaky", "unsure"]
"""Of a sound. It is unsure while there are too few answers to tell."""

_DAY_MINUTES = 24 * 60


class RosterChange(AtRoster, frozen=True, kw_only=True):
    """Players to add or change, and the ids of any to erase. All others stay as they are."""

    players: Annotated[tuple[Player, ...], Meta(max_length=MOST_ON_ROSTER)] = ()
    erase: Annotated[tuple[Id, ...], Meta(max_length=MOST_ERASED)] = ()


class AtPlayer(AtRoster, frozen=True, kw_only=True):
    """An album with no cards yet has the alphabet of the reader's `language`."""

    player: Id
    language: ShortText = "en"


class AtSeats(AtTable, frozen=True, kw_only=True):
    language: ShortText = "en"


class ReportChoice(AtRoster, frozen=True, kw_only=True):
    """The reader's clock is so many minutes `ahead` of UTC."""

    language: ShortText = ""
    ahead: Annotated[int, Meta(ge=-_DAY_MINUTES, le=_DAY_MINUTES)] = 0


class Period(AtRoster, frozen=True, kw_only=True):
    """In milliseconds since 1970."""

    since: int = 0


class HandIn(AtRoster, frozen=True, kw_only=True):
    text: str


class RosterList(Told):
    players: tuple[Player, ...]
    erased: tuple[str, ...]


class Cell(Told):
    """Of the latest answers, `right` out of `asked`."""

    grasp: Grasp
    right: int
    asked: int
    ever: int


class Week(Told):
    """`monday` is its first day, as midnight UTC. `known` and `shaky` count sounds at its end."""

    monday: int
    asked: int
    right: int
    known: int
    shaky: int


class MixUp(Told):
    """Lately `chosen` was chosen for `sound` so many `times`, and the reverse `times_back`."""

    sound: str
    chosen: str
    times: int
    times_back: int


class Row(Told):
    """A sound with no cell is not yet met."""

    player: Player
    vowels_only: bool
    cells: dict[str, Cell]
    weeks: list[Week]
    mix_ups: list[MixUp]


class Group(Told):
    """Children to teach `sounds` to. These `letters` of a built-in `deck` suit them, if any do."""

    players: list[str]
    sounds: list[str]
    deck: str | None
    letters: list[str]


class Report(Told):
    """Somebody has met each of `sounds`, and nobody any of `not_met`."""

    language: str
    languages: list[str]
    sounds: list[str]
    not_met: list[str]
    rows: list[Row]
    group: Group | None


class AlbumPage(Told):
    letter: str
    cards: list[Face]


class Album(Told):
    player: Player
    pages: list[AlbumPage]
    badges: list[str]


class Results(Told):
    """So many `answers`, as `text` for handing in."""

    answers: int
    text: str


class TakenIn(Told):
    """How many answers were `new`, and how many were of `strangers` to this roster."""

    new: int
    strangers: int
