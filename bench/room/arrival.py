"""Until 39 who come within 5 s are all seated, beside a bare PeerJS page that only greets them.

Both hosts are slowed 4×, and the same guests dial them. Our room has the class switch on, so each welcome
holds the filter's list. One more run is without it, and a last one slows our host 6×, to see that no guest is
told of a failure. `arrival:N` runs N pairs and no more.
"""

from collections import Counter
from functools import partial
from random import Random
from typing import NamedTuple

from bench.result import Result, paired
from bench.room.classroom import GAPS, PROJECTOR, SLOWDOWN, Lesson, check_host, lesson, until
from bench.tasks import slowed
from game.core.paletteduck.match import GAME
from game.core.room.limits import MAX_PEOPLE
from game.core.room.text.codes import new_code, room_ids
from harness.room.screenless import Screenless, arriving, folders_of

PAIRS = 3
SLOWEST = 6
NAMES = [f"Pupil {number}" for number in range(1, MAX_PEOPLE)]

GREETER = """async ([library, id]) => {
  await import(library);
  const { hostname: host, port } = location;
  const peer = new Peer(id, { host, port, path: "/broker/", config: { iceServers: [] } });
  peer.on("connection", (guest) => guest.on("open", () => guest.send("Hello")));
  await new Promise((resolve, reject) => peer.on("open", resolve).on("error", reject));
}"""
# The time at which the host's own list first has everyone in it.
LISTED = """(people) => {
  const list = document.querySelector("[data-testid=player]").parentElement;
  window.listed = new Promise((resolve) => {
    const look = () => list.childElementCount === people && resolve(Date.now());
    new MutationObserver(look).observe(list, { childList: true });
  });
  gaps.length = 0;
}"""


class Run(NamedTuple):
    seconds: float
    uploaded: int  # bytes, until all have also pressed Ready
    stall: int  # milliseconds, or 0 if none was over 100
    failures: Counter[str]


def _ours(party: Lesson, slowdown: int, *, is_class: bool = True) -> Run:
    host = party.create("Ms Han", script=GAPS, **PROJECTOR)
    host.get_by_test_id("class-mode").set_checked(is_class)
    host.locator("[data-testid=room-qr][data-value]").wait_for(state="attached")
    host.evaluate(LISTED, MAX_PEOPLE)
    guest = partial(Screenless, GAME, party.code)
    with slowed(host, slowdown), arriving(party.visitors.url, NAMES, guest) as guests:
        until(lambda: len(guests) == len(NAMES) and all(guest.ready for guest in guests), 90)
        check_host(host, guests, "as they arrived")
        seated = max(host.evaluate("listed") / 1000, *(guest.seated for guest in guests))
        stall = max((gap for gap, _ in host.evaluate("gaps")), default=0)
        failures = Counter(str(failure) for guest in guests for failure in guest.failures)
        run = Run(seated - guests[0].came, host.evaluate("uploaded()"), stall, failures)
    host.context.close()
    return run


def _bare(party: Lesson) -> float:
    url, code = party.visitors.url, new_code(Random())
    host = party.visitors.browser.new_page(**PROJECTOR)
    host.goto(url + "config.json")  # any document of the site that starts no Python
    host.evaluate(GREETER, [folders_of(url)[1] + "peerjs.min.js", room_ids(code)[0]])
    with slowed(host, SLOWDOWN), arriving(url, NAMES, partial(Screenless, GAME, code)) as guests:
        until(lambda: len(guests) == len(NAMES) and all(guest.greeted for guest in guests), 90)
    host.context.close()
    return max(guest.greeted or 0 for guest in guests) - guests[0].came


def _worst(runs: list[Run]) -> str:
    failures = sum((run.failures for run in runs), Counter[str]())
    shown = ", ".join(f"{kind} to {count}" for kind, count in failures.items()) or "none"
    stall, uploaded = max(run.stall for run in runs), max(run.uploaded for run in runs)
    return f"a stall of {stall or 'under 100'} ms, {uploaded / 1e6:.2f} MB of upload; failures shown: {shown}"


def run(pairs: str = "") -> Result:
    with lesson("paletteduck") as party:
        runs = [(_ours(party, SLOWDOWN), _bare(party)) for _ in range(int(pairs or PAIRS))]
        notes = [
            "targets: 1.5×, no stall over 500 ms, 1.5 MB of upload and no failure shown",
            f"at worst {_worst([ours for ours, _ in runs])}",
        ]
        if not pairs:
            plain, slowest = _ours(party, SLOWDOWN, is_class=False), _ours(party, SLOWEST)
            notes.append(f"without the class switch: {plain.seconds:.1f} s, {_worst([plain])}")
            notes.append(f"slowed {SLOWEST}×: {slowest.seconds:.1f} s, {_worst([slowest])}")
    return paired([(ours.seconds, bare) for ours, bare in runs], "s", *notes)
