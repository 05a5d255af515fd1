"""War of the Suits, rule by rule: the deal, a round, a War and the pickup."""

from collections import Counter

import pytest

from support.examples import suits, written
from topcard import Game, WarOfTheSuits
from topcard.core.chance import Chance, Purpose
from topcard.core.events import CENTRE, DroppedOut, RoundDecided, WarBegan, WentOut
from topcard.decks.builtin import built_in
from topcard.decks.standard import EIGHT_SUITS


def verdict(game):
    decided = game.events(RoundDecided)[-1]
    return decided.winner, decided.reason


def test_the_deck_has_eight_suits_from_two_to_ace_with_a_wild_each():
    assert (
        " ".join(EIGHT_SUITS.suits) == "hearts spades diamonds clubs rainbows shields stars crowns"
    )
    assert len(EIGHT_SUITS.faces) == len(EIGHT_SUITS.cards) == 112
    clubs = [card for card in EIGHT_SUITS.cards if card.suit == "clubs"]
    assert written(clubs) == "2 3 4 5 6 7 8 9 10 J Q K A W"
    assert [card.value for card in clubs[:-1]] == list(range(2, 15))


@pytest.mark.parametrize(
    ("players", "each", "bonus"), [(2, 56, 0), (3, 37, 1), (4, 28, 0), (5, 22, 2), (6, 18, 4)]
)
def test_every_side_gets_the_same_number_and_the_rest_are_bonus_cards(players, each, bonus):
    deal = Game(WarOfTheSuits(players=players)).deal
    assert [len(stack) for stack in deal.stacks] == [each] * players
    assert (len(deal.bonus), deal.stock) == (bonus, ())
    assert Counter(sum(deal.stacks, deal.bonus)) == Counter(EIGHT_SUITS.cards)


def test_no_card_is_shown_until_every_side_has_flipped():
    game = suits("5 2 / K 3 / 9 4").move("flip", "flip")
    assert (game.asked, game.moved("show")) == ([3], "")
    assert game.move("flip").moved("show") == "5 K 9"


def test_the_higher_value_wins_and_the_pot_goes_under():
    game = suits("K 2 / A 3 / 10 4").round()
    assert (verdict(game), game.stacks) == ((2, "highest"), "2 / 3 K A 10 / 4")


def test_a_wild_beats_an_ace_even_of_the_suit_of_power():
    assert verdict(suits("A-stars / W", power="stars").round()) == (2, "wild")


def test_all_wilds_are_equal_whatever_their_suit():
    game = suits("W-stars 5 / W 9", power="stars").round()
    assert (game.position.wars, verdict(game)) == (1, (2, "highest"))


def test_a_tie_below_the_strongest_is_ignored_and_pointed_out():
    game = suits("7 2 / K 2 / 7-stars 2 / 5 2").round()
    assert (game.position.wars, verdict(game)) == (0, (2, "highest"))
    assert game.events(RoundDecided)[0].tied_below == (1, 3)


def test_only_a_war_wins_a_bonus_card_which_goes_under_the_pot_while_any_remain():
    game = suits("9 7 K 6 Q / 5 7 2 6 3 8 / bonus: A", down=0)
    assert game.round().stacks == "7 K 6 Q 9 5 / 7 2 6 3 8"
    assert game.round().stacks == "6 Q 9 5 7 7 K 2 A / 6 3 8"
    assert game.round().stacks == "9 5 7 7 K 2 A 6 6 Q 3 / 8"


def test_a_war_wins_only_the_top_bonus_card():
    game = suits("7 K / 7 2 3 / bonus: A Q", down=0).round()
    assert (game.moved("bonus"), written(game.position.bonus)) == ("A", "Q")


def test_a_side_with_no_cards_is_out_and_no_longer_asked():
    game = suits("K 2 / 5 / 9 3").round()
    assert (game.events(WentOut), game.asked) == ([WentOut(2)], [1, 3])


def test_in_a_war_only_the_tied_lay_two_down_and_one_up():
    game = suits("9 2 3 5 J / 4 A / 9 6 7 8 Q").round()
    assert game.events(WarBegan) == [WarBegan((1, 3), 1)]
    assert (game.moved("war-down"), game.moved("war-up")) == ("2 3 6 7", "5 8")
    assert game.stacks == "J / A / Q 9 4 9 2 3 5 6 7 8"


def test_those_who_tie_again_fight_again_and_it_counts_as_one_war():
    game = suits("9 K 2 / 9 5 A / 9 K 3", down=0).round()
    assert game.events(WarBegan) == [WarBegan((1, 2, 3), 1), WarBegan((1, 3), 2)]
    assert (verdict(game), game.position.wars, game.position.rounds) == ((3, "highest"), 1, 1)


