"""Changed pages: they send charters of their own making, pose as host, and pass on what is proved to them."""

from dataclasses import replace

from game.core.room import limits
from game.core.room.match import Seat
from game.core.room.replica.branch import Branch
from game.core.room.replica.charter import LOCK, Charter, Ruling
from game.core.room.replica.ledger import Ledger
from game.core.room.replica.roster import Member, Roster
from game.core.room.wire import messages as m
from game.core.room.wire.keys import Keyring
from game.core.room.wire.network import Dialler, Network
from game.core.room.wire.transport import Received
from tests.room.world import Tab

POSER = "poser"


def forgeries(charter, keyring):
    """What the holder of a key that is not the owner's might make of the true charter, by name."""
    undone = charter
    for subject in {LOCK, *charter.in_force}:
        undone = undone.ruled(keyring, subject, False)
    before_the_last = replace(charter, handovers=charter.handovers[:-1], sealed=(), signed=())
    flipped = (replace(each, ruling=replace(each.ruling, holds=False, number=99)) for each in charter.signed)
    made = {
        "founds it anew": Charter(keyring.key),
        "gives it to itself": charter.given(keyring, keyring.key),
        "gives it away again": before_the_last.given(keyring, keyring.key),
        "undoes the rulings": undone,
        "alters the rulings": replace(charter, signed=tuple(flipped)),
        "breaks the seal": replace(charter, sealed=(Ruling(99, LOCK, False),)),
        "goes back to the start": Charter(charter.founder),
    }
    return {name: forged for name, forged in made.items() if forged.owners_part != charter.owners_part}


def send_to_host(tab, message):
    if link := getattr(tab.room._role, "_host_link", None):
        link.send(message, tab.room._uptime.now)
        tab.pump()


class Poser:
    """Holds one of the room's ids, claims the largest room and the furthest game, and seats whoever comes.

    It greets with one charter and welcomes with another. Each hello that it gets, it tries on the true host.
    """

    def __init__(self, party, keyring, greets_with, welcomes_with):
        self.hellos, self.answers = [], []
        self._keyring, self._charters, self._game = keyring, (greets_with, welcomes_with), party.game.name
        self._network = Network(party.code, party.random, 0.0)
        self._network.open_door(party.random.randrange(limits.ROOM_IDS), 0.0)
        self._dialler, self._greeted = Dialler(self._network), set()
        self.tab = Tab(party.world, POSER, self._begin)

    def _begin(self, now):
        self._began = now
        return self

    def tick(self, now):
        now -= self._began
        self._network.tick(now)
        self._dialler.ring(self._network.other_doors, now)
        for link in self._network.callers:
            if link.open and link not in self._greeted:
                self._greeted.add(link)
                link.send(m.Version(limits.PROTOCOL), now)
                link.send(self._greeting(link), now)

    def handle(self, event, now):
        now -= self._began
        if not isinstance(event, Received):
            self._network.handle(event, now)
        elif (link := self._network.links.get(event.link)) and (said := link.receive(event.frame, now)):
            self._hear(link, said, now)

    def take_actions(self):
        actions = self._network.actions.copy()
        self._network.actions.clear()
        return actions

    def take_updates(self):
        return []

    def _hear(self, link, message, now):
        if isinstance(message, m.Hello):
            self.hellos.append(message)
            link.send(self._welcome(message), now)
        elif isinstance(message, m.Greeting) and link.target and message.proof.key != self._keyring.key:
            link.part(self.hellos[-1] if self.hellos else self._greeting(link), now)
            link.parting = False  # so as to hear the answer
        elif isinstance(message, m.Welcome | m.Refused):
            self.answers.append(message)

    def _greeting(self, link):
        proof, far = self._keyring.prove(link.ends), 10**6
        return m.Greeting(proof, self._charters[0], limits.MAX_PEOPLE, m.Term(far, 0), Branch(far, 1), far)

    def _welcome(self, hello):
        members = (
            Member(Seat(0, POSER), self._keyring.key, ""),
            Member(Seat(1, hello.name), hello.proof.key, ""),
        )
        ledger = Ledger()
        ledger.write_roster(Roster(self._game, 0, members, self._charters[1]))
        return m.Welcome(1, m.Term(10**6, 0), ledger.delta(0, 1, 0.0))


def strangers_keyring(party):
    return Keyring(party.signatures, f"secret of a stranger at {party.world.now}", party.code)
