"""A game on one device: the same screen as in a room, with no network behind it."""

from collections.abc import Callable, Sequence
from random import Random

from game.core.room.solo import Solo
from game.web.room.connection.device import keep_awake
from game.web.room.entry import memory
from game.web.room.screens import HasWays, OpenGame, Screens, Way
from game.web.room.session import Session
from game.web.shell.clock import now
from game.web.shell.dom import Js, document
from game.web.shell.language import clone, text
from game.web.shell.scope import Scope

TICK = 0.1


def ways_of(screens: Screens) -> Sequence[Way]:
    if isinstance(screens, HasWays):
        return screens.ways()
    alone = Way("solo", "room.solo", lambda scope, root, done: play_alone(scope, root, screens, done))
    return [alone] if screens.GAME.min_players == 1 else []


def play_alone(scope: Scope, root: Js, screens: Screens, done: Callable[[], object]) -> None:
    alone = Solo(screens.GAME, memory.nickname() or text("room.tag.me"), Random(), now())
    play_on_device(scope, root, alone, screens.open_game, done)


def play_on_device(
    scope: Scope, root: Js, solo: Solo, open_game: OpenGame, done: Callable[[], object]
) -> Session:
    """Runs `solo` until `scope` closes, and calls `done` when its players go back."""
    session = Session(solo)

    def tick() -> None:
        solo.tick(now(), document.hidden)
        session.deliver()

    stage = clone("room-stage")
    root.replaceChildren(stage)
    session.on_view(scope, lambda: session.view.playing or done())
    open_game(scope, stage, session)
    scope.every(TICK, tick)
    keep_awake(scope)
    session.deliver()
    return session
