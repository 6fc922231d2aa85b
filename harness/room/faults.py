"""Things that really happen to a browser: a crash, a freeze, a hidden tab, a lost network."""

import json
import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import Request, urlopen

from playwright.sync_api import Browser, Page, Playwright

from game.cli.commands.checks import find_chromium
from harness.browsers import FLAGS, Visitors, launch, wait_until_ready

NOTE_HIDING = """() => {
  window.hidings = [];
  document.addEventListener("visibilitychange", () => hidings.push(Date.now() / 1000));
}"""


def kill(browser: Browser) -> float:
    """Without a goodbye. Returns the time of day at which it died."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    ids, died = [process["id"] for process in found], time.time()
    # Stopped first, so that no process sees another die and says goodbye for it.
    for number in (signal.SIGSTOP, signal.SIGKILL):
        for process_id in ids:
            with suppress(ProcessLookupError):
                os.kill(process_id, number)
    return died


class Doomed:
    """A browser of its own, which can be killed without a goodbye."""

    def __init__(self, playwright: Playwright, url: str) -> None:
        self._browser = launch(playwright)
        self.visitors = Visitors(self._browser, url)

    def kill(self) -> float:
        return kill(self._browser)

    def close(self) -> None:
        self._browser.close()


@contextmanager
def frozen(page: Page) -> Iterator[None]:
    """No script runs, as on a locked phone. The page's sockets stay open."""
    session = page.context.new_cdp_session(page)
    session.send("Debugger.enable")
    session.send("Debugger.pause")
    try:
        yield
    finally:
        session.send("Debugger.disable")
        session.detach()


@contextmanager
def cut_off(page: Page) -> Iterator[None]:
    """The page runs on and reaches the broker, but no other player."""
    page.evaluate("wire.part('alone')")
    yield
    page.evaluate("wire.side = ''")


class OrdinaryTab:
    """A tab that can be hidden, and is then throttled."""

    def __init__(self, playwright: Playwright, address: str) -> None:
        self._playwright, self._address = playwright, address
        self._connect()

    def _connect(self) -> None:
        self._browser = self._playwright.chromium.connect_over_cdp(self._address)
        self.page = self._browser.contexts[0].pages[0]

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Playwright keeps its tabs in front, so it lets go meanwhile, and `page` is replaced."""
        self.page.evaluate(NOTE_HIDING)
        self._browser.close()
        with urlopen(Request(f"{self._address}/json/new", method="PUT")) as response:
            cover, covered = json.load(response)["id"], time.time()
        yield
        uncovered = time.time()
        self._connect()
        self.page = next(page for page in self._browser.contexts[0].pages if page.url != "about:blank")
        urlopen(f"{self._address}/json/close/{cover}").close()
        went, returned = self.page.wait_for_function("() => hidings.length > 1 && hidings").json_value()
        assert went < covered + 2 and returned > uncovered, "the tab was not hidden throughout"


@contextmanager
def ordinary_tab(playwright: Playwright, url: str, script: str = "") -> Iterator[OrdinaryTab]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        program = find_chromium() or playwright.chromium.executable_path
        flags = ["--headless", "--no-sandbox", "--remote-debugging-port=0", f"--user-data-dir={profile}"]
        command = [program, *FLAGS, *flags, "--lang=en-US", "--window-size=500,700", "about:blank"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                tab = OrdinaryTab(playwright, f"http://127.0.0.1:{_debugging_port(Path(profile))}")
                tab.page.add_init_script(script)
                tab.page.goto(url)
                wait_until_ready(tab.page)
                yield tab
            finally:
                process.terminate()


def _debugging_port(profile: Path) -> str:
    note, deadline = profile / "DevToolsActivePort", time.monotonic() + 30
    while not (note.exists() and "\n" in note.read_text()):
        assert time.monotonic() < deadline, "Chromium did not start"
        time.sleep(0.05)
    return note.read_text().split()[0]
