"""Frames missed while a chain of merges runs through a full box, on a CPU four times slower."""

from statistics import median

from playwright.sync_api import Page, sync_playwright

from bench.result import Result
from harness.browsers import PHONE, Visitors, launch, served_site
from harness.fireworks.bot import Turn, play
from harness.fireworks.play import start_solo
from harness.fireworks.staging import stage

GAMES = 4
PAIRS = 5
SECONDS = 4
SLOWDOWN = 4
FULL = 200  # a pile that reaches this high is within a large firework of the line

# Returns the gaps between frames, in milliseconds.
WATCH = """([seconds, drop]) => new Promise(done => {
    const times = [], button = document.querySelector('[data-testid=drop]');
    requestAnimationFrame(function frame(time) {
        if (times.push(time) === 2 && drop) setTimeout(() => button.click());
        if (time - times[0] < seconds * 1000) requestAnimationFrame(frame);
        else done(times.slice(1).map((time, index) => time - times[index]));
    });
})"""


def longest_chain() -> Turn:
    turns = [turn for seed in range(GAMES) for turn in play(seed) if not turn.before.moving]
    full = [t for t in turns if any(y < FULL for _, _, y in t.before.places()) and not t.fall.overflowed]
    return max(full, key=lambda turn: (len(turn.merges), len(turn.before.shells)))


def missed(page: Page, drop: bool) -> float:
    """The percentage of a 60 Hz screen's frames that never came."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    frames = [max(round(gap * 60 / 1000), 1) for gap in page.evaluate(WATCH, [SECONDS, drop])]
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    return float(100 * (1 - len(frames) / sum(frames)))


def pairs(page: Page, chain: Turn) -> tuple[float, float]:
    """The median share of frames missed by the game, and by an empty loop on the home screen."""
    stage(page, chain.before, chain.size, chain.x)
    ours, empty = [], []
    for _ in range(PAIRS):
        page.get_by_test_id("game-fireworks").wait_for()
        empty.append(missed(page, drop=False))
        page.get_by_test_id("game-fireworks").click()
        start_solo(page)
        page.wait_for_timeout(1500)  # a player aims first, and the music is decoded meanwhile
        ours.append(missed(page, drop=True))
        assert page.get_by_test_id("party-score").get_attribute("data-value") == str(chain.fall.points)
        page.evaluate("location.hash = '#/'")
    page.close()
    return median(ours), median(empty)


def run() -> Result:
    chain = longest_chain()
    with served_site() as site, sync_playwright() as playwright, launch(playwright) as browser:
        visitors = Visitors(browser, site.url)
        shares = {ratio: pairs(visitors.open(**PHONE, device_scale_factor=ratio), chain) for ratio in (1, 2)}
    notes = [
        f"{len(chain.merges)} merges among {len(chain.before.shells)} fireworks, {SECONDS} s from the drop, "
        f"390×844, CPU slowed {SLOWDOWN}×, median of {PAIRS}",
        *(
            f"pixel ratio {ratio}: {ours:.1f}% of frames missed, against {empty:.1f}% by the empty loop"
            for ratio, (ours, empty) in shares.items()
        ),
        "the figure is for ratio 1; with no GPU, the slowed thread also fills every pixel of the canvases",
    ]
    # Time per frame shown, so that the ratio is defined when the empty loop misses nothing.
    ours, empty = (1000 / 60 / (1 - share / 100) for share in shares[1])
    return Result(ours, empty, "ms a frame", "\n".join(notes))
