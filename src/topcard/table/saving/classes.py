"""A class as it is saved. Its children are the roster with the same id and key."""

from __future__ import annotations

from msgspec import Struct

from topcard.table.protocol.requests import GameChoice
from topcard.table.saving import layout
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


def erasure(id: str) -> dict[str, str | None]:
    return {layout.school_class(id): None, layout.class_choice(id): None}
