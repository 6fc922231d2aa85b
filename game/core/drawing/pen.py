"""Turns the places a pointer has been into the operations of a smooth stroke."""

from collections.abc import Iterable

from game.core.drawing.limits import MAX_PIECE
from game.core.drawing.operations import HEIGHT, WIDTH, More, Operation, Stroke

_TREMOR = 3.0  # A move shorter than this is not drawn.
_CHORD = 14.0  # A bend is cut into straight parts of about this length.
_GENTLE = 0.45  # The cosine of the sharpest turn that is a curve and not a corner.
_STRAIGHT = 0.9995


class Pen:
    """One touch of the sheet. Places are complex numbers, x + yj, in sheet units."""

    def __init__(self, colour: int, width: int) -> None:
        self._colour = colour
        self._width = width
        self._trail: list[complex] = []  # the last two places
        self._inking = False

    def move(self, places: Iterable[complex]) -> list[Operation]:
        """The line always reaches the last place given: smoothing never makes it trail the finger."""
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

    def _ink(self, run: list[complex]) -> list[Operation]:
        operations: list[Operation] = []
        for start in range(0, len(run), MAX_PIECE):
            points = tuple(value for place in run[start : start + MAX_PIECE] for value in pixel(place))
            operations.append(More(points) if self._inking else Stroke(self._colour, self._width, points))
            self._inking = True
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
