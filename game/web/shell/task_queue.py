"""Gives each asyncio callback a browser task of its own, so that `sleep(0)` really lets the page have a turn.

Pyodide posts a message for each callback, but runs all that are waiting at the first. The spare messages pile
up, and each then runs a slice of any long job: timers and the room's frames would wait seconds behind them.
"""

from collections import deque

from pyodide import webloop

from game.web.shell.dom import Js, window
from game.web.shell.scope import Scope

AT_ONCE = 2  # milliseconds, up to which Pyodide sets no timer


def take_turns(scope: Scope) -> None:
    channel, later, waiting = window.MessageChannel.new(), webloop.scheduleCallback, deque[Js]()
    # Called from Python, a callback's promise would become a future, and that another callback.
    post, run = channel.port2.postMessage, window.queueMicrotask

    def schedule(callback: Js, milliseconds: float) -> None:
        if milliseconds > AT_ONCE:
            later(callback, milliseconds)
        else:
            waiting.append(callback)
            post(0)

    scope.listen(channel.port1, "message", lambda _: run(waiting.popleft()))
    channel.port1.start()
    webloop.scheduleCallback = schedule
