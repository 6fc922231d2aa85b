"""Chromium and the built site, as the browser tests and the benchmarks use them."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page, Playwright

from game.cli.commands.checks import find_chromium
from game.cli.server.site_server import SiteServer
from game.cli.site.build import build
from game.cli.site.config import OWN_BROKER, read_config
from harness.brokers.serving import served

PLAIN_HOST = "party.test"  # loopback, under a name that the browser does not trust as it does localhost
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    # Chromium would load its address bar as two more pages in every context.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebRtcHideLocalIpsWithMdns",
    "--allow-loopback-in-peer-connection",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1,MAP * ~NOTFOUND,EXCLUDE 127.0.0.1,EXCLUDE localhost",
]
DESKTOP: dict[str, Any] = {"viewport": {"width": 1440, "height": 900}}
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PHONE_SIDEWAYS: dict[str, Any] = PHONE | {"viewport": {"width": 844, "height": 390}}
PATIENCE = 30_000  # milliseconds


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*FLAGS, *flags])


@contextmanager
def served_site(
    ice: list[dict[str, Any]] | None = None, relay: Mapping[str, str] | None = None
) -> Iterator[SiteServer]:
    """What `madang serve` runs. `.broker.stop()` and `.broker.start()` take the broker away and back.

    `relay` holds the relay function's variables. With TEST_BROKER=worker the Worker serves it all.
    """
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder), read_config(OWN_BROKER, json.dumps(ice or [])))
        with served(variables=relay, site=Path(folder)) as server:
            yield server


def wait_until_ready(page: Page) -> None:
    page.locator("html[data-ready]").wait_for(state="attached")


class Visitors:
    """Opens pages, each in a context of its own, and notes what must never happen in them."""

    def __init__(self, browser: Browser, url: str) -> None:
        self.browser, self.url = browser, url
        self.contexts: list[BrowserContext] = []
        self._faults: list[str] = []
        self._expected: list[str] = []

    def context(self, url: str | None = None, **options: Any) -> BrowserContext:
        """`options` are Playwright's. The offline copy is made only with `service_workers="allow"`."""
        origin = urlsplit(url or self.url).netloc
        defaults: dict[str, Any] = {"locale": "en-US", "service_workers": "block"} | DESKTOP
        context = self.browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE)
        context.on("console", self._on_console)
        context.on("weberror", lambda error: self._faults.append(f"uncaught: {error.error}"))
        context.on("request", lambda request: self._on_request(request.url, origin))
        context.on("page", lambda page: page.on("websocket", lambda ws: self._on_request(ws.url, origin)))
        self.contexts.append(context)
        return context

    def open(
        self, route: str = "#/", url: str | None = None, script: str = "", ready: bool = True, **options: Any
    ) -> Page:
        """`script` runs before the page's own. `ready=False` returns without waiting for Python."""
        context = self.context(url, **options)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto((url or self.url) + route, wait_until="commit")
        if ready:
            wait_until_ready(page)
        return page

    def expect_errors(self, *texts: str) -> None:
        """For a test that breaks the network on purpose, which the browser itself reports."""
        self._expected += texts

    def faults(self) -> list[str]:
        return [fault for fault in self._faults if not any(text in fault for text in self._expected)]

    def close(self) -> None:
        for context in self.contexts:
            context.close()

    def _on_console(self, message: ConsoleMessage) -> None:
        # Pyodide prints Python's standard error as warnings.
        if message.type == "error" or any(sign in message.text for sign in ("Traceback", "is in no bundle")):
            self._faults.append(f"console: {message.text} {message.location['url']}")

    def _on_request(self, url: str, origin: str) -> None:
        if urlsplit(url).netloc not in ("", origin):
            self._faults.append(f"another origin: {url}")
