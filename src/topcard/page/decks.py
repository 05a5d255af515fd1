"""What set-up can tell about the built-in decks before any Python runs."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from topcard.core.cards import Deck
from topcard.decks.builtin import built_in, deck_names, title_of
from topcard.decks.pictures import PICTURES
from topcard.games import GAMES


def deck_list() -> dict[str, Any]:
    decks = [built_in(name, game) for game in GAMES for name in deck_names(game)]
    return {"decks": list(map(_about, decks)), "pictures": sorted(PICTURES)}


def _about(deck: Deck) -> dict[str, Any]:
    series, _, step = deck.name.partition("-")
    newest: list[str] = []
    if series == "phonics":
        known = built_in(f"phonics-{int(step) - 1}", deck.game).letters if int(step) > 1 else ()
        newest = [letter for letter in deck.letters if letter not in known]
    return {
        "name": deck.name,
        "game": deck.game,
        "title": asdict(title_of(deck)),
        "language": deck.language,
        "letters": deck.letters,
        "newest": newest,
    }
