"""Team War across devices."""

import pytest

from support.playing import play_together


@pytest.fixture
def pages(seated):
    """Fox and Frog play against Owl and Panda."""
    return seated("suits", "pppp", teams=True, rounds=4)


def test_people_choose_their_teams_before_the_deal(seated, visit):
    host, fox, owl, _ = seated("suits", "pppo", teams=True, rounds=1)
    visit(host.table["code"]).join("whale")
    assert fox.refusal("team", animal="owl", team=1) == "That is not your seat."
    owl.do("team", animal="owl", team=1)
    assert "team" in host.refusal("start").lower()
    host.do("team", animal="frog", team=2)
    host.do("start")
    assert [side["seats"] for side in host.game["sides"]] == [[1, 2], [3, 4]]
    assert "A game is going on" in owl.refusal("team", animal="owl", team=2)


def test_only_teammates_see_a_pointed_card(pages):
    host, fox, owl, frog, _ = pages
    frog.do("point", seat=3, place=2)
    fox.catch_up()
    assert fox.scene["sides"][0]["points"] == [[3, 2]]
    assert owl.catch_up() == host.catch_up() == []
    frog.do("point", seat=3, place=None)
    assert "points" not in frog.scene["sides"][0]


def test_pointing_ends_when_the_cards_move(pages):
    _, fox, owl, frog, _ = pages
    frog.do("point", seat=3, place=0)
    for page in (fox, owl):
        page.do("move", **page.move())
    frog.catch_up()
    assert "points" not in frog.scene["sides"][0]


def test_the_player_hands_the_move_to_a_teammate(pages):
    _, fox, _, frog, _ = pages
    handing = fox.move() | {"action": "hand-over"}
    assert "not your turn" in frog.refusal("move", **fox.move() | {"seat": 3})
    assert "not a teammate" in fox.refusal("move", **handing | {"target": 2})
    fox.do("move", **handing | {"target": 3})
    frog.catch_up()
    assert (len(fox.prompts), len(frog.prompts)) == (0, 1)
    frog.do("move", **frog.move(choice=1))
    assert frog.scene["sides"][0]["picked"] == [1]


def test_members_take_turns_and_win_together(pages):
    host = pages[0]
    play_together(*pages)
    beats = [beat for update in host.heard for beat in update.get("beats", ())]
    assert {beat["seat"] for beat in beats if beat["kind"] == "player-changed"} == {1, 2, 3, 4}
    winners = host.scene["outcome"]["winners"]
    assert [seat["wins"] for seat in host.table["seats"]] == [n in winners for n in (1, 2, 1, 2)]
