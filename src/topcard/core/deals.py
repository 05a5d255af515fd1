"""Checks on a deal that the rules did not make themselves."""

from __future__ import annotations

from topcard.core.cards import Card, Deal
from topcard.core.checks import is_among
from topcard.core.errors import DealError
from topcard.core.rules import Rules


def check_deal(rules: Rules, deal: Deal) -> None:
    if not isinstance(deal, Deal):
        raise DealError(f"The deal must be a Deal, as read_deal gives, not {deal!r}.")
    stacks = deal.stacks if isinstance(deal.stacks, tuple) else (None,)
    for pile in (*stacks, deal.bonus, deal.stock):
        if not (isinstance(pile, tuple) and all(isinstance(card, Card) for card in pile)):
            raise DealError("A deal's piles must be tuples of cards, as read_deal gives.")
        for card in pile:
            if (face := rules.deck.faces.get(card.id)) is not card and face != card:
                raise DealError(f"The card {card.name} is not in the deck {rules.deck.name}.")
    sides = len(rules.sides)
    if len(deal.stacks) != sides:
        raise DealError(f"The deal has {len(deal.stacks)} stacks, but the game has {sides} sides.")
    if not is_among([deal.leader], range(1, sides + 1)):
        raise DealError(f"There is no seat {deal.leader!r} to lead.")
    for side, stack in enumerate(deal.stacks, start=1):
        if not stack:
            raise DealError(f"Stack {side} is empty. Every stack starts with at least one card.")
