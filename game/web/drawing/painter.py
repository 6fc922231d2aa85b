"""Paints a drawing on a canvas of the sheet's shape, which CSS scales to fit each screen."""

from math import ceil
from typing import assert_never

from pyodide.ffi import to_js

from game.core.drawing import HEIGHT, PAPER, WIDTH, Clear, Drawing, Fill, Stroke
from game.core.drawing.history import Mark, Replay
from game.core.drawing.region import Region
from game.web.shell.canvas import blank_canvas
from game.web.shell.clock import now
from game.web.shell.dom import Js, window

NARROWEST = WIDTH // 2  # On a smaller canvas, paper would show between a fill and its outline.


def css_colour(colour: int) -> str:
    return f"#{colour:06x}"


def size_for(width: float) -> tuple[int, int]:
    """Of a canvas for a picture that will be shown so many pixels wide."""
    across = min(max(4 * ceil(width / 4), NARROWEST), WIDTH)
    return across, across * HEIGHT // WIDTH


def free_canvas(canvas: Js) -> None:
    """Safari counts a canvas against its memory limit until it is collected, unless it is emptied."""
    canvas.width = canvas.height = 0


class Painter:
    def __init__(self, canvas: Js, drawing: Drawing) -> None:
        self.drawing = drawing
        self._surface = _CanvasSurface(canvas, drawing)
        self._replay = Replay(drawing.history, self._surface)

    def paint(self, seconds: float, for_fill: float = 0.0) -> bool:
        """Works on the canvas for about this long at most, or up to `for_fill` to leave no fill half done.

        True if it now shows the whole drawing.
        """
        began = now()
        while self._step():
            if now() - began > (max(seconds, for_fill) if self._surface.filling else seconds):
                return False
        return True

    def finish(self) -> None:
        while self._step():
            pass

    def close(self) -> None:
        self._replay.close()

    def _step(self) -> bool:
        """A fill waits for the raster, which it would otherwise bring up all at once."""
        if self._surface.filling:
            self._surface.fill_band()
            return True
        history, index = self.drawing.history, self._replay.following
        mark = history.marks[index] if index < history.shown else None
        if mark and isinstance(mark.operation, Fill) and self.drawing.approach(mark):
            return True
        return self._replay.step(history.shown)


class _CanvasSurface:
    def __init__(self, canvas: Js, drawing: Drawing) -> None:
        self._canvas = canvas
        self._drawing = drawing
        self._context = canvas.getContext("2d")
        self._context.setTransform(scale := canvas.width / WIDTH, 0, 0, scale, 0, 0)
        self._context.lineCap = self._context.lineJoin = "round"
        self._stroke = self._context.stroke
        self._path = window.Path2D.new
        self._pen = (0, 0)
        self._bands: list[tuple[Region, int]] = []  # of the last fill, still to be painted, with its colour
        self.clear()

    @property
    def filling(self) -> bool:
        return bool(self._bands)

    def fill_band(self) -> None:
        band, colour = self._bands.pop()
        if band.ragged:
            # putImageData replaces pixels, clear ones too, so they go by way of another canvas.
            stencil = blank_canvas(WIDTH, len(band.rows))
            rgba = window.Uint8ClampedArray.new(to_js(band.rgba(colour)).buffer)
            stencil.getContext("2d").putImageData(window.ImageData.new(rgba, WIDTH), 0, 0)
            self._context.drawImage(stencil, 0, band.top)
            free_canvas(stencil)
        else:
            boxes = (f"M{left} {top}H{right}V{bottom}H{left}z" for left, top, right, bottom in band.boxes())
            self._context.fillStyle = css_colour(colour)
            self._context.fill(self._path("".join(boxes)))

    def draw(self, mark: Mark, pieces: list[tuple[int, ...]]) -> None:
        match mark.operation:
            case Stroke(colour, width):
                if self._pen != (colour, width):
                    self._pen = colour, width
                    self._context.strokeStyle, self._context.lineWidth = css_colour(colour), width
                # Piece by piece even in a replay, so that a late joiner's blended rims match the drawer's.
                for piece in pieces:
                    self._stroke(self._path(outline(piece)))
            case Fill(colour) as fill:
                self._bands = [(band, colour) for band in self._drawing.filled(mark, fill).grown().bands()]
                self._bands.reverse()
            case Clear():
                self.clear()
            case _:
                assert_never(mark.operation)

    def clear(self) -> None:
        self._context.fillStyle = css_colour(PAPER)
        self._context.fillRect(0, 0, WIDTH, HEIGHT)

    def save(self) -> Js:
        copy = blank_canvas(self._canvas.width, self._canvas.height)
        copy.getContext("2d").drawImage(self._canvas, 0, 0)
        return copy

    def restore(self, saved: Js) -> None:
        self._context.drawImage(saved, 0, 0, WIDTH, HEIGHT)

    def discard(self, saved: Js) -> None:
        free_canvas(saved)


def outline(points: tuple[int, ...]) -> str:
    """A path through the middles of these pixels. The last hair's breadth gives a lone point its dot."""
    return f"M{'.5 '.join(map(str, points))}.5h.01"
