"""Taking erased players' names out of the games that they played."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from msgspec import convert

from topcard.core.record import Player
from topcard.table.saving import archive, layout
from topcard.table.store import Store, decoded, encoded


def nameless(players: Sequence[Player], animals: Collection[str]) -> tuple[Player, ...]:
    return tuple(
        replace(each, name=each.animal.capitalize()) if each.animal in animals else each
        for each in players
    )


async def erase_names(store: Store, code: str, animals: Collection[str]) -> None:
    """In each of a table's games, those who sat as these animals then go by them."""
    state = await archive.state_of(store, code)
    for number in range(state.first_kept, state.number + 1):
        header = decoded(await store.get(key := layout.line(code, number, 0)), dict)
        players = convert(header["players"], tuple[Player, ...])
        if (kept := nameless(players, animals)) != players:
            await store.write({key: encoded(header | {"players": kept})})
