"""Puts games on the shelf as they end."""

import zlib
from collections.abc import Callable

from game.core.history import PastGame
from game.web.history import shelf
from game.web.room import Session
from game.web.shell.scope import Scope


def keep_games(scope: Scope, session: Session, ended: Callable[[], tuple[int, PastGame] | None]) -> None:
    """`ended` gives the number and the record of the room's last game, or None while one is being played.

    It is asked after every change, and before any screen can offer the next game. A record that changes, as
    when a picture comes late or is struck, replaces the one that was kept.
    """
    kept: tuple[int, PastGame] | None = None

    def follow(*_: object) -> None:
        nonlocal kept
        view = session.view
        if not (session.solo or view.me == view.owner) or not (last := ended()) or last == kept:
            return
        number, game = kept = last
        if session.solo:
            keep_from_device(game)
        else:
            # Emptying a lobby for the next class must not empty the last one's results.
            shelf.keep(f"{view.code}-{game.game}-{number}", game, may_lose_players=view.playing)

    session.on_updates(scope, follow)
    session.on_view(scope, follow)


def keep_from_device(game: PastGame, known_as: str = "") -> None:
    """It is not kept without pictures. They tell it from others, unless it may change and is `known_as`."""
    if ink := b"".join(game.pictures.values()):
        name = known_as or f"{len(ink)}-{zlib.crc32(ink)}"
        shelf.keep(f"{game.game}-{name}", game)
