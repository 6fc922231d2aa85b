"""One phone with no nickname, over several days: today's games, and the way for a child who cannot read."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from game.core.fireworks.modes import TODAYS_DROPS
from game.core.paletteduck.duck import team_things
from game.core.shell.daily import DAY
from harness.access import assert_accessible
from harness.browsers import PHONE, Visitors, wait_until_ready
from harness.fireworks.play import STOPPED_CLOCK, drop, play_move
from harness.paletteduck.duck_skills import things
from harness.paletteduck.play import (
    assert_whole_at_every_size,
    lines,
    order,
    wait_for_phase,
    word_on,
)
from harness.stored import as_left_by
from harness.window_sizes import assert_whole

MONDAY = int(datetime(2027, 3, 1, tzinfo=UTC).timestamp()) // DAY

# The test sets the date, and notes what is spoken and shared. One voice is the device's, and one a server's.
DEVICE = """
Date.now = () => Number(sessionStorage.wall ?? 0) * 1000 + performance.now();
Object.assign(window, {spoken: [], shared: [], SpeechSynthesisUtterance: function (t) { this.text = t; }});
speechSynthesis.getVoices = () => [
  {lang: "en-GB", localService: true, default: false}, {lang: "ko-KR", localService: false, default: true},
];
speechSynthesis.speak = ({text}) => spoken.push(text);
navigator.share = async ({text}) => { shared.push(text); };
"""
ONLY_SCORES = """if (location.host && !sessionStorage.wall) {
  for (const key of Object.keys(localStorage)) if (!key.includes("scores.")) localStorage.removeItem(key);
  sessionStorage.wall = 1;
}"""
HURRY_TO = "(phase) => document.querySelector(`[data-testid=layout][data-phase=${phase}]`) ?? skip(0.95)"
# Presses DROP as often as the game allows, and gives the last turn's number.
DROP_ALL = """async () => {
  const find = (name) => document.querySelector(`[data-testid=${name}]`);
  while (!find("result")) {
    find("drop").click();
    skip(0.95);
    await new Promise((done) => setTimeout(done, 100));
  }
  return Number(find("box").dataset.turn);
}"""


@pytest.fixture(scope="module")
def phone(browser, site):
    visitors = Visitors(browser, site.url)
    script = STOPPED_CLOCK + DEVICE + as_left_by("acd252b") + ONLY_SCORES
    page = visitors.open(script=script, **PHONE)
    yield visitors, page, page.context.new_cdp_session(page)
    visitors.close()


@pytest.fixture
def page(phone):
    visitors, page, _ = phone
    yield page
    assert visitors.faults() == []


@pytest.fixture
def travel(phone):
    return lambda zone: phone[2].send("Emulation.setTimezoneOverride", {"timezoneId": zone})


def tap(page, *test_ids):
    for test_id in test_ids:
        page.locator(f"[data-testid={test_id}]:visible").last.tap()


def expect_value(within, test_id, value):
    expect(within.get_by_test_id(test_id)).to_have_attribute("data-value", str(value))


def set_date(page, days_after_monday, utc_hour):
    wall = (MONDAY + days_after_monday) * DAY + utc_hour * 3600
    page.evaluate("(wall) => { sessionStorage.wall = wall - performance.now() / 1000; }", wall)


def card(page, game):
    page.evaluate("location.hash = '#/'")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    return page.get_by_test_id(f"game-{game}")


def open_way(page, game, way):
    card(page, game).get_by_role("heading").tap()
    tap(page, way)


def hurry_to(page, phase):
    page.wait_for_function(HURRY_TO, arg=phase, polling=100)


def test_the_team_has_levels_one_score_and_nothing_that_needs_other_people(page):
    expect_value(card(page, "paletteduck"), "card-best", 640)
    expect(card(page, "fruit-box").get_by_test_id("card-today")).to_have_count(0)
    open_way(page, "paletteduck", "solo")
    hurry_to(page, "choosing")
    page.get_by_test_id("level-hard").check()
    offered = [things().find(word, "en") for word in page.get_by_test_id("word-choice").all_inner_texts()]
    assert len(offered) == 3 and all(thing.doodle and thing.difficulty != "easy" for thing in offered)

    page.get_by_test_id("own-word").fill("pneumatic")
    tap(page, "use-own-word")
    expect(page.get_by_test_id("own-fault")).to_contain_text("The duck doesn’t know that word")
    page.get_by_test_id("own-word").press("Enter")
    wait_for_phase(page, "drawing")
    expect(page.get_by_test_id("guess")).to_be_hidden()
    crown = "(avatar) => getComputedStyle(avatar, '::after').display"
    assert page.locator("[data-testid=player][data-me] .avatar").evaluate(crown) == "none"
    tap(page, "teacher")
    expect(page.get_by_test_id("wipe")).to_be_hidden()
    tap(page, "skip-turn")
    expect_value(page, "team-points", 0)
    hurry_to(page, "drawing")
    expect(page.get_by_test_id("guess")).to_be_visible()
    expect(page.locator("[data-testid=dislike]:visible, [data-testid=picture-answer]")).to_have_count(0)
    order(page, "finish-game")
    expect(page.get_by_test_id("best-points")).to_have_text(["640"])
    tap(page, "to-lobby")


def test_a_child_plays_today_s_six_things_by_pictures_and_past_midnight(page, travel):
    travel("UTC")
    six = team_things.of_the_day(things(), MONDAY)
    set_date(page, 0, 23.9)
    expect_value(card(page, "paletteduck"), "card-today", "open")
    open_way(page, "paletteduck", "today")
    hurry_to(page, "choosing")
    page.get_by_test_id("picture-answers").check()
    for mine, ducks in zip(six[::2], six[1::2], strict=True):
        hurry_to(page, "choosing")
        expect(page.get_by_test_id("word-choice")).to_have_attribute("data-picture", mine.emoji)
        tap(page, "word-choice")
        expect_value(page, "word-picture", mine.emoji)
        tap(page, "speak")
        assert page.evaluate("spoken.slice(-2)") == [mine.word("en")] * 2  # by itself, and when asked
        order(page, "skip-turn")
        hurry_to(page, "drawing")
        answers = page.get_by_test_id("picture-answer")
        expect(answers).to_have_count(6)
        if ducks is six[1]:
            wrong = answers.filter(has_not_text=ducks.emoji).first
            wrong.tap()
            assert_whole_at_every_size(page)
            assert_accessible(page)
            page.reload()
            wait_until_ready(page)
            set_date(page, 1, 0.1)
            tap(page, "resume")
            expect(wrong).to_be_disabled()
        answers.filter(has_text=ducks.emoji).tap()
        wait_for_phase(page, "result")
        assert word_on(page) == ducks.word("en")
    expect(lines(page, "right").last).to_contain_text("P1 got it!")
    hurry_to(page, "podium")

    points = int(page.get_by_test_id("best-points").get_attribute("data-value"))
    assert 835 < points <= 850  # three at once, less one wrong picture
    expect_value(page, "streak", 1)
    assert_accessible(page)
    tap(page, "share-today")
    assert page.evaluate("shared") == [
        f"PaletteDuck, Mar 1, 2027: {points} points ⬜🟩⬜🟩⬜🟩 🔥1 {page.url}"
    ]
    tap(page, "to-lobby")
    home = card(page, "paletteduck")
    for test_id, value in (("card-today", "open"), ("card-streak", 1), ("card-best", points)):
        expect_value(home, test_id, value)


def test_today_s_fireworks_counts_the_first_try_and_its_streak_outlasts_a_journey(page, travel):
    travel("America/Los_Angeles")
    set_date(page, 1, 4)  # on Monday evening
    open_way(page, "fireworks", "today")
    play_move(page, 200)
    expect(page.get_by_text(f"Drops left: {TODAYS_DROPS - 1}")).to_be_visible()
    tap(page, "pause", "leave")
    expect_value(card(page, "fireworks"), "card-today", "open")
    tap(page, "continue")
    page.get_by_test_id("drop").wait_for()
    assert page.evaluate(DROP_ALL) == TODAYS_DROPS
    expect_value(page, "streak", 1)
    expect(page.get_by_test_id("first-try")).to_be_hidden()

    tap(page, "again")
    drop(page, 200)
    tap(page, "pause", "give-up", "confirm", "scores")
    expect(page.get_by_test_id("best-points")).to_have_count(1)
    first = page.get_by_test_id("best-points").inner_text()
    tap(page, "dismiss")
    expect(page.get_by_test_id("first-try")).to_have_text(f"Your first try counts: {first}")
    assert_whole(page, "[data-testid=result]")
    expect_value(card(page, "fireworks"), "card-today", "done")

    travel("Australia/Sydney")
    set_date(page, 1, 23)  # on Wednesday morning
    expect_value(card(page, "fireworks"), "card-today", "open")
    open_way(page, "fireworks", "today")
    drop(page, 200)
    tap(page, "pause", "give-up", "confirm")
    expect_value(page, "streak", 2)
    expect_value(card(page, "fireworks"), "card-streak", 2)
    set_date(page, 4, 0)
    expect(card(page, "fireworks").get_by_test_id("card-streak")).to_be_hidden()
