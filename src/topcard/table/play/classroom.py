"""What is different at a class's table: seats are for one lesson, and go to whoever is there."""

from __future__ import annotations

from time import time

from topcard.games.suits.rules import FEWEST_IN_TEAM
from topcard.locales import Message
from topcard.table.keys import hash_of
from topcard.table.lessons.learner import Member
from topcard.table.play import seating
from topcard.table.play.choices import fewest_players
from topcard.table.play.table import Table
from topcard.table.refusals import RefusedError

# Seconds without play after which it is another lesson.
BETWEEN_LESSONS = 3 * 60 * 60


def is_new_lesson(played_at: float) -> bool:
    return time() - played_at > BETWEEN_LESSONS


def begin_lesson(table: Table) -> None:
    """After a long gap, nobody is taken for the child who last held their tablet."""
    state = table.state
    if not (state.class_id and is_new_lesson(table.played_at)):
        return
    if any(seat.member and seat.member.roster == state.class_id for seat in state.seats):
        end(table)
        table.choose(table.choice)
        table.update(seats=tuple(seating.emptied(seat) for seat in state.seats))
    else:
        # Children who are not on a list may mean to carry on. This also marks the table as used.
        table.update(dismissed=not table.playing)


def free_seat(table: Table, member: Member, key: str) -> None:
    """Free any seat that a child holds by another key, as on the tablet that they had before."""
    for number, seat in enumerate(table.state.seats, start=1):
        if seat.member == member and seat.key_hash != hash_of(key):
            # A tap on the wrong picture must not take a classmate out of their game.
            if table.playing and number in table.present:
                where = table.state.class_table
                raise RefusedError(Message("class-playing", name=seat.name, number=where))
            table.vacate(number)
            return


def due_to_start(attended: list[Table]) -> list[Table]:
    """A table that has finished is dealt to again only once the whole class has."""
    idle = [table for table in attended if not table.playing]
    waiting = [table for table in idle if table.state.phase == "lobby" or table.state.dismissed]
    return waiting or (idle if len(idle) == len(attended) else [])


def deal(table: Table) -> None:
    """To those who are there, with as few computers as make a game."""
    numbered = enumerate(table.state.seats, start=1)
    seats = tuple(seat for number, seat in numbered if number in table.present)
    while len(seats) < fewest_players(table.choice):
        seats = seating.with_computer(seats, in_class=True)
    if min(seating.team_sizes(seats)) < FEWEST_IN_TEAM:
        seats = seating.odd_against_even(seats)
    table.deal(seats)


def end(table: Table) -> None:
    if table.playing:
        table.stop()
    table.update(paused=False, dismissed=True)
