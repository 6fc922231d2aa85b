"""The one frame loop. It asks for a frame only while an animation is awake."""

from collections.abc import Callable

from js import performance, requestAnimationFrame, setTimeout
from pyodide.ffi import create_proxy

# Paints the frame for a time in seconds, and says whether it wants the next frame too.
Step = Callable[[float], bool]

_awake: dict["Animation", None] = {}
_spare: list[Callable[[], object]] = []  # work for when this frame has been drawn
_requested = False
_last: float | None = None  # the frame before this one, if it asked for this one
_missed = 0.0  # the share of about the last 300 frames that came late

LATE = 0.025
STRAINED = 0.005
SPARE_UNTIL = 0.009  # seconds into a frame, after which a slice of work might delay the next
SPARE_EVERY = 4


class Animation:
    def __init__(self, step: Step) -> None:
        self.step: Step | None = step

    def wake(self) -> None:
        """Runs the step on the next frame, and on from there for as long as it returns True."""
        global _requested
        _awake[self] = None
        if not _requested:
            _requested = True
            requestAnimationFrame(_on_frame)

    def end(self) -> None:
        self.step = None


def strained() -> bool:
    """Whether something is moving, on a device that has lately missed frames."""
    return _requested and _missed > STRAINED


def in_spare_frames(work: Callable[[], bool]) -> Step:
    """For slices of work that can wait. They take the time that a frame leaves once it has been drawn.

    With none left there is still a slice in each frame, or on a strained device in one of a few.
    """
    more, waited = True, 0

    def run(until: float) -> None:
        nonlocal more, waited
        waited += 1
        while more and (waited >= (SPARE_EVERY if _missed > STRAINED else 1) or performance.now() < until):
            more, waited = work(), 0

    def step(now: float) -> bool:
        nonlocal more
        if not more:
            more = True
            return False
        _spare.append(lambda: run(1000 * (now + SPARE_UNTIL)))
        setTimeout(_on_drawn)
        return True

    return step


def _frame(milliseconds: float) -> None:
    global _requested, _last, _missed
    _requested = False
    due = tuple(_awake)
    _awake.clear()
    now = milliseconds / 1000
    if _last is not None:
        _missed += ((now - _last > LATE) - _missed) / 300
    for animation in due:
        if animation.step and animation.step(now):
            animation.wake()
    _last = now if _requested else None


_on_frame = create_proxy(_frame)
_on_drawn = create_proxy(lambda: _spare.pop(0)())
