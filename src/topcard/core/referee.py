"""What a round works through: it moves cards by events, and knows when the game is over."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from hashlib import blake2b
from typing import NamedTuple

from topcard.core.cards import Card, Cards
from topcard.core.chance import Chance, Purpose
from topcard.core.events import (
    CENTRE,
    Ended,
    Ending,
    Event,
    Moved,
    Pile,
    RoundBegan,
    TimeCalled,
    WentOut,
    Why,
)
from topcard.core.pace import Pace
from topcard.core.position import Position


class Bounds(NamedTuple):
    """What ends a game that nobody has won."""

    rounds: int | None
    milliseconds: int | None
    loop_key: Callable[[Position], str | None] | None


class Referee:
    def __init__(self, bounds: Bounds, position: Position, seed: int, pace: Pace | None) -> None:
        self.position = position
        self._bounds = bounds
        self._seed = seed
        self._pace = pace
        self._events: list[Event] = []
        self._earlier: set[bytes] = set()

    def emit(self, event: Event) -> None:
        self.position.apply(event)
        self._events.append(event)

    def collect(self) -> tuple[Event, ...]:
        """The events since the last call."""
        events = tuple(self._events)
        self._events.clear()
        return events

    def chance(self, purpose: Purpose) -> Chance:
        return Chance(self._seed, purpose, self.position.round)

    def move(
        self,
        why: Why,
        source: Pile,
        target: Pile,
        count: int = 1,
        *,
        at: int = 0,
        on_top: bool = False,
        face_up: bool = False,
    ) -> Cards:
        """Move `count` cards, or as many as there are."""
        cards = tuple(self.position.pile(source)[at : at + count])
        if cards:
            self.emit(Moved(why, source, target, cards, at, on_top, face_up))
        return cards

    def give_centre(self, side: int, order: Iterable[Card]) -> None:
        self.emit(Moved("take", CENTRE, Pile("stack", side), tuple(order)))

    def put_out_the_empty(self) -> None:
        for side in self.position.still_in():
            if not self.position.count(side):
                self.emit(WentOut(side))

    def begin_round(self, sitting_out: Iterable[int] = ()) -> None:
        self.emit(RoundBegan(self.position.round + 1, tuple(sitting_out)))

    def end_if_due(self) -> bool:
        """End the game at its round limit, its time limit or a loop, in that order."""
        self._run_modelled_clock()
        limit = self._bounds.rounds
        if limit is not None and self.position.rounds >= limit:
            self.end("limit")
        elif self.position.time_called:
            self.end("time")
        elif self.remember():
            self.end("loop")
        return self.position.result is not None

    def end(self, ending: Ending, winners: Iterable[int] | None = None) -> None:
        """Unless `winners` are named, most cards wins."""
        position = self.position
        if winners is None:
            most = max(position.counts())
            winners = (side for side in position.sides if position.count(side) == most)
        self.emit(Ended(position.result_as(ending, tuple(winners))))

    def remember(self) -> bool:
        """Note the position between two rounds, and say whether it has come up before."""
        key = self._bounds.loop_key(self.position) if self._bounds.loop_key else None
        if key is None:
            return False
        # 128 bits stand for the position, which keeps a million rounds in little memory.
        digest = blake2b(key.encode(), digest_size=16).digest()
        repeated = digest in self._earlier
        self._earlier.add(digest)
        return repeated

    def _run_modelled_clock(self) -> None:
        allowed, position = self._bounds.milliseconds, self.position
        if self._pace is None or allowed is None or position.time_called:
            return
        if self._pace.milliseconds(position.cards, position.rounds) >= allowed:
            self.emit(TimeCalled())
