"""Where long computations run. A host with threads or processes overrides this."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Work:
    """The time that a job takes goes by the length of its `source`."""

    def __init__(self) -> None:
        self._spare = asyncio.Lock()

    async def nearby(self, job: Callable[..., T], source: Any, *more: Any) -> T:
        """Run a job whose result cannot leave this process."""
        return job(source, *more)

    async def anywhere(self, job: Callable[..., T], source: Any, *more: str) -> T:
        """Run a job whose result depends on its arguments alone, and is never altered."""
        return job(source, *more)

    async def spare_moment(self) -> None:
        """Wait for a turn to do a little work. Between any two turns, all else gets its own."""
        async with self._spare:
            await asyncio.sleep(0.001)
