"""The owner's controls during a game, with a classroom in mind."""

from collections.abc import Callable
from functools import partial

from game.core.paletteduck.commands import AnyCommand, ClearChat, Pause, Skip, Strike, Wipe
from game.core.paletteduck.state import Phase
from game.web.paletteduck.play.scene import DuckSession, Scene, read_scene, title
from game.web.paletteduck.settings.pending import Configuring
from game.web.room import Rows, confirm, open_dialog
from game.web.shell.dom import Js, find
from game.web.shell.language import text
from game.web.shell.scope import Scope

COMMANDS: dict[str, tuple[Callable[[int], AnyCommand], set[Phase]]] = {
    "skip-turn": (Skip, {Phase.CHOOSING, Phase.DRAWING, Phase.SKETCHING}),
    "wipe": (Wipe, {Phase.DRAWING, Phase.RESULT}),
}
SWITCHES = ("free_chat", "own_words", "dislikes", "look_first")


class OwnerControls:
    def __init__(self, scope: Scope, root: Js, session: DuckSession) -> None:
        self._scope, self._session, self._scene = scope, session, read_scene(session)
        self._button = find(root, "controls")
        self._dialog: ControlsDialog | None = None
        scope.listen(self._button, "click", self._open)
        self._pause = find(root, "pause-game")
        scope.listen(self._pause, "click", lambda _: session.send(Pause(self._scene.paused is None)))

    def show(self, scene: Scene) -> None:
        self._scene = scene
        self._button.hidden = not scene.in_charge
        # Outside a class it is in the dialog alone, since a drawer's row of keys is full.
        is_offered = self._session.view.classroom or scene.paused is not None
        self._pause.hidden = not (scene.in_charge and is_offered) or scene.turn.phase is Phase.PODIUM
        if scene.in_charge:
            self._pause.title = text("classroom.pause" if scene.paused is None else "classroom.go-on")
            self._pause.setAttribute("aria-label", self._pause.title)
        if self._dialog and not self._dialog.scope.closed:
            self._dialog.show(scene)

    def _open(self, _: Js) -> None:
        self._dialog = ControlsDialog(self._scope, self._session, self._scene)


class ControlsDialog:
    def __init__(self, parent: Scope, session: DuckSession, scene: Scene) -> None:
        self._parent, self._session, self._configuring = parent, session, Configuring(session)
        self.scope, self._dialog = open_dialog(parent, "duck-controls")
        find(self._dialog, "people").hidden = find(self._dialog, "wipe").hidden = session.solo
        pictures = find(self._dialog, "pictures")
        self._pictures: Rows[tuple[str, str]] = Rows(pictures, "duck-strike", _paint_picture)
        self.scope.listen(pictures, "click", self._strike)
        self.scope.listen(find(self._dialog, "pause-game"), "click", self._switch_pause)
        self.scope.listen(find(self._dialog, "clear-chat"), "click", self._clear_chat)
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
        pause = find(self._dialog, "pause-game")
        pause.textContent = text("classroom.pause" if scene.paused is None else "classroom.go-on")
        pause.disabled = scene.turn.phase is Phase.PODIUM
        find(self._dialog, "look_first").parentElement.hidden = (
            not scene.standings.everyone or scene.role != "spectator"
        )
        hung = [
            each for each in reversed(scene.gallery) if each.turn in scene.pictures and each.drawer != spared
        ]
        self._pictures.show({each.turn: (scene.name(each.drawer), title(each)) for each in hung})
        find(self._dialog, "striking").hidden = not hung
        if not scene.in_charge:
            self.scope.close()

    def _command(self, name: str, _: Js) -> None:
        self.scope.close()
        self._session.send(COMMANDS[name][0](self._scene.turn.id))

    def _switch_pause(self, _: Js) -> None:
        self.scope.close()
        self._session.send(Pause(self._scene.paused is None))

    def _clear_chat(self, _: Js) -> None:
        self.scope.close()
        self._session.send(ClearChat())

    def _strike(self, event: Js) -> None:
        if button := event.target.closest("button"):
            self.scope.close()
            self._session.send(Strike(int(button.dataset.seat)))

    def _end_game(self, _: Js) -> None:
        self.scope.close()
        confirm(self._parent, "paletteduck.controls.end", self._session.end_game)

    def _switch(self, name: str, event: Js) -> None:
        self._configuring.change(name, event.target.checked)


def _paint_picture(row: Js, look: tuple[str, str]) -> None:
    find(row, "who").textContent, word = look
    row.dataset.name, find(row, "title").textContent = look[0], word or text("classroom.this-picture")
