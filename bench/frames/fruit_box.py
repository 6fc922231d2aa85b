"""Script time per frame through a clear and a drag among its 200 stars, beside plain JavaScript.

Also the frames missed in a game that is played at a person's pace on a slow phone.
"""

import re
import shutil
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from bench.result import Result, paired
from bench.tasks import frames_missed, slowed
from game.cli.project import ROOT
from game.cli.site.headers import headers_for
from harness.browsers import PHONE_SIDEWAYS, Visitors, launch, served_site
from harness.probes import MEMORY

HERE = Path(__file__).parent
PAIRS, ROUNDS_A_RUN = 5, 4
SLOWDOWN = 4  # of the game at a person's pace
# An isolated page's clock counts in 5 µs, not 100.
ISOLATED = {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}


def _write_peer(site: Path) -> None:
    app = next(site.glob("assets/app.*")).relative_to(site).as_posix()
    screen = re.sub(r"</?template[^>]*>", "", (ROOT / "static/pages/fruitbox.html").read_text("utf-8"))
    head = f'<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="{app}/site.css">'
    body = f'<main class="screen">{screen.replace("static/", app + "/")}</main>'
    page = f'<!doctype html><html data-theme="fruit-box">{head}{body}<script src="fruit-box.js"></script>'
    (site / "peer.html").write_text(page, "utf-8")
    shutil.copy(HERE.parent / "peers/fruit-box.js", site)


class Frames(NamedTuple):
    """In milliseconds."""

    high: float  # the 95th percentile
    middle: float
    clear: float


def _play(page: Page) -> Frames:
    rounds: list[list[float]] = []
    while len(rounds) < ROUNDS_A_RUN:
        rounds += filter(None, [page.evaluate("playRound()")])
    frames = [frame for each in rounds for frame in each]
    return Frames(quantiles(frames, n=20)[-1], median(frames), median(each[0] for each in rounds))


def _at_a_persons_pace(page: Page) -> str:
    page.keyboard.press("Shift")  # a real gesture, after which there is sound
    with slowed(page, SLOWDOWN):
        moves, gaps = page.evaluate("playGame()")
    page.close()
    return f"{frames_missed(gaps)} of {frames_missed(gaps) + len(gaps)} frames missed in {moves} moves"


def run() -> Result:
    bot = (HERE / "fruit_box_bot.js").read_text("utf-8")
    with sync_playwright() as playwright, served_site() as site, launch(playwright) as browser:
        _write_peer(site.site)
        site.headers_for = lambda path: headers_for(path) | ISOLATED
        visitors = Visitors(browser, site.url)
        paced, peer_paced = (
            _at_a_persons_pace(visitors.open(route, script=bot, **PHONE_SIDEWAYS))
            for route in ("#/fruit-box", "peer.html")
        )
        ours = visitors.open("#/fruit-box", script=bot + MEMORY, **PHONE_SIDEWAYS)
        pages = {"ours": ours, "peer": visitors.open("peer.html", script=bot, **PHONE_SIDEWAYS)}
        for page in pages.values():  # lets the compilers settle
            _play(page)
        before = ours.evaluate("memory()")
        runs = [{name: _play(page) for name, page in pages.items()} for _ in range(PAIRS)]
        after = ours.evaluate("memory()")
    usual = {name: Frames(*map(median, zip(*(each[name] for each in runs), strict=True))) for name in pages}
    growth = ", ".join(f"{name} {before[name]:,} to {after[name]:,}" for name in before)
    return paired(
        [(each["ours"].high, each["peer"].high) for each in runs],
        "ms",
        *(
            f"{name}: 95th percentile {high:.2f} ms, median {middle:.2f}, the frame of the clear {clear:.1f}"
            for name, (high, middle, clear) in usual.items()
        ),
        f"over {PAIRS * ROUNDS_A_RUN} rounds: {growth}",
        f"a page's first game at a person's pace, CPU slowed {SLOWDOWN}×: {paced} (target: none)",
        f"the peer, which has no sound, clock or hint, at the same pace: {peer_paced}",
    )
