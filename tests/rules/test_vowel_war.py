"""Vowel War, rule by rule, in the order of docs/rules.md."""

from collections import Counter
from dataclasses import replace
from string import ascii_lowercase

import pytest

from support.examples import Example, vowels, written
from topcard import Deck, Game, VowelWar
from topcard.core.chance import Chance, Purpose
from topcard.core.events import Claimed, Dealt, DrewForDealer, RoundDecided, WentOut
from topcard.decks.builtin import built_in
from topcard.decks.standard import ALPHABET

CLASSIC = built_in("classic", "vowels")


def test_every_letter_has_a_letter_card_and_a_saying_card():
    assert written(ALPHABET.cards) == " ".join(f"{each} {each}*" for each in ascii_lowercase)


def test_only_the_five_vowels_ask_for_a_payment_and_both_kinds_alike():
    paying = {card.name: card.pay for card in ALPHABET.cards if card.is_vowel}
    pay = {"a": 5, "e": 4, "i": 3, "o": 2, "u": 1}
    assert paying == {letter + kind: pay[letter] for letter in pay for kind in ("", "*")}


@pytest.mark.parametrize(
    ("players", "copies", "cards"),
    [(2, None, 52), (3, None, 52), (4, None, 104), (6, None, 104), (2, 2, 104), (6, 1, 52)],
)
def test_four_players_get_two_decks_unless_they_choose(players, copies, cards):
    assert sum(Game(VowelWar(players=players, copies=copies)).view().counts) == cards


@pytest.mark.parametrize(
    ("deck", "order"),
    [
        (ALPHABET, list(ascii_lowercase)),
        (replace(ALPHABET, cards=ALPHABET.cards[::-1]), list(ascii_lowercase[::-1])),
        (CLASSIC, ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]),
    ],
)
def test_the_earliest_card_deals_and_only_those_tied_for_it_draw_again(deck, order):
    redraws = 0
    for seed in range(40):
        game = Example(Game(VowelWar(deck=deck, players=6), seed=seed, drawers=range(1, 7)))
        drawing = [1, 2, 3, 4, 5, 6]
        for draw in game.events(DrewForDealer):
            assert list(draw.sides) == drawing and len(drawing) > 1
            places = [order.index(card.letter or card.rank) for card in draw.cards]
            drawing = [seat for at, seat in enumerate(drawing) if places[at] == min(places)]
            redraws += len(drawing) > 1
        assert game.events(Dealt) == [Dealt(seat) for seat in drawing]
    assert redraws


def test_after_twelve_tied_draws_lots_choose_the_dealer():
    rules = VowelWar(deck=Deck("all a", "vowels", ALPHABET.cards[:2] * 2), players=3)
    games = [Example(Game(rules, seed=seed, drawers=[1, 3])) for seed in range(20)]
    assert {len(game.events(DrewForDealer)) for game in games} == {12}
    assert {game.events(Dealt)[0].dealer for game in games} == {1, 3}


@pytest.mark.parametrize(("drawers", "dealer", "leader"), [((), 3, 1), ([1], 1, 2), ([2], 2, 3)])
def test_the_deal_goes_card_by_card_from_the_dealers_left_who_leads(drawers, dealer, leader):
    game = Example(Game(VowelWar(players=3), seed=5, drawers=drawers))
    shuffled = Chance(5, Purpose.DEAL).shuffled(ALPHABET.cards)
    assert game.events(Dealt | DrewForDealer) == [Dealt(dealer)]
    assert game.asked == [leader]
    assert game.position.stacks[leader] == shuffled[0::3]
    assert game.position.stacks[dealer] == shuffled[2::3]
    assert sorted(game.position.counts()) == [17, 17, 18]


def test_a_plain_card_passes_the_turn_to_the_left():
    game = vowels("b c / d f / g h")
    assert [game.move("flip").asked for _ in range(3)] == [[2], [3], [1]]


@pytest.mark.parametrize(("vowel", "paid"), [("a", "bcdfg"), ("e*", "bcdf"), ("u", "b")])
def test_a_vowel_makes_the_next_player_pay_card_by_card(vowel, paid):
    game = vowels(f"{vowel} z / b c d f g h / y").round()
    assert game.moved("pay") == " ".join(paid)
    assert [step.move.side for step in game.steps] == [1] + [2] * len(paid)
    assert game.events(RoundDecided) == [RoundDecided(1, "no-vowel")]


def test_a_vowel_in_a_payment_cancels_it_and_makes_the_next_player_pay():
    game = vowels("a z / b o y / c d x").round()
    assert game.events(Claimed) == [Claimed(1, 2, 5), Claimed(2, 3, 2)]
    assert game.stacks == "z / y a b o c d / x"


