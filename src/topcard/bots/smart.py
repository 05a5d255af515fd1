"""The strongest computer player, which can also say why.

It saves its best card for a War, where four times as many cards are at stake, and remembers
nothing between moves. The simulator's kernels make the same choices.
"""

from __future__ import annotations

import math
from typing import NamedTuple

from topcard.core.cards import VALUES
from topcard.core.chance import Chance
from topcard.core.prompts import Move, Prompt
from topcard.core.view import View
from topcard.games.suits.strength import weakest_first
from topcard.locales import Message

# Tuned against `random` in games of 20 rounds.
LAST_ROUNDS = 3
CLOSE_FINISH = 4
HOLD_TWO = 52
HOPELESS_PAIR = 14


class Hint(NamedTuple):
    """One move, or the two that make a pair in Double Battle."""

    moves: tuple[Move, ...]
    reason: Message


def smart(view: View, prompt: Prompt, chance: Chance) -> Move:
    return _advice(view, prompt)[0]


def hint(view: View, prompt: Prompt) -> Hint:
    """What `smart` would do, and why."""
    move, reason = _advice(view, prompt)
    rest = prompt.after(move)
    return Hint((move, *(hint(view, rest).moves if rest else ())), Message(f"hint-{reason}"))


def _advice(view: View, prompt: Prompt) -> tuple[Move, str]:
    if len(prompt.moves) == 1:
        return prompt.moves[0], "no-choice"
    if prompt.ask == "swap":
        return _swap_with_the_richest(view, prompt)
    if prompt.ask == "dump":
        return _dump_or_keep(view, prompt)

    ranked = weakest_first(view.hand, view.power)
    if view.at_war:
        wanted, reason = ranked[::-1], "war"
    elif prompt.picks > 1 or len(prompt.moves) < len(ranked):
        wanted, reason = _opening_pair(view, ranked)
    else:
        place, reason = _opening_card(view, ranked, _lead(view, prompt.side))
        return prompt.moves[place], reason
    return first_on_offer(wanted, prompt), reason


def first_on_offer(places: list[int], prompt: Prompt) -> Move:
    offered = {move.target: move for move in prompt.moves}
    return next(offered[place] for place in places if place in offered)


def _opening_card(view: View, ranked: list[int], lead: int) -> tuple[int, str]:
    """The place of the card to show. `ranked` has the hand's places, weakest first."""
    weakest, second, best = ranked[0], ranked[-2], ranked[-1]
    left = _rounds_left(view)
    # A round won or lost moves the lead by two cards.
    if left <= LAST_ROUNDS and 0 <= lead + 2 * left <= CLOSE_FINISH:
        return best, "close-finish"
    if left == 1:
        return weakest, "only-a-war"
    if view.hand[best].is_wild:
        return best, "wild"
    # A card still in hand at the limit is never played, so a weak one is worth holding to the
    # end. Until that is near, it is better to hold a second good card.
    hold_two = 2 * (_worth(view, weakest) + _worth(view, second) + left) + lead >= HOLD_TWO
    if view.hand[best].suit == view.power:
        return weakest if hold_two else second, "save-power"
    return (weakest, "save-high") if hold_two else (second, "save-best")


def _opening_pair(view: View, ranked: list[int]) -> tuple[list[int], str]:
    """The places of the cards to show in Double Battle."""
    weakest, second, best = ranked[0], ranked[-2], ranked[-1]
    if len(ranked) == 2 or _rounds_left(view) == 1:
        return [best, second], "best-pair"
    if view.hand[best].is_wild:
        return [best, weakest], "wild-pair"
    if view.hand[second].suit == view.power:
        return [best, weakest], "power-pair"
    if _worth(view, second) + _worth(view, best) < HOPELESS_PAIR:
        return [second, weakest], "weak-pair"
    return [best, second], "best-pair"


def _swap_with_the_richest(view: View, prompt: Prompt) -> tuple[Move, str]:
    """With hands, the fewer cards a side has, the more of its good ones are in its hand and
    not in its War Deck. So swap with whoever has the most, and pass if nobody has more."""
    *swaps, stay = prompt.moves
    move = max((stay, *swaps), key=lambda move: view.counts[(move.target or move.side) - 1])
    return move, "pass" if move is stay else "swap"


def _dump_or_keep(view: View, prompt: Prompt) -> tuple[Move, str]:
    """Hands keep the best cards out of the War Decks, but not out of the stockpile. Blind, all
    unseen cards are worth the same, and only a side that is ahead stays as it is."""
    dump, keep = prompt.moves
    if view.hand:
        return dump, "dump-for-better"
    return (keep, "keep") if _lead(view, prompt.side) > 0 else (dump, "dump-for-luck")


def _lead(view: View, side: int) -> int:
    """How many more cards `side` has than its nearest rival."""
    rivals = list(view.counts)
    return rivals.pop(side - 1) - max(rivals)


def _rounds_left(view: View) -> float:
    """This one included."""
    return math.inf if view.round_limit is None else view.round_limit - view.round + 1


def _worth(view: View, place: int) -> int:
    card = view.hand[place]
    return VALUES["A"] if card.suit == view.power else card.value
