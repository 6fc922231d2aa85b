"""Gives the room the filter's list, once the filter is on. Any page may come to host, so each does."""

import asyncio

from game.core.room.lobby import FILTER, Filter
from game.core.room.room import Room
from game.web.room.session import Session
from game.web.room.swear_list import load_finder
from game.web.shell.clock import now
from game.web.shell.downloads import DownloadError
from game.web.shell.scope import Scope

TRY_AGAIN = 3.0


def follow_filter(scope: Scope, room: Room, session: Session) -> None:
    waiting = scope.child()

    def look(_: object) -> None:
        if session.lobby.replica.state(FILTER, Filter):
            waiting.close()
            scope.spawn(_hand_over(room, session))

    session.lobby.on_updates(waiting, look)


async def _hand_over(room: Room, session: Session) -> None:
    while True:
        try:
            room.filter_with(await load_finder(), now())
            break
        except DownloadError:
            await asyncio.sleep(TRY_AGAIN)
    session.deliver()
