"""The colours and patterns that tell the ten fireworks apart."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from pyodide.ffi import JsException

from game.web.shell import typeface
from game.web.shell.dom import document
from game.web.shell.scope import Scope

NIGHT = "#171238"


@cache
def font(pixels: int) -> str:
    return f"900 {pixels}px {typeface.display()}"


def when_digits_load(scope: Scope, repaint: Callable[[], object]) -> None:
    """Calls `repaint` if the typeface's digits have yet to come. No other download changes a picture."""

    async def wait() -> None:
        with suppress(JsException):  # the fallback stays
            await document.fonts.load(font(20), "0")
            repaint()

    if not document.fonts.check(font(20), "0"):
        scope.spawn(wait())


class Look(NamedTuple):
    colour: str
    deep: str
    pale: str
    # The pattern: two SVG paths on a firework of radius 100, each repeated round its centre.
    repeats: int
    pale_motif: str
    deep_motif: str = ""


def dot(x: float, y: float, radius: float) -> str:
    return (
        f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0z"
    )


LOOKS = {
    1: Look("#ff5468", "#b81c46", "#ffe1dc", 4, dot(0, -80, 12)),
    2: Look("#ff9a33", "#cc5410", "#fff0c9", 6, "M0 0L-21-96Q0-101 21-96z"),
    3: Look("#ffdf45", "#e08e0b", "#fffbe0", 5, dot(44, -61, 9), "M0-94L27-36H-27z"),
    4: Look("#76d94f", "#1f8a3c", "#eeffd1", 8, "M0-36Q25-66 0-92Q-25-66 0-36z", dot(32, -77, 6)),
    5: Look(
        "#27d3c3",
        "#087f8f",
        "#dcfff8",
        6,
        "M0-30C44-44 52-72 33-92Q22-97 10-98C32-74 26-52-14-28z",
        dot(-4, -76, 7),
    ),
    6: Look(
        "#459bff",
        "#1c47bd",
        "#e0f1ff",
        8,
        "M0-92L7-74 21-68 7-62 0-44-7-62-21-68-7-74z",
        dot(33, -80, 6) + dot(18, -44, 4),
    ),
    7: Look(
        "#9d74ff",
        "#5429bd",
        "#f1e6ff",
        10,
        "M0-94L15-72 0-50-15-72z" + dot(14, -43, 4),
        "M0-82L7-72 0-62-7-72z" + dot(27, -83, 5),
    ),
    8: Look(
        "#ff70c4",
        "#b81f80",
        "#ffe8f5",
        5,
        "M0-24C-52-52-34-96-9-90L0-81 9-90C34-96 52-52 0-24z",
        "M-2-30V-58H2V-30z" + dot(0, -62, 5) + dot(-13, -53, 3) + dot(13, -53, 3) + dot(50, -69, 6),
    ),
    9: Look(
        "#c9d6f7",
        "#5366b5",
        "#ffffff",
        12,
        "M0-28Q27-64 0-95Q-27-64 0-28z",
        "M0-44Q9-62 0-80Q-9-62 0-44z" + dot(22.5, -84, 4),
    ),
    10: Look(
        "#ffc02e",
        "#cf2c24",
        "#fff8d6",
        16,
        "M0-26Q17-68 0-96Q-17-68 0-26z",
        "M5-26Q24-48 13-66Q-2-52 5-26z" + dot(16.6, -83.4, 4.5) + dot(0, -74, 2.5),
    ),
}
