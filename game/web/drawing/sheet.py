"""The picture on screen. The canvas is painted at once; the raster follows when there is time."""

from collections.abc import Iterable

from game.core.drawing import Drawing, Operation
from game.web.drawing.painter import Painter, free_canvas
from game.web.shell.clock import now
from game.web.shell.dom import Js
from game.web.shell.scope import Scope

PAINT_SLICE = 0.05  # A late joiner's picture comes in over several of these, and the page stays alive.
FILL_SLICE = 0.15  # Only a slow device is seen to fill from the top down.
RASTER_SLICE = 0.004
RASTER_DELAY = 0.15


class Sheet:
    def __init__(self, scope: Scope, canvas: Js) -> None:
        self.canvas = canvas
        self._scope = scope
        self._painter = Painter(canvas, Drawing())
        self._behind, self._painted = False, True
        # A phone that is short of graphics memory empties the canvases of a page in the background.
        scope.listen(canvas, "contextrestored", lambda _: self._restore())
        scope.defer(self._close)

    @property
    def drawing(self) -> Drawing:
        return self._painter.drawing

    def start(self, operations: Iterable[Operation] = ()) -> None:
        self._repaint(Drawing())
        self.add(operations)

    def add(self, operations: Iterable[Operation]) -> list[Operation]:
        """Returns the operations that the picture had room for."""
        added = [operation for operation in operations if self.drawing.add(operation)]
        self.show(self.drawing)
        return added

    def show(self, drawing: Drawing) -> None:
        """Paints a drawing that is kept elsewhere, or what has been added to it since."""
        if drawing is not self.drawing:
            self._repaint(drawing)
        painted = self.paint()
        if not self._behind:
            self._behind = True
            self._scope.after(RASTER_DELAY if painted else 0, self._catch_up)

    def paint(self) -> bool:
        """Works for one slice of time. True if the canvas now shows the whole drawing."""
        painted = self._painter.paint(PAINT_SLICE, FILL_SLICE)
        if painted != self._painted:
            self._painted = painted
            self.canvas.setAttribute("aria-busy", "false" if painted else "true")
        return painted

    def finish(self) -> Js:
        """The canvas, with nothing left to paint."""
        self._painter.finish()
        return self.canvas

    def _repaint(self, drawing: Drawing) -> None:
        self._painter.close()
        self._painter = Painter(self.canvas, drawing)

    def _restore(self) -> None:
        self._repaint(self.drawing)
        self.show(self.drawing)

    def _catch_up(self) -> None:
        if self.paint():
            deadline = now() + RASTER_SLICE
            while self._behind and now() < deadline:
                self._behind = self.drawing.settle()
        if self._behind:
            self._scope.after(0, self._catch_up)

    def _close(self) -> None:
        self._painter.close()
        free_canvas(self.canvas)
