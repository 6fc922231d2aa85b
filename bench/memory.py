"""Live memory after 30 minutes of bot play, beside the same after 3, in each page of each game.

The minutes are the games' own. Their clocks skip the pause between moves, so a page gets the moves, turns and
messages of half an hour in a few minutes, but fewer frames. `memory:unhurried` waits the pauses out.
"""

from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from bench.result import Result
from game.cli.project import Problem
from harness.bots import DuckBot, FireworksBot, FruitBoxBot
from harness.browsers import Visitors, launch, served_site
from harness.fireworks.play import SKIPPABLE_CLOCK
from harness.probes import MEMORY

Bot = FruitBoxBot | FireworksBot | DuckBot

BOTS: dict[str, type[Bot]] = {"fruit-box": FruitBoxBot, "fireworks": FireworksBot, "paletteduck": DuckBot}
UNHURRIED = "unhurried"
MINUTES = 3, 30
PAUSE = 0.8  # seconds between a bot's moves; a room takes a much longer gap for a frozen tab
# A room's ticks come four times as often, so that it hears a heartbeat between two skips.
HURRIED = """{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (milliseconds) { post.call(this, milliseconds / 4); };
}"""
SKIP = "seconds => (skip(seconds), performance.now())"


class Live(NamedTuple):
    python: float  # MB that the wasm's allocator has handed out and not had back
    script: float
    proxies: int
    objects: int

    @property
    def total(self) -> float:
        return self.python + self.script

    def __str__(self) -> str:
        return f"{self.python:.2f} + {self.script:.2f} MB, {self.proxies} proxies, {self.objects:,} objects"


def weigh(page: Page) -> Live:
    session = page.context.new_cdp_session(page)
    for _ in range(2):  # each collector frees what the other was holding
        session.send("HeapProfiler.collectGarbage")
        python = page.evaluate("memory()")
    script = session.send("Runtime.getHeapUsage")["usedSize"]
    session.detach()
    return Live(python["live"] / 1e6, script / 1e6, python["proxies"], python["objects"])


def _play(bot: Bot, hurried: bool) -> dict[str, tuple[Live, ...]]:
    """Each page's readings."""
    began = now = bot.pages[0].evaluate(SKIP, 0)
    readings = []
    for minutes in MINUTES:
        while now - began < minutes * 60_000:
            bot.move()
            now, *_ = [page.evaluate(SKIP, PAUSE * hurried) for page in bot.pages]
            bot.pages[0].wait_for_timeout(25 if hurried else 1000 * PAUSE)
        readings.append([weigh(page) for page in bot.pages])
    pages = enumerate(zip(*readings, strict=True), 1)
    return {f"{bot.name} {number} ({bot.moves:,} moves)": both for number, both in pages}


def run(*parts: str) -> Result:
    if unknown := set(parts) - {*BOTS, UNHURRIED}:
        choices = ", ".join([*BOTS, UNHURRIED])
        raise Problem(f"The benchmark memory has no part {min(unknown)}; choose from {choices}.")
    hurried = UNHURRIED not in parts
    pages: dict[str, tuple[Live, ...]] = {}
    with sync_playwright() as playwright, served_site() as site, launch(playwright) as browser:
        for game in [part for part in parts if part in BOTS] or BOTS:
            visitors = Visitors(browser, site.url)
            pages |= _play(BOTS[game](visitors, MEMORY + SKIPPABLE_CLOCK + HURRIED * hurried), hurried)
            assert visitors.faults() == []
            visitors.close()
    worst = max(pages, key=lambda name: pages[name][1].total / pages[name][0].total)
    notes = [
        f"live bytes, Python's + JavaScript's, of the page that grew most, {worst}; page 1 made the room",
        *(f"{name}: {early} → {late}" for name, (early, late) in pages.items()),
    ]
    return Result(pages[worst][1].total, pages[worst][0].total, "MB", "\n".join(notes))
