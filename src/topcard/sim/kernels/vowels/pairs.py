"""Games of Vowel War with two players in, packed into bits and queued for the lanes.

A stack is `marks`, `pays` and `size`. Marks has a bit for each card, from the top bit down, set
for a vowel. Pays has three bits for each vowel, in the same order. So `b a t u` has the marks
0101 and the pays 101 001. Size has a byte each for the cards, the bits of pay and the seat.
"""

from __future__ import annotations

import numpy as np

from topcard.core.chance import Purpose
from topcard.games.vowels import VowelWar
from topcard.sim.kernels.chance import below, stream_for
from topcard.sim.kernels.compiler import Struct, inlined, kernel, new_struct
from topcard.sim.kernels.finishes import BATCH
from topcard.sim.kernels.instructions import count_ones, fit_vectors, shift_down
from topcard.sim.kernels.vowels.marks import WORD, top_bits

PAY_BITS = 3
MOST_VOWELS = WORD // PAY_BITS
BYTE = 8
CARDS, ONE_VOWEL, SEAT_SHIFT = 2**BYTE - 1, PAY_BITS << BYTE, 2 * BYTE
DEALT_AT_ONCE = 256
NOT_QUEUED = 0
"""The follower's size for a game that is already over."""

LEADER, FOLLOWER = 0, 1
# A cache line longer than a batch, so that the rows do not crowd the same sets of the cache.
_ROW = BATCH + 16
QUEUE = np.dtype(
    [
        ("marks", np.int64, (2, 2, _ROW)),  # by player, word and game
        ("pays", np.int64, (2, _ROW)),
        ("size", np.int32, (2, _ROW)),
        ("cards", np.int32, _ROW),  # so far
        ("rounds", np.int32, _ROW),
        ("streams", np.int64, DEALT_AT_ONCE),
        ("places", np.int64, DEALT_AT_ONCE),
        ("vowel_pays", np.int64, MOST_VOWELS),
        ("vowels", np.int64),
        ("pack", np.int64),
    ]
)


def words_for(rules: VowelWar) -> int:
    """How many words of marks the pack needs, or 0 if the lanes cannot play these rules."""
    words = -(-len(rules.pack) // WORD)
    fits = words <= 2 and sum(card.is_vowel for card in rules.pack) <= MOST_VOWELS
    return words if fits and not rules.rescue else 0


def new_queue(rules: VowelWar) -> Struct:
    pays = [card.pay for card in rules.pack if card.is_vowel]
    return new_struct(QUEUE, vowel_pays=pays[:MOST_VOWELS], vowels=len(pays), pack=len(rules.pack))


@kernel
def deal(queue: Struct, seed: int, games: int) -> None:
    """Deal two players a pack of one word as a Plan does, by slipping each vowel in at random."""
    fit_vectors()
    for first in range(0, games, DEALT_AT_ONCE):
        marks, pays = queue.marks[LEADER, 0, first:], queue.pays[LEADER, first:]
        for game in range(DEALT_AT_ONCE):
            queue.streams[game] = stream_for(seed + first + game, Purpose.DEAL.value)
            marks[game] = pays[game] = 0
        for vowel in range(queue.vowels):
            places, pay = queue.pack - queue.vowels + vowel + 1, queue.vowel_pays[vowel]
            for game in range(DEALT_AT_ONCE):
                queue.places[game] = below(places, queue.streams[game], 0, vowel)
            for game in range(DEALT_AT_ONCE):
                place = queue.places[game]
                above = count_ones(top_bits(marks[game], place))
                marks[game] = _insert(marks[game], place, 1, 1)
                pays[game] = _insert(pays[game], above * PAY_BITS, pay, PAY_BITS)
    _cut(queue, games)


@inlined
def _cut(queue: Struct, games: int) -> None:
    fit_vectors()
    cards = (queue.pack + 1) // 2
    both_sizes = queue.pack + queue.vowels * ONE_VOWEL + (1 << SEAT_SHIFT)
    for game in range(games):
        marks, pays = queue.marks[LEADER, 0, game], queue.pays[LEADER, game]
        vowels = count_ones(top_bits(marks, cards))
        queue.marks[LEADER, 0, game] = top_bits(marks, cards)
        queue.marks[FOLLOWER, 0, game] = marks << cards
        queue.pays[LEADER, game] = top_bits(pays, vowels * PAY_BITS)
        queue.pays[FOLLOWER, game] = pays << vowels * PAY_BITS
        queue.size[LEADER, game] = cards + vowels * ONE_VOWEL
        queue.size[FOLLOWER, game] = both_sizes - cards - vowels * ONE_VOWEL


@inlined
def _insert(word: int, place: int, value: int, bits: int) -> int:
    above = top_bits(word, place)
    return above | shift_down(value << (WORD - bits), place) | shift_down(word ^ above, bits)
