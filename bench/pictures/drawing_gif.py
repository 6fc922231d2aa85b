"""The GIF of a picture of 2,000 strokes and a fill: its size, and the longest that the page is blocked."""

import time

from playwright.sync_api import sync_playwright

from bench.pictures.drawing_repaint import HANDS
from bench.result import Result
from harness.browsers import Visitors, launch, served_site
from harness.paletteduck.gif import read_gif
from harness.paletteduck.play import pick

STROKES = 2000
# The gaps between timers that are due at once.
WATCH = """() => {
  window.gaps = [];
  let last = performance.now();
  window.watching = setInterval(() => { gaps.push(performance.now() - last); last = performance.now(); });
}"""


def run() -> Result:
    with sync_playwright() as playwright, served_site() as site, launch(playwright) as browser:
        page = Visitors(browser, site.url).open("#/paletteduck", reduced_motion="reduce")
        page.get_by_test_id("free-drawing").click()
        pick(page, "width-1")
        page.evaluate(HANDS)
        page.evaluate("hands.scribble", [0, STROKES])
        pick(page, "fill", "colour-yellow")
        page.evaluate("hands.fill()")
        page.get_by_test_id("view").click()
        page.locator("[data-testid=playback]:not([aria-busy])").wait_for()
        page.evaluate(WATCH)
        began = time.monotonic()
        with page.expect_download(timeout=120_000) as saving:
            page.get_by_test_id("save-gif").click()
        seconds, gaps = time.monotonic() - began, page.evaluate("clearInterval(watching), gaps")
        data = saving.value.path().read_bytes()
        gif = read_gif(page, data)
    if gif["unlike"] > 0.02:
        raise RuntimeError("the GIF does not end on the picture")
    notes = f"{len(data) / 1e6:.2f} MB (target: 2), {len(gif['ink'])} frames, made in {seconds:.1f} s"
    return Result(max(gaps), 0, "ms blocked at most (target: 100)", notes)
