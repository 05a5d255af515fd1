"""Whatever the set-up screen's forecast says, the simulator's large samples bear out."""

from itertools import pairwise

import pytest

from support.simulating import pay_deck
from topcard import VowelWar, WarOfTheSuits, load_deck, simulate
from topcard.core.game import Game
from topcard.sim.forecast import BUDGET, forecast_in_steps, pace_at

CLASSIC = load_deck("classic", "suits")
SMALL_BUDGET = BUDGET / 20
HOW_OFTEN = {"rarely": (0, 0.2), "sometimes": (1e-9, 1), "often": (0.25, 1), "usually": (0.5, 1)}
SET_UPS = [
    *((VowelWar(players=players), {}) for players in (2, 3, 6)),
    (VowelWar(players=3, minutes=10), {}),
    (VowelWar(players=4, minutes=10, rescue=True), {}),
    (VowelWar(minutes=10), {"tempo": 0.4}),
    (VowelWar(rounds=20), {"tempo": 1.5, "practice": 0.5}),
    (VowelWar(players=4, copies=1), {"practice": True}),
    (VowelWar(deck=pay_deck("100001")), {}),
    *((WarOfTheSuits(players=players), {}) for players in (2, 4, 6)),
    (WarOfTheSuits(pickup="table"), {}),
    (WarOfTheSuits(pickup="table", deck=CLASSIC), {}),
    (WarOfTheSuits(double=True), {"tempo": 0.4}),
    (WarOfTheSuits(hands=True), {}),
    (WarOfTheSuits(quick=True), {"tempo": 0.4}),
    (WarOfTheSuits(players=5, actions=True, minutes=90), {}),
]


def forecast(*arguments, **table):
    return next(filter(None, forecast_in_steps(*arguments, **table)))


def said(rules, budget=BUDGET, **table):
    lines = forecast(rules, budget, **table).said
    assert all(str(line).endswith(".") for line in lines)
    return {line.id.removeprefix("forecast-"): line.values for line in lines}


@pytest.mark.parametrize(("rules", "table"), SET_UPS)
def test_every_sentence_is_true(rules, table):
    pace = pace_at(rules, table.get("tempo", 1), table.get("practice", 0))
    truth, lines = simulate(rules, 5000, seed=1, pace=pace), said(rules, BUDGET / 2, **table)
    median = min(truth.minutes.p50, rules.minutes or 1e9)
    outs = truth.first_out_minutes
    shares = {
        "won": truth.ended.get("last-standing", 0) / truth.games,
        "out": outs.games / truth.games if outs else 0,
    }
    is_true = {
        "about": lambda minutes: minutes == pytest.approx(median, rel=0.15),
        "between": lambda low, high: low <= median <= high,
        "under": lambda minutes: median <= minutes,
        "over": lambda minutes: median > minutes >= 5,
        "long-games": lambda minutes: truth.minutes.p90 > minutes,
        "out-within": lambda minutes: outs.p50 <= minutes,
    }
    assert next(iter(lines)) in ("about", "between", "under", "over")
    for name, values in lines.items():
        if name in is_true:
            assert is_true[name](**values), (name, values, median)
        elif name in shares:
            least, most = HOW_OFTEN[values["often"]]
            assert least <= shares[name] <= most, (name, values)
    assert bool(lines.keys() & {"endless", "may-be-endless"}) == ("loop" in truth.ended)
    if median > 60 and not rules.has_limit:
        assert "set-a-limit" in lines


def test_a_game_that_keeps_to_its_limit_gets_a_plain_answer():
    lines = forecast(VowelWar(players=4, rescue=True, minutes=10)).said
    assert [str(line) for line in lines[:-1]] == [
        "Usually about 10 minutes.",
        "It is rare for anyone to win every card before the limit.",
        "Nobody is likely to be out early.",
    ]


def test_speed_and_practice_change_the_length():
    def minutes(**table):
        return next(iter(said(VowelWar(rounds=10), BUDGET / 8, **table).values())).values()

    lengths = [minutes(tempo=0.4), minutes(), minutes(tempo=1.5), minutes(practice=True)]
    assert all(max(shorter) < max(longer) for shorter, longer in pairwise(lengths))


def test_the_same_rules_get_the_same_answer():
    assert forecast(VowelWar(), SMALL_BUDGET) == forecast(VowelWar(), SMALL_BUDGET)


@pytest.mark.parametrize("rules", [WarOfTheSuits(), VowelWar(deck=pay_deck("0001" * 100))])
def test_very_long_games_are_played_in_small_steps_within_the_budget(rules, monkeypatch):
    moves, play = [0], Game.play

    def counted(game, move):
        moves[-1] += 1
        return play(game, move)

    monkeypatch.setattr(Game, "play", counted)
    for _ in forecast_in_steps(rules, BUDGET / 4):
        moves.append(0)
    assert 100 < max(moves) < 500
    assert sum(moves) < BUDGET / 4 * 1.1
