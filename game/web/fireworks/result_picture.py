"""The result as one picture to share: the final pile under the night sky, the score, and who made it."""

from collections.abc import Sequence
from random import Random

from game.core.fireworks.body import HEIGHT, RADII, WIDTH
from game.core.fireworks.moods import Mood
from game.core.fireworks.snapshot import SCALE, Snapshot
from game.web.fireworks.looks import LOOKS, font
from game.web.fireworks.sparks import diamonds, rays, shape
from game.web.fireworks.sprites import Sprite
from game.web.shell import language
from game.web.shell.canvas import blank_canvas
from game.web.shell.dom import Js, options, window

SIZE = 1080, 1350
LANTERN, PALE = "#ffd36b", "#d9d2ff"
BOX_TOP, ZOOM = 330, 1.5
MOST_ROWS = 10
# The size, place and reach of each burst.
BURSTS = ((8, 120, 150, 130), (6, 960, 130, 120), (3, 330, 440, 110), (10, 990, 420, 150), (5, 60, 560, 90))

Row = tuple[str, str, int]  # a medal or "", a name, and points


def result_picture(pile: Snapshot, score: int, rows: Sequence[Row], skyline: Js) -> Js:
    """With no `rows`, the box stands in the middle. `skyline` is an image, left out if it has not loaded."""
    canvas = blank_canvas(*SIZE)
    pen, middle = canvas.getContext("2d"), SIZE[0] / 2
    _paint_night(pen, skyline)
    _paint_box(pen, pile, 44 if rows else middle - WIDTH * ZOOM / 2)
    _write(pen, language.text("games.fireworks"), middle, 96, 58, "#fff", "center")
    _write(pen, language.text("fireworks.final"), middle, 160, 34, PALE, "center")
    _write(pen, f"{score:,}", middle, 288, 140, LANTERN, "center")
    shown = rows[:MOST_ROWS]
    for index, row in enumerate(shown):
        _paint_row(pen, row, BOX_TOP + HEIGHT * ZOOM - 90 * (len(shown) - index) + 14)
    date = window.Date.new().toLocaleDateString(language.current(), options(dateStyle="long"))
    _write(pen, f"{language.text('site.name')} · {date}", middle, 1312, 34, PALE, "center")
    return canvas


def _write(
    pen: Js, text: str, x: float, y: float, pixels: int, colour: str, align: str, widest: float = 1000
) -> None:
    pen.font, pen.fillStyle, pen.textAlign = font(pixels), colour, align
    pen.fillText(f"\u2068{text}\u2069", x, y, widest)  # isolated, so that a name keeps its own direction


def _paint_night(pen: Js, skyline: Js) -> None:
    width, height = SIZE
    night = pen.createLinearGradient(0, 0, 0, height)
    for stop, colour in ((0, "#07071f"), (0.45, "#141248"), (0.75, "#35206b"), (0.92, "#8a3f73")):
        night.addColorStop(stop, colour)
    pen.fillStyle = night
    pen.fillRect(0, 0, width, height)
    random, path = Random(0), window.Path2D.new
    pen.fillStyle = "#ffffff90"
    pen.fill(path(diamonds([(random.random() * width, random.random() * 950) for _ in range(90)], 1, 2.5)))
    for size, x, y, reach in BURSTS:
        pen.setTransform(reach, 0, 0, reach, x, y)
        pen.strokeStyle, pen.fillStyle, pen.lineWidth = LOOKS[size].colour, LOOKS[size].pale, 2.5 / reach
        pen.stroke(path(rays(shape(size), 0.65, 1)))
        pen.fill(path(diamonds(shape(size), 1, 3.5 / reach)))
    pen.resetTransform()
    ground = BOX_TOP + HEIGHT * ZOOM + 14
    if skyline.naturalWidth:
        across = 400 * skyline.naturalWidth / skyline.naturalHeight
        pen.drawImage(skyline, (width - across) / 2, ground - 398, across, 400)
    pen.fillStyle = "#0c0926"
    pen.fillRect(0, ground, width, height - ground)


def _paint_box(pen: Js, pile: Snapshot, left: float) -> None:
    pen.setTransform(ZOOM, 0, 0, ZOOM, left, BOX_TOP)
    pen.fillStyle = "#0a082680"
    pen.fillRect(0, 0, WIDTH, HEIGHT)
    pen.strokeStyle, pen.lineWidth, pen.lineCap, pen.lineJoin = "#d9553a", 8, "round", "round"
    pen.stroke(window.Path2D.new(f"M-4 0V{HEIGHT + 4}H{WIDTH + 4}V0"))
    pen.resetTransform()
    sprites = {size: Sprite(size, RADII[size] * ZOOM) for size, *_ in pile.shells}
    largest = max(sprites, default=0)
    for size, x, y, angle in pile.shells:
        sprite, x, y = sprites[size], round(left + x / SCALE * ZOOM), round(BOX_TOP + y / SCALE * ZOOM)
        pen.drawImage(
            sprite.kept(angle / SCALE) or sprite.paint(angle / SCALE), x - sprite.half, y - sprite.half
        )
        if size == largest:
            pen.drawImage(sprite.face(Mood.GLAD), x - sprite.face_half, y + sprite.face_top)
    for sprite in sprites.values():
        sprite.close()


def _paint_row(pen: Js, row: Row, top: float) -> None:
    medal, name, points = row
    pen.fillStyle = "#120e30e6"
    pen.beginPath()
    pen.roundRect(680, top, 372, 80, 24)
    pen.fill()
    _write(pen, medal, 720, top + 55, 42, "#fff", "center")
    _write(pen, name, 758, top + 35, 30, "#fff", "left", 280)
    _write(pen, f"{points:,}", 758, top + 68, 30, LANTERN, "left")
