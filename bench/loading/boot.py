"""What the start benchmarks share: our site and a stock PyScript page, served and timed alike."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, NamedTuple

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from game.cli.packages import node_modules
from game.cli.project import ROOT, files_in
from game.cli.server.site_server import TYPES, Handler, SiteServer, gzipped
from game.cli.site.build import stamp_release
from game.cli.site.headers import POLICY, headers_for
from harness.browsers import PHONE, launch, served_site

WHEN = """window.started = new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (%s) { watcher.disconnect(); resolve(performance.now()); }
  });
  watcher.observe(document, { attributes: true, childList: true, subtree: true });
});"""
# Presses Start and drags over the board as soon as Python is ready. It is done when a sum shows.
TAKES_A_DRAG = """document.documentElement?.hasAttribute("data-ready") && (() => {
  const find = (id) => document.querySelector(`[data-testid=${id}]`);
  find("start").click();
  const { left, top } = find("board").getBoundingClientRect();
  for (const [type, by] of [["pointerdown", 1], ["pointermove", 90]])
    find("board").dispatchEvent(
      new PointerEvent(type, { bubbles: true, clientX: left + by, clientY: top + by }));
  return find("sum").dataset.value > 0;
})()"""
SAYS_HELLO = """document.querySelector("script-py")?.textContent.includes("Hello")"""
BYTES_UNTIL = """(time) => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .filter((entry) => entry.startTime <= time).reduce((sum, entry) => sum + entry.transferSize, 0)"""
TEN_MEGABITS = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": 1.25e6}
PAIRS = 5  # of first visits


class Subject(NamedTuple):
    url: str
    done: str  # a JavaScript condition

    def visit(self, page: Page) -> float:
        """Milliseconds from the start of navigation."""
        page.add_init_script(WHEN % self.done)
        page.goto(self.url, wait_until="commit")
        return float(page.evaluate("started"))


class CountingHandler(Handler):
    sent: ClassVar[Counter[str]] = Counter()  # bytes of bodies, by path

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            self.sent[self.path] += int(value)
        super().send_header(keyword, value)


class StockServer(SiteServer):
    @staticmethod
    def headers_for(path: str) -> dict[str, str]:
        """Stock PyScript cannot run under our policy."""
        return {name: value for name, value in headers_for(path).items() if name != POLICY}


@contextmanager
def subjects() -> Iterator[tuple[Playwright, Subject, Subject]]:
    with sync_playwright() as playwright, served_site() as ours, tempfile.TemporaryDirectory() as folder:
        site, unused = Path(folder), shutil.ignore_patterns("*.map", "*.html", "*.ts", "*.md")
        shutil.copytree(node_modules() / "pyodide", site / "assets/pyodide", ignore=unused)
        shutil.copytree(node_modules() / "@pyscript/core/dist", site / "assets/app.pyscript", ignore=unused)
        shutil.copy(ROOT / "bench/peers/hello.html", site / "index.html")
        stamp_release(site, (ROOT / "static/sw.js").read_text("utf-8"))
        peer = StockServer(site)
        for server in (ours, peer):
            server.RequestHandlerClass = CountingHandler
            for file in files_in(server.site):
                if file.suffix in TYPES:
                    gzipped(file.read_bytes())  # now, and not while a visit is timed
        peer.start()
        try:
            yield playwright, Subject(ours.url + "#/fruit-box", TAKES_A_DRAG), Subject(peer.url, SAYS_HELLO)
        finally:
            peer.stop()


@contextmanager
def slow_page(browser: Browser) -> Iterator[Page]:
    """In an empty profile, at 10 Mbit/s with 40 ms of latency."""
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", TEN_MEGABITS)
        yield page


def first_visit(browser: Browser, subject: Subject) -> tuple[float, float]:
    """Milliseconds and bytes."""
    with slow_page(browser) as page:
        time = subject.visit(page)
        page.wait_for_load_state("networkidle")  # so that a download begun in time is counted whole
        return time, page.evaluate(BYTES_UNTIL, time)


def first_visits(pairs: int) -> list[list[tuple[float, float]]]:
    with subjects() as (playwright, *both), launch(playwright) as browser:
        return [[first_visit(browser, subject) for subject in both] for _ in range(pairs)]
