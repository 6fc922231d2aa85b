"""The apple sprites, drawn once for each size of cell."""

from game.web.shell import typeface
from game.web.shell.canvas import blank_canvas
from game.web.shell.dom import Js, window

# Drawn on a square of 100.
BODY = "M50 22C37 11 6 15 6 51c0 26 19 45 34 44 4 0 6-2 10-2s6 2 10 2c15 1 34-18 34-44 0-36-31-40-44-29Z"
STEM = "M50 24c0-7-2-13-6-17"
LEAF = "M52 17C54 5 67 0 80 5 76 17 63 22 52 17Z"
GLOSS = "M17 45c1-10 7-17 15-19"
# Highlight, skin, shade, and the outline of the digit.
RIPE = ("#ff7a5c", "#e8281e", "#a80f16", "#8c0c12")
LIT = ("#ffe98a", "#ffab1a", "#e56f00", "#8a3c00")


def apple_sheet(side: int, colours: tuple[str, str, str, str]) -> Js:
    """Ten apples in a row, each `side` pixels: a blank one, then the digits 1 to 9."""
    sheet = blank_canvas(side * 10, side)
    pen = sheet.getContext("2d")
    pen.save()
    pen.scale(side / 100, side / 100)
    _draw_apple(pen, colours)
    pen.restore()
    for digit in range(1, 10):
        pen.drawImage(sheet, 0, 0, side, side, digit * side, 0, side, side)
    pen.font = f"900 {side * 0.62}px {typeface.display()}"
    pen.textAlign, pen.lineJoin = "center", "round"
    pen.fillStyle, pen.strokeStyle, pen.lineWidth = "#fff", colours[3], side * 0.1
    for digit in range(1, 10):
        place = str(digit), (digit + 0.5) * side, side * 0.77
        pen.strokeText(*place)
        pen.fillText(*place)
    return sheet


def _draw_apple(pen: Js, colours: tuple[str, str, str, str]) -> None:
    path = window.Path2D.new
    pen.fillStyle = "#27500f2e"
    pen.fill(path("M18 92a32 7 0 1 0 64 0a32 7 0 1 0-64 0"))
    skin = pen.createRadialGradient(34, 36, 4, 46, 50, 54)
    for stop, colour in zip((0, 0.55, 1), colours, strict=False):
        skin.addColorStop(stop, colour)
    pen.fillStyle = skin
    pen.fill(path(BODY))
    pen.lineCap = "round"
    for shape, colour, width in ((STEM, "#6b3d1b", 5), (GLOSS, "#ffffffb3", 6)):
        pen.strokeStyle, pen.lineWidth = colour, width
        pen.stroke(path(shape))
    pen.fillStyle = "#3fa535"
    pen.fill(path(LEAF))
