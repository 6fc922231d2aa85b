"""Script time per frame while dragging with 200 stars alive, beside the same scene in plain JavaScript."""

import re
import shutil
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Page, sync_playwright

from bench.result import Result, paired
from game.cli.headers import headers_for
from game.cli.project import ROOT
from harness.browsers import PHONE_SIDEWAYS, Visitors, launch, served_site
from harness.probes import MEMORY

HERE = Path(__file__).parent
PAIRS, ROUNDS_A_RUN = 5, 4
# An isolated page's clock counts in 5 µs, not 100.
ISOLATED = {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}


def _write_peer(site: Path) -> None:
    app = next(site.glob("assets/app.*")).relative_to(site).as_posix()
    screen = re.sub(r"</?template[^>]*>", "", (ROOT / "static/pages/fruitbox.html").read_text("utf-8"))
    head = f'<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="{app}/site.css">'
    body = f'<main class="screen">{screen.replace("static/", app + "/")}</main>'
    page = f'<!doctype html><html data-theme="fruit-box">{head}{body}<script src="fruit-box.js"></script>'
    (site / "peer.html").write_text(page, "utf-8")
    shutil.copy(HERE / "peers/fruit-box.js", site)


def _percentile_95(page: Page) -> float:
    frames: list[float] = [frame for _ in range(ROUNDS_A_RUN) for frame in page.evaluate("playRound()")]
    return quantiles(frames, n=20)[-1]


def run() -> Result:
    bot = (HERE / "fruit_box_bot.js").read_text("utf-8")
    with sync_playwright() as playwright, served_site() as site, launch(playwright) as browser:
        _write_peer(site.site)
        site.headers_for = lambda path: headers_for(path) | ISOLATED
        visitors = Visitors(browser, site.url)
        ours = visitors.open("#/fruit-box", script=bot + MEMORY, **PHONE_SIDEWAYS)
        peer = visitors.open("peer.html", script=bot, **PHONE_SIDEWAYS)
        for page in (ours, peer):  # lets both compilers settle
            _percentile_95(page)
        before = ours.evaluate("memory()")
        runs = [(_percentile_95(ours), _percentile_95(peer)) for _ in range(PAIRS)]
        after = ours.evaluate("memory()")
    growth = ", ".join(f"{name} {before[name]} to {after[name]}" for name in before)
    return paired(runs, "ms", f"over {PAIRS * ROUNDS_A_RUN} rounds: {growth}")
