"""All that a page can ask of its host, apart from a place at a table.

A use case is an async function of the hall and one request. A host needs no route for it.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any, get_type_hints

from msgspec.json import Decoder, encode

from topcard.locales import Message
from topcard.table.live.hall import Hall
from topcard.table.protocol.terms import Asked, read
from topcard.table.refusals import NotFoundError
from topcard.table.uses import (
    board,
    classes,
    decks,
    forecasts,
    lessons,
    records,
    rosters,
    setups,
    tables,
)

UseCase = Callable[[Hall, Any], Awaitable[Any]]

_PARTS = (tables, records, setups, decks, forecasts, classes, board, rosters, lessons)
USE_CASES: dict[str, UseCase] = {use.__name__: use for part in _PARTS for use in part.USE_CASES}
DROPPABLE = frozenset({"forecast"})
"""These change nothing and take a while, so a host cancels one that is no longer wanted."""


def read_request(name: str, text: str | bytes) -> Asked:
    if name not in USE_CASES:
        raise NotFoundError(Message("refusal-unknown-request"))
    return read(_decoder(name), text)


async def answer(hall: Hall, name: str, request: Asked) -> bytes:
    """The reply as JSON, or a TopcardError."""
    return encode(await USE_CASES[name](hall, request))


@cache
def _decoder(name: str) -> Decoder[Asked]:
    return Decoder(get_type_hints(USE_CASES[name])["request"])
