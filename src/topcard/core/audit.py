"""Checks that a record hangs together, so that nothing downstream need distrust it.

These know no rules: only that sides exist, and that cards leave the pile they are in.
"""

from __future__ import annotations

from collections import Counter

from topcard.core import events
from topcard.core.cards import MOST_PAY, Deal
from topcard.core.errors import RecordError
from topcard.core.events import Event, Moved
from topcard.core.position import Position
from topcard.core.prompts import Step
from topcard.core.rules import FEWEST_PLAYERS, MOST_PLAYERS
from topcard.locales import Message

Sides = tuple[tuple[int, ...], ...]

_LAYING = ("turn", "pay", "show", "war-down", "war-up", "dead")


def check_seating(players: int, sides: Sides, deal: Deal) -> None:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise RecordError(Message("record-players", least=FEWEST_PLAYERS, most=MOST_PLAYERS))
    seats = list(range(1, players + 1))
    each_alone = sides == tuple((seat,) for seat in seats)
    two_teams = len(sides) == 2 < players and all(sides) and sorted(sides[0] + sides[1]) == seats
    if not (each_alone or two_teams):
        raise RecordError(Message("record-sides"))
    if len(deal.stacks) != len(sides) or not 1 <= deal.leader <= len(sides):
        raise RecordError(Message("record-deal"))


def apply_checked(step: Step, position: Position, sides: Sides) -> None:
    if step.move and step.move.side not in position.sides:
        raise RecordError(Message("record-no-side", side=str(step.move.side)))
    for event in step.events:
        if position.result:
            raise RecordError(Message("record-after-end"))
        for side in _sides_named(event):
            if side not in position.sides:
                raise RecordError(Message("record-no-side", side=str(side)))
        _check(event, position, sides)
        position.apply(event)


def _check(event: Event, position: Position, sides: Sides) -> None:
    match event:
        case Moved() if not _cards_are_there(event, position):
            raise RecordError(Message("record-cards-missing"))
        case Moved() if not _suits_its_piles(event):
            raise RecordError(Message("record-wrong-piles", why=event.why))
        case events.PlayerChanged() if event.seat not in sides[event.side - 1]:
            raise RecordError(Message("record-wrong-seat", seat=str(event.seat), side=event.side))
        case events.DrewForDealer() if len(event.sides) != len(event.cards):
            raise RecordError(Message("record-bad-draw"))
        case events.Claimed() if not 1 <= event.pay <= MOST_PAY:
            raise RecordError(Message("record-bad-pay", pay=str(event.pay)))
        case events.Ended(result) if result != position.result_as(result.ended, result.winners):
            raise RecordError(Message("record-bad-result"))


def _cards_are_there(moved: Moved, position: Position) -> bool:
    source = position.pile(moved.source)
    if not moved.cards or (moved.target.kind == "centre" and not moved.source.side):
        return False
    if moved.source.kind == "centre":
        return Counter(source) == Counter(moved.cards)
    return moved.at >= 0 and tuple(source[moved.at : moved.at + len(moved.cards)]) == moved.cards


def _suits_its_piles(moved: Moved) -> bool:
    if moved.why == "rescue" and not moved.source.side:
        return False
    return moved.target.kind != "centre" or moved.why in _LAYING


def _sides_named(event: Event) -> list[int]:
    if isinstance(event, Moved):
        return [pile.side for pile in (event.source, event.target) if pile.side]
    if isinstance(event, events.Ended):
        return list(event.result.winners)
    named = [
        getattr(event, name, None)
        for name in ("side", "dealer", "claimant", "payer", "winner", "target")
    ]
    for name in ("sides", "sitting_out", "tied_below"):
        named.extend(getattr(event, name, ()))
    return [side for side in named if side is not None]
