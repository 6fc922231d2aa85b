"""What a fill and an undo cost the drawer's page, from the event to finished pixels, as a picture grows.

The strokes are short and spread out, so the background stays in one piece. The same tap then fills the
whole sheet around ten times as many of them, which is the hard case.
"""

from statistics import mean, median

from playwright.sync_api import Page

from game.core.drawing.history import CHECKPOINT_EVERY
from harness.browsers import Visitors
from harness.paletteduck.play import choose, colours, pick
from harness.room.party import Party

FILLS = 7

HANDS = """() => {
  const named = (name) => document.querySelector(`[data-testid=${name}]`), sheet = named("sheet");
  const box = sheet.getBoundingClientRect(), scale = box.width / 1600;
  const point = (kind, x, y) => sheet.dispatchEvent(new PointerEvent(kind, {
    pointerId: 1, pointerType: "mouse", clientX: box.left + x * scale, clientY: box.top + y * scale,
  }));
  const rest = () => new Promise((resolve) => setTimeout(() => requestIdleCallback(resolve), 250));
  const probe = new OffscreenCanvas(1, 1).getContext("2d");
  async function timed(action) {
    await rest();
    const start = performance.now();
    action();
    while (sheet.ariaBusy === "true") await new Promise((resolve) => setTimeout(resolve));
    probe.drawImage(sheet, 0, 0);
    probe.getImageData(0, 0, 1, 1);
    return performance.now() - start;
  }
  window.hands = {
    async scribble([from, to]) {
      for (let stroke = from; stroke < to; stroke++) {
        const cell = (stroke * 737) % 2000, x = 16 + (cell % 50) * 32, y = 15 + Math.floor(cell / 50) * 30;
        named(["colour-black", "colour-red", "colour-blue"][stroke % 3]).click();
        const at = (step) => [x + 8 * Math.cos(stroke + step * 0.7), y + 8 * Math.sin(stroke + step * 0.7)];
        point("pointerdown", ...at(0));
        for (let step = 1; step < 6; step++) point("pointermove", ...at(step));
        point("pointerup", ...at(5));
        if (stroke % 10 === 0) await new Promise(requestAnimationFrame);
      }
    },
    fill: () => timed(() => (point("pointerdown", 1, 1), point("pointerup", 1, 1))),
    undo: () => timed(() => named("undo").click()),
  };
}"""


def repaint_costs(visitors: Visitors, sizes: tuple[int, ...]) -> list[tuple[float, float]]:
    """Milliseconds for a fill and for an undo, at each number of strokes."""
    party = Party.gather(visitors, "paletteduck", 2)
    drawer = party.host
    drawer.get_by_test_id("draw-time").fill("240")
    party.start()
    choose(drawer)
    drawer.evaluate(HANDS)
    costs = []
    for have, want in zip((0, *sizes), sizes, strict=False):
        pick(drawer, "pen", "width-1")
        drawer.evaluate("hands.scribble", [have, want])
        costs.append((_fill(drawer), _undo(drawer)))
    return costs


def _fill(drawer: Page) -> float:
    pick(drawer, "fill", "colour-yellow")
    times = []
    for _ in range(FILLS):
        times.append(drawer.evaluate("hands.fill()"))
        if colours(drawer, 1598, 1198) == {0xFFFFFF}:
            raise RuntimeError("the fill did not cross the sheet")
        pick(drawer, "undo")
    return float(median(times))


def _undo(drawer: Page) -> float:
    """An undo costs more the further it is from a checkpoint, so this takes one at every distance."""
    times = [drawer.evaluate("hands.undo()") for _ in range(CHECKPOINT_EVERY)]
    for _ in times:
        drawer.keyboard.press("Control+y")
    return float(mean(times))
