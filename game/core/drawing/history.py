"""The marks that a picture's operations leave, and how a surface is kept in step with them."""

from dataclasses import dataclass, field, replace
from typing import Generic, Protocol, TypeVar, assert_never

from game.core.drawing.operations import Clear, Fill, More, Operation, Press, Redo, Stroke, Undo

UNDO_DEPTH = 100
CHECKPOINT_EVERY = 25
PIECES_A_STEP = 32  # A stroke can be minutes long, and a step must not stall the page.

Saved = TypeVar("Saved")


@dataclass(frozen=True, slots=True, eq=False)
class Mark:
    """One step of undo. Each piece of a stroke begins at the point where the one before it ends."""

    index: int
    operation: Stroke | Fill | Clear
    pieces: list[tuple[int, ...]]
    widths: list[int] = field(default_factory=list)  # of each piece of a stroke


class History:
    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self.shown = 0  # The marks from here on are undone.
        self.floor = 0  # The marks before this are too old to undo.
        self._width = 0

    @property
    def can_undo(self) -> bool:
        return self.shown > self.floor

    @property
    def can_redo(self) -> bool:
        return self.shown < len(self.marks)

    @property
    def blank(self) -> bool:
        return self.shown == 0 or isinstance(self.marks[self.shown - 1].operation, Clear)

    def apply(self, operation: Operation) -> None:
        """Take an operation that a `Budget` has admitted."""
        match operation:
            case More(points):
                mark = self.marks[-1]
                mark.pieces.append(mark.pieces[-1][-2:] + points)
                mark.widths.append(self._width)
            case Press(width):
                self._width = width
            case Undo():
                self.shown -= self.can_undo
            case Redo():
                self.shown += self.can_redo
            case Stroke(_, width, points):
                self._width = width
                self._add(Mark(self.shown, operation, [points], [width]))
            case Fill() | Clear():
                self._add(Mark(self.shown, operation, [()]))
            case _:
                assert_never(operation)

    def holds(self, mark: Mark) -> bool:
        """Whether `mark`, and therefore all that came before it, is still part of this history."""
        return mark.index < len(self.marks) and self.marks[mark.index] is mark

    def _add(self, mark: Mark) -> None:
        self.marks[self.shown :] = [mark]
        self.shown += 1
        self.floor = max(self.floor, self.shown - UNDO_DEPTH)


class Surface(Protocol[Saved]):
    def draw(self, mark: Mark, pieces: list[tuple[int, ...]]) -> None: ...
    def clear(self) -> None: ...
    def save(self) -> Saved: ...
    def restore(self, saved: Saved) -> None: ...
    def discard(self, saved: Saved) -> None: ...


class Replay(Generic[Saved]):
    """Moves a surface to any point of a history. Going back starts from the nearest checkpoint."""

    def __init__(self, history: History, surface: Surface[Saved]) -> None:
        self._history = history
        self._surface = surface
        self._last: Mark | None = None
        self._pieces = 0  # of the last mark, which may still be growing
        self._checkpoints: dict[Mark, Saved] = {}  # the surface just after that mark

    @property
    def following(self) -> int:
        """The index of the first mark that has not been begun."""
        return self._last.index + 1 if self._last else 0

    def seek(self, count: int) -> None:
        while self.step(count):
            pass

    def step(self, count: int) -> bool:
        """Do a little towards showing the first `count` marks. False if nothing was left to do."""
        last = self._last
        if last and not (last.index < count and self._history.holds(last)):
            self._rewind(count)
        elif last and self._pieces < len(last.pieces):
            self._draw(last, self._pieces)
        elif (following := self.following) < count:
            if last and following % CHECKPOINT_EVERY == 0:
                self._checkpoint(last)
            self._draw(self._history.marks[following], 0)
        else:
            return False
        return True

    def close(self) -> None:
        while self._checkpoints:
            self._surface.discard(self._checkpoints.popitem()[1])

    def _draw(self, mark: Mark, first_piece: int) -> None:
        pieces = mark.pieces[first_piece : first_piece + PIECES_A_STEP]
        shown = mark
        if isinstance(mark.operation, Stroke):
            # A surface is given pieces of one width, as a stroke of that width.
            width, *rest = mark.widths[first_piece : first_piece + PIECES_A_STEP]
            pieces = pieces[: next((count for count, other in enumerate(rest, 1) if other != width), None)]
            if width != mark.operation.width:
                shown = replace(mark, operation=replace(mark.operation, width=width))
        self._surface.draw(shown, pieces)
        self._last, self._pieces = mark, first_piece + len(pieces)

    def _rewind(self, count: int) -> None:
        usable = (mark for mark in self._checkpoints if mark.index < count and self._history.holds(mark))
        self._last = max(usable, key=lambda mark: mark.index, default=None)
        if self._last:
            self._surface.restore(self._checkpoints[self._last])
            self._pieces = len(self._last.pieces)
        else:
            self._surface.clear()

    def _checkpoint(self, mark: Mark) -> None:
        for stale in [kept for kept in self._checkpoints if not self._within_reach(kept)]:
            self._surface.discard(self._checkpoints.pop(stale))
        if self._within_reach(mark) and mark not in self._checkpoints:
            self._checkpoints[mark] = self._surface.save()

    def _within_reach(self, mark: Mark) -> bool:
        return self._history.holds(mark) and mark.index + CHECKPOINT_EVERY >= self._history.floor
