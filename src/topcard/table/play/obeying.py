"""Who may do what at a table. A page is known by the hashes of its keys."""

from __future__ import annotations

from collections.abc import Collection
from copy import copy

from topcard.locales import Message
from topcard.table.keys import hash_of
from topcard.table.lessons.learner import Member
from topcard.table.play import classroom, moves, seating
from topcard.table.play.state import DeadKey, TableState
from topcard.table.play.table import Table
from topcard.table.protocol import commands
from topcard.table.protocol.updates import Accepted
from topcard.table.refusals import ForbiddenError, RefusedError


def obey(table: Table, hashes: set[str], command: commands.TableCommand) -> Accepted | None:
    """Do what a page asks, or refuse. A key that is accepted joins `hashes`."""
    match command:
        case commands.MakeMove() | commands.Answer() | commands.Point():
            _check_own(table, hashes, command.seat)
            moves.take_turn(table, command)
        case commands.ChangeKey():
            return _change_key(table, hashes, command)
        case commands.ForPerson():
            # Whoever has already gone needs nothing more done about them.
            if number := seating.number_of(table.state.seats, command.animal):
                _for_person(table, hashes, command, number)
        case commands.Rematch():
            if obstacle := rematch_obstacle(table.state, hashes):
                raise ForbiddenError(obstacle)
            _start(table)
        case commands.AddComputer():
            if not (table.missing and table.state.seats_held(hashes)):
                check_host(table.state, hashes)
            table.check_between_games()
            in_class = bool(table.state.class_id)
            table.update(seats=seating.with_computer(table.state.seats, in_class=in_class))
        case commands.SetSpeed():
            check_host(table.state, hashes)
            table.update(speed=command.speed)
        case commands.Order():
            if not (command.order in ("start", "resume") and may_go_on(table, hashes)):
                check_host(table.state, hashes)
            _follow(table, command)
    return None


def check_host(state: TableState, hashes: Collection[str]) -> None:
    if not state.is_host(hashes):
        raise ForbiddenError(Message("refusal-host-only"))


def may_go_on(table: Table, hashes: Collection[str]) -> bool:
    """Whether a page may start or resume a game. A class waits for its teacher, here or not."""
    state = table.state
    deputises = table.host_gone and not state.class_id and state.seats_held(hashes)
    return state.is_host(hashes) or bool(deputises)


def rematch_obstacle(state: TableState, hashes: Collection[str]) -> Message | None:
    if state.phase == "lobby":
        return Message("refusal-host-starts")
    if state.is_host(hashes):
        return None
    if not state.seats_held(hashes):
        return Message("refusal-players-only")
    if state.paused or state.dismissed:
        return Message("refusal-teacher-starts")
    return None


def _check_own(table: Table, hashes: Collection[str], number: int) -> None:
    if table.seat(number).key_hash not in hashes:
        raise ForbiddenError(Message("refusal-not-your-seat"))


def sit_down(
    table: Table, hashes: set[str], join: commands.Join, member: Member | None
) -> Accepted:
    """The key joins `hashes`."""
    key_hash = hash_of(join.key)
    if any(dead.hash == key_hash for dead in table.state.dead_keys):
        raise ForbiddenError(Message("refusal-dead-key"))
    if not table.state.owners([key_hash]):
        table.seat_guest(join.animal, join.name, key_hash, member)
    hashes.add(key_hash)
    return Accepted(table.state.owners([key_hash])[0], join.key)


def check_join(table: Table, join: commands.Join, child: Member | None = None) -> None:
    """Refuse as `sit_down` would, and change nothing."""
    trial = copy(table)
    trial.match = None
    if child:
        classroom.free_seat(trial, child, join.key)
    sit_down(trial, set(), join, None)


def _change_key(table: Table, hashes: set[str], change: commands.ChangeKey) -> Accepted:
    state, owner, fresh = table.state, change.owner, hash_of(change.key)
    if owner not in state.owners([fresh]):
        if owner not in state.owners(hashes):
            raise ForbiddenError(Message("refusal-dead-key"))
        if number := seating.number_of(state.seats, owner):
            old = table.seat(number).key_hash or ""
            table.change_seat(number, key_hash=fresh)
        else:
            old = state.host_hash
            table.update(host_hash=fresh)
        table.bury(DeadKey(old, owner, "shut-out"))
    hashes.add(fresh)
    return Accepted(owner, change.key)


def _for_person(
    table: Table, hashes: Collection[str], command: commands.ForPerson, number: int
) -> None:
    state, seat = table.state, table.seat(number)
    is_own = seat.key_hash in hashes
    match command:
        case commands.StandIn():
            if not (number in table.gone and state.seats_held(hashes)):
                check_host(state, hashes)
            if seat.kind != "person":
                raise RefusedError(Message("refusal-not-a-person"))
            table.change_seat(number, standing_in=True)
        case commands.TakeBack():
            _check_own(table, hashes, number)
            table.change_seat(number, standing_in=False)
        case commands.AutoFlip():
            _check_own(table, hashes, number)
            table.change_seat(number, auto=command.on)
        case _ if not (is_own or state.is_host(hashes)):
            raise ForbiddenError(Message("refusal-not-your-seat"))
        case commands.ChooseTeam():
            table.check_between_games()
            table.change_seat(number, team=command.team)
        case commands.Remove():
            table.vacate(number)
            if seat.key_hash and not is_own:
                table.bury(DeadKey(seat.key_hash, seat.animal, "removed"))


def _start(table: Table) -> None:
    # Several people may ask at once, and all of them mean the same game.
    if table.playing:
        return
    if table.state.class_id and table.present:
        classroom.deal(table)
    else:
        table.deal()


def _follow(table: Table, command: commands.Order) -> None:
    match command.order:
        case "start":
            _start(table)
        case "pause":
            table.current()
            table.update(paused=True)
        case "resume":
            table.update(paused=False)
        case "end":
            table.stop()
        case "lock" | "unlock":
            table.update(locked=command.order == "lock")
