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
from topcard.table.live.timing import Alarm, Timing
from topcard.table.play import computers
from topcard.table.play.match import News
from topcard.table.play.seating import Seats
from topcard.table.play.table import Table
from topcard.table.protocol.terms import TEMPO
from topcard.table.protocol.updates import Closed, Refused
from topcard.table.refusals import RefusedError, StorageError
from topcard.table.saving import archive
from topcard.table.saving.journal import Journal, erasure
from topcard.table.store import Store
from topcard.table.work import Work

T = TypeVar("T")

# Seconds before the table tries again to save a move of its own.
_RETRY = 3

_log = logging.getLogger(__name__)


class LiveTable:
    """Changes take turns, so nobody is ever shown one that the store might still refuse."""

    def __init__(
        self, code: str, store: Store, work: Work, timing: Timing, rosters: Rosters
    ) -> None:
        self.code = code
        self.audience = Audience()
        self.table: Table | None = None
        """None until it is loaded, and whenever the store may know better."""
        self._store, self._work, self._timing = store, work, timing
        self._rosters = rosters
        self._seats_met: Seats | None = None
        self._turn = asyncio.Lock()
        self._alarm = Alarm(self._wake)
        self._ticks: set[asyncio.Task[None]] = set()
        self._still_at = 0.0
        """When the pages will have finished showing what they were sent."""
        self._clock_saved_at = self._retry_at = 0.0
        self._can_play, self._tempo = False, 1.0

    @property
    def waited(self) -> float:
        """Seconds for which the game has been waiting for a move."""
        return monotonic() - self._still_at

    async def change(
        self, act: Callable[[Table], T], then: Callable[[T], object] | None = None
    ) -> None:
        """Apply `act` and save it. Then give its result to `then`, and tell every page."""
        async with self._turn:
            table = self.table or await self._load()
            if table.state.seats is not self._seats_met:
                await self._meet_learners(table)
            try:
                result = act(table)
            except TopcardError:
                raise
            except Exception:
                _log.exception("A change to a table failed")
                await self._reload()
                raise RefusedError(Message("refusal-went-wrong")) from None
            news = self._take_stock(table)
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
        self.table, self._retry_at = None, monotonic() + _RETRY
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
        self._alarm.set(None)
        for viewer in list(self.audience):
            if why:
                viewer.send(why)
            viewer.screen.close()
            self.audience.remove(viewer)

    def _take_stock(self, table: Table) -> News:
        self.audience.count_heads(table, self._timing.absence)
        if not self._can_play:
            self._still_at = max(self._still_at, monotonic())
        self._can_play = table.playing and not table.state.paused and self.audience.attends(table)
        if not table.match:
            return News()
        table.match.run_clock(self._can_play)
        return table.match.take_news()

    def _tell(self, table: Table, news: News) -> None:
        self._tempo = TEMPO[table.state.speed] * self._timing.patience
        ms, now = self.audience.tell(table, news, self._tempo), monotonic()
        self._still_at = max(self._still_at, now + ms / 1000 * self._tempo)
        if news.progressed:
            self._clock_saved_at = now
        self._alarm.set(self._next_due(table))

    def _next_due(self, table: Table) -> float | None:
        due = [self._move_due(table), self._clock_due(table), self._absence_due(table)]
        times = [each for each in due if each is not None]
        return max(min(times), self._retry_at) if times else None

    def _move_due(self, table: Table) -> float | None:
        think = computers.thinking_ms(table) if self._can_play else None
        return think and self._still_at + think / 1000 * self._tempo

    def _clock_due(self, table: Table) -> float | None:
        if not (table.match and (clock := table.match.clock) and clock.running):
            return None
        runs_out = monotonic() + clock.left_ms / 1000
        return min(runs_out, self._clock_saved_at + self._timing.clock_saving)

    def _absence_due(self, table: Table) -> float | None:
        left_at = self.audience.next_to_go(table)
        return left_at + self._timing.absence if left_at and any(self.audience) else None

    def _wake(self) -> None:
        if self.table and not self._turn.locked():
            due = self._next_due(self.table)
            if due is None or due > monotonic():
                self._alarm.set(due)
                return
        tick = asyncio.create_task(self._tick())
        self._ticks.add(tick)
        tick.add_done_callback(self._ticks.discard)

    async def _tick(self) -> None:
        try:
            await self.change(self._do_what_is_due)
        except TopcardError as error:
            for viewer in self.audience:
                viewer.send(Refused(error.message))

    def _do_what_is_due(self, table: Table) -> None:
        if table.match and (due := self._clock_due(table)) is not None and due <= monotonic():
            table.match.read_clock()
        elif (due := self._move_due(table)) is not None and due <= monotonic():
            computers.answer(table)
