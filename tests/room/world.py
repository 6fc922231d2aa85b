"""An in-memory broker and network on a virtual clock, with the habits that PeerJS has in real browsers.

Channels are reliable and ordered, so a cut holds frames back rather than losing them. A tab that dies says
nothing. The broker keeps a silent page's id for 90 s, keeps an offer to an unknown id for 5 s before it
calls that id unavailable, and says nothing at all of an offer to a frozen page. What a cut held back is
resent on a timer that doubles, so a silence outlasts its cause. A change of address ends a device's sockets
and channels, and nobody is told.
"""

import heapq
import re
from collections import Counter
from itertools import count

from game.core.room.wire import transport as t
from game.core.room.wire.deflation import Inflater

BROKER = "broker"
ID_HELD = 90.0
OFFER_KEPT = 5.0
ICE_GIVES_UP = 15.0
CHANNEL_RESENDS = 0.4  # the first wait of each retransmission timer, as Chromium and Linux have them
SOCKET_RESENDS = 0.25
SYN_RESENDS = 1.0
LONGEST_RESEND = 3.0
COMPRESSED = re.compile(r"(\d+ \d+ )z")


class World:
    def __init__(self, random, delay=(0.005, 0.03), duplicates=0.0, tick=0.1):
        self.random = random
        self.delay = delay
        self.duplicates = duplicates
        self.tick = tick
        self.closes_told = 0.7  # the other side does not always hear that a channel was closed
        self.now = 0.0
        self.cuts = []  # each a set of (from, to) pairs of device names
        self.tap = None  # called with (sender, receiver, frame) for every frame sent, uncompressed
        self.addresses = Counter()  # how often each device has changed its address
        self.certificates = count()
        self._blocked = set()
        self._stalled = []
        self._agenda = []
        self._order = count()
        self.broker = Broker(self)

    def at(self, time, call, *args):
        heapq.heappush(self._agenda, (time, next(self._order), call, args))

    def after(self, seconds, call, *args):
        self.at(self.now + seconds, call, *args)

    def run(self, seconds):
        end, agenda = self.now + seconds, self._agenda
        while agenda and agenda[0][0] <= end:
            self.now, _, call, args = heapq.heappop(agenda)
            call(*args)
        self.now = end

    def run_until(self, condition, within, step=0.1):
        """Whether `condition` came to hold in time."""
        end = self.now + within
        while not condition():
            if self.now >= end:
                return False
            self.run(step)
        return True

    def latency(self):
        low, high = self.delay
        return low + (high - low) * self.random.random()

    def cut(self, senders, receivers, both_ways=True):
        pairs = {(a, b) for a in senders for b in receivers if a != b}
        if both_ways:
            pairs |= {(b, a) for a, b in pairs}
        self.cuts.append(pairs)
        self._blocked |= pairs
        return pairs

    def mend(self, pairs, timers=False):
        """With `timers`, what was held back waits for its retransmission."""
        self.cuts.remove(pairs)
        self._blocked = set().union(*self.cuts)
        stalled, self._stalled = self._stalled, []
        for pipe in stalled:
            self.at(pipe.next_resend() if timers else self.now, pipe.retry)

    def connects(self, a, b):
        return (a, b) not in self._blocked and (b, a) not in self._blocked


class Pipe:
    """One direction of a connection."""

    def __init__(self, world, sender, receiver, resends=CHANNEL_RESENDS):
        self.resends = resends
        self._world = world
        self._path = sender, receiver
        self._addresses = world.addresses[sender], world.addresses[receiver]
        self._held_since = 0.0
        self._held = []
        self._last = 0.0

    def put(self, call, *args):
        world = self._world
        if world.addresses and self.dead:
            return
        if self._held or self._path in world._blocked:
            if not self._held:
                self._held_since = world.now
                world._stalled.append(self)
            self._held.append((call, args))
        else:
            self._last = max(self._last, world.now + world.latency())
            world.at(self._last, call, *args)

    @property
    def dead(self):
        return self._addresses != tuple(self._world.addresses[end] for end in self._path)

    def next_resend(self):
        time, wait = self._held_since, self.resends
        while time < self._world.now:
            time, wait = time + wait, min(2 * wait, LONGEST_RESEND)
        return time

    def retry(self):
        held, self._held = self._held, []
        for call, args in held:
            self.put(call, *args)


