"""Frames that a guest misses in the `fireworks` scene while ten people send reactions, and without."""

from statistics import median

from playwright.sync_api import Page, expect, sync_playwright

from bench.fireworks import SECONDS, SLOWDOWN, longest_chain, missed
from bench.result import Result
from harness.browsers import PHONE, Visitors, launch, served_site
from harness.fireworks.staging import RUN, stage
from harness.room.party import LIGHT, Party

PAIRS = 5
SENDERS = 10

# Real guests over real data channels, but in the host's page and with no screens: ten more pages would
# measure how many cores the machine has.
CROWD = """
from random import Random
import js
from game.core.fireworks.match import GAME
from game.core.room import Chatter
from game.core.room.lobby import React
from game.core.room.room import Person, Room
from game.web.room import network
from game.web.shell.clock import now
from game.web.shell.scope import Scope

crowd, chatter, sessions = Scope(), Chatter(), []
for number in range({count}):
    bridge = await network.load_bridge()
    room = Room.join(Person(f"Fan {{number}}", f"{{number:032}}"), {code!r}, Random(), now())
    room.load(GAME, now())
    sessions.append(network.connect(crowd, bridge, room))
    sessions[-1].deliver()

def react():
    for number, session in enumerate(sessions if js.reacting else ()):
        if chatter.allows(number, now()):
            session.lobby.send(React(number % 6), passing=True)
            js.sent += 1

js.reacting, js.sent = False, 0
crowd.every(0.1, react)
"""
NO_PAINT = "window.requestAnimationFrame = () => 0"
COUNTER = """{
    window.floated = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) { return floated++, animate.apply(this, how); };
}"""
GO = """reactions => setTimeout(() => {
    reacting = reactions, sent = 0;
    document.querySelector('[data-testid=drop]').click();
}, 100)"""


def press(page: Page, *test_ids: str) -> None:
    for test_id in test_ids:
        page.get_by_test_id(test_id).dispatch_event("click")


def one_drop(host: Page, guest: Page, points: int, reactions: bool) -> tuple[float, int]:
    """The number of frames missed, and of reactions sent meanwhile."""
    press(host, "room-menu", "end-game", "confirm", "again")
    expect(guest.get_by_test_id("party-score")).to_have_attribute("data-value", "0")
    guest.wait_for_timeout(2500)  # the sky empties, and a player aims
    guest.evaluate("floated = 0")
    host.evaluate(GO, reactions)
    frames = missed(guest, drop=False) / 100 * SECONDS * 60
    sent = int(host.evaluate("reacting = false, sent"))
    guest.wait_for_function("least => floated >= least", arg=SENDERS * reactions)  # they may wait for a lull
    expect(guest.get_by_test_id("party-score")).to_have_attribute("data-value", str(points))
    return frames, sent


def run() -> Result:
    chain = longest_chain()
    with served_site() as site, sync_playwright() as playwright, launch(playwright) as browser:
        party = Party(Visitors(browser, site.url), "fireworks")
        host = party.create("Ann", **LIGHT)
        guest = party.join("Bo", script=COUNTER, **PHONE)
        stage(host, chain.before, chain.size, chain.x)
        party.start()
        host.evaluate(NO_PAINT)
        host.evaluate(RUN, CROWD.format(count=SENDERS, code=party.code))
        expect(guest.get_by_test_id("player")).to_have_count(SENDERS + 2, timeout=30_000)
        one_drop(host, guest, chain.fall.points, True)  # the first has the pictures to paint
        runs = [[one_drop(host, guest, chain.fall.points, on) for on in (False, True)] for _ in range(PAIRS)]
    quiet, loud = ([frames for frames, _ in side] for side in zip(*runs, strict=True))
    fewest = min(pair[1][1] for pair in runs)
    assert fewest >= SENDERS * 7, f"only {fewest} reactions were sent"
    notes = (
        f"{SECONDS} s from the drop on a guest at 390×844, CPU slowed {SLOWDOWN}×, median of {PAIRS}\n"
        f"with {fewest} reactions or more: {' '.join(f'{n:.0f}' for n in loud)}\n"
        f"with none: {' '.join(f'{n:.0f}' for n in quiet)}"
    )
    return Result(median(loud), median(quiet), f"frames missed of {SECONDS * 60}", notes)
