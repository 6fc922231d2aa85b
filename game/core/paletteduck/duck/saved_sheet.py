"""A free drawing as a device keeps it: one operation a line, so that only the new ones need encoding."""

from game.core.drawing import Drawing, Operation
from game.core.room import Codec

_LINES: Codec[Operation] = Codec(Operation)


def read_sheet(text: str) -> list[Operation]:
    """Raises `Malformed`."""
    return [_LINES.decode(line) for line in text.split("\n")]


class SheetWriter:
    def __init__(self) -> None:
        self._drawing: Drawing | None = None
        self._lines: list[str] = []

    def write(self, drawing: Drawing) -> str:
        if drawing is not self._drawing:
            self._drawing, self._lines = drawing, []
        self._lines += map(_LINES.encode, drawing.operations[len(self._lines) :])
        return "\n".join(self._lines)
