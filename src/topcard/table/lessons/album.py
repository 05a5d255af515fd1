"""A player's album: the picture cards that they have won or named, and their badges."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from topcard.core.cards import Card, Deck
from topcard.table.lessons.facts import Keepsake, Sticker
from topcard.table.lessons.syllabus import alphabet_of


def stickers_of(cards: Iterable[Card], deck: Deck) -> list[Sticker]:
    language = deck.base_language
    return [
        Sticker(language, card.letter, card.word, card.saying, card.picture, card.sound, card.pay)
        for card in cards
        if card.word
    ]


def pages_of(keepsakes: Sequence[Keepsake], empty_in: str) -> list[tuple[str, Deck]]:
    """A page for each letter of the alphabet, filled or not, then for any others that were won."""
    found: dict[str, dict[str, list[Card]]] = defaultdict(lambda: defaultdict(list))
    for each in sorted((k for k in keepsakes if isinstance(k, Sticker)), key=lambda k: k.word):
        parts = (each.pay, each.letter, each.word, each.saying, each.picture)
        found[each.language][each.letter].append(Card(each.name, "", *parts, sound=each.sound))
    return [
        (letter, Deck("", "vowels", tuple(found[language].get(letter, ())), language))
        for language in sorted(found) or [empty_in]
        for letter in dict.fromkeys((*alphabet_of(language), *sorted(found[language])))
    ]
