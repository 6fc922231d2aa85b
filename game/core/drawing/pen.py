"""Turns the places a pointer has been into the operations of a smooth stroke."""

from collections.abc import Iterable

from game.core.drawing.limits import MAX_PIECE
from game.core.drawing.operations import HEIGHT, PEN_WIDTHS, THINNEST, WIDTH, More, Operation, Press, Stroke

_TREMOR = 3.0  # A move shorter than this is not drawn.
_CHORD = 14.0  # A bend is cut into straight parts of about this length.
_GENTLE = 0.45  # The cosine of the sharpest turn that is a curve and not a corner.
_STRAIGHT = 0.9995
_LIGHTEST = (
    0.3  # of the chosen width. Half pressure, which is what a stylus with no sensor reports, is all of it.
)
_SWELL = 0.15  # The most that the width changes at one move, so that the line has no steps.


class Pen:
    """One touch of the sheet. Places are complex numbers, x + yj, in sheet units."""

    def __init__(self, colour: int, width: int) -> None:
        self._colour = colour
        self._width = width
        self._pressed: float | None = None  # the width that pressure has brought it to
        self._inked = width  # that of the last piece
        self._trail: list[complex] = []  # the last two places
        self._inking = False

    def move(self, places: Iterable[complex], pressure: float | None = None) -> list[Operation]:
        """The line always reaches the last place given: smoothing never makes it trail the finger."""
        if pressure is not None:
            self._press(pressure)
        operations: list[Operation] = []
        run: list[complex] = []
        for place in places:
            if self._trail and abs(place - self._trail[-1]) < _TREMOR:
                continue
            previous = self._trail[-1] if self._trail else place
            if _inside(place) and _inside(previous):
                run += _curve(self._trail, place)
            elif _inside(place):
                run += [_edge(place, previous), place]
            elif _inside(previous):
                operations += self._ink([*run, _edge(previous, place)])
                run, self._inking = [], False
            self._trail = [*self._trail[-1:], place]
        return operations + self._ink(run)

    def _press(self, pressure: float) -> None:
        wanted = self._width * (_LIGHTEST + 2 * (1 - _LIGHTEST) * pressure)
        if self._pressed:
            wanted = min(max(wanted, self._pressed * (1 - _SWELL)), self._pressed * (1 + _SWELL))
        self._pressed = min(max(wanted, THINNEST), PEN_WIDTHS[-1])

    def _ink(self, run: list[complex]) -> list[Operation]:
        operations: list[Operation] = []
        width = 2 * round(self._pressed / 2) if self._pressed else self._width
        if run and not self._inking and width != self._width:
            # A stroke starts at one of the pens' widths: the widest that this one covers.
            self._inked = max((each for each in PEN_WIDTHS if each <= width), default=PEN_WIDTHS[0])
            operations.append(Stroke(self._colour, self._inked, pixel(run[0])))
            self._inking = True
        if run and self._inking and width != self._inked:
            operations.append(Press(width))
        for start in range(0, len(run), MAX_PIECE):
            points = tuple(value for place in run[start : start + MAX_PIECE] for value in pixel(place))
            operations.append(More(points) if self._inking else Stroke(self._colour, self._width, points))
            self._inking, self._inked = True, width
        return operations


def pixel(place: complex) -> tuple[int, int]:
    return min(max(int(place.real), 0), WIDTH - 1), min(max(int(place.imag), 0), HEIGHT - 1)


def _inside(place: complex) -> bool:
    return 0 <= place.real <= WIDTH and 0 <= place.imag <= HEIGHT


def _edge(inside: complex, outside: complex) -> complex:
    while abs(outside - inside) > 0.5:
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if _inside(middle) else (inside, middle)
    return inside


def _curve(trail: list[complex], end: complex) -> list[complex]:
    """The way to `end` along the parabola through the last two places and it."""
    if len(trail) < 2:
        return [end]
    before, start = trail
    back, ahead = abs(start - before), abs(end - start)
    came, goes = (start - before) / back, (end - start) / ahead
    # After a short step the direction is mostly noise, and would throw a long step wide.
    if not _GENTLE < (goes / came).real < _STRAIGHT or ahead > 4 * back:
        return [end]
    bend = (goes - came) / (back + ahead)
    parts = int(ahead / _CHORD) + 1
    distances = (ahead * part / parts for part in range(1, parts))
    return [*(start + goes * far + bend * far * (far - ahead) for far in distances), end]
