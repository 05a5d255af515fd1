"""What a page may ask for. Anything else is refused before it reaches a use case."""

from typing import Annotated

from msgspec import Meta, field

from topcard.core.animals import Animal
from topcard.core.cards import GameName
from topcard.table.protocol.terms import (
    FEWEST_SEATS,
    MOST_KNOWN_TABLES,
    MOST_RECORDED,
    MOST_SEATS,
    Asked,
    BotName,
    Key,
    Keys,
    Name,
    SeatKind,
    ShortText,
    Speed,
    Team,
    Ticket,
)

Options = dict[ShortText, bool | int | float | ShortText | None]
"""By name, as each game declares them beside its rules."""
Spoken = Annotated[str, Meta(pattern=r"^(sound|letter|word|saying):", max_length=210)]
Wav = Annotated[str, Meta(pattern=r"^UklGR[A-Za-z0-9+/]*={0,2}\Z", max_length=90_000)]
"""In base64."""


class DeckChoice(Asked, frozen=True):
    """A built-in deck by `name` (by default the game's own), or one's own as `csv`.

    With `letters`, only the cards of those letters are used. If `full`, cards are repeated to make
    a deck of the usual size. `recordings` are an adult's own, by what they say: "word:sun".
    """

    name: ShortText = ""
    csv: str | None = None
    letters: Annotated[tuple[ShortText, ...], Meta(max_length=1000)] | None = None
    full: bool = False
    recordings: Annotated[dict[Spoken, Wav], Meta(max_length=1000)] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if sum(map(len, self.recordings.values())) > MOST_RECORDED:
            raise ValueError(f"The recordings are over {MOST_RECORDED:,} characters")


class GameChoice(Asked, frozen=True):
    game: GameName
    deck: DeckChoice = DeckChoice()
    options: Options = field(default_factory=dict)
    practice: bool = False
    capitals: bool = False


class SeatChoice(Asked, frozen=True):
    """A `person` sits at the host's device; an `open` seat waits for a guest."""

    kind: SeatKind
    animal: Animal
    name: Name = ""
    bot: BotName = "smart"
    team: Team | None = None
    ticket: Ticket | None = None


class Setup(Asked, frozen=True):
    choice: GameChoice
    seats: Annotated[tuple[SeatChoice, ...], Meta(min_length=FEWEST_SEATS, max_length=MOST_SEATS)]
    speed: Speed = "normal"


class AtTable(Asked, frozen=True, kw_only=True):
    code: ShortText
    keys: Keys = ()


class AtGame(AtTable, frozen=True, kw_only=True):
    """A table's games are numbered from 1."""

    number: Annotated[int, Meta(ge=1, le=10**8)]


class NextGame(AtTable, frozen=True, kw_only=True):
    choice: GameChoice


class KnownTable(Asked, frozen=True):
    code: ShortText
    key: Key


class KnownTables(Asked, frozen=True):
    tables: Annotated[tuple[KnownTable, ...], Meta(max_length=MOST_KNOWN_TABLES)]


class Upload(Asked, frozen=True):
    """A file. In JSON, its `data` is base64."""

    data: bytes
    name: str = ""
