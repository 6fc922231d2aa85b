"""Rooms under faults: seeded simulations, every fault in real browsers, and the time to replace a host.

`python -m bench.faults [simulation] [browsers] [kills]` runs only the parts named.
"""

import os
import statistics
import subprocess
import sys
from collections.abc import Callable
from contextlib import closing
from pkgutil import resolve_name

from playwright.sync_api import Playwright, expect, sync_playwright

from bench.result import Result
from game.cli.project import ROOT
from harness.browsers import PATIENCE, Visitors, launch, served_site
from harness.room import scenarios
from harness.room.activities import ACTIVITIES

SEEDS = 10_000
BOTS = (
    "tests.room.fireworks_bots:FireworksBots",
    "tests.paletteduck.bots:DuckBots",
    "tests.paletteduck.duck_bots:WithDuckBots",
    "tests.paletteduck.class_bots:MixedBots",
    "tests.paletteduck.class_bots:EveryoneBots",
    "tests.telephone.bots:TelephoneBots",
)
KILLS = 20
ALLOWED = 5.0  # seconds


def simulation() -> str:
    # Found by name, since tests have no type annotations.
    sweep = resolve_name("tests.room.simulation:sweep")
    failures: list[str] = []
    for first, bots in enumerate(BOTS):
        # In twos, since even seeds have one fault at a time and odd ones many.
        seeds = [seed for seed in range(SEEDS) if seed // 2 % len(BOTS) == first]
        failures += sweep(resolve_name(bots), seeds, os.cpu_count() or 1)
    if failures:
        sys.exit("\n\n".join([*failures[:5], f"madang: {len(failures)} simulated rooms failed."]))
    return f"{SEEDS:,} simulated rooms, a sixth of each kind, came through their faults"


def browsers() -> str:
    command = [sys.executable, "-m", "pytest", "-v", "-o", "faulthandler_timeout=900"]
    command += map(str, sorted(ROOT.glob("e2e/room/long_*.py")))
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:  # standard output may be for JSON
        sys.exit("madang: A room did not survive a fault; the lines above say which.")
    return "every fault in e2e/room/long_*.py was survived in real browsers"


def _kill_a_host(playwright: Playwright, visitors: Visitors, number: int) -> float:
    activity = ACTIVITIES[number % len(ACTIVITIES)]
    with scenarios.doomed_party(playwright, visitors, activity.game) as (party, doomed):
        game, guests = activity(party), party.pages[1:]
        seconds = scenarios.recovery_time(guests, doomed.kill)
        game.carry_on(guests)
    if faults := visitors.faults():
        sys.exit(f"madang: A page reported {faults[0]}")
    print(f"kill {number + 1}, {activity.__name__.lower()}: {seconds:.2f} s", file=sys.stderr)
    return seconds


def kills() -> Result:
    """From SIGKILL of the host's browser until both guests show the new host, who then takes a move."""
    expect.set_options(timeout=PATIENCE)
    times = []
    with sync_playwright() as playwright, served_site() as site, launch(playwright) as browser:
        for number in range(KILLS):
            with closing(Visitors(browser, site.url)) as visitors:
                times.append(_kill_a_host(playwright, visitors, number))
    spread = f"{min(times):.2f} s at best, {statistics.median(times):.2f} s at the median"
    notes = f"ours is the slowest of {KILLS} kills of the host's browser ({spread}); peer is the time allowed"
    return Result(max(times), ALLOWED, "s", notes)


def run() -> Result:
    result = kills()
    return Result(result.ours, result.peer, result.unit, "\n".join([result.notes, browsers(), simulation()]))


if __name__ == "__main__":
    parts: dict[str, Callable[[], object]] = {part.__name__: part for part in (kills, browsers, simulation)}
    if unknown := set(sys.argv[1:]) - parts.keys():
        sys.exit(f"There is no part called {unknown.pop()}; choose from {', '.join(parts)}.")
    for name in sys.argv[1:] or parts:
        print(parts[name]())
