"""A class as it is saved. Its children are the roster with the same id and key."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from msgspec import Struct, convert

from topcard.core.record import Player
from topcard.table.protocol.requests import GameChoice
from topcard.table.saving import archive, layout
from topcard.table.store import Store, decoded, encoded


class SavedClass(Struct, frozen=True):
    """`codes` keeps those of deleted tables too."""

    key_hash: str
    codes: tuple[str, ...]


async def class_of(store: Store, id: str) -> SavedClass | None:
    text = await store.get(layout.school_class(id))
    return None if text is None else decoded(text, SavedClass)


async def choice_of(store: Store, id: str) -> GameChoice:
    return decoded(await store.get(layout.class_choice(id)), GameChoice)


def entries(id: str, saved: SavedClass, choice: GameChoice) -> dict[str, str | None]:
    return {
        layout.school_class(id): encoded(saved),
        layout.class_choice(id): encoded(choice),
    }


def nameless(players: Sequence[Player], animals: Collection[str]) -> tuple[Player, ...]:
    return tuple(
        replace(each, name=each.animal.capitalize()) if each.animal in animals else each
        for each in players
    )


async def erase_names(store: Store, code: str, animals: Collection[str]) -> None:
    """In a table's earlier games, leave the children with these pictures only their pictures."""
    state = await archive.state_of(store, code)
    for number in range(state.first_kept, state.number + 1):
        header = decoded(await store.get(key := layout.line(code, number, 0)), dict)
        players = convert(header["players"], tuple[Player, ...])
        if (kept := nameless(players, animals)) != players:
            await store.write({key: encoded(header | {"players": kept})})


def erasure(id: str) -> dict[str, str | None]:
    return {layout.school_class(id): None, layout.class_choice(id): None}
