"""A lesson: thirty pupils play Everyone draws to the podium, on a teacher's page whose CPU is slowed 4×.

The teacher's page is the host, and shows the projector view at 1920×1080. Three pupils are whole pages on
phones. `class:N` stops after N pictures. With MADANG_SHOTS set to a folder, the screens are saved there.
"""

import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from random import Random
from typing import Any

from playwright.sync_api import Page, expect, sync_playwright

from bench.result import Result
from game.core.paletteduck import reading
from game.core.paletteduck import state as s
from harness.browsers import PATIENCE, PHONE, Visitors, launch, served_site
from harness.history import download_results
from harness.paletteduck import duck_skills
from harness.paletteduck.play import SQUARE, draw_by_touch, guess, use_words, wait_for_phase
from harness.paletteduck.pupils import Art, Pupil, pupils
from harness.room.party import Party

SLOWDOWN = 4
ALLOWED = 15 * 60  # seconds
PAGES = ("=1+1", "김민준", "Zoë")
SEATS = (
    "서연", "도윤", "하은", "시우", "지유", "Noah", "Emma", "Liam", "Olivia", "Mateo", "Sofía", "Hugo",
    "Chloé", "Lukas", "Mia", "はると", "さくら", "小明", "子涵", "Minh", "Lan", "Amara", "Omar", "Priya",
    "Finn", "Isla", "Maximiliana",
)  # fmt: skip
WORDS = 20

# The gaps between the turns of a timer.
GAPS = """{
  window.gaps = [];
  let last = performance.now();
  setInterval(() => {
    const now = performance.now(), phase = document.querySelector("[data-phase]")?.dataset.phase ?? "lobby";
    if (now - last > 100) gaps.push([Math.round(now - last), phase]);
    last = now;
  }, 20);
}"""
# A page may hold 500 connections, and a closed one counts until it is collected, so none is kept here.
CONNECTIONS = """{
  const open = new Set(), collected = new FinalizationRegistry(() => held--);
  let held = 0, sentOnClosed = 0;
  window.connections = { made: 0, most: 0 };
  const sent = async (connection) => {
    const report = [...(await connection.getStats().catch(() => [])).values()];
    return report.filter(({ type }) => type === "transport").reduce((sum, each) => sum + each.bytesSent, 0);
  };
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config) {
      super(config);
      open.add(this);
      collected.register(this);
      connections = { made: connections.made + 1, most: Math.max(connections.most, ++held) };
    }
    close() {
      if (open.delete(this) && this.remoteDescription) sent(this).then((bytes) => (sentOnClosed += bytes));
      super.close();
    }
  };
  window.uploaded = async () =>
    (await Promise.all([...open].map(sent))).reduce((a, b) => a + b, sentOnClosed);
}"""
POINTS = "(rows) => Object.fromEntries(rows.map((row) => [row.dataset.name, +row.dataset.points]))"


class Lesson(Party):
    """Its pages have no wiretap, which would keep every connection."""

    def open(self, route: str, script: str = "", **options: Any) -> Page:
        return self.visitors.open(route, self.url, CONNECTIONS + script, **options)


def _this_weeks_words() -> tuple[list[str], Art]:
    hand = duck_skills.hand()
    chosen = Random(3).sample([thing for thing in hand.things if thing.word("ko")], WORDS)
    lines = [f"{thing.word('en')} - {thing.word('ko')}" for thing in chosen]
    return lines, {thing.word("en"): hand.draw(thing, Random(1)) for thing in chosen}


def _shoot(name: str, teacher: Page, pupil: Page) -> None:
    if folder := os.environ.get("MADANG_SHOTS"):
        teacher.screenshot(path=f"{folder}/projector-{name}.png")
        pupil.screenshot(path=f"{folder}/pupil-{name}.png")


