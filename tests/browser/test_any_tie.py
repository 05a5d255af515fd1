"""An option that the page's own code has never heard of can be chosen and played."""

import pytest
from playwright.sync_api import expect


@pytest.mark.one_screen
def test_any_tie_is_a_further_option_that_reaches_the_game(device):
    device.page.goto("/new/suits")
    expect(device.button("Start")).to_be_visible()
    expect(device.page.get_by_role("radio", name="Any tie")).to_be_hidden()
    device.unfold("Further options")
    device.choose("Which ties start a War", "Any tie")
    device.set_number("Rounds", 1)
    device.press("Start")
    device.play_to_end()
    assert device.record().header.rules["ties"] == "any"
