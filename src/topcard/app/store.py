"""The table's store on a device. `js/store.js` does the work, and text is all that crosses over."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from msgspec import json
from pyodide.ffi import JsException

from topcard.locales import Message
from topcard.table.refusals import StorageError
from topcard.table.store import Changes


class DeviceStore:
    """`call` takes a method's name and its argument. Its errors bear the id of a message."""

    def __init__(self, call: Callable[[str, str], Awaitable[str]]) -> None:
        self._call = call

    async def get(self, key: str) -> str | None:
        text: str | None = json.decode(await self._do("get", key), type=str | None)
        return text

    async def under(self, prefix: str) -> dict[str, str]:
        return dict(json.decode(await self._do("under", prefix), type=list[tuple[str, str]]))

    async def write(self, changes: Changes) -> None:
        await self._do("write", list(changes.items()))

    async def _do(self, method: str, argument: object) -> str:
        try:
            return await self._call(method, json.encode(argument).decode())
        except JsException as error:
            raise StorageError(Message(error.message)) from None
