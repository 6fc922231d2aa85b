"""The one adapter between a room and PeerJS: its actions go out, and events and time come in."""

import asyncio
import json
from collections import deque
from dataclasses import dataclass
from typing import assert_never

from pyodide.ffi import JsException
from pyscript import js_import

from game.core.room.pacing import Pacing, may_wait
from game.core.room.room import Room
from game.core.room.wire import transport
from game.web.room.connection.ed25519 import Ed25519
from game.web.room.session import Session
from game.web.shell.clock import now
from game.web.shell.dom import Js, asset, vendor, window
from game.web.shell.downloads import DownloadError, fetch_buffer, fetch_bytes
from game.web.shell.relay_passwords import RelayPasswords
from game.web.shell.scope import Scope

TICK_MILLISECONDS = 80
BEHIND = 0.12  # seconds since the last tick, from which the next must be waiting behind a queue
SLICE = 0.025


@dataclass(frozen=True)
class Bridge:
    module: Js
    broker: str
    ice: Js
    signatures: Ed25519


def has_webrtc() -> bool:
    return bool(getattr(window, "RTCPeerConnection", None))


async def load_bridge(scope: Scope | None = None) -> Bridge:
    """Fetches PeerJS, the signature library, `bridge.js` and the site's configuration. Raises DownloadError.

    With a `scope` it also asks for relay passwords, and renews them until that closes.
    """
    passwords = RelayPasswords(scope) if scope else None
    scripts = asset("bridge.js"), vendor("peerjs.min.js"), vendor("ed25519.js")
    try:
        # A browser may remember for good that an import failed, so each script is first got into its cache.
        settings, *_ = await asyncio.gather(fetch_bytes("config.json"), *map(fetch_buffer, scripts))
        config = json.loads(settings)
        modules = await js_import(*scripts)
        ice = (
            await passwords.ice_servers(config["ice"])
            if passwords
            else window.JSON.parse(json.dumps(config["ice"]))
        )
        return Bridge(modules[0], config["broker"], ice, Ed25519(modules[2]))
    except (JsException, ValueError, KeyError) as error:
        raise DownloadError("bridge.js") from error


def connect(scope: Scope, bridge: Bridge, room: Room) -> Session:
    """Keeps `room` on the network until `scope` closes, and then leaves it."""
    is_due = False  # a timer will tell the screens
    inbox, ticked = deque[transport.Event](), now()

    def flush() -> None:
        for action in room.take_actions():
            if isinstance(action, transport.Send):
                send(action.link, action.frame)
            else:
                _carry_out(action, network)

    def deliver() -> None:
        nonlocal is_due
        flush()
        view, began = room.view, now()
        if not room.has_updates and (view is session.view or view == session.view):
            return
        if not (rest := pacing.rest_left(began)) or not may_wait(session.view, view):
            session.deliver()
            pacing.showed(began, now(), has_queue=room.has_queue)
        elif not is_due:
            is_due = True
            scope.after(rest, deliver_late)  # in a hidden tab, the next tick comes sooner

    def deliver_late() -> None:
        nonlocal is_due
        is_due = False
        deliver()

    def report(kind: str, *fields: str) -> None:
        """A page that is behind sets events aside, and takes them in slices between its timers and frames."""
        inbox.append(transport.EVENTS[kind](*fields))
        if len(inbox) > 1:
            return
        if (began := now()) - ticked < BEHIND:
            room.handle(inbox.popleft(), began)
            deliver()
        else:
            scope.spawn(catch_up())

    def take_slice() -> None:
        until = now() + SLICE
        while inbox and (moment := now()) < until:
            room.handle(inbox.popleft(), moment)

    async def catch_up() -> None:
        while inbox:
            take_slice()
            deliver()
            await asyncio.sleep(0)

    def tick() -> None:
        nonlocal ticked
        take_slice()
        room.tick(ticked := now())
        deliver()

    def leave() -> None:
        stop_timer()
        room.leave(now())
        flush()
        network.shut()

    session, pacing = Session(room, flush), Pacing()
    longest = 2 * transport.MAX_FRAME  # JavaScript counts some characters twice
    network = bridge.module.openNetwork(bridge.broker, bridge.ice, longest, scope.proxy(report))
    send = network.send  # looking a method up costs as much as calling it
    stop_timer = bridge.module.startTimer(scope.proxy(tick), TICK_MILLISECONDS)
    scope.defer(leave)
    return session


def _carry_out(
    action: transport.Claim | transport.Release | transport.Dial | transport.Close, network: Js
) -> None:
    match action:
        case transport.Claim(peer):
            network.claim(peer)
        case transport.Release(peer):
            network.release(peer)
        case transport.Dial(link, source, target):
            network.dial(link, source, target)
        case transport.Close(link):
            network.close(link)
        case _:
            assert_never(action)
