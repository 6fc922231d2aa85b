"""A lesson: thirty pupils play Telephone to the medals, with the same teacher's page and targets as `class`.

All thirty press Done together at the end of each step, and the teacher turns a page every 2 s.
`class-telephone:PAGES:BOOKS:PACE` has books of so many pages, and ends the album after so many of them.
"""

import sys
import time
from collections.abc import Sequence
from functools import partial
from random import Random

from playwright.sync_api import Page, expect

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
from game.core.telephone.books import Books
from game.core.telephone.messages import Phase
from game.core.telephone.passing import page_seconds
from harness.browsers import PATIENCE, PHONE
from harness.paletteduck import duck_skills
from harness.room.screenless import arriving
from harness.telephone import play
from harness.telephone.pupils import Pupil

A_PAGE = 2.0  # seconds in the album
PEOPLE = len(PAGES) + len(SEATS)
POINTS = "(rows) => Object.fromEntries(rows.map((row) => [row.dataset.name, +row.dataset.points]))"
# Turning pages from outside would take the slow page's time, in looking for the button.
TURN = """([count, gap]) => {
  const turning = setInterval(() => {
    const turned = document.querySelectorAll("[data-testid=album-page]").length;
    if (turned < count) document.querySelector("[data-testid=next-page]").click();
    else clearInterval(turning);
  }, gap);
}"""
# The seconds from the last click until the medals and the first book have been painted.
MEDALS = """() => {
  let clicked;
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  const has = (selector) => document.querySelector(`[data-phase=over] ${selector}`);
  window.medals = new Promise((resolve) => {
    const isWhole = () => has("[data-testid=medal]") && has("[data-testid=book]:not([hidden]) li");
    const painted = () => setTimeout(() => resolve((performance.now() - clicked) / 1000));
    const look = () => (isWhole() ? requestAnimationFrame(painted) : setTimeout(look, 50));
    look();
  });
}"""


def _play_step(step: int, teacher: Page, pages: Sequence[Page], seats: Sequence[Pupil]) -> float:
    """Returns the seconds from the step's end until every pupil is at the next."""
    for page in pages:
        if step % 2:
            play.draw(page, play.CAT[:3])
        else:
            play.write(page, "A cat", "describe" if step else "write")
        play.finish(page)
    shoot(f"telephone-step-{step}", teacher, pages[0])
    until(lambda: any((s.stage.step, s.stage.phase) != (step, Phase.WORKING) for s in seats), 150)
    ended = time.monotonic()
    until(lambda: all(s.stage.step > step or s.stage.phase is Phase.ALBUM for s in seats), 60)
    check_host(teacher, seats, f"by the end of step {step + 1}")
    return time.monotonic() - ended


def _turn_pages(teacher: Page, seat: Pupil, pages: int, books: int) -> None:
    teacher.evaluate(TURN, [pages * books, A_PAGE * 1000])
    turned: set[int] = set()

    def is_through() -> bool:
        turned.add(seat.stage.page)
        return len(turned - {-1}) == pages * books

    until(is_through, ALLOWED)


def _check_books(teacher: Page, pages: Sequence[Page], seats: Sequence[Pupil], length: int) -> Books:
    shown = [page.get_by_test_id("player").evaluate_all(POINTS) for page in (teacher, *pages)]
    everyone = [Books.read(seat.room.replica) for seat in seats]
    for seat, books in zip(seats, everyone, strict=True):
        if len(books.shown) != PEOPLE * length or books.pages != everyone[0].pages:
            sys.exit(f"madang: {seat.name} has {len(books.shown)} pages, not the same {PEOPLE * length}.")
        shown.append({each.name: books.points()[each.id] for each in seat.room.view.seats})
    given = [{name: hearts for name, hearts in points.items() if hearts} for points in shown]
    if not given[0] or any(points != given[0] for points in given):
        sys.exit(f"madang: The hearts disagree: {given}")
    return everyone[0]


def _save_book(teacher: Page) -> float:
    began = time.monotonic()
    with teacher.expect_download(timeout=6 * PATIENCE):
        teacher.locator("[data-testid=save-gif]:visible").click()
    return time.monotonic() - began


def run(length: str = "7", books: str = str(PEOPLE), pace: str = "normal") -> Result:
    hand = duck_skills.hand()
    art = [hand.draw(thing, Random(1)) for thing in Random(3).sample(list(hand.things), PEOPLE)]
    with lesson("telephone") as party:
        teacher = party.create("Ms Han", script=GAPS, **PROJECTOR)
        teacher.get_by_test_id("class-mode").check()
        teacher.get_by_test_id("page-limit").select_option(length)
        teacher.get_by_test_id("pace").select_option(pace)
        teacher.get_by_test_id("projector").click()
        pages = [party.join(name, **PHONE) for name in PAGES]
        teacher.evaluate("gaps.length = 0")
        pupil = partial(Pupil, party.code, art)
        with slowed(teacher, SLOWDOWN), arriving(party.visitors.url, SEATS, pupil) as seats:
            until(lambda: len(seats) == len(SEATS) and all(seat.ready for seat in seats), 150)
            expect(teacher.locator("[data-testid=player][data-ready]")).to_have_count(len(SEATS))
            began = time.monotonic()
            party.start()
            until(lambda: all(seat.stage.phase is Phase.WORKING for seat in seats), 30)
            passes = [_play_step(step, teacher, pages, seats) for step in range(int(length))]
            _turn_pages(teacher, seats[0], int(length), int(books))
            shoot("telephone-album", teacher, pages[0])
            teacher.evaluate(MEDALS)
            for name in ("next-page",) if int(books) == PEOPLE else ("room-menu", "end-game", "confirm"):
                teacher.get_by_test_id(name).click()
            medals = teacher.evaluate("medals")
            until(lambda: all(seat.stage.phase is Phase.OVER for seat in seats), 60)
            for page in pages:
                page.get_by_test_id("podium").wait_for()
            seconds, uploaded = time.monotonic() - began, teacher.evaluate("uploaded()")
            known = _check_books(teacher, pages, seats, int(length))
            download = _save_book(teacher)
            check_host(teacher, seats, "by the medals")
            lasts = {slips[-1] for slips in known.by_book.values()}
            by_itself = sum(page_seconds(page, ends_book=page.slip in lasts) for page in known.pages.values())
            notes = [
                "from Start to the medals, and the time allowed; no host or page was lost; all hearts agree",
                f"the album had {A_PAGE:.0f} s a page; turning by itself it takes {by_itself:.0f} s",
                "from each step's end until all are at the next: " + ", ".join(f"{s:.1f} s" for s in passes),
                stalls(teacher),
                f"its upload (target: 20 MB): {uploaded / 1e6:.1f} MB",
                f"the medals were up in {medals:.1f} s (target: 2 s)",
                f"a book's GIF took {download:.1f} s (target: 15 s)",
                connections(party.pages),
            ]
            shoot("telephone-medals", teacher, pages[0])
    return Result(seconds, ALLOWED, "s", "\n".join(notes))
