"""A stray tap, a clock, a reload and a second tab lose no game."""

from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.browsers import PHONE, wait_until_ready
from harness.fireworks.piles import pile_of
from harness.fireworks.play import STOPPED_CLOCK, drop, places, play_move
from harness.fireworks.staging import RUN, stage, unstage
from harness.paletteduck.play import (
    draw,
    draw_by_touch,
    expect_picture,
    pick,
    picture,
    wait_for_phase,
)
from harness.touch import double_tap

PERSISTS = "if (navigator.storage) navigator.storage.persist = async () => (window.asked = true);"
FILL_STORAGE = (
    "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; }"
)
OLDER_TAB_WRITES = """
from game.web.shell import storage
assert not storage.save("first", 1) and storage.is_stale("first")
storage.remove("first")
assert storage.load("first") == 2 and storage.save("first", 3)
"""


def tap(page, *test_ids):
    for test_id in test_ids:
        page.locator(f"[data-testid={test_id}]:visible").last.tap()


def expect_value(page, test_id, value):
    expect(page.get_by_test_id(test_id)).to_have_attribute("data-value", str(value))


def saved(page):
    return page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes('.saved.')).sort()")


def test_fireworks_outlasts_a_double_tap_a_clock_an_older_tab_and_full_storage(visitors):
    page = visitors.open("#/fireworks", script=STOPPED_CLOCK + PERSISTS, **PHONE)
    stage(page, pile_of((1, 13, 587), awake=False), 1)
    assert not page.evaluate("window.asked")
    for way in ("solo", "relaxed"):
        tap(page, way)
        play_move(page, 13)
        tap(page, "pause", "leave")
    unstage(page)
    assert page.evaluate("window.asked")
    before = saved(page)
    assert len(before) == 2

    double_tap(page.get_by_test_id("relaxed"))
    expect(page.get_by_role("dialog")).to_contain_text("The one you have saved will be gone")
    tap(page, "dismiss", "solo")
    for _ in range(12):
        page.evaluate("skip(0.95), new Promise(done => setTimeout(done))")
    expect(page.get_by_test_id("box")).to_have_count(0)
    tap(page, "dismiss", "together", "home-link")
    assert saved(page) == before

    expect(page.get_by_test_id("continue")).to_have_count(1)
    page.get_by_test_id("game-fireworks").get_by_text("Continue").tap()
    expect(page.locator("[data-mode=relaxed]")).to_be_visible()
    expect_value(page, "party-score", 10)
    tap(page, "pause")

    newer = page.context.new_page()
    newer.goto(visitors.url + "#/fireworks")
    tap(newer, "resume")
    for _ in range(2):
        play_move(newer, 387)
    expect_value(newer, "party-score", 20)
    further, before = places(newer), saved(newer)
    newer.evaluate(RUN, "from game.web.shell import storage; assert storage.save('first', 2)")
    newer.close()
    page.wait_for_function("() => localStorage['madang.first']")
    page.evaluate(RUN, OLDER_TAB_WRITES)
    tap(page, "resume")
    drop(page, 200)
    expect_value(page, "error", "other-tab")
    expect_value(page, "party-score", 20)
    assert (places(page), saved(page)) == (further, before)

    page.get_by_test_id("error").get_by_role("button", name="Close").tap()
    page.evaluate(FILL_STORAGE)
    play_move(page, 200)
    expect(page.get_by_test_id("error")).to_contain_text("can’t save this game")
    tap(page, "pause", "give-up", "confirm")
    expect(page.get_by_test_id("error")).to_contain_text("can’t keep your score")
    tap(page, "home-link")
    expect(page.get_by_test_id("unkept")).to_be_visible()
    assert_accessible(page)


def test_a_free_drawing_and_the_game_with_the_duck_go_on_after_a_reload(visitors):
    page = visitors.open("#/paletteduck", **PHONE)
    tap(page, "free-drawing")
    blank = picture(page)
    draw_by_touch(page, [(300, 300), (900, 500), (400, 900)])
    drawn = picture(page)
    tap(page, "back", "solo")
    page.get_by_test_id("own-word").fill("pneumatic")
    for _ in range(2):  # the first is answered by a warning
        page.get_by_test_id("own-word").press("Enter")
    wait_for_phase(page, "drawing")
    draw(page, [(1200, 200), (800, 600), (1300, 1000)])
    guessed_at = picture(page)
    page.reload()
    wait_until_ready(page)

    tap(page, "resume")
    wait_for_phase(page, "drawing")
    expect(page.get_by_test_id("word")).to_contain_text("pneumatic")
    expect_picture(page, guessed_at)
    draw(page, [(100, 100), (200, 300)])
    assert picture(page) not in (guessed_at, blank)
    tap(page, "home-link", "confirm")
    page.get_by_test_id("game-paletteduck").get_by_role("heading").tap()

    tap(page, "resume-free-drawing")
    expect_picture(page, drawn)
    pick(page, "undo")
    expect_picture(page, blank)
    pick(page, "redo")
    tap(page, "back", "free-drawing", "confirm")
    expect_picture(page, blank)
    tap(page, "back", "resume")  # the old one stands until the new one has a mark
    expect_picture(page, drawn)
    draw_by_touch(page, [(1000, 200), (1300, 700)])
    tap(page, "back", "resume")
    pick(page, "clear")
    draw_by_touch(page, [(200, 900), (700, 1000)])
    tap(page, "back")
    page.evaluate("location.hash = '#/history'")
    expect(page.get_by_test_id("past-game")).to_have_count(2)  # each picture once, as it was left
