"""What PaletteDuck gives the room.

A guest is waiting to see the lobby, so what only a game in play needs is imported after that.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from game.core.paletteduck import match
from game.core.paletteduck.commands import AnyCommand
from game.core.room import Computer
from game.web.paletteduck.ending.past_game import keep_history
from game.web.paletteduck.play.scene import DuckSession
from game.web.paletteduck.settings import panel
from game.web.room import SavedWay
from game.web.shell import bundles
from game.web.shell.dom import Js
from game.web.shell.scope import Scope
from game.web.words import loaded_things

__all__ = ["GAME", "keep_history", "open_game", "open_game_in_steps", "open_settings", "ways"]

IN_PLAY = "game.web.paletteduck.game_screen"


def _duck(random: Random) -> Computer[AnyCommand]:
    from game.web.paletteduck.duck.computer import DuckOnPage

    return DuckOnPage(random)


GAME = replace(match.GAME, host=partial(match.PaletteDuck, things=loaded_things), computer=_duck)


def ways() -> list[SavedWay]:
    from game.web.paletteduck import game_screen
    from game.web.paletteduck.duck import alone, free_drawing
    from game.web.paletteduck.one_phone import start

    return [*alone.team_ways(GAME, open_game), start.way(game_screen.open_game), free_drawing.WAY]


def open_settings(scope: Scope, root: Js, session: DuckSession) -> None:
    panel.open_settings(scope, root, session)
    scope.spawn(bundles.load(IN_PLAY))


def open_game(scope: Scope, root: Js, session: DuckSession) -> None:
    from game.web.paletteduck import game_screen

    game_screen.open_game(scope, root, session)


def open_game_in_steps(scope: Scope, root: Js, session: DuckSession) -> Iterator[None]:
    from game.web.paletteduck import game_screen

    return game_screen.opening(scope, root, session)