def test_a_vowel_as_the_last_card_owed_still_turns_the_tables():
    assert vowels("o c z / b u y").round().stacks == "z / y o b u c"


def test_the_pile_goes_under_first_card_first_and_its_taker_leads():
    game = vowels("b c z / u y").round()
    assert (game.stacks, game.asked) == ("z / y b u c", [2])


def test_the_turn_and_a_payment_pass_over_a_player_with_no_cards():
    game = vowels("b u z / c / d f y").round()
    assert game.events(Claimed) == [Claimed(1, 3, 1)]
    assert game.stacks == "z b c d u f / . / y"


@pytest.mark.parametrize("deal", ["b / c d", "b / a d", "a / b e d", "b / c"])
def test_whoever_turned_the_last_card_takes_the_pile_if_nobody_else_can_play(deal):
    game = vowels(deal).round()
    assert game.events(RoundDecided) == [RoundDecided(2, "alone")]
    assert game.outcome == ("last-standing", 2)


def test_a_claimant_with_no_cards_is_paid_in_full_and_plays_on():
    game = vowels("i / b c d f").round()
    assert (game.stacks, game.asked, game.events(WentOut)) == ("i b c d / f", [1], [])


def test_a_payer_who_runs_out_loses_the_pile_and_nobody_pays_the_rest():
    game = vowels("a z / b c / e y").round()
    assert game.events(RoundDecided) == [RoundDecided(1, "ran-out")]
    assert game.stacks == "z a b c / . / e y"


def test_a_player_is_only_out_once_the_pile_is_taken():
    game = vowels("b / u z / c y").move("flip", "flip")
    assert game.events(WentOut) == []
    assert game.round().events(WentOut) == [WentOut(1)]
    assert game.outcome is None


def test_whoever_has_all_the_cards_wins():
    game = vowels("a / b c").round()
    assert (game.outcome, game.game.result.counts) == (("last-standing", 1), (3, 0))


def test_rescue_gives_the_bottom_five_of_the_biggest_stack_in_order():
    game = vowels("u z / b / c d f g h j k l m n p q r", rescue=True, rounds=9).round()
    assert game.stacks == "z u b / m n p q r / c d f g h j k l"


def test_rescue_gives_half_of_a_small_stack_rounded_down():
    assert vowels("u x y z / b", rescue=True, rounds=9).round().stacks == "x y z / u b"


def test_of_two_equal_stacks_the_lower_seat_rescues():
    game = vowels("b w x y z / u t / c", rescue=True, rounds=9).round()
    assert game.stacks == "w x / t b u c / y z"


def test_rescue_goes_left_from_the_taker_and_finds_the_biggest_stack_each_time():
    game = vowels("b / u p q r / c / v w x y z", rescue=True, rounds=9).round()
    assert game.stacks == "y z / p q r / b u c / v w x"


def test_rescue_comes_before_anybody_is_out_or_has_won():
    game = vowels("u z / b", rescue=True, rounds=1).round()
    assert (game.stacks, game.outcome, game.events(WentOut)) == ("z u / b", ("limit", 1), [])


def test_the_classic_deck_pays_for_aces_and_court_cards():
    paying = Counter((card.name, card.pay) for card in CLASSIC.cards if card.is_vowel)
    assert paying == {("A", 4): 4, ("K", 3): 4, ("Q", 2): 4, ("J", 1): 4}
    assert len(CLASSIC.cards) == 52


# Beggar-my-neighbour records as listed by matthewmayer/beggarmypython. The endless deal is from
# Casella and others, arXiv 2403.13855.
PUBLISHED = {
    "Kleber 1999": ("---JQ---K-A----A-J-K---QK-/-J-----------AJQA----K---Q", 5790, 805),
    "Rucklidge 2014": ("-J------Q------AAA-----QQ-/K----JA-----------KQ-K-JJK", 7959, 1122),
    "Nessler 2022": ("---AJ--Q---------QAKQJJ-QK/-----A----KJ-K--------A---", 8344, 1164),
    "Casella 2024": ("---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA", 474, 66),
}


@pytest.mark.parametrize("finder", PUBLISHED)
def test_published_deals_run_to_their_published_lengths(finder):
    deal, cards, rounds = PUBLISHED[finder]
    result = vowels(deal, deck=CLASSIC).finish().game.result
    ended = "loop" if finder == "Casella 2024" else "last-standing"
    assert (result.ended, result.cards, result.rounds) == (ended, cards, rounds)
