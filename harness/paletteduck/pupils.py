"""Pupils with no screens: the real room code under CPython, on real WebRTC in a browser of their own.

They draw as a finger would, a point at a time, and guess wrongly before most of them get it.
"""

import json
import re
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import astuple, replace
from functools import partial
from random import Random
from typing import Any
from urllib.request import urlopen

from playwright.sync_api import sync_playwright

from game.core.drawing import More, Operation, Stroke
from game.core.drawing.sync import Sync
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading
from game.core.paletteduck import state as s
from game.core.paletteduck.match import GAME
from game.core.room import MarkDone, Sketch
from game.core.room.room import Person, Room
from game.core.room.view import Ready
from game.core.room.wire import transport
from game.core.room.wire.keys import Signatures
from harness.browsers import launch
from harness.room.page_signatures import PageSignatures

ARRIVAL_GAP = 2.0  # seconds between one pupil's Join and the next one's
SEND_GAP = 0.5  # as on a page
DRAWING_SHARE = 0.9  # of the time
GUESS_GAP = 5.0  # seconds, on average
GETS_IT = 0.75

_EVENTS: dict[str, Any] = {
    "claimed": transport.Claimed,
    "lost": transport.Lost,
    "taken": partial(transport.Lost, taken=True),
    "unavailable": transport.Unavailable,
    "answered": transport.Answered,
    "incoming": transport.Incoming,
    "opened": transport.Opened,
    "received": transport.Received,
    "closed": transport.Closed,
    "changed": transport.NetworkChanged,
}
_OPEN = """async ([assets, vendor, count]) => {
  const [bridge] = await Promise.all([import(assets + "bridge.js"), import(vendor + "peerjs.min.js")]);
  window.events = [];
  const open = (_, who) => bridge.openNetwork("broker/", [], 64000, (...e) => events.push([who, ...e]));
  window.networks = Array.from({ length: count }, open);
}"""
_EXCHANGE = """async (actions) => {
  for (const [who, call, ...fields] of JSON.parse(actions)) networks[who][call](...fields);
  await new Promise((done) => setTimeout(done, 80));
  return JSON.stringify(events.splice(0));
}"""


class Pupil:
    def __init__(
        self, name: str, number: int, code: str, words: dict[str, str], art: "Art", signatures: Signatures
    ) -> None:
        self.name, self._random = name, Random(number)
        self.room = Room.join(
            Person(name, f"{number:032}", signatures, number % 24), code, Random(), time.monotonic()
        )
        self.room.load(GAME, time.monotonic())
        self._words, self._art = words, art
        self.ready = False
        self._turn = 0
        self._picture: list[Operation] = []
        self._sync, self._held = Sync(), 0
        self._next = self._gets_it_at = 0.0

    def act(self, now: float) -> None:
        room = self.room
        room.tick(now)
        room.take_updates()
        room.take_lobby_updates()
        if now < self._next or room.me is None:
            return
        self._next = now + SEND_GAP
        turn, view = reading.turn_of(room.replica), room.view
        self.ready = any(seat.ready for seat in view.seats if seat.id == room.me)
        if not view.playing and not self.ready:
            room.ask(Ready(True), now)
        share = (room.clock(now) - turn.began) / max(turn.deadline - turn.began, 1)
        if turn.id != self._turn:
            self._turn, self._picture, self._sync, self._held = turn.id, [], Sync(), 0
            self._gets_it_at = self._random.uniform(0.2, 0.2 + 0.75 / GETS_IT)
        if turn.phase is s.Phase.SKETCHING:
            self._sketch(room.me, share / DRAWING_SHARE, now)
        elif turn.phase is s.Phase.DRAWING and room.me not in turn.knowers:
            self._guess(next(seat.name for seat in view.seats if seat.id == turn.drawer), share, now)

    def _sketch(self, me: int, share: float, now: float) -> None:
        replica = self.room.replica
        if not (dealt := reading.dealt(replica, me)):
            return
        self._words[self.name] = dealt.word
        self._picture = self._picture or list(_point_by_point(self._art[dealt.word]))
        asked, sync = reading.sketching(replica), self._sync
        inked = reading.inked(replica, asked.ink_key(me))
        sync.follow(inked[self._held :])
        self._held = held = len(inked)
        for operation in self._picture[len(sync.drawing.operations) : round(share * len(self._picture))]:
            sync.drawing.add(operation)
        for batch in sync.take_batches(now, patient=True):
            self.room.send(Sketch(self._turn, batch.operations, batch.start), now, passing=True)
        if held == len(self._picture) and me not in asked.done(replica):
            self.room.send(MarkDone(self._turn), now)

    def _guess(self, drawer: str, share: float, now: float) -> None:
        if share >= self._gets_it_at and drawer in self._words:
            self.room.send(c.Say(self._turn, self._words[drawer]), now)
            self._next = now + GUESS_GAP
        elif self._random.random() < SEND_GAP / GUESS_GAP:
            self.room.send(c.Say(self._turn, self._random.choice(["potato", "a worm?", "blob", "hmm"])), now)


Art = Mapping[str, Sequence[Operation]]  # a picture of each word


def _point_by_point(operations: Sequence[Operation]) -> Iterator[Operation]:
    for operation in operations:
        if isinstance(operation, Stroke | More):
            yield replace(operation, points=operation.points[:2])
            yield from (More(operation.points[at : at + 2]) for at in range(2, len(operation.points), 2))
        else:
            yield operation


@contextmanager
def pupils(
    url: str, code: str, names: Sequence[str], words: dict[str, str], art: Art
) -> Iterator[list[Pupil]]:
    """They join one by one, and play until this ends. `words` says who draws what, and they add theirs."""
    coming = [partial(Pupil, name, number, code, words, art) for number, name in enumerate(names)]
    everyone: list[Pupil] = []
    stop = threading.Event()
    thread = threading.Thread(target=_run, args=(url, coming, everyone, stop), daemon=True)
    thread.start()
    try:
        yield everyone
    finally:
        stop.set()
        thread.join()


def _run(
    url: str, coming: Sequence[Callable[[Signatures], Pupil]], everyone: list[Pupil], stop: threading.Event
) -> None:
    with urlopen(url) as response:
        index = response.read().decode()
    folders = [url + re.findall(f'data-{name}="([^"]*)"', index)[0] for name in ("assets", "vendor")]
    with sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page()
        page.goto(url + "config.json")  # any document of the site that starts no Python
        page.evaluate(_OPEN, [*folders, len(coming)])
        signatures, began = PageSignatures(page, folders[1]), time.monotonic()
        while not stop.is_set():
            if len(everyone) < len(coming) and time.monotonic() > began + len(everyone) * ARRIVAL_GAP:
                everyone.append(coming[len(everyone)](signatures))
            actions = []
            for who, pupil in enumerate(everyone):
                pupil.act(time.monotonic())
                actions += [
                    [who, type(each).__name__.lower(), *astuple(each)] for each in pupil.room.take_actions()
                ]
            for who, kind, *fields in json.loads(page.evaluate(_EXCHANGE, json.dumps(actions))):
                everyone[who].room.handle(_EVENTS[kind](*fields), time.monotonic())
