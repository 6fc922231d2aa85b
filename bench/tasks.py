"""What a page's main thread did, from Chromium's own trace. It sees every task, whoever started it."""

import json
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from playwright.sync_api import Page

CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline.frame", "v8.execute"]
SCRIPT = {"FunctionCall", "EvaluateScript", "RunMicrotasks", "v8.evaluateModule"}
STAMP = "the page under test"
FRAME = 1000 / 60


class Span(NamedTuple):
    """In milliseconds, by the wall clock."""

    start: float
    length: float
    name: str


class Trace:
    def __init__(self) -> None:
        self.spans: list[Span] = []

    def read(self, events: list[dict[str, Any]]) -> None:
        stamp = next(e for e in events if e["name"] == "TimeStamp" and e["args"]["data"]["message"] == STAMP)
        self.spans = sorted(
            Span((event["ts"] - stamp["ts"]) / 1000, event.get("dur", 0) / 1000, event["name"])
            for event in events
            if (event["pid"], event["tid"]) == (stamp["pid"], stamp["tid"]) and event["ts"] >= stamp["ts"]
        )

    def script_by_frame(self) -> list[float]:
        """All script from the start of each frame to that of the next: timers and messages too."""
        starts = [span.start for span in self.spans if span.name == "BeginMainThreadFrame"]
        totals, counted_to = [0.0] * (len(starts) + 1), 0.0
        for start, length, name in self.spans:
            if name in SCRIPT and start + length > counted_to:  # one may lie inside another
                totals[bisect_right(starts, start)] += start + length - max(start, counted_to)
                counted_to = start + length
        return totals[1:-1]


def frames_missed(gaps: list[float]) -> int:
    """Of a 60 Hz screen's, given the milliseconds from each frame to the next."""
    return sum(max(round(gap / FRAME) - 1, 0) for gap in gaps)


@contextmanager
def slowed(page: Page, times: float) -> Iterator[None]:
    """Chromium's throttle keeps a core busy even while the page is idle, so it is on only for the block."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": times})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()


@contextmanager
def traced(page: Page) -> Iterator[Trace]:
    """The trace is filled in when the block ends."""
    browser, trace = page.context.browser, Trace()
    assert browser
    browser.start_tracing(page=page, categories=CATEGORIES)
    page.evaluate("text => console.timeStamp(text)", STAMP)
    yield trace
    trace.read(json.loads(browser.stop_tracing())["traceEvents"])
