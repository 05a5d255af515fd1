"""What a table asks of its host's storage: text under keys, kept in the order of the keys."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Protocol, TypeVar

from msgspec import json

from topcard.locales import Message
from topcard.table.refusals import DamagedError

T = TypeVar("T")

Changes = Mapping[str, str | None]
"""Made in order. Text is put under its key; None erases every key that begins with this one."""


class Store(Protocol):
    """Keys are ASCII. Any failure is a StorageError."""

    async def get(self, key: str) -> str | None: ...

    async def under(self, prefix: str) -> dict[str, str]:
        """Every entry whose key begins with `prefix`, in order, as of one moment."""

    async def write(self, changes: Changes) -> None:
        """Return once all the changes would outlast a crash, or fail and make none."""


def encoded(value: object) -> str:
    return json.encode(value).decode()


def decoded(text: str | None, kind: type[T], damage: Message | None = None) -> T:
    """An entry that must be there. `damage` says what is lost if it cannot be read."""
    try:
        return json.decode(text or "", type=kind)
    except ValueError:
        raise DamagedError(damage or Message("refusal-damaged")) from None
