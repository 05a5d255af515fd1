"""Which cards beat which."""

from __future__ import annotations

from topcard.core.cards import VALUES, WILD, Cards

# Each outweighs all that comes below it: a Wild, the Suit of Power, then the total value.
WILD_STRENGTH = 200
POWER_STRENGTH = 100


def strength(cards: Cards, power: str | None) -> int:
    """The strength of one card, or of a pair in Double Battle."""
    bonus = value = 0
    for card in cards:
        if card.rank == WILD:
            return WILD_STRENGTH
        if card.suit == power:
            bonus = POWER_STRENGTH
        value += VALUES.get(card.rank, 0)
    return bonus + value


def total(strength: int) -> int:
    """What the values alone add up to."""
    return strength % POWER_STRENGTH


def weakest_first(hand: Cards, power: str | None) -> list[int]:
    """The places in a hand."""
    strengths = [strength((card,), power) for card in hand]
    return sorted(range(len(hand)), key=strengths.__getitem__)
