"""Opening a history of 200 lessons of a class of 30, beside one of 20.

The time runs from the tap on a home screen that has just started, until every game has its card and a frame
has been painted. The notes give the space used.
"""

from playwright.sync_api import BrowserContext, sync_playwright

from bench.result import Result, paired
from harness.browsers import PHONE, launch, served_site, wait_until_ready
from harness.history import lesson, stock

SIZES, PAIRS = (200, 20), 5
OPEN = """async (count) => {
  const began = performance.now(), cards = () => document.querySelectorAll("[data-testid=past-game]").length;
  location.hash = "#/history";
  while (cards() < count) await new Promise(requestAnimationFrame);
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - began;
}"""


def _open(context: BrowserContext, url: str, count: int) -> float:
    with context.new_page() as page:
        page.goto(url)
        wait_until_ready(page)
        return float(page.evaluate(OPEN, count))


def run() -> Result:
    with sync_playwright() as playwright, served_site() as site, launch(playwright) as browser:
        contexts = {size: browser.new_context(**PHONE, service_workers="block") for size in SIZES}
        used = []
        for size, context in contexts.items():
            with context.new_page() as page:
                stock(page, site.url, [lesson(number) for number in range(size)])
                used.append(page.evaluate("navigator.storage.estimate()")["usage"])
        runs = [[_open(contexts[size], site.url, size) for size in SIZES] for _ in range(PAIRS)]
    return paired(
        [(ours, peer) for ours, peer in runs], "ms", f"{SIZES[0]} lessons take {used[0] / 1e6:.0f} MB"
    )
