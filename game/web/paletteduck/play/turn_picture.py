"""Ties the pad to the turn's picture in the room."""

from game.core.drawing import Batch, Operation
from game.core.paletteduck.commands import Draw
from game.core.paletteduck.reading import inked, sketching
from game.core.paletteduck.state import PICTURE, TURN, Ink, Phase, Turn, Value
from game.core.room import Append, Drop, Reset, Sketch, Updates
from game.web.drawing import Pad
from game.web.paletteduck.play.scene import DuckSession, Scene
from game.web.room import projector
from game.web.shell.dom import Js
from game.web.shell.scope import Scope

SKETCH_GAP = 0.5  # seconds between a drawer's messages while all draw at once


class TurnPicture:
    def __init__(self, scope: Scope, root: Js, session: DuckSession) -> None:
        self._session = session
        self._pad = Pad(scope, root, self._send)
        self.sheet = self._pad.sheet
        self._turn, self._key = Turn(), PICTURE  # the log that the sheet shows
        self._live_gap = self._pad.send_gap
        self._enabled = False

    def show(self, scene: Scene) -> None:
        may_sketch = scene.is_sketching and scene.me not in scene.done
        was, self._enabled = self._enabled, (scene.may_draw or may_sketch) and scene.paused is None
        if was and not self._enabled and self._key != PICTURE:
            self._pad.flush()
        self._pad.enable(self._enabled)

    def take(self, updates: Updates[Value]) -> None:
        replica, me = self._session.replica, self._session.me
        old, turn = self._turn, replica.state(TURN, Turn) or Turn()
        is_sketch = turn.phase in (Phase.SKETCHING, Phase.COLLECTING) and not projector.is_on(self._session)
        old_key, self._key, self._turn = (
            self._key,
            sketching(replica).ink_key(me) if is_sketch else PICTURE,
            turn,
        )
        self._pad.send_gap = SKETCH_GAP if is_sketch else self._live_gap
        self._pad.patient = is_sketch and turn.phase is Phase.SKETCHING
        in_step = self._follow(updates)
        if (turn.id, turn.sheet, self._key) != (old.id, old.sheet, old_key):
            self._pad.start(inked(replica, self._key))
            return
        may_draw = is_sketch or (turn.drawer == me and turn.phase is Phase.DRAWING and not turn.replayed)
        if not in_step or (not may_draw and self._pad.ahead):
            self._pad.reconcile(inked(replica, self._key), may_draw=may_draw)

    def _follow(self, updates: Updates[Value]) -> bool:
        """Paints new ink. False as soon as the room's picture is no continuation of the sheet."""
        arrived: list[Operation] = []
        for update in updates:
            if isinstance(update, Reset) or (isinstance(update, Drop) and update.key == self._key):
                self._pad.follow(arrived)
                return False
            if (
                isinstance(update, Append)
                and update.key == self._key
                and isinstance(update.value, Ink | Sketch)
            ):
                arrived += update.value.operations
        return self._pad.follow(arrived)

    def _send(self, batch: Batch) -> None:
        # The pad sends it again in a few large batches, where the room would queue one for each move.
        if not self._session.connected:
            return
        if self._key == PICTURE:
            self._session.send(Draw(self._turn.id, self._turn.sheet, batch.operations, batch.start))
        else:  # The room tells everyone of a command that it keeps, and that would be thirty times thirty.
            self._session.send(Sketch(self._turn.id, batch.operations, batch.start), passing=True)
