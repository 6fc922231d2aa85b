"""The moves of a PaletteDuck player. Places on the sheet are in sheet units."""

from cmath import rect, tau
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
_CUT_OFF = """async () => {
  await new Promise(requestAnimationFrame);
  document.getAnimations().forEach((each) => each.effect.getTiming().iterations < Infinity && each.finish());
  return [...document.querySelectorAll(".duck :is(button, .field, canvas, .duck-word)")].filter((element) => {
    const box = element.getBoundingClientRect();
    if (!box.width || element.closest(".duck-finale, .duck-players")) return false;
    const small = element.matches("button") && Math.min(box.width, box.height) < 43.5;
    return small || box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  }).map((element) => element.dataset.testid);
}"""
SIZES = ((568, 320), (640, 280), (667, 375), (320, 568), (390, 844), (1440, 900))
BLANK = 0  # the digest of white paper


def use_words(owner: Page, words: Sequence[str]) -> None:
    """In the lobby."""
    owner.get_by_test_id("words-own").click()
    owner.get_by_test_id("word-text").fill("\n".join(words))
    expect(owner.get_by_test_id("word-count")).to_have_attribute("data-value", str(len(words)))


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
    """A line that the limit on chatter holds back is sent again, as its sender is told to."""
    box, too_fast = page.get_by_test_id("guess"), page.get_by_test_id("too-fast")
    box.fill(text)
    box.press("Enter")
    if too_fast.is_visible():
        too_fast.wait_for(state="hidden")
        box.press("Enter")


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


def draw_sun(page: Page) -> None:
    """By touch. The duck knows it."""

    def places(*points: complex) -> list[Point]:
        return [(800 + point.real, 600 + point.imag) for point in points]

    draw_by_touch(page, places(*(rect(220, tau * step / 16) for step in range(17))))
    for ray in range(8):
        draw_by_touch(page, places(rect(290, tau * ray / 8), rect(470, tau * ray / 8)))


def pick(page: Page, *names: str) -> None:
    """Presses tools, colours and widths by their test ids, opening the palette where it is folded away."""
    for name in names:
        page.get_by_test_id("pen").wait_for()
        if not page.get_by_test_id(name).is_visible():
            page.get_by_test_id("palette").click()
        page.get_by_test_id(name).click()


def digest(picture: Locator) -> int:
    """Of every pixel of a canvas or an image."""
    return int(picture.evaluate(_DIGEST))


def painted_sheet(page: Page) -> Locator:
    """A slow page takes several tasks over a fill, or over many strokes."""
    sheet = page.locator("[data-testid=sheet]:not([aria-busy=true])")
    sheet.wait_for(state="attached")
    return sheet


def picture(page: Page) -> int:
    return digest(painted_sheet(page))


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
    painted_sheet(page)
    return set(page.evaluate(_COLOURS, [left, top, width, height]))


def order(owner: Page, name: str) -> None:
    """One of the owner's controls: `skip-turn`, `wipe` or `finish-game`."""
    owner.get_by_test_id("teacher").click()
    owner.get_by_test_id(name).click()
    if name == "finish-game":
        owner.get_by_test_id("confirm").click()


def hurry_past(pages: Sequence[Page], phase: str) -> None:
    """For pages with a skippable clock, in steps too short for a room to take them for frozen tabs."""
    wait_for_phase(pages[0], phase)
    while pages[0].get_by_test_id("layout").get_attribute("data-phase") == phase:
        for page in pages:
            page.evaluate("skip(0.5)")
        pages[0].wait_for_timeout(60)


def exhibit_digests(page: Page, count: int = 0, frame: str = "exhibit") -> list[int]:
    """Of each picture in the gallery, once it is there. The frames go up one by one, to `count` if given."""
    page.get_by_test_id(frame).first.wait_for()
    if count:
        expect(page.get_by_test_id(frame)).to_have_count(count)
    digests = []
    for exhibit in page.get_by_test_id(frame).all():
        exhibit.scroll_into_view_if_needed()
        expect(exhibit.locator("img")).to_be_visible()
        exhibit.locator("img").evaluate("(image) => image.decode()")
        digests.append(digest(exhibit.locator("img")))
    return digests


def assert_whole_at_every_size(page: Page) -> None:
    """No control is cut off, unless in a panel that scrolls, or is smaller than a fingertip."""
    size = page.viewport_size
    assert size
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert (cut := page.evaluate(_CUT_OFF)) == [], (width, height, cut)
    page.set_viewport_size(size)


def word_on(page: Page) -> str:
    """The word or its mask, as this page shows it."""
    return page.get_by_test_id("word").get_attribute("data-value") or ""
