"""All the tables. Only those in use are in memory; the rest are only in the store."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from topcard.table.keys import new_code
from topcard.table.lessons.roster import Rosters
from topcard.table.live.live_table import LiveTable
from topcard.table.live.timing import Timing
from topcard.table.play.match import News
from topcard.table.play.table import Table
from topcard.table.saving import layout
from topcard.table.saving.journal import Journal
from topcard.table.store import Store
from topcard.table.work import Work


class Hall:
    def __init__(
        self, store: Store, work: Work | None = None, timing: Timing | None = None
    ) -> None:
        self.store = store
        self.work = work or Work()
        self.timing = timing or Timing()
        self.rosters = Rosters(store)
        self.live: dict[str, LiveTable] = {}
        self._visitors: Counter[str] = Counter()

    @contextmanager
    def visit(self, code: str) -> Iterator[LiveTable]:
        """A table stays in memory until its last visitor has gone."""
        if code not in self.live:
            self.live[code] = LiveTable(code, self.store, self.work, self.timing, self.rosters)
        self._visitors[code] += 1
        try:
            yield self.live[code]
        finally:
            self._visitors[code] -= 1
            if not self._visitors[code]:
                del self._visitors[code], self.live[code]

    async def entries_for(self, tables: Sequence[Table]) -> dict[str, str | None]:
        """What saves these new tables, each under a code that no other has."""
        entries: dict[str, str | None] = {}
        for table in tables:
            while (key := layout.state(table.state.code)) in entries or await self.store.get(key):
                table.update(code=new_code())
            entries |= Journal().changes(table, table.match.take_news() if table.match else News())
        return entries
