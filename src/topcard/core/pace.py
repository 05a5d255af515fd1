"""A model of how fast people play, for games that have a time limit but no clock."""

from __future__ import annotations

from dataclasses import dataclass

from topcard.core.cards import GameName
from topcard.core.checks import is_number
from topcard.core.errors import RulesError

LONGEST_PAUSE = 600


@dataclass(frozen=True, slots=True)
class Pace:
    """Seconds for each card laid, and for each round's pause and pickup."""

    card: float
    round: float

    def __post_init__(self) -> None:
        if not (is_number(self.card) and is_number(self.round)):
            raise RulesError(f"A pace is in seconds, not {self.card!r} and {self.round!r}.")
        if not (0.001 <= self.card <= LONGEST_PAUSE and 0 <= self.round <= LONGEST_PAUSE):
            raise RulesError(
                f"A pace takes 0.001 to {LONGEST_PAUSE} seconds a card and 0 to {LONGEST_PAUSE} "
                f"a round, not {self.card:g} and {self.round:g}."
            )

    def milliseconds(self, cards: int, rounds: int) -> int:
        # Whole numbers, so that the kernels call time in exactly the same round.
        return cards * round(self.card * 1000) + rounds * round(self.round * 1000)


def check_pace(pace: object) -> None:
    if not isinstance(pace, Pace | None):
        raise RulesError(f"The pace must be a Pace, not {pace!r}.")


# Vowel War turns one card at a time; in War of the Suits all sides turn theirs together.
USUAL_PACE: dict[GameName, Pace] = {"vowels": Pace(1.5, 2.5), "suits": Pace(0.5, 4.0)}