class Socket:
    def __init__(self, tab, peer):
        self.tab, self.peer = tab, peer
        self.up = Pipe(tab.world, tab.device, BROKER, SOCKET_RESENDS)
        self.down = Pipe(tab.world, BROKER, tab.device, SOCKET_RESENDS)
        self.pinged = tab.world.now

    @property
    def current(self):
        return self.tab.sockets.get(self.peer) is self

    def tell(self, event):
        self.down.put(self.tab.when_running, self._hear, event)

    def _hear(self, event):
        if self.current:
            if isinstance(event, t.Lost):
                del self.tab.sockets[self.peer]
            self.tab.hear(event)


class Broker:
    def __init__(self, world):
        self.up = True
        self.hung = False
        self.keeps_offers = True  # or else it says "unavailable" at once
        self.throttle = 0.0  # it refuses a device's new socket for so long after the last that it took
        self.claims = []  # the time and device of every socket opened to it
        self._last_taken = {}
        self.ids = {}
        self._world = world
        self._offers = {}
        world.after(5, self._sweep)

    def stop(self):
        self.up = False
        for socket in self.ids.values():
            socket.tell(t.Lost(socket.peer))
        self.ids, self._offers = {}, {}

    def claim(self, socket):
        now, device = self._world.now, socket.tab.device
        self.claims.append((now, device))
        if self.hung:
            return
        if not self.up or now - self._last_taken.get(device, -1e9) < self.throttle:
            socket.tell(t.Lost(socket.peer))
            return
        self._last_taken[device] = now
        if socket.peer in self.ids:
            socket.tell(t.Lost(socket.peer, taken=True))
            return
        self.ids[socket.peer] = socket
        socket.tell(t.Claimed(socket.peer))
        for offer in self._offers.pop(socket.peer, []):
            self.offer(*offer)

    def release(self, socket):
        if self.ids.get(socket.peer) is socket:
            del self.ids[socket.peer]

    def offer(self, source, target, end):
        if self.hung or self.ids.get(source.peer) is not source:
            return
        if socket := self.ids.get(target):
            socket.down.put(socket.tab.when_running, socket.tab.pick_up, socket, source, end)
        elif not self.keeps_offers:
            source.tell(t.Unavailable(target, source.peer))
        else:
            self._offers.setdefault(target, []).append((source, target, end))
            self._world.after(OFFER_KEPT + self._world.random.random(), self._expire, source, target, end)

    def answer(self, socket, source, end, far_end):
        if self.ids.get(socket.peer) is socket and self.ids.get(source.peer) is source:
            source.down.put(source.tab.when_running, end.answered, far_end)

    def _expire(self, source, target, end):
        if (source, target, end) in self._offers.get(target, []):
            self._offers[target].remove((source, target, end))
            source.tell(t.Unavailable(target, source.peer))

    def _sweep(self):
        for socket in list(self.ids.values()):
            pinging = socket.current and socket.tab.running and not socket.up.dead
            if pinging and self._world.connects(socket.tab.device, BROKER):
                socket.pinged = self._world.now
            elif self._world.now - socket.pinged > ID_HELD:
                del self.ids[socket.peer]
                socket.tell(t.Lost(socket.peer))
        self._world.after(5, self._sweep)


class End:
    """One end of a data channel."""

    def __init__(self, tab, name):
        self.tab, self.name = tab, name
        self.fingerprint = f"certificate {next(tab.world.certificates)}"
        self.other = self.pipe = None
        self.closed = self.silenced = False
        self.sent = 0  # characters, as they travel
        self._inflater = None
        tab.ends[name] = self

    def hear(self, event):
        if self.closed:
            return
        if self.tab.running:
            self.tab.hear(event)
        else:
            self.tab.when_running(self.hear, event)

    def answered(self, other):
        self.hear(t.Answered(self.name))
        self._connect(other, self.tab.world.now + ICE_GIVES_UP)

    def _connect(self, other, deadline):
        world, here, there = self.tab.world, self.tab.device, other.tab.device
        if self.closed:
            return
        if world.connects(here, there) and other.tab.alive and not other.closed:
            self.other, self.pipe = other, Pipe(world, here, there)
            other.other, other.pipe = self, Pipe(world, there, here)
            # ICE, DTLS and SCTP each take a round trip.
            self.pipe._last = other.pipe._last = world.now + 6 * world.latency()
            self.pipe.put(other.hear, t.Opened(other.name, other.fingerprint, self.fingerprint))
            other.pipe.put(self.hear, t.Opened(self.name, self.fingerprint, other.fingerprint))
        elif world.now < deadline:
            world.after(1.0, self._connect, other, deadline)
        else:
            self.hear(t.Closed(self.name))

    def send(self, frame):
        world, other = self.tab.world, self.other
        assert len(frame) < 16_000 or len(frame.encode()) < 64_000
        self.sent += len(frame)
        plain = self._uncompressed(frame)
        if world.tap:
            world.tap(self.tab, other.tab, plain)
        if self.silenced:
            return
        event = t.Received(other.name, frame)
        self.pipe.put(other.hear, event)
        if world.duplicates and world.random.random() < world.duplicates:
            self.pipe.put(other.hear, event)

    def _uncompressed(self, frame):
        """So that a search for a secret in the frames can find it."""
        if not (found := COMPRESSED.match(frame)):
            return frame
        self._inflater = self._inflater or Inflater()
        return f"{found[1]}.{self._inflater.unpack(frame[found.end() :])}"

    def close(self):
        self.closed = True
        del self.tab.ends[self.name]
        if self.other and self.tab.world.random.random() < self.tab.world.closes_told:
            self.pipe.put(self.other.hear, t.Closed(self.other.name))


