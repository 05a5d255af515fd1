"""Who is sitting down: a guest, one of a family, or a child who tapped their picture in class."""

from __future__ import annotations

from contextlib import suppress

from msgspec.structs import replace

from topcard.locales import Message
from topcard.table.keys import hash_of
from topcard.table.lessons.learner import Member
from topcard.table.live.hall import Hall
from topcard.table.live.live_table import LiveTable
from topcard.table.play.obeying import check_join
from topcard.table.play.table import Table
from topcard.table.protocol.commands import Join
from topcard.table.protocol.terms import Player
from topcard.table.refusals import DamagedError, NotFoundError, RefusedError
from topcard.table.saving import archive, classes


async def identify(hall: Hall, live: LiveTable, join: Join) -> tuple[Join, Member | None]:
    if join.child:
        listed, child = await _call_child(hall, live, join.child, join.key)
        return replace(join, animal=child.animal, name=child.name), listed
    if join.ticket:
        # A page makes a new player for each try, and one who gets no seat must not be listed.
        await live.change(lambda table: check_join(table, join))
    if member := await hall.rosters.admit(join.ticket):
        await hall.store.write(member.sat(live.code, join.animal))
    return join, member


async def _call_child(hall: Hall, live: LiveTable, child: str, key: str) -> tuple[Member, Player]:
    """Find a child on the class list, and free any seat that they have left behind."""
    class_id = (await archive.state_of(hall.store, live.code)).class_id or ""
    saved, roster = await classes.class_of(hall.store, class_id), await hall.rosters.find(class_id)
    if not (saved and roster and (player := roster.player(child))):
        raise NotFoundError(Message("class-not-listed"))
    member = Member(class_id, child)

    def free_seat(table: Table) -> None:
        for number, seat in enumerate(table.state.seats, start=1):
            if seat.member == member and seat.key_hash != hash_of(key):
                # A tap on the wrong picture must not take a classmate out of their game.
                if table.playing and number in table.present:
                    where = table.state.class_table
                    raise RefusedError(Message("class-playing", name=seat.name, number=where))
                table.vacate(number)
                return

    for code in saved.codes:
        with suppress(NotFoundError, DamagedError):
            if any(s.member == member for s in (await archive.state_of(hall.store, code)).seats):
                with hall.visit(code) as other:
                    await other.change(free_seat)
    return member, player
