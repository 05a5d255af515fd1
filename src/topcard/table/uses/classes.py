"""A class: several tables that share one teacher, and start, pause and end together."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.json import encode

from topcard.core.errors import TopcardError
from topcard.games.suits.rules import FEWEST_IN_TEAM
from topcard.locales import Message
from topcard.table.keys import hash_of, new_id, new_key
from topcard.table.live.hall import Hall
from topcard.table.play import seating
from topcard.table.play.choices import fewest_players, labels
from topcard.table.play.table import Table
from topcard.table.protocol.replies import Board, OpenedClass
from topcard.table.protocol.requests import AtClass, ClassSetup
from topcard.table.refusals import NotFoundError, RefusedError
from topcard.table.saving import archive, layout
from topcard.table.uses.setups import tidy_setup
from topcard.table.uses.tables import summary_of


class ClassOrder(AtClass, frozen=True, kw_only=True):
    order: Literal["start", "pause", "resume", "end", "delete"]


class SavedClass(Struct):
    key_hash: str
    codes: list[str]


async def open_class(hall: Hall, request: ClassSetup) -> OpenedClass:
    opened, setup = OpenedClass(new_id(), new_key()), await tidy_setup(hall, request.setup)
    tables = [Table.of(setup, opened.key) for _ in range(request.tables)]
    for place, table in enumerate(tables, start=1):
        seats = table.state.seats
        for number, seat in enumerate(seats, start=1):
            if seat.kind == "person":
                seats = seating.vacated(seats, number)
        table.update(seats=seats, class_id=opened.id, class_table=place)
    entries = await hall.entries_for(tables)
    saved = SavedClass(hash_of(opened.key), [table.state.code for table in tables])
    await hall.store.write(entries | {layout.CLASSES + opened.id: encode(saved).decode()})
    return opened


async def class_board(hall: Hall, request: AtClass) -> Board:
    codes = await _codes(hall, request)
    choice = await archive.choice_of(hall.store, codes[0])
    tables = [summary_of(hall, await archive.listing_of(hall.store, code)) for code in codes]
    return Board(choice.game, labels(choice), tables)


async def order_class(hall: Hall, request: ClassOrder) -> None:
    async def at_table(number: int, code: str) -> Message | None:
        try:
            with hall.visit(code) as live:
                order = request.order
                await (live.erase() if order == "delete" else live.change(_ACTS[order]))
        except TopcardError as error:
            return Message("refusal-at-table", number=number, why=error.message)
        return None

    codes = await _codes(hall, request)
    faults = await asyncio.gather(*(at_table(*each) for each in enumerate(codes, 1)))
    for fault in filter(None, faults):
        raise RefusedError(fault)
    if request.order == "delete":
        await hall.store.write({layout.CLASSES + request.id: None})


USE_CASES = (open_class, class_board, order_class)


async def _codes(hall: Hall, request: AtClass) -> list[str]:
    text = await hall.store.get(layout.CLASSES + request.id)
    if not text or (saved := archive.decoded(text, SavedClass)).key_hash != hash_of(request.key):
        raise NotFoundError(Message("refusal-no-class"))
    return [code for code in saved.codes if await hall.store.get(layout.state(code))]


def _start(table: Table) -> None:
    seats = seating.taken(table.state.seats)
    if table.playing or not any(seat.kind == "person" for seat in seats):
        table.update(paused=False, dismissed=False)
        return
    while len(seats) < fewest_players(table.choice):
        seats = seating.with_computer(seats)
    if min(seating.team_sizes(seats)) < FEWEST_IN_TEAM:
        seats = seating.odd_against_even(seats)
    table.deal(seats)


def _end(table: Table) -> None:
    if table.playing:
        table.stop()
    table.update(paused=False, dismissed=True)


_ACTS: dict[str, Callable[[Table], None]] = {
    "start": _start,
    "pause": lambda table: table.update(paused=True),
    "resume": lambda table: table.update(paused=False),
    "end": _end,
}
