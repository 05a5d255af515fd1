"""Which kernel plays a plan's games, and the batches that they are played and counted in."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np

from topcard.games.suits import WarOfTheSuits
from topcard.games.vowels import VowelWar
from topcard.sim import drama
from topcard.sim.drama import Leads
from topcard.sim.kernels import counting, suits
from topcard.sim.kernels.compiler import Array, Struct
from topcard.sim.kernels.finishes import BATCH, FINISH, LOOP, cutoffs_of
from topcard.sim.kernels.leads import TOTALS
from topcard.sim.kernels.vowels import chains, game, lanes, pairs
from topcard.sim.plan import Plan
from topcard.sim.tally import Tally

Kernel = Callable[[int, Array], None]
"""Plays a game for each finish, with seeds from the one given up."""


def tally(plan: Plan, games: range) -> Tally:
    counts, leads = counting.new_counts(plan), Leads()
    for first, finishes in batches(plan, games):
        counting.count(counts, first, finishes)
        if first < drama.SAMPLE:
            leads += _follow(plan, first, finishes[: drama.SAMPLE - first])
    return replace(counting.tally_of(counts), leads=leads)


def _follow(plan: Plan, first: int, finishes: Array) -> Leads:
    """Play those of these games that had a result again, a round at a time."""
    table = _new_table(plan)
    table["followed"], play = True, _kernel_for(plan, table, short_cuts=False)
    no_result = np.flatnonzero(finishes["ended"] >= LOOP).tolist()
    for before, stop in pairwise([-1, *no_result, len(finishes)]):
        play(plan.game_seed(first + before + 1), finishes[before + 1 : stop])
    return Leads(*(int(table[name]) for name in TOTALS))


def batches(plan: Plan, games: range) -> Iterator[tuple[int, Array]]:
    """The number of each batch's first game, and its finishes, which the next overwrites."""
    play = _kernel_for(plan, _new_table(plan), short_cuts=True)
    room = np.zeros(min(BATCH, len(games)), FINISH)
    for first in games[::BATCH]:
        finishes = room[: games.stop - first]
        play(plan.game_seed(first), finishes)
        yield first, finishes


def _new_table(plan: Plan) -> Struct:
    if isinstance(plan.rules, WarOfTheSuits):
        return suits.new_table(plan.rules, plan.bots)
    assert isinstance(plan.rules, VowelWar)
    return chains.new_table(plan.rules)


def _kernel_for(plan: Plan, table: Struct, *, short_cuts: bool) -> Kernel:
    rules, cutoffs = plan.rules, cutoffs_of(plan)
    if not isinstance(rules, VowelWar):
        return partial(suits.play, table, cutoffs)
    queue, words = pairs.new_queue(rules), pairs.words_for(rules) if short_cuts else 0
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
