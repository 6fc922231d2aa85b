"""The host's controls during a game, with a classroom in mind."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.paletteduck.commands import Configure, EndGame, Mute, Skip, Wipe
from game.core.paletteduck.state import Phase
from game.core.room import Presence
from game.web.paletteduck.scene import Scene, read_scene
from game.web.room import Rows, Session, open_dialog
from game.web.shell.dom import Js, find
from game.web.shell.scope import Scope

ORDERS: dict[str, tuple[Callable[[int], object], set[Phase]]] = {
    "skip-turn": (Skip, {Phase.CHOOSING, Phase.DRAWING}),
    "wipe": (Wipe, {Phase.DRAWING, Phase.RESULT}),
    "finish-game": (EndGame, set(Phase) - {Phase.PODIUM}),
}
SWITCHES = ("free_chat", "own_words", "dislikes")


class Teacher:
    def __init__(self, scope: Scope, root: Js, session: Session) -> None:
        self._scope, self._session, self._scene = scope, session, read_scene(session)
        self._button = find(root, "teacher")
        self._desk: Desk | None = None
        scope.listen(self._button, "click", self._open)

    def show(self, scene: Scene) -> None:
        self._scene = scene
        self._button.hidden = not scene.is_host
        if self._desk and not self._desk.scope.closed:
            self._desk.show(scene)

    def _open(self, _: Js) -> None:
        self._desk = Desk(self._scope, self._session, self._scene)


class Desk:
    """The dialog that holds the controls."""

    def __init__(self, owner: Scope, session: Session, scene: Scene) -> None:
        self._session = session
        self.scope, self._dialog = open_dialog(owner, "duck-teacher")
        mutes = find(self._dialog, "mutes")
        self._mutes: Rows[tuple[str, bool]] = Rows(mutes, "duck-mute", _paint_mute)
        self.scope.listen(mutes, "change", self._mute)
        for name in ORDERS:
            self.scope.listen(find(self._dialog, name), "click", partial(self._order, name))
        for name in SWITCHES:
            self.scope.listen(find(self._dialog, name), "change", partial(self._switch, name))
        self.show(scene)

    def show(self, scene: Scene) -> None:
        self._scene = scene
        for name, (_, phases) in ORDERS.items():
            find(self._dialog, name).disabled = scene.turn.phase not in phases
        for name in SWITCHES:
            find(self._dialog, name).checked = getattr(scene.settings, name)
        others = [seat for seat in scene.seats if seat.id != scene.me and seat.presence is not Presence.GONE]
        self._mutes.show({seat.id: (seat.name, seat.id in scene.muted.seats) for seat in others})
        if not scene.is_host:
            self.scope.close()

    def _order(self, name: str, _: Js) -> None:
        self.scope.close()
        self._session.send(ORDERS[name][0](self._scene.turn.id))

    def _switch(self, name: str, event: Js) -> None:
        change: dict[str, Any] = {name: event.target.checked}
        self._session.send(Configure(replace(self._scene.settings, **change)))

    def _mute(self, event: Js) -> None:
        self._session.send(Mute(int(event.target.closest("[data-seat]").dataset.seat), event.target.checked))


def _paint_mute(row: Js, look: tuple[str, bool]) -> None:
    find(row, "who").textContent, find(row, "mute").checked = look
