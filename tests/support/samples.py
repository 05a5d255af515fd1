"""Seeded games under every combination of options, for tests of what must always hold."""

import random
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

from topcard import Game, Move, Record, Result, VowelWar, WarOfTheSuits
from topcard.decks.builtin import only_letters
from topcard.decks.standard import ALPHABET, EIGHT_SUITS

# Few cards and few ranks make Wars, icons and running out common.
FEW_LETTERS = only_letters(ALPHABET, "abcdiu")
FEW_RANKS = replace(
    EIGHT_SUITS,
    cards=tuple(card for card in EIGHT_SUITS.cards[:70] if card.rank in ("2", "3", "4", "W")),
)
MOST_STEPS = 120


@dataclass(frozen=True)
class Sample:
    rules: VowelWar | WarOfTheSuits
    record: Record
    result: Result

    def start(self):
        """The same game again, before its first move."""
        return _start(self.rules, self.record.header.seed)


def again(game, step):
    """Do in `game` whatever caused `step`."""
    if step.move:
        return game.play(step.move)
    return game.stop() if hasattr(step.events[-1], "result") else game.call_time()


def for_every_sample(check):
    """Make a test of `check(sample)`, which names the game that it fails on."""

    def test():
        for sample in samples():
            try:
                check(sample)
            except Exception as error:
                error.add_note(f"With seed {sample.record.header.seed} and {sample.rules}")
                raise

    return test


@cache
def samples():
    return [_play(rules, seed) for seed, rules in enumerate(_every_combination())]


def _every_combination():
    chance = random.Random(0)
    limits = [{}, {"rounds": 6}, {"minutes": 5}, {"rounds": 6, "minutes": 5}]
    for players, copies, limit, rescue in product(range(2, 7), (1, 2), limits, (False, True)):
        if limit or not rescue:
            deck = ALPHABET if chance.random() < 0.2 else FEW_LETTERS
            yield VowelWar(deck=deck, players=players, copies=copies, rescue=rescue, **limit)

    switches = {
        "power": (None, "random"),
        "double": (False, True),
        "actions": (False, True),
        "down": range(4),
        "pickup": ("shuffled", "table", "winner-first"),
    }
    for play, *values in product(({}, {"hands": True}, {"teams": True}), *switches.values()):
        yield WarOfTheSuits(
            deck=EIGHT_SUITS if chance.random() < 0.1 else FEW_RANKS,
            players=chance.randint(4 if "teams" in play else 2, 6),
            **dict(zip(switches, values, strict=True)),
            **chance.choice([*limits, {"quick": True}]),
            **play,
            ties=chance.choice(("top", "any")),
        )


def _start(rules, seed):
    return Game(rules, seed=seed, drawers=range(1, rules.players + 1))


def _play(rules, seed):
    """Sides move in any order, teams hand over, the clock runs out, and long games are stopped."""
    game, chance, steps = _start(rules, seed), random.Random(seed), []
    while not game.result:
        prompt = chance.choice(game.prompts)
        teammates = sorted({*rules.sides[prompt.side - 1]} - {game.position.players[prompt.side]})
        if len(steps) >= MOST_STEPS:
            steps.append(game.stop())
        elif rules.minutes and not game.position.time_called and chance.random() < 0.03:
            steps.append(game.call_time())
        elif teammates and chance.random() < 0.1:
            steps.append(game.play(Move(prompt.side, "hand-over", chance.choice(teammates))))
        else:
            steps.append(game.play(chance.choice(prompt.moves)))
    return Sample(rules, Record.of(game, steps), game.result)
