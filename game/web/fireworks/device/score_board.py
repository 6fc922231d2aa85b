"""The best scores of each way to play, and the dialog that shows them."""

from functools import partial

from game.core.fireworks.device_game import DeviceGame
from game.core.fireworks.match import GAME
from game.core.fireworks.modes import Mode
from game.core.fireworks.physics.body import RADII
from game.core.shell.best_scores import Score
from game.web.fireworks.paint.icons import labelled_icon
from game.web.room import open_dialog
from game.web.shell import daily, storage
from game.web.shell.best_scores import BestScores, score_table
from game.web.shell.dom import Js, find
from game.web.shell.scope import Scope


def best_scores(mode: Mode) -> BestScores:
    """The first release kept one score, with no date or size, for a game alone."""
    first = storage.load("fireworks-best") if mode is Mode.ALONE else None
    return BestScores(f"fireworks.{mode}", Score(first, 0) if type(first) is int else None)


def count_score(game: DeviceGame) -> int | None:
    """Returns its place, if it is among the best."""
    return best_scores(game.mode).add(game.score) if daily.counts(GAME.name, game.today) else None


def open_score_board(owner: Scope, mode: Mode, latest: Score | None = None) -> None:
    scope, dialog = open_dialog(owner, "fireworks-scores")

    def show(chosen: Mode, _: Js = None) -> None:
        for each in Mode:
            find(dialog, f"scores-{each}").setAttribute("aria-pressed", "true" if each is chosen else "false")
        table = score_table(scope, best_scores(chosen).load(), _show_largest, latest)
        find(dialog, "table").replaceChildren(table)

    for each in Mode:
        scope.listen(find(dialog, f"scores-{each}"), "click", partial(show, each))
    show(mode)


def _show_largest(cell: Js, size: int) -> None:
    if size in RADII:
        cell.dataset.value = size
        cell.append(labelled_icon(size))
