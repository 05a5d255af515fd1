"""Finishes summed up, as Tally.add does it."""

from __future__ import annotations

from collections import Counter

import numpy as np

from topcard.core.rules import MOST_PLAYERS
from topcard.sim.kernels.compiler import Array, Struct, inlined, kernel, new_struct, unsigned
from topcard.sim.kernels.finishes import ENDINGS, LOOP
from topcard.sim.kernels.instructions import leading_zeros
from topcard.sim.plan import Plan
from topcard.sim.tally import ENDLESS_KEPT, MEASURES, SIGNIFICANT_BITS, Histogram, Tally

CARDS, ROUNDS, TICKS, WARS, OUT_ROUNDS, OUT_TICKS = range(len(MEASURES))
# A value's bin is its significant bits, after this many bins for each bit that it has lost.
_BINS_A_BIT = 2 ** (SIGNIFICANT_BITS - 1)

COUNTS = np.dtype(
    [
        *((name, np.int64) for name in ("has_wars", "card_ticks", "round_ticks", "longest")),
        ("ended", np.int64, len(ENDINGS)),
        ("winners", np.int64, 2**MOST_PLAYERS),
        ("endless", np.int64, ENDLESS_KEPT),
        ("largest", np.int64, len(MEASURES)),
        ("bins", np.uint32, (len(MEASURES), (66 - SIGNIFICANT_BITS) * _BINS_A_BIT)),
    ]
)


def new_counts(plan: Plan) -> Struct:
    return new_struct(
        COUNTS, has_wars=plan.has_wars, card_ticks=plan.ticks(1, 0), round_ticks=plan.ticks(0, 1)
    )


@kernel
def count(counts: Struct, first: int, finishes: Array) -> None:
    """Add the games that are numbered from `first`."""
    for game in range(len(finishes)):
        finish = finishes[game]
        counts.ended[unsigned(finish.ended)] += 1
        if finish.ended >= LOOP:
            if finish.ended == LOOP and counts.ended[LOOP] <= ENDLESS_KEPT:
                counts.endless[counts.ended[LOOP] - 1] = first + game
            continue
        counts.winners[finish.winners] += 1
        if finish.cards > counts.largest[CARDS]:
            counts.longest = first + game
        _add(counts, CARDS, finish.cards)
        _add(counts, ROUNDS, finish.rounds)
        _add(counts, TICKS, _ticks(counts, finish.cards, finish.rounds))
        if counts.has_wars:
            _add(counts, WARS, finish.wars)
        if finish.out_rounds:
            _add(counts, OUT_ROUNDS, finish.out_rounds)
            _add(counts, OUT_TICKS, _ticks(counts, finish.out_cards, finish.out_rounds))


@inlined
def _ticks(counts: Struct, cards: int, rounds: int) -> int:
    return int(cards * counts.card_ticks + rounds * counts.round_ticks)


@inlined
def _add(counts: Struct, measure: int, value: int) -> None:
    if value > counts.largest[measure]:
        counts.largest[measure] = value
    lost = 64 - SIGNIFICANT_BITS - leading_zeros(value | _BINS_A_BIT)
    kept = (value + (1 << lost >> 1)) >> lost
    counts.bins[measure, unsigned(lost * _BINS_A_BIT + kept)] += 1


def tally_of(counts: Struct) -> Tally:
    ended = counts["ended"].tolist()
    histograms = zip(MEASURES, counts["bins"], counts["largest"].tolist(), strict=True)
    return Tally(
        ended=+Counter(dict(zip(ENDINGS, ended, strict=True))),
        winners=+Counter(dict(enumerate(counts["winners"].tolist()))),
        measures={name: _histogram(bins, largest) for name, bins, largest in histograms},
        longest=int(counts["longest"]) if counts["largest"][CARDS] else None,
        endless=counts["endless"][: ended[LOOP]].tolist(),
    )


def _histogram(bins: Array, largest: int) -> Histogram:
    most_lost = max(largest.bit_length() - SIGNIFICANT_BITS, 0)
    filled = np.flatnonzero(bins[: (most_lost + 2) * _BINS_A_BIT + 1])
    lost = np.maximum(filled // _BINS_A_BIT - 1, 0)
    values = (filled - lost * _BINS_A_BIT) << lost
    games = zip(values.tolist(), bins[filled].tolist(), strict=True)
    return Histogram(Counter(dict(games)), largest)
