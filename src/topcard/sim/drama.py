"""How dramatic games are. Following the lead round by round is slow, so only a sample is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from itertools import groupby
from operator import add

SAMPLE = 1000
"""The sample is the games numbered below this."""
NOBODY = 0


@dataclass(frozen=True)
class Leads:
    """Totals over the sampled games that had a result."""

    games: int = 0
    changes: int = 0
    led_half_way: int = 0
    comebacks: int = 0

    def __add__(self, other: Leads) -> Leads:
        return Leads(*map(add, astuple(self), astuple(other)))


def side_ahead(counts: Sequence[int]) -> int:
    """The side that alone holds the most cards."""
    most = max(counts)
    return counts.index(most) + 1 if counts.count(most) == 1 else NOBODY


def leads_of(ahead: Sequence[int], winners: Sequence[int]) -> Leads:
    """One game, from who was `ahead` after each round. Drawing level is not a change of lead."""
    changes = max(sum(1 for _ in groupby(filter(None, ahead))) - 1, 0)
    half_way = ahead[len(ahead) // 2 - 1] if len(ahead) > 1 else NOBODY
    return Leads(1, changes, half_way != NOBODY, half_way not in (NOBODY, *winners))
