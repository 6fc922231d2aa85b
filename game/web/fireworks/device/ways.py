"""The ways to play on one device, as the way in offers them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from game.core.fireworks.device_game import DeviceGame
from game.core.fireworks.match import GAME
from game.core.fireworks.messages import MOST_PLAYERS
from game.core.fireworks.modes import Mode
from game.core.room import Malformed
from game.web.fireworks.device.device_screen import DeviceScreen
from game.web.fireworks.device.score_board import count_score
from game.web.room import SavedWay, SaveSlot, ask_names, stand_in_name
from game.web.shell import clock, daily
from game.web.shell.dom import Js
from game.web.shell.scope import Scope

NEW = {Mode.ALONE: ("solo", "🎆"), Mode.RELAXED: ("relaxed", "🌙"), Mode.TOGETHER: ("together", "👫")}


def ways() -> Sequence[SavedWay]:
    today = SavedWay("today", "today.title", partial(_open, Mode.TODAY), *daily.tile(GAME.name))
    return [
        SavedWay(
            name, f"fireworks.mode.{mode}", partial(_open, mode), f"fireworks.mode.{mode}.hint", icon, mode
        )
        for mode, (name, icon) in NEW.items()
    ] + [today]


def _open(mode: Mode, scope: Scope, root: Js, done: Callable[[], object], slot: SaveSlot) -> None:
    def resumed(began: float, saved: str) -> DeviceGame:
        return DeviceGame.resumed(mode, saved, Random(), clock.now(), began, daily.start_now)

    def begin(names: Sequence[str]) -> None:
        if slot.replaces:  # which counts as given up
            with suppress(Malformed):
                old = resumed(slot.replaces.began, slot.replaces.text)
                old.give_up(clock.now())
                count_score(old)
        game = DeviceGame(mode, names, Random(), clock.now(), slot.began, start_now=daily.start_now)
        DeviceScreen(scope, root, game, done, slot)

    if game := slot.restore(partial(resumed, slot.began)):
        DeviceScreen(scope, root, game, done, slot)
    elif mode is Mode.TOGETHER:
        ask_names(scope.child(), root, 2, MOST_PLAYERS, begin, done)
    else:
        begin([stand_in_name(1)])
