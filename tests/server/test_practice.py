"""Practice: a question on each card that a person turns."""

from collections import Counter

import pytest

from support.playing import open_table, record_of
from topcard.core.record import Record
from topcard.decks.builtin import ALPHABET, only_letters
from topcard.table.lessons.practice import question_on


@pytest.fixture
def page(server, visit):
    code, host, keys = open_table(server, practice=True, rounds=1000, rescue=True)
    return visit(code, host, *keys)


def answer(page, *, right):
    """The fields of an answer to the open question."""
    question = page.scene["question"]
    card = ALPHABET.faces[question["card"]]
    truth = card.letter if question["ask"] == "letter" else "yes" if card.is_vowel else "no"
    choice = next(each for each in question["choices"] if (each == truth) == right)
    return {"seat": question["seat"], "game": 1, "number": question["number"], "choice": choice}


def test_play_waits_for_the_answer(page):
    flip = page.move()
    assert "no question" in page.refusal(
        "answer", seat=flip["seat"], game=1, number=flip["number"], choice="yes"
    )
    page.do("move", **flip)
    assert (page.scene["prompts"], page.scene["centre"]) == ([], [])
    assert page.do("move", **flip) == []
    good = answer(page, right=True)
    assert "Answer the question" in page.refusal("move", **flip | {"number": good["number"]})
    assert "not one of the answers" in page.refusal("answer", **good | {"choice": "maybe"})
    assert "not your turn" in page.refusal("answer", **good | {"seat": 3 - good["seat"]})

    card = page.scene["question"]["card"]
    page.do("answer", **good)
    assert [laid["card"] for laid in page.scene["centre"]] == [card]
    assert page.do("answer", **good) == []


def test_a_miss_is_corrected_costs_no_cards_and_is_tallied_at_the_end(server, page):
    met, missed = Counter(), Counter()
    for turn in range(20):
        page.do("move", **page.move())
        card, right = ALPHABET.faces[page.scene["question"]["card"]], turn % 3 > 0
        truth = answer(page, right=True)["choice"]
        (step,) = page.do("answer", **answer(page, right=right))
        told, turned, *_ = step["beats"]
        assert (told["kind"], told["right"], told["answer"]) == ("answered", right, truth)
        assert turned["cards"] == [card.id]
        met[card.letter] += 1
        missed[card.letter] += not right
    page.do("end")

    outcome = page.scene["outcome"]
    assert outcome["cards"] == 20
    assert outcome["letters"] == [
        {"letter": letter, "met": met[letter], "missed": missed[letter]} for letter in sorted(met)
    ]
    record = Record.from_text(record_of(server, page.table["code"]))
    assert [step.move.action for step in record.steps if step.move] == ["flip"] * 20


def test_the_computer_is_asked_nothing_and_can_take_over_a_question(page):
    page.do("move", **page.move())
    asked = page.scene["question"]["seat"]
    page.send("stand-in", animal=page.seat(asked)["animal"])
    page.until(lambda: page.prompts)
    assert "question" not in page.scene
    assert page.prompts[0]["seat"] != asked


def test_a_picture_offers_its_letter_and_none_that_is_heard_in_its_word():
    for card in ALPHABET.cards:
        question = question_on(card, ALPHABET, 1, 1)
        assert question.ask == ("letter" if card.word else "vowel")
        if card.word:
            wrong = set(question.choices) - {card.letter}
            assert (len(question.choices), len(wrong)) == (3, 2)
            assert wrong.isdisjoint(card.word)
            assert card.letter not in "ckq" or wrong.isdisjoint("ckq")


def test_only_letters_taught_so_far_are_offered():
    deck = only_letters(ALPHABET, "as")
    assert sorted(question_on(deck.faces["s*"], deck, 1, 1).choices) == ["a", "s"]
