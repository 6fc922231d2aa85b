"""From the drawer's pointer, by way of the host, to a guesser's canvas, with 20 guessers attached.

The drawer, the host and the timed guesser are whole pages. The other 18 are real WebRTC seats that the host
serves in full, but they paint nothing: in life each has a device of its own, and here they would share ours.
"""

import cmath
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Page, expect

from game.cli.packages import node_modules
from game.core.room.text.codes import room_ids
from game.core.room.view import Ready
from game.core.room.wire.messages import MESSAGES, Submission
from harness.browsers import Visitors
from harness.paletteduck.play import choose, on_screen, order, wait_for_phase
from harness.room.party import Party
from harness.room.strangers import HELLO

CROWD = 18
STROKES, MOVES = 4, 60
SCREEN = {"viewport": {"width": 390, "height": 844}}

# Notes when the pointer was at each place, and the frame in which a line that ends there is shown.
PROBE = """() => {
  const clock = (time) => performance.timeOrigin + time;
  const sheet = document.querySelector("[data-testid=sheet]");
  let box; // between strokes, the sheet makes way for the room's news
  window.pointed = [], window.shown = [];
  addEventListener("pointerdown", () => (box = sheet.getBoundingClientRect()), true);
  addEventListener("pointermove", (event) => {
    if (!event.buttons) return;
    const [x, y] = [event.clientX - box.left, event.clientY - box.top].map((at) => at * 1600 / box.width);
    pointed.push([x, y, clock(event.timeStamp)]);
  }, true);
  window.lineEnd = (path) => {
    const [x, y] = path.split(" ").slice(-2).map(parseFloat);
    requestAnimationFrame(() => shown.push([x, y, clock(performance.now())]));
  };
}"""
PATHS = "window.Path2D = class extends Path2D { constructor(path) { super(path); window.lineEnd?.(path); } };"


class Setup:
    def __init__(self, drawer: Page, guesser: Page, crowd: Page) -> None:
        self._drawer, self._guesser, self._crowd = drawer, guesser, crowd
        for page in (drawer, guesser):
            page.evaluate(PROBE)

    def delays(self) -> list[float]:
        """Milliseconds, for each move of a few strokes."""
        heard = min(self._crowd.evaluate("framesHeard"))
        delays = [delay for stroke in range(STROKES) for delay in self._stroke(500 - 60 * stroke)]
        if min(self._crowd.evaluate("framesHeard")) - heard < len(delays) / 2:
            raise RuntimeError("a guesser in the crowd was not sent the strokes")
        return delays

    def _stroke(self, radius: float) -> list[float]:
        arc = (800 + 600j + cmath.rect(radius, step / 12) for step in range(MOVES + 1))
        first, *rest = on_screen(self._drawer, [(place.real, place.imag) for place in arc])
        mouse = self._drawer.mouse
        mouse.move(*first)
        mouse.down()
        for point in rest:
            mouse.move(*point)  # returns after the frame that delivers it
        mouse.up()
        pointed = self._drawer.evaluate("pointed.splice(0)")
        arrived = "([x, y]) => shown.some((end) => Math.hypot(end[0] - x, end[1] - y) < 3)"
        self._guesser.wait_for_function(arrived, arg=pointed[-1])
        shown = self._guesser.evaluate("shown.splice(0)")
        return [
            next(seen for end_x, end_y, seen in shown if abs(complex(end_x - x, end_y - y)) < 3) - moved
            for x, y, moved in pointed
        ]


def p95(delays: list[float]) -> float:
    return quantiles(delays, n=20)[-1]


def our_room(visitors: Visitors) -> Setup:
    party = Party(visitors, "paletteduck")
    host = party.create("Host", script=PATHS, **SCREEN)
    drawer, guesser = (party.join(name, script=PATHS, **SCREEN) for name in ("Drawer", "Guesser"))
    ready = MESSAGES.encode(Submission(1, Ready(True)))
    scripts = [[ready]] * CROWD
    crowd = _bare_page(visitors, "crowd", "crowd", room_ids(party.code)[0], scripts)
    expect(host.get_by_test_id("player")).to_have_count(CROWD + 3)
    host.get_by_test_id("draw-time").fill("240")
    party.start()
    wait_for_phase(host, "choosing")
    order(host, "skip-turn")
    choose(drawer, [host, guesser])
    return Setup(drawer, guesser, crowd)


def bare_relay(visitors: Visitors) -> Setup:
    _bare_page(visitors, "host", "bare-host")
    drawer, guesser = (_bare_page(visitors, "guest", name, "bare-host") for name in ("drawer", "guesser"))
    return Setup(drawer, guesser, _bare_page(visitors, "crowd", "bare-crowd", "bare-host", [[]] * CROWD))


def _bare_page(visitors: Visitors, role: str, *arguments: object) -> Page:
    page = visitors.context(None, **SCREEN).new_page()
    page.goto(visitors.url + "licences.txt")  # any light page of the broker's origin
    page.evaluate("document.body.replaceChildren()")
    for script in (
        node_modules() / "peerjs/dist/peerjs.min.js",
        Path(__file__).parents[1] / "peers/relay.js",
    ):
        page.evaluate(f"() => {{ {script.read_text('utf-8')}\n }}")
    page.evaluate(f"() => {{ {PATHS}\n{HELLO} }}")
    page.evaluate("([role, given]) => relay[role](...given)", [role, list(arguments)])
    return page
