"""What the benchmarks of a class share: its pupils' names, and a slow host's page with what watches it."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

from playwright.sync_api import Page, expect, sync_playwright

from harness.browsers import PATIENCE, Visitors, launch, served_site
from harness.room.party import Party
from harness.room.screenless import Screenless

SLOWDOWN = 4
ALLOWED = 15 * 60  # seconds, for a lesson
PROJECTOR: dict[str, Any] = {"viewport": {"width": 1920, "height": 1080}}
PAGES = ("=1+1", "김민준", "Zoë")
SEATS = (
    "서연", "도윤", "하은", "시우", "지유", "Noah", "Emma", "Liam", "Olivia", "Mateo", "Sofía", "Hugo",
    "Chloé", "Lukas", "Mia", "はると", "さくら", "小明", "子涵", "Minh", "Lan", "Amara", "Omar", "Priya",
    "Finn", "Isla", "Maximiliana",
)  # fmt: skip

# The gaps between the turns of a timer.
GAPS = """{
  window.gaps = [];
  let last = performance.now();
  setInterval(() => {
    const now = performance.now(), phase = document.querySelector("[data-phase]")?.dataset.phase ?? "lobby";
    if (now - last > 100) gaps.push([Math.round(now - last), phase]);
    last = now;
  }, 20);
}"""
# A page may hold 500 connections, and a closed one counts until it is collected, so none is kept here.
CONNECTIONS = """{
  const open = new Set(), collected = new FinalizationRegistry(() => held--);
  let held = 0, sentOnClosed = 0;
  window.connections = { made: 0, most: 0 };
  const sent = async (connection) => {
    const report = [...(await connection.getStats().catch(() => [])).values()];
    return report.filter(({ type }) => type === "transport").reduce((sum, each) => sum + each.bytesSent, 0);
  };
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config) {
      super(config);
      open.add(this);
      collected.register(this);
      connections = { made: connections.made + 1, most: Math.max(connections.most, ++held) };
    }
    close() {
      if (open.delete(this) && this.remoteDescription) sent(this).then((bytes) => (sentOnClosed += bytes));
      super.close();
    }
  };
  window.uploaded = async () =>
    (await Promise.all([...open].map(sent))).reduce((a, b) => a + b, sentOnClosed);
}"""


class Lesson(Party):
    """Its pages have no wiretap, which would keep every connection."""

    def open(self, route: str, script: str = "", **options: Any) -> Page:
        return self.visitors.open(route, self.url, CONNECTIONS + script, **options)


@contextmanager
def lesson(game: str) -> Iterator[Lesson]:
    """With a site and a browser of its own."""
    expect.set_options(timeout=PATIENCE)
    with (
        sync_playwright() as playwright,
        served_site() as site,
        launch(playwright) as browser,
        closing(Visitors(browser, site.url)) as visitors,
    ):
        yield Lesson(visitors, game)
        if faults := visitors.faults():
            sys.exit(f"madang: A page reported {faults[0]}")


def shoot(name: str, teacher: Page, pupil: Page) -> None:
    if folder := os.environ.get("MADANG_SHOTS"):
        teacher.screenshot(path=f"{folder}/projector-{name}.png")
        pupil.screenshot(path=f"{folder}/pupil-{name}.png")


def until(condition: Callable[[], object], seconds: float) -> None:
    """For what the pupils see. Looking at the teacher's page again and again would take its time."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("madang: The class has come to a stop.")
        time.sleep(0.1)


def stalls(teacher: Page) -> str:
    """Of a page that runs `GAPS`."""
    gaps = sorted(teacher.evaluate("gaps"), reverse=True)
    longest = ", ".join(f"{gap} ms ({phase})" for gap, phase in gaps[:6])
    return f"the host's longest stalls (target: 500 ms): {longest or 'none over 100 ms'}"


def check_host(teacher: Page, seats: Sequence[Screenless], when: str) -> None:
    if lost := sum(seat.room._ledger.term.generation > 0 for seat in seats):
        sys.exit(f"madang: {lost} pupils had lost the host {when}; {stalls(teacher)}.")


def connections(pages: Sequence[Page]) -> str:
    counts = ("{made} ({most})".format(**page.evaluate("connections")) for page in pages)
    return "connections made (and the most held) by each page, the host's first: " + ", ".join(counts)
