"""A table's changes as entries. Its state, choice and header are only ever replaced whole, so
`is` finds what has changed."""

from __future__ import annotations

from time import time

from topcard.core.record import Header, header_line, step_line
from topcard.table.play.match import News
from topcard.table.play.state import TableState
from topcard.table.play.table import Table
from topcard.table.protocol.requests import GameChoice
from topcard.table.saving import layout
from topcard.table.store import encoded

# Moves alone refresh the time that a table was last played only once in this many seconds.
_REFRESH = 60


class Journal:
    """`saved` is the table as the store has it, if it does."""

    def __init__(self, saved: Table | None = None) -> None:
        self._state: TableState | None = saved.state if saved else None
        self._choice: GameChoice | None = saved.choice if saved else None
        self._header: Header | None = saved.match.header if saved and saved.match else None

    def changes(self, table: Table, news: News) -> dict[str, str | None]:
        """What is due to be written. If that fails, load the table anew."""
        state, match = table.state, table.match
        code, number = state.code, state.number
        changes: dict[str, str | None] = {**news.facts}
        if table.choice is not self._choice:
            self._choice = table.choice
            changes[layout.choice(code)] = encoded(table.choice)
        if match and match.header is not self._header:
            self._header = match.header
            changes[layout.line(code, number, 0)] = _header_line(match.header, table.choice)
            if state.first_kept > 1:
                changes[layout.game(code, state.first_kept - 1)] = None
        for place in news.dropped:
            changes[layout.line(code, number, place + 1)] = None
        for played in news.steps:
            changes[layout.line(code, number, played.place + 1)] = step_line(played.step)
        if match and news.progressed:
            changes[layout.progress(code, number)] = encoded(match.progress())
        if is_new_state := state is not self._state:
            if not self._state or state.seats is not self._state.seats:
                changes |= _who_sits(table)
            self._state = state
            changes[layout.state(code)] = encoded(state)
        if is_new_state or (changes and abs(time() - table.played_at) > _REFRESH):
            table.played_at = time()
            changes[layout.played(code)] = str(table.played_at)
        return changes


def erasure(code: str) -> dict[str, str | None]:
    return {layout.table(code): None, layout.played(code): None}


def _who_sits(table: Table) -> dict[str, str]:
    code, game = table.state.code, table.state.number if table.playing else 0
    named = [(seat.member, seat.recorded.name) for seat in table.state.seats if seat.member]
    return {member.seat_key(code, game): encoded(name) for member, name in named}


def _header_line(header: Header, choice: GameChoice) -> str:
    """With how the cards looked, which only a replay on a page cares about."""
    line = header_line(header)
    return f'{line[:-1]},"capitals":true}}' if choice.capitals else line
