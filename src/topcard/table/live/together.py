"""One change at several tables, as a teacher's order is."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from topcard.core.errors import TopcardError
from topcard.locales import Message
from topcard.table.live.hall import Hall
from topcard.table.play import classroom
from topcard.table.play.table import Table
from topcard.table.refusals import DamagedError, NotFoundError, RefusedError


async def at_every_table(hall: Hall, codes: Iterable[str], act: Callable[[Table], None]) -> None:
    """A table that cannot obey does not hold up the others."""

    def begin_and_act(table: Table) -> None:
        classroom.begin_lesson(table)
        act(table)

    async def at_table(code: str) -> Message | None:
        try:
            # The board already shows which tables are deleted or damaged.
            with suppress(NotFoundError, DamagedError), hall.visit(code) as live:
                await live.change(begin_and_act)
        except TopcardError as error:
            return Message("class-at-table", code=code, why=error.message)
        return None

    faults = await asyncio.gather(*map(at_table, codes))
    for fault in filter(None, faults):
        raise RefusedError(fault)
