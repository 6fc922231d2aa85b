"""Standing for host: gathering votes, catching up with the voter who is furthest ahead, and winning."""

from game.core.room import limits
from game.core.room.guest import joining
from game.core.room.guest.search import Search
from game.core.room.peer_state import PeerState
from game.core.room.wire import messages as m
from game.core.room.wire.codec import Malformed
from game.core.room.wire.link import Link

_STRAGGLERS = 1.3  # how long a missing vote is waited for, since it might hold points that we never saw
_ABSENTEES = 0.4  # and the vote of a guest who has had all this time to call, and has not
_STRAGGLERS_DIAL = 1.5  # and longer after a resignation, when nobody has dialled ahead
_LAST_CALL = 2.3  # a guest with nobody to ask dials the host for so long before it takes the room
_DESERTED = 8.0
_FETCH = 1.5


class Candidacy:
    def __init__(self, page: PeerState, search: Search, *, resigned: bool) -> None:
        self.won = False
        self.committed = False  # we may be ahead of the old host's link, so it can no longer be followed
        self._page = page
        self._search = search
        self._resigned = resigned
        self._since: float | None = None
        self._told: set[Link] = set()
        self._votes: dict[Link, tuple[int, m.Position, float]] = {}
        self._fetching: tuple[Link, float] | None = None

    @property
    def voters(self) -> set[int]:
        return {seat for link, (seat, _, _) in self._votes.items() if link.open}

    @property
    def unopposed(self) -> bool:
        """Whether there is no other guest to ask."""
        return all(heir.seat.id == self._page.ledger.me for heir in self._page.roster.heirs())

    def lonely_for(self, seconds: float, now: float) -> bool:
        return self._since is not None and now - self._since >= seconds and not self.voters

    def stand(self, due: float, now: float) -> None:
        network, ledger = self._page.network, self._page.ledger
        if self._since is None:
            self._since = now
        # A claim that the broker answers, yes or no, is fresh proof that it is not we who are cut off.
        door = network.open_door(ledger.term.generation + 1, now)
        self._told.intersection_update(network.callers)
        for link in network.callers:
            if link.open and not link.parting and link not in self._told:
                self._told.add(link)
                link.send(m.Standing(ledger.position, self._page.token), now)
        self._votes = {link: vote for link, vote in self._votes.items() if link.open}
        if door.reached is not None and now >= due and self._agreed(door.reached, now):
            self.committed = True
            self.won = self._caught_up(now)

    def withdraw(self) -> None:
        self._since = None
        self._page.network.close_door()

    def receive(self, link: Link, message: m.Message, now: float) -> None:
        ledger = self._page.ledger
        if isinstance(message, m.Vote):
            if link in self._votes:
                return
            voter = self._page.roster.holder_of(message.proof.key)
            is_seated = voter and not voter.seat.removed and voter.seat.id != ledger.me
            if not (voter and is_seated and self._page.keyring.is_proved(message.proof, link.ends)):
                link.close()
            else:
                self._votes[link] = voter.seat.id, message.position, now
        elif isinstance(message, m.Fetched) and self._fetching and self._fetching[0] is link:
            try:
                if m.Position(message.term, message.delta.revision) != self._votes[link][1]:
                    raise Malformed("not what the vote promised")
                charter = ledger.charter
                joining.take_history(self._page, message.delta, message.term, ledger.me, now)
                ledger.learn(charter)
                ledger.clock.stop(now)
            except Malformed:
                link.close()
            self._fetching = None
        else:
            link.strike(now)

    def _agreed(self, reached: float, now: float) -> bool:
        if self._votes:
            awaited = {heir.seat.id for heir in self._page.roster.heirs()} - {self._page.ledger.me}
            patience = _STRAGGLERS if self._vote_on_its_way() else _ABSENTEES
            if self._resigned:
                patience = _STRAGGLERS + _STRAGGLERS_DIAL
            return awaited <= self.voters or now - min(at for _, _, at in self._votes.values()) >= patience
        tried = min(self._search.tried_for(now), now - reached)
        if self.unopposed:
            return self._resigned or tried >= _LAST_CALL
        # Everyone else went with the host. Only the broker's word that no host is left makes that safe.
        return tried >= _DESERTED and self._search.found_nobody()

    def _vote_on_its_way(self) -> bool:
        network = self._page.network
        voting = (link for link in network.callers if link.source and link.source not in network.room_ids)
        return any(link.open and link not in self._votes for link in voting)

    def _caught_up(self, now: float) -> bool:
        if self._fetching:
            link, asked = self._fetching
            if link.open and now - asked < (limits.HELLO if link.mid_message else _FETCH):
                return False
            link.close()
            self._fetching = None
        ours = self._page.ledger.position
        ahead = [link for link, (_, position, _) in self._votes.items() if link.open and position > ours]
        if not ahead:
            return True
        link = max(ahead, key=lambda link: self._votes[link][1])
        link.trust(now)
        link.send(m.Fetch(self._page.proof_on(link), ours), now)
        self._fetching = link, now
        return False
