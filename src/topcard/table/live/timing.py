"""When a table next has something to do by itself."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic


@dataclass(frozen=True, kw_only=True)
class Timing:
    patience: float = 1
    """Multiplies every pause at a table: those of its pages, and of its computer players."""
    absence: float = 10
    """Seconds without a page after which a person is gone."""
    dawdling: float = 45
    """Seconds without a move after which a class's board calls a table stuck."""
    clock_saving: float = 2
    """Seconds between saves of a running clock."""
    forecast_effort: float = 1
    """Multiplies the work that a forecast may take."""


class Alarm:
    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._timer: asyncio.Handle | None = None
        self._due = 0.0

    def set(self, due: float | None) -> None:
        """One that is already set for sooner is left: moves come more often than it rings."""
        if self._timer and (due is None or due < self._due):
            self._timer.cancel()
            self._timer = None
        if due is not None and not self._timer:
            self._due = due
            delay = max(0, due - monotonic())
            self._timer = asyncio.get_running_loop().call_later(delay, self._go_off)

    def _go_off(self) -> None:
        self._timer = None
        self._ring()
