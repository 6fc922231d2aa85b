"""PaletteDuck's picture: its delay beside a bare PeerJS relay, and how fill and undo scale."""

from contextlib import closing
from statistics import median

from playwright.sync_api import sync_playwright

from bench.pictures.drawing_delay import bare_relay, our_room, p95
from bench.pictures.drawing_repaint import repaint_costs
from bench.result import Result
from harness.browsers import Visitors, launch, served_site

PAIRS = 3
FRAME = 1000 / 60


def run() -> Result:
    with sync_playwright() as playwright, served_site() as site, closing(launch(playwright)) as browser:
        with closing(Visitors(browser, site.url)) as visitors:
            setups = our_room(visitors), bare_relay(visitors)
            pairs = [[p95(setup.delays()) for setup in setups] for _ in range(PAIRS)]
        with closing(Visitors(browser, site.url)) as visitors:
            small, large = repaint_costs(visitors, (200, 2000))
    ours, peer = (median(column) for column in zip(*pairs, strict=True))
    notes = [f"{(ours - peer) / FRAME:+.2f} frames beside the bare relay, with 20 guessers (target: +2)"]
    for name, few, many in zip(("fill", "undo"), small, large, strict=True):
        notes.append(
            f"{name}: {many:.1f} ms on 2,000 strokes, {few:.1f} on 200: {many / few:.2f}× (target: 2×)"
        )
    return Result(ours, peer, "ms from pointer to canvas, 95th percentile", "\n".join(notes))
