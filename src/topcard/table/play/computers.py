"""Moves that the table makes: for computer players, stand-ins, open seats and automatic flips."""

from __future__ import annotations

from topcard import bots
from topcard.core.prompts import Prompt
from topcard.table.play.moves import move_or_ask
from topcard.table.play.table import Table

FLIP_MS, CHOICE_MS = 400, 900


def thinking_ms(table: Table) -> int | None:
    """How long the table waits to move once its cards are still, if it has a move to make.

    While a person is being asked too, the move reveals nothing, and there is no wait at all.
    """
    if not (asked := _asked(table)):
        return None
    match, _ = table.current()
    if len(asked) < len(match.prompts):
        return 0
    return FLIP_MS if len(asked[0].moves) == 1 else CHOICE_MS


def answer(table: Table) -> None:
    match, game = table.current()
    prompt = _asked(table)[0]
    number = match.seat_for(prompt)
    move = bots.choose(game, prompt, table.seat(number).bot)
    if table.is_played_by_person(number):
        move_or_ask(table, number, move)
    else:
        table.play(move)


def _asked(table: Table) -> list[Prompt]:
    match, _ = table.current()
    asked = []
    for prompt in match.prompts:
        number = match.seat_for(prompt)
        is_automatic = table.seat(number).auto and len(prompt.moves) == 1 and not match.question
        if is_automatic or not table.is_played_by_person(number):
            asked.append(prompt)
    return asked
