"""The dialog of best scores, with a table for each way to play."""

from functools import partial

from game.core.fireworks.modes import Mode
from game.core.fireworks.physics.body import RADII
from game.core.shell.best_scores import Score
from game.web.fireworks.device import saves
from game.web.fireworks.paint.icons import labelled_icon
from game.web.room import open_dialog
from game.web.shell.best_scores import score_table
from game.web.shell.dom import Js, find
from game.web.shell.scope import Scope


def open_score_board(owner: Scope, mode: Mode, latest: Score | None = None) -> None:
    scope, dialog = open_dialog(owner, "fireworks-scores")

    def show(chosen: Mode, _: Js = None) -> None:
        for each in Mode:
            find(dialog, f"scores-{each}").setAttribute("aria-pressed", "true" if each is chosen else "false")
        table = score_table(scope, saves.best_scores(chosen).load(), _show_largest, latest)
        find(dialog, "table").replaceChildren(table)

    for each in Mode:
        scope.listen(find(dialog, f"scores-{each}"), "click", partial(show, each))
    show(mode)


def _show_largest(cell: Js, size: int) -> None:
    if size in RADII:
        cell.dataset.value = size
        cell.append(labelled_icon(size))
