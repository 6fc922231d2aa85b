"""Offers each saved game on its card of the home screen."""

from functools import partial

from game.web.shell import language, storage
from game.web.shell.dom import Js, document, find, window
from game.web.shell.games import GAMES
from game.web.shell.scope import Scope

_wanted: set[str] = set()  # the game whose Continue has just been pressed


def offer_saved_games(page: Scope) -> None:
    """Call it after the router listens, so that a game which is being left has been saved."""
    home, shown = find(document, "home"), page.child()

    def show(_: Js = None) -> None:
        nonlocal shown
        shown.close()
        shown = page.child()
        if home.hidden:
            return
        _wanted.clear()
        saved = {name.partition(".saved.")[0] for name in storage.names() if ".saved." in name}
        for game in GAMES:
            if game.route in saved:
                badge = language.clone("home-continue")
                home.querySelector(f'a[href="#/{game.route}"]').append(badge)
                shown.defer(partial(lambda badge: badge.remove(), badge))
                shown.listen(badge, "click", partial(lambda route, _: _wanted.add(route), game.route))

    for change in ("hashchange", "storage"):
        page.listen(window, change, show)
    show()


def wants_to_continue(game: str) -> bool:
    """Once, after the card's Continue."""
    wanted = game in _wanted
    _wanted.clear()
    return wanted
