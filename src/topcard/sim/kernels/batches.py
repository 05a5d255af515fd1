"""Which kernel plays a plan's games, and the batches that they are played and counted in."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from topcard.games.suits import WarOfTheSuits
from topcard.games.vowels import VowelWar
from topcard.sim.kernels import counting, suits
from topcard.sim.kernels.compiler import Array
from topcard.sim.kernels.finishes import BATCH, FINISH, cutoffs_of
from topcard.sim.kernels.vowels import chains, game, lanes, pairs
from topcard.sim.plan import Plan
from topcard.sim.tally import Tally


def can_play(plan: Plan) -> bool:
    """Every deck file fits. Only a deck made in code can be too large."""
    rules = plan.rules
    if isinstance(rules, VowelWar):
        return chains.fits(rules)
    return isinstance(rules, WarOfTheSuits) and suits.fits(rules)


def tally(plan: Plan, games: range) -> Tally:
    counts = counting.new_counts(plan)
    for first, finishes in batches(plan, games):
        counting.count(counts, first, finishes)
    return counting.tally_of(counts)


def batches(plan: Plan, games: range) -> Iterator[tuple[int, Array]]:
    """The number of each batch's first game, and its finishes, which the next overwrites."""
    play = _vowels_player(plan) if isinstance(plan.rules, VowelWar) else _suits_player(plan)
    room = np.zeros(min(BATCH, len(games)), FINISH)
    for first in games[::BATCH]:
        finishes = room[: games.stop - first]
        play(plan.game_seed(first), finishes)
        yield first, finishes


def _suits_player(plan: Plan) -> Callable[[int, Array], None]:
    assert isinstance(plan.rules, WarOfTheSuits)
    return partial(suits.play, suits.new_table(plan.rules, plan.bots), cutoffs_of(plan))


def _vowels_player(plan: Plan) -> Callable[[int, Array], None]:
    rules, cutoffs = plan.rules, cutoffs_of(plan)
    assert isinstance(rules, VowelWar)
    table, queue, words = chains.new_table(rules), pairs.new_queue(rules), pairs.words_for(rules)
    every, undecided = np.arange(BATCH), np.arange(BATCH)
    deals_pairs = words == 1 and rules.players == 2
    # The lanes play to the end, which is wasted on a game that a limit cuts short.
    uses_lanes = deals_pairs or (words and not rules.has_limit)
    pair_lanes = lanes.new_lanes(words) if uses_lanes else None

    def play(seed: int, finishes: Array) -> None:
        left = every[: len(finishes)]
        if uses_lanes:
            if deals_pairs:
                pairs.deal(queue, seed, len(finishes))
            else:
                game.play(table, cutoffs, seed, finishes, left, queue, True)
            left = undecided[: lanes.play(pair_lanes, queue, cutoffs, finishes, undecided)]
        if len(left):
            game.play(table, cutoffs, seed, finishes, left, queue, False)

    return play
