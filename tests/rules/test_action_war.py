"""Action War, rule by rule: when icons work, then Swap, Skip and Dump."""

from collections import Counter
from dataclasses import replace

import pytest

from support.examples import suits, written
from topcard import Game, WarOfTheSuits
from topcard.core.events import IconDeclined, IconUsed, RoundDecided
from topcard.decks.standard import EIGHT_SUITS


def actions(deal, **options):
    return suits(deal, actions=True, **options)


def test_twos_swap_threes_skip_and_fours_dump():
    icons = Counter((card.rank, card.icon) for card in EIGHT_SUITS.cards if card.icon)
    assert icons == {("2", "swap"): 8, ("3", "skip"): 8, ("4", "dump"): 8}


def test_a_deck_can_put_an_icon_on_any_card():
    cards = (replace(card, icon="skip" if card.is_wild else None) for card in EIGHT_SUITS.cards)
    game = actions("W 5 / 3 6", deck=replace(EIGHT_SUITS, cards=tuple(cards))).round()
    assert game.asked == [1]


def test_twelve_cards_are_put_aside_before_the_deal():
    view = Game(WarOfTheSuits(actions=True, players=3)).view()
    assert (view.stock, view.counts, view.bonus) == (12, (33, 33, 33), 1)


def test_icons_do_nothing_outside_action_war():
    assert suits("2 5 / 3 6 / 4 7 / stock: A").round().events(IconUsed) == []


def test_icons_work_after_the_pot_is_settled_by_value_won_or_lost_in_seat_order():
    game = actions("4 5 / 3 6 / 2 7 / stock: A").round("dump", "swap 1")
    assert game.events(IconUsed) == [
        IconUsed(1, "dump"),
        IconUsed(2, "skip", 3),
        IconUsed(3, "swap", 1),
    ]
    assert game.stacks == "7 4 3 2 / 6 / A"


@pytest.mark.parametrize(
    ("shown", "choices", "top"),
    [("2 4", ("swap 2", "dump"), "A"), ("4 2", ("dump", "swap 2"), "6")],
)
def test_a_sides_two_icons_work_in_the_order_shown(shown, choices, top):
    game = actions(f"{shown} 5 / K K 6 / stock: A", double=True).round(*choices)
    assert written(game.position.stacks[1]) == top


def test_an_icon_that_starts_a_war_works_but_none_played_in_it_does():
    game = actions("3 2 4 2 5 / 3 4 2 4 6 / stock: A").round()
    assert [used.icon for used in game.events(IconUsed)] == ["skip", "skip"]


def test_the_icon_of_a_side_that_is_out_does_nothing():
    assert actions("3 / 9 5 / 8 6").round().asked == [2, 3]


def test_icons_do_nothing_once_the_game_has_ended():
    game = actions("3 5 / 2 6", rounds=1).round()
    assert (game.outcome, game.events(IconUsed)) == (("limit", 1), [])


def test_swap_offers_the_sides_with_cards_going_left_and_then_a_pass():
    game = actions("9 5 / 8 6 / 2 7 / 6 / 7 8").move(*["flip"] * 5)
    assert game.offered() == ["swap 5", "swap 1", "swap 2", "pass"]


@pytest.mark.parametrize(
    ("choice", "after"), [("swap 2", "K 6 / 5 Q 2 9"), ("pass", "5 6 / K Q 2 9")]
)
def test_swap_exchanges_the_top_cards(choice, after):
    assert actions("2 5 6 / 9 K Q").round(choice).stacks == after


def test_swap_does_nothing_with_an_empty_war_deck():
    assert actions("2 5 / 9", hands=True).round("2").stacks == "[5] . / [2 9] ."


def test_swap_does_nothing_if_no_other_side_has_a_war_deck():
    game = actions("2 A / 5 6 7", hands=True, double=True).round("2", "5", "6")
    assert (game.stacks, game.events(IconDeclined)) == ("[2 A 5] 6 / [7] .", [])


def test_skip_makes_the_next_side_still_in_sit_out_one_round():
    game = actions("9 5 5 / 8 6 6 / 3 7 7 / 5").round()
    assert game.asked == [2, 3]
    assert game.round().asked == [1, 2, 3]


def test_two_skips_on_one_side_cost_it_one_round_and_go_no_further():
    game = actions("3 3 5 5 5 / 6 6 6 6 / 9 9 9 9", double=True).round()
    assert game.asked == [1, 3]
    assert game.round().asked == [1, 2, 3]


def test_a_side_about_to_sit_out_still_uses_its_icon():
    assert actions("3 5 / 3 6 / 9 7").round().asked == [1]


def test_if_every_side_would_sit_out_none_does():
    assert actions("3 5 7 / 3 6 8", down=0).round().asked == [1, 2]


def test_a_side_that_plays_alone_wins_and_its_skip_does_nothing():
    game = actions("3 3 5 / 9 6").round()
    assert game.asked == [1]
    game.round()
    assert game.events(RoundDecided)[1].reason == "alone"
    assert (game.stacks, game.asked, game.position.rounds) == ("5 3 / 6 3 9", [1, 2], 2)


def test_a_swap_shown_alone_still_works():
    assert actions("3 2 5 / 9 6").round().round("swap 2").stacks == "6 2 / 5 3 9"


def test_a_side_that_sits_out_draws_no_card():
    game = actions("3 5 6 7 / 9 J Q K", hands=True).round("3", "9")
    assert game.stacks == "[5 6 7] . / [J Q] K 3 9"


@pytest.mark.parametrize(
    ("stack", "stock", "stack_after", "stock_after"),
    [
        ("5 6 7 8", "J Q K A", "J Q K 8", "A 5 6 7"),
        ("5 6", "J Q K A", "J Q", "K A 5 6"),
        ("5 6 7 8", "J", "J 6 7 8", "5"),
    ],
)
def test_dump_trades_three_cards_or_as_many_as_both_have(stack, stock, stack_after, stock_after):
    position = actions(f"4 {stack} / 9 / stock: {stock}").round("dump").position
    assert (written(position.stacks[1]), written(position.stock)) == (stack_after, stock_after)


def test_dump_is_offered_before_keep_which_changes_nothing():
    game = actions("4 5 / 9 / stock: A").move("flip", "flip")
    assert game.offered() == ["dump", "keep"]
    assert game.move("keep").stacks == "5 / 4 9"


def test_dump_does_nothing_without_a_stockpile_or_a_war_deck():
    assert actions("4 5 / 9").round().stacks == "5 / 4 9"
    assert actions("4 5 / 9 / stock: A", hands=True).round("4").stacks == "[5] . / [4 9] ."
