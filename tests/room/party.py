"""People with devices in an in-memory world, for tests of the room to direct."""

from random import Random

from game.core.room.room import Person, Room
from game.core.room.view import Ready, Start, Status
from tests.room.signatures import Signatures
from tests.room.tally import TALLY
from tests.room.world import BROKER, Tab, World


class Party:
    def __init__(self, game=TALLY, seed=0, **conditions):
        self.game = game
        self.random = Random(seed)
        self.world = World(Random(self.random.random()), **conditions)
        self.tabs = {}  # by device, the latest page that it loaded
        self.code = None
        self.signatures = Signatures()

    @classmethod
    def of(cls, people, game=TALLY, seed=0, **conditions):
        """A lobby of people named "0", "1" and so on, each in the seat of that number."""
        party = cls(game, seed, **conditions)
        party.create("0")
        for number in range(people):
            tab = party.join(str(number)) if number else party[0]
            party.wait(lambda tab=tab: tab.room.view.status is Status.CONNECTED)
        party.settle()
        return party

    def __getitem__(self, device):
        return self.tabs[str(device)]

    def create(self, device):
        person, random = self._person(device), Random(self.random.random())
        tab = self._open(device, lambda now: Room.create(person, self.game.name, random, now))
        self.code = tab.room.code
        tab.load(self.game)
        return tab

    def join(self, device, name=None, code=None, load=True, copy=None):
        """Open the room's link. On a device that has been in before, that is a return."""
        person, random = self._person(device, name), Random(self.random.random())
        tab = self._open(device, lambda now: Room.join(person, code or self.code, random, now, copy))
        if load:
            tab.load(self.game)
        return tab

    def start(self):
        for tab in self.present():
            tab.ask(Ready(True))
        self.wait(lambda: self.host.room.view.can_start)
        self.in_charge.ask(Start())
        self.settle()

    def present(self):
        return [
            tab for tab in self.tabs.values() if tab.running and tab.room.view.status is not Status.CLOSED
        ]

    def hosts(self, tabs=None):
        views = [(tab, tab.room.view) for tab in tabs or self.present()]
        return [tab for tab, view in views if view.status is Status.CONNECTED and view.host == view.me]

    @property
    def host(self):
        (host,) = self.hosts()
        return host

    @property
    def in_charge(self):
        (tab,) = [tab for tab in self.present() if tab.room.me == self.host.room.view.in_charge]
        return tab

    def united(self, tabs=None):
        """Whether these tabs, or all, are connected to one host, who is among them."""
        tabs = tabs or self.present()
        connected = all(tab.room.view.status is Status.CONNECTED for tab in tabs)
        return connected and len({tab.room._ledger.term for tab in tabs}) == 1 and len(self.hosts(tabs)) == 1

    def agreed(self, tabs=None):
        tabs = tabs or self.present()
        return self.united(tabs) and len({tab.room._ledger.position for tab in tabs}) == 1

    def wait(self, condition, within=10.0):
        """Run until `condition` holds, and return how long that took."""
        began = self.world.now
        assert self.world.run_until(condition, within, step=0.05), f"still waiting after {within} s"
        return self.world.now - began

    def settle(self, tabs=None, within=10.0):
        self.world.run(0.2)
        return self.wait(lambda: self.agreed(tabs), within)

    def unplug(self, *devices):
        """Take devices off the network. Returns the cut, for `world.mend`."""
        return self.world.cut([str(device) for device in devices], [*self.tabs, BROKER])

    def darken(self, tab):
        """Drop a device's packets without its knowing. Returns what ends that."""
        cut, tab.dark = self.unplug(tab.device), True

        def end():
            tab.dark = False
            self.world.mend(cut, timers=True)

        return end

    def _person(self, device, name=None):
        return Person(name or f"P{device}", f"secret of {device}", self.signatures)

    def _open(self, device, open_room):
        self.tabs[device] = Tab(self.world, device, open_room)
        return self.tabs[device]
