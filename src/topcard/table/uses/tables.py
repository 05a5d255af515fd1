"""Opening a table, finding one again, and choosing its next game."""

from __future__ import annotations

from topcard.locales import Message
from topcard.table.display.overview import clock_of
from topcard.table.keys import hash_of, hashes_of, new_key, read_code
from topcard.table.live.hall import Hall
from topcard.table.play import seating
from topcard.table.play.obeying import check_host
from topcard.table.play.table import Table
from topcard.table.protocol.replies import KeyOwners, KnownSummaries, Opened, TableSummary
from topcard.table.protocol.requests import AtTable, GameChoice, KnownTables, NextGame, Setup
from topcard.table.protocol.updates import Clock, NameTag
from topcard.table.refusals import DamagedError, NotFoundError
from topcard.table.saving import archive
from topcard.table.saving.archive import Listing
from topcard.table.uses.setups import tidy_choice, tidy_setup


async def open_table(hall: Hall, request: Setup) -> Opened:
    keys = [new_key()]
    table = Table.of(await tidy_setup(hall, request), keys[0])
    for number, seat in enumerate(table.state.seats, start=1):
        if seat.kind == "person":
            keys.append(new_key())
            member = await hall.rosters.admit(request.seats[number - 1].ticket)
            table.change_seat(number, key_hash=hash_of(keys[-1]), member=member)
    if all(seat.kind != "open" for seat in table.state.seats):
        table.deal()
    await hall.store.write(await hall.entries_for([table]))
    return Opened(table.state.code, keys)


async def find_table(hall: Hall, request: AtTable) -> TableSummary:
    return summary_of(hall, await archive.listing_of(hall.store, read_code(request.code)))


async def known_tables(hall: Hall, request: KnownTables) -> KnownSummaries:
    """Only those that a key opens, so that this is no way to guess codes."""
    hashes = hashes_of(each.key for each in request.tables)
    known = KnownSummaries([], [])
    for code in {each.code for each in request.tables}:
        try:
            listing = await archive.listing_of(hall.store, read_code(code))
        except NotFoundError:
            continue
        except DamagedError:
            known.damaged.append(code)
            continue
        if listing.state.owners(hashes):
            known.tables.append(summary_of(hall, listing))
    known.tables.sort(key=lambda table: -table.played_at)
    return known


async def check_keys(hall: Hall, request: AtTable) -> KeyOwners:
    state = await archive.state_of(hall.store, read_code(request.code))
    return KeyOwners([next(iter(state.owners([hash_of(key)])), None) for key in request.keys])


async def table_choice(hall: Hall, request: AtTable) -> GameChoice:
    """What the table plays now, for its host to start the next choice from."""
    state = await archive.state_of(hall.store, read_code(request.code))
    check_host(state, hashes_of(request.keys))
    return await archive.choice_of(hall.store, state.code)


async def choose_game(hall: Hall, request: NextGame) -> None:
    choice = await tidy_choice(hall, request.choice)

    def choose(table: Table) -> None:
        check_host(table.state, hashes_of(request.keys))
        table.choose(choice)

    with hall.visit(read_code(request.code)) as live:
        await live.change(choose)


USE_CASES = (open_table, find_table, known_tables, check_keys, table_choice, choose_game)


def summary_of(hall: Hall, listing: Listing) -> TableSummary:
    state, progress = listing.state, listing.progress
    seated = {place: seat for place, seat in enumerate(state.seats) if seat.kind != "open"}
    # A guest who sat down after the game has no cards.
    counts = dict(enumerate(progress.counts)) if progress else {}
    winners = [seat.name for seat in seating.taken(state.seats) if seat.won_last]
    headline = Message("play-won-by", names=winners) if winners else Message("play-over")
    return TableSummary(
        code=state.code,
        game=state.game,
        phase=state.phase,
        paused=state.paused,
        number=state.number,
        first_kept=state.first_kept,
        players=[NameTag(seat.name, seat.animal) for seat in seated.values()],
        counts=[counts.get(place, 0) for place in seated] if progress else [],
        round=progress.round if progress else 0,
        clock=_clock(hall, listing),
        headline=headline if state.phase == "over" else None,
        played_at=listing.played_at,
    )


def _clock(hall: Hall, listing: Listing) -> Clock | None:
    if (live := hall.live.get(listing.state.code)) and live.table:
        return clock_of(live.table)
    left_ms = listing.progress.left_ms if listing.progress else None
    return None if left_ms is None else Clock(left_ms, running=False)
