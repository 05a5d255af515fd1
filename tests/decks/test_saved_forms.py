"""A deck file as people really save it gives the same deck as a clean one."""

import codecs
import csv
import io
import unicodedata
from pathlib import Path

import pytest
from openpyxl import Workbook

from topcard import Card
from topcard.decks.files import read_deck

VOWELS = [
    ["letter", "pay", "word", "saying", "picture", "copies"],
    ["a", "5", "apple", "add an apple, Ann", "apple", "2"],
    ["ñ", "", "ñu", "el ñu; café", "", ""],
    ["sh", "7", "ship", 'she said "ship"', "ship", "1"],
    ["e", "", "", "", "", "1"],
]
SUITS = [
    ["suit", "rank", "icon", "copies"],
    ["hearts", "10", "swap", "2"],
    ["épées", "J", "", ""],
    ["sea shells", "W", "dump", "1"],
]
APPLE = [Card("a", "a", 5, "a"), Card("a*", "a*", 5, "a", "apple", "add an apple, Ann", "apple")]
VOWEL_CARDS = (
    *APPLE * 2,
    Card("ñ", "ñ", 0, "ñ"),
    Card("ñ*", "ñ*", 0, "ñ", "ñu", "el ñu; café"),
    Card("sh", "sh", 7, "sh"),
    Card("sh*", "sh*", 7, "sh", "ship", 'she said "ship"', "ship"),
    Card("e", "e", 4, "e"),
)
SUIT_CARDS = (
    *[Card("10-hearts", "10-hearts", suit="hearts", rank="10", icon="swap")] * 2,
    Card("J-épées", "J-épées", suit="épées", rank="J"),
    Card("W-sea-shells", "W-sea-shells", suit="sea shells", rank="W", icon="dump"),
)
BOTH_GAMES = pytest.mark.parametrize(
    ("rows", "cards"), [(VOWELS, VOWEL_CARDS), (SUITS, SUIT_CARDS)], ids=["vowels", "suits"]
)


def text(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return out.getvalue()


def saved(workbook):
    out = io.BytesIO()
    workbook.save(out)
    return out.getvalue()


def workbook_of(rows):
    workbook = Workbook()
    for row in rows:
        workbook.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    return workbook


def each_cell(change):
    return lambda rows: [[change(cell) for cell in row] for row in rows]


def each_number(form):
    return each_cell(lambda cell: form.format(int(cell)) if cell.isdigit() else cell)


def header(change):
    return lambda rows: [[change(name) for name in rows[0]], *rows[1:]]


def shouted(rows):
    """Words and sayings keep their case; nothing else depends on it."""
    kept = [name in ("word", "saying") for name in rows[0]]
    return [[c if keep else c.upper() for c, keep in zip(row, kept, strict=True)] for row in rows]


FILES = {
    "commas": lambda rows: text(rows).encode(),
    "semicolons": lambda rows: text(rows, delimiter=";").encode(),
    "tabs": lambda rows: text(rows, delimiter="\t").encode(),
    "xlsx": lambda rows: saved(workbook_of(rows)),
}
ENCODINGS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16, big end": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16, no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip("\n").encode(),
}
HABITS = {
    "clean": lambda rows: rows,
    "title": lambda rows: [["Letters, suits; and ranks"], [], ["Class 2", "Spring"], *rows],
    "title that names a column": lambda rows: [["Letters"], *rows],
    "capitals": shouted,
    "capital header": header(str.title),
    "notes in the header": header("{} (see the guide)".format),
    "colons in the header": header("{}:".format),
    "stray spaces": each_cell(" {}  ".format),
    "pasted spaces": each_cell("\u200b{}\xa0".format),
    "loose accents": each_cell(lambda cell: unicodedata.normalize("NFD", cell)),
    "empty rows": lambda rows: [each for row in rows for each in ([], row, [" "] * len(row))],
    "extra columns": lambda rows: [
        [f"no. {at}", *row, "notes", "colour"] for at, row in enumerate(rows)
    ],
    "empty columns": lambda rows: [["", *row, ""] for row in rows],
    "other order": lambda rows: [row[::-1] for row in rows],
    "header again": lambda rows: [*rows[:2], rows[0], *rows[2:]],
    "5.0": each_number("{}.0"),
    "5,00": each_number("{},00"),
    "5E+00": each_number("{:.2E}"),
}


@BOTH_GAMES
@pytest.mark.parametrize("habit", HABITS)
def test_habits_change_nothing_in_any_kind_of_file(rows, cards, habit):
    for kind, save in FILES.items():
        assert read_deck(save(HABITS[habit](rows)), "deck").deck.cards == cards, kind


@BOTH_GAMES
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_encodings_change_nothing_with_any_separator(rows, cards, encoding):
    for separator in ",;\t":
        data = ENCODINGS[encoding](text(rows, delimiter=separator))
        assert read_deck(data, "deck").deck.cards == cards, separator


@BOTH_GAMES
def test_every_cell_quoted_under_a_separator_line(rows, cards):
    data = "sep=;\n" + text(rows, delimiter=";", quoting=csv.QUOTE_ALL)
    assert read_deck(data.encode(), "deck").deck.cards == cards


def test_a_workbook_from_a_spreadsheet_program_gives_the_values_of_its_formulas():
    """VOWELS under a title, saved by LibreOffice, with the first pay given as =2+3."""
    data = (Path(__file__).parent / "libreoffice.xlsx").read_bytes()
    assert read_deck(data, "deck").deck.cards == VOWEL_CARDS


def test_the_deck_is_found_among_other_sheets():
    workbook = workbook_of(VOWELS)
    workbook.create_sheet("Read me", 0).append(["Fill in the next sheet"])
    workbook.copy_worksheet(workbook["Sheet"]).sheet_state = "hidden"
    assert read_deck(saved(workbook), "deck").deck.cards == VOWEL_CARDS


@pytest.mark.parametrize(("kind", "line_end"), [("commas", "\r\n"), ("xlsx", "_x000D_\n")])
def test_a_line_break_in_a_cell_is_a_space(kind, line_end):
    rows = [["letter", "word", "saying"], ["a", "ant", f"an{line_end}ant"]]
    assert read_deck(FILES[kind](rows), "deck").deck.cards[1].saying == "an ant"


def test_a_formula_that_was_never_worked_out_stays_text():
    data = FILES["xlsx"]([["letter", "word"], ["a", "=1+1"]])
    assert read_deck(data, "deck").deck.cards[1].word == "=1+1"
