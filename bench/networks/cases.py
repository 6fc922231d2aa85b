"""What is tried, and how long each thing may take."""

import statistics
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bench.networks.lab import Kind
from bench.networks.trial import Trial

JOIN, MOVE, TOLD, MENDED = 8.0, 10.0, 10.0, 5.0  # seconds
DARK = 2.0
REPEATS = 10  # in each game
SOCKETS = 12
SLOWER = 6
THREE = [Kind.ORDINARY] * 3


@dataclass(frozen=True)
class Outcome:
    figure: float
    allowed: float
    unit: str = "s"
    notes: str = ""


def join(host: Kind, guest: Kind | None, trial: Trial, relay: bool = True) -> Outcome:
    """With no `guest` kind, both are on one network."""
    networks = (host, guest) if guest else [trial.lab.network(host)] * 2
    seconds = trial.gather(*networks, relay=relay)
    trial.start()
    return Outcome(seconds, JOIN, notes=trial.pages[1].evaluate("probe.route()"))


def join_with_no_route(trial: Trial) -> Outcome:
    trial.arrive(Kind.ORDINARY, Kind.RANDOMISING, relay=False)
    guest = trial.players[1]
    return Outcome(guest.seconds_until("error", "no-route", guest.knock(trial.code)), TOLD)


def loss(trial: Trial) -> Outcome:
    """On the host's line, so that all suffer it."""
    seconds = trial.gather(Kind.POOR, Kind.ORDINARY, Kind.RANDOMISING)
    began = time.time()
    trial.start()
    for _ in range(REPEATS - 1):
        trial.play()
    changes = len(trial.hosts_since(began) - {"Ann"})
    return Outcome(seconds, JOIN, notes=f"then {REPEATS} moves, with {changes} changes of host")


def move(who: int, trial: Trial) -> Outcome:
    """Until the last page that lost its host is let back in. A move made meanwhile must reach everyone."""
    trial.gather(*THREE)
    trial.start()
    mover, mobile = trial.players[who], trial.lab.network(Kind.RANDOMISING)
    trial.game.begin(trial.pages)
    began = time.time()
    mover.device.connect(mobile)
    trial.game.move(trial.pages)
    trial.game.expect_move(trial.pages)
    trial.expect_whole()
    trial.play()
    seconds = max(player.last_welcome() for player in trial.players) - began
    assert seconds > 0, "nobody had to come back"
    return Outcome(seconds, MOVE, notes="a new host" if trial.hosts_since(began) - {"Ann"} else "same host")


def move_to_no_route(who: int, trial: Trial) -> Outcome:
    """Until the mover is told the cause. The others play on."""
    trial.gather(*THREE, relay=False)
    trial.start()
    mover, mobile = trial.players[who], trial.lab.network(Kind.RANDOMISING)
    began = time.time()
    mover.device.connect(mobile)
    seconds = mover.seconds_until("status", "no-route", began)
    first = next(after for after, status in mover.changes("status", began) if status)
    trial.players = [player for player in trial.players if player is not mover]
    trial.play()
    return Outcome(seconds, TOLD, notes=f"first told after {first:.1f} s")


def blackouts(trial: Trial) -> Outcome:
    """Of the host's line, with a move made in each. Half the room is behind a relay."""
    trial.gather(Kind.ORDINARY, Kind.ORDINARY, Kind.RANDOMISING)
    trial.start()
    for page in trial.pages:
        page.evaluate("probe.longestSilence = 0")
    changes = 0
    for _ in range(REPEATS):
        host = trial.host
        network = host.device.network
        assert network
        trial.game.begin(trial.pages)
        began, light = time.time(), threading.Timer(DARK, network.lighten)
        network.darken()
        light.start()
        trial.game.move(trial.pages)
        light.join()
        trial.game.expect_move(trial.pages)
        time.sleep(max(began + MENDED - time.time(), 0))  # by when a new host would show
        trial.expect_whole()
        changes += bool(trial.hosts_since(began) - {host.name})
    silence = max(page.evaluate("probe.longestSilence") for page in trial.pages[1:])
    return Outcome(changes, 0, "changes of host", f"in {REPEATS}; longest silence {silence:.1f} s")


def kills(trial: Trial) -> Outcome:
    """From SIGKILL of the host's browser until both guests are in with a new host. Then it comes back."""
    trial.gather(Kind.ORDINARY, Kind.ORDINARY, Kind.RANDOMISING)
    trial.start()
    times = []
    for _ in range(REPEATS):
        everyone, host = trial.players, trial.host
        host.remember()
        trial.players = [player for player in everyone if player is not host]
        died = host.kill()
        for player in trial.players:
            player.seconds_until("away", host.name, died)
        heir = trial.host
        times.append(max(player.seconds_until("host", heir.name, died) for player in trial.players))
        host.launch(f"#/room/{trial.code}")
        host.come_back()
        trial.players = everyone
        trial.expect_whole()
    trial.play()
    return Outcome(max(times), MENDED, notes=f"slowest of {REPEATS}; median {statistics.median(times):.1f} s")


def slow_host(trial: Trial) -> Outcome:
    trial.gather(*THREE)
    for page in trial.pages:
        page.evaluate("probe.longestSilence = 0")
    began, session = time.time(), trial.pages[0].context.new_cdp_session(trial.pages[0])
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    try:
        trial.start()
        for _ in range(3):
            trial.play()
    finally:
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    silence = max(page.evaluate("probe.longestSilence") for page in trial.pages[1:])
    changes = len(trial.hosts_since(began) - {"Ann"})
    return Outcome(changes, 0, "changes of host", f"longest silence {silence:.1f} s")


def refusing_broker(trial: Trial) -> Outcome:
    """Of a page that makes a room and one that joins, the one that opens more."""
    trial.arrive(Kind.ORDINARY, Kind.ORDINARY)
    maker, guest = trial.players
    maker.go_home()
    trial.servers.site.broker.stop()
    for page in trial.pages:
        page.evaluate("probe.sockets = []")
    maker.come_to_the_door(trial.route)
    maker.page.get_by_test_id("create-room").click()
    guest.seconds_until("error", "broker-unreachable", guest.knock(trial.code))
    time.sleep(60)
    first_minute = "probe.sockets.filter((time) => time < probe.sockets[0] + 60).length"
    return Outcome(max(page.evaluate(first_minute) for page in trial.pages), SOCKETS, "sockets")


CASES: dict[str, Callable[[Trial], Outcome]] = {
    "ordinary-no-relay": partial(join, Kind.ORDINARY, Kind.ORDINARY, relay=False),
    "ordinary": partial(join, Kind.ORDINARY, Kind.ORDINARY),
    "randomising-guest": partial(join, Kind.ORDINARY, Kind.RANDOMISING),
    "randomising-both": partial(join, Kind.RANDOMISING, Kind.RANDOMISING),
    "no-udp": partial(join, Kind.NO_UDP, Kind.NO_UDP),
    "only-443": partial(join, Kind.ONLY_443, Kind.ONLY_443),
    "one-wifi": partial(join, Kind.ORDINARY, None),
    "loss": loss,
    "randomising-no-relay": join_with_no_route,
    "guest-moves": partial(move, 2),
    "heir-moves": partial(move, 1),
    "host-moves": partial(move, 0),
    "guest-moves-no-relay": partial(move_to_no_route, 1),
    "host-moves-no-relay": partial(move_to_no_route, 0),
    "blackouts": blackouts,
    "kills": kills,
    "slow-host": slow_host,
    "refusing-broker": refusing_broker,
}
