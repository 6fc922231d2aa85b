"""Paints the box: the pile, the line, and the firework in hand with its guide."""

from math import sin, tau

from game.core.fireworks.hand import Hand, landing
from game.core.fireworks.moods import Mood, Moods
from game.core.fireworks.physics.body import HAND_Y, HEIGHT, LINE, RADII, WIDTH, Body
from game.core.fireworks.physics.fall import Fall
from game.web.fireworks.paint.guide import Guide
from game.web.fireworks.paint.looks import LOOKS
from game.web.fireworks.paint.marks import Marks
from game.web.fireworks.paint.sprites import Sprite
from game.web.shell import clock
from game.web.shell.canvas import blank_canvas, size_canvas
from game.web.shell.dom import Js

FRAME = 5  # CSS pixels, as in fireworks.css
NEW_SIZES_GRACE = 0.03  # seconds past the deadline, after which a size with no picture is a plain disc


def _dashes(scale: float) -> Js:
    strip = blank_canvas(round(WIDTH * scale), max(round(2 * scale), 1))
    pen = strip.getContext("2d")
    pen.fillStyle = "#ffb3a0a0"
    for x in range(5, int(WIDTH), 20):
        pen.fillRect(x * scale, 0, 10 * scale, strip.height)
    return strip


class Box:
    def __init__(self, canvas: Js, calm: bool) -> None:
        """`calm` is for a player who asks for reduced motion."""
        self._canvas = canvas
        self._pen = pen = canvas.getContext("2d")
        self._clear, self._copy = pen.clearRect, pen.drawImage
        self.marks = Marks(pen, calm)
        self.moods = Moods()
        self._calm = calm
        self._scale = 0.0
        self._sprites: dict[int, Sprite] = {}
        self._dashes: Js = None
        self._guide: Guide | None = None
        self._place = (0.0, 0.0, 1.0)
        self._deadline, self._late, self._unfinished = 0.0, False, False

    def fit(self, width: float, height: float) -> None:
        """Be as large as fits in this many CSS pixels."""
        shown = 2 * max(int(min(width - 2 * FRAME, (height - FRAME) * WIDTH / HEIGHT) / 2), 20)
        size_canvas(self._canvas, shown, shown * HEIGHT / WIDTH)
        self._pen.imageSmoothingEnabled = False
        bounds = self._canvas.getBoundingClientRect()
        self._place = (bounds.left, bounds.top, shown / WIDTH)
        scale = self._canvas.width / WIDTH
        if scale != self._scale:
            self._scale = scale
            self.marks.fit(scale)
            self.close()
            self._dashes, self._guide = _dashes(scale), Guide(self._pen, scale)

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
        """After `deadline` no new picture is painted. Says whether it wants another frame."""
        if not self._guide:
            return False
        self._clear(0, 0, WIDTH * self._scale + 1, HEIGHT * self._scale + 1)
        self._deadline, self._late, self._unfinished = deadline, False, False
        if hand:
            self._guide.paint(hand.size, hand.x, landing(fall.pile.bodies, hand.size, hand.x))
            self._paint_bodies([Body(0, hand.size, RADII[hand.size], hand.x, HAND_Y)], 0.0, {}, {})
        self._paint_bodies(fall.pile.bodies, lag, self.marks.swelling(now), self.moods.of(fall.pile, now))
        self._paint_line(fall, now)
        return self.marks.paint(now) or self.moods.passing or self._unfinished

    def _add_sprite(self, size: int) -> Sprite:
        self._sprites[size] = Sprite(size, RADII[size] * self._scale)
        return self._sprites[size]

    def _add_sprite_in_time(self, size: int) -> Sprite | None:
        """A slow device that comes upon a full box takes several frames, and makes at least one in each."""
        made_one, self._unfinished = self._unfinished, True
        too_late = made_one and clock.now() > self._deadline + NEW_SIZES_GRACE
        return None if too_late else self._add_sprite(size)

    def _paint_disc(self, body: Body) -> None:
        pen, scale = self._pen, self._scale
        pen.beginPath()
        pen.arc(body.x * scale, body.y * scale, body.radius * scale, 0, tau)
        pen.fillStyle = LOOKS[body.size].colour
        pen.fill()

    def _paint_bodies(
        self, bodies: list[Body], lag: float, swelling: dict[Body | None, float], moods: dict[Body, Mood]
    ) -> None:
        sprites, scale, copy = self._sprites, self._scale, self._copy
        for body in bodies:
            if not (sprite := sprites.get(body.size) or self._add_sprite_in_time(body.size)):
                self._paint_disc(body)
                continue
            picture = sprite.kept(body.angle)
            if picture is None:
                picture = sprite.nearest(body.angle) if self._is_late() else sprite.paint(body.angle)
            x, y = (
                int((body.x - body.vx * lag) * scale + 0.5),
                int((body.y - body.vy * lag) * scale + 0.5),
            )
            if body in swelling:
                half = round(sprite.half * swelling[body])
                copy(picture, x - half, y - half, 2 * half, 2 * half)
                continue
            copy(picture, x - sprite.half, y - sprite.half)
            if (mood := moods.get(body)) and (sprite.has_face(mood) or not self._is_late()):
                copy(sprite.face(mood), x - sprite.face_half, y + sprite.face_top)

    def _is_late(self) -> bool:
        self._late = self._late or clock.now() > self._deadline
        return self._late

    def _paint_line(self, fall: Fall, now: float) -> None:
        pen, scale = self._pen, self._scale
        if not fall.warning:
            self._copy(self._dashes, 0, round((LINE - 1) * scale))
            return
        pen.globalAlpha = 1 if self._calm or fall.overflowed else 0.7 + 0.3 * sin(now * tau * 1.5)
        pen.fillStyle = "#ff304840"
        pen.fillRect(0, 0, WIDTH * scale, LINE * scale)
        pen.fillStyle = "#ff4d5e"
        pen.fillRect(0, (LINE - 3) * scale, WIDTH * scale, 6 * scale)
        pen.globalAlpha = 1
