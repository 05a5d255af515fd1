"""A computer player that makes a beginner's mistakes, the same ones every time."""

from __future__ import annotations

from topcard.bots.smart import first_on_offer
from topcard.core.chance import Chance
from topcard.core.prompts import Move, Prompt
from topcard.core.view import View
from topcard.games.suits.strength import weakest_first


def casual(view: View, prompt: Prompt, chance: Chance) -> Move:
    """It tries hard only when a round plainly matters, so it has saved nothing for then.

    It also forgets the Suit of Power, and takes every Swap and Dump because it can.
    """
    if prompt.ask != "play":
        return prompt.moves[0]
    highest_first = weakest_first(view.hand, power=None)[::-1]
    has_wild = view.hand[highest_first[0]].is_wild
    if view.at_war or has_wild or view.round == view.round_limit:
        return first_on_offer(highest_first, prompt)
    # Otherwise its cards go in the order that they came, Aces and all.
    return prompt.moves[0]
