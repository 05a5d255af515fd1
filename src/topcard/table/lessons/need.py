"""Whether to ask a child anything, and about which sound."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from topcard.core.cards import Card
from topcard.table.lessons.grasp import SHAKY_MISSES, History
from topcard.table.lessons.questions import MIRRORED

# A sound's need starts from these and follows the doubt that its answers leave. Vowels and
# mirrored letters go wrong most, so they take more right answers to settle.
USUAL_NEED, MIRRORED_NEED, VOWEL_NEED = 0.08, 0.5, 3
# A known sound comes round again, and one in doubt leaves room for the others.
LEAST_NEED, MOST_NEED = 0.01, 1.5
SHAKY_NEED = 0.1
"""Once there is no doubt left, it is asked for the practice."""
SELDOM = 0.15
"""The share of turns that bring a question to a child who knows every sound."""
REST = 2
"""A sound is not asked again within this many questions: the child would only be echoing."""


def card_to_ask(
    cards: Sequence[Card], turned: Card, history: History, chance: Random
) -> Card | None:
    """One of `cards`, which holds one for each sound, or None to let play go on.

    It is the card being `turned`, unless another sound is far more overdue.
    """
    needs = {card.letter: _need(card, history) for card in cards}
    if not needs or chance.random() >= SELDOM + sum(need - LEAST_NEED for need in needs.values()):
        return None

    def due(card: Card) -> float:
        # A new sound has waited for one round of them all.
        wait = history.turn + 1 - history.last_asked.get(card.letter, -len(cards) - REST)
        return needs.get(card.letter, 0) * wait * (wait > REST)

    most = max(chance.sample(cards, len(cards)), key=due)
    return turned if due(turned) > due(most) / 2 else most


def _need(card: Card, history: History) -> float:
    need = VOWEL_NEED if card.is_vowel else MIRRORED_NEED if card.letter in MIRRORED else USUAL_NEED
    if recent := history.get(card.letter):
        if recent.grasp == "shaky" and recent.misses > SHAKY_MISSES:
            return SHAKY_NEED
        need *= recent.doubt
    return min(MOST_NEED, max(LEAST_NEED, need))