def _until(page: Page, condition: Callable[[], object], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("madang: The lesson has come to a stop.")
        page.wait_for_timeout(250)


def _turn(seat: Pupil) -> s.Turn:
    with suppress(RuntimeError):  # its own thread is changing it
        return reading.turn_of(seat.room.replica)
    return s.Turn()


def _stalls(teacher: Page) -> str:
    gaps = sorted(teacher.evaluate("gaps"), reverse=True)
    return "the host's longest stalls: " + ", ".join(f"{gap} ms ({phase})" for gap, phase in gaps[:6])


def _check_host(teacher: Page, seats: Sequence[Pupil], when: str) -> None:
    if lost := sum(seat.room._ledger.term.generation > 0 for seat in seats):
        sys.exit(f"madang: {lost} pupils had lost the host {when}; {_stalls(teacher)}.")


def _play(teacher: Page, pages: Sequence[Page], seats: Sequence[Pupil], words: dict[str, str]) -> None:
    seat = seats[0]
    _check_host(teacher, seats, "in the lobby")
    for name, page in zip(PAGES, pages, strict=True):
        wait_for_phase(page, "sketching")
        words[name] = page.get_by_test_id("word").get_attribute("data-value") or ""
        draw_by_touch(page, SQUARE)
    _until(teacher, lambda: seat.room.clock(time.monotonic()) > _turn(seat).deadline - 4, 90)
    _shoot("sketching", teacher, pages[0])
    played = 0
    while True:
        _until(teacher, lambda last=played: _is_due(seat, last), 60)  # type: ignore[misc]
        if (turn := _turn(seat)).phase is s.Phase.PODIUM:
            return
        _check_host(teacher, seats, f"by turn {turn.id}")
        drawer = next(each.name for each in seat.room.view.seats if each.id == turn.drawer)
        for name, page in zip(PAGES, pages, strict=True):
            if name != drawer and _turn(seat).phase is s.Phase.DRAWING:
                guess(page, words[drawer])
        if turn.id % 20 == 4:
            _shoot("guessing", teacher, pages[0])
            wait_for_phase(pages[0], "result")
            _shoot("result", teacher, pages[0])
        played = turn.id


def _is_due(seat: Pupil, played: int) -> bool:
    """The pages guess once the first hint has come."""
    turn = _turn(seat)
    is_late = seat.room.clock(time.monotonic()) > (turn.began + turn.deadline) / 2
    return turn.phase is s.Phase.PODIUM or (turn.id > played and turn.phase is s.Phase.DRAWING and is_late)


def _check_points(teacher: Page, pages: Sequence[Page], seats: Sequence[Pupil], pictures: int) -> None:
    shown = [page.get_by_test_id("place").evaluate_all(POINTS) for page in (teacher, *pages)]
    for seat in seats:
        names = {each.id: each.name for each in seat.room.view.seats}
        points = reading.standings_of(seat.room.replica).points
        shown.append({names[number]: total for number, total in points.items()})
    _, rows, saved = download_results(teacher, timeout=6 * PATIENCE)
    shown.append({name: total for _, name, total, *_ in rows[1:]})
    if any(points != shown[0] for points in shown) or set(shown[0]) != {*PAGES, *SEATS}:
        sys.exit(f"madang: The points disagree: {shown}")
    if len(saved) != pictures:
        sys.exit(f"madang: The download has {len(saved)} pictures, and not {pictures}.")


def run(pictures: str = "") -> Result:
    expect.set_options(timeout=PATIENCE)
    lines, art = _this_weeks_words()
    words: dict[str, str] = {}
    with (
        sync_playwright() as playwright,
        served_site() as site,
        launch(playwright) as browser,
        closing(Visitors(browser, site.url)) as visitors,
    ):
        party = Lesson(visitors, "paletteduck")
        teacher = party.create("Ms Han", script=GAPS, viewport={"width": 1920, "height": 1080})
        for name in ("class-mode", "mode-everyone"):
            teacher.get_by_test_id(name).check()
        teacher.get_by_test_id("house-rules").locator("summary").click()
        for name, value in (("draw-time", "60"), ("turn-limit", pictures)):
            teacher.get_by_test_id(name).fill(value)
        use_words(teacher, lines)
        teacher.get_by_test_id("projector").click()
        pages = [party.join(name, **PHONE) for name in PAGES]
        teacher.context.new_cdp_session(teacher).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        teacher.evaluate("gaps.length = 0")
        with pupils(site.url, party.code, SEATS, words, art) as seats:
            # Looking at the teacher's page again and again would take its time.
            _until(teacher, lambda: len(seats) == len(SEATS) and all(seat.ready for seat in seats), 150)
            expect(teacher.locator("[data-testid=player][data-ready]")).to_have_count(len(SEATS))
            teacher.get_by_test_id("room-code").scroll_into_view_if_needed()
            _shoot("lobby", teacher, pages[0])
            began = time.monotonic()
            party.start()
            _play(teacher, pages, seats, words)
            for page in party.pages:
                page.get_by_test_id("podium").wait_for()
            seconds, uploaded = time.monotonic() - began, teacher.evaluate("uploaded()")
            _check_host(teacher, seats, "by the podium")
            _check_points(teacher, pages, seats, int(pictures or len(PAGES) + len(SEATS)))
            _check_host(teacher, seats, "while the results were saved")
            stalls, counts = _stalls(teacher), [page.evaluate("connections") for page in party.pages]
            _shoot("podium", teacher, pages[0])
        if faults := visitors.faults():
            sys.exit(f"madang: A page reported {faults[0]}")
    notes = [
        "from Start to the podium, and the time allowed; no host was lost; all points and the table agree",
        stalls,
        f"its upload: {uploaded / 1e6:.1f} MB, or {uploaded * 8 / 1e3 / seconds:.0f} kbit/s on average",
        "connections made (and the most held) by each page, the host's first: "
        + ", ".join("{made} ({most})".format(**count) for count in counts),
    ]
    return Result(seconds, ALLOWED, "s", "\n".join(notes))
