"""A teacher's board, and children finding their own pictures."""

import re

import pytest
from playwright.sync_api import expect

from support.screens import assert_good_screen


def make_class(teacher, names="1. Ann\r\n2. Bo\r\n\r\n3. <b>Cy</b>\r\n"):
    """Give the board's link, which is offered as soon as the class is made."""
    teacher.page.goto("/new/vowels?class=2")
    expect(teacher.page.get_by_role("switch", name=re.compile("^Rescue"))).to_be_checked()
    teacher.press("Open the tables")
    expect(teacher("dialog")).to_contain_text("Save this link now")
    link = teacher("dialog input").input_value()
    teacher.press("Close")
    teacher("textarea").fill(names)
    teacher.press("Add the children", twice=True)
    return link


def test_a_pasted_list_becomes_pictures_that_children_tap(open_device):
    teacher, tablet, second = open_device(), open_device("tablet"), open_device()
    link = make_class(teacher)
    expect(teacher(".class-list li")).to_have_text(["Ann", "Bo", "<b>Cy</b>"])
    expect(teacher.button("Start all")).to_have_count(0)
    tablet.page.route("**/api/class_list", lambda route: route.abort(), times=1)
    tablet.page.goto(f"/t/{teacher('.class-tables .code').last.inner_text()}")
    tablet.press("Try again", "Bo")
    expect(teacher(".class-list")).to_contain_text("1 of 3 here")

    second.page.goto(link)
    second.follow("Change the deck")
    second.switch("Capitals too")
    second.press("Use it")
    second.press("Start all")
    expect(tablet(".felt")).to_be_visible()
    expect(teacher(".table-players li")).to_have_text([re.compile("Bo"), re.compile("computer")])
    tablet.page.goto("/healthz")
    expect(teacher(".table-players .away")).to_contain_text("away")
    expect(teacher(".stuck")).to_have_text("Stuck: nobody is at this table.")

    second.follow("Table 2")
    second.grown_ups()
    assert link.partition("#key=")[2] not in second.shared_link("Host link")


@pytest.mark.one_screen
def test_a_messy_list_is_shown_as_it_will_be_read(device, host):
    device.page.goto("/new/vowels?class")
    device.press(*(["Open the tables", "Close"] if host == "server" else ["Next"]))
    for pasted in (
        "Ann, Bo,\nMary Jo; Di, Ed",
        "Ash, Ann\nBell, Bo\nCole, Mary Jo\nDay, Di\nEve, Ed",
        "1\tAnn\tAsh\n2\tBo\tBell\n\t\t\n3\tMary Jo\tCole\n4\tDi\n5\tEd\t\t",
        "Last name\tFirst name\nAsh\tAnn\nBell\tBo\nCole\tMary Jo\n\tDi\nEve\tEd",
        'Room,Student\n4,"Ash, Ann"\n4,"Bell, Bo"\n4,"Cole, Mary Jo"\n4,"Day, Di"\n4,"Eve, Ed"',
        "Nombre:\nAnn\nBo\nMary Jo\nDi\nEd",
    ):
        device("textarea").fill(pasted)
        expect(device(".names-found li")).to_have_text(["Ann", "Bo", "Mary Jo", "Di", "Ed"])
    device.press("Add the children", "Level: First sound", "Hear a sound", "Bo")
    device.page.get_by_label("Practice level").select_option("Read a word")
    device.press("Save")
    levels = ["Hear a sound", "Read a word", *["Hear a sound"] * 3]
    expect(device(".class-list li i")).to_have_text(levels)
    expect(device(".class-head li").first).to_have_text("Deck: Alphabet")
    assert_good_screen(device)

    device.page.evaluate("void (print = () => (document.title = 'printed'))")
    device.press("Print name cards")
    expect(device.page).to_have_title("printed")
    device.page.emulate_media(media="print")
    expect(device("main bdi:visible")).to_have_text(["Ann", "Bo", "Mary Jo", "Di", "Ed"])
    device.page.emulate_media(media="screen")


def test_children_open_their_albums_without_leaving_the_table(open_device):
    teacher, tablet = open_device(), open_device("phone")
    make_class(teacher)
    expect(teacher(".class-list li")).to_have_count(3)
    tablet.page.goto(f"/t/{teacher('.class-tables .code').last.inner_text()}")
    tablet.press("Ann")
    tablet.press_id("room-add-player")
    tablet.press("Bo")
    expect(teacher(".class-list")).to_contain_text("2 of 3 here")
    teacher.press("Start all", "End all", "End them")
    tablet.press("Album", "Bo")
    expect(tablet("dialog.album h2").first).to_contain_text("Bo")
    expect(tablet(".stickers li")).to_have_count(26)
    teacher.press("Start all")
    expect(tablet("dialog")).to_have_count(0)
    expect(tablet(".felt")).to_be_visible()


def test_a_list_with_two_of_a_name_is_kept_and_so_is_the_number_of_tables(device):
    make_class(device, "Ann, Bo, ann")
    expect(device(".class-list .problem")).to_contain_text("two children called ann")
    expect(device("textarea")).to_have_value("Ann, Bo, ann")
    device.page.goto("/new/vowels?class")
    expect(device.page.get_by_role("spinbutton", name="Tables")).to_have_value("2")


def test_a_board_that_gets_no_answer_says_so_until_it_does(device):
    make_class(device)
    device.page.evaluate("""() => {
      const { timeout } = AbortSignal;
      AbortSignal.timeout = (ms) => timeout.call(AbortSignal, window.patient ? ms : 50);
    }""")
    device.page.route("**/api/class_board", lambda _route: None)
    expect(device("main > .problem")).to_contain_text("out of date. Topcard is not answering")
    device.page.unroute("**/api/class_board")
    device.page.evaluate("window.patient = true")
    expect(device("main > .problem")).to_be_empty()


def test_neither_a_cut_off_link_nor_a_failed_delete_loses_the_key(device):
    link = make_class(device)
    device.page.goto("/healthz")
    device.page.goto(link[:-4])
    expect(device("dialog")).to_contain_text("old or cut short")
    device.press("Close")
    device.page.route("**/api/delete_class", lambda route: route.abort(), times=1)
    device.unfold("More")
    device.press("Delete the class", "Delete")
    expect(device("dialog")).to_contain_text("not answering")
    device.page.reload()
    expect(device(".class-list li")).to_have_count(3)
    memory = device.page.evaluate("localStorage.topcard")
    device.unfold("More")
    device.press("Delete the class", "Delete")
    expect(device(".boxes")).to_be_visible()
    device.page.goto(link)
    expect(device("main")).to_contain_text("no such class")

    # As on her other computer, which still has its tile.
    device.page.evaluate("(text) => void (localStorage.topcard = text)", memory)
    device.page.reload()
    device.press("Take it off")
    expect(device(".boxes")).to_be_visible()
    expect(device("a[href^='/class/']")).to_have_count(0)
