import json

import pytest
from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import PHONE, PLAIN_HOST, wait_until_ready
from harness.fireworks.staging import RUN
from harness.fruitbox.play import clear_some
from harness.languages import switch_language
from harness.probes import WATCH
from harness.touch import Fingers

BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name,
    { configurable: true, get() { throw new DOMException("denied", "SecurityError"); } });"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }"
CORRUPT = "location.host && localStorage.setItem('madang.settings', '{\"version\": 1, \"da')"
# What a played file's volume comes to, on its way to the speakers.
ROUTING = """{
  const { connect } = AudioNode.prototype, { start } = AudioBufferSourceNode.prototype;
  AudioNode.prototype.connect = function (next) { return connect.call(this, (this.next = next)); };
  AudioBufferSourceNode.prototype.start = function () { played.push(this); start.call(this); };
  window.played = [];
  window.loudness = (node) => (node ? (node.gain?.value ?? 1) * loudness(node.next) : 1);
}"""
PLAY_BOTH = """
from game.web.shell import audio
await audio.load("sounds/duck-music.mp3")
audio.play("sounds/duck-music.mp3", loop=True)
audio.play("sounds/duck-music.mp3");
"""


def set_volume(page, percent):
    page.get_by_test_id("volume").click()
    page.get_by_test_id("volume-slider").fill(str(percent))
    expect(page.get_by_test_id("volume")).to_have_attribute("data-value", str(percent))


def falls_back_to_defaults(page):
    """For a page whose storage is bad, in a browser whose language the site lacks."""
    expect(page.get_by_test_id("volume")).to_have_attribute("data-value", "70")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    set_volume(page, 0)
    switch_language(page)  # which reads the settings again
    expect(page.locator("html")).not_to_have_attribute("lang", "en")
    expect(page.get_by_test_id("volume")).to_have_attribute("data-value", "0")


def test_routes_and_stalled_downloads_with_storage_that_is_corrupt_and_full(visitors):
    page = visitors.context(locale="fi-FI", viewport={"width": 1366, "height": 680}).new_page()
    page.add_init_script(f"{CORRUPT};{FULL}")
    page.clock.install()
    page.goto(visitors.url + "#/no-such-game")
    wait_until_ready(page)
    for link in ("history-link", "teacher-link"):
        expect(page.get_by_test_id(link)).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    a_stalled_download_shows_progress_and_then_a_message(page)
    for width, height in ((568, 320), (640, 280), (667, 375)):
        page.set_viewport_size({"width": width, "height": height})
        for game in ("fruit-box", "fireworks", "paletteduck", "telephone"):
            expect(page.get_by_test_id(f"game-{game}")).to_be_in_viewport(ratio=0.99)
    page.get_by_test_id("game-fruit-box").focus()
    for control in ("volume", "volume-slider"):  # neither takes the keys
        page.get_by_test_id(control).click()
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("start")).to_be_visible()
    expect(page).to_have_title("Fruit Box")
    page.go_back()
    expect(page.get_by_test_id("game-fireworks")).to_be_visible()
    page.go_forward()
    page.reload()
    expect(page.get_by_test_id("start")).to_be_visible()
    falls_back_to_defaults(page)


