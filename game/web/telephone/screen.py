"""What Telephone gives the room."""

from game.core.telephone.match import GAME
from game.web.room import SavedWay
from game.web.telephone.ending import keep_history
from game.web.telephone.game_screen import GameScreen
from game.web.telephone.one_phone import play_together
from game.web.telephone.settings import open_settings

__all__ = ["GAME", "keep_history", "open_game", "open_settings", "ways"]

open_game = GameScreen


def ways() -> list[SavedWay]:
    return [SavedWay("together", "telephone.together", play_together, "telephone.together.hint", "👫")]
