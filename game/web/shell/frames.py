"""The one frame loop. It asks for a frame only while an animation is awake."""

from collections.abc import Callable
from itertools import count

from js import requestAnimationFrame
from pyodide.ffi import create_proxy

# Paints the frame for a time in seconds, and says whether it wants the next frame too.
Step = Callable[[float], bool]

_awake: dict["Animation", None] = {}
_requested = False
_last: float | None = None  # the frame before this one, if it asked for this one
_missed = 0.0  # the share of about the last 300 frames that came late

LATE = 0.025
STRAINED = 0.005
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
    """For work that can wait. It runs in each frame, or on a strained device in one of a few."""
    frames = count()
    return lambda _: (_missed > STRAINED and next(frames) % SPARE_EVERY > 0) or work()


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
