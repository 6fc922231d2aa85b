"""The fireworks' faces, as SVG paths on a face of radius 50."""

from functools import cache
from math import tau
from typing import NamedTuple

from game.core.fireworks.moods import Mood
from game.web.fireworks.paint.looks import LOOKS, NIGHT, dot
from game.web.shell.dom import Js, window

RADIUS = 50
BLUSH, TONGUE, SWEAT = "#ff6f8a80", "#ff6f8a", "#4db8ff"


class Face(NamedTuple):
    lines: str
    dark: str = ""
    light: str = ""
    tongue: str = ""
    sweat: str = ""


def _both(path_at: str, x: float = 20) -> str:
    return "".join(f"M{side * x} 0{path_at}" for side in (-1, 1))


LEFT_EYE, RIGHT_EYE = (dot(x, -3, 7.5) for x in (-20, 20))
EYES, BIG_EYES = LEFT_EYE + RIGHT_EYE, dot(-20, -3, 10) + dot(20, -3, 10)
LEFT_GLINT = dot(-22, -6, 2.6)
GLINTS = LEFT_GLINT + dot(18, -6, 2.6)
BIG_GLINTS = dot(-23, -7, 3.8) + dot(17, -7, 3.8) + dot(-16, 1, 1.8) + dot(24, 1, 1.8)
SMILING_EYES, SLEEPING_EYES = _both("m-9 1q9-15 18 0"), _both("m-9-4q9 11 18 0")
SMILE, WIDE_SMILE = "M-9 16q9 10 18 0", "M-17 15q17 18 34 0"
LAUGH, LAUGH_TONGUE = "M-15 12h30q-1 22-15 22t-15-22z", "M-8 30q8-10 16 0q-8 6-16 0z"

# Each size has a calm face of its own.
CALM = {
    1: Face(SMILE, EYES),
    2: Face("M-13 15q6.5 10 13 0q6.5 10 13 0", EYES, GLINTS),
    3: Face("M28-9l-14 7 14 5" + WIDE_SMILE, LEFT_EYE, LEFT_GLINT),
    4: Face(WIDE_SMILE, EYES, GLINTS, "M1 25l13-5q5 12-3 14t-10-9z"),
    5: Face(SMILING_EYES + SMILE),
    6: Face("M-31-18l20 5M31-18l-20 5M-8 21q13 5 22-6", EYES, GLINTS),
    7: Face("M-9 18q9 6 18 0M-28-9l-7-5M28-9l7-5", BIG_EYES, BIG_GLINTS),
    8: Face("", BIG_EYES + "M-9 15h18q-1 14-9 14t-9-14z", BIG_GLINTS, "M-5 26q5-6 10 0q-5 4-10 0z"),
    9: Face(SLEEPING_EYES, dot(0, 21, 5)),
    10: Face(
        "M-30-17q10-8 19-1M30-17q-10-8-19-1M-9 29q9 6 18 0",
        EYES + "M0 12q-10-7-18 2q-6 5-13 0q5 16 31 5q26 11 31-5q-7 5-13 0q-8-9-18-2z",
        GLINTS,
    ),
}
STIRRED = {
    Mood.FALLING: Face("", BIG_EYES + "M-9 24a9 12 0 1 0 18 0a9 12 0 1 0-18 0z", BIG_GLINTS),
    Mood.SQUEEZED: Face("M-30-11l17 8-17 8M30-11l-17 8 17 8M-16 24l8-6 8 6 8-6 8 6"),
    Mood.GLAD: Face(SMILING_EYES, LAUGH, "", LAUGH_TONGUE),
    Mood.WORRIED: Face(
        "M-31-13l18-7M31-13l-18-7M-12 26q12-13 24 0", EYES, GLINTS, "", "M37-4q13 19 0 20q-13-1 0-20z"
    ),
}


def paint_face(pen: Js, size: int, mood: Mood, line: float) -> None:
    """Round the origin, with outlines `line` wide. It is opaque, so it hides any face before it."""
    look = LOOKS[size]
    cheeks, lines, dark, light, tongue, sweat = _paths(STIRRED.get(mood) or CALM[size])
    pen.beginPath()
    pen.arc(0, 0, RADIUS, 0, tau)
    pen.fillStyle, pen.strokeStyle, pen.lineWidth = look.pale, look.deep, line
    pen.fill()
    pen.stroke()
    for colour, path in ((BLUSH, cheeks), (NIGHT, dark), ("#fff", light), (TONGUE, tongue), (SWEAT, sweat)):
        if path:
            pen.fillStyle = colour
            pen.fill(path)
    if lines:
        pen.strokeStyle, pen.lineWidth, pen.lineCap, pen.lineJoin = NIGHT, 3 + line / 2, "round", "round"
        pen.stroke(lines)


@cache
def _paths(face: Face) -> list[Js]:
    return [path and window.Path2D.new(path) for path in (dot(-32, 13, 8) + dot(32, 13, 8), *face)]
