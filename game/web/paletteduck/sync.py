"""Keeps the sheet equal to the room's picture, and sends the room what this seat draws."""

from collections.abc import Sequence

from game.core.drawing import Operation
from game.core.paletteduck.commands import MAX_OPERATIONS_AT_ONCE, Draw
from game.core.paletteduck.state import PICTURE, TURN, Ink, Phase, Turn
from game.core.room import Append, Drop, Reset, Update
from game.web.drawing import Hand, Sheet, Tools
from game.web.paletteduck.album import Album
from game.web.paletteduck.scene import Scene
from game.web.room import Session
from game.web.shell import notice
from game.web.shell.clock import now
from game.web.shell.dom import Js, find
from game.web.shell.scope import Scope

SEND_GAP = 0.012  # Every move of a 60 Hz pointer goes at once; a faster one's go in twos.
POINTS_AT_ONCE = 400  # keeps a command well inside the size that a host accepts


class Studio:
    def __init__(self, scope: Scope, root: Js, session: Session, album: Album) -> None:
        self._scope, self._session, self._album = scope, session, album
        self.sheet = Sheet(scope, find(root, "sheet"))
        self._tools = Tools(scope, root, self._press)
        self._hand = Hand(scope, self.sheet, self._tools, self._draw)
        self._turn = Turn()
        # The drawer paints ahead of the host. This many of the sheet's operations have come back from it.
        self._confirmed = 0
        self._unsent: list[Operation] = []
        self._sent_at = 0.0

    def show(self, scene: Scene) -> None:
        self._hand.enable(scene.may_draw)
        self._tools.enable(scene.may_draw)
        self._tools.show_history(self.sheet.drawing.history)

    def take(self, updates: list[Update]) -> None:
        old, turn = self._turn, self._session.replica.state(TURN, Turn) or Turn()
        self._turn = turn
        in_step = self._follow(updates)
        if (turn.id, turn.sheet) != (old.id, old.sheet):
            # After a gap in the updates, the sheet may not be what the turn ended on.
            missed = turn.id > old.id + 1 or any(isinstance(update, Reset) for update in updates)
            if turn.id != old.id and old.phase in (Phase.DRAWING, Phase.RESULT) and not missed:
                self._album.keep(old.id, self.sheet.finish())
            self._restart(self._logged())
        elif not in_step or (turn.phase is not Phase.DRAWING and self._ahead):
            self._reconcile()

    @property
    def _ahead(self) -> bool:
        return self._confirmed < len(self.sheet.drawing.operations)

    def _follow(self, updates: list[Update]) -> bool:
        """Paints new ink. False as soon as the room's picture is no continuation of the sheet."""
        arrived: list[Operation] = []
        in_step = True
        for update in updates:
            if isinstance(update, Reset) or (isinstance(update, Drop) and update.key == PICTURE):
                in_step = False
                break
            if isinstance(update, Append) and update.key == PICTURE and isinstance(update.value, Ink):
                arrived += update.value.operations
        echoed = self.sheet.drawing.operations[self._confirmed : self._confirmed + len(arrived)]
        if arrived[: len(echoed)] != echoed:
            return False
        self._confirmed += len(echoed)
        if new := arrived[len(echoed) :]:
            self._confirmed += len(self.sheet.add(new))
            self._tools.show_history(self.sheet.drawing.history)
        return in_step

    def _logged(self) -> list[Operation]:
        return [operation for ink in self._session.replica.log(PICTURE, Ink) for operation in ink.operations]

    def _reconcile(self) -> None:
        """Under a new host the picture is nearly always the same one, and a stroke in hand goes on."""
        logged, painted = self._logged(), self.sheet.drawing.operations
        still_drawing = self._turn.drawer == self._session.me and self._turn.phase is Phase.DRAWING
        if logged[: len(painted)] == painted:
            self.sheet.add(logged[len(painted) :])
            self._confirmed = len(painted)
        elif still_drawing and painted[: len(logged)] == logged:
            self._confirmed = len(logged)
        else:
            self._restart(logged)

    def _restart(self, operations: list[Operation]) -> None:
        self._hand.lift()
        self._unsent = []
        self.sheet.start(operations)
        self._confirmed = len(self.sheet.drawing.operations)
        self._tools.show_history(self.sheet.drawing.history)

    def _press(self, operation: Operation) -> None:
        self._hand.lift()
        self._draw([operation])

    def _draw(self, operations: Sequence[Operation]) -> None:
        added = self.sheet.add(operations)
        if len(added) < len(operations):
            self._hand.lift()
            notice.show_error("picture-full", "paletteduck.picture-full")
        waiting = bool(self._unsent)
        self._unsent += added
        if self._unsent and not waiting:
            if (wait := self._sent_at + SEND_GAP - now()) > 0:
                self._scope.after(wait, self._send)
            else:
                self._send()
        self._tools.show_history(self.sheet.drawing.history)

    def _send(self) -> None:
        unsent, self._unsent, self._sent_at = self._unsent, [], now()
        longest = max((len(getattr(operation, "points", ())) // 2 for operation in unsent), default=0)
        size = min(MAX_OPERATIONS_AT_ONCE, POINTS_AT_ONCE // (longest + 1))
        turn = self._turn
        for start in range(0, len(unsent), size):
            self._session.send(Draw(turn.id, turn.sheet, tuple(unsent[start : start + size])))
