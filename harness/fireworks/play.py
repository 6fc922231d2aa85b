"""Playing Fireworks in a page, for the tests and the benchmarks."""

import json
from typing import Any

from playwright.sync_api import Page

from game.core.fireworks.physics.body import WIDTH
from game.core.fireworks.physics.snapshot import SCALE, Snapshot
from harness.touch import Fingers

# An init script. `skip(seconds)` moves the page's clock on, so that a test need not watch every fall.
# Between `pause()` and `resume()` nothing else does.
SKIPPABLE_CLOCK = """{
    let since = 0, shown = 0, rate = 1;
    const now = performance.now.bind(performance), frame = requestAnimationFrame;
    const at = (time) => shown + (time - since) * rate;
    const go = (speed) => () => { shown = at(now()), since = now(), rate = speed; };
    performance.now = () => at(now());
    window.requestAnimationFrame = (paint) => frame((time) => paint(at(time)));
    // A host sends its news at intervals, so it goes quiet if its clock stands still, but not if it crawls.
    Object.assign(window, { pause: go(0), crawl: go(0.1), resume: go(1) });
    window.skip = (seconds) => { shown += seconds * 1000; };
}"""

# Like that, but time passes only by `skip`: no turn runs out however slow the machine is.
STOPPED_CLOCK = """{
    let time = 1000;
    const frame = requestAnimationFrame;
    performance.now = () => time;
    window.requestAnimationFrame = (paint) => frame(() => paint(time));
    window.skip = (seconds) => { time += seconds * 1000; };
}"""

# The parts of the game's screen, none of which may lie over another.
PARTS = (
    ".fireworks-score strong, .fireworks-record b, .fireworks-party, .fireworks-pause, .fireworks-turn,"
    ".fireworks-frame, .fireworks-chart, .fireworks-controls"
)

_SETTLED = """turn => {
    const box = document.querySelector('[data-testid=box]');
    return Number(box.dataset.turn) > turn || !!document.querySelector('[data-testid=result]');
}"""

# It waits for one tick of the match, which takes in at most a second.
_SKIP_AND_LOOK = f"""async ([seconds, turn]) => {{
    skip(seconds);
    await new Promise(done => setTimeout(done, 100));
    return ({_SETTLED})(turn);
}}"""
MOST_SKIPS = 30

# The turn, and the points to press. In a relaxed game the aim is the drop.
_MAY_DROP = """across => {
    const [box, drop] = ['box', 'drop'].map(id => document.querySelector(`[data-testid=${id}]`));
    const at = ({ x, y, width, height }, across) => [x + width * across, y + height / 2];
    if (drop?.disabled !== false) return false;
    const aim = [box.dataset.turn, at(box.getBoundingClientRect(), across)];
    const isRelaxed = box.closest('[data-mode=relaxed], [data-mode=today]');
    return isRelaxed ? aim : [...aim, at(drop.getBoundingClientRect(), 0.5)];
}"""


def start_solo(page: Page) -> None:
    """From the way in, at `#/fireworks`, in place of any saved game."""
    page.get_by_test_id("solo").click()
    if page.get_by_test_id("confirm").count():
        page.get_by_test_id("confirm").click()
    page.locator("[data-testid=drop]:enabled").wait_for()


def play_move(page: Page, x: float = WIDTH / 2, fingers: Fingers | None = None) -> None:
    """Drops at `x` and waits for rest. A game that is over is started again first."""
    if is_over(page):
        page.get_by_test_id("again").click()
    wait_for_rest([page], drop(page, x, fingers))


def drop(page: Page, x: float, fingers: Fingers | None = None) -> int:
    """Aims at `x` and presses DROP, with the mouse or with `fingers`. Returns the number of the turn."""
    turn, *points = page.wait_for_function(_MAY_DROP, arg=x / WIDTH).json_value()
    for point in points:
        if fingers:
            fingers.drag(point)
        else:
            page.mouse.click(*point)
    return int(turn)


def wait_for_rest(pages: list[Page], turn: int) -> None:
    """Until every page has gone on from `turn`. Pages with a skippable clock are hurried, all alike."""
    # A room takes a longer gap than this for a frozen tab.
    seconds = 0.95 if len(pages) == 1 else 0.55
    for _ in range(MOST_SKIPS if pages[0].evaluate("'skip' in window") else 0):
        for page in pages[1:]:
            page.evaluate("seconds => skip(seconds)", seconds)
        if pages[0].evaluate(_SKIP_AND_LOOK, [seconds, turn]):
            break
    for page in pages:
        page.wait_for_function(_SETTLED, arg=turn)


def point_in(page: Page, test_id: str, across: float = 0.5) -> tuple[float, float]:
    bounds = page.get_by_test_id(test_id).evaluate("element => element.getBoundingClientRect().toJSON()")
    return bounds["x"] + bounds["width"] * across, bounds["y"] + bounds["height"] / 2


def is_over(page: Page) -> bool:
    return page.get_by_test_id("result").count() > 0


def number(page: Page, name: str) -> int:
    """The box's `turn`, or the size in its `hand`."""
    return int(page.get_by_test_id("box").get_attribute(f"data-{name}") or 0)


def places(page: Page) -> Any:
    return json.loads(page.get_by_test_id("box").get_attribute("data-pile") or "")


def pile(page: Page) -> Snapshot:
    return Snapshot(tuple((size, round(x * SCALE), round(y * SCALE), 0) for size, x, y in places(page)))


def hand_x(page: Page) -> float:
    """Where the firework in hand is painted, read from the canvas."""
    return float(
        page.get_by_test_id("box").evaluate(
            """async box => {
                await new Promise(requestAnimationFrame);
                const row = new OffscreenCanvas(400, 1).getContext('2d');
                row.drawImage(box, 0, box.height * 47 / 600, box.width, 1, 0, 0, 400, 1);
                const pixels = row.getImageData(0, 0, 400, 1).data;
                const solid = [...Array(400).keys()].filter(x => pixels[4 * x + 3] > 200);
                return (solid[0] + solid.at(-1) + 1) / 2;
            }"""
        )
    )
