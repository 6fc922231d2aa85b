"""Turns gestures on the sheet into the operations of the chosen tool."""

from collections.abc import Callable, Sequence
from typing import assert_never

from game.core.drawing import PAPER, Fill, Operation, Pen, Stroke, Undo, pixel
from game.core.drawing.gestures import Begin, End, Gesture, Move, Pinch, TakeBack
from game.core.drawing.shapes import SHAPES, shape_stroke
from game.web.drawing.frame import Frame
from game.web.drawing.pointers import ERASER_BUTTON, Pointers
from game.web.drawing.sheet import Sheet
from game.web.drawing.tools import Tools
from game.web.shell.dom import Js, document
from game.web.shell.scope import Scope


class ToolInput:
    """Pen and eraser draw as the pointer moves. The other tools act when it lifts."""

    def __init__(
        self,
        scope: Scope,
        sheet: Sheet,
        tools: Tools,
        draw: Callable[[Sequence[Operation]], object],
        frame: Frame | None = None,
    ) -> None:
        self._sheet, self._tools, self._draw, self._frame = sheet, tools, draw, frame
        self._pointers = Pointers(scope, sheet.canvas, self._take)
        self._tool = ""
        self._pen: Pen | None = None
        self._shape: Stroke | None = None
        self._start = self._end = 0j
        self._marks_before = 0
        scope.on_resize(sheet.canvas, self.lift)

    def enable(self, enabled: bool) -> None:
        self._pointers.enable(enabled)
        if not enabled:
            self.lift()

    def lift(self) -> None:
        self._pointers.lift()
        self._drop()

    def _take(self, gesture: Gesture, event: Js) -> None:
        match gesture:
            case Move(place):
                if self._pen:
                    self._draw(self._pen.move(self._pointers.trail(event), self._pressure(event)))
                else:
                    self._drag(self._pointers.on_sheet(place))
            case Begin(place):
                self._begin(self._pointers.on_sheet(place), event)
            case End():
                self._finish()
                self._drop()
            case TakeBack():
                self._drop()
                self._draw([Undo()] * (self._sheet.drawing.history.shown - self._marks_before))
            case Pinch(before, after, factor):
                if self._frame:
                    self._frame.pinch(before, after, factor)
            case _:
                assert_never(gesture)

    def _begin(self, place: complex, event: Js) -> None:
        tools = self._tools
        self._drop()
        tools.close_palette()
        self._tool = "eraser" if event.button == ERASER_BUTTON else tools.tool
        self._start, self._marks_before = place, self._sheet.drawing.history.shown
        if self._tool in ("pen", "eraser"):
            self._pen = Pen(tools.colour if self._tool == "pen" else PAPER, tools.width)
            self._draw(self._pen.move([place], self._pressure(event)))
        else:
            self._drag(place)
        document.activeElement.blur()  # so that keys are shortcuts, and a phone's keyboard goes

    def _pressure(self, event: Js) -> float | None:
        """A stylus reports none as it lifts."""
        return event.pressure or None if self._tool == "pen" and event.pointerType == "pen" else None

    def _drag(self, place: complex) -> None:
        self._end = place
        for shape in SHAPES:
            if shape == self._tool:
                self._show_shape(
                    shape_stroke(shape, self._tools.colour, self._tools.width, self._start, place)
                )

    def _finish(self) -> None:
        drawing, colour = self._sheet.drawing, self._tools.colour
        if self._shape:
            self._draw([self._shape])
        elif self._tool == "picker":
            self._tools.take_colour(drawing.colour_at(*pixel(self._end)))
        elif self._tool == "fill" and drawing.colour_at(*pixel(self._start)) != colour:
            self._draw([Fill(colour, *pixel(self._start))])

    def _drop(self) -> None:
        self._tool, self._pen = "", None
        if self._shape:
            self._show_shape(None)

    def _show_shape(self, shape: Stroke | None) -> None:
        self._shape = shape
        if self._frame:
            self._frame.preview(shape)
