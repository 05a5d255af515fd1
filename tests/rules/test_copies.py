"""A game can be copied or pickled at any prompt, and the copy plays on alike and apart."""

import copy
import pickle
import random

import pytest

from topcard import Game, Move, Pace, Record, VowelWar, WarOfTheSuits, autoplay, choose, read_deal
from topcard.core.referee import Referee
from topcard.core.resume import resume

ENDLESS = "-----i--a------o--/------i-a--------/--o---e-u---e-u--"
every_way = pytest.mark.parametrize(
    "duplicate",
    [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["copy", "deepcopy", "pickle"],
)


def state(game):
    sides = game.position.sides
    return game.position.snapshot(), game.prompts, [game.waiting_moves(side) for side in sides]


def any_act(game, chance):
    """Whatever can be done now, as a function of a game."""
    prompt = chance.choice(game.prompts)
    others = set(game.rules.sides[prompt.side - 1]) - {game.position.players[prompt.side]}
    if chance.random() < 0.01:
        return Game.call_time
    if others and chance.random() < 0.2:
        return lambda game: game.play(Move(prompt.side, "hand-over", min(others)))
    return lambda game: game.play(choose(game, prompt, "random"))


@every_way
@pytest.mark.parametrize(
    "rules",
    [
        VowelWar(players=3, rounds=6, rescue=True),
        WarOfTheSuits(players=6, actions=True, power="random", minutes=1),
        WarOfTheSuits(players=4, teams=True, double=True, actions=True, rounds=9),
    ],
    ids=["vowels", "blind", "teams"],
)
def test_a_copy_at_any_prompt_plays_on_alike_and_apart(duplicate, rules):
    chance = random.Random(1)
    for seed in range(3):
        game = Game(rules, seed=seed, pace=Pace(0.5, 4))
        twin = duplicate(game)
        while game.result is None:
            act, before = any_act(game, chance), state(game)
            step = act(twin)
            assert state(game) == before
            assert act(game) == step
            twin = duplicate(chance.choice([game, twin]))
            assert state(twin) == state(game)
        assert (twin.result, twin.opening) == (game.result, game.opening)


@every_way
def test_a_stopped_or_resumed_game_can_be_copied(duplicate):
    game = Game(WarOfTheSuits(hands=True, rounds=9), seed=1)
    steps = [game.play(game.prompts[0].moves[0]) for _ in range(5)]
    resumed = duplicate(resume(game.rules, Record.of(game, steps)).game)
    assert state(resumed) == state(game)
    game.stop()
    assert (duplicate(game).result, duplicate(game).prompts) == (game.result, ())


@every_way
def test_a_copy_finds_a_loop_in_the_same_round(duplicate):
    rules = VowelWar(players=3)
    game = Game(rules, deal=read_deal(ENDLESS, rules.deck))
    twins = [duplicate(game) for number, _ in enumerate(autoplay(game)) if number % 60 == 0]
    assert (game.result.ended, game.result.rounds, game.result.cards) == ("loop", 35, 371)
    for twin in twins:
        list(autoplay(twin))
        assert twin.result == game.result


def test_the_cost_does_not_grow_with_the_rounds_played(monkeypatch):
    game = Game(WarOfTheSuits(pickup="table"), seed=2)
    sizes = {game.position.round: len(pickle.dumps(game))}
    while game.position.round < 500:
        game.play(game.prompts[0].moves[0])
    assert len(pickle.dumps(game)) < 1.05 * sizes[1]

    monkeypatch.setattr(Referee, "move", lambda *_, **__: pytest.fail("A card was moved."))
    assert pickle.loads(pickle.dumps(game)).position.round == 500
    assert copy.deepcopy(game)._earlier is game._earlier


def test_a_deep_copy_of_a_subclass_has_attributes_of_its_own():
    class Logged(Game):
        def play(self, move):
            self.log.append(move)
            return super().play(move)

    game = Logged(WarOfTheSuits())
    game.log = []
    game.play(Move(1, "flip"))
    twin = copy.deepcopy(game)
    twin.play(Move(2, "flip"))
    assert (len(game.log), len(twin.log)) == (1, 2)
