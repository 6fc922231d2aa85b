"""Paints the box: the pile, the line, and the firework in hand with its guide."""

from math import sin, tau

from game.core.fireworks.body import HAND_Y, HEIGHT, LINE, RADII, WIDTH, Body
from game.core.fireworks.fall import Fall
from game.core.fireworks.hand import Hand, landing
from game.core.fireworks.moods import Mood, Moods
from game.web.fireworks.looks import LOOKS
from game.web.fireworks.marks import Marks
from game.web.fireworks.sprites import Sprite
from game.web.shell import clock
from game.web.shell.canvas import blank_canvas, size_canvas
from game.web.shell.dom import Js, window

FRAME = 5  # CSS pixels, as in fireworks.css
GUIDE_GAP = 13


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
        self._clear, self._copy, self._fill = pen.clearRect, pen.drawImage, pen.fill
        self.marks = Marks(pen, calm)
        self.moods = Moods()
        self._calm = calm
        self._scale = 0.0
        self._sprites: dict[int, Sprite] = {}
        self._dashes: Js = None
        self._place = (0.0, 0.0, 1.0)
        self._deadline, self._late = 0.0, False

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
            self._dashes = _dashes(scale)

    def prepare(self, deadline: float) -> None:
        """Paints pictures ahead of need, until `deadline`: one each for the sizes that have fewest."""
        if not self._scale:
            return
        if size := min(RADII.keys() - self._sprites.keys(), default=0):
            self._add_sprite(size).prepare()
            return
        self.marks.prepare()
        for sprite in sorted(self._sprites.values(), key=lambda sprite: sprite.count):
            if (sprite.prepare_face() or sprite.prepare()) and clock.now() > deadline:
                return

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
        """After `deadline` no new picture is painted. Says whether marks or faces have yet to fade."""
        if not self._scale:
            return False
        self._clear(0, 0, WIDTH * self._scale + 1, HEIGHT * self._scale + 1)
        self._deadline, self._late = deadline, False
        if hand:
            self._paint_guide(hand, landing(fall.pile.bodies, hand.size, hand.x))
            self._paint_bodies([Body(0, hand.size, RADII[hand.size], hand.x, HAND_Y)], 0.0, {}, {})
        self._paint_bodies(fall.pile.bodies, lag, self.marks.swelling(now), self.moods.of(fall.pile, now))
        self._paint_line(fall, now)
        return self.marks.paint(now) or self.moods.passing

    def _add_sprite(self, size: int) -> Sprite:
        self._sprites[size] = Sprite(size, RADII[size] * self._scale)
        return self._sprites[size]

    def _paint_bodies(
        self, bodies: list[Body], lag: float, swelling: dict[Body | None, float], moods: dict[Body, Mood]
    ) -> None:
        sprites, scale, copy = self._sprites, self._scale, self._copy
        for body in bodies:
            sprite = sprites.get(body.size) or self._add_sprite(body.size)
            picture = sprite.kept(body.angle)
            if picture is None:
                self._late = self._late or clock.now() > self._deadline
                picture = sprite.nearest(body.angle) if self._late else sprite.paint(body.angle)
            x, y = (
                int((body.x - body.vx * lag) * scale + 0.5),
                int((body.y - body.vy * lag) * scale + 0.5),
            )
            if body in swelling:
                half = round(sprite.half * swelling[body])
                copy(picture, x - half, y - half, 2 * half, 2 * half)
                continue
            copy(picture, x - sprite.half, y - sprite.half)
            if body in moods:
                copy(sprite.face(moods[body]), x - sprite.face_half, y + sprite.face_top)

    def _paint_guide(self, hand: Hand, y: float) -> None:
        pen, scale, colour, radius = self._pen, self._scale, LOOKS[hand.size].colour, RADII[hand.size]
        pen.beginPath()
        pen.arc(hand.x * scale, y * scale, (radius - 1) * scale, 0, tau)
        pen.fillStyle, pen.strokeStyle, pen.lineWidth = f"{colour}26", f"{colour}b0", 1.5 * scale
        pen.fill()
        pen.stroke()
        dot = f"m{-1.7 * scale} 0a1 1 0 1 0 {3.4 * scale} 0a1 1 0 1 0 {-3.4 * scale} 0z"
        heights = range(round(HAND_Y + radius + 9), round(y - radius - 3), GUIDE_GAP)
        pen.fillStyle = "#fff3d6b0"
        self._fill(window.Path2D.new("".join(f"M{hand.x * scale} {at * scale}{dot}" for at in heights)))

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
