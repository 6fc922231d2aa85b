import json
import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from game.cli.server.site_server import SiteServer
from game.core.fireworks.physics.snapshot import save
from game.core.fireworks.scoring import final_score
from harness.access import assert_accessible
from harness.browsers import PHONE
from harness.fireworks.bot import spoil
from harness.fireworks.piles import NEARLY_FULL, settled
from harness.fireworks.play import (
    PARTS,
    STOPPED_CLOCK,
    drop,
    hand_x,
    is_over,
    number,
    pile,
    places,
    play_move,
    point_in,
    wait_for_rest,
)
from harness.fireworks.staging import stage
from harness.languages import speak
from harness.touch import Fingers
from harness.window_sizes import assert_whole

# As the first release stored it.
OLD_BEST = """if (location.host) localStorage['madang.fireworks-best'] ??= '{"version": 1, "data": 4321}';"""
WRITTEN = """() => {
    window.written = [];
    const fill = CanvasRenderingContext2D.prototype.fillText;
    CanvasRenderingContext2D.prototype.fillText = function (...how) {
        written.push(how[0]);
        fill.apply(this, how);
    };
}"""
# For each firework, whether the saved picture is as pale as a face, just below where its centre should be.
FACES = """async ([png, pile]) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), c => c.charCodeAt(0))]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    return pile.map(([, x, y]) => pen.getImageData(44 + 1.5 * x, 330 + 1.5 * y + 3, 1, 4).data)
        .map(column => [0, 4, 8, 12].some(at => Math.min(...column.slice(at, at + 3)) > 190));
}"""


def tap(page, *test_ids):
    for test_id in test_ids:
        page.locator(f"[data-testid={test_id}]:visible").last.tap()


def expect_value(page, test_id, value):
    expect(page.get_by_test_id(test_id)).to_have_attribute("data-value", str(value))


def assert_still_and_whole(page, *where):
    """The sparks are let fall first: a stopped clock would have them painted in every frame."""
    page.evaluate("skip(9)")
    assert_whole(page, *where)


def kill(page):
    """No handler of the page runs, as when a phone takes its memory back."""
    session = page.context.new_cdp_session(page)
    session.send("Debugger.enable")
    session.send("Debugger.pause")
    session.send("Emulation.setScriptExecutionDisabled", {"value": True})
    page.close()


def test_each_way_is_resumed_offline_after_its_tab_is_killed_in_mid_fall(visitors, site):
    visitors.expect_errors("ERR_CONNECTION_REFUSED")
    server = SiteServer(site.site)
    server.start()
    try:
        page = visitors.open("#/fireworks", server.url, STOPPED_CLOCK, service_workers="allow", **PHONE)
        page.locator("html[data-offline-ready]").wait_for(state="attached")
    finally:
        server.stop()
    fingers, left = Fingers(page), {}
    for way in ("solo", "relaxed", "together"):
        if way == "together":
            stage(page, NEARLY_FULL, 1)
            tap(page, way, "add-player")
            for field, name in zip(
                page.get_by_test_id("player-name").all(), ("Ann", "<b>שלום!", "Ann"), strict=True
            ):
                field.fill(name)
        tap(page, "start" if way == "together" else way)
        for _ in range(2):
            play_move(page, 380, fingers)
        left[way] = pile(page), settled(pile(page), (number(page, "hand"), 340)), drop(page, 340, fingers)
        page.evaluate("skip(0.2)")
        if way != "together":
            tap(page, "pause", "leave")
    kill(page)

    page = page.context.new_page()
    page.goto(server.url + "#/fireworks")
    for way, (before, fall, turn) in left.items():
        tap(page, {"solo": "resume-alone"}.get(way, f"resume-{way}"))
        expect_value(page, "party-score", 10)
        assert pile(page) == before
        wait_for_rest([page], turn)
        assert places(page) == [list(place) for place in save(fall.pile).places()]
        expect_value(page, "party-score", 10 + fall.points)
        if way != "together":
            tap(page, "pause", "leave")

    fingers, names = Fingers(page), ["Ann", "<b>שלום!", "Ann 2"]
    points = [0, 10, fall.points]
    assert_still_and_whole(page, ".fireworks", PARTS)
    while not is_over(page):
        seat, size = (number(page, "turn") - 1) % 3, number(page, "hand")
        expect(page.get_by_test_id("status")).to_have_text(f"{names[seat]}’s turn")
        x = spoil(pile(page), size)
        points[seat] += settled(pile(page), (size, x)).points
        play_move(page, x, fingers)
    expect_value(page, "final-score", final_score(points))
    expect_value(page, "multiplier", "1.48")
    rows = [row.lstrip("🥇🥈🥉") for row in page.get_by_test_id("result-row").all_text_contents()]
    assert sorted(rows) == sorted(f"{name}{own:,}" for name, own in zip(names, points, strict=True))
    assert_still_and_whole(page, ".fireworks-card", ".fireworks-card > *")
    page.evaluate(WRITTEN)
    with page.expect_download() as download:
        tap(page, "save-card")
    assert download.value.suggested_filename == f"fireworks-{final_score(points)}.png"
    assert {f"\u2068{line}\u2069" for line in (*names, f"{final_score(points):,}")} <= set(
        page.evaluate("written")
    )
    picture = b64encode(download.value.path().read_bytes()).decode()
    assert page.evaluate(FACES, [picture, places(page)]) == [True] * len(places(page))
    tap(page, "leave")
    expect(page.locator("[data-testid^=resume]")).to_have_count(2)


