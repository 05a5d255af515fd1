"""The teacher's board: who is at each table, and how it is getting on."""

from __future__ import annotations

from contextlib import suppress

from topcard.locales import Message
from topcard.table.live.hall import Hall
from topcard.table.live.live_table import LiveTable
from topcard.table.play import classroom
from topcard.table.play.choices import deck_title, labels
from topcard.table.play.seating import Seat
from topcard.table.play.state import TableState
from topcard.table.protocol.classes import AtClass, Board, BoardSeat, BoardTable
from topcard.table.refusals import DamagedError, NotFoundError
from topcard.table.saving import archive, classes
from topcard.table.uses.classes import attended, unlock
from topcard.table.uses.tables import summary_of


async def class_board(hall: Hall, request: AtClass) -> Board:
    board = Board((), [], [], can_start=False)
    saved = await unlock(hall, request)
    for number, code in enumerate(saved.codes, start=1):
        with suppress(NotFoundError):
            board.tables.append(await _table(hall, number, code))
    board.can_start = bool(classroom.due_to_start(attended(hall, saved)))
    with suppress(DamagedError):
        choice = await classes.choice_of(hall.store, request.id)
        # Even the usual deck is named, and first: it is what a teacher changes.
        deck = Message("play-label-deck", name=deck_title(choice))
        others = [label for label in labels(choice) if label.id != deck.id]
        board.rules = [deck, Message(f"common-game-{choice.game}"), *others]
    with suppress(DamagedError):
        roster = await hall.rosters.find(request.id)
        board.children = roster.players if roster else ()
    return board


USE_CASES = (class_board,)


async def _table(hall: Hall, number: int, code: str) -> BoardTable:
    try:
        listing = await archive.listing_of(hall.store, code)
        if classroom.is_new_lesson(listing.played_at):
            with hall.visit(code) as visited:
                await visited.change(classroom.begin_lesson)
            listing = await archive.listing_of(hall.store, code)
    except DamagedError as error:
        return BoardTable(number, code, stuck=error.message)
    state, live = listing.state, hall.live.get(code)
    present = live.table.present if live and live.table else frozenset()
    seats = [
        _seat(seat, place in present)
        for place, seat in enumerate(state.seats, start=1)
        if seat.kind != "open" or state.phase == "playing"
    ]
    summary, stuck = summary_of(hall, listing), _stuck(hall, state, live)
    return BoardTable(state.class_table or number, code, summary, seats, stuck)


def _seat(seat: Seat, is_present: bool) -> BoardSeat:
    if seat.kind != "person":
        return BoardSeat(seat.name, seat.animal, None, "computer")
    child = seat.member.player if seat.member else None
    return BoardSeat(seat.name, seat.animal, child, "here" if is_present else "away")


def _stuck(hall: Hall, state: TableState, live: LiveTable | None) -> Message | None:
    if state.phase != "playing" or state.paused:
        return None
    if not (live and (table := live.table) and table.match and table.present):
        return Message("class-stuck-empty")
    if live.schedule.waited < hall.timing.dawdling:
        return None
    awaited = [table.seat(table.match.seat_for(prompt)).name for prompt in table.match.prompts]
    return Message("class-stuck-waiting", names=awaited)
