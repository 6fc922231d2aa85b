"""A page's broker ids and links: turns transport events into their state, and keeps the actions to take."""

from collections.abc import Iterator
from itertools import count, cycle
from random import Random

from game.core.room import limits
from game.core.room.codes import room_ids
from game.core.room.wire import transport
from game.core.room.wire.broker_id import BrokerId
from game.core.room.wire.link import Link
from game.core.room.wire.transport import Action, Dial, Event


class Network:
    def __init__(self, code: str, random: Random, now: float) -> None:
        self.actions: list[Action] = []
        self.room_ids = room_ids(code)
        self.links: dict[str, Link] = {}
        self.callers: list[Link] = []  # incoming links that belong to no seat
        self.vacant: set[str] = set()  # ids that the broker did not know when last dialled
        self.unroutable: set[str] = set()  # ids that answered, but whose link never opened
        self.own = BrokerId(_addresses(code, random), self.actions, now)
        self.door: BrokerId | None = None  # one of the room's ids, held by a host or a candidate
        self._numbers = count(1)
        self._unanswered_since: float | None = None
        self._shut = False

    @property
    def other_doors(self) -> list[str]:
        ours = self.door.peer if self.door and self.door.held else None
        return [peer for peer in self.room_ids if peer != ours]

    def open_door(self, generation: int, now: float) -> BrokerId:
        """Take a room id. Each generation tries a different one first, as the last host's may be held."""
        if not self.door:
            first = generation % len(self.room_ids)
            self.door = BrokerId(cycle(self.room_ids[first:] + self.room_ids[:first]), self.actions, now)
        return self.door

    def close_door(self) -> None:
        if self.door:
            self.door.release()
            self.door = None

    def dial(self, target: str, now: float) -> Link:
        link = Link(f"out-{next(self._numbers)}", target, self.actions, now)
        self.links[link.name] = link
        self.actions.append(Dial(link.name, self.own.peer, target))
        if self._unanswered_since is None and target in self.room_ids:
            self._unanswered_since = now
        return link

    def hang_up_on_callers(self) -> None:
        for link in self.callers:
            link.close()

    def renew(self, now: float) -> None:
        self._unanswered_since = None
        for broker_id in self._broker_ids():
            broker_id.renew(now)

    def shut(self) -> None:
        """Give everything up. A link with a last word to deliver closes on a later tick."""
        self.close_door()
        self.own.release()
        self._shut = True
        for link in self.links.values():
            if not link.parting:
                link.close()

    def handle(self, event: Event, now: float) -> None:
        match event:
            case transport.Claimed(peer):
                for broker_id in self._broker_ids(peer):
                    broker_id.claimed(now)
            case transport.Lost(peer, taken):
                self._unanswered_since = None
                for broker_id in self._broker_ids(peer):
                    broker_id.lost(now, taken=taken)
            case transport.Unavailable(target):
                self._give_up_on(target)
            case transport.Incoming(name) if name not in self.links:
                self._pick_up(name, now)
            case transport.Answered(name) if name in self.links:
                self._answered(self.links[name], now)
            case transport.Opened(name) if name in self.links:
                self._opened(self.links[name], now)
            case transport.Closed(name) if name in self.links:
                self.links[name].close()

    def tick(self, now: float) -> None:
        # Of a room's ids some are free, and the broker says so. Utter silence means that our socket is dead.
        if self._unanswered_since is not None and now - self._unanswered_since > limits.SLOW_BROKER:
            self.renew(now)
        for broker_id in self._broker_ids():
            broker_id.tick(now)
        for link in list(self.links.values()):
            link.tick(now)
            if link.closed:
                del self.links[link.name]
                if link in self.callers:
                    self.callers.remove(link)

    def _broker_ids(self, peer: str | None = None) -> list[BrokerId]:
        broker_ids = [] if self._shut else [self.own, self.door]
        return [broker_id for broker_id in broker_ids if broker_id and peer in (None, broker_id.peer)]

    def _give_up_on(self, target: str) -> None:
        # PeerJS reports this on the peer, not the connection, which would leak if it were not closed.
        self._unanswered_since = None
        self.vacant.add(target)
        self.unroutable.discard(target)
        for link in self.links.values():
            if link.target == target and not link.answered:
                link.close()

    def _pick_up(self, name: str, now: float) -> None:
        link = self.links[name] = Link(name, None, self.actions, now)
        self.callers.append(link)
        if self._shut:
            link.close()
        elif len(self.callers) > limits.MAX_CALLERS:
            self.callers.pop(0).close()

    def _answered(self, link: Link, now: float) -> None:
        if link.target and not link.answered:
            self._unanswered_since = None
            self.vacant.discard(link.target)
            self.unroutable.add(link.target)
            link.answered, link.expires = True, now + limits.NO_ROUTE

    def _opened(self, link: Link, now: float) -> None:
        if not link.open and not link.closed:
            self._answered(link, now)
            self.unroutable.discard(link.target or "")
            link.begin(now)


def _addresses(code: str, random: Random) -> Iterator[str]:
    while True:
        yield f"nori-madang-{code}-p{random.getrandbits(48):012x}"


class Dialler:
    """Dials some ids again and again, until each has a link.

    A frozen page gives no event at all and a slow broker a late one, so an old dial stays out beside the new.
    """

    def __init__(self, network: Network) -> None:
        self.links: list[Link] = []
        self.since: float | None = None  # when it first dialled, on the broker socket that it has now
        self._network = network
        self._dialled: dict[str, float] = {}

    def ring(self, targets: list[str], now: float, every: float = limits.REDIAL) -> None:
        self.links = [link for link in self.links if not link.closed]
        if not self._network.own.held:
            self.since = None
            self._dialled.clear()
            return
        if self.since is None:
            self.since = now
        for target in targets:
            if target in self._dialled and now - self._dialled[target] < every:
                continue
            if not any(link.target == target and link.answered for link in self.links):
                self._dialled[target] = now
                self.links.append(self._network.dial(target, now))

    def stop(self, keep: Link | None = None) -> None:
        for link in self.links:
            if link is not keep:
                link.close()
        self.links, self.since = [], None
        self._dialled.clear()