class Tab:
    """One load of the page on a device: a real `Room`, and the adapter that ties it to the world."""

    def __init__(self, world, device, open_room):
        self.world, self.device = world, device
        self.alive = self.running = True
        self.dark = False  # its packets vanish, though it takes itself to be online
        self.sockets, self.ends = {}, {}
        self.on_updates = self.on_tick = None
        self._skew = world.random.uniform(0, 1e6)  # no two devices agree about the time
        self._inbox = []
        self._numbers = count()
        self.room = open_room(self.now)
        self.pump()
        world.after(world.tick * world.random.random(), self._tick)

    @property
    def now(self):
        return self.world.now + self._skew

    def ask(self, request):
        self.room.ask(request, self.now)
        self.pump()

    def send(self, command, passing=False):
        sent = self.room.send(command, self.now, passing=passing)
        self.pump()
        return sent

    def load(self, game):
        self.room.load(game, self.now)
        self.pump()

    def hand_over(self):
        self.room.hand_over(self.now)
        self.pump()

    def leave(self):
        self.room.leave(self.now)
        self.pump()

    def freeze(self):
        self.running = False

    def thaw(self):
        self.running = self.alive
        inbox, self._inbox = self._inbox, []
        for call, args in inbox:
            self.when_running(call, *args)

    def kill(self, sockets_close=True):
        """With no goodbye. If the whole device died, the broker does not even see its sockets close."""
        self.alive = self.running = False
        for socket in self.sockets.values() if sockets_close else ():
            socket.up.put(self.world.broker.release, socket)

    def notice_offline(self):
        for peer in list(self.sockets):
            if self.sockets.pop(peer, None):
                self.when_running(self.hear, t.Lost(peer))

    def change_address(self):
        self.world.addresses[self.device] += 1

    def when_running(self, call, *args):
        if self.running:
            call(*args)
        elif self.alive:
            self._inbox.append((call, args))

    def hear(self, event):
        self.room.handle(event, self.now)
        self.pump()

    def pick_up(self, socket, source, far_end):
        if socket.current:
            end = End(self, f"in-{next(self._numbers)}")
            socket.up.put(self.world.broker.answer, socket, source, far_end, end)
            self.hear(t.Incoming(end.name, socket.peer))

    def pump(self):
        for action in self.room.take_actions():
            if type(action) is t.Send:  # nearly all of them
                self.ends[action.link].send(action.frame)
            else:
                self._carry_out(action)
        if (updates := self.room.take_updates()) and self.on_updates:
            self.on_updates(self, updates)

    def _carry_out(self, action):
        world = self.world
        match action:
            case t.Close(link):
                self.ends[link].close()
            case t.Dial(link, source, _) if source not in self.sockets:  # PeerJS has just lost the broker
                world.after(0, End(self, link).hear, t.Closed(link))
            case t.Dial(link, source, target):
                socket = self.sockets[source]
                socket.up.put(world.broker.offer, socket, target, End(self, link))
            case t.Claim(peer):
                assert peer not in self.sockets and len(self.sockets) < 2
                socket = self.sockets[peer] = Socket(self, peer)
                if world.connects(self.device, BROKER):
                    socket.up.put(world.broker.claim, socket)
                elif self.dark:
                    socket.up.resends = SYN_RESENDS
                    socket.up.put(world.broker.claim, socket)
                elif world.random.random() < 0.8:  # or else it hangs
                    world.after(0.05, self.when_running, socket._hear, t.Lost(peer))
            case t.Release(peer) if peer in self.sockets:
                socket = self.sockets.pop(peer)
                socket.up.put(world.broker.release, socket)

    def _tick(self):
        if self.running:
            self.room.tick(self.now)
            self.pump()
            if self.on_tick:
                self.on_tick(self)
        if self.alive:
            self.world.after(self.world.tick, self._tick)
