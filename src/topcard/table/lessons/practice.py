"""Practice mode: a question on each card that a person turns, and a tally of the letters."""

from __future__ import annotations

import random

from msgspec import Struct

from topcard.core.cards import Card, Deck
from topcard.locales import Message
from topcard.narrate import card_title
from topcard.table.protocol.beats import AnsweredBeat
from topcard.table.protocol.scenes import LetterTally, Question

LETTER_CHOICES = 3
_SOUND_ALIKE = frozenset("ckq")


class Practice(Struct):
    """Saved with its game's progress."""

    question: Question | None = None
    letters: dict[str, LetterTally] = {}

    def count(self, card: Card, *, right: bool) -> None:
        tally = self.letters.setdefault(card.letter, LetterTally(card.letter, 0, 0))
        tally.met += 1
        tally.missed += not right

    def tally(self, deck: Deck) -> list[LetterTally]:
        return [self.letters[letter] for letter in deck.letters if letter in self.letters]


def question_on(card: Card, deck: Deck, seat: int, number: int) -> Question:
    if card.word and (wrong := _wrong_letters(card, deck)):
        choices = [card.letter, *wrong]
        # Not the game's own chance, which would give away something of its seed.
        random.shuffle(choices)
        return Question(seat, number, card.id, "letter", choices)
    return Question(seat, number, card.id, "vowel", ["yes", "no"])


def answered_beat(side: int, card: Card, question: Question, choice: str) -> AnsweredBeat:
    answer = card.letter if question.ask == "letter" else "yes" if card.is_vowel else "no"
    right = choice == answer
    line = Message("play-answered", card=card_title(card))
    return AnsweredBeat(1400 if right else 3200, line, side, card.id, right, answer)


def _wrong_letters(card: Card, deck: Deck) -> list[str]:
    """Other letters of the deck; if it can be helped, none that a child might hear in the word."""
    heard = set(card.word.lower())
    if heard & _SOUND_ALIKE:
        heard |= _SOUND_ALIKE
    others = [letter for letter in deck.letters if letter != card.letter]
    random.shuffle(others)
    return sorted(others, key=heard.issuperset)[: LETTER_CHOICES - 1]
