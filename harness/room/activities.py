"""The three things that a room can be doing when trouble comes, behind one interface.

`carry_on(pages)` makes a move among those pages and waits until they all agree on its outcome.
"""

import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from playwright.sync_api import Page, expect

from harness.browsers import PATIENCE
from harness.paletteduck.play import guess
from harness.room.party import Party, player

T = TypeVar("T")

POINTS = """() => Object.fromEntries([...document.querySelectorAll("[data-testid=player]")]
  .map((row) => [row.dataset.name, +row.dataset.points]))"""
INK = """(sheet) => {
  const small = new OffscreenCanvas(200, 150).getContext("2d");
  small.drawImage(sheet, 0, 0, 200, 150);
  const {data} = small.getImageData(0, 0, 200, 150);
  const dark = (x, y) => [-2, -1, 0, 1, 2].some((dy) => data[4 * (200 * (y + dy) + x) + 1] < 180);
  return [...Array(9).keys()].filter((line) => dark(60, 15 * (line + 1)));
}"""


def until(page: Page, find: Callable[[], T | None], what: Callable[[], object]) -> T:
    """For a condition that spans pages. `what` describes things as they stand if it never comes."""
    deadline = time.monotonic() + PATIENCE / 1000
    while (found := find()) is None:
        assert time.monotonic() < deadline, what()
        page.wait_for_timeout(50)
    return found


def agreed(
    pages: Sequence[Page], read: Callable[[Page], T], good: Callable[[T], object] = lambda _: True
) -> T:
    def find() -> T | None:
        first, *others = map(read, pages)
        return first if good(first) and all(other == first for other in others) else None

    return until(pages[0], find, lambda: [read(page) for page in pages])


def showing(pages: Sequence[Page], selector: str) -> Page:
    """The first of the pages to show this."""
    return until(
        pages[0],
        lambda: next((page for page in pages if page.locator(selector).first.is_visible()), None),
        lambda: f"no page shows {selector}",
    )


def points(page: Page) -> Any:
    return page.evaluate(POINTS)


def name_on(page: Page) -> str:
    return page.locator("[data-testid=player][data-me]").get_attribute("data-name") or ""


class Gathering:
    game = "fireworks"

    def __init__(self, party: Party) -> None:
        self.carry_on(party.pages)

    def carry_on(self, pages: Sequence[Page]) -> None:
        mover = pages[-1]
        row = player(mover, name_on(mover))
        watching = row.get_attribute("data-watching") is None
        mover.get_by_test_id("watch").click()
        name = name_on(mover)
        agreed(
            pages,
            lambda page: (player(page, name).get_attribute("data-watching") is not None) == watching,
            bool,
        )


class Dropping:
    game = "fireworks"

    def __init__(self, party: Party) -> None:
        party.start()
        self._points: dict[str, int] = {}
        while not any(self._points.values()):
            self.carry_on(party.pages)

    def carry_on(self, pages: Sequence[Page]) -> None:
        mover = showing(pages, "[data-testid=drop]:enabled")
        before = self._pile(mover)
        mover.get_by_test_id("drop").click()
        _, now = agreed(pages, lambda page: (self._pile(page), points(page)), lambda seen: seen[0] != before)
        assert all(now.get(name, 0) >= had for name, had in self._points.items()), (self._points, now)
        self._points = now

    @staticmethod
    def _pile(page: Page) -> str | None:
        return page.get_by_test_id("box").get_attribute("data-pile")


class Drawing:
    """Plays the host's turn to its end, unless `host_draws`, and then draws one line after another."""

    game = "paletteduck"

    def __init__(self, party: Party, host_draws: bool = False, started: bool = False) -> None:
        if not started:
            party.start()
        self._choose(party.pages)
        assert self.drawer is party.host
        if not host_draws:
            for page in party.pages[1:]:
                self.guess(page)
            self._choose(party.pages)
        self.points = agreed(party.pages, points)
        self.lines: list[int] = []
        self.carry_on(party.pages)

    def _choose(self, pages: Sequence[Page]) -> None:
        self.drawer = showing(pages, "[data-testid=word-choice]")
        choice = self.drawer.get_by_test_id("word-choice").first
        self.word = choice.inner_text()
        choice.click()
        for page in pages:
            expect(page.get_by_test_id("layout")).to_have_attribute("data-phase", "drawing")

    def guess(self, page: Page) -> None:
        guess(page, self.word)

    def begin_line(self) -> None:
        box = self.drawer.get_by_test_id("sheet").bounding_box()
        assert box
        self.lines.append(len(self.lines))
        y = box["y"] + box["height"] * len(self.lines) / 10
        self.drawer.mouse.move(box["x"] + box["width"] * 0.1, y)
        self.drawer.mouse.down()
        self.drawer.mouse.move(box["x"] + box["width"] * 0.6, y, steps=5)

    def expect_picture(self, pages: Sequence[Page]) -> None:
        agreed(pages, lambda page: page.get_by_test_id("sheet").evaluate(INK), lambda ink: ink == self.lines)

    def carry_on(self, pages: Sequence[Page]) -> None:
        self.begin_line()
        self.drawer.mouse.up()
        self.expect_picture(pages)
        agreed(pages, points, lambda now: all(now.get(name, 0) == had for name, had in self.points.items()))


ACTIVITIES = (Gathering, Dropping, Drawing)
