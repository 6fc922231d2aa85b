"""A host's watch for another host of the same room: its successor, or the other part of a split."""

from collections.abc import Callable

from game.core.room import limits
from game.core.room.match import Presence
from game.core.room.peer_state import PeerState
from game.core.room.wire.link import Link
from game.core.room.wire.messages import Greeting, Message, Version
from game.core.room.wire.network import Dialler

_QUIET_REDIAL = 30.0
_RAREST = 600.0
_BACK_OFF = 0.75  # of the time since the door was taken, so that each wait is four times the last
_CHECK = 1.5  # a live host answers a dial within this
_LONGEST_CHECK = 5.0


class RivalWatch:
    def __init__(self, page: PeerState, now: float) -> None:
        self._page = page
        self._dialler = Dialler(page.network)
        self._now = now
        self._from = now + limits.SUSPECT  # a new host has its hands full, and has just looked
        self._doorless = now  # when it was last without a door

    def tick(self, now: float, *, cut_off: bool = False) -> None:
        self._now, door = now, self._page.network.door
        if cut_off or not (door and door.held):
            self._doorless = now
        if now >= self._from and door and (cut_off or door.reached is not None):
            missing = any(seat.presence is Presence.AWAY for seat in self._page.roster.seats)
            every = limits.REDIAL if missing or cut_off else _QUIET_REDIAL
            doors, free = self._page.network.other_doors, self._free_doors()
            self._dialler.ring([peer for peer in doors if peer not in free], now, every)
            # Whoever takes a free door looks for us at once, so looking there less often loses no time.
            since = now if self._dialler.since is None else max(self._dialler.since, self._doorless)
            self._dialler.ring(free, now, min(max(every, _BACK_OFF * (now - since)), _RAREST))

    def _free_doors(self) -> list[str]:
        """A host with no guest keeps one back: only its dials can show that its own socket has died."""
        network = self._page.network
        is_alone = sum(seat.here for seat in self._page.roster.people) < 2
        return [peer for peer in network.other_doors if peer in network.vacant][is_alone:]

    def look_now(self, now: float, *, again: bool = False) -> None:
        """Dial afresh, unless that was only just done."""
        if self._dialler.since is None or now - self._dialler.since > (_CHECK if again else _LONGEST_CHECK):
            self._dialler.stop()
            self._from = now
            self.tick(now)

    def has_looked(self, now: float) -> bool:
        """Whether any other host would have greeted us by now."""
        if self._dialler.since is None:
            return False
        answered = (link for link in self._dialler.links if link.answered and not link.closed)
        # A host greets as soon as a link opens, so one that stays silent has lost its other end.
        awaited = any(not link.open or now - link.heard < _CHECK for link in answered)
        return now - self._dialler.since >= (_LONGEST_CHECK if awaited else _CHECK)

    def owns(self, link: Link) -> bool:
        return link in self._dialler.links

    def outranked(self, link: Link, message: Message, answer: Callable[[Greeting], Greeting]) -> bool:
        if message == Version(limits.PROTOCOL):
            return False
        page = self._page
        if not (
            isinstance(message, Greeting)
            and message.term != page.ledger.term
            and page.believes_host(message, link)
        ):
            link.close()
            return False
        if message.beats(ours := answer(message)):
            link.close()
            return True
        link.part(ours, self._now)  # so that it looks for us at once, and not when it is next due to
        return False

    def stop(self) -> None:
        self._dialler.stop()
