"""A class: a list of children, and tables that start, pause and end together."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from topcard.locales import Message
from topcard.table.keys import hash_of, new_id, new_key, read_code
from topcard.table.lessons.roster import Roster, entry_of
from topcard.table.live.hall import Hall
from topcard.table.live.together import at_every_table
from topcard.table.play import classroom, seating
from topcard.table.play.choices import rules_for
from topcard.table.play.table import Table
from topcard.table.protocol.classes import (
    AtClass,
    ClassGame,
    Classmate,
    ClassOrder,
    ClassSetup,
    OpenedClass,
)
from topcard.table.protocol.requests import AtTable, GameChoice
from topcard.table.refusals import DamagedError, NotFoundError, RefusedError
from topcard.table.saving import archive, classes
from topcard.table.saving.classes import SavedClass
from topcard.table.uses.rosters import erase_from_tables
from topcard.table.uses.setups import tidy_choice, tidy_setup


async def open_class(hall: Hall, request: ClassSetup) -> OpenedClass:
    opened, setup = OpenedClass(new_id(), new_key()), await tidy_setup(hall, request.setup)
    rules_for(setup.choice)
    # Nobody is told a table's own host key until the teacher asks for a link to that table.
    tables = [Table.of(setup, new_key()) for _ in range(request.tables)]
    for number, table in enumerate(tables, start=1):
        table.update(
            seats=tuple(map(seating.emptied, table.state.seats)),
            class_id=opened.id,
            class_hash=hash_of(opened.key),
            class_table=number,
        )
    entries = await hall.entries_for(tables)
    saved = SavedClass(hash_of(opened.key), tuple(table.state.code for table in tables))
    entries |= entry_of(Roster(id=opened.id, key_hash=saved.key_hash))
    await hall.store.write(entries | classes.entries(opened.id, saved, setup.choice))
    return opened


async def class_list(hall: Hall, request: AtTable) -> list[Classmate]:
    """The pictures that children tap to sit down."""
    state = await archive.state_of(hall.store, read_code(request.code))
    roster = await hall.rosters.find(state.class_id) if state.class_id else None
    return [Classmate(each.id, each.name, each.animal) for each in roster.players] if roster else []


async def class_choice(hall: Hall, request: AtClass) -> GameChoice:
    await unlock(hall, request)
    return await classes.choice_of(hall.store, request.id)


async def choose_class_game(hall: Hall, request: ClassGame) -> None:
    """Any game that is going on ends, and every table waits to start the new one."""
    saved, choice = await unlock(hall, request), await tidy_choice(hall, request.choice)
    rules_for(choice)

    def choose(table: Table) -> None:
        classroom.end(table)
        table.choose(choice)

    await hall.store.write(classes.entries(request.id, saved, choice))
    await at_every_table(hall, saved.codes, choose)


async def order_class(hall: Hall, request: ClassOrder) -> None:
    saved = await unlock(hall, request)
    if request.order == "start":
        await at_every_table(hall, saved.codes, _starter(hall, saved))
    elif request.order == "end":
        await at_every_table(hall, saved.codes, classroom.end)
    else:
        paused = request.order == "pause"
        await at_every_table(hall, saved.codes, lambda table: table.update(paused=paused))


async def delete_class(hall: Hall, request: AtClass) -> None:
    """The class itself goes last, so that a try which fails can be made again."""
    for code in (await unlock(hall, request)).codes:
        with hall.visit(code) as live:
            await live.erase()
    # The teacher may also have played with a group, at a table of her own.
    with suppress(DamagedError):
        if roster := await hall.rosters.find(request.id):
            await erase_from_tables(hall, roster)
    await hall.rosters.erase(request.id, classes.erasure(request.id))


USE_CASES = (open_class, class_list, class_choice, choose_class_game, order_class, delete_class)


async def unlock(hall: Hall, at: AtClass) -> SavedClass:
    saved = await classes.class_of(hall.store, at.id)
    if not saved or saved.key_hash != hash_of(at.key):
        raise NotFoundError(Message("class-not-found"))
    return saved


def attended(hall: Hall, saved: SavedClass) -> list[Table]:
    in_use = [live.table for code in saved.codes if (live := hall.live.get(code)) and live.table]
    return [table for table in in_use if table.present]


def _starter(hall: Hall, saved: SavedClass) -> Callable[[Table], None]:
    if not (tables := attended(hall, saved)):
        raise RefusedError(Message("class-nobody-here"))
    due = {table.state.code for table in classroom.due_to_start(tables)}

    def start(table: Table) -> None:
        # Its children may have left, or started by themselves, while this waited its turn.
        if table.state.code in due and table.present and not table.playing:
            classroom.deal(table)

    return start
