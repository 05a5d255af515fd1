"""Deals as text."""

import pytest

from topcard import Deal, DealError, Game, VowelWar, WarOfTheSuits, load_deck, read_deal, write_deal
from topcard.decks.files import read_deck
from topcard.decks.notation import load_deal

ALPHABET, SUITS = load_deck("alphabet"), load_deck("eight-suits")
CLASSIC = load_deck("classic", "vowels")


def names(*piles):
    return [" ".join(card.name for card in pile) for pile in piles]


@pytest.mark.parametrize(
    "text",
    [
        "b a* t / c-e-",
        "ba*t/c-e-",
        "B, A*, T\nC, -, E, -",
        "\ufeff b a* t /\r\n\r\n c - e - \r\n",
        "b\ta*\xa0t\n/\nc\u2013e\u2013",
    ],
)
def test_spacing_case_and_line_ends_change_nothing(text):
    assert names(*read_deal(text, ALPHABET).stacks) == ["b a* t", "c b e b"]


def test_the_classic_deck_takes_dashes_or_ranks():
    assert names(*read_deal("2 10 a / 3K", CLASSIC).stacks) == ["2 10 A", "3 K"]
    stacks = read_deal("-AJ-/QK", CLASSIC).stacks
    assert [[card.pay for card in stack] for stack in stacks] == [[0, 4, 1, 0], [2, 3]]


@pytest.mark.parametrize("between", [" / ", "\n", " "])
def test_bonus_and_stock_are_parts_of_their_own(between):
    parts = ["A-hearts 10-stars w-CROWNS / 2-shields", "Stock: 4-clubs 4-clubs", "bonus: 5-stars"]
    deal = read_deal(between.join(parts), SUITS)
    assert names(*deal.stacks) == ["A-hearts 10-stars W-crowns", "2-shields"]
    assert names(deal.bonus, deal.stock) == ["5-stars", "4-clubs 4-clubs"]


def test_bonus_and_stock_are_empty_if_left_out():
    deal = read_deal("A-hearts / 2-stars", SUITS)
    assert deal.bonus == deal.stock == ()


def test_where_names_run_together_the_longest_wins():
    deck = read_deck(b"letter\na\ns\nh\nsh", "deck").deck
    assert names(*read_deal("ash / a s h", deck).stacks) == ["a sh", "a s h"]


def test_a_deal_holds_two_thousand_cards():
    assert len(read_deal("a" * 1999 + "/b", ALPHABET).stacks[0]) == 1999
    with pytest.raises(DealError, match="more than 2,000 cards"):
        read_deal("a" * 2000 + "/b", ALPHABET)


@pytest.mark.parametrize(
    ("deck", "text", "cause"),
    [
        (ALPHABET, "", "needs 2 to 6 stacks, but this has 0"),
        (ALPHABET, "abc", "but this has 1"),
        (ALPHABET, "a/b/c/d/e/f/g", "more than 6 stacks"),
        (ALPHABET, "a//b", "Stack 2 is empty"),
        (ALPHABET, "a/b3", "Stack 2 has '3'"),
        (ALPHABET, "a\u2014/b", "Stack 1 has '\u2014'"),
        (ALPHABET, "a/b/bonus: c", "Only a deal for suits"),
        (CLASSIC, "A/1", "Stack 2 has '1'"),
        (SUITS, "A-hearts / 2-cups", "Stack 2 has '2-cups'"),
        (SUITS, "A-hearts / -", "Stack 2 has '-'"),
        (SUITS, "A-hearts / 2-stars stock: x", "The stock has 'x'"),
        (SUITS, "A-hearts / 2-stars bonus: 2-stars bonus: 2-stars", "two parts bonus"),
        (SUITS, "A-hearts\n2-stars\nbonus:\n3-stars", "Put them on its line"),
    ],
)
def test_a_fault_is_named(deck, text, cause):
    with pytest.raises(DealError, match=cause):
        read_deal(text, deck)


@pytest.mark.parametrize("rules", [VowelWar(players=5), WarOfTheSuits(players=3, actions=True)])
def test_a_written_deal_reads_back(rules):
    deal = Game(rules, seed=1).deal
    assert read_deal(write_deal(deal, rules.deck), rules.deck) == deal


def test_the_leader_is_written_first():
    stacks = read_deal("2 A / K / 9 J", CLASSIC).stacks
    assert write_deal(Deal(stacks, leader=2), CLASSIC) == "K/-J/-A"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_deal_is_read_from_a_file(tmp_path, encoding):
    path = tmp_path / "deal.txt"
    path.write_text("b a*\nc\n", encoding)
    assert names(*load_deal(str(path), ALPHABET).stacks) == ["b a*", "c"]


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"a/3", ": Stack 2 has '3'"),
        (b"a\0\0b\x81", " is not text"),
        (b"a" * 2**21, " is over 1 MB"),
    ],
    ids=["card", "binary", "huge"],
)
def test_a_fault_in_a_file_names_the_file(tmp_path, contents, cause):
    path = tmp_path / "deal.txt"
    path.write_bytes(contents)
    with pytest.raises(DealError, match=f"deal.txt{cause}"):
        load_deal(str(path), ALPHABET)
