"""A sheet with its tools: all that a game needs for drawing, alone or in a room."""

from collections.abc import Callable, Sequence

from game.core.drawing import Batch, Clear, Drawing, Operation
from game.core.drawing.sync import RESEND_AFTER, Sync
from game.web.drawing.frame import Frame
from game.web.drawing.input import ToolInput
from game.web.drawing.mount import mount
from game.web.drawing.sheet import Sheet
from game.web.drawing.tools import Tools
from game.web.shell import notice
from game.web.shell.clock import now
from game.web.shell.dom import Js, find
from game.web.shell.scope import Scope

SEND_GAP = 0.012  # Every move of a 60 Hz pointer goes at once; a faster one's go in twos.


class Pad:
    """Fills the places called `sheet` and `tools` under `root`. With no `send`, the picture stays here."""

    def __init__(self, scope: Scope, root: Js, send: Callable[[Batch], object] | None = None) -> None:
        self._scope, self._send_batch = scope, send
        box = mount(root, "sheet")
        self._frame = Frame(scope, box)
        self.sheet = Sheet(scope, find(box, "sheet"))
        self._tools = Tools(scope, root, self._press)
        self._input = ToolInput(scope, self.sheet, self._tools, self._draw, self._frame)
        self._sync = Sync()
        self._may_draw = self._send_due = False
        self._sent_at = 0.0
        self.send_gap = SEND_GAP  # longer, while nobody is watching
        self.patient = False  # likewise: it sends no more until the last has come back
        self._show()
        if send:
            scope.every(RESEND_AFTER / 4, self._send)

    @property
    def drawing(self) -> Drawing:
        return self._sync.drawing

    @property
    def ahead(self) -> bool:
        """Whether something drawn here has yet to come back from the host."""
        return self._sync.ahead

    def enable(self, may_draw: bool) -> None:
        if may_draw == self._may_draw:
            return
        self._may_draw = may_draw
        self._input.enable(may_draw)
        self._tools.enable(may_draw)
        self._frame.enable(may_draw)

    def start(self, logged: Sequence[Operation] = ()) -> None:
        """Begins another picture."""
        self._sync.restart(logged)
        self._show()

    def follow(self, arrived: Sequence[Operation]) -> bool:
        """Paints what the room's log has gained. If False, `reconcile` is needed."""
        in_step = self._sync.follow(arrived)
        if arrived:
            self._show()
        return in_step

    def reconcile(self, logged: Sequence[Operation], *, may_draw: bool) -> None:
        """Takes the room's whole log. While this seat may draw, what the log lacks is sent again."""
        self._sync.reconcile(logged, may_draw=may_draw)
        self._show()

    def flush(self) -> None:
        """Sends at once what is waiting for its gap."""
        self._input.lift()
        self._send(at_once=True)

    def _show(self) -> None:
        if self.drawing is not self.sheet.drawing:
            self._input.lift()
            self._frame.fit()
        self.sheet.show(self.drawing)
        self._tools.show_history(self.drawing.history)

    def _press(self, operation: Operation) -> None:
        self._input.lift()
        self._draw([operation])

    def _draw(self, operations: Sequence[Operation]) -> None:
        if not all(map(self.drawing.add, operations)):
            self._input.lift()
            # With no turn to end it, a picture that is full and cleared makes way for a new one.
            if not self._send_batch and (self.drawing.history.blank or Clear() in operations):
                self._sync.restart()
            else:
                notice.show_error("picture-full", "drawing.picture-full")
        self._show()
        if operations and self._send_batch and not self._send_due:
            if (wait := self._sent_at + self.send_gap - now()) > 0:
                self._send_due = True
                self._scope.after(wait, self._send)
            else:
                self._send()

    def _send(self, *, at_once: bool = False) -> None:
        assert self._send_batch
        self._send_due = False
        for batch in self._sync.take_batches(now(), patient=self.patient and not at_once):
            self._sent_at = now()
            self._send_batch(batch)
