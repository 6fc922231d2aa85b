"""Runs the cases, from inside a network namespace that holds nothing else."""

import json
import sys
import traceback
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

from playwright.sync_api import Error, expect, sync_playwright

from bench.networks.cases import CASES, Outcome
from bench.networks.games import GAMES
from bench.networks.lab import Lab
from bench.networks.players import Player
from bench.networks.servers import Servers
from bench.networks.trial import Trial
from bench.result import Result
from harness.browsers import PATIENCE
from harness.room.party import NAMES


def _try(case: str, lab: Lab, servers: Servers, players: list[Player], game: str) -> Outcome | None:
    try:
        outcome = CASES[case](Trial(lab, servers, players, game))
        assert not (crashes := [crash for player in players for crash in player.crashes()]), crashes
    except (AssertionError, Error):
        traceback.print_exc()
        for player in players:
            print(player.name, player.story())
        return None
    return outcome


def main(folder: Path, parts: list[str]) -> bool:
    cases, games = ([name for name in names if name in parts] or list(names) for names in (CASES, GAMES))
    expect.set_options(timeout=PATIENCE)
    outcomes: dict[str, Outcome | None] = {}
    with ExitStack() as stack:
        lab = Lab(stack)
        servers, playwright = Servers(stack, folder), stack.enter_context(sync_playwright())
        players = [Player(playwright, folder, name, lab.device()) for name in NAMES[:3]]
        for player in players:
            player.device.connect(lab.network())
            player.launch()
        for case in cases:
            for game in games:
                name = f"{case}, {game}"
                outcomes[name] = _try(case, lab, servers, players, game)
                print(_row(name, outcomes[name]), flush=True)
                for player in players:
                    player.go_home()
    if not all(outcome and outcome.figure <= outcome.allowed for outcome in outcomes.values()):
        return False
    worst = max(filter(None, outcomes.values()), key=lambda each: each.figure / (each.allowed or 1))
    notes = [
        "ours is the case nearest to its limit, and peer that limit",
        *map(_row, outcomes, outcomes.values()),
    ]
    result = Result(worst.figure, worst.allowed, worst.unit, "\n".join(notes))
    (folder / "result.json").write_text(json.dumps(asdict(result)))
    return True


def _row(name: str, outcome: Outcome | None) -> str:
    if not outcome:
        return f"{name}: FAILED"
    verdict = "of" if outcome.figure <= outcome.allowed else "IS OVER"
    row = f"{name}: {round(outcome.figure, 1):g} {verdict} {outcome.allowed:g} {outcome.unit}"
    return f"{row}; {outcome.notes}" if outcome.notes else row


if __name__ == "__main__":
    sys.exit(not main(Path(sys.argv[1]), sys.argv[2:]))
