"""A picture is a list of operations on one sheet, which a screen scales only to show it."""

from dataclasses import dataclass

WIDTH, HEIGHT = 1600, 1200
PEN_WIDTHS = (8, 18, 38, 84)
THINNEST = 6  # under the lightest pressure, and still a wall to a fill
PAPER = 0xFFFFFF  # Colours are 0xRRGGBB. The eraser is a pen of this colour.


@dataclass(frozen=True, slots=True)
class Stroke:
    """The pen comes down. `points` is x, y, x, y, …; a single point makes a dot."""

    colour: int
    width: int
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class More:
    """The stroke goes on, so that others see it while it is being drawn."""

    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Press:
    """What follows of the stroke has this width, as a stylus is pressed harder or more lightly."""

    width: int


@dataclass(frozen=True, slots=True)
class Fill:
    colour: int
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Clear:
    pass


@dataclass(frozen=True, slots=True)
class Undo:
    pass


@dataclass(frozen=True, slots=True)
class Redo:
    pass


Operation = Stroke | More | Press | Fill | Clear | Undo | Redo
