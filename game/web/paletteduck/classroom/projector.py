"""Whether this page is on a projector. The style sheet does the rest, in the lobby and in a game."""

from collections.abc import Callable

from game.web.room import Session
from game.web.shell import storage
from game.web.shell.dom import Js, html
from game.web.shell.scope import Scope

STORED = "paletteduck.projector"

_wanted = storage.load(STORED, "sessionStorage") is True


def _is_watching(session: Session) -> bool:
    return any(seat.id == session.me and seat.watching and not seat.player for seat in session.seats)


def is_on(session: Session) -> bool:
    """A player needs the guess box and their secrets, so it is for watchers alone."""
    return _wanted and _is_watching(session)


def offer(scope: Scope, button: Js, session: Session, changed: Callable[[], object] = lambda: None) -> None:
    def refresh() -> None:
        button.hidden = not _is_watching(session)
        button.setAttribute("aria-pressed", "true" if is_on(session) else "false")
        html.toggleAttribute("data-projector", is_on(session))

    def switch(_: Js) -> None:
        global _wanted
        _wanted = not _wanted
        storage.save(STORED, _wanted, "sessionStorage")
        refresh()
        changed()

    scope.listen(button, "click", switch)
    scope.defer(lambda: html.removeAttribute("data-projector"))
    session.on_view(scope, refresh)
    refresh()
