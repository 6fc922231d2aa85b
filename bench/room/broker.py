"""The time for an offer to pass through the Worker and through PeerServer, each with 201 rooms on it.

`broker:traffic` instead counts what a room of real pages costs on Cloudflare's free plan.
"""

import json
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import sync_playwright

from bench.result import Result, paired
from game.cli import packages
from game.cli.project import ROOT, Problem
from game.cli.server.programs import peer_server
from game.cli.site.build import build
from game.cli.site.config import OWN_BROKER, read_config
from harness.brokers.serving import WATCHED_WORKER, served, watch
from harness.browsers import Visitors, launch
from harness.room.party import LightParty
from harness.room.relay import coturn_with_secret

HIBERNATION = 15  # seconds; the runtime drops an object that has been idle for 10
WATCHED = 60  # seconds of a quiet room, in which its host twice looks for a rival
FREE_REQUESTS = 100_000  # a day, to Durable Objects
FRAMES_A_REQUEST = 20

Load = Callable[[str], dict[str, Any]]


@contextmanager
def _load(url: str) -> Iterator[Load]:
    command = [packages.node(), str(ROOT / "bench/peers/broker-load.cjs"), str(packages.node_modules()), url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def order(name: str) -> dict[str, Any]:
            assert process.stdout
            print(name, file=process.stdin, flush=True)
            if not (answer := process.stdout.readline()):
                raise Problem("The broker's load has stopped; the lines above say why.")
            return dict(json.loads(answer))

        yield order


def _offers() -> Result:
    with (
        served(WATCHED_WORKER) as worker,
        served(peer_server) as stock,
        _load(worker.url) as ours,
        _load(stock.url) as peer,
    ):
        rooms = ours("connect")["rooms"]
        peer("connect")
        rounds = [(ours("round"), peer("round"))]

        time.sleep(HIBERNATION)
        before = watch(worker)["wakes"]
        rounds.append((ours("round"), peer("round")))
        woken = watch(worker)["wakes"] - before

        watch(worker, evict=rooms)
        hung_up = ours("hung-up")["closed"]
        ours("connect")
        rounds.append((ours("round"), peer("round")))

    notes = []
    for name, results in zip(("the Worker", "PeerServer"), zip(*rounds, strict=True), strict=True):
        passed, crossed, closed = (
            sum(each[key] for each in results) for key in ("passed", "crossed", "closed")
        )
        lost = results[-1]["missing"]
        slow = quantiles([took for result in results for took in result["times"]], n=20)[-1]
        notes.append(
            f"{name}: {passed} frames passed, {lost} lost, {crossed} crossed, {closed} sockets closed; "
            f"95% of offers within {slow:.1f} ms"
        )
        if lost or crossed or closed:
            raise Problem(notes[-1])
    notes.append(f"in the second round, {woken} of {len(rooms)} objects woke from hibernation")
    notes.append(f"before the third, all were evicted, and their {hung_up} sockets were opened again")
    medians = [(median(one["times"]), median(other["times"])) for one, other in rounds]
    return paired(medians, "ms for an offer to pass", *notes)


def _traffic() -> Result:
    """With STUN and a relay on UDP and TCP, since each kind of route adds candidates to every dial."""
    with (
        tempfile.TemporaryDirectory() as folder,
        coturn_with_secret() as variables,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        stun = variables["MADANG_TURN_URLS"].split(",")[0].replace("turn", "stun")
        build(Path(folder), read_config(OWN_BROKER, json.dumps({"urls": stun})))
        with served(WATCHED_WORKER, variables, Path(folder)) as worker:
            party = LightParty(Visitors(browser, worker.url), "paletteduck")
            party.create("Ann")
            alone = Counter(watch(worker))
            party.join("Bo").wait_for_timeout(8_000)  # until its dials to vacant ids have expired
            joined = Counter(watch(worker))
            party.host.wait_for_timeout(1000 * WATCHED)
            join, quiet = joined - alone, Counter(watch(worker)) - joined

    def requests(people: int, frames_a_request: int) -> float:
        """In one hour of a room. A host's own coming is counted as two joins, for its two sockets."""
        cost = [
            each["sockets"] + each["alarms"] + each["frames"] / frames_a_request for each in (join, quiet)
        ]
        return (people + 1) * cost[0] + 3600 / WATCHED * cost[1]

    notes = [f"a join: {dict(join)}", f"{WATCHED} s of a quiet room: {dict(quiet)}"]
    for people in (8, 40):
        hours = [FREE_REQUESTS / requests(people, ratio) for ratio in (FRAMES_A_REQUEST, 1)]
        notes.append(
            f"rooms of {people}: {hours[0]:.0f} room-hours a day; {hours[1]:.0f} if each frame counts"
        )
    unit = "requests in an hour of a room of 8, and in a free day"
    return Result(requests(8, FRAMES_A_REQUEST), FREE_REQUESTS, unit, "\n".join(notes))


def run(part: str = "offers") -> Result:
    parts = {"offers": _offers, "traffic": _traffic}
    if part not in parts:
        raise Problem(f"The benchmark broker has no part called {part}; choose from {', '.join(parts)}.")
    return parts[part]()
