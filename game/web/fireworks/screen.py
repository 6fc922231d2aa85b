"""What the room takes from Fireworks Festival."""

from game.core.fireworks.match import GAME
from game.core.fireworks.messages import Command, Value
from game.web.fireworks.game_screen import GameScreen
from game.web.fireworks.ways import ways
from game.web.room import Session
from game.web.shell.dom import Js
from game.web.shell.scope import Scope

__all__ = ["GAME", "open_game", "ways"]


def open_game(scope: Scope, root: Js, session: Session[Command, Value]) -> None:
    GameScreen(scope, root, session)
