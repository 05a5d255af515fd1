"""Who may find a table, and who may add tables and rosters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from topcard.locales import Message
from topcard.server.limits import Allowances
from topcard.server.settings import Settings
from topcard.server.store import SqliteStore
from topcard.table.keys import hashes_of, read_code
from topcard.table.lessons.roster import ROSTERS, key_of
from topcard.table.play.state import TableState
from topcard.table.protocol.classes import ClassSetup
from topcard.table.protocol.commands import Join
from topcard.table.protocol.lessons import RosterChange
from topcard.table.protocol.requests import AtTable, Setup
from topcard.table.protocol.terms import Asked
from topcard.table.refusals import LimitError, NotFoundError
from topcard.table.saving import archive, layout


class Door:
    def __init__(self, store: SqliteStore, settings: Settings) -> None:
        self.inside: Counter[tuple[str, str]] = Counter()
        """How many pages each client has at each table."""
        self._store = store
        self._most_tables, self._most_rosters = settings.most_tables, settings.most_rosters
        self._wrong_codes = Allowances(settings.wrong_codes)
        self._new_tables = Allowances(settings.new_tables)
        self._new_rosters = Allowances(settings.new_rosters)

    async def check(self, name: str, request: Asked, client: str) -> None:
        if isinstance(request, AtTable):
            await self.find(request.code, client, hashes_of(request.keys))
        elif isinstance(request, ClassSetup):
            await self._allow_tables(request.tables, client)
            await self._allow_roster(client)
        elif isinstance(request, Setup) and name == "open_table":
            await self._allow_tables(1, client)
            await self._allow_if_new({s.ticket.roster for s in request.seats if s.ticket}, client)
        elif isinstance(request, RosterChange):
            await self._allow_if_new([request.roster], client)

    async def join(self, join: Join, client: str) -> None:
        await self._allow_if_new([join.ticket.roster] if join.ticket else [], client)

    async def find(self, typed: str, client: str, hashes: Collection[str]) -> TableState:
        """The table with this code.

        After too many wrong codes even a right one is refused, or guessing would still pay. That
        does not apply to those who hold a key to the table, or already have a page open at it.
        """
        limited = LimitError(Message("server-many-wrong-codes"))
        try:
            state = await archive.state_of(self._store, read_code(typed))
        except NotFoundError:
            if not self._wrong_codes.spend(client):
                raise limited from None
            raise
        is_known = state.owners(hashes) or self.inside[client, state.code]
        if not (is_known or self._wrong_codes.has(client)):
            raise limited
        return state

    async def _allow_if_new(self, rosters: Collection[str], client: str) -> None:
        for id in rosters:
            if not await self._store.get(key_of(id)):
                await self._allow_roster(client)

    async def _allow_roster(self, client: str) -> None:
        if await self._store.count(ROSTERS) >= self._most_rosters:
            raise LimitError(Message("server-most-rosters", most=self._most_rosters))
        if not self._new_rosters.spend(client):
            raise LimitError(Message("server-many-new-rosters"))

    async def _allow_tables(self, count: int, client: str) -> None:
        if await self._store.count(layout.PLAYED) + count > self._most_tables:
            raise LimitError(Message("server-most-tables", most=self._most_tables))
        if not self._new_tables.spend(client, count):
            raise LimitError(Message("server-many-new-tables"))
