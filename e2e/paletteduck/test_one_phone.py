"""PaletteDuck round one phone, by touch, with the server stopped."""

from contextlib import closing

from playwright.sync_api import expect

from harness.access import assert_accessible
from harness.brokers.serving import served
from harness.browsers import PHONE, Visitors, wait_until_ready
from harness.fireworks.play import SKIPPABLE_CLOCK, point_in
from harness.paletteduck.play import (
    SQUARE,
    assert_whole_at_every_size,
    draw_by_touch,
    exhibit_digests,
    expect_picture,
    hurry_past,
    picture,
    use_words,
    wait_for_phase,
)
from harness.room.party import enter, expect_failure, player
from harness.touch import Fingers

NAMES = ("Ann", "보라", "<b>Cy</b>")
WORDS = ("giraffe", "volcano", "trumpet", "lighthouse", "penguin", "tractor", "cactus", "snowman", "umbrella")


def tap(page, *test_ids):
    for test_id in test_ids:
        page.get_by_test_id(test_id).tap()


def lift_cover(page, name):
    expect(page.get_by_test_id("cover")).to_have_attribute("data-value", name)
    expect(page.locator("[data-testid=word-choice]:visible")).to_have_count(0)
    tap(page, "cover")


def choose_and_draw(page):
    word = page.get_by_test_id("word-choice").first.inner_text()
    page.get_by_test_id("word-choice").first.tap()
    wait_for_phase(page, "drawing")
    draw_by_touch(page, SQUARE)
    return word


def peek(page, word):
    fingers = Fingers(page)
    expect(page.get_by_test_id("layout")).not_to_contain_text(word, use_inner_text=True)
    expect(page.get_by_test_id("word")).not_to_have_attribute("data-value", word)
    fingers.press(point_in(page, "peek"))
    expect(page.get_by_test_id("word")).to_have_attribute("data-value", word)
    fingers.lift()
    expect(page.get_by_test_id("word")).not_to_have_attribute("data-value", word)


def got_it(page, index, word):
    page.get_by_test_id("got-it").nth(index).tap()
    wait_for_phase(page, "result")
    expect(page.get_by_test_id("word")).to_have_attribute("data-value", word)


def set_up(page):
    """From the message of a room that cannot be reached."""
    tap(page, "game-paletteduck")
    enter(page, NAMES[0])
    tap(page, "create-room")
    expect_failure(page, "broker-unreachable")
    assert_accessible(page)
    tap(page, "together-paletteduck", "add-player")
    for box, name in zip(page.get_by_test_id("player-name").all(), NAMES, strict=True):
        box.fill(name)
    tap(page, "phone-options", "words-own", "options-done", "start")
    expect_failure(page, "word-list-empty")
    tap(page, "phone-options")
    use_words(page, WORDS)
    page.get_by_test_id("rounds").fill("1")
    page.get_by_test_id("draw-time").fill("240")
    assert_accessible(page)
    tap(page, "options-done", "start")


def play(page):
    expect(page.get_by_test_id("cover")).to_be_visible()
    for _ in range(25):  # longer than a choice may take
        page.evaluate("skip(1), new Promise((done) => setTimeout(done, 110))")
    lift_cover(page, NAMES[0])
    word = choose_and_draw(page)
    assert word in WORDS
    peek(page, word)
    assert_whole_at_every_size(page)
    assert_accessible(page)
    tap(page, "hint-initial")
    got_it(page, 1, word)
    expect(player(page, NAMES[2])).to_have_attribute("data-points", "275")
    expect(player(page, NAMES[0])).to_have_attribute("data-points", "64")
    hurry_past([page], "result")

    lift_cover(page, NAMES[1])
    word = choose_and_draw(page)
    drawn = picture(page)
    page.reload()
    wait_until_ready(page)
    tap(page, "resume")
    lift_cover(page, NAMES[1])
    expect_picture(page, drawn)
    peek(page, word)
    expect(page.get_by_test_id("got-it")).to_have_text([NAMES[0], NAMES[2]])
    got_it(page, 1, word)
    hurry_past([page], "result")

    lift_cover(page, NAMES[2])
    got_it(page, 0, choose_and_draw(page))
    hurry_past([page], "result")
    expect(page.get_by_test_id("winner")).to_contain_text(NAMES[2])
    assert len(exhibit_digests(page, 3)) == 3
    tap(page, "to-lobby")
    expect(page.get_by_test_id("together")).to_be_visible()
    expect(page.get_by_test_id("resume")).to_have_count(0)
    page.evaluate("location.hash = '#/history'")
    expect(page.get_by_test_id("past-game")).to_have_count(1)


def test_it_is_offered_when_no_room_can_be_reached_and_plays_to_the_end_through_a_reload(browser, site):
    with served(site=site.site) as server, closing(Visitors(browser, server.url)) as visitors:
        page = visitors.open("#/", script=SKIPPABLE_CLOCK, service_workers="allow", **PHONE)
        page.locator("html[data-offline-ready]").wait_for(state="attached")
        server.stop()
        visitors.expect_errors("ERR_CONNECTION_REFUSED", "ERR_FAILED", "WebSocket connection")
        set_up(page)
        play(page)
        assert visitors.faults() == []
