"""The stacks of Vowel War, for any players and pack.

Plain cards are only counted. A stack is a chain of links: first the seat's own, then one for
each vowel. A link knows how many plain cards lie `under` it and which vowel is `following`. So
a run of plain cards is turned by one subtraction, and a pile is taken by joining two chains.
Seats are numbered from 0.
"""

from __future__ import annotations

import numpy as np

from topcard.core.rules import MOST_PLAYERS
from topcard.games.vowels import VowelWar
from topcard.sim.kernels import leads, loops
from topcard.sim.kernels.compiler import Struct, called, inlined, new_struct, signed, unsigned
from topcard.sim.kernels.instructions import select
from topcard.sim.plan import stack_sizes
from topcard.sim.reach import LONGEST_PACK

FIRST_VOWEL = MOST_PLAYERS
LINKS = FIRST_VOWEL + LONGEST_PACK
PLAIN = END = 0
"""Link 0 is a seat's, so it can stand for "no vowel"."""

TABLE = np.dtype(
    [
        *((name, np.int64) for name in ("players", "cards", "vowels", "rescue")),
        ("dealt", np.int64, MOST_PLAYERS),
        ("held", np.int64, MOST_PLAYERS),
        ("left", np.uint32, MOST_PLAYERS),  # the next seat that is still in
        ("last", np.uint32, MOST_PLAYERS),  # the link at the bottom of the stack
        ("under", np.int32, LINKS),
        ("following", np.uint32, LINKS),
        ("pay", np.int32, LINKS),
        ("places", np.int16, LONGEST_PACK),
        ("spread", np.uint32, LONGEST_PACK),  # cards one by one: a vowel's link, or PLAIN
        *leads.FIELDS,
        *loops.FIELDS,
    ],
    align=True,
)


def new_table(rules: VowelWar) -> Struct:
    pays = [card.pay for card in rules.pack if card.is_vowel]
    return new_struct(
        TABLE,
        players=rules.players,
        cards=len(rules.pack),
        vowels=len(pays),
        rescue=rules.rescue,
        dealt=stack_sizes(rules),
        pay=[0] * FIRST_VOWEL + pays,
    )


@inlined
def turn_plain(table: Struct, seat: int, cards: int) -> None:
    table.under[seat] -= cards
    table.held[seat] -= cards


@inlined
def turn_vowel(table: Struct, seat: int) -> int:
    vowel = table.following[seat]
    table.under[seat], table.following[seat] = table.under[vowel], table.following[vowel]
    table.last[seat] = select(table.last[seat] == vowel, seat, table.last[seat])
    table.held[seat] -= 1
    return int(vowel)


@inlined
def next_with_cards(table: Struct, seat: int) -> int:
    """The nearest on the left, or `seat` itself if there is none."""
    other = signed(table.left[seat])
    while other != seat and not table.held[other]:
        other = signed(table.left[other])
    return int(other)


@called
def close_ranks(table: Struct) -> int:
    """Point each seat at the next that has cards, and count those."""
    still_in = 0
    for seat in range(table.players):
        other = seat + 1 if seat + 1 < table.players else 0
        while not table.held[other]:
            other = other + 1 if other + 1 < table.players else 0
        table.left[seat] = other
        still_in += table.held[seat] > 0
    return still_in


@called
def spread_out(table: Struct, seat: int) -> int:
    """Copy a stack to `table.spread`, and return its size."""
    for place in range(table.held[seat]):
        table.spread[place] = PLAIN
    place, vowel = signed(table.under[seat]), table.following[seat]
    while vowel != END:
        table.spread[place] = vowel
        place, vowel = place + 1 + table.under[vowel], table.following[vowel]
    return int(table.held[seat])


@called
def stack_up(table: Struct, seat: int, start: int, stop: int) -> None:
    """Make a stack of those cards in `table.spread`."""
    last, plain = seat, 0
    for card in table.spread[start:stop]:
        table.under[unsigned(last)], table.following[unsigned(last)] = plain, card
        last, plain = select(card == PLAIN, last, card), select(card == PLAIN, plain + 1, 0)
    table.under[last], table.following[last] = plain, END
    table.last[seat], table.held[seat] = last, stop - start
