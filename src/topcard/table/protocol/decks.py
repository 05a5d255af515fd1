"""What the deck picker and the deck editor send and are told."""

from typing import Annotated

from msgspec import Meta

from topcard.locales import Message, Text
from topcard.table.protocol.scenes import Face
from topcard.table.protocol.terms import Asked, ShortText, Told

Typed = Annotated[str, Meta(max_length=400)]


class DeckRow(Asked, frozen=True):
    """A row of a deck file for Vowel War, as it was typed."""

    letter: Typed = ""
    pay: Typed = ""
    word: Typed = ""
    saying: Typed = ""
    picture: Typed = ""
    copies: Typed = ""
    sound: Typed = ""


class Sheet(Asked, frozen=True):
    language: ShortText
    rows: Annotated[tuple[DeckRow, ...], Meta(max_length=1000)]


class ReadSheet(Told):
    csv: str
    cards: list[Face]
    warnings: list[Message]


class DeckDescription(Told):
    """`sheet` has no rows unless the deck has letters."""

    deck: Text
    cards: list[Face]
    letters: tuple[str, ...]
    suits: tuple[str, ...]
    sheet: Sheet


class Recorded(Told):
    recordings: dict[str, str]
