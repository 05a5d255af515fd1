"""A row of bits in one 64-bit word, or in two if `wide`, with no branch on the bits.

`wide` is known when a kernel is compiled, so a narrow row pays nothing for the second word.
"""

from __future__ import annotations

from typing import NamedTuple

from topcard.sim.kernels.compiler import Array, inlined
from topcard.sim.kernels.instructions import few_leading_zeros, leading_zeros, select, shift_down

WORD = 64


class Marks(NamedTuple):
    high: int
    low: int


@inlined
def load(words: Array, lane: int) -> Marks:
    return Marks(words[0, lane], words[1, lane] if len(words) == 2 else 0)


@inlined
def store(words: Array, lane: int, marks: Marks) -> None:
    words[0, lane] = marks.high
    if len(words) == 2:
        words[1, lane] = marks.low


@inlined
def shifted_up(marks: Marks, bits: int, wide: bool) -> Marks:
    if not wide:
        return Marks(marks.high << bits, 0)
    within = bits & (WORD - 1)
    high = marks.high << within | shift_down(shift_down(marks.low, 1), WORD - 1 - within)
    low = marks.low << within
    return either(bits < WORD, Marks(high, low), Marks(low, 0))


@inlined
def zeros_on_top(marks: Marks, wide: bool) -> int:
    """Exact up to half the length of the row, and otherwise at least that."""
    return leading_zeros(marks.high) if wide else few_leading_zeros(marks.high)


@inlined
def with_bottom_bit(marks: Marks, wide: bool) -> Marks:
    return Marks(marks.high, marks.low | 1) if wide else Marks(marks.high | 1, 0)


@inlined
def joined(marks: Marks, other: Marks) -> Marks:
    return Marks(marks.high | other.high, marks.low | other.low)


@inlined
def without(marks: Marks, part: Marks) -> Marks:
    return Marks(marks.high & ~part.high, marks.low & ~part.low)


@inlined
def either(condition: bool, if_so: Marks, if_not: Marks) -> Marks:
    return Marks(
        select(condition, if_so.high, if_not.high), select(condition, if_so.low, if_not.low)
    )


@inlined
def is_empty(marks: Marks) -> bool:
    return marks.high | marks.low == 0


@inlined
def top_bits(word: int, bits: int) -> int:
    return word & ~shift_down(-1, bits)
