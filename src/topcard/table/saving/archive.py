"""Reading saved tables. One that is damaged is refused alone."""

from __future__ import annotations

from dataclasses import dataclass

from topcard.core.errors import DeckError, RecordError, RulesError
from topcard.locales import Message
from topcard.table.play.choices import rules_for
from topcard.table.play.match import Match
from topcard.table.play.state import Progress, TableState
from topcard.table.play.table import Table
from topcard.table.protocol.requests import GameChoice
from topcard.table.refusals import DamagedError, NotFoundError, no_table
from topcard.table.saving import layout
from topcard.table.store import Store, decoded
from topcard.table.work import Work


@dataclass(frozen=True, slots=True)
class Listing:
    """A saved table without its records. In the lobby it has no `progress`."""

    state: TableState
    played_at: float
    progress: Progress | None


async def state_of(store: Store, code: str) -> TableState:
    if (text := await store.get(layout.state(code))) is None:
        raise no_table()
    return decoded(text, TableState)


async def choice_of(store: Store, code: str) -> GameChoice:
    return decoded(await store.get(layout.choice(code)), GameChoice)


async def listing_of(store: Store, code: str) -> Listing:
    state, progress = await state_of(store, code), None
    if state.phase != "lobby":
        progress = decoded(await store.get(layout.progress(code, state.number)), Progress)
    return Listing(state, decoded(await store.get(layout.played(code)), float), progress)


async def record_of(store: Store, code: str, number: int) -> str:
    """The text of a game's record, secrets and all."""
    if not (lines := await store.under(layout.record(code, number))):
        raise NotFoundError(Message("refusal-no-game", number=number))
    return "\n".join(lines.values()) + "\n"


async def table_of(store: Store, code: str, work: Work) -> Table:
    listing, choice = await listing_of(store, code), await choice_of(store, code)
    table = Table(listing.state, choice)
    table.played_at = listing.played_at
    try:
        rules_for(choice)
        if listing.progress:
            text = await record_of(store, code, listing.state.number)
            table.match = await work.nearby(Match.loaded, text, listing.progress)
    except (RulesError, DeckError, RecordError, NotFoundError):
        raise DamagedError(Message("refusal-damaged")) from None
    return table
