"""A lesson: thirty pupils play Everyone draws to the podium, on a teacher's page whose CPU is slowed 4×.

The teacher's page is the host, and shows the projector view at 1920×1080. Three pupils are whole pages on
phones. The others arrive within 5 s, and guess together. `class:N` guesses only N pictures, and the rest go
straight to the gallery. With MADANG_SHOTS set to a folder, the screens are saved there.
"""

import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from playwright.sync_api import Page, expect
from playwright.sync_api import TimeoutError as NotInTime

from bench.result import Result
from bench.room.classroom import (
    ALLOWED,
    GAPS,
    PAGES,
    PROJECTOR,
    SEATS,
    SLOWDOWN,
    check_host,
    connections,
    lesson,
    shoot,
    stalls,
    until,
)
from bench.tasks import slowed
from game.core.paletteduck import reading
from game.core.paletteduck import state as s
from harness.browsers import PATIENCE, PHONE
from harness.history import download_results
from harness.paletteduck.play import SQUARE, draw_by_touch, guess, wait_for_phase
from harness.paletteduck.pupils import FIRST_HINT, Pupil, set_up_lesson, this_weeks_words
from harness.room.screenless import arriving

POINTS = "(rows) => Object.fromEntries(rows.map((row) => [row.dataset.name, +row.dataset.points]))"
# The time of the first frame in which no place, picture frame or picture is missing from the window.
WHOLE = """([places, pictures]) => {
  const all = (id) => [...document.querySelectorAll(`[data-testid=${id}]`)];
  const isBelow = (element) => element.getBoundingClientRect().top >= innerHeight;
  const isPainted = (frame) => frame.querySelector("canvas") || frame.querySelector("img")?.naturalWidth;
  function isWhole() {
    const rows = all("place"), frames = all("gallery-picture");
    const isBuilt = (list, count) => list.length === count || (list.length && isBelow(list.at(-1)));
    const isHung = () => isBuilt(frames, pictures) && frames.every((f) => isBelow(f) || isPainted(f));
    return isBuilt(rows, places) && (isBelow(rows.at(-1)) || isHung());
  }
  window.podiumIsWhole = new Promise((resolve) => {
    const look = () => (isWhole() ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look));
    const wait = () => (all("podium").length ? requestAnimationFrame(look) : setTimeout(wait, 50));
    wait();
  });
}"""


def _turn(seat: Pupil) -> s.Turn:
    with suppress(RuntimeError):  # its own thread is changing it
        return reading.turn_of(seat.room.replica)
    return s.Turn()


def _play(teacher: Page, pages: Sequence[Page], seats: Sequence[Pupil], words: dict[str, str]) -> None:
    seat = seats[0]
    check_host(teacher, seats, "in the lobby")
    until(lambda: _turn(seat).phase is s.Phase.SKETCHING, 30)
    pens_down = _turn(seat).deadline
    for name, page in zip(PAGES, pages, strict=True):
        wait_for_phase(page, "sketching")
        words[name] = page.get_by_test_id("word").get_attribute("data-value") or ""
        draw_by_touch(page, SQUARE)
    until(lambda: seat.room.clock(time.monotonic()) > pens_down - 4, 90)
    shoot("sketching", teacher, pages[0])
    played = 0
    while True:
        until(lambda last=played: _is_due(seat, last), 60)  # type: ignore[misc]
        if (turn := _turn(seat)).phase is s.Phase.PODIUM:
            return
        check_host(teacher, seats, f"by turn {turn.id}")
        drawer = next(each.name for each in seat.room.view.seats if each.id == turn.drawer)
        for name, page in zip(PAGES, pages, strict=True):
            if name != drawer and _turn(seat).phase is s.Phase.DRAWING:
                _guess(page, words[drawer], seat)
        if turn.id % 20 == 4:
            shoot("guessing", teacher, pages[0])
            until(lambda: _turn(seat).phase is not s.Phase.DRAWING, 60)
            shoot("result", teacher, pages[0])
        played = turn.id


