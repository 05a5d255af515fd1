"""A table, apart from its cards, as one page is told of it."""

from __future__ import annotations

from collections.abc import Collection

from topcard.table.play.choices import labels
from topcard.table.play.obeying import may_go_on, rematch_obstacle
from topcard.table.play.table import Table
from topcard.table.protocol.updates import Clock, LostPart, SeatState, TableUpdate


def overview(table: Table, hashes: Collection[str], tempo: float) -> TableUpdate:
    state, choice, held = table.state, table.choice, table.state.owners(hashes)
    recordings = tuple(choice.deck.recordings.items())
    practice = table.match.practice if table.match else None
    return TableUpdate(
        code=state.code,
        phase=state.phase,
        game=state.game,
        rules=labels(choice),
        teams=bool(choice.options.get("teams")),
        practice=choice.practice,
        recorded=f"{hash(recordings):x}" if recordings else "",
        seats=[
            SeatState(
                seat=number,
                kind=seat.kind,
                animal=seat.animal,
                name=seat.name,
                bot=seat.bot,
                team=seat.team,
                wins=seat.wins,
                mine=seat.key_hash in hashes,
                present=number in table.present,
                gone=number in table.gone,
                standing_in=table.has_stand_in(number),
                auto=seat.auto,
            )
            for number, seat in enumerate(state.seats, start=1)
        ],
        missing=table.missing,
        host=state.is_host(hashes),
        lost=[
            LostPart(dead.owner, dead.why)
            for dead in state.dead_keys
            if dead.hash in hashes and dead.owner not in held
        ],
        class_table=state.class_table,
        can_join=table.can_join,
        can_go_on=may_go_on(table, hashes),
        can_rematch=state.phase == "over" and not rematch_obstacle(state, hashes),
        first_kept=state.first_kept,
        paused=state.paused,
        locked=state.locked,
        speed=state.speed,
        tempo=tempo,
        clock=clock_of(table),
        tally=tuple(practice.letters.values()) if practice and practice.letters else (),
    )


def clock_of(table: Table) -> Clock | None:
    clock = table.match.clock if table.match else None
    return Clock(clock.left_ms, clock.running) if clock else None
