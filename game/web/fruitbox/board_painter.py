"""Paints the apples, the hint and the player's rectangle.

The apples are kept on two layers, plain and lit, so a frame is a handful of calls however many there are.
All three canvases are opaque, which a browser copies where it would have to blend.
"""

from game.core.fruitbox.board import TARGET, Board, Point
from game.core.fruitbox.layout import Layout
from game.core.fruitbox.round import Round
from game.web.fruitbox.apples import LIT, RIPE, apple_sheet
from game.web.shell.canvas import blank_canvas, opaque_pen, size_canvas
from game.web.shell.dom import Js, window

BORDER = 3
LINING = "#f4fbdf"  # as in fruitbox.css
HINT_BLUE, HINT_FILL, HINT_DASH = "#2196f3", "rgba(33, 150, 243, 0.25)", (10, 5)
RIGHT, WRONG = ("#12913a", "#c8ffb01f"), ("#e02a1c", "#ffffff26")  # border and fill


class BoardPainter:
    """For one board at one size. Without `digits` the apples are blank, as before a round."""

    def __init__(self, canvas: Js, layout: Layout, board: Board, digits: bool) -> None:
        self._layout = layout
        self._ratio = size_canvas(canvas, *layout.size)
        self._size = canvas.width / self._ratio, canvas.height / self._ratio  # whole pixels, at any ratio
        self._pen = pen = opaque_pen(canvas)
        pen.scale(self._ratio, self._ratio)
        pen.lineWidth = BORDER
        # Looking a method up costs as much as calling it.
        self._blit, self._fill, self._stroke = pen.drawImage, pen.fillRect, pen.strokeRect
        self._colours: tuple[str, str] | None = None
        self._covers: list[Js] = []  # for each layer, what paints the lining over an apple
        self._plain = self._layer(canvas, board, RIPE, digits)
        self._lit = self._layer(canvas, board, LIT, digits) if digits else self._plain

    def _layer(self, canvas: Js, board: Board, colours: tuple[str, str, str, str], digits: bool) -> Js:
        layer, step = blank_canvas(canvas.width, canvas.height), self._layout.cell * self._ratio
        side = max(1, int(step))
        pen = opaque_pen(layer)
        pen.fillStyle = LINING
        pen.fillRect(0, 0, layer.width, layer.height)
        self._covers.append(pen.fillRect)
        sheet, blit = apple_sheet(side, colours), pen.drawImage
        for y, line in enumerate(self._layout.digits(board)):
            for x, digit in enumerate(line):
                if digit:
                    blit(
                        sheet,
                        digits * digit * side,
                        0,
                        side,
                        side,
                        round(x * step),
                        round(y * step),
                        side,
                        side,
                    )
        return layer

    def remove(self, corners: list[Point]) -> None:
        ratio, side = self._ratio, int(self._layout.cell * self._ratio)
        for cover in self._covers:
            for x, y in corners:
                cover(round(x * ratio), round(y * ratio), side, side)

    def paint(self, round_: Round | None) -> None:
        layout, ratio = self._layout, self._ratio
        self._blit(self._plain, 0, 0, *self._size)
        if not round_:
            return
        drag = round_.drag
        if drag and drag.total:
            x, y, width, height = layout.box(*drag.region)
            self._blit(self._lit, x * ratio, y * ratio, width * ratio, height * ratio, x, y, width, height)
        if round_.hint:
            self._pen.setLineDash(window.Array.of(*HINT_DASH))
            self._rectangle((HINT_BLUE, HINT_FILL), *layout.box(*round_.hint.region))
            self._pen.setLineDash(window.Array.of())
        if drag:
            self._rectangle(RIGHT if drag.total == TARGET else WRONG, *layout.box(*drag.start, *drag.end))

    def _rectangle(self, colours: tuple[str, str], x: float, y: float, width: float, height: float) -> None:
        if colours != self._colours:
            self._pen.strokeStyle, self._pen.fillStyle = self._colours = colours
        self._fill(x, y, width, height)
        # Inside the rectangle, so that the edge of the board never cuts it.
        self._stroke(x + BORDER / 2, y + BORDER / 2, width - BORDER, height - BORDER)
