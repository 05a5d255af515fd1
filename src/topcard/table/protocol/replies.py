"""What the use cases answer. Any refusal is a `Problem`."""

from typing import Literal

from topcard.core.cards import GameName
from topcard.locales import Message, Text
from topcard.table.protocol.scenes import Face
from topcard.table.protocol.terms import Owner, Phase, Told
from topcard.table.protocol.updates import Clock, GameUpdate, NameTag, StepUpdate

Highlight = Literal[
    "comeback", "biggest-pile", "most-wars", "longest-run", "won-war", "most-vowels", "rescuer",
    "led", "won-pile", "played", "came",
]  # fmt: skip
BadgeName = Literal[
    "champion", "comeback", "war-winner", "double-war", "giant-pile", "wild-win", "giant-killer"
]


class Problem(Told):
    message: Message


class Download(Told):
    name: str
    text: str


class Opened(Told):
    """A new table: the host's key, then one for each seat at the host's device."""

    code: str
    keys: list[str]


class KeyOwners(Told):
    """What each key that was sent opens, if anything."""

    owners: list[Owner | None]


class UploadedDeck(Told):
    """A deck file as clean CSV, for a DeckChoice."""

    game: GameName
    name: str
    csv: str
    warnings: list[Message]


class Preview(Told):
    """What a set-up would play with.

    `cards` is every physical card of one deck, after any choice of letters. `rules` has a few
    words for each option in use, and `sheet` a short paragraph on how to play by each.
    """

    deck: Text
    cards: list[Face]
    copies: int
    rules: list[Message]
    sheet: list[Message]


class RoundLog(Told):
    round: int
    lines: list[Message]


class SideFeats(Told):
    """`count` is the number that goes with the `highlight`."""

    highlight: Highlight
    count: int
    badges: tuple[BadgeName, ...]


class Story(Told):
    """What everyone saw of a game so far. `chart` pairs a round with each side's cards after it."""

    log: list[RoundLog]
    chart: list[tuple[int, tuple[int, ...]]]
    feats: list[SideFeats]


class Replay(Told):
    game: GameUpdate
    steps: list[StepUpdate]
    story: Story
    warning: Message | None


class TableSummary(Told):
    """`number` is that of the current or last game, and `first_kept` the earliest with a record.

    `players` is everyone seated, with the cards of each one's side in `counts` once there is a
    game. `played_at` is in seconds since 1970.
    """

    code: str
    game: GameName
    phase: Phase
    paused: bool
    number: int
    first_kept: int
    players: list[NameTag]
    counts: list[int]
    round: int
    clock: Clock | None
    headline: Message | None
    played_at: float


class KnownSummaries(Told):
    """The last played first, and the codes of those that cannot be read."""

    tables: list[TableSummary]
    damaged: list[str]
