"""What a page at a table is told."""

from typing import Literal

from topcard.core.animals import Animal
from topcard.core.cards import GameName
from topcard.locales import Message, Text
from topcard.table.protocol.beats import Beat
from topcard.table.protocol.scenes import Face, Scene
from topcard.table.protocol.terms import BotName, Owner, Phase, SeatKind, Speed, Team, Told

Loss = Literal["removed", "shut-out"]


class NameTag(Told):
    """Who sits in a seat, as everyone may see them."""

    name: Text
    animal: str


class SideInfo(Told):
    name: Text
    seats: tuple[int, ...]


class GameUpdate(Told, tag="game"):
    """Sent on connecting, on a deal, and when anyone sits down or leaves. Only a deal has beats."""

    number: int
    game: GameName
    capitals: bool
    faces: dict[str, Face]
    players: list[NameTag]
    sides: list[SideInfo]
    round_limit: int | None
    beats: list[Beat]
    scene: Scene


class StepUpdate(Told, tag="step"):
    beats: list[Beat]
    scene: Scene


class SeatState(Told):
    """A person is `present` while a page holds their seat, and `gone` a short while after."""

    seat: int
    kind: SeatKind
    animal: Animal
    name: Text
    bot: BotName
    team: Team
    wins: int
    mine: bool
    present: bool
    gone: bool
    standing_in: bool
    auto: bool


class Clock(Told):
    left_ms: int
    running: bool


class LostPart(Told):
    """One of this page's keys no longer opens what it did."""

    owner: Owner
    why: Loss


class LetterTally(Told):
    """All of a table's answers on one letter, as the first release pooled them."""

    letter: str
    met: int
    missed: int


class TableUpdate(Told, tag="table"):
    """Sent first on connecting, and whenever any of it changes.

    `missing` is how many more players the next game needs. `tempo` multiplies the length of every
    beat, and `class_table` is this table's number in its class. `recorded` changes with the deck's
    recordings, and is empty if it has none.
    """

    code: str
    phase: Phase
    game: GameName
    rules: list[Message]
    teams: bool
    practice: bool
    recorded: str
    seats: list[SeatState]
    missing: int
    host: bool
    lost: list[LostPart]
    class_table: int | None
    can_join: bool
    can_go_on: bool
    can_rematch: bool
    first_kept: int
    paused: bool
    locked: bool
    speed: Speed
    tempo: float
    clock: Clock | None
    tally: tuple[LetterTally, ...] = ()


class Accepted(Told, tag="accepted"):
    """The key of a `join` or `change-key` is saved, and holds the part of `owner`."""

    owner: Owner
    key: str


class Refused(Told, tag="refused"):
    """A command changed nothing, for this reason."""

    message: Message


class Closed(Told, tag="closed"):
    """The connection is about to close, and connecting again would not help."""

    reason: Literal["no-table", "deleted", "limit"]
    message: Message


class Pong(Told, tag="pong"):
    pass


Update = TableUpdate | GameUpdate | StepUpdate | Accepted | Refused | Closed | Pong
