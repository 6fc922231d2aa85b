"""The box around the sheet: the drawer's zoom, and the preview of a shape."""

from math import exp

from game.core.drawing import Stroke
from game.core.drawing.zoom import Zoom
from game.web.drawing.strokes import StrokeCanvas, outlined
from game.web.shell.dom import Js, find
from game.web.shell.scope import Scope

WHEEL_ZOOM, WHEEL_NOTCH = 0.01, 25  # for each pixel of a wheel's turn, and the most that one event counts


class Frame:
    def __init__(self, scope: Scope, element: Js) -> None:
        self._element, self._fit, self._layer = element, find(element, "fit"), find(element, "preview")
        self._preview = StrokeCanvas(scope, self._layer)
        self._zoom = Zoom()
        self._enabled = False
        scope.listen(self._fit, "click", lambda _: self.fit())
        scope.listen(element, "wheel", self._on_wheel, passive=False)
        scope.on_resize(element, self.fit)

    def enable(self, enabled: bool) -> None:
        self._enabled = enabled
        self._element.toggleAttribute("data-enabled", enabled)
        if not enabled:
            self.fit()

    def preview(self, stroke: Stroke | None) -> None:
        self._layer.hidden = not stroke
        self._preview.clear()
        if stroke:
            self._preview.paint([outlined(stroke)])

    def pinch(self, before: complex, after: complex, factor: float) -> None:
        """The places are in the window."""
        box = self._element.getBoundingClientRect()
        corner, size = complex(box.left, box.top), complex(box.width, box.height)
        self._show(self._zoom.moved(before - corner, after - corner, factor, size))

    def fit(self) -> None:
        self._show(Zoom())

    def _show(self, zoom: Zoom) -> None:
        self._zoom, self._fit.hidden = zoom, zoom.scale == 1
        moved = f"translate({zoom.corner.real}px, {zoom.corner.imag}px) scale({zoom.scale})"
        self._element.style.setProperty("--zoom", "none" if zoom.scale == 1 else moved)

    def _on_wheel(self, event: Js) -> None:
        """Two fingers on a trackpad. A pinch comes as a wheel with Ctrl held."""
        if self._enabled and (event.ctrlKey or self._zoom.scale > 1):
            event.preventDefault()
            place = complex(event.clientX, event.clientY)
            if event.ctrlKey:
                self.pinch(place, place, exp(-WHEEL_ZOOM * min(max(event.deltaY, -WHEEL_NOTCH), WHEEL_NOTCH)))
            else:
                self.pinch(place, place - complex(event.deltaX, event.deltaY), 1)
