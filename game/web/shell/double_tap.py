"""A double tap is one act, on every screen.

Its second tap reaches neither the control that took the first, nor one that has come under the finger since.
A control marked `data-repeats` starts no double tap, so it takes quick taps of its own. Surfaces that are
drawn or dragged on are left alone, unless the first tap lifted a control marked `data-covers` off them.
"""

from math import dist, inf

from game.web.shell.dom import Js, document
from game.web.shell.scope import Scope

GAP = 0.4  # seconds from one tap's end to the next one's start
REACH = 20  # CSS pixels; under half a button, so that a tap on the middle of the next one is its own
LOOK_EVERY = 0.016
CONTROLS = "button, a, summary, label, input:is([type=checkbox], [type=radio])"
REPEATS, COVERS = "[data-repeats]", "[data-covers]"


class DoubleTaps:
    def __init__(self, scope: Scope) -> None:
        self._scope, self._resting = scope, scope.child()
        self._place, self._until = (0.0, 0.0), -inf
        self._is_second = False  # the tap that is under way
        self._uncovered = False  # by the first tap
        scope.listen(document, "pointerdown", self._on_press, capture=True)
        scope.listen(document, "mousedown", self._keep_focus, capture=True)
        scope.listen(document, "click", self._on_click, capture=True)
        scope.listen(document, "keydown", _ignore_held_enter, capture=True)

    def _on_press(self, event: Js) -> None:
        # The event's own time, since a slow page may hear of both taps much later.
        is_soon = event.timeStamp / 1000 < self._until
        self._is_second = is_soon and dist((event.clientX, event.clientY), self._place) < REACH
        if self._is_second and (self._uncovered or not _is_surface(event.target)):
            event.stopImmediatePropagation()

    def _keep_focus(self, event: Js) -> None:
        if self._is_second:
            event.preventDefault()

    def _on_click(self, event: Js) -> None:
        if not event.detail:  # a key, or a screen reader
            return
        if self._is_second:
            event.preventDefault()
            event.stopImmediatePropagation()
            return
        self._resting.close()
        self._until = -inf
        if event.target.closest(CONTROLS) and not event.target.closest(REPEATS):
            self._place, self._until = (event.clientX, event.clientY), event.timeStamp / 1000 + GAP
            self._uncovered = bool(event.target.closest(COVERS))
            self._resting = self._scope.child()
            self._rest()
            self._resting.every(LOOK_EVERY, self._rest)
            self._resting.after(GAP, self._resting.close)

    def _rest(self) -> None:
        """The control under the finger is out of any pointer's reach, so it does not even look pressed."""
        if (under := document.elementFromPoint(*self._place)) and (control := under.closest(CONTROLS)):
            control.setAttribute("data-resting", "")
            self._resting.defer(lambda: control.removeAttribute("data-resting"))


def _is_surface(target: Js) -> bool:
    return bool(target.closest(".play-surface") and not target.closest(f"{CONTROLS}, {REPEATS}"))


def _ignore_held_enter(event: Js) -> None:
    is_held = getattr(event, "repeat", False) and event.key == "Enter"
    if is_held and event.target.closest(CONTROLS) and not event.target.closest(REPEATS):
        event.preventDefault()
