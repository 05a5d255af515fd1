"""One page at one table, from its hello until it goes."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from msgspec.json import Decoder

from topcard.core.errors import TopcardError
from topcard.locales import Message
from topcard.table.keys import hashes_of, read_code
from topcard.table.live.audience import Viewer
from topcard.table.live.hall import Hall
from topcard.table.live.live_table import LiveTable
from topcard.table.live.register import identify
from topcard.table.live.screen import Screen
from topcard.table.play.classroom import begin_lesson
from topcard.table.play.obeying import check_host, obey, sit_down
from topcard.table.play.table import Table
from topcard.table.protocol.commands import Command, Hello, Join, LookAway, Order, Ping
from topcard.table.protocol.terms import read
from topcard.table.protocol.updates import Accepted, Closed, Pong, Refused
from topcard.table.refusals import LimitError, RefusedError, StorageError
from topcard.table.saving import archive

_COMMAND: Decoder[Command] = Decoder(Command)


class Visit:
    """`listen` gives the page's next command as JSON, or None once it has gone.

    A host that limits new rosters raises in `vet`.
    """

    def __init__(
        self,
        hall: Hall,
        screen: Screen,
        listen: Callable[[], Awaitable[str | bytes | None]],
        vet: Callable[[Join], Awaitable[None]] | None = None,
    ) -> None:
        self.viewer = Viewer(screen)
        self._hall = hall
        self._listen = listen
        self._vet = vet

    async def run(
        self, typed_code: str, admit: Callable[[str, set[str]], Awaitable[None]] | None = None
    ) -> None:
        """Serve the page until it goes, or until it has been told why it cannot stay.

        A host that must keep some pages out raises in `admit`, given the code and key hashes.
        """
        try:
            if await self._hear_hello():
                if admit:
                    await admit(typed_code, self.viewer.hashes)
                with self._hall.visit(read_code(typed_code)) as live:
                    await self._stay(live)
        except StorageError as error:
            self.refuse(error)
        except LimitError as error:
            self.viewer.send(Closed("limit", error.message))
        except TopcardError as error:
            self.viewer.send(Closed("no-table", error.message))
        finally:
            self.viewer.screen.close()

    def refuse(self, error: TopcardError) -> None:
        self.viewer.send(Refused(error.message))

    async def _hear_hello(self) -> bool:
        while command := await self._next():
            if isinstance(command, Hello):
                self.viewer.hashes = hashes_of(command.keys)
                return True
            self.refuse(RefusedError(Message("refusal-hello-first")))
        return False

    async def _stay(self, live: LiveTable) -> None:
        def arrive(table: Table) -> None:
            begin_lesson(table)
            live.audience.add(self.viewer)

        try:
            await live.change(arrive)
            while command := await self._next():
                try:
                    await self._handle(live, command)
                except TopcardError as error:
                    self.refuse(error)
        finally:
            with suppress(TopcardError):
                await live.change(lambda _: live.audience.remove(self.viewer))
            live.audience.remove(self.viewer)

    async def _handle(self, live: LiveTable, command: Command) -> None:
        hashes = self.viewer.hashes
        match command:
            case Ping():
                self.viewer.send(Pong())
            case Hello():
                raise RefusedError(Message("refusal-hello-twice"))
            case LookAway():
                await live.change(partial(self._look_away, command.on))
            case Order("delete"):
                check_host(await archive.state_of(self._hall.store, live.code), hashes)
                await live.erase()
            case Join():
                if self._vet:
                    await self._vet(command)
                join, member = await identify(self._hall, live, command)
                await live.change(
                    lambda table: sit_down(table, hashes, join, member), self._confirm
                )
            case _:
                await live.change(lambda table: obey(table, hashes, command), self._confirm)

    def _look_away(self, on: bool, _: Table) -> None:
        self.viewer.looking_away = on

    def _confirm(self, accepted: Accepted | None) -> None:
        if accepted:
            self.viewer.send(accepted)

    async def _next(self) -> Command | None:
        while (text := await self._listen()) is not None:
            try:
                return read(_COMMAND, text)
            except TopcardError as error:
                self.refuse(error)
        return None
