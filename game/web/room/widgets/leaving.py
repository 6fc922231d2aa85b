"""Asking before Back or Home ends a game or gives up a seat.

Back cannot be refused, and takes someone who came by a link off the site. So a game adds a second history
entry for its own address, and that is the one which Back uses up.
"""

from game.web.room.widgets.dialogs import confirm
from game.web.shell import router
from game.web.shell.dom import Js, document, find, window
from game.web.shell.scope import Scope

SPARE = "spare"  # the added entry's state

_after_game = Scope()


def ask_before_leaving(scope: Scope, key: str = "room.quit") -> None:
    """Until `scope` closes, Back and Home ask the phrase `key.confirm` first, with `key` on the button."""
    address, question = window.location.href, scope.child()

    def ask() -> None:
        nonlocal question
        question.close()
        question = scope.child()
        confirm(question, key, lambda: router.go("#/"))

    def on_back(_: Js) -> None:
        if window.location.href == address and window.history.state != SPARE:
            window.history.pushState(SPARE, "")
            ask()

    def on_home(event: Js) -> None:
        event.preventDefault()
        ask()

    _after_game.close()
    if window.history.state != SPARE:
        window.history.pushState(SPARE, "")
    scope.listen(window, "popstate", on_back)
    scope.listen(find(document, "home-link"), "click", on_home)
    scope.defer(lambda: _pass_spare_entry(address))


def _pass_spare_entry(address: str) -> None:
    """With the game over, one Back goes past both entries."""
    global _after_game
    if window.location.href != address:
        return
    _after_game = scope = Scope()

    def on_back(_: Js) -> None:
        scope.close()
        if window.location.href == address:
            window.history.back()

    scope.listen(window, "popstate", on_back)
