"""A table in use. Every change takes one path: check, apply, commit, and only then tell."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from topcard.core.errors import TopcardError
from topcard.locales import Message
from topcard.table.lessons.roster import Rosters
from topcard.table.live.audience import Audience
from topcard.table.live.schedule import Alarm, Schedule
from topcard.table.live.timing import Timing
from topcard.table.play.match import Match, News
from topcard.table.play.seating import Seats
from topcard.table.play.table import Table
from topcard.table.protocol.updates import Closed, Refused
from topcard.table.refusals import RefusedError, StorageError
from topcard.table.saving import archive
from topcard.table.saving.journal import Journal, erasure
from topcard.table.store import Store
from topcard.table.work import Work

T = TypeVar("T")

_log = logging.getLogger(__name__)


class LiveTable:
    """Changes take turns, so nobody is ever shown one that the store might still refuse."""

    def __init__(
        self, code: str, store: Store, work: Work, timing: Timing, rosters: Rosters
    ) -> None:
        self.code = code
        self.audience = Audience()
        self.schedule = Schedule(self.audience, timing)
        self.table: Table | None = None
        """None until it is loaded, and whenever the store may know better."""
        self._store, self._work, self._rosters = store, work, rosters
        self._seats_met: Seats | None = None
        self._turn = asyncio.Lock()
        self._alarm = Alarm()
        self._ticks: set[asyncio.Task[None]] = set()

    async def change(
        self, act: Callable[[Table], T], then: Callable[[T], object] | None = None
    ) -> None:
        """Apply `act` and save it. Then give its result to `then`, and tell every page."""
        async with self._turn:
            table = self.table or await self._load()
            if table.state.seats is not self._seats_met:
                await self._meet_learners(table)
            last = table.match
            try:
                result = act(table)
            except TopcardError:
                raise
            except Exception:
                _log.exception("A change to a table failed")
                await self._reload()
                raise RefusedError(Message("refusal-went-wrong")) from None
            news = self._take_stock(table, last)
            if changes := self._journal.changes(table, news):
                try:
                    await self._store.write(changes)
                except StorageError:
                    await self._reload()
                    raise
            if then:
                then(result)
            self._tell(table, news)

    async def erase(self) -> None:
        async with self._turn:
            await self._store.write(erasure(self.code))
            self._shut(Closed("deleted", Message("refusal-deleted")))

    async def _load(self) -> Table:
        self.table = await archive.table_of(self._store, self.code, self._work)
        self._journal = Journal(self.table)
        return self.table

    async def _meet_learners(self, table: Table) -> None:
        for seat in table.state.seats:
            if seat.member:
                table.learners[seat.member] = await self._rosters.learner(seat.member)
        self._seats_met = table.state.seats

    async def _reload(self) -> None:
        """Go back to what is saved."""
        if self.table:
            self._rosters.doubt(self.table.learners.values())
        self.table = None
        self.schedule.back_off()
        try:
            table = await self._load()
        except TopcardError:
            self._shut(None)
            return
        if (news := self._take_stock(table)).steps:
            self._shut(None)
        else:
            self._tell(table, news)

    def _shut(self, why: Closed | None) -> None:
        self.table = None
        self._alarm.cancel()
        for viewer in list(self.audience):
            if why:
                viewer.send(why)
            viewer.screen.close()
            self.audience.remove(viewer)

    def _take_stock(self, table: Table, last: Match | None = None) -> News:
        """A table that has gone back to its lobby may still have the end of its `last` to save."""
        self.schedule.follow(table)
        match = table.match or last
        return match.take_news() if match else News()

    def _tell(self, table: Table, news: News) -> None:
        self.schedule.told(self.audience.tell(table, news, self.schedule.tempo), news.progressed)
        self._alarm.set(self.schedule.next_due(table), self._wake)

    def _wake(self) -> None:
        if self.table and not self._turn.locked():
            due = self.schedule.next_due(self.table)
            if due is None or due > monotonic():
                self._alarm.set(due, self._wake)
                return
        tick = asyncio.create_task(self._tick())
        self._ticks.add(tick)
        tick.add_done_callback(self._ticks.discard)

    async def _tick(self) -> None:
        try:
            await self.change(self.schedule.do_what_is_due)
        except TopcardError as error:
            for viewer in self.audience:
                viewer.send(Refused(error.message))
