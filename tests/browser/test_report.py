"""A family's report and albums, on the page."""

import csv
import io
import json
import re
import secrets
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.screens import assert_accessible, assert_good_screen
from topcard.table.lessons.facts import Answered
from topcard.table.lessons.handing import packed

FORMAT_1 = Path(__file__).parents[1] / "fixtures/lessons-1"
MONDAY, WEEK = 20_458 * 86_400_000, 7 * 86_400_000
RISKY = '=1+1,"x";@A1'


def answers(player, week, **chosen):
    """By sound, where a full stop is the right answer."""
    given = [(sound, each) for sound, all in chosen.items() for each in all]
    return [
        Answered(MONDAY + week * WEEK + n, 0, player, "en", s, "sound", c.replace(".", s), c == ".")
        for n, (s, c) in enumerate(given)
    ]


@pytest.fixture
def family(device):
    """As the first format kept them. Ann mixes b and d up; the owl has answered twice."""
    kept = json.loads((FORMAT_1 / "topcard-players.json").read_text("utf-8"))
    kept["id"] = secrets.token_hex(8)
    at = {"roster": kept["id"], "key": kept["key"]}
    given = answers("ann", 0, s="..", b="d") + answers("ann", 2, s=".", b="d.d", d="bb.")
    device.ask("keep_players", at | {"players": kept["players"]})
    device.ask("hand_in", at | {"text": packed(given + answers("owl", 2, s=".."))})
    if not device.page.url.startswith(device.url):
        device.page.goto("/healthz")
    device.page.evaluate(
        "(text) => localStorage.setItem('topcard-players', text)", json.dumps(kept)
    )
    return device


def rows_of(device, table):
    """As a screen reader has them."""
    rows = device.page.get_by_role("group", name=re.compile(f"^{table}")).locator("tbody tr")
    expect(rows.first).to_be_visible()
    return [row.locator("bdi, .unseen").all_text_contents() for row in rows.all()]


@pytest.mark.one_screen
def test_the_report_says_who_needs_what_and_makes_their_deck(family):
    family.page.goto("/")
    family.unfold("For grown-ups")
    family.push(family('a[href*="/report"]'))
    assert rows_of(family, "Sounds") == [
        ["Ann", "known, 3 right out of 3", "shaky, 1 right out of 3", "shaky, 1 right out of 4"],
        ["Owl", "too few answers to tell, 2 right out of 2", "not yet met", "not yet met"],
    ]
    assert rows_of(family, "Week by week")[0] == [
        *("Ann", "0 known, 0 shaky, 2 right out of 3", "1 known, 2 shaky, 3 right out of 7")
    ]
    expect(family(".mix-ups")).to_contain_text("chose “d” for “b” 3 times and “b” for “d” 2 times")
    expect(family(".teach-next")).to_contain_text("Work on “d” and “b” with Ann.")

    # Ann is no longer the fox, and the fox is someone else.
    family.page.evaluate("""() => {
      const kept = JSON.parse(localStorage["topcard-players"]);
      [kept.players[0].animal, kept.players[1].animal] = ["owl", "fox"];
      localStorage["topcard-players"] = JSON.stringify(kept);
    }""")
    family.page.reload()
    family.follow("Make their deck")
    family.press("Start")
    expect(family.side(1)).to_contain_text("Ann")
    expect(family.side(2)).to_contain_text("Frog")
    expect(family(".side.offered, .quiz").first).to_be_visible()
    assert sum(family.counts()) >= 40
    family.page.goto("/report")
    family.press("Play it here")
    family.play_until(".quiz")
    expect(family(".quiz-whose")).to_have_text("Ann")
    assert {*family(".answer").all_inner_texts()} < {*"bdsatp"}


def test_the_report_fits_and_prints(family):
    family.page.goto("/report")
    expect(family(".teach-next")).to_be_visible()
    assert_good_screen(family)
    marks = {each.get_attribute("d") for each in family(".legend path").all()}
    assert len(marks) == 4
    family.page.emulate_media(media="print")
    expect(family(".site-header:visible, .button:visible")).to_have_count(0)
    expect(family("td.shaky:visible")).to_have_count(2)
    family.page.emulate_media(media="screen")


@pytest.mark.one_screen
def test_a_child_is_renamed_exported_as_text_and_erased(family):
    family.page.goto("/report")
    family.press("Ann")
    assert_accessible(family)
    family.page.get_by_label("Name", exact=True).fill("owl")
    family.press("Save")
    expect(family("dialog .problem")).to_contain_text("two children called owl")
    family.page.get_by_label("Name", exact=True).fill(RISKY)
    family.page.get_by_label("Practice level").select_option("Read a word")
    family.press("Save")
    expect(family.button(RISKY)).to_be_visible()
    text = family.download("Save as CSV").read_bytes().decode("utf-8")
    assert text.startswith("\ufeff")
    lines = list(csv.reader(io.StringIO(text)))
    assert ["'=1+1,\"x\";'@A1", "Read a word", "b", "shaky", "1", "4", "4", "d"] in lines
    assert ["Owl", "First sound", "b", "not yet met", "0", "0", "0", ""] in lines

    family.page.reload()
    family.press(RISKY, "Erase this child", "Erase")
    expect(family("dialog")).to_have_count(0)
    family.page.reload()
    assert [row[0] for row in rows_of(family, "Sounds")] == ["Owl"]
    assert "=1+1" not in family.page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.one_screen
def test_an_album_with_only_badges_opens_on_them(device):
    choice = {"game": "suits", "options": {"rounds": 1}}
    seats = [{"kind": "person", "animal": animal} for animal in ("fox", "owl")]
    device.page.goto("/new/suits#setup=" + json.dumps({"choice": choice, "seats": seats}))
    device.press("Start")
    device.play_to_end()
    winner = device(".ending h2").inner_text().split()[0]
    device.resize("phone")
    device.press("Album", winner)
    expect(device(".badges .won").first).to_be_in_viewport()


def test_a_first_game_starts_an_album_whose_cards_speak(device):
    choice = {"game": "vowels", "options": {"rounds": 2}}
    choice["deck"] = {"name": "phonics-1"}
    seats = [{"kind": "person", "animal": animal} for animal in ("fox", "owl")]
    device.page.goto("/new/vowels#setup=" + json.dumps({"choice": choice, "seats": seats}))
    device.press("Start")
    device.play_to_end()
    counts = []
    for name in ("Owl", "Fox"):
        device.page.goto("/album")
        device.follow(name)
        expect(device("h1")).to_contain_text(name)
        expect(device(".badges .not-yet")).to_have_count(7)
        counts.append(device(".stickers button").count())
        if counts[-1]:
            sound, word = (re.compile(f"/voice/{kind}-") for kind in ("sound", "word"))
            with device.page.expect_response(sound), device.page.expect_response(word):
                device.hold(".stickers button")
    assert sum(counts)
    assert_good_screen(device)
