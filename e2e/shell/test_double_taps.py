"""Whatever starts, ends, removes or gives away something takes a double tap as one act."""

from playwright.sync_api import expect

from harness.browsers import PHONE
from harness.fireworks.play import play_move
from harness.paletteduck.play import SQUARE, draw_by_touch, wait_for_phase
from harness.room.party import Party, expect_owner, player, wait_until_seated
from harness.telephone import play as telephone
from harness.touch import double_tap

# What gets past the document has passed the guard.
NOTE_TAPS = """
const named = ({target}) => target.closest("[data-testid]")?.dataset.testid;
Object.assign(window, {lifts: 0, acts: [], presses: []});
addEventListener("pointerup", (event) => (lifts += event.pointerType === "touch"), true);
addEventListener("DOMContentLoaded", () => {
  document.body.addEventListener("click", (event) => acts.push(named(event)), true);
  document.body.addEventListener("pointerdown", (event) => presses.push(named(event)), true);
});
"""
SETTLE = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
STILL = PHONE | {"script": NOTE_TAPS, "reduced_motion": "reduce"}


def tap_twice(page, control):
    control.scroll_into_view_if_needed()
    page.evaluate(SETTLE)  # it may have come under the last tap, and be resting
    page.evaluate("lifts = 0, acts = [], presses = []")
    double_tap(control)
    page.wait_for_function("() => lifts === 2 && acts.length")
    page.evaluate(SETTLE)
    return page.evaluate("acts")


def once(page, *test_ids, within=None):
    for test_id in test_ids:
        control = (within or page).locator(f"[data-testid={test_id}]:visible").last
        assert tap_twice(page, control) == [test_id]


def on_one_device(page):
    once(page, "game-fruit-box", "start", "home-link", "game-fireworks", "relaxed")
    expect(page.get_by_test_id("drop")).to_be_enabled()
    assert "box" not in page.evaluate("presses")
    tap_twice(page, page.get_by_test_id("left"))
    assert page.evaluate("presses") == ["left", "left"]
    once(page, "pause", "give-up", "confirm", "again", "pause", "leave", "together", "add-player")
    expect(page.get_by_test_id("player-name")).to_have_count(4)
    once(page, "remove-player", "start", "pause", "leave")


def round_one_phone(page):
    once(page, "game-telephone", "together", "start", "cover")
    expect(page.get_by_test_id("line-box")).not_to_have_attribute("placeholder", "…")
    assert tap_twice(page, page.get_by_test_id("idea")) == ["idea", "idea"]
    once(page, "done", "cover")
    assert "sheet" not in page.evaluate("presses")
    telephone.draw(page)
    once(page, "done", "cover")
    telephone.write(page, "a tick")
    once(page, "done", "next-page", "next-page")
    expect(page.get_by_test_id("album-page")).to_have_count(2)
    assert tap_twice(page, page.get_by_test_id("heart").last) == ["heart", "heart"]
    once(page, "turn-itself", "turn-itself")
    telephone.turn_pages(page, 3 - page.get_by_test_id("album-page").count())
    once(page, "next-page")
    expect(page.get_by_test_id("medal")).to_have_attribute("data-points", "2")
    once(page, "again")
    expect(page.get_by_test_id("cover")).to_be_visible()
    once(page, "home-link")


def duck_round_one_phone(page):
    once(page, "home-link", "game-paletteduck", "together", "phone-options", "options-done", "start")
    once(page, "cover", "word-choice", "got-it", "cover", "teacher", "finish-game", "confirm", "to-lobby")
    once(page, "home-link", "game-fireworks")


def todays_games(page):
    """From Fireworks' first screen, and back to it."""
    once(page, "today")
    play_move(page)
    once(page, "pause", "give-up", "confirm", "share-today", "leave")
    once(page, "home-link", "game-paletteduck", "today", "picture-answers")
    expect(page.get_by_test_id("picture-answers")).to_be_checked()
    once(page, "word-choice", "teacher", "skip-turn", "picture-answer")
    assert page.locator("[data-testid=picture-answer]:disabled").count() <= 1
    once(page, "teacher", "finish-game", "confirm", "share-today", "to-lobby", "home-link", "game-fireworks")


def test_a_double_tap_is_one_act_and_quick_controls_take_both(visitors):
    party = Party(visitors, "fireworks")
    ann = party.open("#/", **STILL)
    round_one_phone(ann)
    on_one_device(ann)
    duck_round_one_phone(ann)
    todays_games(ann)

    ann.get_by_test_id("nickname").fill("Ann")
    once(ann, "enter", "create-room", "switch-paletteduck", "add-duck")
    party.code = ann.get_by_test_id("room-code").inner_text()
    bo = party.open(f"#/room/{party.code}", **STILL)
    bo.get_by_test_id("nickname").fill("Bo")
    once(bo, "enter")
    wait_until_seated(bo)
    once(ann, "player-menu", "remove", within=player(ann, "Duck"))
    once(ann, "player-menu", "bench", "player-menu", "mute", within=player(ann, "Bo"))
    expect(bo.locator("[data-testid=player][data-watching][data-muted]")).to_have_count(1)
    once(bo, "watch", "ready")
    once(ann, "lock")
    expect(bo.get_by_test_id("locked")).to_be_visible()

    tap_twice(ann, ann.get_by_test_id("draw-time").locator("+ button"))
    expect(bo.get_by_test_id("draw-time")).to_have_value("100")
    assert tap_twice(ann, ann.get_by_test_id("reaction").first) == ["reaction", "reaction"]

    once(ann, "start-game", "word-choice")
    wait_for_phase(bo, "drawing")
    once(ann, "hint-initial", "teacher", "wipe")
    draw_by_touch(ann, SQUARE)
    once(ann, "teacher", "skip-turn")
    once(ann, "room-menu", "end-game", "confirm", "again", "teacher", "finish-game", "confirm", "to-lobby")
    expect(ann.get_by_test_id("lobby")).to_be_visible()
    expect(ann.get_by_role("dialog")).to_have_count(0)

    once(ann, "count-again", "confirm", "evening-album", "strike", "confirm")
    expect(bo.get_by_test_id("evening")).to_be_hidden()
    once(ann, "wipe-doodles", "clear-chat")
    once(ann, "player-menu", "make-owner", within=player(ann, "Bo"))
    once(ann, "confirm")
    expect_owner(bo, "Bo")
    once(bo, "player-menu", "remove", within=player(bo, "Ann"))
    once(bo, "confirm", "home-link", "confirm")
    expect(bo.get_by_test_id("game-fireworks")).to_be_visible()
    what_is_kept(ann)


def what_is_kept(page):
    page.evaluate("location.hash = '#/history'")
    games = page.get_by_test_id("past-game")
    games.first.wait_for()
    kept = games.count()
    once(page, "past-game", "delete-game", "confirm")
    expect(games).to_have_count(kept - 1)

    once(page, "home-link", "teacher-link")
    lists = page.get_by_test_id("word-lists").locator("option")
    for words in ("apple", "pear"):
        page.get_by_test_id("word-text").fill(words)
        expect(page.get_by_test_id("word-read")).to_have_text(words)
        once(page, "word-list-new")
    page.get_by_test_id("word-lists").select_option(index=1)
    before = lists.count()
    once(page, "word-list-delete")
    expect(lists).to_have_count(before - 1)
    once(page, "word-undo", "start-lesson")
    expect(page.get_by_test_id("room-code")).to_be_visible()
