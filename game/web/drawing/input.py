"""Turns gestures on the sheet into the operations of the chosen tool."""

from collections.abc import Callable, Sequence
from typing import assert_never

from game.core.drawing import PAPER, Fill, Operation, Pen, Undo, pixel
from game.core.drawing.gestures import Begin, End, Gesture, Move, TakeBack
from game.web.drawing.pointers import ERASER_BUTTON, Pointers
from game.web.drawing.sheet import Sheet
from game.web.drawing.tools import Tools
from game.web.shell.dom import Js, document
from game.web.shell.scope import Scope


class ToolInput:
    def __init__(
        self, scope: Scope, sheet: Sheet, tools: Tools, draw: Callable[[Sequence[Operation]], object]
    ) -> None:
        self._sheet, self._tools, self._draw = sheet, tools, draw
        self._pointers = Pointers(scope, sheet.canvas, self._take)
        self._pen: Pen | None = None
        self._marks_before = 0

    def enable(self, enabled: bool) -> None:
        self._pointers.enable(enabled)

    def lift(self) -> None:
        self._pointers.lift()
        self._pen = None

    def _take(self, gesture: Gesture, event: Js) -> None:
        match gesture:
            case Move():
                if self._pen:
                    self._draw(self._pen.move(self._pointers.trail(event)))
            case Begin(place):
                self._tools.close_palette()
                self._marks_before = self._sheet.drawing.history.shown
                tool = "eraser" if event.button == ERASER_BUTTON else self._tools.tool
                self._begin(tool, self._pointers.on_sheet(place))
                document.activeElement.blur()  # so that keys are shortcuts, and a phone's keyboard goes
            case End():
                self._pen = None
            case TakeBack():
                self._draw([Undo()] * (self._sheet.drawing.history.shown - self._marks_before))
            case _:
                assert_never(gesture)

    def _begin(self, tool: str, place: complex) -> None:
        colour = PAPER if tool == "eraser" else self._tools.colour
        self._pen = None if tool == "fill" else Pen(colour, self._tools.width)
        if self._pen:
            self._draw(self._pen.move([place]))
        elif self._sheet.drawing.colour_at(*pixel(place)) != colour:
            self._draw([Fill(colour, *pixel(place))])
