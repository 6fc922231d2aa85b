"""Free drawing and the game with the duck, on one phone whose server has stopped."""

import re

import pytest
from playwright.sync_api import expect

from game.cli.server.site_server import SiteServer
from game.core.shell import records
from harness.access import assert_accessible
from harness.browsers import PHONE, wait_until_ready
from harness.languages import speak, switch_language
from harness.paletteduck.duck_skills import hand
from harness.paletteduck.gif import read_gif
from harness.paletteduck.play import (
    BLANK,
    assert_whole_at_every_size,
    choose,
    colours,
    digest,
    draw_by_touch,
    draw_sun,
    exhibit_digests,
    guess,
    lines,
    order,
    pick,
    picture,
    wait_for_phase,
)
from harness.room.party import player

RED = 0xE5322D
NAME = "שלום <b>!"

# Notes the progress shown, and each line on a card with whether a name at its start reads right to left.
WATCH = r"""
window.progress = [];
new MutationObserver((changes) => progress.push(...changes.map(({target}) => target.value)))
  .observe(document, {subtree: true, attributeFilter: ["value"]});
window.written = [];
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (given, ...place) {
  const text = given.replace(/[\u2068\u2069]/g, ""), name = text.replace(/ \S+$/, "");
  const ways = [[given, this.direction], [name, "ltr"], [name, "rtl"]];
  const [ours, forward, backward] = ways.map(([line, way]) => {
    const copy = new OffscreenCanvas(900, 60).getContext("2d");
    Object.assign(copy, {font: this.font, direction: way, textAlign: "left"}).fillText(line, 0, 45);
    return copy.getImageData(0, 0, Math.ceil(this.measureText(name).width) || 1, 60).data.join();
  });
  written.push([text, ours === backward && ours !== forward]);
  fillText.call(this, given, ...place);
};
"""
# It refuses at first, as a phone does when the tap was too long ago.
SHARE_SHEET = """() => {
  window.shared = [];
  navigator.canShare = () => true;
  navigator.share = async ({files: [file]}) => {
    if (shared.push(file.type) === 1) throw new DOMException("too late", "NotAllowedError");
  };
}"""
IN_THE_FRAME = """(image, [x, y]) => {
  const copy = new OffscreenCanvas(1, 1).getContext("2d");
  copy.drawImage(image, -100 - x, -380 - y);
  return [...copy.getImageData(0, 0, 1, 1).data];
}"""
BLANK_AT_A_REPLAY = """(canvas) => {
  document.querySelector("[data-testid=replay]").click();
  return canvas.getContext("2d").getImageData(1180, 600, 1, 1).data[1] === 255;
}"""

# An init script. The page's clock runs `speed` times as fast as it should.
FAST_CLOCK = """{
  const now = performance.now.bind(performance);
  let real = now(), told = real;
  window.speed = 1;
  performance.now = () => { const step = now() - real; real += step; return (told += step * speed); };
}"""


def hurry(page, condition):
    """Runs the clock fast until the condition holds, and then stops it. It is an expression of `shown`."""
    page.evaluate("speed = 9")
    shown = "(name) => document.querySelector(`[data-testid=${name}]`)?.dataset ?? {}"
    page.wait_for_function(f"() => {{ const shown = {shown}; return ({condition}) && (speed = 0.001); }}")


def guess_from_the_hint(page):
    """Tries each of the duck's things that fits the mask."""
    hurry(page, "/^[^_]/.test(shown('word').value)")
    assert picture(page) != BLANK
    assert_whole_at_every_size(page)
    page.evaluate("speed = 1")
    mask = page.get_by_test_id("word").get_attribute("data-value")
    for word in (thing.word("en") for thing in hand().things):
        fits = re.fullmatch(mask.replace("_", "[^ -]"), word)
        if fits and page.get_by_test_id("layout").get_attribute("data-phase") == "drawing":
            guess(page, word)
    wait_for_phase(page, "result")


