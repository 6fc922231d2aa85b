"""Takes a screen through small and large windows, and checks that it is whole in each."""

from playwright.sync_api import Page

from harness.access import SETTLED
from harness.languages import switch_language

SIZES = ((568, 320), (640, 280), (640, 360), (667, 375), (844, 390), (320, 568), (390, 844), (1440, 900))

# What is inside a list that scrolls may be out of view, and a name may be cut short.
FAULTS = r"""async ([selector, apart]) => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const root = document.querySelector(selector), faults = [];
  const shown = (e) => e.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const scrolls = (e) => e != root && (/auto/.test(getComputedStyle(e).overflow) || scrolls(e.parentElement));
  const unseen = (e) => e && (e.clientWidth == 1 || unseen(e.parentElement));
  const inside = (a, b) => a.left > b.left - 1 && a.top > b.top - 3
    && a.right < b.right + 1 && a.bottom < b.bottom + 3;
  const frames = [new DOMRect(0, 0, innerWidth, innerHeight), root.getBoundingClientRect()];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
  for (let node; (node = texts.nextNode()); ) {
    const parent = node.parentElement;
    if (!shown(parent) || unseen(parent) || scrolls(parent)) continue;
    if (parent.closest("canvas, [translate=no]")) continue;
    const own = getComputedStyle(parent).overflow == "hidden" ? parent : parent.closest("button");
    for (const word of node.data.matchAll(/\S+/g)) {
      range.setStart(node, word.index), range.setEnd(node, word.index + word[0].length);
      const lines = [...range.getClientRects()];
      if (lines.some((line) => line.top > lines[0].bottom - 8)) faults.push(`${word} is broken`);
      const bounds = own ? [...frames, own.getBoundingClientRect()] : frames;
      if (!lines.every((line) => bounds.every((b) => inside(line, b)))) faults.push(`${word} is cut off`);
    }
  }
  for (const button of [...root.querySelectorAll("button")].filter((b) => shown(b) && !scrolls(b))) {
    const box = button.getBoundingClientRect(), name = button.dataset.testid ?? button.textContent;
    if (Math.min(box.width, box.height) < 43.9) faults.push(`${name} is small`);
    if (!frames.every((frame) => inside(box, frame))) faults.push(`${name} is out of view`);
    if (!button.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))
      faults.push(`${name} is covered`);
  }
  const parts = [...document.querySelectorAll(apart)].filter(shown);
  parts.forEach((one, index) => parts.slice(0, index).forEach((other) => {
    const a = one.getBoundingClientRect(), b = other.getBoundingClientRect();
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (across > 1 && down > 1) faults.push(`${one.className} lies over ${other.className}`);
  }));
  return faults;
}"""


def faults_in(page: Page, selector: str, apart: str) -> list[str]:
    return list(page.evaluate(FAULTS, [selector, apart]))


def assert_whole(page: Page, selector: str, apart: str = "") -> None:
    """In both languages. Nothing that matches `apart` may overlap another such, or the bar's buttons."""
    before, faults = page.viewport_size, []
    page.evaluate(SETTLED)
    page.locator("[data-resting]").wait_for(state="detached")  # a button just tapped takes no pointer
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for is_second in (False, True):  # each size begins in the language that the last one ended in
            if is_second:
                switch_language(page)
            found = faults_in(page, selector, f"{apart}, .bar .round-button" if apart else "html")
            faults += [f"{width}×{height}: {fault}" for fault in found]
    assert before
    page.set_viewport_size(before)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert not faults, faults
