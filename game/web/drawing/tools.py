"""The drawer's toolbar and its keyboard shortcuts."""

from collections.abc import Callable

from game.core.drawing import PEN_WIDTHS, Clear, History, Operation, Redo, Undo
from game.core.drawing.recent_colours import RecentColours
from game.web.drawing.mount import mount
from game.web.drawing.painter import css_colour
from game.web.shell.dom import Js, find, window
from game.web.shell.language import clone, text
from game.web.shell.scope import Scope

COLOURS = {
    "black": 0x1E1A18, "grey": 0x77777D, "red": 0xE5322D, "orange": 0xFF8A1F, "yellow": 0xFFD92E,
    "green": 0x22A447, "blue": 0x1F6FE0, "purple": 0x8A3FD1, "magenta": 0xE8399B, "brown": 0x7A4A22,
    "white": 0xFFFFFF, "silver": 0xC9CBD1, "maroon": 0x8E1B24, "peach": 0xFFD0A8, "lime": 0xA5DE3C,
    "forest": 0x14613A, "sky": 0x7FD3FA, "navy": 0x1B2A78, "pink": 0xFFA9CB, "tan": 0xCF9655,
}  # fmt: skip
NAMES = {colour: name for name, colour in COLOURS.items()}
AT_HAND = tuple(COLOURS[name] for name in ("black", "red", "blue", "yellow", "green", "brown"))
STEPS: dict[str, Operation] = {"undo": Undo(), "redo": Redo(), "clear": Clear()}
# By the key's place, so that they work with the keyboard set to Korean.
KEYS = {"KeyB": "tool=pen", "KeyP": "tool=pen", "KeyE": "tool=eraser", "KeyF": "tool=fill"}
KEYS |= {"KeyL": "tool=line", "KeyR": "tool=rectangle", "KeyO": "tool=ellipse", "KeyI": "tool=picker"}
KEYS |= {"Delete": "step=clear"}
KEYS |= {f"Digit{number}": f"width='{number}'" for number in range(1, len(PEN_WIDTHS) + 1)}


