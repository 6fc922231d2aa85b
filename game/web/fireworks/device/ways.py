"""The ways to play on one device, as the way in offers them."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.core.fireworks.device_game import DeviceGame
from game.core.fireworks.modes import Mode
from game.web.fireworks.device import saves
from game.web.fireworks.device.device_screen import DeviceScreen
from game.web.fireworks.device.party_form import ask_names, stand_in_name
from game.web.room import Way
from game.web.shell import clock
from game.web.shell.dom import Js
from game.web.shell.scope import Scope

Done = Callable[[], object]

NEW = {Mode.ALONE: ("solo", "🎆"), Mode.RELAXED: ("relaxed", "🌙"), Mode.TOGETHER: ("together", "👫")}


def ways() -> Sequence[Way]:
    """Each saved game, the last played first, and then a new game of each kind."""
    played = {mode: saved[0].played for mode in Mode if (saved := saves.load(mode))}
    resumes = [
        Way(
            f"resume-{mode}" if index else "resume",
            "fireworks.resume",
            partial(_resume, mode),
            f"fireworks.mode.{mode}",
            "▶️",
        )
        for index, mode in enumerate(sorted(played, key=lambda mode: -played[mode]))
    ]
    return resumes + [
        Way(name, f"fireworks.mode.{mode}", partial(_open, mode), f"fireworks.mode.{mode}.hint", icon)
        for mode, (name, icon) in NEW.items()
    ]


def _resume(mode: Mode, scope: Scope, root: Js, done: Done) -> None:
    if saved := saves.load(mode):
        DeviceScreen(scope.child(), root, saved[1], done)
    else:  # another tab has finished it
        done()


def _open(mode: Mode, scope: Scope, root: Js, done: Done) -> None:
    step = scope.child()

    def go_back() -> None:
        step.close()
        _resume(mode, scope, root, done)

    def begin(names: Sequence[str]) -> None:
        # The saved game counts as given up. Until the new one's first drop, it can still be taken up again.
        if saved := saves.load(mode):
            saved[1].give_up(clock.now())
            saves.best_scores(mode).add(saved[1].score)
        game = DeviceGame(mode, names, Random(), clock.now(), clock.moment().wall)
        DeviceScreen(step, root, game, done, go_back if saved else None)

    if mode is Mode.TOGETHER:
        ask_names(step.child(), root, begin, done)
    else:
        begin([stand_in_name(1)])
