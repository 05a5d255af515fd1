"""Nothing is lost: to a killed browser, a second tab or a full disk."""

import inspect
import json
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from playwright.sync_api import Error, expect

from support.chromium import QUIET_FLAGS, find_chromium
from support.device import ALL_KINGS, OFFERS, ONE_VOWEL
from support.playing import setup
from support.site import AppDevice, Site, build
from support.stores import keeps_the_contract

FORMAT_1 = Path(__file__).parents[2] / "fixtures/app-storage-1.json"
CONTRACT = f"""
{inspect.getsource(keeps_the_contract)}
from topcard.table.protocol.terms import Asked

async def contract(hall, request: Asked):
    await keeps_the_contract(hall.store)
    return await hall.store.under("")

topcard.table.uses.USE_CASES["contract"] = contract
"""
# A worker asks the store when it hears of another tab. This one never gets as far.
MISS_ONE_CLAIM = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = () => {
    IDBDatabase.prototype.transaction = transaction;
    throw new Error("Asleep");
  };
}"""


@contextmanager
def full(device):
    tools = device.context.new_cdp_session(device.page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": device.url, "quotaSize": 1})
    # Chromium goes by its last look at the quota for half a minute.
    device.page.wait_for_timeout(31_000)
    try:
        yield
    finally:
        tools.send("Storage.overrideQuotaForOrigin", {"origin": device.url})


def seen(device):
    """The counts, the cards in the middle and who is to play."""
    expect(device(OFFERS).first).to_be_visible(timeout=120_000)
    return (
        device.counts(),
        sorted(
            device(".loose .card").evaluate_all("all => all.map((card) => card.ariaLabel ?? '')")
        ),
        device(".slot.owed").count(),
        device(".side.offered").evaluate_all("all => all.map((side) => side.dataset.side)"),
    )


def tap_until(device, cards):
    while (before := device(".loose").count()) < cards:
        device.tap()
        expect(device(".loose")).not_to_have_count(before)


@contextmanager
def doomed(browser, site, profile):
    """A browser of its own, with a profile on the disk. It ends with kill -9."""
    chromium = browser.browser_type
    program = find_chromium(SimpleNamespace(chromium=chromium))

    def new_context(**options):
        return chromium.launch_persistent_context(
            profile, executable_path=program, args=QUIET_FLAGS, reduced_motion="reduce", **options
        )

    before = set(psutil.Process().children(recursive=True))
    owner = SimpleNamespace(browser_type=chromium, new_context=new_context)
    device = AppDevice(owner, site.url, touch=False)
    try:
        yield device
    finally:
        for process in set(psutil.Process().children(recursive=True)) - before:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        with suppress(Error):
            device.context.close()


def test_the_devices_store_keeps_the_contract(browser, tmp_path):
    with Site(build(tmp_path / "site", CONTRACT)) as site:
        device = AppDevice(browser, site.url, touch=False)
        assert device.ask("contract", {})["a/4"] == "new"
        device.context.close()


def test_a_killed_browser_resumes_in_a_payment_and_in_a_war(browser, site, tmp_path):
    with doomed(browser, site, tmp_path) as device:
        payment = device.start(setup("vowels", "pp", deck=ONE_VOWEL))
        device.play_until(".slot.owed")
        expect(device(OFFERS).first).to_be_visible()
        tap_until(device, device(".loose").count() + 2)
        in_payment = seen(device)
        assert in_payment[2] > 0
    with doomed(browser, site, tmp_path) as device:
        device.page.goto(payment)
        assert seen(device) == in_payment
        war = device.start(setup("suits", "pp", deck=ALL_KINGS))
        tap_until(device, 3)
        expect(device(".felt.at-war")).to_be_visible()
        in_war = seen(device)
    with doomed(browser, site, tmp_path) as device:
        device.page.goto(war)
        assert seen(device) == in_war
        tap_until(device, device(".loose").count() + 1)


@pytest.mark.parametrize("asleep", [False, True], ids=["told", "asleep"])
def test_the_newer_of_two_tabs_plays_and_the_other_saves_nothing(device, asleep):
    device.start(setup("suits", "pp", deck=ALL_KINGS))
    expect(device(OFFERS).first).to_be_visible()
    if asleep:
        device.page.workers[-1].evaluate(MISS_ONE_CLAIM)
    other = device.context.new_page()
    other.goto(device.page.url)
    other.locator('.side.offered[data-side="1"]').click()
    expect(other.locator(".loose")).to_have_count(1)
    if asleep:
        device.side(2).click()

    expect(device("dialog")).to_contain_text("open in another tab")
    device.press("Play here")
    expect(device(".loose")).to_have_count(1)
    expect(device(".side.offered")).to_have_attribute("data-side", "2")
    expect(other.locator("dialog")).to_contain_text("open in another tab")
    other.close()


def test_a_full_device_refuses_the_move_and_plays_on_once_there_is_room(device):
    device.start(setup("suits", "pp", deck=ALL_KINGS))
    before = seen(device)
    with full(device):
        device.tap()
        expect(device.page.get_by_role("alert")).to_contain_text("This device is full")
        assert seen(device) == before
    tap_until(device, 1)
    after = seen(device)
    device.page.reload()
    assert seen(device) == after


def test_persistence_is_asked_for_once_there_is_a_game(device):
    device.page.goto("/")
    device.page.evaluate(
        "() => void (navigator.storage.persist = async () => (window.asked = true))"
    )
    device.press("Play Vowel War")
    device.page.wait_for_function("() => window.asked")


def test_what_the_first_app_left_on_a_device_opens_whole(browser, site):
    """Never regenerate this file."""
    stored = {"origin": site.url, **json.loads(FORMAT_1.read_text("utf-8"))}
    device = AppDevice(browser, site.url, touch=False, storage_state={"origins": [stored]})
    with device.context:
        device.page.goto("/")
        expect(device(".box.vowels")).to_contain_text("With Ours and Practice")
        device.hold(".carry-on a")
        counts, _, owed, to_play = seen(device)
        assert (counts, owed, to_play) == ([18, 0], 1, ["1"])
        expect(device.side(1)).to_contain_text("Zoë")
        device.page.goto("/report")
        expect(device(".by-child").first).to_contain_text("known, 3 right out of 3")
        device.page.goto("/album")
        expect(device(".stickers button")).to_have_count(2)
    assert device.faults == []
