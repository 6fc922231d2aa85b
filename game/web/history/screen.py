"""Where `#/history` leads: the list of past games, or one of them."""

from game.web.history.game_list import GameList
from game.web.history.game_page import open_game_page
from game.web.shell.dom import Js
from game.web.shell.router import Route
from game.web.shell.scope import Scope


def open_screen(scope: Scope, root: Js, route: Route) -> None:
    if route.rest:
        scope.spawn(open_game_page(scope, root, route.rest))
    else:
        GameList(scope, root)
