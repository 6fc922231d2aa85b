"""Guests with no screens: the real room code under CPython, on real WebRTC in a browser of their own."""

import json
import re
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple
from random import Random
from typing import TypeVar
from urllib.request import urlopen

from playwright.sync_api import Page, sync_playwright

from game.core.room.match import Game
from game.core.room.room import Person, Room
from game.core.room.view import Failure, Ready, Status
from game.core.room.wire import transport
from game.core.room.wire.keys import Signatures
from harness.browsers import launch
from harness.room.page_signatures import PageSignatures

ARRIVAL = 5.0  # seconds from the first one's Join to the last one's
TICK = 0.08  # as on a page, like the next
SEND_GAP = 0.5

_OPEN = """async ([assets, vendor, count]) => {
  const [bridge] = await Promise.all([import(assets + "bridge.js"), import(vendor + "peerjs.min.js")]);
  window.events = [];
  // They all share one page's 500 connections, and a closed one counts until it is collected.
  setInterval(gc, 3000);
  const open = (_, who) => bridge.openNetwork("broker/", [], 64000, (...e) => events.push([who, ...e]));
  window.networks = Array.from({ length: count }, open);
}"""
_EXCHANGE = """async (actions) => {
  for (const [who, call, ...fields] of JSON.parse(actions)) networks[who][call](...fields);
  await new Promise((done) => setTimeout(done, 40));
  return JSON.stringify(events.splice(0));
}"""


class Screenless:
    """Joins, and presses Ready in every lobby. One that plays overrides `play`."""

    def __init__(self, game: Game, code: str, name: str, number: int, signatures: Signatures) -> None:
        self.name, self.ready = name, False
        self.came = time.time()  # on the clock that pages have too, like the next two
        self.greeted: float | None = None
        self.seated: float | None = None
        self.failures: set[Failure] = set()  # all that its screen would have shown
        self.next_move = 0.0
        person = Person(name, f"{number:032}", signatures, number % 24)
        self.room = Room.join(person, code, Random(), time.monotonic())
        self.room.load(game, time.monotonic())

    def play(self, now: float) -> None:
        """Called during a game, every `SEND_GAP` unless it puts `next_move` off."""

    def hear(self, event: transport.Event, now: float) -> None:
        self.room.handle(event, now)
        if not self.greeted and isinstance(event, transport.Received):
            self.greeted = time.time()
        if not self.seated and self.room.view.status is Status.CONNECTED:
            self.seated = time.time()

    def tick(self, now: float) -> None:
        room = self.room
        room.tick(now)
        room.take_updates()
        room.take_lobby_updates()
        view = room.view
        if view.failure:
            self.failures.add(view.failure)
        if now < self.next_move or room.me is None:
            return
        self.next_move = now + SEND_GAP
        self.ready = any(seat.ready for seat in view.seats if seat.id == room.me)
        if view.playing:
            self.play(now)
        elif not self.ready:
            room.ask(Ready(True), now)


Guest = TypeVar("Guest", bound=Screenless)


def folders_of(url: str) -> list[str]:
    """Where a served site has its own files, and those of its libraries."""
    with urlopen(url) as response:
        index = response.read().decode()
    return [url + re.findall(f'data-{name}="([^"]*)"', index)[0] for name in ("assets", "vendor")]


@contextmanager
def arriving(
    url: str, names: Sequence[str], make: Callable[[str, int, Signatures], Guest]
) -> Iterator[list[Guest]]:
    """They all come within `ARRIVAL`, and run in a thread until this ends. The list grows as they come."""
    everyone: list[Guest] = []
    stop = threading.Event()

    def run() -> None:
        folders = folders_of(url)
        with sync_playwright() as playwright, launch(playwright, "--js-flags=--expose-gc") as browser:
            page = browser.new_page()
            page.goto(url + "config.json")  # any document of the site that starts no Python
            page.evaluate(_OPEN, [*folders, len(names)])
            signatures = PageSignatures(page, folders[1])
            began = ticked = time.monotonic()
            while not stop.is_set():
                due = 1 + int((time.monotonic() - began) / ARRIVAL * (len(names) - 1))
                for number in range(len(everyone), min(due, len(names))):
                    everyone.append(make(names[number], number, signatures))
                if time.monotonic() - ticked >= TICK:
                    ticked = time.monotonic()
                    for guest in everyone:
                        guest.tick(time.monotonic())
                _exchange(page, everyone)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield everyone
    finally:
        stop.set()
        thread.join()


def _exchange(page: Page, everyone: Sequence[Screenless]) -> None:
    actions = [
        [who, type(action).__name__.lower(), *astuple(action)]
        for who, guest in enumerate(everyone)
        for action in guest.room.take_actions()
    ]
    for who, kind, *fields in json.loads(page.evaluate(_EXCHANGE, json.dumps(actions))):
        everyone[who].hear(transport.EVENTS[kind](*fields), time.monotonic())
