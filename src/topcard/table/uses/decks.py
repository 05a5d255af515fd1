"""What the deck picker and the deck editor ask, and a table's recordings for its guests."""

from __future__ import annotations

from msgspec import convert
from msgspec.structs import asdict

from topcard.decks import files
from topcard.table.display.faces import faces_of
from topcard.table.keys import read_code
from topcard.table.live.hall import Hall
from topcard.table.play import choices
from topcard.table.protocol.decks import DeckDescription, DeckRow, ReadSheet, Recorded, Sheet
from topcard.table.protocol.requests import AtTable, GameChoice
from topcard.table.saving import archive
from topcard.table.uses.setups import tidy_choice


async def describe_deck(hall: Hall, request: GameChoice) -> DeckDescription:
    """Whether or not the rest of the choice could be played."""
    choice = await tidy_choice(hall, request)
    deck = choices.chosen_deck(choice)
    rows = files.deck_rows(deck) if deck.letters else ()
    return DeckDescription(
        deck=choices.deck_title(choice),
        cards=faces_of(deck, deck.cards),
        letters=deck.letters,
        suits=deck.suits,
        sheet=Sheet(deck.language, convert(list(rows), tuple[DeckRow, ...])),
    )


async def read_sheet(hall: Hall, request: Sheet) -> ReadSheet:
    return await hall.work.anywhere(_read, request)


async def recordings(hall: Hall, request: AtTable) -> Recorded:
    """Whoever may watch a table may hear it."""
    state = await archive.state_of(hall.store, read_code(request.code))
    return Recorded((await archive.choice_of(hall.store, state.code)).deck.recordings)


USE_CASES = (describe_deck, read_sheet, recordings)


def _read(sheet: Sheet) -> ReadSheet:
    rows = [asdict(row) | {"language": sheet.language} for row in sheet.rows]
    deck, warnings = files.read_rows(rows)
    return ReadSheet(files.deck_csv(deck), faces_of(deck, deck.cards), warnings)
