"""From what was chosen on the set-up screen to a deck and its rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields
from functools import lru_cache

from topcard.core.cards import Deck
from topcard.core.errors import RulesError
from topcard.core.rules import FEWEST_PLAYERS, Rules
from topcard.decks import files
from topcard.decks.builtin import built_in, only_letters
from topcard.games import GAMES
from topcard.games.suits.rules import FEWEST_IN_TEAM
from topcard.server.play.seating import Seat
from topcard.server.protocol.requests import GameChoice


def whole_deck(choice: GameChoice) -> Deck:
    """The deck before any choice of letters. Its name is never taken for a path."""
    if choice.deck.csv is None:
        return built_in(choice.deck.name, choice.game)
    return _own_deck(choice.deck.csv, deck_label(choice))


def tidied(csv: str, name: str) -> str:
    """An own deck as clean CSV, which is quick to read again whatever was sent."""
    return files.deck_csv(_own_deck(csv, name))


def deck_label(choice: GameChoice) -> str:
    return choice.deck.name or "own deck"


def fewest_players(choice: GameChoice) -> int:
    return 2 * FEWEST_IN_TEAM if choice.options.teams else FEWEST_PLAYERS


def rules_for(choice: GameChoice, seats: Sequence[Seat] | None = None) -> Rules:
    """The rules for these seats; without any, for as few as can play."""
    kind = GAMES[choice.game]
    options = choice.options.model_dump(exclude_defaults=True)
    if foreign := sorted(options.keys() - {each.name for each in fields(kind)}):
        raise RulesError(f"{kind.title} has no option {foreign[0]!r}. Leave it out.")
    if seats and choice.options.teams:
        options["lineup"] = [seat.team for seat in seats]

    deck = whole_deck(choice)
    if choice.deck.letters is not None:
        deck = only_letters(deck, choice.deck.letters)
    if choice.practice and not deck.letters:
        raise RulesError("Practice asks about letters, so it needs Vowel War with a letter deck.")
    return kind(deck=deck, players=len(seats) if seats else fewest_players(choice), **options)


@lru_cache(maxsize=8)
def _own_deck(csv: str, name: str) -> Deck:
    return files.read_deck(csv, name).deck
