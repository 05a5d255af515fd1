"""The pot goes under the winner's War Deck, in one of the three orders."""

from __future__ import annotations

from topcard.sim.kernels.chance import below
from topcard.sim.kernels.compiler import Struct, inlined, unsigned
from topcard.sim.kernels.suits.table import SHUFFLED, WINNER_FIRST, make_room


@inlined
def pick_up(table: Struct, winner: int, size: int) -> None:
    make_room(table, winner)
    pot, row, bottom = table.pot, table.rows, table.bottom[winner]
    table.pot_size, table.bottom[winner] = 0, bottom + size
    if table.pickup == SHUFFLED:
        stream, rounds = table.pickup_stream, table.rounds
        for drawn in range(size - 1):
            last, other = size - 1 - drawn, unsigned(below(size - drawn, stream, rounds, drawn))
            row[unsigned(bottom + last)], pot[other] = pot[other], pot[unsigned(last)]
        row[unsigned(bottom)] = pot[0]
    elif table.pickup == WINNER_FIRST:
        for own in (True, False):
            for place in range(size):
                row[unsigned(bottom)] = pot[place]
                bottom += (table.laid_by[place] == winner) == own
    else:
        for place in range(size):
            row[unsigned(bottom + place)] = pot[place]
