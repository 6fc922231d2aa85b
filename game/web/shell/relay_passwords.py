"""Asks the site for relay passwords, and keeps a list of ICE servers fresh with them."""

import asyncio
import json
import os
from collections.abc import Sequence

from game.core.shell.countdown import Countdown
from game.core.shell.relay_passwords import ADDRESS, IceServer, Passwords, next_ask, read_passwords, referral
from game.web.shell.clock import moment, now
from game.web.shell.dom import Js, window
from game.web.shell.downloads import DownloadError, fetch_bytes
from game.web.shell.scope import Scope

# The way into a room waits this long for an answer, since a first connection made without the relay may have
# no route. A cold function takes about 3 s, and gives Cloudflare 4 s.
PATIENCE = 5.0
LOOK_EVERY = 1.0


async def ask() -> Passwords | None:
    """None if the answer is bad or does not come. A host that has no such file has no relay."""
    deadline, elsewhere = now() + PATIENCE, None
    try:
        answer = await fetch_bytes(ADDRESS, PATIENCE)
        if elsewhere := referral(answer):
            answer = await fetch_bytes(elsewhere, max(deadline - now(), 0))
    except DownloadError as error:
        return Passwords([], 0) if error.status == 404 and not elsewhere else None
    return read_passwords(answer)


class RelayPasswords:
    """Asks at once, and again whenever it is time, until `scope` closes."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._configured: Sequence[IceServer] = ()
        self._handed_out: Sequence[IceServer] = ()
        self._servers = window.Array.new()
        self._failures = 0
        self._next_ask: Countdown | None = None  # a timer alone would stand still while a phone sleeps
        self._settled = asyncio.Event()
        scope.spawn(self._ask())
        scope.after(PATIENCE, self._settled.set)
        self._stop_looking = scope.every(LOOK_EVERY, self._ask_if_due)

    async def ice_servers(self, configured: Sequence[IceServer]) -> Js:
        """A JavaScript array of `configured` and the relay. Later answers change that same array."""
        self._configured = configured
        await self._settled.wait()
        self._fill()
        return self._servers

    def _ask_if_due(self) -> None:
        if self._next_ask and not self._next_ask.advance(moment()):
            self._next_ask = None
            self._scope.spawn(self._ask())

    async def _ask(self) -> None:
        passwords = await ask()
        self._failures = 0 if passwords else self._failures + 1
        if passwords:
            self._handed_out = passwords.servers
            self._fill()
        self._settled.set()
        if (wait := next_ask(passwords, self._failures)) is None:
            self._stop_looking()
        else:  # a class that came in together does not ask together
            self._next_ask = Countdown(wait * (1 - os.urandom(1)[0] / 512), moment())

    def _fill(self) -> None:
        servers = window.JSON.parse(json.dumps([*self._configured, *self._handed_out]))
        self._servers.splice(0, self._servers.length, *servers)
