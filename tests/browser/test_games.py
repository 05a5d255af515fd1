"""Each game and variant: chosen on the set-up page, and clicked to its end."""

import pytest
from playwright.sync_api import expect

from support.device import own_deck
from support.playing import setup

TITLES = {"vowels": "Vowel War", "suits": "War of the Suits"}


def set_up(device, game, *, players=2, switches=(), choices=None):
    device.page.goto("/")
    device.follow(f"Set up {TITLES[game]}")
    for _ in range(players - 2):
        device.press("Add a player")
    device.choose("Who takes seat 2", "Here")
    if game == "vowels":
        device.choose("Limit", "Rounds")
    device.set_number("Rounds", 3)
    for name in switches:
        device.switch(name)
    device.unfold("Further options")
    for group, choice in (choices or {}).items():
        device.choose(group, choice)
    device.press("Start")


def assert_ending_matches_record(device):
    record = device.record()
    result = record.position().result
    names = [player.name for player in record.header.players]
    if len(record.header.sides) < len(names):
        names = ["Team Sun", "Team Moon"]
    assert device.standings() == {
        name: (result.counts[side - 1], int(side in result.winners))
        for side, name in enumerate(names, start=1)
    }
    return record


EVERY_SWITCH = ["Suit of Power", "Double Battle", "Action War", "Team War"]
VARIANTS = {
    "vowels": ("vowels", {}, {"rounds": 3, "minutes": None}),
    "rescue": (
        "vowels",
        {"players": 4, "switches": ["Rescue"], "choices": {"Decks": "One"}},
        {"rescue": True, "copies": 1, "players": 4},
    ),
    "suits": ("suits", {"players": 6}, {"rounds": 3, "players": 6}),
    "quick": ("suits", {"choices": {"Limit": "Quick War"}}, {"quick": True}),
    "double": ("suits", {"switches": ["Double Battle"]}, {"double": True}),
    "actions": ("suits", {"players": 3, "switches": ["Action War"]}, {"actions": True}),
    "hands": ("suits", {"switches": ["Hands"]}, {"hands": True}),
    "house rules": (
        "suits",
        {"choices": {"Face-down cards": "3", "Picking up": "As laid", "Deck": "Classic 52"}},
        {"down": 3, "pickup": "table"},
    ),
    "all at once": (
        "suits",
        {"switches": EVERY_SWITCH},
        {"teams": True, "double": True, "actions": True, "power": "random", "players": 4},
    ),
}


@pytest.mark.parametrize(("game", "clicks", "rules"), VARIANTS.values(), ids=VARIANTS)
@pytest.mark.one_screen
def test_variant_is_played_to_its_end(device, game, clicks, rules):
    set_up(device, game, **clicks)
    device.play_to_end()
    header = assert_ending_matches_record(device).header
    assert {name: header.rules[name] for name in rules} == rules


@pytest.mark.one_screen
def test_suit_of_power_can_be_named_and_is_always_in_sight(device):
    device.page.goto("/new/suits")
    device.set_number("Rounds", 2)
    device.switch("Suit of Power")
    device.page.get_by_label("Which suit").select_option(index=7)
    device.press("Start")
    expect(device.page.get_by_role("img", name="Suit of Power: stars")).to_be_visible()
    device.play_to_end()
    assert assert_ending_matches_record(device).position().power == "stars"


@pytest.mark.one_screen
def test_game_without_a_limit_goes_on_until_one_player_has_every_card(device):
    device.start(setup("vowels", "pc", deck=own_deck("letter,copies", "a,1", "b,7")))
    device.play_to_end()
    assert sorted(device.standings().values()) == [(0, 0), (8, 1)]
    expect(device(".ending")).to_contain_text("Everyone else ran out of cards")


@pytest.mark.one_screen
def test_clock_ends_the_game_after_the_round_in_progress(device):
    device.start(setup("suits", "pp", minutes=0.01))
    expect(device(".round")).to_have_text("Last round")
    expect(device(".clock")).to_have_text("0:00")
    device.play_to_end()
    result = device.record().position().result
    assert (result.ended, result.rounds) == ("time", 1)
