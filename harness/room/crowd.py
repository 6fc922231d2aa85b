"""Guests with no screens: real rooms over real data channels, all run by one page that is already there."""

from playwright.sync_api import Page

from harness.fireworks.staging import RUN

# It leaves `crowd`, a scope, and `sessions` among the page's Python globals.
_CROWD = """
from random import Random
from game.core.fireworks.match import GAME
from game.core.room.room import Person, Room
from game.core.room.view import Ready
from game.web.room.connection import network
from game.web.shell.clock import now
from game.web.shell.scope import Scope

def get_ready(session):
    def once_seated():
        if session.view.me is not None:
            waiting.close()
            session.ask(Ready(True))

    waiting = crowd.child()
    session.on_view(waiting, once_seated)

crowd, sessions, bridge = Scope(), [], await network.load_bridge()
for number in range({count}):
    fan = Person(f"Fan {{number}}", f"{{number:032}}", bridge.signatures)
    room = Room.join(fan, {code!r}, Random(), now())
    room.load(GAME, now())
    sessions.append(network.connect(crowd, bridge, room))
    get_ready(sessions[-1])
    sessions[-1].deliver()
"""


def add_crowd(page: Page, code: str, count: int) -> None:
    """To a Fireworks room that `page` is in. Each presses Ready, and then does nothing."""
    page.evaluate(RUN, _CROWD.format(count=count, code=code))
