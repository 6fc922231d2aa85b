"""Keeps a screen's picture equal to the room's, while the drawer paints ahead of the host."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.core.drawing.operations import Operation
from game.core.drawing.picture import Drawing

MAX_BATCH = 64  # operations
POINTS_AT_ONCE = 400  # keeps a batch well inside the size of command that a host accepts
RESEND_AFTER = 2.0  # seconds in which nothing that was sent has come back


class Batch(NamedTuple):
    start: int  # how many operations of the picture come before these
    operations: tuple[Operation, ...]


def continuation(count: int, start: int, operations: tuple[Operation, ...]) -> tuple[Operation, ...]:
    """What a host with `count` operations takes of a batch: nothing twice, and nothing after a gap."""
    return operations[count - start :] if 0 <= start <= count else ()


class Sync:
    """What the drawer draws is sent until the room's log has it, whichever host keeps that log."""

    def __init__(self) -> None:
        self.drawing = Drawing()  # replaced when the picture starts afresh
        self._confirmed = 0  # This many of its operations are in the room's log,
        self._sent = 0  # and this many are there or on their way.
        self._waiting_since: float | None = None

    @property
    def ahead(self) -> bool:
        return self._confirmed < len(self.drawing.operations)

    def restart(self, logged: Iterable[Operation] = ()) -> None:
        self.drawing = Drawing()
        self._confirmed = self._sent = 0
        self._confirm(sum(map(self.drawing.add, logged)))

    def follow(self, arrived: Sequence[Operation]) -> bool:
        """Takes what the log has gained. False, with nothing changed, if that is not what was drawn here."""
        echoed = self.drawing.operations[self._confirmed : self._confirmed + len(arrived)]
        if list(arrived[: len(echoed)]) != echoed:
            return False
        if arrived:
            self._confirm(self._confirmed + len(echoed) + sum(map(self.drawing.add, arrived[len(echoed) :])))
        return True

    def reconcile(self, logged: Sequence[Operation], *, may_draw: bool) -> None:
        """Takes the whole log. A new host's is nearly always this picture, or the beginning of it."""
        painted = self.drawing.operations
        shared = min(len(logged), len(painted))
        if list(logged[:shared]) != painted[:shared] or (shared < len(painted) and not may_draw):
            self.restart(logged)
        else:
            self._sent = 0
            self._confirm(shared + sum(map(self.drawing.add, logged[shared:])))

    def take_batches(self, now: float, *, patient: bool = False) -> list[Batch]:
        """What to send now. Call it after drawing, and now and then for as long as `ahead` holds.

        A `patient` drawer waits for what was sent to come back, so that many cannot swamp a slow host.
        """
        if self._waiting_since is not None and now - self._waiting_since >= RESEND_AFTER:
            self._sent, self._waiting_since = self._confirmed, None
        if self._waiting_since is None and self.ahead:
            self._waiting_since = now
        if patient and self._sent > self._confirmed:
            return []
        start, self._sent = self._sent, len(self.drawing.operations)
        return list(batches(start, self.drawing.operations[start:]))

    def _confirm(self, count: int) -> None:
        self._confirmed, self._sent, self._waiting_since = count, max(self._sent, count), None


def batches(start: int, operations: list[Operation]) -> Iterator[Batch]:
    """Each small enough for a command."""
    first = points = 0
    for index, operation in enumerate(operations):
        more = len(getattr(operation, "points", ())) // 2
        if index - first == MAX_BATCH or points + more > POINTS_AT_ONCE:
            yield Batch(start + first, tuple(operations[first:index]))
            first, points = index, 0
        points += more
    if operations:
        yield Batch(start + first, tuple(operations[first:]))
