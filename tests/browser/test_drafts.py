"""Set-ups that a browser has kept must open for ever. Never regenerate the fixtures."""

from pathlib import Path

from playwright.sync_api import expect

FORMAT_1 = Path(__file__).parents[1] / "fixtures/drafts-1"


def keep(device, name):
    device.page.goto("/healthz")
    text = (FORMAT_1 / name).read_text("utf-8")
    device.page.evaluate("(text) => localStorage.topcard = text", text)


def test_the_first_format_opens_with_its_seats_deck_and_both_games(device):
    keep(device, "topcard.json")
    device.page.goto("/new/vowels")
    expect(device.page.get_by_label("Name for seat 1")).to_have_value("Mia")
    expect(device.page.get_by_role("switch", name="Rescue")).to_be_checked()
    expect(device(".deck-preview .card")).to_have_count(4)
    device.choose("Game", "War of the Suits")
    expect(device.page.get_by_role("switch", name="Double Battle")).to_be_checked()


def test_the_first_format_opens_with_a_classs_tables_and_rules(device):
    keep(device, "class.json")
    device.page.goto("/new/vowels?class")
    expect(device.page.get_by_role("spinbutton", name="Tables")).to_have_value("3")
    expect(device.page.get_by_role("switch", name="Rescue")).not_to_be_checked()
