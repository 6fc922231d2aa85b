"""One simulated room: its people, its faults, and what must hold.

An even seed has one fault at a time, and must lose nothing that a remaining player saw. An odd seed has them
overlap, and may lose every page at once. Both must end with one host, one owner, everyone agreeing and a
finished game. A game takes part through a subclass of `Bots`.
"""

import gc
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import NamedTuple

from game.core.room import limits
from game.core.room.match import Drop, Put, Reset
from game.core.room.view import GoOn, PlayAgain, Ready, Start, Status
from game.core.room.wire.codec import Codec
from tests.room.party import Party
from tests.room.simulation import faults
from tests.room.simulation.forgers import POSER
from tests.room.simulation.owners import Owners, is_shut_out

RECOVERY = 5.0
MOVE = 10.0
REUNION = 120.0  # a dead page's id is held for 90 s, and a guest with nobody to ask must wait that out


class Bots:
    """How a game is played and judged. One instance serves one run."""

    game = None  # best made short, since a game is played to its end
    longest_game = 120.0
    computers = 0  # seats that are not people's
    fewest_people = 2
    most_people = 24

    def __init__(self, random):
        self.random = random

    def act(self, tab, view):
        """Called about twice a second for each page that has been let in, in the lobby too."""
        raise NotImplementedError

    def points(self, replica):
        """What this replica shows, as {(game number, seat): points}."""
        raise NotImplementedError

    def over(self, replica):
        """Whether a game has reached its end."""
        raise NotImplementedError

    def shared(self, replica):
        """All that every seat should see alike."""
        raise NotImplementedError

    def watch(self, tab, updates):
        """Assert whatever must hold each time a screen is told something."""

    def overhear(self, sender, receiver, frame):
        """Assert whatever must hold of each frame on the wire."""


class Seen(NamedTuple):
    """What a page last showed, or else what its device's copy held."""

    points: dict
    changes: int
    shown: bool = True


