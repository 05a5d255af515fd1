"""One row of a deck file by column name, and the values that its cells stand for."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from topcard.core.cards import RANKS, WILD
from topcard.core.errors import DeckError
from topcard.decks.text import fold, quoted
from topcard.locales import Message

Warn = Callable[[Message], object]

LONGEST_LETTER = 4

_NUMBER = re.compile(r"'?(\+?\d+(?:[.,]\d*)?(?:e[+-]?\d{1,3})?)")
_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace wild"
_RANKS = {"joker": WILD} | {
    spelling: rank
    for rank, word in zip((*RANKS, WILD), _RANK_WORDS.split(), strict=True)
    for spelling in (rank.lower(), word)
}


def whole_number(text: str) -> int | None:
    """5, however a spreadsheet shows it: 5.0, 5,00 or 5E+00."""
    found = _NUMBER.fullmatch(fold(text))
    value = float(found[1].replace(",", ".")) if found else math.nan
    return int(value) if value.is_integer() else None


def rank_of(text: str) -> str | None:
    return _RANKS.get(str(whole_number(text) or fold(text)))


def is_letter_sized(text: str) -> bool:
    # Accents and vowel signs belong to the character that they sit on.
    length = sum(not unicodedata.category(each).startswith("M") for each in text)
    return 0 < len(text) <= 4 * LONGEST_LETTER and length <= LONGEST_LETTER


@dataclass(frozen=True)
class Entry:
    """A column that the file lacks is absent from `cells`."""

    row: int
    cells: dict[str, str]

    @property
    def could_be_card(self) -> bool:
        letter = self.text("letter")
        if is_letter_sized(letter) and " " not in letter:
            return True
        return bool(self.text("suit") and rank_of(self.text("rank")))

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def about(self, column: str, message_id: str, **values: object) -> Message:
        text = quoted(self.text(column))
        return Message(message_id, row=str(self.row), column=column, text=text, **values)

    def fault(self, column: str, message_id: str, **values: object) -> DeckError:
        return DeckError(self.about(column, message_id, **values))

    def required(self, column: str) -> str:
        if not self.text(column):
            raise self.fault(column, "deck-cell-empty")
        return self.text(column)

    def number(self, column: str, most: int, default: int) -> int:
        if not self.text(column):
            return default
        value = whole_number(self.text(column))
        if value is None or value > most:
            raise self.fault(column, "deck-not-a-number", most=most)
        if self.text(column)[-4:] in (".000", ",000") and 0 < value * 1000 <= most:
            raise self.fault(column, "deck-one-or-thousand")
        return value
