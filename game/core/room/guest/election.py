"""Choosing the next host, as one guest sees it.

Each guest dials the heirs in order and votes for the first that it reaches. When the order comes round to a
guest that has reached none before it, that guest stands. Times count from when the host was first missed.
"""

from game.core.room import limits
from game.core.room.guest.candidacy import Candidacy
from game.core.room.guest.search import Search
from game.core.room.peer_state import PeerState
from game.core.room.wire import messages as m
from game.core.room.wire.link import Link
from game.core.room.wire.network import Dialler

_VOTE_BINDS = 3.5  # longer than a candidate waits for votes, so that it never wins on one that was withdrawn
_REBUFFED = 3.0
_SECOND_LOOK = 0.6  # after a vote that came to nothing, for the old host to answer before the next
_LONELY = 3.0  # a candidate with no votes by then gives way to a better one


def turn_of(rank: int) -> float:
    """When the heir of this rank is tried. The first two get time to answer; after them, hurry."""
    return 1.5 * min(rank, 2) + 0.4 * max(rank - 2, 0)


class Election:
    def __init__(self, page: PeerState, search: Search, begins: float, *, resigned: bool) -> None:
        self.candidacy = Candidacy(page, search, resigned=resigned)
        self.has_choice = False  # an heir has been reached, and it stands
        self._page = page
        self._search = search
        self._begins = begins
        self._due = begins if resigned else begins + limits.HOST_LOST - limits.SUSPECT
        self._dialler = Dialler(page.network)
        self._ballot: Link | None = None
        self._ballot_ends = 0.0
        self._fetched = False
        self._passed_over: set[str | None] = set()
        # Fixed now: a host that has gone deaf goes on to call its guests away, which would reorder them.
        self._heirs = page.roster.heirs()

    @property
    def voted(self) -> bool:
        return self._ballot is not None

    @property
    def next_in_line(self) -> bool:
        return not self._heirs_before_us()

    def tick(self, now: float) -> None:
        self.has_choice = False
        if self._ballot:
            self._review_vote(self._ballot, now)
        if self._ballot or now < self._begins:
            return
        before_us = self._heirs_before_us()
        for link in self._dialler.links:
            if link.open and now - link.heard >= limits.SUSPECT:
                link.close()  # it has died too, or has hung up and we were not told
        reached = [
            link for peer in before_us for link in self._dialler.links if link.target == peer and link.open
        ]
        if choice := (reached[0] if reached else self._better_candidate(now)):
            self.has_choice = choice in self._search.candidates
            self.candidacy.withdraw()
            if now >= self._due:
                self._vote(choice, now)
            return
        self._dialler.ring(
            [p for rank, p in enumerate(before_us) if now - self._begins >= turn_of(rank)], now
        )
        if now - self._begins >= turn_of(len(before_us)):
            self.candidacy.stand(self._due, now)

    def receive(self, link: Link, message: m.Message, now: float) -> None:
        if link.target is None:
            self.candidacy.receive(link, message, now)
        elif isinstance(message, m.Fetch) and link is self._ballot and not self._fetched:
            page = self._page
            if not page.keyring.is_proved(message.proof, link.ends) or page.roster.expulsion(
                message.proof.key
            ):
                link.close()
                return
            self._fetched = True
            ledger = self._page.ledger
            # As nobody's seat: what was for our eyes only stays with us.
            delta = ledger.delta(ledger.shared_revision(message.position), -1, now)
            link.send(m.Fetched(ledger.term, delta), now)
        else:
            self._search.hear(link, message, now)

    def stop(self, keep: Link | None = None) -> None:
        self._dialler.stop(keep)

    def _heirs_before_us(self) -> list[str]:
        heirs = []
        for member in self._heirs:
            if member.seat.id == self._page.ledger.me:
                break
            if member.address not in self._passed_over:
                heirs.append(member.address)
        return heirs

    def _better_candidate(self, now: float) -> Link | None:
        """Guests whose rosters or addresses have drifted apart still meet behind the room's ids."""
        if not self.candidacy.lonely_for(_LONELY, now):
            return None
        ours = m.Standing(self._page.ledger.position, self._page.token)
        rivals = [(standing, link) for link, standing in self._search.candidates.items() if link.open]
        better = [rival for rival in rivals if rival[0] > ours]
        return max(better, key=lambda rival: rival[0])[1] if better else None

    def _vote(self, link: Link, now: float) -> None:
        self._ballot, self._ballot_ends, self._fetched = link, now + _VOTE_BINDS, False
        link.expires = now + limits.HELLO
        link.send(m.Vote(self._page.proof_on(link), self._page.ledger.position), now)
        self._page.network.hang_up_on_callers(now)

    def _review_vote(self, ballot: Link, now: float) -> None:
        if ballot.closed:
            # It still hears a host, most likely: look for that host before trying again.
            self._begins = self._due = now + _REBUFFED
        elif now >= self._ballot_ends:
            self._passed_over.add(ballot.target)
            self._begins, self._due = now, now + _SECOND_LOOK
            ballot.close()
        else:
            return
        self._ballot = None
        self._dialler.stop()
