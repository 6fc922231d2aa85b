"""A first visit by a room's link at 10 Mbit/s until a nickname can be typed, beside stock PyScript."""

from playwright.sync_api import Browser

from bench.loading.boot import PAIRS, first_visit, slow_page, subjects
from bench.loading.link import TAKES_A_NAME
from bench.result import Result, paired
from harness.browsers import launch

PAINTED = """window.started = new Promise((resolve) => requestAnimationFrame(function look() {
  if (%s) setTimeout(() => resolve(performance.now()));
  else requestAnimationFrame(look);
}));"""


def _until_the_form(browser: Browser, link: str) -> float:
    with slow_page(browser) as page:
        page.add_init_script(PAINTED % TAKES_A_NAME)
        page.goto(link, wait_until="commit")
        return float(page.evaluate("started"))


def run() -> Result:
    with subjects() as (playwright, ours, peer), launch(playwright) as browser:
        link = ours.url.partition("#")[0] + "#/room/BCDFGH"  # the form comes before any word with the room
        runs = [(_until_the_form(browser, link), first_visit(browser, peer)[0]) for _ in range(PAIRS)]
    return paired(runs, "ms")
