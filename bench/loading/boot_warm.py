"""A return visit until Fruit Box takes a drag, beside stock PyScript saying hello.

Both are in one browser profile on disk, behind the same service worker. Each visit is a new tab.
"""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import BrowserContext, Playwright

from bench.loading.boot import Subject, subjects
from bench.result import Result, paired
from game.cli.commands.checks import find_chromium
from harness.browsers import FLAGS, PHONE

WARM_UPS, PAIRS = 3, 11
CACHED = (
    "navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready).then(() => null)"
)


@contextmanager
def kept_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    launch = playwright.chromium.launch_persistent_context
    with (
        tempfile.TemporaryDirectory() as profile,
        launch(profile, executable_path=find_chromium(), args=FLAGS, **PHONE) as context,
    ):
        yield context


def return_visit(context: BrowserContext, subject: Subject) -> float:
    with context.new_page() as page:
        time = subject.visit(page)
        page.evaluate(CACHED)
        return time


def run() -> Result:
    with subjects() as (playwright, ours, peer), kept_profile(playwright) as context:
        runs = [(return_visit(context, ours), return_visit(context, peer)) for _ in range(WARM_UPS + PAIRS)]
    return paired(runs[WARM_UPS:], "ms")
