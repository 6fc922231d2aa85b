"""Ties the pad to the turn's picture in the room."""

from game.core.drawing import Batch, Operation
from game.core.paletteduck.commands import Draw
from game.core.paletteduck.state import PICTURE, TURN, Ink, Phase, Turn, Value
from game.core.room import Append, Drop, Reset, Updates
from game.web.drawing import Pad
from game.web.paletteduck.scene import DuckSession, Scene
from game.web.shell.dom import Js
from game.web.shell.scope import Scope


class TurnPicture:
    def __init__(self, scope: Scope, root: Js, session: DuckSession) -> None:
        self._session = session
        self._pad = Pad(scope, root, self._send)
        self.sheet = self._pad.sheet
        self._turn = Turn()

    def show(self, scene: Scene) -> None:
        self._pad.enable(scene.may_draw)

    def take(self, updates: Updates[Value]) -> None:
        old, turn = self._turn, self._session.replica.state(TURN, Turn) or Turn()
        self._turn = turn
        in_step = self._follow(updates)
        if (turn.id, turn.sheet) != (old.id, old.sheet):
            self._pad.start(self._logged())
        elif not in_step or (turn.phase is not Phase.DRAWING and self._pad.ahead):
            may_draw = turn.drawer == self._session.me and turn.phase is Phase.DRAWING
            self._pad.reconcile(self._logged(), may_draw=may_draw)

    def _follow(self, updates: Updates[Value]) -> bool:
        """Paints new ink. False as soon as the room's picture is no continuation of the sheet."""
        arrived: list[Operation] = []
        for update in updates:
            if isinstance(update, Reset) or (isinstance(update, Drop) and update.key == PICTURE):
                self._pad.follow(arrived)
                return False
            if isinstance(update, Append) and update.key == PICTURE and isinstance(update.value, Ink):
                arrived += update.value.operations
        return self._pad.follow(arrived)

    def _logged(self) -> list[Operation]:
        return [operation for ink in self._session.replica.log(PICTURE, Ink) for operation in ink.operations]

    def _send(self, batch: Batch) -> None:
        # The pad sends it again in a few large batches, where the room would queue one for each move.
        if self._session.connected:
            self._session.send(Draw(self._turn.id, self._turn.sheet, batch.operations, batch.start))
