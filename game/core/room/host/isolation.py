"""Whether a host that hears nobody has been left by its guests, and may go on, or is itself cut off."""

from game.core.room import limits
from game.core.room.host.delivery import Delivery
from game.core.room.host.rival_watch import RivalWatch
from game.core.room.peer_state import PeerState
from game.core.room.view import Failure

_NAME_FAILURE = 6.0


class Isolation:
    def __init__(self, page: PeerState, delivery: Delivery, rival_watch: RivalWatch) -> None:
        self.cut_off = False
        self.failure: Failure | None = None
        self._page = page
        self._delivery = delivery
        self._rival_watch = rival_watch
        self._since: float | None = None  # when a guest was last heard, if they have all fallen silent
        self._missing = 0
        self._offline = 0.0  # when the broker was last in doubt
        self._looked = False

    def tick(self, now: float) -> None:
        lines = self._delivery.by_seat
        heard = max((line.link.heard for line in lines.values()), default=now)
        silent = now - heard >= limits.SUSPECT
        if self._since is None:
            if silent and (missing := sum(s.here and s.id in lines for s in self._page.roster.seats)):
                self._begin(heard, missing, now)
        elif not silent and (not lines or self._delivery.size(now) > 1):
            self._page.network.reassure()
            if self.cut_off:
                self._delivery.excuse(now)
            self._end(now)
        else:
            self._judge(self._since, now)

    def _begin(self, since: float, missing: int, now: float) -> None:
        self._since, self._missing, self._looked = since, missing, False
        self._page.network.unroutable.clear()
        self._page.network.check(now)
        self._rival_watch.stop()
        self._rival_watch.look_now(now)

    def _judge(self, since: float, now: float) -> None:
        network = self._page.network
        # One guest never takes the room from a host that answers its dials, whether or not there is a route.
        guest_left = self._missing == 1 and not self.cut_off and not network.moved_since(since)
        if guest_left and network.online:
            self._missing = 0
        if not self._missing:
            return
        if not network.online:
            self._offline = now
        self._looked |= now - self._offline >= limits.SUSPECT and self._rival_watch.has_looked(now)
        unreachable = not network.unroutable.isdisjoint(network.other_doors)
        self._hold(now - since >= limits.CUT_OFF and (unreachable or not self._looked), now)
        overdue = now - since >= _NAME_FAILURE
        if not self.cut_off:
            self.failure = None
        elif not network.online and (overdue or network.own.failed):
            self.failure = Failure.BROKER_UNREACHABLE
        elif network.online:
            self.failure = Failure.NO_ROUTE if unreachable and overdue else None

    def _end(self, now: float) -> None:
        self._since = self.failure = None
        self._hold(False, now)

    def _hold(self, cut_off: bool, now: float) -> None:
        if cut_off != self.cut_off:
            self.cut_off, clock = cut_off, self._page.ledger.clock
            clock.stop(now) if cut_off else clock.resume(now)
