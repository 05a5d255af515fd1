"""Who is ahead after each round, as sim/drama.py counts it, for a game that is being followed."""

from __future__ import annotations

import numpy as np

from topcard.sim.kernels.compiler import Struct, called
from topcard.sim.kernels.finishes import richest

# `half_way` is a round, and the sides ahead are sets.
FIELDS = [
    (name, np.int64) for name in ("followed", "half_way", "ahead", "ahead_half_way", "changes")
]


@called
def note(table: Struct, sides: int, rounds: int) -> None:
    ahead = richest(table.held, sides)
    if ahead & (ahead - 1) == 0:
        table.changes += table.ahead != 0 and table.ahead != ahead
        table.ahead = ahead
        if rounds == table.half_way:
            table.ahead_half_way = ahead
