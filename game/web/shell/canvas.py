"""Canvases that are sharp at any pixel ratio."""

from game.web.shell.dom import Js, document, options, window


def pixel_ratio() -> float:
    return float(window.devicePixelRatio or 1)


def blank_canvas(width: int, height: int) -> Js:
    """A canvas off the page, for sprites and layers."""
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    return canvas


def opaque_pen(canvas: Js) -> Js:
    """For a canvas whose every pixel is painted. It is black until then."""
    return canvas.getContext("2d", options(alpha=False))


def size_canvas(canvas: Js, width: float, height: float) -> float:
    """Shows `canvas` at this CSS size with a pixel for each of the screen's. Returns the ratio."""
    ratio = pixel_ratio()
    canvas.style.width, canvas.style.height = f"{width}px", f"{height}px"
    canvas.width, canvas.height = round(width * ratio), round(height * ratio)
    return ratio


def keep_buffers(canvas: Js) -> None:
    """Clears the top left pixel. A browser takes back an idle canvas's buffers, and new ones cost frames."""
    pen = canvas.getContext("2d")
    pen.resetTransform()
    pen.clearRect(0, 0, 1, 1)
