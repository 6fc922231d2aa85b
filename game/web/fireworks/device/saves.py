"""The saved game and the best scores that this browser keeps for each way to play."""

from contextlib import suppress
from random import Random

from game.core.fireworks.device_game import SAVES, DeviceGame, Save
from game.core.fireworks.modes import Mode
from game.core.room import Malformed
from game.core.shell.best_scores import Score
from game.web.shell import clock, notice, storage
from game.web.shell.best_scores import BestScores
from game.web.shell.dom import window


def best_scores(mode: Mode) -> BestScores:
    """The first release kept one score, with no date or size, for a game alone."""
    first = storage.load("fireworks-best") if mode is Mode.ALONE else None
    return BestScores(f"fireworks.{mode}", Score(first, 0) if type(first) is int else None)


def keep(game: DeviceGame) -> bool:
    """Says whether it was kept."""
    return storage.save(_name(game.mode), SAVES.encode(game.save(clock.moment().wall)))


def discard(game: DeviceGame) -> None:
    """Its own save, and not that of another game, which a second tab may have begun since."""
    with suppress(Malformed):
        if _read(game.mode).began == game.began:
            storage.remove(_name(game.mode))


def load(mode: Mode) -> tuple[Save, DeviceGame] | None:
    """A save that cannot be played is set aside, and the player is told."""
    name = _name(mode)
    if name not in storage.names(name):
        return None
    try:
        save = _read(mode)
        return save, DeviceGame.resumed(mode, save, Random(), clock.now())
    except Malformed:
        spoilt = window.localStorage.getItem(storage.PREFIX + name) or ""
        storage.remove(name)
        storage.save(f"fireworks.set-aside.{mode}", spoilt)
        notice.show_error("saved-game-corrupt", "fireworks.save.corrupt")
        return None


def _name(mode: Mode) -> str:
    return f"fireworks.saved.{mode}"


def _read(mode: Mode) -> Save:
    text = storage.load(_name(mode))
    if not isinstance(text, str):
        raise Malformed("not a record")
    return SAVES.decode(text)
