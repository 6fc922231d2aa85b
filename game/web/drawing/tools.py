"""The drawer's toolbar and its keyboard shortcuts."""

from collections.abc import Callable

from game.core.drawing import PEN_WIDTHS, Clear, History, Operation, Redo, Undo
from game.web.drawing.painter import css_colour
from game.web.shell.dom import Js, find, window
from game.web.shell.language import clone, translate
from game.web.shell.scope import Scope

COLOURS = {
    "black": 0x1E1A18, "grey": 0x77777D, "red": 0xE5322D, "orange": 0xFF8A1F, "yellow": 0xFFD92E,
    "green": 0x22A447, "blue": 0x1F6FE0, "purple": 0x8A3FD1, "magenta": 0xE8399B, "brown": 0x7A4A22,
    "white": 0xFFFFFF, "silver": 0xC9CBD1, "maroon": 0x8E1B24, "peach": 0xFFD0A8, "lime": 0xA5DE3C,
    "forest": 0x14613A, "sky": 0x7FD3FA, "navy": 0x1B2A78, "pink": 0xFFA9CB, "tan": 0xCF9655,
}  # fmt: skip
STEPS: dict[str, Operation] = {"undo": Undo(), "redo": Redo(), "clear": Clear()}
# By the key's place, so that they work with the keyboard set to Korean.
KEYS = {"KeyB": "pen", "KeyP": "pen", "KeyE": "eraser", "KeyF": "fill", "Delete": "clear"}
KEYS |= {f"Digit{number}": f"width-{number}" for number in range(1, len(PEN_WIDTHS) + 1)}


class Tools:
    def __init__(self, scope: Scope, root: Js, press: Callable[[Operation], object]) -> None:
        self.tool, self.colour, self.width = "pen", COLOURS["black"], PEN_WIDTHS[1]
        self._root, self._bar, self._press = root, find(root, "tools"), press
        self._toggle, self._free = find(root, "palette"), find(root, "free-colour")
        self._enabled = False
        self._possible: tuple[bool, ...] = ()
        for name, colour in COLOURS.items():
            swatch = clone("duck-swatch")
            swatch.setAttribute("data-testid", f"colour-{name}")
            for attribute in ("data-t-label", "data-t-title"):
                swatch.setAttribute(attribute, f"paletteduck.colour.{name}")
            swatch.style.setProperty("--colour", css_colour(colour))
            self._free.parentElement.before(swatch)
        translate(self._bar)
        scope.listen(self._bar, "click", self._on_click)
        scope.listen(self._free, "input", lambda _: self._choose_colour(int(self._free.value[1:], 16)))
        scope.listen(window, "keydown", self._on_key)
        self._show_choice()

    def enable(self, enabled: bool) -> None:
        if enabled and not self._enabled:
            self.tool, self.colour = "pen", COLOURS["black"]  # Last turn's white or eraser would look broken.
            self._show_choice()
            self.close_palette()
        self._enabled = enabled
        self._bar.hidden = not enabled

    def show_history(self, history: History) -> None:
        possible = history.can_undo, history.can_redo, not history.blank
        if possible != self._possible:
            self._possible = possible
            for name, can in zip(STEPS, possible, strict=True):
                find(self._bar, name).disabled = not can

    def close_palette(self) -> None:
        self._toggle.setAttribute("aria-expanded", "false")

    def _on_click(self, event: Js) -> None:
        if not (button := event.target.closest("button")):
            return
        name = button.getAttribute("data-testid")
        if name == "palette":
            button.setAttribute("aria-expanded", button.getAttribute("aria-expanded") == "false")
        elif name in STEPS:
            self._press(STEPS[name])
        elif name.startswith("colour-"):
            self._choose_colour(COLOURS[name.removeprefix("colour-")])
            self.close_palette()
        elif name.startswith("width-"):
            self.width = PEN_WIDTHS[int(name.removeprefix("width-")) - 1]
        else:
            self.tool = name
        self._show_choice()

    def _on_key(self, event: Js) -> None:
        if not self._enabled or event.altKey or event.target.closest("input[type=text],dialog"):
            return
        if event.ctrlKey or event.metaKey:
            name = {"z": "redo" if event.shiftKey else "undo", "y": "redo"}.get(_letter(event))
        else:
            name = KEYS.get(event.code)
        if name:
            event.preventDefault()
            find(self._bar, name).click()

    def _choose_colour(self, colour: int) -> None:
        self.colour = colour
        if self.tool == "eraser":
            self.tool = "pen"
        self._show_choice()

    def _show_choice(self) -> None:
        chosen = {self.tool, f"width-{PEN_WIDTHS.index(self.width) + 1}"}
        chosen |= {f"colour-{name}" for name, colour in COLOURS.items() if colour == self.colour}
        for button in self._bar.querySelectorAll("[aria-pressed]"):
            button.setAttribute("aria-pressed", button.getAttribute("data-testid") in chosen)
        self._bar.style.setProperty("--chosen", css_colour(self.colour))
        self._bar.dataset.width = PEN_WIDTHS.index(self.width) + 1
        self._root.dataset.tool = self.tool


def _letter(event: Js) -> str:
    """Ctrl+Z is where the layout has its Z, and on a Korean layout where a US one has."""
    return str(event.key if event.key.isascii() else event.code.removeprefix("Key")).lower()
