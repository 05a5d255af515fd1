"""Taking erased players' names out of the games that they played."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from topcard.core.errors import RecordError
from topcard.core.record import Player, read_header
from topcard.table.saving import layout
from topcard.table.store import Store, decoded, encoded


def nameless(players: Sequence[Player], names: Collection[str]) -> tuple[Player, ...]:
    return tuple(
        replace(each, name=each.animal.capitalize()) if each.name in names else each
        for each in players
    )


async def erase_names(store: Store, code: str, number: int, names: Collection[str]) -> None:
    """Those who had these names in that game then go by their animals."""
    line = await store.get(key := layout.line(code, number, 0)) or ""
    try:
        players = read_header(line).players
    except RecordError:
        # It is gone, or so damaged that nobody can be shown it.
        return
    if (kept := nameless(players, names)) != players:
        await store.write({key: encoded(decoded(line, dict) | {"players": kept})})
