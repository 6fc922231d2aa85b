"""Opening a history of 200 lessons of a class of 30, beside one of 20.

The time runs from the tap on a home screen that has just started, until every game has its card and a frame
has been painted. The notes give the time to the first frame with cards in it, and the space used.
"""

from statistics import median

from playwright.sync_api import BrowserContext, sync_playwright

from bench.result import Result, paired
from harness.browsers import PHONE, launch, served_site, wait_until_ready
from harness.history import lesson, stock

SIZES, PAIRS = (200, 20), 5
OPEN = """async (count) => {
  const began = performance.now(), cards = () => document.querySelectorAll("[data-testid=past-game]").length;
  async function until(enough) {
    while (cards() < enough) await new Promise(requestAnimationFrame);
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - began;
  }
  location.hash = "#/history";
  return Promise.all([until(count), until(1)]);
}"""


def _open(context: BrowserContext, url: str, count: int) -> list[float]:
    with context.new_page() as page:
        page.goto(url)
        wait_until_ready(page)
        times: list[float] = page.evaluate(OPEN, count)
        return times


def run() -> Result:
    with sync_playwright() as playwright, served_site() as site, launch(playwright) as browser:
        contexts = {size: browser.new_context(**PHONE, service_workers="block") for size in SIZES}
        used = []
        for size, context in contexts.items():
            with context.new_page() as page:
                stock(page, site.url, [lesson(number) for number in range(size)])
                used.append(page.evaluate("navigator.storage.estimate()")["usage"])
        runs = [[_open(contexts[size], site.url, size) for size in SIZES] for _ in range(PAIRS)]
    first = [median(pair[side][1] for pair in runs) for side in (0, 1)]
    return paired(
        [(ours[0], peer[0]) for ours, peer in runs],
        "ms",
        f"the first cards: {first[0]:.0f} ms against {first[1]:.0f} ms",
        f"{SIZES[0]} lessons take {used[0] / 1e6:.0f} MB",
    )
