"""The driver: it runs the rules' rounds, and takes moves one at a time."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from types import NoneType

from topcard.core.cards import Card, Deal
from topcard.core.chance import Chance, Purpose, check_seed, new_seed
from topcard.core.checks import is_among
from topcard.core.errors import DealError, IllegalMoveError, RulesError
from topcard.core.events import (
    Event,
    PlayerChanged,
    Result,
    RoundBegan,
    TimeCalled,
)
from topcard.core.pace import Pace
from topcard.core.position import Position
from topcard.core.prompts import Answers, Move, Playing, Prompt, Step
from topcard.core.referee import Referee
from topcard.core.rules import Rules
from topcard.core.view import View, view_of
from topcard.locales import Message


class Game:
    """One game, from the deal to the result.

    The same rules, seed and moves always give the same game. Without a `deal`, the cards are
    shuffled; the seats in `drawers` draw for dealer, and by default the last seat deals. A time
    limit runs on `pace` if one is given, and otherwise waits for `call_time`.
    """

    def __init__(
        self,
        rules: Rules,
        *,
        seed: int | None = None,
        deal: Deal | None = None,
        drawers: Sequence[int] = (),
        pace: Pace | None = None,
    ) -> None:
        seed = new_seed() if seed is None else check_seed(seed)
        if not isinstance(rules, Rules):
            raise RulesError(f"A game needs rules, such as VowelWar(), not {rules!r}.")
        if not isinstance(deal, Deal | None):
            raise DealError(f"The deal must be a Deal, as read_deal gives, not {deal!r}.")
        if not isinstance(pace, Pace | None):
            raise RulesError(f"The pace must be a Pace, not {pace!r}.")
        if not is_among(drawers, range(1, rules.players + 1)):
            raise RulesError(f"Only seats 1 to {rules.players} can draw for dealer.")
        deal, dealing = (deal, []) if deal else rules.deal(seed, drawers or (rules.players,))
        self._start(rules, seed, deal, pace, [*dealing, *rules.opening(seed), RoundBegan(1)])

    @classmethod
    def _at_boundary(cls, rules: Rules, seed: int, deal: Deal, past: Iterable[Event]) -> Game:
        """The game after `past`, which ends as a round begins. No earlier round is run."""
        game = cls.__new__(cls)
        game._start(rules, seed, deal, None, past)
        return game

    def _start(
        self, rules: Rules, seed: int, deal: Deal, pace: Pace | None, past: Iterable[Event]
    ) -> None:
        _check_deal(rules, deal)
        self.rules, self.seed, self.deal = rules, seed, deal
        self.position = Position(deal)
        self._referee = Referee(rules.bounds, self.position, seed, pace)
        self._open: dict[int, Prompt] = {}
        self._answers: Answers = {}
        self._choices: dict[int, int] = {}
        for event in past:
            self._referee.emit(event)
            if isinstance(event, RoundBegan):
                self._referee.remember()
        self._rounds = self._play_rounds()
        self._offer(next(self._rounds, []))
        self.opening = Step(None, self._referee.collect())

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        """What is asked now, in seat order. Several sides may be asked at once."""
        return tuple(self._open.values())

    @property
    def result(self) -> Result | None:
        return self.position.result

    def view(self, side: int | None = None) -> View:
        """What `side` may see; by default, what an onlooker may."""
        if side is not None and not is_among([side], self.position.sides):
            raise RulesError(f"There is no side {side!r} in this game.")
        return view_of(self.position, side, self.rules.round_limit)

    def waiting_moves(self, side: int) -> tuple[Move, ...]:
        """Moves that `side` has made, which take effect once every side has moved."""
        return tuple(self._answers.get(side, ()))

    def chance_for(self, side: int) -> Chance:
        """Repeatable chance for the next choice of a computer player."""
        drawn = self._choices.get(side, 0)
        return Chance(self.seed, Purpose.BOT + side, self.position.round, drawn)

    def play(self, move: Move) -> Step:
        """Make a move, or raise IllegalMoveError and change nothing."""
        # 1.0 and True equal 1, but would break the round or its record.
        if not (isinstance(move, Move) and type(move.side) is int) or (
            type(move.target) not in (int, NoneType)
        ):
            raise IllegalMoveError(f"{move!r} is not a move. Take one from a prompt.")
        prompt = self._prompt_for(move.side)
        if move.action == "hand-over":
            self._hand_over(move)
        elif move in prompt.moves:
            self._answer(prompt, move)
        else:
            offered = ", ".join(_describe(each) for each in prompt.moves)
            facts = {"side": move.side, "move": _describe(move), "offered": offered}
            raise IllegalMoveError(Message("game-not-on-offer", **facts))
        return Step(move, self._referee.collect())

    def call_time(self) -> Step:
        """The clock has run out: the round in progress is the last."""
        self._check_running()
        if not self.position.time_called:
            self._referee.emit(TimeCalled())
        return Step(None, self._referee.collect())

    def stop(self, *, unfinished: bool = False) -> Step:
        """End at once. Most cards wins, unless the game is given up as `unfinished`."""
        self._check_running()
        if unfinished:
            self._referee.end("unfinished", winners=())
        else:
            self._referee.end("stopped")
        self._offer([])
        return Step(None, self._referee.collect())

    def _play_rounds(self) -> Playing[None]:
        while self.position.result is None:
            self._choices.clear()
            yield from self.rules.play_round(self._referee)

    def _offer(self, prompts: list[Prompt]) -> None:
        self._open = {prompt.side: prompt for prompt in prompts}
        self._answers = {}

    def _check_running(self) -> None:
        if self.result:
            raise IllegalMoveError(Message("game-over"))

    def _prompt_for(self, side: int) -> Prompt:
        self._check_running()
        if side not in self._open:
            waiting = [Message("game-side", side=each) for each in self._open]
            raise IllegalMoveError(Message("game-out-of-turn", side=side, waiting=waiting))
        return self._open[side]

    def _answer(self, prompt: Prompt, move: Move) -> None:
        side = move.side
        self._answers.setdefault(side, []).append(move)
        if len(prompt.moves) > 1:
            self._choices[side] = self._choices.get(side, 0) + 1
        if prompt.picks > 1:
            others = tuple(each for each in prompt.moves if each != move)
            self._open[side] = replace(prompt, moves=others, picks=prompt.picks - 1)
            return
        del self._open[side]
        if not self._open:
            try:
                self._offer(self._rounds.send(self._answers))
            except StopIteration:
                self._offer([])

    def _hand_over(self, move: Move) -> None:
        teammates = set(self.rules.sides[move.side - 1]) - {self.position.players[move.side]}
        if move.target is None or move.target not in teammates:
            raise IllegalMoveError(Message("game-not-a-teammate", seat=str(move.target)))
        self._referee.emit(PlayerChanged(move.side, move.target))


def _describe(move: Move) -> str:
    return move.action if move.target is None else f"{move.action} {move.target}"


def _check_deal(rules: Rules, deal: Deal) -> None:
    stacks = deal.stacks if isinstance(deal.stacks, tuple) else (None,)
    for pile in (*stacks, deal.bonus, deal.stock):
        if not (isinstance(pile, tuple) and all(isinstance(card, Card) for card in pile)):
            raise DealError("A deal's piles must be tuples of cards, as read_deal gives.")
        for card in pile:
            if rules.deck.faces.get(card.id) != card:
                raise DealError(f"The card {card.name} is not in the deck {rules.deck.name}.")
    sides = len(rules.sides)
    if len(deal.stacks) != sides:
        raise DealError(f"The deal has {len(deal.stacks)} stacks, but the game has {sides} sides.")
    if not is_among([deal.leader], range(1, sides + 1)):
        raise DealError(f"There is no seat {deal.leader!r} to lead.")
    for side, stack in enumerate(deal.stacks, start=1):
        if not stack:
            raise DealError(f"Stack {side} is empty. Every stack starts with at least one card.")
