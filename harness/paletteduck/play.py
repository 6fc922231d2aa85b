"""The moves of a PaletteDuck player. Places on the sheet are in sheet units."""

from collections.abc import Iterable, Sequence

from playwright.sync_api import Locator, Page, expect

from game.core.drawing.operations import WIDTH
from harness.touch import Fingers, Point

SQUARE: list[Point] = [(400, 300), (1200, 300), (1200, 900), (400, 900), (400, 300)]

# Reads a copy, since a browser moves a canvas that is often read back to another renderer.
_PIXELS = """(source) => {
  const copy = new OffscreenCanvas(1600, 1200).getContext("2d");
  copy.drawImage(source, 0, 0);
  return new Uint32Array(copy.getImageData(0, 0, 1600, 1200).data.buffer);
}"""
_DIGEST = f"""(source) => {{
  const pixels = ({_PIXELS})(source);
  let hash = 0;
  for (let at = 0; at < pixels.length; at++) hash = (Math.imul(hash, 16777619) ^ ~pixels[at]) | 0;
  return hash;
}}"""
_COLOURS = """([left, top, width, height]) => {
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(document.querySelector("[data-testid=sheet]"), -left, -top);
  const pixels = new DataView(copy.getImageData(0, 0, width, height).data.buffer), found = new Set();
  for (let at = 0; at < pixels.byteLength; at += 4) found.add(pixels.getUint32(at) >>> 8);
  return [...found];
}"""
BLANK = 0  # the digest of white paper


def use_words(host: Page, words: Sequence[str]) -> None:
    """In the lobby."""
    host.get_by_test_id("words-own").click()
    host.get_by_test_id("word-text").fill("\n".join(words))
    expect(host.get_by_test_id("word-count")).to_have_attribute("data-value", str(len(words)))


def wait_for_phase(page: Page, phase: str) -> None:
    page.locator(f"[data-testid=layout][data-phase={phase}]").wait_for(state="attached")


def choose(drawer: Page, guessers: Iterable[Page] = (), own: str = "") -> str:
    """Takes the first word on offer, or `own`, and returns it once the drawing has begun for all."""
    first = drawer.get_by_test_id("word-choice").first
    first.wait_for()
    word = own or first.inner_text()
    if own:
        drawer.get_by_test_id("own-word").fill(own)
        drawer.get_by_test_id("use-own-word").click()
    else:
        first.click()
    for page in (drawer, *guessers):
        wait_for_phase(page, "drawing")
    return word


def guess(page: Page, text: str) -> None:
    page.get_by_test_id("guess").fill(text)
    page.get_by_test_id("guess").press("Enter")


def lines(page: Page, kind: str = "") -> Locator:
    return page.locator("[data-testid=chat-line]" + (f"[data-kind={kind}]" if kind else ""))


def on_screen(page: Page, places: Iterable[Point]) -> list[Point]:
    box = page.get_by_test_id("sheet").bounding_box()
    assert box
    scale = box["width"] / WIDTH
    return [(box["x"] + x * scale, box["y"] + y * scale) for x, y in places]


def draw(page: Page, places: Iterable[Point], lift: bool = True) -> None:
    """With the mouse. One place is a click."""
    first, *rest = on_screen(page, places)
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point)
    if lift:
        page.mouse.up()


def draw_by_touch(page: Page, places: Iterable[Point]) -> None:
    Fingers(page).drag(*on_screen(page, places))


def pick(page: Page, *names: str) -> None:
    """Presses tools, colours and widths by their test ids, opening the palette where it is folded away."""
    for name in names:
        if name.startswith(("colour-", "width-")) and not page.get_by_test_id(name).is_visible():
            page.get_by_test_id("palette").click()
        page.get_by_test_id(name).click()


def digest(picture: Locator) -> int:
    """Of every pixel of a canvas or an image."""
    return int(picture.evaluate(_DIGEST))


def picture(page: Page) -> int:
    return digest(page.get_by_test_id("sheet"))


def expect_picture(page: Page, wanted: int) -> None:
    same = f"(wanted) => ({_DIGEST})(document.querySelector('[data-testid=sheet]')) === wanted"
    page.wait_for_function(same, arg=wanted, polling=100)


def expect_same_picture(drawer: Page, *others: Page) -> int:
    wanted = picture(drawer)
    assert wanted != BLANK
    for page in others:
        expect_picture(page, wanted)
    return wanted


def colours(page: Page, left: int, top: int, width: int = 1, height: int = 1) -> set[int]:
    return set(page.evaluate(_COLOURS, [left, top, width, height]))


def order(host: Page, name: str) -> None:
    """One of the host's controls: `skip-turn`, `wipe` or `finish-game`."""
    host.get_by_test_id("teacher").click()
    host.get_by_test_id(name).click()
