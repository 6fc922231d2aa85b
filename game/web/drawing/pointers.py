"""Reads a mouse, a finger or a stylus on a canvas, as gestures and places on the sheet."""

from collections.abc import Callable

from game.core.drawing import WIDTH
from game.core.drawing.gestures import Contact, Gesture, Gestures
from game.web.shell.clock import now
from game.web.shell.dom import Js, document
from game.web.shell.scope import Scope

ERASER_BUTTON = 5


class Pointers:
    """`handle` gets each gesture with the event that made it."""

    def __init__(self, scope: Scope, canvas: Js, handle: Callable[[Gesture, Js], object]) -> None:
        self._canvas, self._handle = canvas, handle
        self._gestures = gestures = Gestures()
        self._enabled = False
        self._corner, self._scale = 0j, 1.0
        scope.listen(canvas, "pointerdown", self._on_down)
        scope.listen(canvas, "pointermove", lambda event: self._read(gestures.move, event))
        scope.listen(canvas, "pointerup", lambda event: self._read(gestures.up, event))
        scope.listen(canvas, "pointercancel", lambda event: self._read(gestures.cancel, event))
        scope.listen(document, "pointerup", self._on_any_up, capture=True)
        # Unless the touch is claimed, an iPad takes every other quick stroke of a Pencil for Scribble's.
        for kind in ("touchstart", "touchmove", "contextmenu"):
            scope.listen(canvas, kind, self._claim, passive=False)
        scope.on_resize(canvas, self.lift)  # A sheet that moves under the finger would draw by itself.

    def enable(self, enabled: bool) -> None:
        if enabled and not self._enabled:
            self._gestures.uncover(now())
        if not enabled:
            self.lift()
        self._enabled = enabled

    def lift(self) -> None:
        self._gestures.lift()

    def on_sheet(self, place: complex) -> complex:
        return (place - self._corner) * self._scale

    def trail(self, event: Js) -> list[complex]:
        """Every place on the sheet that the pointer has been at since its last event."""
        # The moves between two frames are told only to secure pages.
        moves = event.getCoalescedEvents() if hasattr(event, "getCoalescedEvents") else ()
        return [self.on_sheet(_place(move)) for move in list(moves) or [event]]

    def _on_down(self, event: Js) -> None:
        if self._enabled and event.button in (0, ERASER_BUTTON):
            if event.pointerType == "touch" and event.isPrimary:
                self._gestures.no_fingers_down()
            self._canvas.setPointerCapture(event.pointerId)
            box = self._canvas.getBoundingClientRect()
            self._corner, self._scale = complex(box.left, box.top), WIDTH / box.width
            self._read(self._gestures.down, event)

    def _read(self, reader: Callable[[Contact], list[Gesture]], event: Js) -> None:
        if self._enabled:
            kind = event.pointerType
            size = max(event.width, event.height) if kind == "touch" else 1
            for gesture in reader(
                Contact(event.pointerId, kind, _place(event), event.timeStamp / 1000, size)
            ):
                self._handle(gesture, event)

    def _on_any_up(self, event: Js) -> None:
        if event.target != self._canvas:
            self._gestures.tap_elsewhere(_place(event), event.timeStamp / 1000)

    def _claim(self, event: Js) -> None:
        if self._enabled and event.cancelable:
            event.preventDefault()


def _place(event: Js) -> complex:
    return complex(event.clientX, event.clientY)
