"""What the room takes from Fireworks Festival."""

import asyncio
from dataclasses import replace
from functools import partial

from game.core.fireworks import match
from game.core.fireworks.messages import Command, Value
from game.core.fireworks.physics.fall import Loan
from game.web.fireworks.device.ways import ways
from game.web.fireworks.game_screen import GameScreen
from game.web.fireworks.paint.icons import icon_url
from game.web.fireworks.past_game import keep_history
from game.web.room import Session
from game.web.shell.dom import Js, document
from game.web.shell.scope import Scope

__all__ = ["GAME", "keep_history", "open_game", "ways"]

BREATH = 0.02

# A page is in one room at a time. While it hosts, its match and its screen step the same fall.
LOAN = Loan()
GAME = replace(match.GAME, host=partial(match.Fireworks, loan=LOAN))


def open_game(scope: Scope, root: Js, session: Session[Command, Value]) -> None:
    scope.spawn(_open_in_steps(scope, root, session))


async def _open_in_steps(scope: Scope, root: Js, session: Session[Command, Value]) -> None:
    """Each is the first of its kind on the page, and slow. Between them, a host can answer its guests."""
    await asyncio.sleep(BREATH)
    icon_url(1)
    await asyncio.sleep(BREATH)
    screen = GameScreen(scope, document.createDocumentFragment(), session, loan=LOAN)
    await asyncio.sleep(BREATH)
    screen.catch_up()
    await asyncio.sleep(BREATH)
    root.append(screen.page)  # only now, so that the page is laid out once and never seen half filled
