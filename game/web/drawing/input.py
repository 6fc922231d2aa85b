"""Reads a mouse, a finger or a stylus on the sheet, and leaves out a resting palm."""

from collections.abc import Callable, Sequence

from game.core.drawing import HEIGHT, PAPER, WIDTH, Fill, Operation, Pen, Undo, pixel
from game.web.drawing.sheet import Sheet
from game.web.drawing.tools import Tools
from game.web.shell.clock import now
from game.web.shell.dom import Js, document
from game.web.shell.scope import Scope

PALM_SIZE = 80  # CSS pixels; a fingertip is about half of this
STYLUS_MEMORY = 2.0  # For this long after a stylus was near, any touch is the hand that holds it.
SECOND_THOUGHTS = 1.0  # A touch found to be a palm within this time is taken back.
ERASER_BUTTON = 5


class Hand:
    def __init__(
        self, scope: Scope, sheet: Sheet, tools: Tools, draw: Callable[[Sequence[Operation]], object]
    ) -> None:
        self._sheet, self._tools, self._draw = sheet, tools, draw
        self._enabled = False
        self._held: int | None = None
        self._is_touch = False
        self._pen: Pen | None = None
        self._pressed_at = 0.0
        self._marks_before = 0
        self._stylus_at = -STYLUS_MEMORY
        self._corner, self._scale = 0j, 1.0
        canvas = sheet.canvas
        scope.listen(canvas, "pointerdown", self._on_down)
        scope.listen(canvas, "pointermove", self._on_move)
        scope.listen(canvas, "pointerup", self._on_up)
        scope.listen(canvas, "pointercancel", self._on_cancel)
        scope.on_resize(canvas, self.lift)  # A sheet that moves under the finger would draw by itself.
        scope.listen(canvas, "contextmenu", lambda event: self._enabled and event.preventDefault())

    def enable(self, enabled: bool) -> None:
        self._enabled = enabled
        if not enabled:
            self.lift()

    def lift(self) -> None:
        self._held = self._pen = None

    def _on_down(self, event: Js) -> None:
        if not self._enabled or event.button not in (0, ERASER_BUTTON) or self._is_palm(event):
            return
        is_touch = event.pointerType == "touch"
        if self._held is not None:
            if is_touch and not event.isPrimary:
                return
            if event.pointerType == "pen":
                self._take_back()
        self._tools.close_palette()
        self._sheet.canvas.setPointerCapture(event.pointerId)
        self._held, self._is_touch, self._pressed_at = event.pointerId, is_touch, now()
        self._marks_before = self._sheet.drawing.history.shown
        box = self._sheet.canvas.getBoundingClientRect()
        self._corner, self._scale = complex(box.left, box.top), min(WIDTH / box.width, HEIGHT / box.height)
        self._begin("eraser" if event.button == ERASER_BUTTON else self._tools.tool, self._place(event))
        document.activeElement.blur()  # so that keys are shortcuts, and a phone's keyboard goes

    def _begin(self, tool: str, place: complex) -> None:
        colour = PAPER if tool == "eraser" else self._tools.colour
        self._pen = None if tool == "fill" else Pen(colour, self._tools.width)
        if self._pen:
            self._draw(self._pen.move([place]))
        elif self._sheet.drawing.colour_at(*pixel(place)) != colour:
            self._draw([Fill(colour, *pixel(place))])

    def _on_move(self, event: Js) -> None:
        is_palm = self._enabled and self._is_palm(event)
        if event.pointerId != self._held:
            return
        if is_palm and now() - self._pressed_at < SECOND_THOUGHTS:
            self._take_back()
        elif self._pen:
            # The moves between two frames are told only to secure pages.
            moves = event.getCoalescedEvents() if hasattr(event, "getCoalescedEvents") else ()
            self._draw(self._pen.move([self._place(move) for move in moves] or [self._place(event)]))

    def _on_up(self, event: Js) -> None:
        if event.pointerId == self._held:
            if self._pen:
                self._draw(self._pen.move([self._place(event)]))
            self.lift()

    def _on_cancel(self, event: Js) -> None:
        """How a system says that it has found a touch to be a palm."""
        if event.pointerId != self._held:
            return
        if now() - self._pressed_at < SECOND_THOUGHTS:
            self._take_back()
        self.lift()

    def _take_back(self) -> None:
        self.lift()
        if self._is_touch:
            self._draw([Undo()] * (self._sheet.drawing.history.shown - self._marks_before))

    def _is_palm(self, event: Js) -> bool:
        kind = event.pointerType
        if kind == "pen":
            self._stylus_at = now()
        if kind != "touch":
            return False
        return now() - self._stylus_at < STYLUS_MEMORY or max(event.width, event.height) >= PALM_SIZE

    def _place(self, event: Js) -> complex:
        return (complex(event.clientX, event.clientY) - self._corner) * self._scale
