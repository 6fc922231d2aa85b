"""The duck, alone and in a room."""

import re
from cmath import rect, tau

from playwright.sync_api import expect

from game.cli.server.site_server import SiteServer
from harness.access import assert_accessible
from harness.browsers import PHONE, wait_until_ready
from harness.paletteduck.duck_skills import hand
from harness.paletteduck.play import (
    BLANK,
    assert_whole_at_every_size,
    draw_by_touch,
    exhibit_digests,
    guess,
    lines,
    order,
    picture,
    wait_for_phase,
)
from harness.room.party import Party, expect_host, player

# An init script. The page's clock runs `speed` times as fast as it should.
FAST_CLOCK = """{
  const now = performance.now.bind(performance);
  let real = now(), told = real;
  window.speed = 1;
  performance.now = () => { const step = now() - real; real += step; return (told += step * speed); };
}"""


def draw_sun(page):
    def places(*points):
        return [(800 + point.real, 600 + point.imag) for point in points]

    draw_by_touch(page, places(*(rect(200, tau * step / 16) for step in range(17))))
    for ray in range(8):
        draw_by_touch(page, places(rect(260, tau * ray / 8), rect(440, tau * ray / 8)))


def choose_sun(page):
    page.get_by_test_id("own-word").fill("sun")
    page.get_by_test_id("use-own-word").tap()
    wait_for_phase(page, "drawing")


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


def test_a_whole_game_against_the_duck_by_touch_with_the_server_stopped(visitors, site, tmp_path):
    server = SiteServer(site.site)
    server.start()
    try:
        page = visitors.open("#/", url=server.url, script=FAST_CLOCK, service_workers="allow", **PHONE)
        page.locator("html[data-offline-ready]").wait_for(state="attached")
    finally:
        server.stop()
    page.reload()
    wait_until_ready(page)
    page.get_by_test_id("game-paletteduck").tap()
    page.get_by_test_id("solo").tap()
    hurry(page, "shown('layout').phase === 'choosing'")
    assert_whole_at_every_size(page)
    choose_sun(page)
    assert_whole_at_every_size(page)
    draw_sun(page)
    page.evaluate("speed = 1")
    expect(lines(page, "right")).to_contain_text("Duck got it!")
    expect(player(page, "Duck")).to_have_attribute("data-points", "300")
    expect(player(page, "Me")).to_have_attribute("data-points", "52")
    page.evaluate("speed = 0.001")
    assert_whole_at_every_size(page)
    page.get_by_test_id("replay-turn").tap()
    expect(page.get_by_role("dialog")).to_contain_text("sun")
    page.get_by_test_id("dismiss").tap()
    said = lines(page).first.inner_text()
    page.get_by_test_id("language").tap()
    expect(lines(page).first).not_to_have_text(said)
    expect(player(page, "오리")).to_be_visible()
    page.get_by_test_id("language").tap()

    hurry(page, "shown('layout').phase === 'drawing'")
    guess_from_the_hint(page)
    expect(player(page, "Me")).to_have_attribute("data-points", str(52 + 275))

    hurry(page, "shown('layout').phase === 'choosing'")
    page.get_by_test_id("word-choice").first.tap()
    draw_by_touch(page, [(300, 300), (900, 700), (1300, 200)])
    page.evaluate("speed = 1")
    page.locator("[data-mood=maybe], [data-mood=sure], [data-mood=puzzled]").first.wait_for()
    page.evaluate("speed = 0.001")
    if page.get_by_test_id("layout").get_attribute("data-phase") == "drawing":
        order(page, "skip-turn")
    hurry(page, "shown('layout').phase === 'drawing'")
    guess_from_the_hint(page)
    hurry(page, "shown('layout').phase === 'podium'")
    page.evaluate("speed = 1")

    digests = exhibit_digests(page)
    assert len(set(digests) - {BLANK}) == 4
    points = player(page, "Me").get_attribute("data-points")
    expect(page.get_by_test_id("best-points")).to_have_attribute("data-value", points)
    assert_whole_at_every_size(page)
    assert_accessible(page)
    for button, name in (("save-card", "result"), ("save-gallery", "gallery")):
        with page.expect_download() as saved:
            page.get_by_test_id(button).tap()
        assert saved.value.suggested_filename == f"paletteduck-{name}.png"
        saved.value.save_as(tmp_path / f"{name}.png")
        assert (tmp_path / f"{name}.png").read_bytes().startswith(b"\x89PNG")
    page.get_by_test_id("gallery-picture").first.tap()
    expect(page.get_by_role("dialog")).to_contain_text("sun")
    expect(page.get_by_test_id("save-gif")).to_be_visible()
    page.get_by_test_id("dismiss").tap()
    page.get_by_test_id("to-lobby").tap()
    expect(page.get_by_test_id("solo")).to_be_visible()


def test_the_duck_takes_a_seat_in_a_room_and_plays_on_under_a_new_host(visitors):
    party = Party(visitors, "paletteduck")
    ann, bo = party.create("Ann", **PHONE), party.join("Bo", locale="ko-KR")
    fetched = "performance.getEntriesByType('resource').filter((each) => each.name.includes('/duck/')).length"
    expect(bo.get_by_test_id("word-count")).to_have_attribute("data-value", re.compile(r"\d"))
    assert ann.evaluate(fetched) == 0
    ann.get_by_test_id("draw-time").fill("240")
    ann.get_by_test_id("add-duck").tap()
    party.start()
    choose_sun(ann)
    assert (ann.evaluate(fetched), bo.evaluate(fetched)) == (2, 0)
    draw_sun(ann)
    expect(bo.locator("[data-mood=biding], [data-mood=puzzled]").first).to_contain_text(re.compile("[가-힣]"))
    party.reload(ann)
    expect_host(ann, "Bo")
    expect(player(bo, "Duck")).to_have_attribute("data-points", "0")
    guess(bo, "sun")
    expect(player(ann, "Duck")).to_have_attribute("data-points", "220")
