import cmath

from playwright.sync_api import expect

from game.cli.server import SiteServer
from harness.browsers import PHONE, wait_until_ready
from harness.paletteduck.play import (
    BLANK,
    assert_whole_at_every_size,
    colours,
    draw_by_touch,
    lines,
    pick,
    picture,
)

RED = 0xE5322D


def around(radius, turn):
    place = 800 + 600j + cmath.rect(radius, cmath.tau * turn)
    return place.real, place.imag


SUN = [
    [around(220, step / 16) for step in range(17)],
    *([around(290, ray / 8), around(470, ray / 8)] for ray in range(8)),
]


def test_free_drawing_by_touch_with_the_server_stopped(visitors, site):
    server = SiteServer(site.site)
    server.start()
    try:
        page = visitors.open("#/", url=server.url, service_workers="allow", **PHONE)
        page.locator("html[data-offline-ready]").wait_for(state="attached")
    finally:
        server.stop()
    page.reload()
    wait_until_ready(page)
    page.get_by_test_id("game-paletteduck").tap()
    page.get_by_test_id("free-drawing").tap()
    expect(lines(page)).to_have_count(1)
    expect(page.get_by_test_id("time").or_(page.get_by_test_id("word"))).to_have_count(0)

    pick(page, "colour-red")
    for stroke in SUN:
        draw_by_touch(page, stroke)
    assert colours(page, 1180, 600) == {RED}
    guess = page.locator("[data-testid=chat-line][data-value=sun]")
    expect(guess).to_contain_text("sun")
    assert_whole_at_every_size(page)
    page.get_by_test_id("language").tap()
    expect(lines(page).filter(has_text="태양")).to_have_count(1)

    with page.expect_download() as saving:
        page.get_by_test_id("save").tap()
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")

    drawn = picture(page)
    page.go_back()
    page.get_by_test_id("dismiss").tap()
    assert picture(page) == drawn
    page.get_by_test_id("back").tap()
    page.get_by_test_id("confirm").tap()
    page.get_by_test_id("free-drawing").tap()
    assert picture(page) == BLANK
