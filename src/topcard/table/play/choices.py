"""From what was chosen on the set-up screen to a deck and its rules."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from topcard import games
from topcard.core.cards import Deck
from topcard.core.errors import RulesError
from topcard.core.rules import Rules
from topcard.decks import files
from topcard.decks.builtin import built_in, full_deck, only_letters, title_of
from topcard.games import sheet
from topcard.locales import Message, Text
from topcard.table.play.seating import Seat
from topcard.table.protocol.requests import GameChoice

_UNNAMED = "own deck"


def whole_deck(choice: GameChoice) -> Deck:
    """The deck before any choice of letters. Its name is never taken for a path."""
    if choice.deck.csv is None:
        return built_in(choice.deck.name, choice.game)
    return _own_deck(choice.deck.csv, choice.deck.name)


def chosen_deck(choice: GameChoice) -> Deck:
    deck, letters = whole_deck(choice), choice.deck.letters
    if letters is None:
        return full_deck(deck, deck.letters) if choice.deck.full and deck.letters else deck
    return (full_deck if choice.deck.full else only_letters)(deck, letters)


def tidied(csv: str, name: str) -> str:
    """An own deck as clean CSV, which is quick to read again whatever was sent."""
    return files.deck_csv(_own_deck(csv, name))


def fewest_players(choice: GameChoice) -> int:
    return games.fewest_players(choice.options)


def rules_for(choice: GameChoice, seats: Sequence[Seat] = ()) -> Rules:
    """The rules for these seats; without any, for as few as can play."""
    deck = chosen_deck(choice)
    if choice.practice and not deck.letters:
        raise RulesError(Message("refusal-practice-needs-letters"))
    lineup = [seat.team for seat in seats]
    return games.make_rules(choice.game, deck, len(seats) or None, choice.options, lineup)


def deck_title(choice: GameChoice) -> Text:
    if choice.deck.csv is None:
        return title_of(whole_deck(choice))
    return choice.deck.name or Message("play-label-own-deck")


def labels(choice: GameChoice) -> list[Message]:
    """What is in use, a few words each."""
    rules = rules_for(choice)
    said = sheet.labels(rules)
    if whole_deck(choice) is not built_in("", choice.game):
        said.append(Message("play-label-deck", name=deck_title(choice)))
    if choice.deck.letters is not None:
        said.append(Message("play-label-letters", count=len(rules.deck.letters)))
    if choice.practice:
        said.append(Message("play-label-practice"))
    return said


@lru_cache(maxsize=8)
def _own_deck(csv: str, name: str) -> Deck:
    deck, _ = files.read_deck(csv, name or _UNNAMED)
    return deck
