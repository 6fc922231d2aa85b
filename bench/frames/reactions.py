"""Frames that a guest misses in the `fireworks` scene while ten people send reactions, and without."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, expect, sync_playwright

from bench.frames.fireworks import SECONDS, SLOWDOWN, longest_chain, missed
from bench.result import Result
from bench.tasks import traced
from harness.browsers import PHONE, Visitors, launch, served_site
from harness.fireworks.staging import RUN, stage
from harness.room.crowd import add_crowd
from harness.room.party import LIGHT, Party

PAIRS = 7
SENDERS = 10

# The senders run in the host's page: ten more pages would measure how many cores the machine has.
CHEERING = """
import js
from game.core.room import Chatter
from game.core.room.lobby import React

chatter = Chatter()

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
    window.floated = window.messages = 0;
    const open = RTCPeerConnection.prototype.createDataChannel;
    RTCPeerConnection.prototype.createDataChannel = function (...how) {
        const channel = open.apply(this, how);
        return channel.addEventListener("message", () => messages++), channel;
    };
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) { return floated++, animate.apply(this, how); };
}"""
GO = """reactions => setTimeout(() => {
    reacting = reactions, sent = 0;
    document.querySelector('[data-testid=drop]').click();
}, 100)"""


class Drop(NamedTuple):
    missed: float  # frames
    script: float  # milliseconds
    messages: int  # to the guest
    sent: int  # reactions


def press(page: Page, *test_ids: str) -> None:
    for test_id in test_ids:
        page.get_by_test_id(test_id).dispatch_event("click")


def one_drop(host: Page, guest: Page, points: int, reactions: bool) -> Drop:
    press(host, "room-menu", "end-game", "confirm", "again")
    expect(guest.get_by_test_id("party-score")).to_have_attribute("data-value", "0")
    guest.wait_for_timeout(2500)  # the sky empties, and a player aims
    with traced(guest) as trace:
        guest.evaluate("floated = messages = 0")
        host.evaluate(GO, reactions)
        frames = missed(guest, drop=False) / 100 * SECONDS * 60
        sent, messages = int(host.evaluate("reacting = false, sent")), int(guest.evaluate("messages"))
    guest.wait_for_function("least => floated >= least", arg=SENDERS * reactions)  # they may wait for a lull
    expect(guest.get_by_test_id("party-score")).to_have_attribute("data-value", str(points))
    return Drop(frames, sum(trace.script_by_frame()), messages, sent)


def run() -> Result:
    chain = longest_chain()
    with served_site() as site, sync_playwright() as playwright, launch(playwright) as browser:
        party = Party(Visitors(browser, site.url), "fireworks")
        host = party.create("Ann", **LIGHT)
        guest = party.join("Bo", script=COUNTER, **PHONE, device_scale_factor=3)
        stage(host, chain.before, chain.size, chain.x)
        party.start()
        host.evaluate(NO_PAINT)
        add_crowd(host, party.code, SENDERS)
        host.evaluate(RUN, CHEERING)
        expect(guest.get_by_test_id("player")).to_have_count(SENDERS + 2, timeout=30_000)
        one_drop(host, guest, chain.fall.points, True)  # the first has the pictures to paint
        runs = []
        for pair in range(PAIRS):  # each goes first in turn
            drops = {on: one_drop(host, guest, chain.fall.points, on) for on in (pair % 2 > 0, pair % 2 == 0)}
            runs.append((drops[False], drops[True]))
    quiet, loud = zip(*runs, strict=True)
    fewest = min(drop.sent for drop in loud)
    assert fewest >= SENDERS * 7, f"only {fewest} reactions were sent"
    more = sorted(on.missed - off.missed for off, on in runs)
    notes = (
        f"{SECONDS} s from the drop on a guest at 390×844, pixel ratio 3, CPU slowed {SLOWDOWN}×",
        f"{median(more):+.0f} frames (target: 0), the median of {PAIRS} pairs"
        f" from {more[0]:+.0f} to {more[-1]:+.0f}",
        f"with {fewest} reactions or more: {_told(loud)}",
        f"with none: {_told(quiet)}",
    )
    ours, peer = (median(drop.missed for drop in side) for side in (loud, quiet))
    return Result(ours, peer, f"frames missed of {SECONDS * 60}", "\n".join(notes))


def _told(drops: Sequence[Drop]) -> str:
    _, script, messages, _ = map(median, zip(*drops, strict=True))
    missing = " ".join(f"{drop.missed:.0f}" for drop in drops)
    return f"{missing} frames missed, {messages:.0f} messages, {script:.0f} ms of script"
