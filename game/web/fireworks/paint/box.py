"""Paints the box: the pile, the line, and the firework in hand with its guide."""

from functools import partial
from math import sin, tau

from game.core.fireworks.hand import Hand, landing
from game.core.fireworks.moods import Mood, Moods
from game.core.fireworks.physics.body import HAND_Y, HEIGHT, LINE, RADII, WIDTH, Body
from game.core.fireworks.physics.fall import Fall
from game.web.fireworks.paint.guide import Guide
from game.web.fireworks.paint.layer import Layer
from game.web.fireworks.paint.looks import LOOKS
from game.web.fireworks.paint.marks import Marks
from game.web.fireworks.paint.sprites import Sprite
from game.web.shell import clock
from game.web.shell.canvas import blank_canvas, size_canvas
from game.web.shell.dom import Js

FRAME = 5  # CSS pixels, as in fireworks.css
NEW_SIZES_GRACE = 0.03  # seconds past the deadline, after which a size with no picture is a plain disc


def _dashes(scale: float) -> tuple[Js, int, int, int, int]:
    """The line's picture, and its place."""
    strip = blank_canvas(round(WIDTH * scale), max(round(2 * scale), 1))
    pen = strip.getContext("2d")
    pen.fillStyle = "#ffb3a0a0"
    for x in range(5, int(WIDTH), 20):
        pen.fillRect(x * scale, 0, 10 * scale, strip.height)
    return strip, 0, round((LINE - 1) * scale), strip.width, strip.height


