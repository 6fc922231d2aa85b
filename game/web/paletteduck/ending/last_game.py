"""The lobby's way back to the last game's podium and gallery."""

from game.core.paletteduck.reading import record_of
from game.web.paletteduck.play.scene import DuckSession, read_scene
from game.web.room import open_dialog
from game.web.shell.dom import Js, find
from game.web.shell.language import clone
from game.web.shell.scope import Scope


def offer_last_game(scope: Scope, root: Js, session: DuckSession) -> None:
    def refresh(*_: object) -> None:
        removed = frozenset(seat.id for seat in session.seats if seat.removed)
        button.hidden = not record_of(session.replica, removed).gallery

    root.prepend(button := clone("duck-last-game"))
    scope.listen(button, "click", lambda _: _open(scope, session))
    session.on_updates(scope, refresh)
    session.on_own_view(scope, refresh)
    refresh()


def _open(owner: Scope, session: DuckSession) -> None:
    from game.web.paletteduck.ending.podium import Finale  # which a first lobby does not wait for

    def refresh(*_: object) -> None:
        finale.show(read_scene(session))

    scope, dialog = open_dialog(owner, "duck-last-game-dialog")
    dialog.firstElementChild.append(clone("duck-icons"))
    finale = Finale(scope, find(dialog, "finale"), session, scene := read_scene(session))
    session.on_updates(scope, refresh)
    session.on_view(scope, refresh)
    finale.show(scene)
