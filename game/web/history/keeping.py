"""Puts games on the shelf as they end."""

import zlib
from collections.abc import Callable

from game.core.history import PastGame
from game.core.history.owed import past_game
from game.core.room.evening import reading
from game.core.room.evening.records import Collected, Played
from game.web.history import shelf
from game.web.room import Session, avatar
from game.web.room.widgets.evening import on_evening
from game.web.shell import language
from game.web.shell.scope import Scope


def keep_games(
    scope: Scope, session: Session, ended: Callable[[], tuple[int, PastGame] | None]
) -> Callable[[], None]:
    """`ended` gives the number and the record of the room's last game, or None while one is being played.

    It is asked after every change, and before any screen can offer the next game. A record that changes, as
    when a picture comes late or is struck, replaces the one that was kept.

    Returns what asks again, for a record that waits on something outside the room.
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
            shelf.keep(_id_in_room(session, game.game, number), game, may_lose_players=view.playing)

    session.on_updates(scope, follow)
    session.on_view(scope, follow)
    if not session.solo:
        _collect_owed(scope, session)
    return follow


def _id_in_room(session: Session, game: str, number: int) -> str:
    return f"{session.view.code}-{game}-{number}"


def _collect_owed(scope: Scope, session: Session) -> None:
    """Keeps the games that a stand-in moved on from while the owner was away."""
    begun: set[int] = set()

    async def collect(played: Played) -> None:
        game_id, lobby = _id_in_room(session, played.game, played.number), session.lobby
        if not await shelf.has(game_id):  # one that the owner saw end was kept more fully
            shelf.keep(game_id, past_game(played, lobby.replica, session.seats, avatar, language.current()))
        if await shelf.has(game_id):
            lobby.send(Collected(played.index))

    def look() -> None:
        if session.view.me == session.view.owner:
            for played in reading.games(session.lobby.replica):
                if played.owed and played.index not in begun:
                    begun.add(played.index)
                    scope.spawn(collect(played))

    on_evening(scope, session, look)


def keep_from_device(game: PastGame, known_as: str = "") -> None:
    """It is not kept without pictures. They tell it from others, unless it may change and is `known_as`."""
    if ink := b"".join(game.pictures.values()):
        name = known_as or f"{len(ink)}-{zlib.crc32(ink)}"
        shelf.keep(f"{game.game}-{name}", game)
