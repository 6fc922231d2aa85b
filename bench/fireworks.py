"""Script time in a frame, and frames missed, while a chain of merges runs through a full box."""

from collections.abc import Iterator
from functools import cache
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from bench.result import Result
from bench.tasks import slowed, traced
from harness.browsers import PHONE, Visitors, launch, served_site
from harness.fireworks.bot import Turn, play
from harness.fireworks.play import start_solo
from harness.fireworks.staging import RUN, stage

GAMES = 4
RUNS = 5
SECONDS = 4
SLOWDOWN = 4
FRAME = 1000 / 60
FULL = 200  # a pile that reaches this high is within a large firework of the line

# A device that falls behind would otherwise get the plainer sky.
FULL_EFFECTS = """
from game.core.fireworks.pace import Pace
Pace.note = lambda self, seconds: None
"""
# Returns the gaps between frames, in milliseconds.
WATCH = """([seconds, drop]) => new Promise(done => {
    const times = [], button = document.querySelector('[data-testid=drop]');
    requestAnimationFrame(function frame(time) {
        if (times.push(time) === 2 && drop) setTimeout(() => button.click());
        if (time - times[0] < seconds * 1000) requestAnimationFrame(frame);
        else done(times.slice(1).map((time, index) => time - times[index]));
    });
})"""


@cache
def longest_chain() -> Turn:
    turns = [turn for seed in range(GAMES) for turn in play(seed) if not turn.before.moving]
    full = [t for t in turns if any(y < FULL for _, _, y in t.before.places()) and not t.fall.overflowed]
    return max(full, key=lambda turn: (len(turn.merges), len(turn.before.shells)))


def missed(page: Page, drop: bool, slowdown: float = SLOWDOWN) -> float:
    """The percentage of a 60 Hz screen's frames that never came."""
    with slowed(page, slowdown):
        frames = [max(round(gap / FRAME), 1) for gap in page.evaluate(WATCH, [SECONDS, drop])]
    return float(100 * (1 - len(frames) / sum(frames)))


def games(page: Page, chain: Turn, count: int) -> Iterator[Page]:
    """The page, each time with the chain's firework in hand. The caller drops it."""
    stage(page, chain.before, chain.size, chain.x)
    for _ in range(count):
        page.get_by_test_id("game-fireworks").click()
        start_solo(page)
        page.wait_for_timeout(1500)  # a player aims first, and the music is decoded meanwhile
        yield page
        assert page.get_by_test_id("party-score").get_attribute("data-value") == str(chain.fall.points)
        page.evaluate("location.hash = '#/'")


def script_time(page: Page, slowdown: float) -> tuple[float, float, float]:
    """Its 95th percentile and its median over the frames of a drop, and the share of frames missed."""
    with traced(page) as trace:
        share = missed(page, True, slowdown)
    frames = trace.script_by_frame()
    return quantiles(frames, n=20)[-1], median(frames), share


def full_effects(page: Page, chain: Turn) -> tuple[float, list[str]]:
    page.evaluate(RUN, FULL_EFFECTS)
    slow = [script_time(game, SLOWDOWN) for game in games(page, chain, RUNS)]
    unslowed = median(script_time(game, 1)[0] for game in games(page, chain, 3))
    page.close()
    high, middle, share = zip(*slow, strict=True)
    return median(high), [
        f"full effects at pixel ratio 3, the median of: {', '.join(f'{each:.1f}' for each in high)} ms",
        f"the median frame takes {median(middle):.1f} ms, and {median(share):.1f}% of frames are missed",
        f"with the CPU not slowed, the 95th percentile is {unslowed:.1f} ms",
    ]


def as_played(page: Page, chain: Turn) -> str:
    page.get_by_test_id("game-fireworks").wait_for()
    empty = missed(page, drop=False)
    share = median(missed(game, drop=True) for game in games(page, chain, 3))
    page.close()
    return f"{share:.1f}% of frames missed, against {empty:.1f}% by an empty loop"


def run() -> Result:
    chain = longest_chain()
    with served_site() as site, sync_playwright() as playwright, launch(playwright) as browser:
        visitors = Visitors(browser, site.url)
        ours, notes = full_effects(visitors.open(**PHONE, device_scale_factor=3), chain)
        for ratio in (3, 2):
            played = as_played(visitors.open(**PHONE, device_scale_factor=ratio), chain)
            notes.append(f"as played, where the sky may turn plainer, at pixel ratio {ratio}: {played}")
    scene = (
        f"{len(chain.merges)} merges among {len(chain.before.shells)} fireworks, {SECONDS} s from the drop, "
        f"390×844, CPU slowed {SLOWDOWN}×; the peer is the length of a frame (target: 0.5×)"
    )
    return Result(ours, FRAME, "ms of script a frame, 95th percentile", "\n".join([scene, *notes]))
