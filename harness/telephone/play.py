"""What a player does on Telephone's pages."""

from cmath import rect
from collections.abc import Sequence
from math import tau

from playwright.sync_api import Locator, Page, expect

from harness.paletteduck.play import draw_by_touch

Line = Sequence[tuple[float, float]]


def _ring(x: float, y: float, radius: float, corners: int = 12) -> Line:
    points = (rect(radius, tau * step / corners) for step in range(corners + 1))
    return [(x + point.real, y + point.imag) for point in points]


CAT: Sequence[Line] = (
    _ring(800, 640, 330),
    [(520, 460), (500, 170), (720, 320)],
    [(880, 320), (1100, 170), (1080, 460)],
    _ring(680, 590, 24, 4),
    _ring(920, 590, 24, 4),
    [(690, 760), (750, 800), (800, 720), (850, 800), (910, 760)],
    [(300, 640), (560, 700), (310, 790)],
    [(1300, 640), (1040, 700), (1290, 790)],
)
TICK: Sequence[Line] = ([(400, 600), (700, 900), (1200, 300)],)


def layout(page: Page) -> Locator:
    return page.get_by_test_id("telephone")


def expect_job(page: Page, job: str) -> None:
    expect(layout(page)).to_have_attribute("data-job", job)
    expect(page.get_by_test_id("done")).to_be_enabled()


def draw(page: Page, picture: Sequence[Line] = TICK) -> None:
    expect_job(page, "draw")
    page.get_by_test_id("sheet").tap(trial=True)
    for line in picture:
        draw_by_touch(page, line)


def write(page: Page, line: str, job: str = "describe") -> None:
    expect_job(page, job)
    page.get_by_test_id("line-box").fill(line)


def finish(page: Page) -> None:
    page.get_by_test_id("done").tap()


def has_ink(page: Page, selector: str = "[data-testid=sheet]") -> None:
    """Waits until the last such canvas shows something dark."""
    page.wait_for_function(
        """(selector) => {
          const canvas = [...document.querySelectorAll(selector)].at(-1);
          if (!canvas?.width) return false;
          const copy = new OffscreenCanvas(160, 120).getContext("2d");
          copy.drawImage(canvas, 0, 0, 160, 120);
          const { data } = copy.getImageData(0, 0, 160, 120);
          return data.some((level, at) => at % 4 == 0 && level < 200 && data[at + 3] > 50);
        }""",
        arg=selector,
        polling=200,
    )


def turn_pages(owner: Page, count: int) -> None:
    pages = owner.get_by_test_id("album-page")
    for turned in range(pages.count() + 1, pages.count() + count + 1):
        owner.get_by_test_id("next-page").click()
        expect(pages).to_have_count(turned)
