"""Reads ◀ ▶ DROP, a drag in the box, and the keys."""

from collections.abc import Callable
from functools import partial

from game.web.shell.dom import Js, find, window
from game.web.shell.pointer import follow_drags
from game.web.shell.scope import Scope

ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}
DROP_KEYS = (" ", "ArrowDown")
# Keys pressed on these are theirs.
OTHER_CONTROLS = "input, select, textarea, dialog, .players, .fireworks-result"
OTHER_BUTTONS = "button:not(.fireworks-controls *)"


def on_tap(scope: Scope, button: Js, action: Callable[[], object]) -> None:
    """A second finger's tap makes no click."""
    scope.listen(button, "click", lambda _: action())
    scope.listen(button, "pointerup", lambda event: event.isPrimary or action())


class Controls:
    def __init__(
        self,
        scope: Scope,
        root: Js,
        hold: Callable[[int], None],
        aim: Callable[[float], None],
        drop: Callable[[], None],
        touch: Callable[[float, float], None],
        lift: Callable[[], None],
    ) -> None:
        """`hold` gets -1, 0 or 1 whenever that changes. A drag in the box is `touch`, `aim`s and `lift`.

        Places are the window's.
        """
        self._hold, self._on_drop = hold, drop
        self._dropped = False  # since the finger in the box came down
        self._down: dict[object, int] = {}  # the keys and fingers that are held, the latest last
        for name, direction in (("left", -1), ("right", 1)):
            scope.listen(find(root, name), "pointerdown", partial(self._on_arrow_button, direction))
            scope.listen(find(root, name), "click", partial(self._on_arrow_click, direction))
        for kind in ("pointerup", "pointercancel"):
            scope.listen(window, kind, lambda event: self._let_go(event.pointerId), capture=True)
        scope.listen(find(root, "controls"), "contextmenu", lambda event: event.preventDefault())
        # As it goes down, like ◀ and ▶: a tap makes no click while another finger is on the screen.
        scope.listen(
            find(root, "drop"), "pointerdown", lambda event: self._drop() if event.button == 0 else None
        )
        scope.listen(find(root, "drop"), "click", lambda event: self._drop() if event.detail == 0 else None)
        scope.listen(window, "keydown", self._on_key)
        scope.listen(window, "keyup", lambda event: self._let_go(event.key))
        scope.listen(window, "blur", lambda _: self._let_go(*self._down))

        def press(x: float, y: float) -> None:
            self._dropped = False
            touch(x, y)
            aim(x)

        def release(x: float, _: float) -> None:
            aim(x)
            if not self._dropped:
                lift()

        follow_drags(scope, find(root, "holder"), press, lambda x, _: aim(x), release, lambda: None)

    @property
    def direction(self) -> int:
        return next(reversed(self._down.values()), 0)

    def _drop(self) -> None:
        self._dropped = True
        self._on_drop()

    def _press(self, source: object, direction: int) -> None:
        self._down[source] = direction
        self._hold(self.direction)

    def _let_go(self, *sources: object) -> None:
        if [self._down.pop(source) for source in sources if source in self._down]:
            self._hold(self.direction)

    def _on_arrow_button(self, direction: int, event: Js) -> None:
        if event.button == 0:
            self._press(event.pointerId, direction)

    def _on_arrow_click(self, direction: int, event: Js) -> None:
        if event.detail == 0:  # Enter, or a screen reader: there was no pointer
            self._press("click", direction)
            self._let_go("click")

    def _on_key(self, event: Js) -> None:
        key = event.key
        if event.altKey or event.ctrlKey or event.metaKey or event.target.closest(OTHER_CONTROLS):
            return
        if key in ARROWS:
            event.preventDefault()
            if event.target.closest(OTHER_BUTTONS):  # or the Space that follows would press it
                event.target.blur()
            self._press(key, ARROWS[key])
        elif key in DROP_KEYS and not (key == " " and event.target.closest(OTHER_BUTTONS)):
            event.preventDefault()
            if not event.repeat:
                self._drop()