def test_two_fingers_the_pause_giving_up_the_best_scores_and_a_spoilt_save(visitors):
    page = visitors.open("#/fireworks", script=STOPPED_CLOCK + OLD_BEST, **PHONE)
    fingers = Fingers(page)
    tap(page, "solo")
    expect_value(page, "best", 4321)

    # A second finger drops while the first is on the box, and again, during that fall, while it is on ◀.
    held, button = point_in(page, "box", 0.25), point_in(page, "drop")
    for first in (held, point_in(page, "left")):
        fingers.press(first)
        fingers.press(first, button)
        fingers.lift()
    expect(page.get_by_test_id("drop")).to_be_disabled()
    wait_for_rest([page], 2)
    expect_value(page, "party-score", 10)
    assert_still_and_whole(page, ".fireworks", PARTS)

    seconds = page.get_by_test_id("time").get_attribute("data-value")
    tap(page, "pause")
    assert_whole(page, ".fireworks-paused")
    assert_accessible(page)
    for _ in range(3):
        page.evaluate("skip(0.9), new Promise(done => setTimeout(done, 100))")
    tap(page, "resume")
    expect_value(page, "time", seconds)

    # A new game counts the saved one as given up. Taken up again before the first drop, it counts once.
    kept = places(page)
    tap(page, "pause", "leave", "solo", "confirm")
    expect_value(page, "party-score", 0)
    assert "[10, " in page.evaluate("localStorage['madang.scores.fireworks.alone']")
    tap(page, "pause", "leave", "resume")
    expect_value(page, "party-score", 10)
    assert places(page) == kept
    play_move(page, 300, fingers)
    play_move(page, 300, fingers)
    tap(page, "pause", "give-up", "confirm")
    expect_value(page, "final-score", 20)
    expect(page.get_by_test_id("ranking")).to_have_text("That’s number 2! The best is 4,321.")
    expect(page.locator(".fireworks")).not_to_contain_text(re.compile("×|Bonus"))
    assert_still_and_whole(page, ".fireworks-card", ".fireworks-card > *")
    tap(page, "scores")
    expect(page.get_by_test_id("best-points")).to_have_text(["4,321", "20"])
    today = page.evaluate("new Date().toLocaleDateString('en', {dateStyle: 'medium'})")
    expect(page.get_by_test_id("best-date")).to_have_text(["", today])
    expect(page.get_by_test_id("best-detail")).to_have_text(["", "Your biggest: Tango"])
    assert_accessible(page)
    ten = {"version": 1, "data": [[123450 - 9870 * n, 1.8e9 + n * 3e6, 10 - n] for n in range(10)]}
    page.evaluate("ten => localStorage['madang.scores.fireworks.together'] = ten", json.dumps(ten))
    tap(page, "scores-together")
    expect(page.get_by_test_id("best-score")).to_have_count(10)
    assert_whole(page, ".fireworks-scores")
    tap(page, "dismiss")
    speak(page, "ko")
    tap(page, "again")
    expect(page.get_by_test_id("drop")).to_be_enabled()
    expect(page.locator(".fireworks")).not_to_contain_text(re.compile("Score|Best|Next|Match"))
    tap(page, "pause", "give-up", "confirm")
    speak(page, "en")
    tap(page, "again")
    expect(page.get_by_test_id("drop")).to_be_enabled()
    expect(page.locator(".fireworks")).not_to_contain_text(re.compile("[가-힣]"))

    # Relaxed: lifting drops, but not within half a second of the last.
    tap(page, "pause", "leave", "relaxed")
    expect_value(page, "best", 0)
    expect(page.get_by_test_id("time")).to_be_hidden()
    fingers.drag(point_in(page, "box", 0.5), point_in(page, "box", 0.1))
    page.evaluate("skip(0.4)")
    fingers.drag(point_in(page, "box", 0.5))
    assert (number(page, "turn"), hand_x(page)) == (1, pytest.approx(200, abs=2))
    page.evaluate("skip(0.11)")
    fingers.drag(point_in(page, "box", 0.9))
    wait_for_rest([page], 2)
    assert [x for _, x, _ in places(page)] == pytest.approx([40, 360], abs=1)
    assert_still_and_whole(page, ".fireworks", PARTS)

    tap(page, "pause", "leave", "together")
    for _ in range(8):
        tap(page, "add-player")
    expect(page.get_by_test_id("add-player")).to_be_disabled()
    page.get_by_test_id("player-name").nth(1).fill("x" * 17)
    tap(page, "start")
    expect(page.get_by_test_id("name-problem")).to_contain_text("Name 2 is too long")
    assert_whole(page, ".party-names form")
    assert_accessible(page)

    page.evaluate(
        "name => localStorage[name] = localStorage[name].slice(0, -30)", "madang.fireworks.saved.relaxed"
    )
    tap(page, "home-link", "game-fireworks")
    expect_value(page, "error", "saved-game-corrupt")
    expect(page.get_by_test_id("resume")).to_have_count(0)
    assert "Snapshot" in page.evaluate("localStorage['madang.fireworks.set-aside.relaxed']")
    tap(page, "relaxed")
    expect(page.get_by_test_id("drop")).to_be_enabled()
