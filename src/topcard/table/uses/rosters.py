"""Changing a roster's list, and carrying that to the tables where its players have sat."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence

from topcard.decks.text import tidy
from topcard.table.lessons.roster import Roster
from topcard.table.live.hall import Hall
from topcard.table.live.together import at_every_table
from topcard.table.play.table import Table
from topcard.table.protocol.lessons import RosterChange, RosterList
from topcard.table.protocol.terms import AtRoster, Player
from topcard.table.saving import classes
from topcard.table.saving.names import erase_names, nameless


async def keep_players(hall: Hall, request: RosterChange) -> RosterList:
    """The first call makes the roster. It changes last, so that a try which fails can be redone."""
    if (request.players or request.erase) and await hall.rosters.find(request.roster):
        await _tell_tables(hall, await hall.rosters.open(request), request.players, request.erase)
    roster = await hall.rosters.keep(request, request.players, request.erase)
    return RosterList(roster.players, roster.erased)


async def erase_roster(hall: Hall, request: AtRoster) -> None:
    if await hall.rosters.find(request.roster):
        await erase_from_tables(hall, await hall.rosters.open(request))
        await hall.rosters.erase(request.roster)


USE_CASES = (keep_players, erase_roster)


async def erase_from_tables(hall: Hall, roster: Roster) -> None:
    await _tell_tables(hall, roster, (), [player.id for player in roster.players])


async def _tell_tables(
    hall: Hall, roster: Roster, changed: Sequence[Player], erase: Collection[str]
) -> None:
    """An erased child leaves a class's table. Elsewhere their seat plays on, by its animal."""
    saved = await classes.class_of(hall.store, roster.id)
    names = {player.id: tidy(player.name) for player in changed}
    erased: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
    for player in erase:
        for game, name in (await hall.rosters.games(roster.id, player)).items():
            erased[game].add(name)

    def follow(table: Table) -> None:
        state = table.state
        for number, seat in reversed([*enumerate(state.seats, start=1)]):
            player = seat.member.player if seat.member and seat.member.roster == roster.id else ""
            if player in erase and state.class_id == roster.id:
                table.vacate(number)
            elif player in erase:
                table.change_seat(number, member=None)
                table.rename(number, "")
            elif player in names:
                table.rename(number, names[player])
        if table.match and (gone := erased.get((state.code, state.number))):
            table.match.rename(nameless(table.match.header.players, gone))

    codes = {code for code, _ in erased}.union(saved.codes if saved else ())
    await at_every_table(hall, codes, follow)
    for (code, number), gone in erased.items():
        await erase_names(hall.store, code, number, gone)
