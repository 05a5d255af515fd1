"""Action War, as in games/suits/icons.py."""

from __future__ import annotations

from topcard.games.suits.icons import DUMP_CARDS
from topcard.sim.kernels.compiler import Struct, called, inlined
from topcard.sim.kernels.instructions import count_ones
from topcard.sim.kernels.suits.choices import dumps, swap_partner
from topcard.sim.kernels.suits.table import (
    DUMP,
    SKIP,
    STOCK,
    SWAP,
    draw,
    has,
    icon_of,
    in_deck,
    left_of,
    make_room,
    peek,
    put_under,
    replace,
)


@called
def use_icons(table: Struct, playing: int, still_in: int) -> int:
    """Carry out the icons on the opening cards. Return the sides that sit out the next round."""
    skipped = 0
    for side in range(table.sides):
        for shown in range(table.shown if has(playing & still_in, side) else 0):
            icon = icon_of(table.opening[side, shown])
            if icon == SWAP:
                _swap(table, side)
            elif icon == DUMP:
                _dump(table, side)
            elif icon == SKIP and count_ones(playing) > 1:
                target = left_of(table, side)
                while not has(still_in, target):
                    target = left_of(table, target)
                skipped |= 1 << target
    return 0 if skipped == still_in else skipped


@inlined
def _swap(table: Struct, side: int) -> None:
    if in_deck(table, side):
        other = swap_partner(table, side)
        mine, theirs = peek(table, side, 0), peek(table, other, 0)
        replace(table, side, 0, theirs)
        replace(table, other, 0, mine)


@inlined
def _dump(table: Struct, side: int) -> None:
    count = min(DUMP_CARDS, in_deck(table, side), in_deck(table, STOCK))
    if count and dumps(table, side):
        make_room(table, STOCK)
        for depth in range(count):
            put_under(table, STOCK, peek(table, side, depth))
            replace(table, side, depth, draw(table, STOCK))
