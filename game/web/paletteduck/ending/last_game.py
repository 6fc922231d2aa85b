"""The lobby's way back to the last game's podium and gallery."""

from game.web.paletteduck.ending.podium import Finale
from game.web.paletteduck.play.scene import DuckSession, read_scene
from game.web.room import open_dialog
from game.web.shell.dom import Js, find
from game.web.shell.language import clone
from game.web.shell.scope import Scope


class LastGame:
    def __init__(self, scope: Scope, root: Js, session: DuckSession) -> None:
        self._scope, self._session = scope, session
        self._button = clone("duck-last-game")
        self._finale: Finale | None = None
        root.prepend(self._button)
        scope.listen(self._button, "click", self._open)
        session.on_updates(scope, lambda _: self._refresh())
        session.on_own_view(scope, self._refresh)
        self._refresh()

    def _open(self, _: Js) -> None:
        scope, dialog = open_dialog(self._scope, "duck-last-game-dialog")
        dialog.firstElementChild.append(clone("duck-icons"))
        self._finale = Finale(scope, find(dialog, "finale"), self._session, read_scene(self._session))
        self._session.on_view(scope, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        scene = read_scene(self._session)
        self._button.hidden = not scene.gallery
        if self._finale and not self._finale.scope.closed:
            self._finale.show(scene)