def test_the_suit_of_power_still_counts_in_a_war():
    assert verdict(suits("9 A / 9 2-stars", power="stars").round()) == (2, "power")


def test_a_wild_turned_in_a_war_is_dead_and_the_next_card_is_turned():
    game = suits("9 2 3 W W 4 A / 9 6 7 5").round()
    assert (game.moved("war-down"), game.moved("dead")) == ("2 3 6 7", "W W")
    assert game.stacks == "A / 9 9 2 3 W W 4 6 7 5"


def test_a_wild_face_down_does_nothing():
    game = suits("9 W W 4 / 9 6 7 5").round()
    assert (game.moved("dead"), verdict(game)) == ("", (2, "highest"))


@pytest.mark.parametrize(("short", "down"), [("2 K", "2 6 7"), ("K", "6 7")])
def test_a_side_that_is_short_lays_fewer_down_to_keep_one_to_turn(short, down):
    game = suits(f"9 {short} / 9 6 7 5 A").round()
    assert (game.moved("war-down"), verdict(game)) == (down, (1, "highest"))


def test_against_a_side_with_no_cards_a_war_is_won_without_laying_any():
    game = suits("9 / 9 W 2 3 / bonus: A").round()
    assert (game.events(DroppedOut), verdict(game)) == ([DroppedOut(1)], (2, "unopposed"))
    assert (game.stacks, game.position.cards, game.position.wars) == (". / W 2 3 9 9 A", 2, 1)


def test_a_war_goes_on_without_a_side_that_has_no_cards():
    game = suits("9 / 9 5 / 9 8").round()
    assert (game.events(DroppedOut), verdict(game)) == ([DroppedOut(1)], (3, "highest"))


def test_a_side_that_turns_only_wilds_drops_out_of_the_war():
    game = suits("9 A A W / 9 2").round()
    assert (game.events(DroppedOut), verdict(game)) == ([DroppedOut(1)], (2, "unopposed"))


def test_if_all_drop_out_the_pot_goes_to_the_next_rounds_winner_with_no_bonus():
    game = suits("9 W / 9 W / 2 5 J / 3 6 Q / bonus: A").round()
    assert verdict(game) == (None, "nobody")
    assert written(game.position.pile(CENTRE)) == "9 9 2 3 W W"
    assert game.round().stacks == ". / . / J / Q 9 9 2 3 W W 5 6"
    assert (game.position.rounds, game.moved("bonus")) == (2, "")


@pytest.mark.parametrize(
    ("pickup", "order"),
    [
        ("table", "9-stars 9 2 7-stars 3 7 4 J 5 Q"),
        ("winner-first", "9 3 7 5 Q 9-stars 2 7-stars 4 J"),
    ],
)
def test_fixed_pickup_orders(pickup, order):
    game = suits("9-stars 2 7-stars 4 J / 9 3 7 5 Q", down=1, pickup=pickup).round()
    assert game.moved("take") == order


def test_in_a_pot_left_over_a_card_still_belongs_to_whoever_laid_it():
    game = suits("9 / 9 / 2 5 J / 3 6 Q", pickup="winner-first").round().round()
    assert game.moved("take") == "3 6 9 9 2 5"


def test_by_default_the_pot_is_shuffled_anew_in_each_round():
    pickup = WarOfTheSuits().pickup
    game = suits("A A / 2 6 / 3 7 / 4 8 / 5 9", pickup=pickup, seed=3).round().round()
    first = Chance(3, Purpose.PICKUP, 1).shuffled("A2345")
    second = Chance(3, Purpose.PICKUP, 2).shuffled("A6789")
    assert game.moved("take") == " ".join(first + second) != "A 2 3 4 5 A 6 7 8 9"


def test_the_last_side_left_takes_any_pot_but_not_the_cards_put_aside():
    game = suits("9 / 9 / 2 5 / bonus: A / stock: K", actions=True).round()
    assert (game.outcome, game.game.result.counts) == (("last-standing", 3), (0, 0, 4))


def test_a_draw_is_shared_by_those_tied_when_the_last_war_step_began():
    # Side 4 never tied, side 3 lost the first step, and side 1 had nothing left for the second.
    assert suits("9 K / 9 K W / 9 5 / 2 / 9 K W", down=0).round().outcome == ("draw", 1, 2, 5)


@pytest.mark.parametrize(("down", "laid"), [(0, ""), (1, "2 6"), (3, "2 3 4 6 7 8")])
def test_a_house_rule_sets_the_number_of_cards_face_down(down, laid):
    assert suits("9 2 3 4 5 / 9 6 7 8 J", down=down).round().moved("war-down") == laid


def test_the_classic_deck_has_four_suits_and_no_wild():
    deck = built_in("classic", "suits")
    assert (len(deck.faces), len(deck.suits)) == (52, 4)
    assert not any(card.is_wild for card in deck.cards)
