"""Frames missed in free drawing with the CPU slowed 4×, while the duck looks and while it does not.

The page without a duck is the same page, whose download of the eye has failed.
"""

from statistics import median

from playwright.sync_api import Page, expect, sync_playwright

from bench.result import Result
from bench.tasks import slowed
from harness.browsers import PHONE, Visitors, launch, served_site
from harness.paletteduck.play import lines, pick

PAIRS, SECONDS, SLOWDOWN = 7, 8, 4

# A pointer that moves in every frame, in loops of 45 frames. Answers the share of frames that were missed.
SCRIBBLE = """async (seconds) => {
  const sheet = document.querySelector("[data-testid=sheet]"), box = sheet.getBoundingClientRect();
  const frame = () => new Promise(requestAnimationFrame), start = await frame();
  let shown = 0, now = start;
  for (let loop = 0; now - start < seconds * 1000; loop++) {
    for (let step = 0; step < 45; step++, shown++) {
      const radius = 0.05 + 0.03 * (loop % 5), turn = loop + step / 7;
      const x = 0.5 + 0.28 * Math.cos(loop * 2.4) + radius * Math.cos(turn);
      const y = 0.5 + 0.25 * Math.sin(loop * 2.4) + radius * Math.sin(turn);
      const kind = step === 0 ? "pointerdown" : step < 44 ? "pointermove" : "pointerup";
      const place = {clientX: box.left + x * box.width, clientY: box.top + y * box.height};
      sheet.dispatchEvent(new PointerEvent(kind, {pointerId: 1, pointerType: "mouse", ...place}));
      now = await frame();
    }
  }
  return 100 * (1 - shown / Math.round((now - start) * 60 / 1000));
}"""


def run() -> Result:
    with sync_playwright() as playwright, served_site() as site, launch(playwright) as browser:
        visitors = Visitors(browser, site.url)
        pages = watched, alone = [visitors.open("#/paletteduck", **PHONE) for _ in range(2)]
        alone.route("**/duck/eye.bin", lambda route: route.abort())
        for page in pages:
            page.get_by_test_id("free-drawing").tap()
        expect(lines(watched)).to_have_count(1)
        alone.locator("[data-ref=error-close]").tap()
        for page in pages:  # lets the compiler settle
            page.evaluate(SCRIBBLE, 5)
        runs = [[_missed(page) for page in pages] for _ in range(PAIRS)]
        said = lines(watched).count()
        if said < 1 + PAIRS * 1.5 or lines(alone).count():
            raise RuntimeError("the duck was to look at one page throughout, and never at the other")
    more = sorted(ours - peer for ours, peer in runs)
    notes = (
        f"{median(more):+.1f} in 100 frames with the duck (target: +2), the median of {PAIRS} pairs"
        f" from {more[0]:+.1f} to {more[-1]:+.1f}; it spoke {said} times"
    )
    ours, peer = (median(column) for column in zip(*runs, strict=True))
    return Result(ours, peer, "% of frames missed", notes)


def _missed(page: Page) -> float:
    pick(page, "clear")
    with slowed(page, SLOWDOWN):
        return float(page.evaluate(SCRIBBLE, SECONDS))
