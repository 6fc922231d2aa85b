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
SLICE_GAP = 0.06  # seconds, at most, between such slices on a strained device
MOST_OWED = 8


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

    With none left there is still a slice in each frame, or on a strained device one for each `SLICE_GAP`.
    """
    more, last = True, 0.0

    def run(now: float) -> None:
        nonlocal more, last
        owed = min((now - last) // SLICE_GAP, MOST_OWED) if strained() else 1
        while more and (owed > 0 or performance.now() < 1000 * (now + SPARE_UNTIL)):
            more, last, owed = work(), now, owed - 1

    def step(now: float) -> bool:
        nonlocal more, last
        if not more:
            more, last = True, 0.0
            return False
        last = last or now
        _spare.append(lambda: run(now))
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
