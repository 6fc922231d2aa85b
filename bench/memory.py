"""The heap after 30 minutes of bot play, beside the same after 3. The games run at once, in real time."""

import time
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from bench.result import Result
from harness.bots import DuckBot, FireworksBot, FruitBoxBot
from harness.browsers import Visitors, launch, served_site
from harness.probes import MEMORY

MINUTES = 3, 30
PAUSE = 500  # milliseconds between one move of each bot and the next


class Heap(NamedTuple):
    wasm: float  # MB
    script: float
    proxies: int
    objects: int

    @property
    def total(self) -> float:
        return self.wasm + self.script

    def __str__(self) -> str:
        return f"{self.wasm:.1f} + {self.script:.1f} MB, {self.proxies} proxies, {self.objects:,} objects"


def weigh(page: Page) -> Heap:
    python = page.evaluate("memory()")
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    script = session.send("Runtime.getHeapUsage")["usedSize"]
    session.detach()
    return Heap(python["heap"] / 1e6, script / 1e6, python["proxies"], python["objects"])


def run() -> Result:
    with sync_playwright() as playwright, served_site() as site, launch(playwright) as browser:
        visitors = Visitors(browser, site.url)
        bots = FruitBoxBot(visitors, MEMORY), FireworksBot(visitors, MEMORY), DuckBot(visitors, MEMORY)
        pages = {f"{bot.name} {number}": page for bot in bots for number, page in enumerate(bot.pages, 1)}
        began, readings = time.monotonic(), []
        for minutes in MINUTES:
            while time.monotonic() - began < 60 * minutes:
                for bot in bots:
                    bot.move()
                bots[0].pages[0].wait_for_timeout(PAUSE)
            readings.append({name: weigh(page) for name, page in pages.items()})
        assert visitors.faults() == []
    early, late = readings
    worst = max(pages, key=lambda name: late[name].total / early[name].total)
    notes = [
        f"wasm + JavaScript heap of the page that grew most, {worst}; page 1 of a room is its host",
        "moves: " + ", ".join(f"{bot.name} {bot.moves:,}" for bot in bots),
        *(f"{name}: {early[name]} → {late[name]}" for name in pages),
    ]
    return Result(late[worst].total, early[worst].total, "MB", "\n".join(notes))
