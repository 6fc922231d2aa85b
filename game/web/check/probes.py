"""Tries the broker, a direct route and the relay from this device. Each probe ends by itself."""

import asyncio
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from pyodide.ffi import JsException

from game.core.check.findings import Finding, judge_direct, judge_indoors, stun_urls
from game.core.check.trial_call import TrialCall
from game.core.shell.relay_passwords import IceServer, Passwords, is_relay
from game.web.shell.dom import Js, document, window
from game.web.shell.scope import Scope

BROKER_PATIENCE = 10.0
ROUTE_PATIENCE = 6.0  # these begin once the site has answered about its relay
OTHER_ANSWERS = 1.0  # after one STUN server's
UNAUTHORISED = 401


def _settle_after(scope: Scope, seconds: float) -> asyncio.Event:
    settled = asyncio.Event()
    scope.after(seconds, settled.set)
    return settled


async def try_broker(scope: Scope, broker: str) -> Finding:
    call, settled = TrialCall(os.urandom(8)), _settle_after(scope, BROKER_PATIENCE)
    sockets: dict[str, Js] = {}

    def hear(peer: str, event: Js) -> None:
        if reply := call.hear(peer, event.data):
            sockets[reply[0]].send(reply[1])
        if call.over:
            settled.set()

    address = window.URL.new(broker, document.baseURI).href.replace("http", "ws", 1)
    with suppress(JsException):  # such as a ws: broker on an https: site
        for peer in (call.caller, call.called):
            query = f"key=peerjs&id={peer}&token={os.urandom(8).hex()}&version=1.5.5"
            socket = sockets[peer] = window.WebSocket.new(f"{address}peerjs?{query}")
            scope.defer(socket.close)
            scope.listen(socket, "message", partial(hear, peer))
            scope.listen(socket, "close", lambda _: settled.set())
        await settled.wait()
    return call.finding


async def try_direct(scope: Scope, servers: Sequence[IceServer]) -> Finding:
    """A browser does not say which server saw what, so each is also asked alone, to see if it answers."""
    urls = stun_urls(servers)
    indoors = asyncio.ensure_future(_connects(scope, [], "all", []))
    scope.defer(indoors.cancel)
    together, *alone = await asyncio.gather(
        _public_addresses(scope, urls), *(_public_addresses(scope, [url]) for url in urls)
    )
    if together:
        return judge_direct(together, answering=sum(map(bool, alone)))
    return judge_indoors(await indoors, servers)


async def try_relay(scope: Scope, servers: Sequence[IceServer], passwords: Passwords | None) -> Finding:
    if not (relays := [server for server in servers if is_relay(server)]):
        return Finding.RELAY_NONE if passwords else Finding.RELAY_NO_PASSWORD
    errors: list[int] = []
    if await _connects(scope, relays, "relay", errors):
        return Finding.RELAY_OK
    return Finding.RELAY_REFUSES if UNAUTHORISED in errors else Finding.RELAY_UNREACHABLE


def _connection(scope: Scope, servers: Sequence[IceServer], policy: str) -> Js:
    settings = json.dumps({"iceServers": servers, "iceTransportPolicy": policy})
    connection = window.RTCPeerConnection.new(window.JSON.parse(settings))
    scope.defer(lambda: connection.close())
    return connection


async def _public_addresses(scope: Scope, urls: list[str]) -> list[tuple[str, int]]:
    if not urls:
        return []
    public: list[tuple[str, int]] = []
    settled = _settle_after(scope, ROUTE_PATIENCE)

    def found(event: Js) -> None:
        if not event.candidate:
            settled.set()
        elif " typ srflx" in event.candidate.candidate:
            address, port = event.candidate.candidate.split()[4:6]
            public.append((address, int(port)))
            scope.after(OTHER_ANSWERS, settled.set)

    with suppress(JsException):
        connection = _connection(scope, [{"urls": urls}], "all")
        scope.listen(connection, "icecandidate", found)
        connection.createDataChannel("check")
        await connection.setLocalDescription()
        await settled.wait()
    return public


async def _connects(scope: Scope, servers: Sequence[IceServer], policy: str, errors: list[int]) -> bool:
    """Whether a channel opens between two connections of this page. Servers' error codes go in `errors`."""
    settled = _settle_after(scope, ROUTE_PATIENCE)
    described = asyncio.Event()

    async def pass_on(candidate: Js, other: Js) -> None:
        await described.wait()
        with suppress(JsException):
            await other.addIceCandidate(candidate)

    def introduce(one: Js, other: Js) -> None:
        any_route = False

        def found(event: Js) -> None:
            nonlocal any_route
            if event.candidate:
                any_route = True
                scope.spawn(pass_on(event.candidate, other))
            elif not any_route:
                settled.set()

        scope.listen(one, "icecandidate", found)
        scope.listen(one, "icecandidateerror", lambda event: errors.append(event.errorCode))

    with suppress(JsException):  # such as a malformed server in config.json
        caller, called = _connection(scope, servers, policy), _connection(scope, servers, policy)
        introduce(caller, called)
        introduce(called, caller)
        channel = caller.createDataChannel("check")
        scope.listen(channel, "open", lambda _: settled.set())
        for one, other in ((caller, called), (called, caller)):
            await one.setLocalDescription()
            await other.setRemoteDescription(one.localDescription)
        described.set()
        await settled.wait()
        return bool(channel.readyState == "open")
    return False