def earned(page):
    return int(page.get_by_test_id("team-points").get_attribute("data-value"))


@pytest.fixture(scope="module")
def offline_phone(lasting_visitors, site):
    server = SiteServer(site.site)
    server.start()
    try:
        page = lasting_visitors.open("#/", server.url, WATCH + FAST_CLOCK, service_workers="allow", **PHONE)
        page.locator("html[data-offline-ready]").wait_for(state="attached")
    finally:
        server.stop()
    page.evaluate("(name) => localStorage.setItem('madang.nickname', name)", records.encode(NAME))
    page.reload()
    wait_until_ready(page)
    page.get_by_test_id("game-paletteduck").tap()
    page.get_by_test_id("free-drawing").tap()
    pick(page, "colour-red")
    draw_sun(page)
    return page


@pytest.fixture
def page(offline_phone, lasting_visitors):
    """A phone whose server has stopped, on which a red sun has been drawn by touch."""
    yield offline_phone
    assert lasting_visitors.faults() == []


def test_the_duck_says_what_it_sees_in_the_language_of_the_page(page):
    assert colours(page, 1180, 600) == {RED}
    expect(page.get_by_test_id("time").or_(page.get_by_test_id("word"))).to_have_count(0)
    expect(page.locator("[data-testid=chat-line][data-value=sun]")).to_contain_text("sun")
    assert_whole_at_every_size(page)
    speak(page, "ko")
    expect(lines(page).filter(has_text="태양")).to_have_count(1)


def test_a_saved_picture_has_the_guesses_and_the_artist_as_written(page):
    speak(page, "ko")
    expect(lines(page).filter(has_text="태양")).to_have_count(1)
    with page.expect_download() as saving:
        page.get_by_test_id("save").tap()
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")
    written = dict(page.evaluate("written"))
    assert "태양" in written and written[f"{NAME} 그림"]


def test_a_picture_is_saved_where_a_download_does_nothing(page):
    save, held = page.get_by_test_id("save"), page.get_by_test_id("picture-to-hold")

    def expect_on_screen():
        expect(held).to_have_js_property("naturalWidth", 1800)
        assert held.get_attribute("src").startswith("data:image/png")
        assert held.evaluate(IN_THE_FRAME, [1180, 600]) == [*RED.to_bytes(3), 255]
        page.get_by_test_id("dismiss").tap()

    with page.expect_download():
        save.tap()
    page.get_by_test_id("show-picture").tap()
    expect_on_screen()

    downloads = []
    page.on("download", lambda download: downloads.append(download))
    page.evaluate(
        "void Object.defineProperty(navigator, 'userAgent', {value: 'KAKAOTALK', configurable: true})"
    )
    save.tap()
    expect_on_screen()

    page.evaluate(SHARE_SHEET)
    save.tap()
    page.get_by_test_id("share-picture").tap()
    page.wait_for_function("() => shared.length === 2")
    assert page.evaluate("shared") == ["image/png"] * 2 and downloads == []
    expect(held).to_have_count(0)
    page.evaluate("delete navigator.userAgent, delete navigator.canShare, delete navigator.share")


def test_a_picture_plays_back_and_is_saved_as_a_gif_that_grows(page):
    page.get_by_test_id("view").tap()
    playback = page.get_by_test_id("playback")
    expect(playback).not_to_have_attribute("aria-busy", "true")
    assert digest(playback) == picture(page)
    assert playback.evaluate(BLANK_AT_A_REPLAY)
    assert_whole_at_every_size(page)
    with page.expect_download() as saving:
        page.get_by_test_id("save-gif").tap()
    gif = read_gif(page, saving.value.path().read_bytes())
    assert gif["loops"] and gif["unlike"] < 0.001
    assert gif["ink"] == sorted(gif["ink"]) and len(set(gif["ink"])) >= 8
    assert len(set(page.evaluate("progress"))) >= 8
    page.get_by_test_id("dismiss").tap()


