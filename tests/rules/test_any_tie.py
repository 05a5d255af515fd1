"""The house rule under which a tie below the strongest goes to War too."""

import pytest

from support.examples import suits
from topcard import WarOfTheSuits, simulate, transcript
from topcard.core.events import RoundDecided, WarBegan
from topcard.games.sheet import sheet


def any_tie(deal, **options):
    return suits(deal, **{"ties": "any", "down": 0} | options).round()


def wars(game):
    return [event.sides for event in game.events(WarBegan)]


def test_a_lower_tie_goes_to_war_for_the_whole_pot_and_a_bonus_card():
    game = any_tie("7 2 9 / K 5 / 7 3 4 / bonus: A", down=1)
    assert (wars(game), game.position.wars) == ([(1, 3)], 1)
    assert game.stacks == "7 K 7 2 9 3 4 A / 5 / ."


@pytest.mark.parametrize(
    ("deal", "options", "fought", "winner"),
    [
        ("3 9 / 7 2 / K 2 / 7 5 / 3 8 / Q 2", {}, [(2, 4)], 4),
        ("7 9 / K 2 / 7 5 / K 3", {}, [(2, 4)], 4),
        ("7 9 / K 2 / 8 5", {}, [], 2),
        ("7 9 / W 2 / 7 5", {}, [], 2),
        ("7 9 / 2-stars 2 / 7 5", {"power": "stars"}, [], 2),
        ("7-stars 9 / K-stars 2 / 7-stars 5", {"power": "stars"}, [], 2),
        ("7 9 / K 2 / 7 5", {"power": "stars"}, [(1, 3)], 1),
        ("7 5 A / 7 9 2 / 7 5 K / K 2", {}, [(1, 2, 3)], 2),
        ("7 9 2 / K 2 / 7 9 3", {}, [(1, 3), (1, 3)], 3),
        ("2 8 9 / K Q 2 / 4 6 5", {"double": True}, [(1, 3)], 1),
        ("7 / K 2 / 7", {}, [(1, 3)], None),
        ("7 9 / K 2 / 7 5", {"ties": "top"}, [], 2),
    ],
    ids=[
        "the strongest tie",
        "a tie for best comes first",
        "no tie",
        "a Wild wins at once",
        "so does the Suit of Power",
        "even over a tie of its own suit",
        "but only if it is shown",
        "a lower tie within a War is ignored",
        "a War can be tied again",
        "pairs tie on their total",
        "nobody can fight",
        "off by default",
    ],
)
def test_who_goes_to_war(deal, options, fought, winner):
    game = any_tie(deal, **options)
    assert (wars(game), game.events(RoundDecided)[0].winner) == (fought, winner)


@pytest.mark.parametrize(
    ("deal", "why"),
    [
        ("7 9 / W 2 / 7 5", "no tie counts against a Wild"),
        ("7 5 A / 7 9 2 / 7 5 K", "within a War only a tie for best goes on"),
    ],
)
def test_a_tie_that_starts_no_war_is_explained_truly(deal, why):
    told = " ".join(transcript(any_tie(deal).record))
    assert why in told and "only a tie for best is a War" not in told


def test_the_sheet_has_the_rule_only_when_it_is_in_use():
    def text(**options):
        return " ".join(map(str, sheet(WarOfTheSuits(**options))))

    assert "the highest of those ties goes to War" in text(ties="any")
    assert "Any tie" not in text()


def test_the_simulator_plays_it_on_the_engine_and_says_so():
    with pytest.warns(Warning, match="the option ties.*slower"):
        figures = simulate(WarOfTheSuits(players=4, rounds=20, ties="any"), 40, seed=1, workers=1)
    # Ties for best alone make two or three.
    assert figures.wars.mean > 4.5
