"""What Telephone gives the room."""

from dataclasses import replace
from functools import partial

from game.core.telephone import match, results
from game.web.room import SavedWay
from game.web.telephone.ending import keep_history
from game.web.telephone.game_screen import GameScreen
from game.web.telephone.one_phone import play_together
from game.web.telephone.settings import open_settings
from game.web.telephone.wording import kept_line

__all__ = ["GAME", "keep_history", "open_game", "open_settings", "ways"]

GAME = replace(match.GAME, result=partial(results.result, word=kept_line))
open_game = GameScreen


def ways() -> list[SavedWay]:
    return [SavedWay("together", "telephone.together", play_together, "telephone.together.hint", "👫")]
