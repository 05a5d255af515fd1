"""Who is sitting down: a guest, one of a family, or a child who tapped their picture in class."""

from __future__ import annotations

from contextlib import suppress

from msgspec.structs import replace

from topcard.locales import Message
from topcard.table.lessons.learner import Member
from topcard.table.live.hall import Hall
from topcard.table.live.live_table import LiveTable
from topcard.table.play.classroom import free_seat
from topcard.table.play.obeying import check_join
from topcard.table.protocol.commands import Join
from topcard.table.refusals import DamagedError, NotFoundError
from topcard.table.saving import archive, classes


async def identify(hall: Hall, live: LiveTable, join: Join) -> tuple[Join, Member | None]:
    """Whoever will get no seat here is refused first, so is neither listed nor moved."""
    if join.child:
        return await _call_child(hall, live, join, join.child)
    if join.ticket:
        await live.change(lambda table: check_join(table, join))
    return join, await hall.rosters.admit(join.ticket)


async def _call_child(hall: Hall, live: LiveTable, join: Join, child: str) -> tuple[Join, Member]:
    """Find a child on the class list, and free any seat that they have left behind."""
    class_id = (await archive.state_of(hall.store, live.code)).class_id or ""
    saved, roster = await classes.class_of(hall.store, class_id), await hall.rosters.find(class_id)
    if not (saved and roster and (player := roster.player(child))):
        raise NotFoundError(Message("class-not-listed"))
    member, join = Member(class_id, child), replace(join, animal=player.animal, name=player.name)
    await live.change(lambda table: check_join(table, join, member))
    for code in saved.codes:
        with suppress(NotFoundError, DamagedError):
            if any(s.member == member for s in (await archive.state_of(hall.store, code)).seats):
                with hall.visit(code) as other:
                    await other.change(lambda table: free_seat(table, member, join.key))
    return join, member
