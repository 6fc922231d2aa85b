"""Paints strokes that stand alone on a canvas of any size: a preview, or a sheet that many draw on."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.drawing import HEIGHT, WIDTH, Stroke
from game.web.drawing.painter import css_colour, free_canvas, outline
from game.web.shell.dom import Js, window
from game.web.shell.scope import Scope


class Outlined(NamedTuple):
    """A stroke that is cheap to paint again."""

    pen: tuple[str, int]
    path: Js


def outlined(stroke: Stroke) -> Outlined:
    return Outlined((css_colour(stroke.colour), stroke.width), window.Path2D.new(outline(stroke.points)))


class StrokeCanvas:
    def __init__(self, scope: Scope, canvas: Js) -> None:
        self._context = canvas.getContext("2d")
        self._scale = canvas.width / WIDTH
        self._blank = True
        scope.defer(lambda: free_canvas(canvas))

    def clear(self) -> None:
        if not self._blank:
            self._blank = True
            self._context.clearRect(0, 0, WIDTH, HEIGHT)

    def paint(self, strokes: Iterable[Outlined]) -> None:
        context, stroke, last = self._context, self._context.stroke, None
        for pen, path in strokes:
            if not last:  # each time, since a canvas that the browser has emptied forgets it
                self._blank = False
                context.setTransform(self._scale, 0, 0, self._scale, 0, 0)
                context.lineCap = context.lineJoin = "round"
            if pen != last:
                context.strokeStyle, context.lineWidth = last = pen
            stroke(path)
