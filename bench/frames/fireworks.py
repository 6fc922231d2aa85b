"""Script time in a frame, and frames missed, while a chain of merges runs through a full box."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from statistics import median, quantiles
from typing import Any, NamedTuple

from playwright.sync_api import Page, sync_playwright

from bench.result import Result
from bench.tasks import FRAME, frames_missed, slowed, traced
from harness.browsers import PHONE, Visitors, launch, served_site
from harness.fireworks.bot import Turn, play
from harness.fireworks.play import start_solo
from harness.fireworks.staging import RUN, stage

GAMES = 4
RUNS = 5
SECONDS = 4
SLOWDOWN = 4
FULL = 200  # a pile that reaches this high is within a large firework of the line
SCREEN: dict[str, Any] = PHONE | {"device_scale_factor": 3}
REPLAY = (Path(__file__).parents[1] / "peers/canvas-replay.js").read_text("utf-8")

# A device that falls behind would otherwise get the plainer sky.
FULL_EFFECTS = """
from game.core.fireworks.pace import Pace
note, Pace.note = Pace.note, lambda self, seconds: None
"""
AS_PLAYED = "Pace.note = note"
# Returns the gaps between frames, in milliseconds.
WATCH = """([seconds, drop]) => new Promise(done => {
    const times = [], button = document.querySelector('[data-testid=drop]');
    requestAnimationFrame(function frame(time) {
        if (times.push(time) === 2 && drop) setTimeout(() => button.click());
        if (time - times[0] < seconds * 1000) requestAnimationFrame(frame);
        else done(times.slice(1).map((time, index) => time - times[index]));
    });
})"""
# Returns the page without its scripts, its canvas calls, and the frame in which the drop begins.
RECORD = """async seconds => {
    const page = document.documentElement.cloneNode(true), first = frame + 1;
    page.querySelectorAll("script, link:not([rel=stylesheet], [rel=icon])").forEach(each => each.remove());
    document.querySelector('[data-testid=drop]').click();
    while (frame < first + seconds * 60) await new Promise(requestAnimationFrame);
    return ["<!doctype html>" + page.outerHTML, JSON.stringify(calls), first];
}"""


class Drop(NamedTuple):
    script: list[float]  # milliseconds, in each frame
    missed: float  # frames in 100


@cache
def longest_chain() -> Turn:
    turns = [turn for seed in range(GAMES) for turn in play(seed) if not turn.before.moving]
    full = [t for t in turns if any(y < FULL for _, _, y in t.before.places()) and not t.fall.overflowed]
    return max(full, key=lambda turn: (len(turn.merges), len(turn.before.shells)))


def missed(page: Page, drop: bool) -> float:
    """The percentage of a 60 Hz screen's frames that never came."""
    with slowed(page, SLOWDOWN):
        gaps = page.evaluate(WATCH, [SECONDS, drop])
    return 100 * frames_missed(gaps) / (frames_missed(gaps) + len(gaps))


def timed_drop(page: Page) -> Drop:
    with traced(page) as trace:
        share = missed(page, drop=True)
    return Drop(trace.script_by_frame(), share)


def staged(visitors: Visitors, script: str = "") -> Page:
    page, chain = visitors.open(script=script, **SCREEN), longest_chain()
    stage(page, chain.before, chain.size, chain.x)
    page.evaluate(RUN, FULL_EFFECTS)
    return page


@contextmanager
def new_game(page: Page) -> Iterator[None]:
    """The chain's firework is in hand, for the block to drop."""
    page.get_by_test_id("game-fireworks").click()
    start_solo(page)
    page.wait_for_timeout(1500)  # a player aims first, and the music is decoded meanwhile
    yield
    assert page.get_by_test_id("party-score").get_attribute("data-value") == str(longest_chain().fall.points)
    page.evaluate("location.hash = '#/'")


def our_drop(page: Page) -> Drop:
    with new_game(page):
        return timed_drop(page)


def recorded(visitors: Visitors, site: Path) -> tuple[str, int]:
    """Writes the peer's page. Returns the calls, and the first frame of the drop."""
    page = staged(visitors, REPLAY + "record();")
    with new_game(page):
        html, calls, first = page.evaluate(RECORD, SECONDS)
    page.close()
    (site / "peer.html").write_text(html, "utf-8")
    return calls, first


def replayed_drop(page: Page, calls: str, first: int) -> Drop:
    page.reload()
    page.evaluate("([calls, first]) => replay(JSON.parse(calls), first)", [calls, first])
    page.wait_for_timeout(500)
    return timed_drop(page)


def high(*drops: Drop) -> float:
    return quantiles([frame for drop in drops for frame in drop.script], n=20)[-1]


def _told(*drops: Drop) -> str:
    return (
        f"{high(*drops):.1f} ms, the median frame {median(t for drop in drops for t in drop.script):.1f}; "
        f"drop by drop {', '.join(f'{high(drop):.1f}' for drop in drops)} ms, "
        f"and {', '.join(f'{drop.missed:.0f}' for drop in drops)} frames missed in 100"
    )


def run() -> Result:
    chain = longest_chain()
    with served_site() as site, sync_playwright() as playwright, launch(playwright) as browser:
        visitors = Visitors(browser, site.url)
        calls, first = recorded(visitors, site.site)
        page = staged(visitors)
        # The copy has its canvases' sizes in `style` attributes, which the site's policy forbids.
        copy = visitors.open("peer.html", script=REPLAY, ready=False, bypass_csp=True, **SCREEN)
        ours, peers = zip(
            *[(our_drop(page), replayed_drop(copy, calls, first)) for _ in range(RUNS)], strict=True
        )
        page.evaluate(RUN, AS_PLAYED)
        played = our_drop(page)
        assert not visitors.faults(), visitors.faults()
    our_share, peers_share = (sum(drop.missed for drop in side) / RUNS for side in (ours, peers))
    notes = (
        f"{len(chain.merges)} merges among {len(chain.before.shells)} fireworks, {SECONDS} s from the drop, "
        f"390×844 at pixel ratio 3, CPU slowed {SLOWDOWN}×; the peer is the length of a frame (target: 0.5×)",
        f"{our_share:.1f} frames missed in 100, and {peers_share:.1f} by JavaScript that replays the "
        f"{sum(call[0] >= first for call in json.loads(calls)):,} canvas calls: "
        f"{our_share - peers_share:+.1f} (target: +5)",
        f"ours, with full effects, the page's first drop first: {_told(*ours)}",
        f"the replay: {_told(*peers)}",
        f"ours as played, where the sky may turn plainer: {_told(played)}",
    )
    return Result(high(*ours), FRAME, "ms of script a frame, 95th percentile", "\n".join(notes))
