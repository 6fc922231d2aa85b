"""Runs the probes, and says in plain words what each found and what to do about it."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Any

from game.core.check.findings import Finding, summary
from game.web.check import probes
from game.web.shell import notice, relay_passwords
from game.web.shell.dom import Js, document, find, window
from game.web.shell.downloads import DownloadError, fetch_bytes
from game.web.shell.language import clone, say, text
from game.web.shell.router import Route
from game.web.shell.scope import Scope

ROWS = ("broker", "direct", "relay")
CONFIG_PATIENCE = 4.0

Probe = Callable[[Scope], Coroutine[Any, Any, Finding]]


def open_screen(scope: Scope, root: Js, route: Route) -> None:
    page = clone("check-page")
    root.replaceChildren(page)
    say(document.querySelector("title"), "check.title")
    show_check(scope, find(page, "card"))


def show_check(scope: Scope, root: Js) -> None:
    """Fills `root`, which may be a dialog over a room."""
    Check(scope, root)


class Check:
    def __init__(self, scope: Scope, root: Js) -> None:
        self._scope, self._panel = scope, clone("check")
        self._again, self._summary = find(self._panel, "again"), find(self._panel, "summary")
        root.append(self._panel)
        scope.listen(self._again, "click", lambda _: self._start())
        self._running = False
        self._start()

    def _start(self) -> None:
        if self._running:
            return
        self._running = True
        self._again.setAttribute("aria-disabled", "true")  # `disabled` would drop the keyboard's focus
        self._summary.removeAttribute("data-value")
        say(self._summary, "check.running")
        for row in ROWS:
            self._show(row, None)
        self._scope.spawn(self._run())

    async def _run(self) -> None:
        verdict = summary(*await self._probe_all())
        self._summary.setAttribute("data-value", verdict)
        say(self._summary, f"check.summary.{verdict}")
        notice.announce(text(f"check.summary.{verdict}"))
        self._again.removeAttribute("aria-disabled")
        self._running = False

    async def _probe_all(self) -> list[Finding]:
        asking = asyncio.ensure_future(relay_passwords.ask())
        try:
            config = json.loads(await fetch_bytes("config.json", CONFIG_PATIENCE))
            broker, configured = config["broker"], config["ice"]
        except (DownloadError, ValueError, KeyError):
            for row in ROWS:
                self._show(row, Finding.OFFLINE)
            return [Finding.OFFLINE] * len(ROWS)

        async def try_route(scope: Scope, relayed: bool) -> Finding:
            if not getattr(window, "RTCPeerConnection", None):
                return Finding.NO_WEBRTC
            passwords = await asking
            servers = [*configured, *(passwords.servers if passwords else ())]
            if relayed:
                return await probes.try_relay(scope, servers, passwords)
            return await probes.try_direct(scope, servers)

        return list(
            await asyncio.gather(
                self._probe("broker", lambda scope: probes.try_broker(scope, broker)),
                self._probe("direct", lambda scope: try_route(scope, relayed=False)),
                self._probe("relay", lambda scope: try_route(scope, relayed=True)),
            )
        )

    async def _probe(self, row: str, probe: Probe) -> Finding:
        scope = self._scope.child()
        finding = await probe(scope)
        scope.close()
        if finding.state == "failed" and not window.navigator.onLine:
            finding = Finding.OFFLINE
        self._show(row, finding)
        return finding

    def _show(self, row: str, finding: Finding | None) -> None:
        element = find(self._panel, row)
        say(find(element, "state"), f"check.state.{finding.state if finding else 'running'}")
        say(find(element, "advice"), f"check.{finding}" if finding else f"check.{row}.about")
        if finding:
            element.setAttribute("data-value", finding.state)
            element.setAttribute("data-cause", finding.value)
        else:
            element.removeAttribute("data-value")
            element.removeAttribute("data-cause")
