"""Proof that a game is endless, in fixed memory (Brent's method).

The position is noted each time that the count of rounds doubles, and compared with every later
one. Writing a position out is slow, so a cheap sign of it must match first.
"""

from __future__ import annotations

import numpy as np

from topcard.sim.kernels.compiler import Struct, called, inlined
from topcard.sim.kernels.finishes import NEVER

FIRST_NOTE = 256
NO_SIGN = -1
# The largest pack, and a few numbers between its piles.
_LONGEST_POSITION = 2048

FIELDS = [
    ("next_note", np.int64),
    ("noted_sign", np.int64),
    ("noted_size", np.int64),
    ("noted", np.int32, _LONGEST_POSITION),
    ("position", np.int32, _LONGEST_POSITION),
]


@inlined
def begin(table: Struct, watch: bool) -> None:
    table.next_note = FIRST_NOTE if watch else NEVER
    table.noted_sign, table.noted_size = NO_SIGN, 0


@inlined
def worth_a_look(table: Struct, rounds: int, sign: int) -> bool:
    return bool((sign == table.noted_sign) | (rounds >= table.next_note))


@called
def is_repeated(table: Struct, rounds: int, sign: int, size: int) -> bool:
    """Whether the first `size` numbers of `table.position` are the position last noted."""
    same = 0
    while same < size and table.position[same] == table.noted[same]:
        same += 1
    if same == size == table.noted_size:
        return True
    if rounds >= table.next_note:
        for place in range(size):
            table.noted[place] = table.position[place]
        table.noted_sign, table.noted_size, table.next_note = sign, size, 2 * rounds
    return False