class Box:
    def __init__(self, canvas: Js, calm: bool) -> None:
        """`calm` is for a player who asks for reduced motion."""
        self._canvas = canvas
        self._layer = Layer(canvas)
        self.marks = Marks(self._layer, calm)
        self.moods = Moods()
        self._calm = calm
        self._scale = 0.0
        self._sprites: dict[int, Sprite] = {}
        self._dashes: tuple[Js, int, int, int, int] = None, 0, 0, 0, 0
        self._guide: Guide | None = None
        self._place = (0.0, 0.0, 1.0)

    def fit(self, width: float, height: float) -> None:
        """Be as large as fits in this many CSS pixels."""
        shown = 2 * max(int(min(width - 2 * FRAME, (height - FRAME) * WIDTH / HEIGHT) / 2), 20)
        size_canvas(self._canvas, shown, shown * HEIGHT / WIDTH)
        self._layer.reset()
        bounds = self._canvas.getBoundingClientRect()
        self._place = (bounds.left, bounds.top, shown / WIDTH)
        scale = self._canvas.width / WIDTH
        self.marks.fit(scale)
        if scale != self._scale:
            self._scale = scale
            self.close()
            self._dashes, self._guide = _dashes(scale), Guide(self._layer, scale)

    def prepare(self) -> bool:
        """Paints one picture ahead of need: sizes, then faces, then angles. False if none is left."""
        if not self._scale:
            return False
        if size := min(RADII.keys() - self._sprites.keys(), default=0):
            return self._add_sprite(size).prepare()
        sprites = sorted(self._sprites.values(), key=lambda sprite: sprite.count)
        return (
            self.marks.prepare()
            or any(sprite.prepare_face() for sprite in sprites)
            or any(sprite.prepare() for sprite in sprites)
        )

    def close(self) -> None:
        """Frees its pictures, which are painted anew if they are needed again."""
        while self._sprites:
            self._sprites.popitem()[1].close()

    def in_box(self, client_x: float, client_y: float) -> tuple[float, float]:
        """The place in the box that is under a pointer."""
        left, top, zoom = self._place
        return (client_x - left) / zoom, (client_y - top) / zoom

    def in_window(self, x: float, y: float) -> tuple[float, float]:
        left, top, zoom = self._place
        return left + x * zoom, top + y * zoom

    def paint(self, fall: Fall, lag: float, hand: Hand | None, now: float, deadline: float) -> bool:
        """Paints no new picture that would run past `deadline`. Says whether it wants another frame."""
        if not self._guide:
            return False
        bodies, moods = fall.pile.bodies, self.moods.of(fall.pile, now)
        if hand:
            self._guide.put(hand.size, hand.x, landing(bodies, hand.size, hand.x))
            bodies = [Body(0, hand.size, RADII[hand.size], hand.x, HAND_Y), *bodies]
        unfinished = self._add_sprites(bodies, deadline + NEW_SIZES_GRACE)
        self._put_bodies(bodies, lag, self.marks.swelling(now), moods)
        if fall.warning:
            glow = 1 if self._calm or fall.overflowed else 0.7 + 0.3 * sin(now * tau * 1.5)
            self._layer.draw(partial(self._warn, glow), 0, 0, WIDTH * self._scale, (LINE + 3) * self._scale)
        else:
            self._layer.put(*self._dashes)
        marked = self.marks.put(now)
        self._layer.show()
        return self._catch_up(bodies, moods, deadline) or marked or self.moods.passing or unfinished

    def _add_sprite(self, size: int) -> Sprite:
        self._sprites[size] = Sprite(size, RADII[size] * self._scale)
        return self._sprites[size]

    def _add_sprites(self, bodies: list[Body], deadline: float) -> bool:
        """A slow device that comes upon a full box takes several frames, and makes at least one in each."""
        missing = {body.size for body in bodies} - self._sprites.keys()
        for size in missing:
            self._add_sprite(size).prepare()
            if clock.now() > deadline:
                break
        return bool(missing)

    def _put_bodies(
        self, bodies: list[Body], lag: float, swelling: dict[Body | None, float], moods: dict[Body, Mood]
    ) -> None:
        sprites, scale, put = self._sprites, self._scale, self._layer.put
        for body in bodies:
            x, y = int((body.x - body.vx * lag) * scale + 0.5), int((body.y - body.vy * lag) * scale + 0.5)
            if not (sprite := sprites.get(body.size)):
                half = round(body.radius * scale)
                disc = partial(self._paint_disc, body.size, x, y, half)
                self._layer.draw(disc, x - half, y - half, 2 * half, 2 * half)
                continue
            half = round(sprite.half * swelling[body]) if body in swelling else sprite.half
            put(sprite.nearest(body.angle), x - half, y - half, 2 * half, 2 * half)
            if body in moods and body not in swelling and sprite.has_face(moods[body]):
                half = sprite.face_half
                put(sprite.face(moods[body]), x - half, y + sprite.face_top, 2 * half, 2 * half)

    def _catch_up(self, bodies: list[Body], moods: dict[Body, Mood], deadline: float) -> bool:
        """Paints what this frame did without, if it has time left. Says whether the next should show it."""
        added, left = False, deadline - clock.now()
        for body in bodies:
            if not (sprite := self._sprites.get(body.size)) or sprite.cost > left:
                continue
            if body in moods and not sprite.has_face(moods[body]):
                sprite.face(moods[body])
                added = True
            elif not sprite.has_angle(body.angle):
                added |= not sprite.full  # or two fireworks might take each other's place for ever
                sprite.paint(body.angle)
            else:
                continue
            left = deadline - clock.now()
        return added

    def _paint_disc(self, size: int, x: int, y: int, radius: int) -> None:
        pen = self._layer.pen
        pen.beginPath()
        pen.arc(x, y, radius, 0, tau)
        pen.fillStyle = LOOKS[size].colour
        pen.fill()

    def _warn(self, glow: float) -> None:
        pen, scale = self._layer.pen, self._scale
        pen.globalAlpha, pen.fillStyle = glow, "#ff304840"
        pen.fillRect(0, 0, WIDTH * scale, LINE * scale)
        pen.fillStyle = "#ff4d5e"
        pen.fillRect(0, (LINE - 3) * scale, WIDTH * scale, 6 * scale)
        pen.globalAlpha = 1
