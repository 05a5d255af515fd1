"""Changing a roster's list, and carrying that to the tables where its players have sat."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress

from topcard.decks.text import tidy
from topcard.table.lessons.roster import Roster
from topcard.table.live.hall import Hall
from topcard.table.play.table import Table
from topcard.table.protocol.lessons import RosterChange, RosterList
from topcard.table.protocol.terms import AtRoster, Player
from topcard.table.refusals import DamagedError, NotFoundError
from topcard.table.saving import classes
from topcard.table.saving.names import erase_names, nameless
from topcard.table.uses.classes import at_every_table


async def keep_players(hall: Hall, request: RosterChange) -> RosterList:
    """The first call makes the roster. It changes last, so that a try which fails can be redone."""
    if (request.players or request.erase) and await hall.rosters.find(request.roster):
        await _tell_tables(hall, await hall.rosters.open(request), request.players, request.erase)
    roster = await hall.rosters.keep(request, request.players, request.erase)
    return RosterList(roster.players, roster.erased)


async def erase_roster(hall: Hall, request: AtRoster) -> None:
    if await hall.rosters.find(request.roster):
        roster = await hall.rosters.open(request)
        await _tell_tables(hall, roster, (), [player.id for player in roster.players])
        await hall.rosters.erase(roster.id)


USE_CASES = (keep_players, erase_roster)


async def _tell_tables(
    hall: Hall, roster: Roster, changed: Sequence[Player], erase: Collection[str]
) -> None:
    """An erased child leaves a class's table. Elsewhere their seat plays on, by its animal."""
    saved = await classes.class_of(hall.store, roster.id)
    class_codes = saved.codes if saved else ()
    names = {player.id: tidy(player.name) for player in changed} | dict.fromkeys(erase, "")
    erased: defaultdict[str, set[str]] = defaultdict(set)
    for player in filter(None, map(roster.player, erase)):
        sat = await hall.rosters.seats(roster.id, player.id)
        for code, animal in (dict.fromkeys(class_codes, player.animal) | sat).items():
            erased[code].add(animal)

    def follow(table: Table) -> None:
        for number, seat in reversed([*enumerate(table.state.seats, start=1)]):
            if not (seat.member and seat.member.roster == roster.id):
                continue
            if seat.member.player in erase and table.state.class_id == roster.id:
                table.vacate(number)
            elif seat.member.player in names:
                table.rename(number, names[seat.member.player])
        if table.match and (animals := erased.get(table.state.code)):
            table.match.rename(nameless(table.match.header.players, animals))

    await at_every_table(hall, {*class_codes, *erased}, follow)
    for code, animals in erased.items():
        with suppress(NotFoundError, DamagedError):
            await erase_names(hall.store, code, animals)
