"""Simulated games on the rules engine: slow, but it needs nothing else, and it is the truth."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from topcard.bots import Bot, autoplay
from topcard.core.events import Ending
from topcard.core.game import Game
from topcard.sim.drama import Leads, leads_of, side_ahead


class Length(NamedTuple):
    """The cards laid and rounds played until the end of some round."""

    cards: int
    rounds: int


class Finish(NamedTuple):
    """What the figures need to know of one game."""

    ended: Ending
    winners: tuple[int, ...]
    length: Length
    wars: int
    first_out: Length | None
    """When a side first went out and the others played on."""


class Playout:
    """A game that computer players finish, a round at a time."""

    def __init__(self, game: Game, bots: Sequence[str | Bot]) -> None:
        self.game, self._bots = game, bots
        self._first_out: Length | None = None

    def __iter__(self) -> Iterator[Length]:
        """Pause after each round but the last."""
        position, rounds = self.game.position, 0
        for _ in autoplay(self.game, self._bots):
            if position.rounds > rounds and position.result is None:
                rounds = position.rounds
                length = Length(position.cards, rounds)
                if position.out and not self._first_out:
                    self._first_out = length
                yield length

    def finish(self) -> Finish:
        result = self.game.result
        assert result is not None
        length = Length(result.cards, result.rounds)
        return Finish(result.ended, result.winners, length, result.wars, self._first_out)


def play_out(game: Game, bots: Sequence[str | Bot]) -> Finish:
    playout = Playout(game, bots)
    for _ in playout:
        pass
    return playout.finish()


def follow(game: Game, bots: Sequence[str | Bot]) -> tuple[Finish, Leads]:
    """Play the game out, and note who is ahead after every round."""
    playout = Playout(game, bots)
    ahead = bytearray(side_ahead(game.position.counts()) for _ in playout)
    ahead.append(side_ahead(game.position.counts()))
    finish = playout.finish()
    return finish, leads_of(ahead, finish.winners)
