"""The owner's controls during a game, with a classroom in mind."""

from collections.abc import Callable
from functools import partial

from game.core.paletteduck.commands import AnyCommand, Skip, Wipe
from game.core.paletteduck.state import Phase
from game.core.room import Mute, Presence
from game.web.paletteduck.configuring import Configuring
from game.web.paletteduck.scene import DuckSession, Scene, read_scene
from game.web.room import Rows, confirm, open_dialog
from game.web.shell.dom import Js, find
from game.web.shell.scope import Scope

COMMANDS: dict[str, tuple[Callable[[int], AnyCommand], set[Phase]]] = {
    "skip-turn": (Skip, {Phase.CHOOSING, Phase.DRAWING}),
    "wipe": (Wipe, {Phase.DRAWING, Phase.RESULT}),
}
SWITCHES = ("free_chat", "own_words", "dislikes")


class OwnerControls:
    def __init__(self, scope: Scope, root: Js, session: DuckSession) -> None:
        self._scope, self._session, self._scene = scope, session, read_scene(session)
        self._button = find(root, "controls")
        self._dialog: ControlsDialog | None = None
        scope.listen(self._button, "click", self._open)

    def show(self, scene: Scene) -> None:
        self._scene = scene
        self._button.hidden = not scene.in_charge
        if self._dialog and not self._dialog.scope.closed:
            self._dialog.show(scene)

    def _open(self, _: Js) -> None:
        self._dialog = ControlsDialog(self._scope, self._session, self._scene)


class ControlsDialog:
    def __init__(self, parent: Scope, session: DuckSession, scene: Scene) -> None:
        self._parent, self._session, self._configuring = parent, session, Configuring(session)
        self.scope, self._dialog = open_dialog(parent, "duck-controls")
        find(self._dialog, "people").hidden = session.solo
        mutes = find(self._dialog, "mutes")
        self._mutes: Rows[tuple[str, bool]] = Rows(mutes, "duck-mute", _paint_mute)
        self.scope.listen(mutes, "change", self._mute)
        self.scope.listen(find(self._dialog, "finish-game"), "click", self._end_game)
        for name in COMMANDS:
            self.scope.listen(find(self._dialog, name), "click", partial(self._command, name))
        for name in SWITCHES:
            self.scope.listen(find(self._dialog, name), "change", partial(self._switch, name))
        self.show(scene)

    def show(self, scene: Scene) -> None:
        self._scene = scene
        owner = self._session.view.owner
        spared = owner if owner != scene.me else None  # a stand-in has no control over the owner
        for name, (_, phases) in COMMANDS.items():
            find(self._dialog, name).disabled = scene.turn.phase not in phases or scene.turn.drawer == spared
        find(self._dialog, "finish-game").disabled = scene.turn.phase is Phase.PODIUM
        for name in SWITCHES:
            find(self._dialog, name).checked = getattr(self._configuring.settings, name)
        people = [seat for seat in scene.seats if seat.presence is not Presence.GONE and not seat.computer]
        others = [seat for seat in people if seat.id not in (scene.me, spared)]
        self._mutes.show({seat.id: (seat.name, seat.muted) for seat in others})
        if not scene.in_charge:
            self.scope.close()

    def _command(self, name: str, _: Js) -> None:
        self.scope.close()
        self._session.send(COMMANDS[name][0](self._scene.turn.id))

    def _end_game(self, _: Js) -> None:
        self.scope.close()
        confirm(self._parent, "paletteduck.controls.end", self._session.end_game)

    def _switch(self, name: str, event: Js) -> None:
        self._configuring.change(name, event.target.checked)

    def _mute(self, event: Js) -> None:
        self._session.ask(Mute(int(event.target.closest("[data-seat]").dataset.seat), event.target.checked))


def _paint_mute(row: Js, look: tuple[str, bool]) -> None:
    find(row, "who").textContent, find(row, "mute").checked = look
