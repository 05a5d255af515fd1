"""The voice, the effects and the mute button, in Chromium's real audio engine."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from topcard.decks.builtin import ALPHABET, EIGHT_SUITS, letter_card, saying_card
from topcard.server.display.beats import face_of

LOCAL = {"name": "local", "lang": "en-GB", "localService": True}
REMOTE = {"name": "remote", "lang": "en-GB", "localService": False, "default": True}

LOAD = """async () => {
  for (const name of ["voice", "effects", "button"]) {
    Object.assign(window, await import(`/static/any/js/sound/${name}.js`));
  }
  document.body.replaceChildren(soundButton(), "Tap here");
}"""


def load(page):
    page.goto("/healthz")  # The lightest page that the server has.
    page.evaluate(LOAD)
    page.mouse.click(5, 300)
    return page.locator(".sound-button")


@pytest.fixture
def button(page):
    page.add_init_script(path=Path(__file__).with_name("listen.js"))
    button = load(page)
    expect(button).to_have_accessible_name("Mute sound")
    yield button
    page.evaluate("localStorage.clear()")


def heard(page, script, argument=None):
    """What is played or said from the start of `script` until its promise resolves."""
    return page.evaluate(f"async (it) => {{ await ({script}); return heard.splice(0); }}", argument)


def test_clips_are_said_in_order_and_a_missing_one_is_passed_over(page, button):
    script = "say('count-1', 'no-such-clip'), say('count-2')"
    assert heard(page, script) == ["count-1", "count-2"]


def test_old_news_gives_way_to_new(page, button):
    script = "say('saying-m'), await 0, say('count-1'), await 0, say('count-2'), say('war')"
    assert heard(page, script) == ["saying-m", "count-2", "war"]


def test_a_card_is_not_named_once_another_has_been_turned(page, button):
    faces = [face_of(ALPHABET.faces[letter]) for letter in "bd"]
    assert heard(page, "sayCard(it[0]), sayCard(it[1])", faces) == ["letter-d"]


def test_hush_forgets_what_was_waiting(page, button):
    assert heard(page, "say('war', 'swap'), say('skip'), hush(), say('count-1')") == ["count-1"]


def test_shipped_cards_use_the_recorded_voice(page, button):
    page.evaluate("voice => deviceVoices.push(voice)", LOCAL)
    assert heard(page, "sayCard(it)", face_of(ALPHABET.faces["o*"])) == ["saying-o"]
    assert heard(page, "sayWord(it)", face_of(ALPHABET.faces["b*"])) == ["word-b"]
    assert heard(page, "sayCard(it)", face_of(ALPHABET.faces["b"])) == ["letter-b"]
    assert heard(page, "sayCard(it)", face_of(EIGHT_SUITS.cards[0])) == []


def test_own_cards_use_a_local_voice_and_never_give_it_a_bare_letter(page, button):
    def said(card):
        return heard(page, "sayCard(it)", face_of(card))

    ant = saying_card("a", 5, "ant", "an angry ant", "ant")
    page.evaluate("voice => deviceVoices.push(voice)", REMOTE)
    assert said(ant) == ["letter-a"]

    page.evaluate("voice => deviceVoices.push(voice)", LOCAL)
    assert said(ant) == ["local: an angry ant"]
    assert said(saying_card("sh", 0, "ship", "", "")) == ["local: ship"]
    assert said(saying_card("sh", 0, "ship", "Sh is for ship", "")) == ["local: ship"]
    assert said(saying_card("ñ", 0, "Ñ", "", "")) == []
    assert said(letter_card("sh", 0)) == []


def test_each_effect_sounds(page, button):
    for effect in ("flip", "deal", "sweep", "war", "win", "right", "miss"):
        assert set(heard(page, "playEffect(it), say()", effect)) == {"effect"}


def test_muting_silences_everything_and_is_remembered(page, button):
    button.click()
    assert heard(page, "playEffect('war'), say('war')") == []
    expect(load(page)).to_have_accessible_name("Turn sound on")
    button.click()
    assert heard(page, "say('count-1')") == ["count-1"]


@pytest.mark.parametrize("tap", ["html", ".sound-button"])
def test_blocked_sound_is_shown_holds_nothing_up_and_comes_back_on_a_tap(page, button, tap):
    assert heard(page, "say('play-again'), audio.suspend().then(() => say('war'))") == []
    expect(button).to_have_attribute("data-sound", "blocked")
    page.locator(tap).click(delay=100)
    assert heard(page, "say('count-1')") == ["count-1"]
    expect(button).to_have_attribute("data-sound", "on")


def test_a_browser_without_audio_or_storage_plays_on(page):
    page.add_init_script("""
      delete window.AudioContext;
      Object.defineProperty(window, "speechSynthesis", { value: undefined });
      Object.defineProperty(window, "localStorage", { get() { throw new Error("refused"); } });
    """)
    button = load(page)
    button.click()
    page.evaluate("playEffect('war'), sayCard({ letter: 'a', word: 'ant' }), hush(), say('war')")
    expect(button).to_have_attribute("data-sound", "blocked")