class Run:
    def __init__(self, bots_class, seed):
        self.calm = seed % 2 == 0
        self.party = party = Party(bots_class.game, seed, tick=0.25, duplicates=0.01)
        self.random, self.world = party.random, party.world
        self.bots = bots_class(self.random)
        self.story = []
        people = self.random.choice(
            [2, 2, 3, 3, 3, 4, 4, 5, 6, self.random.randint(7, bots_class.most_people)]
        )
        people = max(people, bots_class.fewest_people)
        people = min(people, limits.MAX_PEOPLE - bots_class.computers)
        self.devices = [str(number) for number in range(people)]
        # These are never removed or locked out, so that a game can be played to its end.
        self.needed = self.devices[: bots_class.fewest_people]
        self.world.delay = (0.002, self.random.choice([0.02, 0.06] if self.calm else [0.02, 0.1, 0.25]))
        self.world.broker.keeps_offers = self.random.random() < 0.7
        self.world.tap = self._overhear
        self.owners = Owners(self)
        self._seats = {}
        self._seen = {}  # by tab
        self._victims = set()
        self._doomed = set()
        self._unfinished = 0  # faults
        self.ending = False

    def play(self):
        party = self.party
        self._adopt(party.create("0"))
        for device in self.devices[1:]:
            self.later(self.random.uniform(0, 2), self.come_back, device)
        if self.calm or self.random.random() < 0.8:
            self._expect("everyone gets in", self._whole, 20)
            self.world.run(self.random.uniform(0, 3))
        if self.calm:
            for _ in range(self.random.randint(1, 3)):
                self._one_fault()
        else:
            kinds = [faults.ANY] * self.random.randint(2, 5) + [faults.CHEATS] * self.random.randint(0, 1)
            for kind in self.random.sample(kinds, len(kinds)):
                self._any_fault(kind)
        self._expect("the faults end", lambda: not self._unfinished, 400)  # one may set off another
        self._expect("one host, with everyone", self._whole, REUNION)
        self.ending = True
        self._expect("the game ends", self._game_over, self.bots.longest_game)
        self._expect("the owner is here, or stood in for", self._has_controls, limits.STAND_IN + 1)
        self._expect("all agree", self._agreed, 10)
        self.owners.check_the_end(party.present())

    def later(self, seconds, call, *args):
        def finish():
            self._unfinished -= 1
            call(*args)

        self._unfinished += 1
        self.world.after(seconds, finish)

    def come_back(self, device):
        copy, points = self.owners.copy_for(device)
        tab = self.party.join(device, load=False, copy=copy)
        self._seen[tab] = Seen(points, 0, shown=False)
        self.world.after(self.random.choice([0, 0, 1.5]), tab.when_running, tab.load, self.bots.game)
        self._adopt(tab)

    def inflict(self, fault, tab, seconds):
        if tab in self._doomed:
            return
        # Whoever leaves gives up their copy, and is a newcomer to a locked room.
        if fault is faults.leave and tab.device in self.needed and not self.calm:
            fault = faults.close
        # A room that has yet to open is nowhere but in its first page.
        if fault in faults.FATAL and tab.device == "0" and tab.room.view.status is Status.CONNECTING:
            fault = faults.freeze
        if fault in faults.FATAL:
            self._doomed.add(tab)
        role = "host" if tab in self.party.hosts() else "guest"
        self._note(f"{fault.__name__}: {role} {tab.device}, {seconds:.1f} s")
        fault(self, tab, seconds)

    def lose_every_page(self, at_least=0.0):
        self._note("every page goes")
        for tab in [tab for tab in self.party.tabs.values() if tab.alive and not is_shut_out(tab)]:
            self.inflict(self.random.choice([faults.close, faults.crash]), tab, at_least + self._duration())

    def _one_fault(self):
        party, fault = self.party, self.random.choice([*faults.SINGLE, faults.restart_broker])
        host = party.host
        victim = host if self.random.random() < 0.6 else self.random.choice(party.present())
        rest = [tab for tab in party.present() if tab is not victim]
        # Were a guest of two to lose only its route, that would be a split.
        if victim is not host and len(rest) > 1 and self.random.random() < 0.3:
            fault = faults.cut_pair
        harmless = fault is faults.restart_broker or fault in faults.BRIEF
        self._victims = {victim} if victim is host and not harmless else set()
        seconds = self._duration()
        self.inflict(fault, victim, seconds)
        if fault is faults.move or fault in faults.BRIEF:
            self.world.run(limits.HOST_LOST)  # by then it shows
            self._expect("back in time", self._whole, MOVE - limits.HOST_LOST)
        if not self._victims:
            self._expect("the guest returns", lambda: not self._unfinished and self._whole(), seconds + 40)
            assert party.host is host, "a guest took the room from a host that was heard"
        elif fault in faults.FATAL or (seconds > RECOVERY + 1 and fault is not faults.move):
            # These two hosts go on talking for up to a second before their silence begins to count.
            within = RECOVERY + (fault in (faults.go_deaf, faults.die_mid_sentence))
            self._expect("a new host in time", lambda: party.united(rest), within)
        self._expect("the room is whole again", lambda: not self._unfinished and self._whole(), seconds + 40)
        self.world.run(self.random.uniform(1, 3))

    def _any_fault(self, kind):
        if self.random.random() < 0.3:
            for tab in self.party.present():
                self.owners.save(tab)
        if kind is faults.ANY and self.random.random() < 0.15:
            self.lose_every_page()
        elif present := [tab for tab in self.party.present() if tab not in self._doomed]:
            victim = self.random.choice(self.party.hosts(present) * len(present) + present)
            self.inflict(self.random.choice(kind), victim, self._duration())
        self.world.run(self.random.expovariate(1 / 3))

    def _duration(self):
        if self.random.random() < 0.1 / len(self.devices):
            return self.random.uniform(60, 100)  # gone, and forgotten by the broker
        return self.random.uniform(0.5, self.random.choice([5, 10, 20]))

    def _adopt(self, tab):
        tab.on_tick, tab.on_updates = self._act, self._watch

    def _act(self, tab):
        if self.random.random() < 0.5:
            return
        view = tab.room.view
        if view.me is None or view.status is Status.CLOSED or not tab.room._ledger.game:
            return
        if self.calm:
            assert self._seats.setdefault(tab.device, view.me) == view.me, f"{tab.device} lost its seat"
        if view.paused and self.random.random() < 0.1:
            tab.ask(GoOn())
        in_charge = view.me == view.in_charge and view.status is Status.CONNECTED
        over = self.bots.over(tab.room.replica)
        if in_charge and not (self.ending and over):
            if view.can_start and (len(view.seats) == len(self.devices) or self.world.now > 6):
                tab.ask(Start())
            elif view.playing and over:
                tab.ask(PlayAgain())
        elif not view.playing and any(s.id == view.me and s.player and not s.ready for s in view.seats):
            tab.ask(Ready(True))
        self.owners.act(tab, view, troubled=not self.calm and self._unfinished > 0)
        if (view := tab.room.view).status is not Status.CLOSED:
            self.bots.act(tab, view)

    def _overhear(self, sender, receiver, frame):
        if POSER not in (sender.device, receiver.device):
            self.owners.note(sender)
            self.bots.overhear(sender, receiver, frame)

    def _watch(self, tab, updates):
        self.bots.watch(tab, updates)
        if not any(isinstance(update, Put | Drop | Reset) for update in updates) and not self.calm:
            return
        room, seen = tab.room, self._seen.get(tab, Seen({}, 0, shown=False))
        points, changes = self.bots.points(room.replica), room.view.game_changes
        self._seen[tab] = Seen(points, changes)
        lost = {key: (seen.points[key], now) for key, now in points.items() if now < seen.points.get(key, 0)}
        if self.calm and seen.shown and tab not in self._victims:
            assert not lost, f"{tab.device} saw points lost: {lost}"
            assert Reset() not in updates, f"{tab.device} saw a history that the room then abandoned"
            assert changes == seen.changes, f"{tab.device} was told of a change that there was not"
        is_earlier_game = seen.points and max(points, default=(-1,))[0] < max(seen.points)[0]
        assert changes > seen.changes or not (lost or is_earlier_game), f"{tab.device} went backwards untold"

    def _whole(self):
        tabs = [tab for tab in self.party.tabs.values() if not is_shut_out(tab)]
        if (
            len(self.party.tabs) < len(self.devices)
            or not all(tab.running for tab in tabs)
            or not self.party.united(tabs)
        ):
            return False
        # A guest that has begun to miss its host still shows as connected, and may yet vote.
        if any(getattr(tab.room._role, "election", None) for tab in tabs):
            return False
        return all(sum(s.here and not s.computer for s in t.room.view.seats) == len(tabs) for t in tabs)

    def _has_controls(self):
        return any(tab.room.me == tab.room.view.in_charge for tab in self.party.present())

    def _game_over(self):
        return self._whole() and self.bots.over(self.party.host.room.replica)

    def _agreed(self):
        if not (
            self._whole() and self.party.agreed() and all(t.room._ledger.game for t in self.party.present())
        ):
            return False
        host = self.party.host.room
        for room in (tab.room for tab in self.party.present()):
            assert room.view.seats == host.view.seats, "the same revision, with other seats"
            assert self.bots.shared(room.replica) == self.bots.shared(host.replica), "the replicas differ"
        return True

    def _expect(self, what, condition, within):
        assert self.world.run_until(condition, within, step=0.5), f"expected: {what}"
        self._note(what)

    def _note(self, text):
        self.story.append(f"{self.world.now:7.2f} {text}")


@contextmanager
def _economies():
    """Forty pages in one process need not each decode the same text, nor Python sweep a growing heap."""
    decode = Codec.decode
    Codec.decode = lru_cache(2048)(decode)
    gc.disable()
    try:
        yield
    finally:
        Codec.decode = decode
        gc.enable()


def simulate(bots_class, seed):
    """None if the run holds, or else its seed, what happened in it and what went wrong."""
    run = Run(bots_class, seed)
    try:
        with _economies():
            run.play()
    except Exception:
        views = [(device, tab.room.view) for device, tab in run.party.tabs.items()]
        pages = [f"{device}: seat {v.me}, {v.status}, host {v.host}, {v.failure}" for device, v in views]
        heading = f"seed {seed} of {bots_class.__name__} failed at {run.world.now:.2f} s"
        return "\n".join([heading, *run.story, *pages, traceback.format_exc(limit=-3)])
    return None


def sweep(bots_class, seeds, processes=1):
    """The reports of all the seeds that fail."""
    one = partial(simulate, bots_class)
    if processes == 1:
        return list(filter(None, map(one, seeds)))
    with ProcessPoolExecutor(processes) as pool:
        return list(filter(None, pool.map(one, seeds, chunksize=20)))
