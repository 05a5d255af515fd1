"""Who is ahead after each round, counted as in sim/drama.py, on a table that is `followed`.

Its games have been played before, so each one's finish already says where half way is.
"""

from __future__ import annotations

from dataclasses import fields

import numpy as np

from topcard.sim.drama import Leads
from topcard.sim.kernels.compiler import Struct, called
from topcard.sim.kernels.finishes import richest

TOTALS = [each.name for each in fields(Leads)]
FIELDS = [(name, np.int64) for name in ("followed", "ahead", *TOTALS)]


@called
def note(table: Struct, sides: int, rounds: int, finish: Struct) -> None:
    if rounds == 1:
        table.games, table.ahead = table.games + 1, 0
    ahead = richest(table.held, sides)
    if ahead & (ahead - 1) == 0:
        table.changes += table.ahead != 0 and table.ahead != ahead
        table.ahead = ahead
        if rounds == finish.rounds // 2:
            table.led_half_way += 1
            table.comebacks += ahead & finish.winners == 0
