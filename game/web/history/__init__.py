"""The device's past games. A game imports these names and no others."""

from game.web.history.files import save_results, save_workbook
from game.web.history.keeping import keep_from_device, keep_games
from game.web.history.shelf import labels, results

__all__ = ["keep_from_device", "keep_games", "labels", "results", "save_results", "save_workbook"]
