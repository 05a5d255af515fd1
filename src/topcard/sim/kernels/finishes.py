"""What every kernel writes for a game, and the limits that end one."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from topcard.bots import ROUND_CAP
from topcard.core.events import Ending
from topcard.sim.kernels.compiler import Array, inlined
from topcard.sim.plan import Plan

ENDINGS: tuple[Ending, ...] = ("last-standing", "draw", "limit", "time", "loop", "unfinished")
LAST_STANDING, DRAW, LIMIT, TIME, LOOP, UNFINISHED = range(len(ENDINGS))
PLAYING = -1
NEVER = 2**62
# Games played at a time: few enough to stay in the cache, and enough to keep the lanes full.
BATCH = 2**14

FINISH = np.dtype(
    [
        ("cards", np.int64),
        ("rounds", np.int64),
        # When a side first went out and the others played on, or 0.
        ("out_cards", np.int64),
        ("out_rounds", np.int64),
        ("wars", np.uint32),
        ("ended", np.int8),
        ("winners", np.uint8),  # one bit a side
    ],
    align=True,
)


class Cutoffs(NamedTuple):
    rounds: int
    ending: int
    """How a game ends at `rounds`: LIMIT, or UNFINISHED if the rules set no limit."""
    milliseconds: int
    card_milliseconds: int
    round_milliseconds: int


def cutoffs_of(plan: Plan) -> Cutoffs:
    rules, pace = plan.rules, plan.pace
    return Cutoffs(
        rules.round_limit or (NEVER if rules.has_limit else ROUND_CAP),
        LIMIT if rules.has_limit else UNFINISHED,
        NEVER if rules.milliseconds is None else rules.milliseconds,
        pace.milliseconds(1, 0),
        pace.milliseconds(0, 1),
    )


@inlined
def milliseconds(cutoffs: Cutoffs, cards: int, rounds: int) -> int:
    return cards * cutoffs.card_milliseconds + rounds * cutoffs.round_milliseconds


@inlined
def ending_due(cutoffs: Cutoffs, cards: int, rounds: int) -> int:
    if rounds >= cutoffs.rounds:
        return cutoffs.ending
    return TIME if milliseconds(cutoffs, cards, rounds) >= cutoffs.milliseconds else PLAYING


@inlined
def richest(held: Array, sides: int) -> int:
    """One bit for each side that holds the most cards."""
    most = winners = 0
    for side in range(sides):
        most = max(most, held[side])
    for side in range(sides):
        winners |= (held[side] == most) << side
    return winners
