"""A page's broker ids and links: turns transport events into their state, and keeps the actions to take."""

from collections.abc import Iterator
from itertools import count, cycle
from random import Random
from typing import assert_never

from game.core.room import limits
from game.core.room.text.codes import room_ids
from game.core.room.wire import transport
from game.core.room.wire.backoff import Backoff
from game.core.room.wire.broker_id import BrokerId
from game.core.room.wire.link import Link
from game.core.room.wire.messages import Bye
from game.core.room.wire.transport import Action, Dial, Event

_ANSWER = 1.0  # a running page answers a dial within this, and twice the broker's lag
_UNAVAILABLE = 7.0  # and the broker says within this that an id is free
_QUICK_REDIAL = 1.0
_LATE_TICK = 0.3
_DOOR_PROOF = 10.0  # after a change of address, a room id that has been silent for so long is taken anew


class Network:
    def __init__(self, code: str, random: Random, now: float) -> None:
        self.actions: list[Action] = []
        self.room_ids = room_ids(code)
        self.links: dict[str, Link] = {}
        self.callers: list[Link] = []  # incoming links that belong to no seat
        self.vacant: set[str] = set()  # ids that the broker did not know when last dialled
        self.unroutable: set[str] = set()  # ids that answered, but whose link never opened
        self._backoff = Backoff(random)
        self.own = BrokerId(_addresses(code, random), self.actions, now, self._backoff)
        self.door: BrokerId | None = None  # one of the room's ids, held by a host or a candidate
        self._numbers = count(1)
        self._unanswered_since: float | None = None
        self._patience = limits.SLOW_BROKER  # with a socket that answers no dial
        self._door_unproven: float | None = None  # since when its socket may be from an old address
        self._shut = False
        self._beaten = self._dialled = now
        self._refused: float | None = None  # when the browser last refused a connection, if it still may

    @property
    def spent(self) -> bool:
        """Whether the browser will give this page no more connections."""
        return self._refused is not None

    @property
    def other_doors(self) -> list[str]:
        ours = self.door.peer if self.door and (self.door.held or self.door.coming) else None
        return [peer for peer in self.room_ids if peer != ours]

    @property
    def online(self) -> bool:
        """Whether the broker is surely in reach."""
        return any(broker_id.sure for broker_id in self._broker_ids())

    @property
    def source(self) -> BrokerId | None:
        """The id to dial from. One in doubt will do only if no better is on its way."""
        ids = self._broker_ids()
        if sure := [broker_id for broker_id in ids if broker_id.sure]:
            return sure[0]
        if any(broker_id.coming for broker_id in ids):
            return None
        return next((broker_id for broker_id in ids if broker_id.held), None)

    def moved_since(self, then: float) -> bool:
        """Whether this device has lost its network since, or changed it."""
        return self.own.lost_at >= then

    def doubt(self, now: float) -> None:
        """Nobody is heard. A change of address would do that, and leave our sockets dead without a word."""
        if self.online:
            self._backoff.reset()  # the broker was well, so its past says nothing about this trouble
        for broker_id in self._broker_ids():
            broker_id.doubt(now)
            broker_id.hurry(now)

    def check(self, now: float) -> None:
        """Settle that doubt now, by giving up our own id and asking for it again.

        If the broker has kept it, the old socket was dead, and so is the door's.
        """
        self.doubt(now)
        self._unanswered_since = None
        self.own.renew(now)

    def reassure(self) -> None:
        """Someone is heard again, so the address stands."""
        for broker_id in self._broker_ids():
            broker_id.doubted = None

    def open_door(self, generation: int, now: float) -> BrokerId:
        """Take a room id. Each generation tries a different one first, as the last host's may be held."""
        if not self.door:
            first = generation % len(self.room_ids)
            names = cycle(self.room_ids[first:] + self.room_ids[:first])
            if self.own.held:  # so the broker is up, whatever it did before
                self._backoff.hurry()
            self.door = BrokerId(names, self.actions, now, self._backoff)
            self.door.patience = self.own.patience
        return self.door

    def close_door(self) -> None:
        if self.door:
            self.door.release()
            self.door = self._unanswered_since = None  # what was dialled from it can get no answer now

    def dial(self, target: str, now: float, source: BrokerId | None = None) -> Link:
        link = Link(f"out-{next(self._numbers)}", target, self.actions, now)
        self.links[link.name] = link
        link.source = (source or self.own).peer
        self.actions.append(Dial(link.name, link.source, target))
        self._dialled = now
        if self._unanswered_since is None and target in self.room_ids:
            self._unanswered_since = now
        return link

    def hang_up_on_callers(self, now: float | None = None) -> None:
        """Given the time, it says goodbye first, since the other side does not always hear of a close."""
        for link in self.callers:
            if link.open and now is not None:
                link.part(Bye(), now)
            else:
                link.close()
        self.callers.clear()

    def renew(self, now: float) -> None:
        self._unanswered_since, self._patience = None, limits.SLOW_BROKER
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
                if peer == self.own.peer:
                    self._settle_door(now)
                else:
                    self._door_unproven = None
            case transport.Lost(peer, taken):
                self._unanswered_since = None
                if taken and peer == self.own.peer:
                    self._door_unproven = now
                for broker_id in self._broker_ids(peer):
                    broker_id.lost(now, taken=taken)
            case transport.Unavailable(target, via):
                self._heard_on(via)
                self._give_up_on(target, via)
            case transport.Incoming(name, via):
                self._heard_on(via)
                self._refused = None
                if name not in self.links:
                    self._pick_up(name, via, now)
            case transport.Answered(name):
                if link := self.links.get(name):
                    self._answered(link, now)
            case transport.Opened(name, ours, theirs):
                if link := self.links.get(name):
                    link.ends = ours, theirs
                    self._opened(link, now)
            case transport.Closed(name):
                if link := self.links.get(name):
                    link.close()
            case transport.Spent():
                self._refused, self._unanswered_since = now, None
            case transport.NetworkChanged():
                self._backoff.reset()
                self.check(now)
            case transport.Received():
                pass  # the room gives a frame to its link, and the message to its role
            case _:
                assert_never(event)

    def beat(self, now: float) -> None:
        """On a busy page the next tick waits behind a queue of events. Heartbeats do not."""
        if now - self._beaten > _LATE_TICK:
            self._beaten = now
            for link in self.links.values():
                link.beat(now)

    def tick(self, now: float) -> None:
        self._beaten = now
        if self._refused is not None and self._refused < self._dialled < now - limits.BEAT:
            self._refused = None
        # Of a room's ids some are free, and the broker says so. Utter silence means that our socket is dead.
        if self._unanswered_since is not None and now - self._unanswered_since > self._patience:
            self.renew(now)
        own = self.own
        # A candidate's id is left alone while it has a door to dial from, since its voters call it there.
        if own.doubted is not None and now - own.doubted > _ANSWER + 2 * own.lag and self.source is own:
            self.check(now)
        if self.door and self._door_unproven is not None and now - self._door_unproven > _DOOR_PROOF:
            self._door_unproven = None
            self.door.renew(now, next_name=True)
        for broker_id in self._broker_ids():
            broker_id.tick(now)
        for link in list(self.links.values()):
            link.tick(now)
            if link.target and not (link.answered or link.closed) and now - link.born > self._patience:
                self.vacant.discard(link.target)  # the broker would have said so by now
            if link.closed:
                del self.links[link.name]
                if link in self.callers:
                    self.callers.remove(link)

    def _broker_ids(self, peer: str | None = None) -> list[BrokerId]:
        broker_ids = [] if self._shut else [self.own, self.door]
        return [broker_id for broker_id in broker_ids if broker_id and peer in (None, broker_id.peer)]

    def _heard_on(self, peer: str) -> None:
        if self.door and peer == self.door.peer:
            self._door_unproven = None
        for broker_id in self._broker_ids(peer or self.own.peer):
            broker_id.doubted = None

    def _settle_door(self, now: float) -> None:
        if self.door and self.door.doubted is not None:
            if self.moved_since(self.door.doubted):
                self.door.renew(now, next_name=True)
            self.door.doubted = None

    def _give_up_on(self, target: str, via: str) -> None:
        # PeerJS reports this on the peer, not the connection, which would leak if it were not closed.
        self._unanswered_since = None
        self._patience = min(_UNAVAILABLE + 2 * self.own.lag, limits.SLOW_BROKER)
        self.vacant.add(target)
        self.unroutable.discard(target)
        for link in self.links.values():
            if link.target == target and not link.answered and via in ("", link.source):
                link.close()

    def _pick_up(self, name: str, via: str, now: float) -> None:
        link = self.links[name] = Link(name, None, self.actions, now)
        link.source = via
        self.callers.append(link)
        if self._shut:
            link.close()
        elif len(self.callers) > limits.MAX_CALLERS:
            self.callers.pop(0).close()

    def _answered(self, link: Link, now: float) -> None:
        if link.target and not link.answered:
            self._heard_on(link.source)
            self._unanswered_since = None
            self.vacant.discard(link.target)
            self.unroutable.add(link.target)
            link.answered, link.answered_at, link.expires = True, now, now + limits.NO_ROUTE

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
        self._socket: tuple[BrokerId, int] | None = None
        self._dialled: dict[str, float] = {}

    def ring(self, targets: list[str], now: float, every: float = limits.REDIAL) -> None:
        self.links = [link for link in self.links if not link.closed]
        self._follow_socket()
        if not self._socket:
            return
        if self.since is None:
            self.since = now
        for target in targets:
            if self._is_due(target, every, self.since, now):
                self._dialled[target] = now
                self.links.append(self._network.dial(target, now, self._socket[0]))

    def _follow_socket(self) -> None:
        """Start afresh when the socket that carried our dials has gone, or a surer one has come."""
        if self._socket and self._socket[0].sure and self._socket[0].sockets == self._socket[1]:
            return
        source = self._network.source
        socket = (source, source.sockets) if source else None
        if socket != self._socket:
            self._socket, self.since = socket, None
            self._dialled.clear()
            for link in self.links:
                if not link.answered:
                    link.close()

    def _is_due(self, target: str, every: float, since: float, now: float) -> bool:
        links = [link for link in self.links if link.target == target]
        if any(link.open or (link.answered and link.born >= since) for link in links):
            return False
        if target not in self._dialled:
            return True
        last = self._dialled[target]
        # Some brokers say "unavailable" at once, and keep no offer for a page that is just taking the id.
        if not links and every <= limits.REDIAL:
            every = min(max(last - since, _QUICK_REDIAL), every)
        return now - last >= every

    def stop(self, keep: Link | None = None) -> None:
        for link in self.links:
            if link is not keep:
                link.close()
        self.links, self.since = [], None
        self._dialled.clear()
