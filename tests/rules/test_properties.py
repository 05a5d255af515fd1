"""What holds in every game, whatever its options."""

import random
from collections import Counter
from dataclasses import fields, is_dataclass, replace
from operator import itemgetter
from typing import get_args

import pytest

from support.samples import again, for_every_sample, samples
from topcard import Card, IllegalMoveError, Move, Record, choose
from topcard.core import events
from topcard.core.events import Moved, RoundDecided
from topcard.core.position import Position
from topcard.core.resume import resume
from topcard.core.view import seen_cards, view_of
from topcard.games import rules_of

FACE_UP = ("turn", "pay", "show", "war-up", "dead")


def cards_in(value):
    """Every card in `value`, however deep, so that a field added later is searched too."""
    if isinstance(value, Card):
        return [value]
    if is_dataclass(value):
        value = [getattr(value, each.name) for each in fields(value)]
    inside = value if isinstance(value, list | tuple) else ()
    return [card for each in inside for card in cards_in(each)]


def ids(cards):
    return sorted(card.id for card in cards)


def state(game):
    sides = game.position.sides
    return game.position.snapshot(), game.prompts, [game.waiting_moves(side) for side in sides]


def test_the_samples_reach_every_event_and_every_cause():
    seen = [event for sample in samples() for event in sample.record.events()]
    assert {type(event) for event in seen} == {*get_args(events.Event)} - {events.RoundRestarted}
    assert {each.why for each in seen if isinstance(each, Moved)} == {*get_args(events.Why)}
    reasons = {each.reason for each in seen if isinstance(each, RoundDecided)}
    assert reasons == {*get_args(events.Reason)}
    endings = {sample.result.ended for sample in samples()}
    assert endings >= {"last-standing", "draw", "limit", "time", "stopped"}


@for_every_sample
def test_every_card_is_in_exactly_one_place_after_every_event(sample):
    pack = ids(sample.rules.deck.cards * getattr(sample.rules, "decks", 1))
    position = Position(sample.record.header.deal)
    for event in sample.record.events():
        position.apply(event)
        piles = [*position.stacks.values(), *position.hands.values()]
        piles += [position.pile(events.CENTRE), position.bonus, position.stock]
        assert ids(card for pile in piles for card in pile) == pack
        assert not any(position.count(side) for side in position.out)
        assert max(map(len, position.hands.values())) <= 3


@for_every_sample
def test_a_view_shows_its_own_hand_and_the_cards_face_up_and_no_other(sample):
    position, face_up = Position(sample.record.header.deal), []
    onlookers = [None, *position.sides]
    for number, event in enumerate(sample.record.events()):
        position.apply(event)
        if not isinstance(event, Moved):
            continue
        if event.why == "take":
            face_up = []
        face_up += event.cards if event.why in FACE_UP else ()
        side = onlookers[number % len(onlookers)]
        view = view_of(position, side, None)
        assert ids(cards_in(view)) == ids(face_up + position.hands.get(side, []))

        visible = event.why in FACE_UP or (event.why == "draw" and event.target.side == side)
        assert seen_cards(event, [side]) == (event.cards if visible else ())


@for_every_sample
def test_the_order_of_taps_changes_nothing(sample):
    # Computer players have chance of their own, so each chooses alike whenever it is asked.
    def played(next_prompt):
        game, steps = sample.start(), []
        while not game.result and game.position.rounds < 6:
            steps.append(game.play(choose(game, next_prompt(game.prompts), "random")))
        return list(Record.of(game, steps).events())

    assert played(itemgetter(0)) == played(itemgetter(-1)) == played(random.Random(0).choice)


@for_every_sample
def test_a_record_reads_back_the_same_and_replays_to_the_same_result(sample):
    record = Record.from_text(sample.record.to_text())
    assert (record.steps, record.header.deal) == (sample.record.steps, sample.record.header.deal)
    assert record.position().result == sample.result

    game = replace(sample, rules=rules_of(record.header), record=record).start()
    assert (game.opening, *(again(game, step) for step in record.steps[1:])) == record.steps


@for_every_sample
def test_a_game_resumed_from_any_point_goes_on_alike(sample):
    steps = sample.record.steps
    points = {1, *random.Random(len(steps)).choices(range(1, len(steps)), k=2)}
    unbroken = sample.start()
    for point, step in enumerate(steps[1:], start=1):
        if point in points:
            saved = replace(sample.record, steps=steps[:point])
            resumed = resume(sample.rules, saved)
            game = resumed.game
            assert (resumed.restarted, resumed.record) == (False, saved)
            assert (game.opening, state(game)) == (steps[0], state(unbroken))
            for prompt in game.prompts:
                assert choose(game, prompt, "random") == choose(unbroken, prompt, "random")
            assert tuple(again(game, later) for later in steps[point:]) == steps[point:]
        again(unbroken, step)


ANY_MOVE = [
    Move(side, action, target)
    for side in range(8)
    for action in ("flip", "play", "swap", "pass", "dump", "keep")
    for target in ((None, -1, 0, 1, 2, 3) if action in ("play", "swap") else (None, 1))
] + [Move(side, "hand-over", seat) for side in range(8) for seat in (None, 0, 7)]


@for_every_sample
def test_an_illegal_move_changes_nothing(sample):
    game, chance = sample.start(), random.Random(0)
    for step in sample.record.steps[1:]:
        legal = [move for prompt in game.prompts for move in prompt.moves]
        # A double tap is the likeliest illegal move.
        repeats = [move for side in game.position.sides for move in game.waiting_moves(side)]
        for move in [*repeats, *chance.sample(ANY_MOVE, 3)]:
            if move not in legal:
                with pytest.raises(IllegalMoveError):
                    game.play(move)
        assert again(game, step) == step


@for_every_sample
def test_the_result_adds_up(sample):
    result, seen = sample.result, list(sample.record.events())
    laid = Counter(each.target.kind for each in seen if isinstance(each, Moved) for _ in each.cards)
    assert result.cards == laid["centre"]
    assert result.rounds == sum(isinstance(each, RoundDecided) for each in seen)
    assert result.rounds <= (sample.rules.round_limit or result.rounds)
    assert {result.counts[side - 1] for side in result.winners} == {max(result.counts)}
