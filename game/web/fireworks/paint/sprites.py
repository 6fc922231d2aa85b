"""Pictures of the fireworks, which the box only has to copy.

Without a GPU, copying a picture onto whole pixels is fifty times faster than drawing it turned. So each
size keeps pictures of itself at many angles.
"""

from functools import cache
from math import ceil, cos, inf, sin, tau

from game.core.fireworks.moods import Mood
from game.core.fireworks.physics.body import RADII
from game.web.fireworks.paint import faces
from game.web.fireworks.paint.looks import LOOKS, NIGHT, font
from game.web.shell import clock
from game.web.shell.canvas import blank_canvas
from game.web.shell.dom import Js, window

ICON_BADGE = 46
BADGE_Y = -48  # the number is worn above the face
FACE_Y = 0.62  # times the radius of the badge, which is large on a small firework and pushes the face down
KEPT_PIXELS = 1_000_000  # for each size
FEWEST_KEPT = 6


class Sprite:
    """One size at one scale. `radius` is in pixels, and that of the number's `badge` in hundredths of it."""

    def __init__(self, size: int, radius: float, badge: float | None = None) -> None:
        look = LOOKS[size]
        self._size, self._badge = size, badge or 178 / RADII[size] ** 0.5
        self.half = ceil(radius) + 1
        self._zoom, width = radius / 100, 2 * self.half
        # The pattern repeats, and one unit along the rim is too little to see.
        self._steps = round(RADII[size] * tau / look.repeats)
        self._step_angle = tau / look.repeats / self._steps
        self._layers = _layers(size)
        # The light, the face and the number do not turn: a 6 must never look like a 9.
        self._front = blank_canvas(width, width)
        pen = self._front.getContext("2d")
        pen.setTransform(self._zoom, 0, 0, self._zoom, self.half, self.half)
        _paint_light(pen, size)
        _paint_features(pen, size, self._badge, Mood.CALM)
        self._easel = window.OffscreenCanvas.new(width, width)
        self._pen = self._easel.getContext("2d")
        self._room = min(max(KEPT_PIXELS // width**2, FEWEST_KEPT), self._steps)
        # A face's picture is a square, whose top is `face_top` below the firework's centre.
        self.face_half = ceil((faces.RADIUS + _outline(size)) * self._zoom)
        self.face_top = round(FACE_Y * self._badge * self._zoom) - self.face_half
        self._faces: dict[Mood, Js] = {}
        self._pictures: dict[int, Js] = {}  # by step; the one unused for longest is first
        self.cost = inf  # seconds that the quickest of them took to paint

    @property
    def count(self) -> int:
        return len(self._pictures)

    @property
    def full(self) -> bool:
        return len(self._pictures) >= self._room

    def has_angle(self, angle: float) -> bool:
        return self._step_at(angle) in self._pictures

    def nearest(self, angle: float) -> Js:
        """Of the pictures that are kept, of which there must be one. It is good until the next is painted."""
        pictures = self._pictures
        ahead = behind = self._step_at(angle)
        while ahead not in pictures and behind not in pictures:
            ahead, behind = (ahead + 1) % self._steps, (behind - 1) % self._steps
        step = ahead if ahead in pictures else behind
        pictures[step] = picture = pictures.pop(step)
        return picture

    def paint(self, angle: float) -> Js:
        """For an angle that is not kept."""
        if self.full:
            self._pictures.pop(next(iter(self._pictures))).close()
        began, step, pen = clock.now(), self._step_at(angle), self._pen
        along, across = cos(step * self._step_angle) * self._zoom, sin(step * self._step_angle) * self._zoom
        pen.setTransform(along, across, -across, along, self.half, self.half)
        for colour, path in self._layers:
            pen.fillStyle = colour
            pen.fill(path)
        pen.resetTransform()
        pen.drawImage(self._front, 0, 0)
        self._pictures[step] = picture = self._easel.transferToImageBitmap()
        self.cost = min(self.cost, clock.now() - began)
        return picture

    def has_face(self, mood: Mood) -> bool:
        return mood in self._faces

    def face(self, mood: Mood) -> Js:
        """A picture to lay over the calm face, which every angle's picture has."""
        if mood not in self._faces:
            easel = window.OffscreenCanvas.new(2 * self.face_half, 2 * self.face_half)
            pen = easel.getContext("2d")
            pen.setTransform(self._zoom, 0, 0, self._zoom, self.face_half, -self.face_top)
            _paint_features(pen, self._size, self._badge, mood)
            self._faces[mood] = easel.transferToImageBitmap()
        return self._faces[mood]

    def prepare_face(self) -> bool:
        """False if every face is ready."""
        missing = next((mood for mood in faces.STIRRED if mood not in self._faces), None)
        return missing is not None and self.face(missing) is not None

    def prepare(self) -> bool:
        """Paints the angle in the middle of the widest gap. False if there is no room for it."""
        if self.full:
            return False
        steps = sorted(self._pictures)
        gaps = zip(steps, [*steps[1:], *(step + self._steps for step in steps[:1])], strict=True)
        before, after = max(gaps, key=lambda gap: gap[1] - gap[0], default=(0, 0))
        self.paint((before + after) // 2 * self._step_angle)
        return True

    def close(self) -> None:
        """A picture's pixels are otherwise held until JavaScript next collects its garbage."""
        while self._pictures:
            self._pictures.popitem()[1].close()
        while self._faces:
            self._faces.popitem()[1].close()

    def _step_at(self, angle: float) -> int:
        return round(angle / self._step_angle) % self._steps


def icon(size: int, width: int) -> Js:
    """A square canvas of one firework, with a number that can be read when it is shown small."""
    sprite, canvas = Sprite(size, width / 2 - 1, ICON_BADGE), blank_canvas(width, width)
    canvas.getContext("2d").drawImage(sprite.paint(0.0), 0, 0)
    sprite.close()
    return canvas


@cache
def _layers(size: int) -> list[tuple[str, Js]]:
    look = LOOKS[size]
    return [
        (look.colour, window.Path2D.new("M-99 0a99 99 0 1 0 198 0a99 99 0 1 0-198 0z")),
        (look.pale, _repeated(look.pale_motif, look.repeats)),
        (look.deep, _repeated(look.deep_motif, look.repeats)),
    ]


def _repeated(motif: str, repeats: int) -> Js:
    whole, one = window.Path2D.new(), window.Path2D.new(motif)
    for index in range(repeats):
        whole.addPath(one, window.DOMMatrix.new().rotate(360 * index / repeats))
    return whole


def _disc(pen: Js, radius: float) -> None:
    pen.beginPath()
    pen.arc(0, 0, radius, 0, tau)


def _outline(size: int) -> float:
    return 100 * 1.4 / RADII[size] + 1


def _paint_light(pen: Js, size: int) -> None:
    look = LOOKS[size]
    light = pen.createRadialGradient(-34, -42, 4, -10, -14, 118)
    for stop, colour in (
        (0, "#ffffff70"),
        (0.35, "#ffffff00"),
        (0.62, f"{look.deep}00"),
        (1, f"{look.deep}d8"),
    ):
        light.addColorStop(stop, colour)
    pen.fillStyle = light
    _disc(pen, 100)
    pen.fill()
    line = _outline(size)
    pen.lineWidth, pen.strokeStyle = line, look.deep
    _disc(pen, 100 - line / 2)
    pen.stroke()
    pen.beginPath()
    pen.arc(0, 0, 85, 0.57 * tau, 0.68 * tau)
    pen.lineWidth, pen.lineCap, pen.strokeStyle = 7, "round", "#ffffffa0"
    pen.stroke()


def _paint_features(pen: Js, size: int, badge: float, mood: Mood) -> None:
    line = _outline(size) * 0.6
    pen.save()
    pen.translate(0, FACE_Y * badge)
    faces.paint_face(pen, size, mood, line)
    pen.restore()
    pen.translate(0, BADGE_Y)
    _disc(pen, badge)
    pen.fillStyle, pen.strokeStyle, pen.lineWidth = NIGHT, LOOKS[size].pale, line
    pen.fill()
    pen.stroke()
    pen.font, pen.fillStyle, pen.textAlign = (
        font(round(badge * (1.8 if size < 10 else 1.4))),
        "#fff",
        "center",
    )
    pen.fillText(str(size), 0, pen.measureText(str(size)).actualBoundingBoxAscent / 2)
