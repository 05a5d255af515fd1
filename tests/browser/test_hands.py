"""It is clear who acts, and hands stay covered."""

import pytest
from playwright.sync_api import expect

from support.device import ALL_SWAPS, ONE_VOWEL
from support.network import Network
from support.playing import setup

WATCH_TEXTS = """(selector) => {
  window.seen = [];
  new MutationObserver(() => {
    const text = document.querySelector(selector)?.textContent;
    if (text && text !== seen.at(-1)) seen.push(text);
  }).observe(document.body, { childList: true, subtree: true });
}"""


def title_of(card):
    return card.get_attribute("aria-label").removeprefix("Play ")


def test_double_battle_keeps_the_hand_open_for_both_picks_on_a_slow_link(open_device, server):
    with Network(server.port) as wifi:
        tablet = open_device("tablet", at=wifi, reduced_motion="reduce")
        tablet.start(setup("suits", "pp", hands=True, double=True))
        tablet.hold(".cover")
        wifi.slow_down()
        cards = tablet(".held").all()
        first, second, third = map(title_of, cards)

        tablet.push(cards[0], twice=True)
        expect(tablet(".caption-box > p")).to_have_text("Fox, pick one more.")
        tablet.press(f"Take back {first}")
        expect(tablet(".caption-box > p")).to_have_text("Fox, pick two cards.")
        tablet.push(cards[2])
        tablet.press("Cover the hand")
        expect(tablet(".held")).to_have_count(0)
        tablet.hold(".cover")
        tablet.push(cards[1])

        assert "Pass the screen to Owl" in tablet(".cover").inner_text()
        tablet.hold(".cover")
        tablet.key("1")
        tablet.key("2")
        expect(tablet.page.get_by_role("log")).to_contain_text(f"Fox shows {third}")
        expect(tablet.page.get_by_role("log")).to_contain_text(f"Fox shows {second}")


def test_team_war_passes_the_screen_only_to_people(open_device, paced_server):
    device = open_device(at=paced_server, reduced_motion="reduce")
    # Each team has a person here, but a computer is the first to play for Team Sun.
    device.start(setup("suits", "cppco", teams=True) | {"speed": "fast"})
    device.page.evaluate(WATCH_TEXTS, ".cover b")
    device.press("Start")
    device.hold(".cover")
    expect(device.side(1)).to_have_attribute("data-state", "ready")
    expect(device(".held.offered")).to_have_count(3)
    assert device.page.evaluate("seen") == ["Pass the screen to Owl (Team Moon)"]


def test_swap_is_chosen_beside_the_question_and_lights_no_other_seat(open_device):
    phone = open_device("phone")
    phone.start(setup("suits", "ppp", deck=ALL_SWAPS, actions=True, down=0))
    phone.play_until(".caption .swap")
    expect(phone(".side.offered")).to_have_count(0)
    box = phone.side(2).bounding_box()
    phone.push_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.press("Swap with Frog")
    expect(phone.page.get_by_role("log")).to_contain_text("Fox swaps top cards with Frog.")


@pytest.mark.parametrize(
    ("key", "told"), [("2", "Fox swaps top cards with Owl."), ("Enter", "Fox chooses not to swap.")]
)
def test_swap_keys_work_with_hands_and_with_the_focus_on_a_seat(device, key, told):
    device.start(setup("suits", "pc", deck=ALL_SWAPS, actions=True, hands=True, down=0))
    device.play_until(".caption .swap")
    device.side(1).focus()
    device.key(key)
    expect(device.page.get_by_role("log")).to_contain_text(told)


@pytest.mark.one_screen
def test_hint_marks_the_computers_picks_with_its_reason_and_goes_under_the_cover(device):
    device.start(setup("suits", "pp", hands=True, double=True))
    device.hold(".cover")
    device.press("Hint")
    expect(device(".held.hinted")).to_have_count(2)
    reason = device(".caption-box > p").inner_text()
    assert reason != "Fox, pick two cards."
    expect(device.page.get_by_role("log")).to_contain_text(reason)

    device.press("Cover the hand")
    expect(device(".caption-box > p")).to_have_text("Fox, pick two cards.")
    device.hold(".cover")
    for card in device(".held.hinted").all():
        device.push(card)
    device.hold(".cover")
    expect(device(".caption-box > p")).to_have_text("Owl, pick two cards.")
    expect(device(".hinted")).to_have_count(0)


def test_nobody_is_called_until_the_deal_is_over(open_device, paced_server):
    device = open_device(at=paced_server)
    device.start(setup("vowels", "ppo", deck=ONE_VOWEL))
    device.press("Start")
    expect(device(".side.offered")).to_be_visible()
    told = device.page.get_by_role("log").locator("p").all_inner_texts()
    assert [line for line in told if "tap your cards" in line] == told[-1:]
    assert len(told) > 1


def test_screen_is_kept_awake_only_while_a_game_runs(device):
    device.start(setup("vowels", "ppo", deck=ONE_VOWEL))
    device.page.evaluate(
        """() => {
          window.locks = 0;
          navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
        }"""
    )
    for button, locks in [("Start", 1), ("Pause", 0), ("Carry on", 1)]:
        device.press(button)
        device.page.wait_for_function("(wanted) => locks === wanted", arg=locks)
    device.press("Menu")
    device.follow("Home")
    device.page.wait_for_function("() => locks === 0")