def test_language_comes_from_the_browser_and_it_and_the_sound_settings_are_kept(visitors):
    page = visitors.open(script=ROUTING, locale="ko-KR")
    music_is_set_apart_from_effects(page)
    titles_are_in_the_sites_own_face(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("놀이마당")
    switch_language(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("Nori Madang")
    set_volume(page, 25)

    newer = page.context.new_page()
    newer.goto(visitors.url)
    wait_until_ready(newer)
    expect(newer.locator("html")).to_have_attribute("lang", "en")
    expect(newer.get_by_test_id("volume")).to_have_attribute("data-value", "25")
    set_volume(newer, 0)
    expect(page.get_by_test_id("volume")).to_have_attribute("data-value", "0")
    switch_language(page)
    stored = json.loads(page.evaluate("localStorage.getItem('madang.settings')"))
    assert stored["data"] == {"volume": 0, "language": "ko"}


def test_an_in_app_browser_with_no_service_worker_clipboard_or_storage_plays_with_sound(visitors):
    script = BLOCKED + WATCH + "navigator.audioSession = {type: 'auto'};"
    url = visitors.url.replace("127.0.0.1", PLAIN_HOST)
    page = visitors.open(url=url, script=script, locale="fi-FI", **PHONE)
    assert page.evaluate("['serviceWorker', 'clipboard'].some((name) => name in navigator)") is False
    assert page.evaluate("navigator.audioSession.type") == "playback"  # Safari's way past the silent switch
    assert page.evaluate("seen.contexts.length") == 0
    for _ in range(2):  # a touch unlocks sound, and brings it back after an interruption
        page.get_by_role("heading", level=1).tap()
        page.wait_for_function("() => seen.contexts.length === 1 && seen.contexts[0].state === 'running'")
        assert page.evaluate("seen.contexts[0].suspend().then(() => seen.contexts[0].state)") == "suspended"
    falls_back_to_defaults(page)
    page.get_by_test_id("volume").click()
    page.get_by_test_id("game-fruit-box").tap()
    page.get_by_test_id("start").tap()
    picked = clear_some(page)
    expect(page.get_by_test_id("score")).to_have_text(str(picked))

    page.get_by_test_id("home-link").tap()
    expect(page.get_by_test_id("unkept")).to_be_visible()
    page.get_by_test_id("game-paletteduck").tap()
    expect(page.get_by_test_id("solo")).to_be_visible()
    fingers = Fingers(page)
    for height in range(560, 660, 10):  # a sideways swipe does not go back
        fingers.drag((30, height), (150, height), (330, height))
    page.get_by_test_id("nickname").tap()
    assert page.url.endswith("#/paletteduck")


def a_stalled_download_shows_progress_and_then_a_message(page):
    for game, bundle in (("fruit-box", "fruitbox"), ("fireworks", "fireworks")):
        page.route(f"**/{bundle}.zip", lambda _: None)
        with page.expect_request(f"**/{bundle}.zip"):
            page.get_by_test_id(f"game-{game}").click()
        expect(page.get_by_test_id("loading")).to_be_visible()
        page.clock.fast_forward(12_500)
        expect(page.get_by_test_id("error")).to_have_attribute("data-value", "download-failed")
        expect(page.get_by_test_id("loading")).to_be_hidden()
        expect(page.locator("[data-ref=error-close]")).to_be_hidden()
        page.unroute(f"**/{bundle}.zip")
        page.get_by_test_id("retry").click()
        expect(page.get_by_test_id("start").or_(page.get_by_test_id("nickname"))).to_be_visible()
        page.get_by_test_id("home-link").click()


def test_a_forced_dark_mode_leaves_the_colours_alone(visitors):
    page = visitors.context(java_script_enabled=False, color_scheme="dark").new_page()
    page.goto(visitors.url)
    card = page.get_by_test_id("game-fruit-box").bounding_box()
    paper = {"x": card["x"] + 8, "y": card["y"] + card["height"] - 60, "width": 1, "height": 1}
    light = page.screenshot(clip=paper)
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(clip=paper) == light
    page.evaluate("""document.querySelector("meta[name=color-scheme]").remove();
        document.documentElement.style.colorScheme = "normal" """)
    assert page.screenshot(clip=paper) != light


def music_is_set_apart_from_effects(page):
    page.get_by_test_id("volume").click()
    page.get_by_test_id("music-slider").fill("0")
    page.get_by_test_id("effects-slider").fill("50")
    assert_accessible(page)
    page.evaluate(RUN, PLAY_BOTH)
    assert page.evaluate("played.map(loudness)") == pytest.approx([0, 0.7**2 * 0.5**2])
    stored = json.loads(page.evaluate("localStorage.getItem('madang.mix')"))
    assert stored["data"] == {"music": 0, "effects": 50}
    page.get_by_test_id("volume").click()


def titles_are_in_the_sites_own_face(page):
    page.evaluate("document.fonts.ready.then(() => null)")
    session = page.context.new_cdp_session(page)
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    session.send("CSS.enable")
    title = session.send("DOM.querySelector", {"nodeId": root, "selector": "h1"})
    [face] = session.send("CSS.getPlatformFontsForNode", title)["fonts"]
    assert face["isCustomFont"]
