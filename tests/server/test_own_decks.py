"""What the deck editor asks, and recordings on their way to a table's guests."""

import pytest

from support.playing import ask, setup

CLIP = "UklGR" + "A" * 79_995


def with_recordings(recordings):
    deck = {"name": "ours", "csv": "letter\na\nb\n", "recordings": recordings}
    return setup("vowels", "pc", deck=deck)


@pytest.mark.parametrize("name", ["alphabet", "phonics-8", "alfabeto"])
def test_a_built_in_deck_goes_through_the_editor_unchanged(server, name):
    stock = ask(server, "describe_deck", game="vowels", deck={"name": name})
    read = ask(server, "read_sheet", stock["sheet"])
    assert (read["cards"], read["warnings"]) == (stock["cards"], [])


def test_a_sheet_is_refused_as_its_file_would_be_but_by_its_own_row_numbers(server):
    rows = [{"letter": "a"}, {}, {"letter": "b", "pay": "9"}]
    refusal = ask(server, "read_sheet", language="en", rows=rows, status=400)
    assert refusal["message"].startswith("Row 3: the pay '9'")


def test_whoever_has_the_code_gets_the_recordings(server):
    recordings = {f"word:{number}": CLIP for number in range(37)}
    code = ask(server, "open_table", with_recordings(recordings))["code"]
    assert ask(server, "recordings", code=code) == {"recordings": recordings}


@pytest.mark.parametrize(
    "recordings",
    [{"word:a": "not a wav"}, {"song:a": CLIP}, {f"word:{number}": CLIP for number in range(38)}],
    ids=["not audio", "not of a card", "too much"],
)
def test_other_recordings_are_refused(server, recordings):
    assert "deck" in ask(server, "open_table", with_recordings(recordings), status=400)["message"]