def _guess(page: Page, word: str, seat: Pupil) -> None:
    """On a loaded machine the last turn can end, and the box go, while a page is being typed into."""
    try:
        guess(page, word)
    except NotInTime:
        if _turn(seat).phase is not s.Phase.PODIUM:
            raise


def _is_due(seat: Pupil, played: int) -> bool:
    """The pages guess once the first hint has come."""
    turn = _turn(seat)
    is_late = seat.room.clock(time.monotonic()) > turn.began + FIRST_HINT * (turn.deadline - turn.began)
    return turn.phase is s.Phase.PODIUM or (turn.id > played and turn.phase is s.Phase.DRAWING and is_late)


def _first_screen(teacher: Page, seat: Pupil) -> float:
    """Seconds from the host's beginning the podium until all of it that is in view has been painted."""
    began = time.time() - (seat.room.clock(time.monotonic()) - _turn(seat).began)
    return float(teacher.evaluate("podiumIsWhole") / 1000 - began)


def _check_points(teacher: Page, pages: Sequence[Page], seats: Sequence[Pupil], pictures: int) -> float:
    """Returns the seconds that the download took."""
    shown = [page.get_by_test_id("place").evaluate_all(POINTS) for page in (teacher, *pages)]
    for seat in seats:
        names = {each.id: each.name for each in seat.room.view.seats}
        points = reading.standings_of(seat.room.replica).points
        shown.append({names[number]: total for number, total in points.items()})
    began = time.monotonic()
    _, rows, saved = download_results(teacher, timeout=6 * PATIENCE)
    seconds = time.monotonic() - began
    shown.append({name: total for _, name, total, *_ in rows[1:]})
    if any(points != shown[0] for points in shown) or set(shown[0]) != {*PAGES, *SEATS}:
        sys.exit(f"madang: The points disagree: {shown}")
    if len(saved) != pictures:
        sys.exit(f"madang: The download has {len(saved)} pictures, and not {pictures}.")
    return seconds


def run(pictures: str = "") -> Result:
    lines, art = this_weeks_words()
    words: dict[str, str] = {}
    people = len(PAGES) + len(SEATS)
    with lesson("paletteduck") as party:
        teacher = party.create("Ms Han", script=GAPS, **PROJECTOR)
        set_up_lesson(teacher, lines, pictures)
        pages = [party.join(name, **PHONE) for name in PAGES]
        teacher.evaluate(WHOLE, [people, people])
        teacher.evaluate("gaps.length = 0")
        pupil = partial(Pupil, party.code, words, art)
        with slowed(teacher, SLOWDOWN), arriving(party.visitors.url, SEATS, pupil) as seats:
            until(lambda: len(seats) == len(SEATS) and all(seat.ready for seat in seats), 150)
            expect(teacher.locator("[data-testid=player][data-ready]")).to_have_count(len(SEATS))
            teacher.get_by_test_id("room-code").scroll_into_view_if_needed()
            shoot("lobby", teacher, pages[0])
            began = time.monotonic()
            party.start()
            _play(teacher, pages, seats, words)
            first_screen = _first_screen(teacher, seats[0])
            for page in party.pages:
                page.get_by_test_id("podium").wait_for()
            seconds, uploaded = time.monotonic() - began, teacher.evaluate("uploaded()")
            check_host(teacher, seats, "by the podium")
            download = _check_points(teacher, pages, seats, people)
            check_host(teacher, seats, "while the results were saved")
            notes = [
                "from Start to the podium, and the time allowed; no host was lost; all points agree",
                stalls(teacher),
                f"its upload (target: 20 MB): {uploaded / 1e6:.1f} MB",
                f"the podium's first screen was whole in {first_screen:.1f} s (target: 2 s)",
                f"the download of the results took {download:.1f} s (target: 15 s)",
                connections(party.pages),
            ]
            shoot("podium", teacher, pages[0])
    return Result(seconds, ALLOWED, "s", "\n".join(notes))
