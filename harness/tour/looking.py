"""Takes the screen that a page is on through windows and languages, and says what cannot be read in each."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page

from game.core.shell.languages import FALLBACK
from harness.languages import CHOOSE, speak

Size = tuple[int, int]

SIZES: tuple[Size, ...] = ((320, 568), (667, 320), (1024, 768))
NAMES = ("Maximiliana Wolf", "Bartholomew Kim", "김수한무거북이와두루미")

_FAULTS = Path(__file__).with_name("faults.js").read_text("utf-8")
# What lets pointers through can still hide a word, and the search for covers goes by pointers.
_LOOK = f"""async ([languages, names]) => {{
  const [choose, faults] = [{CHOOSE}, {_FAULTS}], found = {{}}, solid = new CSSStyleSheet();
  solid.replaceSync(":not(#none) {{ pointer-events: auto !important }}");
  document.adoptedStyleSheets.push(solid);
  await new Promise(requestAnimationFrame);
  for (const code of languages) {{
    await choose(code);
    await new Promise(requestAnimationFrame);
    for (const each of document.getAnimations())
      if (each.effect.getTiming().iterations < Infinity) each.finish();
    found[code] = faults(names);
  }}
  document.adoptedStyleSheets.pop();
  return found;
}}"""


class Fault(NamedTuple):
    size: Size
    language: str
    what: str

    def __str__(self) -> str:
        return f"{self.language}, {self.size[0]}×{self.size[1]}: {self.what}"


def faults_in(page: Page, languages: Sequence[str] = (FALLBACK,)) -> dict[str, list[str]]:
    """By language, in the window as it is. The page is left in the last of them."""
    return dict(page.evaluate(_LOOK, [languages, NAMES]))


def look_over(
    page: Page,
    languages: Sequence[str],
    sizes: Sequence[Size] = SIZES,
    seen: Callable[[Size, str, list[Fault]], object] | None = None,
) -> list[Fault]:
    """`seen` is called while each language is up in each window. The page is left as it was."""
    before, faults = page.viewport_size, []
    assert before
    with _clocks_stopped(page):
        for size in sizes:
            page.set_viewport_size({"width": size[0], "height": size[1]})
            for together in [[code] for code in languages] if seen else [languages]:
                found = faults_in(page, together)
                faults += (here := [Fault(size, code, what) for code in found for what in found[code]])
                if seen:
                    seen(size, together[0], here)
        page.set_viewport_size(before)
        speak(page, FALLBACK)
    return faults


@contextmanager
def _clocks_stopped(page: Page) -> Iterator[None]:
    """Those of its whole room, so that the screen stays."""
    assert page.context.browser
    everyone = [each for context in page.context.browser.contexts for each in context.pages]
    for each in everyone:
        each.evaluate("window.pause?.()")
    yield
    for each in everyone:
        each.evaluate("window.resume?.()")