def test_leaving_asks_first(page):
    drawn = picture(page)
    page.go_back()
    page.get_by_test_id("dismiss").tap()
    assert picture(page) == drawn
    page.get_by_test_id("back").tap()
    page.get_by_test_id("free-drawing").tap()
    page.get_by_test_id("confirm").tap()
    assert picture(page) == BLANK


def test_a_game_with_the_duck(page):
    speak(page, "en")
    page.get_by_test_id("back").tap()
    page.get_by_test_id("solo").tap()
    hurry(page, "shown('layout').phase === 'choosing'")
    assert_whole_at_every_size(page)
    assert_accessible(page)
    choose(page, own="sun")
    assert_accessible(page)
    assert_whole_at_every_size(page)
    draw_sun(page)
    page.evaluate("speed = 1")
    expect(lines(page, "right")).to_contain_text("Duck got it!")
    page.evaluate("speed = 0.001")
    for_the_sun = earned(page)
    assert for_the_sun > 150
    for name in ("Duck", NAME):
        expect(player(page, name)).to_have_attribute("data-points", str(for_the_sun))
    assert_whole_at_every_size(page)
    page.get_by_test_id("replay-turn").tap()
    expect(page.get_by_role("dialog")).to_contain_text("sun")
    page.get_by_test_id("dismiss").tap()
    said = lines(page).first.inner_text()
    switch_language(page)
    expect(lines(page).first).not_to_have_text(said)
    expect(player(page, "오리")).to_be_visible()
    switch_language(page)

    hurry(page, "shown('layout').phase === 'drawing'")
    guess_from_the_hint(page)
    assert 75 < earned(page) < for_the_sun
    expect(player(page, NAME)).to_have_attribute("data-points", str(for_the_sun + earned(page)))

    page.evaluate("speed = 0.001")
    page.get_by_test_id("replay-turn").tap()
    with page.expect_download() as saved:  # though the next turn closes the viewer at once
        page.get_by_test_id("save-gif").evaluate("(button) => { button.click(); speed = 99; }")
        hurry(page, "shown('layout').phase === 'choosing'")
        expect(page.get_by_test_id("viewer")).to_have_count(0)
        page.evaluate("speed = 1")
    assert saved.value.path().read_bytes().startswith(b"GIF89a")
    page.get_by_test_id("word-choice").first.tap()
    draw_by_touch(page, [(300, 300), (900, 700), (1300, 200)])
    page.evaluate("speed = 1")
    page.locator("[data-mood=maybe], [data-mood=sure], [data-mood=puzzled]").first.wait_for()
    page.evaluate("speed = 0.001")
    if page.get_by_test_id("layout").get_attribute("data-phase") == "drawing":
        order(page, "skip-turn")
    hurry(page, "shown('layout').phase === 'drawing'")
    hurry(page, "shown('time').value < 70")
    order(page, "finish-game")
    page.evaluate("speed = 1")

    digests = exhibit_digests(page, 4)
    assert len(set(digests) - {BLANK}) == 4
    points = player(page, NAME).get_attribute("data-points")
    expect(page.get_by_test_id("best-points")).to_have_attribute("data-value", points)
    assert_whole_at_every_size(page)
    assert_accessible(page)
    for button, name in (("save-card", "result"), ("save-gallery", "gallery")):
        with page.expect_download() as saved:
            page.get_by_test_id(button).tap()
        assert saved.value.suggested_filename == f"paletteduck-{name}.png"
        assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    page.get_by_test_id("gallery-picture").first.tap()
    expect(page.get_by_role("dialog")).to_contain_text("sun")
    expect(page.get_by_test_id("save-gif")).to_be_visible()
    page.get_by_test_id("dismiss").tap()
    page.get_by_test_id("to-lobby").tap()
    expect(page.get_by_test_id("solo")).to_be_visible()
