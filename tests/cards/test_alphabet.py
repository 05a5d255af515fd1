"""The alphabet deck as phonics, and the pictures that decks and seats may name."""

import re
import string
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest
from topcard.server.protocol.requests import Animal
from topcard.server.web.files import STATIC

from topcard.decks.alphabet import PICTURE_CARDS
from topcard.decks.pictures import PICTURES

WORDS = {letter: word for letter, word, _, _ in PICTURE_CARDS}
SAYINGS = {letter: re.split("[ ,]+", saying) for letter, _, saying, _ in PICTURE_CARDS}
VOWELS = "aeiou"

# How a word must be spelled to have the letter's own sound. Any other letter is followed by a
# vowel, which rules out blends and digraphs.
SOUNDS = {
    "c": "^c[aou]",
    "g": "^g[aou]",
    "q": "^qu[ei]",
    "x": "x$",
    # A vowel is short before two consonants, or before one that ends the word, unless that is r.
    **{vowel: f"^{vowel}[^aeiourwy]([^aeiou]|$)" for vowel in VOWELS},
}


def test_each_letter_has_one_card_with_a_picture_of_its_word():
    assert [card[0] for card in PICTURE_CARDS] == list(string.ascii_lowercase)
    assert all(word == picture and picture in PICTURES for _, word, _, picture in PICTURE_CARDS)


@pytest.mark.parametrize("letter", WORDS)
def test_every_word_on_a_card_has_its_letters_own_sound(letter):
    sound = SOUNDS.get(letter, f"^{letter}[{VOWELS}]")
    assert WORDS[letter] in SAYINGS[letter]
    assert [word for word in SAYINGS[letter] if not re.search(sound, word)] == []


def test_sayings_are_short_and_lower_case_with_no_letter_standing_alone():
    for words in SAYINGS.values():
        assert 2 <= len(words) <= 3
        assert all(len(word) > 1 and word.islower() for word in words)


def test_the_names_of_the_pictures_are_exactly_the_files_shipped():
    assert {path.stem for path in (STATIC / "pictures").glob("*.svg")} == PICTURES
    assert PICTURES.issuperset(get_args(Animal))


def test_pictures_are_square_drawings_that_the_security_policy_allows():
    for name in PICTURES:
        drawing = ElementTree.parse(STATIC / "pictures" / f"{name}.svg").getroot()
        assert drawing.get("viewBox") == "0 0 32 32", name
        assert not any("style" in part.attrib for part in drawing.iter()), name


def test_the_manual_lists_every_saying_and_picture():
    manual = (Path(__file__).parents[2] / "docs" / "cards.md").read_text(encoding="utf-8")
    for letter, word, saying, _ in PICTURE_CARDS:
        assert f"| {letter} | {word} | {saying} |" in manual
    listed = manual.split("in its own style:")[1].split(".")[0]
    assert listed.replace(",", " ").split() == sorted(PICTURES)
