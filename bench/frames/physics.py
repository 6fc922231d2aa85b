"""The solver in Pyodide on the drops of whole games, beside matter-js and beside itself in JavaScript."""

import json
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import sync_playwright

from bench.frames.physics_script import load_script_peer
from bench.result import Result
from game.cli.packages import node_modules
from game.core.fireworks.physics import solver
from game.core.fireworks.physics.body import RADII
from harness.browsers import launch
from harness.fireworks.bare import open_bare_python
from harness.fireworks.bot import play

GAMES = 3
PAIRS = 5
RULES = {
    "radii": list(RADII.values()),
    "gravity": solver.GRAVITY,
    "friction": solver.FRICTION,
    "restitution": solver.BOUNCE,
}

# Restoring and saving the snapshot are timed too, and steps after the pile has come to rest are not counted.
OURS = """
import json, time
from harness.fireworks.bot import overlap
from game.core.fireworks.physics.fall import Fall
from game.core.fireworks.physics.snapshot import Snapshot, save

def replay(games):
    seconds, steps, overlaps = 0.0, 0, []
    piles = []
    for game in json.loads(games):
        snapshot = Snapshot()
        for _, size, x in game:
            start = time.perf_counter()
            fall = Fall(snapshot, (size, x))
            while not (fall.done or (fall.warning and fall.pile.at_rest)):
                fall.step()
            snapshot = save(fall.pile)
            seconds += time.perf_counter() - start
            steps += fall.steps
            if fall.pile.at_rest:
                overlaps.append(overlap(fall.pile.bodies))
        piles.append(snapshot.shells)
    return json.dumps({"milliseconds": seconds * 1000, "steps": steps, "overlaps": overlaps, "piles": piles})
"""


class Replay(NamedTuple):
    milliseconds: float
    steps: int
    overlaps: list[float]
    piles: object = None  # each game's last

    @property
    def cost(self) -> float:
        return self.milliseconds / (self.steps * solver.DT)


def run() -> Result:
    games = [[(turn.before.places(), turn.size, turn.x) for turn in play(seed)] for seed in range(GAMES)]
    runs: dict[str, list[Replay]] = {"ours": [], "matter-js, its own piles": [], "matter-js, our piles": []}
    in_script: list[Replay] = []
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = open_bare_python(browser.new_context(), "http://localhost/")
        page.add_script_tag(path=node_modules() / "matter-js/build/matter.min.js")
        page.add_script_tag(path=Path(__file__).parents[1] / "peers/matter-pile.js")
        page.evaluate("source => pyodide.runPython(source)", OURS)
        page.evaluate("games => { window.games = games }", json.dumps(games))
        load_script_peer(page)
        matter = "([rules, inStep]) => replayInMatter([rules, JSON.parse(games), inStep])"
        for _ in range(PAIRS):
            totals: list[Any] = [
                json.loads(page.evaluate("pyodide.globals.get('replay')(games)")),
                page.evaluate(matter, [RULES, False]),
                page.evaluate(matter, [RULES, True]),
            ]
            for replays, total in zip(runs.values(), totals, strict=True):
                replays.append(Replay(**total))
            in_script.append(Replay(**page.evaluate("replayInScript()")))
    if any((each.steps, each.piles) != (runs["ours"][0].steps, runs["ours"][0].piles) for each in in_script):
        raise RuntimeError("peers/pile.js no longer does what the core does")
    costs = {name: median(replay.cost for replay in replays) for name, replays in runs.items()}
    notes = [
        f"{GAMES} games, {sum(map(len, games))} drops, median of {PAIRS}; the peer is the faster matter-js"
    ]
    for name, (replay, *_) in runs.items():
        notes.append(
            f"{name}: {costs[name]:.2f} ms over {replay.steps * solver.DT:.0f} s; overlap at rest "
            f"{median(replay.overlaps):.2f} units at the median, {max(replay.overlaps):.2f} at worst"
        )
    script = median(replay.cost for replay in in_script)
    notes.append(
        f"our algorithm in plain JavaScript, to the same piles: {script:.2f} ms; "
        f"ours takes {costs['ours'] / script:.1f}× that"
    )
    return Result(costs.pop("ours"), min(costs.values()), "ms per simulated second", "\n".join(notes))
