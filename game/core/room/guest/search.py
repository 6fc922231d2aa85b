"""Looking for the room's host behind each of the room's ids, and saying why none is found."""

from functools import reduce
from typing import assert_never

from game.core.room import limits
from game.core.room.peer_state import PeerState
from game.core.room.view import Failure
from game.core.room.wire.link import Link
from game.core.room.wire.messages import Greeting, Message, Standing, Term, Version
from game.core.room.wire.network import Dialler

_COMPARE = 0.25  # a thawed old host often answers first, so give the others a moment
_CHOOSY = 6.0  # for so long, a host from before ours is taken to be stale
_FAIR_TRY = 3.0
_OPENS = 7.0  # from a busy host's answer until its link is open


def _is_better(greeting: Greeting, best: Greeting) -> bool:
    """A newcomer cannot know which of two unrelated rooms is meant, and takes the larger."""
    return greeting.beats(best) if greeting.charter.is_related(best.charter) else greeting.size > best.size


class Search:
    def __init__(self, page: PeerState, term: Term | None, now: float) -> None:
        """`term` is that of the host that we lost, or None if any will do."""
        self.began = now
        self.other_version = False
        self.candidates: dict[Link, Standing] = {}
        self._page = page
        self._network = network = page.network
        self._term = term
        self._dialler = Dialler(network)
        self._greetings: dict[Link, tuple[Greeting, float]] = {}
        self._hostless: set[str | None] = set()  # ids that a candidate holds, or a page that may not host
        self._failure: Failure | None = None
        self._answered = now  # when a host was last on the way
        network.vacant.clear()
        network.unroutable.clear()

    def ring(self, now: float) -> None:
        # Each dial costs a host a connection, so a newcomer adds none to the work of one that has answered.
        self._dialler.ring([] if self.is_awaited(now) else self._network.other_doors, now)
        self._greetings = {link: heard for link, heard in self._greetings.items() if link.open}
        self.candidates = {link: standing for link, standing in self.candidates.items() if link.open}

    def is_awaited(self, now: float) -> bool:
        """Whether this is a newcomer whom a host has answered, and is yet to greet."""
        links = (
            link for link in self._dialler.links if link.target not in self._hostless and not link.closed
        )
        return not self._page.last_seen and any(
            link.open or (link.answered and now - link.answered_at < _OPENS) for link in links
        )

    def hear(self, link: Link, message: Message, now: float) -> None:
        if not isinstance(message, Version | Greeting | Standing):
            link.strike(now)
            return
        match message:
            case Version(protocol):
                if protocol != limits.PROTOCOL:
                    self.other_version = True
                    link.close()
            case Greeting():
                self._hear_greeting(link, message, now)
            case Standing():
                self.candidates[link] = message
                self._hostless.add(link.target)
            case _:
                assert_never(message)

    def _hear_greeting(self, link: Link, greeting: Greeting, now: float) -> None:
        ours = self._page.charter or greeting.charter
        self.candidates.pop(link, None)
        self._hostless.add(link.target)
        if not self._page.believes_host(greeting, link):
            link.close()
        elif ours.merged(greeting.charter).bars(greeting.proof.key):
            link.part(ours, now)  # its copy may be older than its removal
        else:
            self._greetings[link] = greeting, now
            self._hostless.discard(link.target)

    def best_host(self, now: float, *, only_new: bool) -> Link | None:
        """The link to say hello on, if it is time to choose."""
        hosts = [
            (greeting, heard, link)
            for link, (greeting, heard) in self._greetings.items()
            if link.open and self._will_do(greeting.term, now, only_new=only_new)
        ]
        if not hosts:
            return None
        greeting, heard, link = reduce(
            lambda best, host: host if _is_better(host[0], best[0]) else best, hosts
        )
        is_new = self._term is not None and greeting.term > self._term
        sure = greeting.size > 1 or is_new or (greeting.never_shared and not self._page.last_seen)
        return link if sure or now - heard >= _COMPARE else None

    def greeting_on(self, link: Link) -> Greeting:
        return self._greetings[link][0]

    def tried_for(self, now: float) -> float:
        """For how long dials have been out through a working broker with no host on the way to answering."""
        on_the_way = any(
            link.answered and not link.closed and link.target not in self._hostless
            for link in self._dialler.links
        )
        if on_the_way or self._network.spent:
            self._answered = now
        return 0.0 if self._dialler.since is None else now - max(self._dialler.since, self._answered)

    def found_nobody(self) -> bool:
        """Whether the broker has ruled a host out, behind every id."""
        return all(
            peer in self._network.vacant or peer in self._hostless for peer in self._network.other_doors
        )

    def failure(self, now: float) -> Failure | None:
        """The likeliest reason so far. It stands until there is a better one, so that it does not flicker."""
        overdue = now - self.began >= limits.NAME_FAILURE
        since = self._dialler.since
        own = self._network.own
        # A socket that is being renewed is no news of the broker, until that has had its own fair try.
        lacking = own.failed or (overdue and not own.held and self._failure is None)
        if self.is_awaited(now):
            if self._failure is not Failure.NO_ROUTE:  # which an answer does not disprove
                self._failure = None
        elif self._network.spent:
            self._failure = Failure.NO_CONNECTIONS
        elif lacking and not self._network.online:
            self._failure = Failure.BROKER_UNREACHABLE
        elif since is not None and ((overdue and now - since >= _FAIR_TRY) or self._all_vacant()):
            no_route = not self._network.unroutable.isdisjoint(self._network.room_ids)
            self._failure = Failure.NO_ROUTE if no_route else Failure.NO_SUCH_ROOM
        elif overdue and not self._failure and not (self._term and self._network.online):
            self._failure = Failure.BROKER_UNREACHABLE
        return self._failure

    def stop(self, keep: Link | None = None) -> None:
        self._dialler.stop(keep)

    def _all_vacant(self) -> bool:
        return self._network.vacant.issuperset(self._network.room_ids)

    def _will_do(self, term: Term, now: float, *, only_new: bool) -> bool:
        if self._term is None or term.generation > self._term.generation:
            return True
        return not only_new and (term == self._term or now - self.began > _CHOOSY)
