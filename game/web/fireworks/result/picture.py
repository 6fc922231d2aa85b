"""The result as one picture to share: the final pile under the night sky, the score, and who made it."""

from collections.abc import Sequence
from random import Random

from game.core.fireworks.moods import Mood
from game.core.fireworks.physics.body import HEIGHT, RADII, WIDTH
from game.core.fireworks.physics.snapshot import SCALE, Snapshot
from game.web.fireworks.paint.looks import LOOKS
from game.web.fireworks.paint.sparks import diamonds, rays, shape
from game.web.fireworks.paint.sprites import Sprite
from game.web.shell import language
from game.web.shell.card import Card, load_art
from game.web.shell.dom import Js, window

SIZE = 1080, 1350
LANTERN, PALE, GROUND = "#ffd36b", "#d9d2ff", "#0c0926"
BOX_TOP, ZOOM = 330, 1.5
MOST_ROWS = 10
# The size, place and reach of each burst.
BURSTS = ((8, 120, 150, 130), (6, 960, 130, 120), (3, 330, 440, 110), (10, 990, 420, 150), (5, 60, 560, 90))

Row = tuple[str, str, int]  # a medal or "", a name, and points


async def result_picture(pile: Snapshot, score: int, rows: Sequence[Row]) -> Js:
    """A canvas. With no `rows`, the box stands in the middle."""
    (skyline,) = await load_art("fireworks-skyline.svg")
    card, middle = Card(*SIZE, GROUND), SIZE[0] / 2
    _paint_night(card, skyline)
    _paint_box(card.context, pile, 44 if rows else middle - WIDTH * ZOOM / 2)
    card.text(language.text("fireworks.final"), middle, 90, 54, 560, "#fff", display=True)
    card.text(language.number(score), middle, 220, 180, 580, LANTERN, display=True)
    shown = rows[:MOST_ROWS]
    for index, row in enumerate(shown):
        _paint_row(card, row, BOX_TOP + HEIGHT * ZOOM - 90 * (len(shown) - index) + 14)
    card.sign("fireworks", PALE, 38)
    return card.canvas


def _paint_night(card: Card, skyline: Js) -> None:
    pen, (width, height) = card.context, SIZE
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
    card.image(skyline, (width - 1500) / 2, ground - 398, 1500, 400)
    card.box(0, ground, width, height - ground, GROUND)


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
        if not sprite.has_angle(angle / SCALE):
            sprite.paint(angle / SCALE)
        pen.drawImage(sprite.nearest(angle / SCALE), x - sprite.half, y - sprite.half)
        if size == largest:
            pen.drawImage(sprite.face(Mood.GLAD), x - sprite.face_half, y + sprite.face_top)
    for sprite in sprites.values():
        sprite.close()


def _paint_row(card: Card, row: Row, top: float) -> None:
    medal, name, points = row
    card.box(680, top, 372, 80, "#241c55", 24)
    card.text(medal, 720, top + 42, 42, 70)
    card.text(name, 758, top + 25, 30, 280, "#fff", align="left")
    card.text(language.number(points), 758, top + 59, 32, 280, LANTERN, align="left", display=True)