class Tools:
    """A button says what it chooses or does in `data-tool`, `data-colour`, `data-width` or `data-step`."""

    def __init__(self, scope: Scope, root: Js, press: Callable[[Operation], object]) -> None:
        self.tool, self.colour, self.width = "pen", COLOURS["black"], PEN_WIDTHS[1]
        self._root, self._bar, self._press = root, mount(root, "tools"), press
        self._toggle, self._free = find(self._bar, "palette"), find(self._bar, "free-colour")
        self._enabled = False
        self._before_picker = self.tool
        self._possible: tuple[bool, ...] = ()
        self._recent = RecentColours(AT_HAND, AT_HAND)
        self._at_hand: list[Js] = []
        self._shown: RecentColours | None = None
        scope.listen(self._bar, "click", self._on_click)
        scope.listen(self._free, "input", lambda _: self._try_colour(int(self._free.value[1:], 16)))
        scope.listen(self._free, "change", lambda _: self.take_colour(self.colour))
        scope.listen(window, "keydown", self._on_key)

    def enable(self, enabled: bool) -> None:
        if enabled and not self._at_hand:
            self._add_swatches()
        if enabled and not self._enabled:
            self.tool = "pen"  # Last turn's white or eraser would look broken.
            self.take_colour(COLOURS["black"])
            self.close_palette()
        self._enabled = enabled
        self._bar.hidden = not enabled

    def _add_swatches(self) -> None:
        """Not as the screen opens, which is a slow phone's longest task."""
        self._free.parentElement.before(*map(swatch, COLOURS))
        self._at_hand = [clone("drawing-swatch") for _ in AT_HAND]
        find(self._bar, "recent").append(*self._at_hand)

    def show_history(self, history: History) -> None:
        possible = history.can_undo, history.can_redo, not history.blank
        if possible != self._possible:
            self._possible = possible
            for name, can in zip(STEPS, possible, strict=True):
                self._button(f"step={name}").disabled = not can

    def take_colour(self, colour: int) -> None:
        self._recent = self._recent.using(colour)
        self._try_colour(colour)

    def _try_colour(self, colour: int) -> None:
        """A drag across the free colour's chooser passes many colours, and only the last is kept at hand."""
        self.colour = colour
        if self.tool == "picker":
            self.tool = self._before_picker
        if self.tool == "eraser":
            self.tool = "pen"
        self._show_choice()

    def close_palette(self) -> None:
        self._open_palette(False)

    def _open_palette(self, is_open: bool) -> None:
        self._toggle.setAttribute("aria-expanded", is_open)
        self._bar.toggleAttribute("data-erasable", is_open or self.tool == "eraser")

    def _button(self, choice: str) -> Js:
        return self._bar.querySelector(f"button[data-{choice}]")

    def _on_click(self, event: Js) -> None:
        if not (button := event.target.closest("button")):
            return
        if step := button.getAttribute("data-step"):
            self._press(STEPS[step])
        elif colour := button.getAttribute("data-colour"):
            self.take_colour(COLOURS[colour])
        elif button.hasAttribute("data-age"):
            self.take_colour(int(button.value))
        elif width := button.getAttribute("data-width"):
            self.width = PEN_WIDTHS[int(width) - 1]
        elif tool := button.getAttribute("data-tool"):
            if self.tool != "picker":
                self._before_picker = self.tool
            self.tool = tool
        # A choice folds the palette away, since on a small screen it covers the sheet. Redo may be repeated.
        was_open = self._toggle.getAttribute("aria-expanded") == "true"
        self._open_palette(was_open if step == "redo" else button == self._toggle and not was_open)
        self._show_choice()

    def _on_key(self, event: Js) -> None:
        if not self._enabled or event.altKey or event.target.closest("dialog"):
            return
        is_command = event.ctrlKey or event.metaKey
        # The chat box keeps the focus when a line has gone, and then has nothing of its own to undo.
        if event.target.matches("input[type=text]") and (event.target.value or not is_command):
            return
        if is_command:
            choice = {"z": "step=redo" if event.shiftKey else "step=undo", "y": "step=redo"}.get(
                _letter(event)
            )
        else:
            choice = KEYS.get(event.code)
        if choice:
            event.preventDefault()
            self._button(choice).click()

    def _show_choice(self) -> None:
        width = PEN_WIDTHS.index(self.width) + 1
        chosen = [f"tool={self.tool}", f"width='{width}'"]
        chosen += [f"colour={name}" for name, colour in COLOURS.items() if colour == self.colour]
        for button in self._bar.querySelectorAll("[aria-pressed=true]"):
            button.setAttribute("aria-pressed", False)
        for choice in chosen:
            self._button(choice).setAttribute("aria-pressed", True)
        self._show_recent()
        self._bar.style.setProperty("--chosen", css_colour(self.colour))
        self._bar.dataset.width = width
        if self.colour not in COLOURS.values():
            self._free.value = css_colour(self.colour)
        self._root.dataset.tool = self.tool

    def _show_recent(self) -> None:
        """The style sheet leaves out the oldest, by `data-age`, where there is no room for them."""
        recent, shown, self._shown = self._recent, self._shown, self._recent
        for button, colour in zip(self._at_hand, recent.places, strict=True):
            if colour == self.colour:
                button.setAttribute("aria-pressed", True)
            if recent != shown:
                button.dataset.age = recent.latest_first.index(colour)
            if not shown or colour not in shown.places:
                button.value = colour
                button.setAttribute("data-testid", "recent-colour")
                _dye(button, colour)


def swatch(name: str) -> Js:
    """The button for one of `COLOURS`."""
    button = clone("drawing-swatch")
    button.dataset.colour = name
    button.setAttribute("data-testid", f"colour-{name}")
    _dye(button, COLOURS[name])
    return button


def _dye(button: Js, colour: int) -> None:
    key = f"drawing.colour.{NAMES.get(colour, 'free')}"
    for phrase, attribute in (("data-t-label", "aria-label"), ("data-t-title", "title")):
        button.setAttribute(phrase, key)
        button.setAttribute(attribute, text(key))
    button.style.setProperty("--colour", css_colour(colour))


def _letter(event: Js) -> str:
    """Ctrl+Z is where the layout has its Z, and on a Korean layout where a US one has."""
    return str(event.key if event.key.isascii() else event.code.removeprefix("Key")).lower()
