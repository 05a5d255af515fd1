"""A roster's report and albums, and handing its answers from one device to another."""

from __future__ import annotations

from topcard.locales import Message
from topcard.table.display.faces import faces_of
from topcard.table.keys import hashes_of, read_code
from topcard.table.lessons import handing
from topcard.table.lessons.album import pages_of
from topcard.table.lessons.facts import Badge
from topcard.table.lessons.report import report_of
from topcard.table.live.hall import Hall
from topcard.table.protocol.lessons import (
    Album,
    AlbumPage,
    AtPlayer,
    AtSeats,
    HandIn,
    Period,
    Report,
    ReportChoice,
    Results,
    TakenIn,
)
from topcard.table.protocol.terms import Player
from topcard.table.refusals import NotFoundError
from topcard.table.saving import archive


async def report(hall: Hall, request: ReportChoice) -> Report:
    roster = await hall.rosters.open(request)
    answers = await hall.rosters.answers(roster.id, roster.players)
    ahead_ms = request.ahead * 60_000
    return await hall.work.nearby(report_of, roster.players, answers, request.language, ahead_ms)


async def album(hall: Hall, request: AtPlayer) -> Album:
    roster = await hall.rosters.open(request)
    if not (player := roster.player(request.player)):
        raise NotFoundError(Message("lessons-no-player"))
    return await _album_of(hall, roster.id, player, request.language)


async def seat_albums(hall: Hall, request: AtSeats) -> list[Album]:
    """A seat's key opens its player's album, and nothing else of the roster."""
    state = await archive.state_of(hall.store, read_code(request.code))
    albums = []
    for number in sorted(state.seats_held(hashes_of(request.keys))):
        member = state.seats[number - 1].member
        roster = await hall.rosters.find(member.roster) if member else None
        if member and roster and (player := roster.player(member.player)):
            albums.append(await _album_of(hall, roster.id, player, request.language))
    return albums


async def _album_of(hall: Hall, roster: str, player: Player, language: str) -> Album:
    keepsakes = await hall.rosters.album(roster, player.id)
    pages = [
        AlbumPage(letter, faces_of(deck, deck.cards))
        for letter, deck in pages_of(keepsakes, language)
    ]
    return Album(player, pages, [each.name for each in keepsakes if isinstance(each, Badge)])


async def hand_out(hall: Hall, request: Period) -> Results:
    roster = await hall.rosters.open(request)
    every = await hall.rosters.answers(roster.id, roster.players)
    answers = [each for each in every if each.time >= request.since]
    return Results(len(answers), await hall.work.nearby(handing.packed, answers))


async def hand_in(hall: Hall, request: HandIn) -> TakenIn:
    await hall.rosters.open(request)
    answers = await hall.work.nearby(handing.unpacked, request.text)
    return TakenIn(*await hall.rosters.take_in(request, answers))


USE_CASES = (report, album, seat_albums, hand_out, hand_in)
