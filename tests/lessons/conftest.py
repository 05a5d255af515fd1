"""A hall in memory, in which the deals, the questions and the date are the same on every run."""

from itertools import count
from types import SimpleNamespace

import pytest

from support.stores import MemoryStore
from topcard.table.lessons import practice
from topcard.table.live.hall import Hall
from topcard.table.live.timing import Timing

FIRST_MONDAY = 20_458  # 5 January 2026


@pytest.fixture
def calendar(monkeypatch):
    """Set its `day` to move the date of answers on."""
    calendar, ticks = SimpleNamespace(first_day=FIRST_MONDAY, day=0), count()
    monkeypatch.setattr(
        practice, "time", lambda: (FIRST_MONDAY + calendar.day) * 86_400 + next(ticks) / 1000
    )
    return calendar


@pytest.fixture
def hall(monkeypatch, calendar):
    monkeypatch.setattr("topcard.core.game.new_seed", count(1).__next__)
    practice.chance.seed(1)
    return Hall(MemoryStore(), timing=Timing(patience=0))
