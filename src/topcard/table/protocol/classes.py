"""What is asked and told of a class."""

from typing import Annotated, Literal

from msgspec import Meta

from topcard.core.animals import Animal
from topcard.locales import Message, Text
from topcard.table.protocol.replies import TableSummary
from topcard.table.protocol.requests import GameChoice, Setup
from topcard.table.protocol.terms import MOST_CLASS_TABLES, Asked, Id, Key, Player, Told


class ClassSetup(Asked, frozen=True):
    """With no server there are no tables: each tablet has its own."""

    setup: Setup
    tables: Annotated[int, Meta(ge=0, le=MOST_CLASS_TABLES)]


class AtClass(Asked, frozen=True, kw_only=True):
    id: Id
    key: Key


class ClassOrder(AtClass, frozen=True, kw_only=True):
    order: Literal["start", "pause", "resume", "end"]


class ClassGame(AtClass, frozen=True, kw_only=True):
    choice: GameChoice


class OpenedClass(Told):
    id: str
    key: str


class BoardSeat(Told):
    """`child` is an id on the class list."""

    name: Text
    animal: Animal
    child: str | None
    presence: Literal["here", "away", "computer"]


class BoardTable(Told):
    """One that is damaged has no `summary`. If play has stopped, `stuck` says why."""

    number: int
    code: str
    summary: TableSummary | None = None
    seats: list[BoardSeat] | None = None
    stuck: Message | None = None


class Board(Told):
    children: tuple[Player, ...]
    rules: list[Message]
    tables: list[BoardTable]
    can_start: bool


class Classmate(Told):
    """All that a table's code shows of a child."""

    id: str
    name: str
    animal: Animal
