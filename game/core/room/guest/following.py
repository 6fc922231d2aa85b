"""A page that follows a host: finds one, keeps its copy of the room, and looks for the next when it goes."""

from game.core.room import limits
from game.core.room.guest import reopening
from game.core.room.guest.election import Election
from game.core.room.guest.search import Search
from game.core.room.peer_state import PeerState
from game.core.room.replica.ledger import ROOM
from game.core.room.view import Failure, Ready, Status, Watch
from game.core.room.wire import messages as m
from game.core.room.wire.codec import Malformed
from game.core.room.wire.link import Link

_MERGING = 6.0  # after `Merged` there is a host to find, so an election is a last resort


class Guest:
    def __init__(self, page: PeerState, now: float, told: m.Resigned | m.Merged | None = None) -> None:
        self.refusal: Failure | None = None
        self.failure: Failure | None = None
        self.election: Election | None = None
        self.reminder: m.Order | None = None
        self.reopens = False  # it is time to take the room up from what this page holds
        self._handover_ends = 0.0
        self._page = page
        self._ledger = page.ledger
        self._link: Link | None = None  # to our host
        self._knocking: tuple[Link, float] | None = None  # a hello awaits its welcome
        self._search: Search | None = None
        self._missed = now
        self._address = ""
        self._sent = 0  # the last order sent on this link
        self._miss_host(now, told)

    def status(self, now: float) -> Status:
        if not self._ledger.roster:
            return Status.CONNECTING
        hopeful = self._link and (not self._search or now - self._link.heard < limits.HOST_LOST)
        return Status.CONNECTED if hopeful else Status.RECONNECTING

    def is_handing_over(self, now: float) -> bool:
        return self._link is None and now < self._handover_ends

    def tick(self, now: float) -> None:
        self._page.drop_stale(now)
        if self._link:
            self._watch_host(self._link, now)
        if self._knocking:
            self._await_welcome(*self._knocking, now)
        if self._search:
            self._seek(self._search, now)

    def flush(self, now: float) -> None:
        link = self._link
        if not link or self._search:
            return
        for order, _ in self._page.pending:
            if order.number > self._sent and link.idle and self._may_send(order):
                link.send(order, now)
                self._sent = order.number
        if self._address != self._page.network.own.peer:
            self._address = self._page.network.own.peer
            link.send(m.Address(self._address), now)

    def _may_send(self, order: m.Order) -> bool:
        """A large command is only for the seat in charge, which this may no longer be."""
        is_large = isinstance(order.wish, m.Play) and len(order.wish.text) > limits.MAX_COMMAND
        return not is_large or self._page.roster.in_charge == self._ledger.me

    def wake(self, now: float) -> None:
        """Votes and dials from before a freeze mean nothing now."""
        if self._search and self._ledger.roster:
            self._call_off()
            self._miss_host(now)

    def order(self, wish: m.Play | Ready | Watch, now: float, *, passing: bool = False) -> None:
        if self._is_repeat(wish):
            return
        if not passing:
            self._page.keep(wish, now)
        elif self._link and self._link.idle:
            self._link.send(m.Order(0, wish), now)

    def _is_repeat(self, wish: m.Play | Ready | Watch) -> bool:
        """Pressing on while no host answers must not reach the next one as a flood."""
        pending = self._page.pending
        if isinstance(wish, m.Play):
            return wish.game == ROOM and bool(pending) and pending[-1][0].wish == wish
        return next((o.wish for o, _ in reversed(pending) if type(o.wish) is type(wish)), None) == wish

    def leave(self, now: float) -> None:
        if self._link:
            self._link.part(m.Bye(), now)

    def receive(self, link: Link, message: m.Message, now: float) -> None:
        try:
            if link is self._link:
                self._hear_host(link, message, now)
            elif self._knocking and link is self._knocking[0]:
                self._hear_answer(link, message, now)
            elif self.election:
                self.election.receive(link, message, now)
            elif self._search and link.target:
                self._search.hear(link, message, now)
            else:
                link.close()  # a vote, and we still hear the host
        except Malformed:
            link.strike(now)
        if self._search:
            self.tick(now)

    def _hear_host(self, link: Link, message: m.Message, now: float) -> None:
        match message:
            case m.Delta() if message.since:
                self._ledger.take(message, self._ledger.term, self._ledger.me, now)
                self._forget_orders()
            case m.Passing():
                self._ledger.take_passing(message)
            case m.Ignored(number):
                self._forget_orders(number)
            case m.Refused(Failure.REMOVED | Failure.VOTED_OUT | Failure.OPENED_ELSEWHERE):
                self.refusal = message.reason
            case m.Resigned() | m.Merged():
                self._ledger.clock.stop(now)
                self._drop_host()
                self._call_off(keep_callers=True)
                self._miss_host(now, message)
            case _:
                link.strike(now)

    def _hear_answer(self, link: Link, message: m.Message, now: float) -> None:
        match message:
            case m.Welcome(seat, term, delta):
                self._ledger.take(delta, term, seat, now)
                self._link, self._knocking, self._sent, self.failure = link, None, 0, None
                self._forget_orders()
                if self.reminder:
                    link.send(self.reminder, now)
            case m.Refused(reason):
                self.refusal = reason
            case _:
                link.strike(now)

    def _forget_orders(self, ignored: int = 0) -> None:
        pending = self._page.pending
        if pending:
            done = self._ledger.done(self._ledger.me)
            for given in [g for g in pending if g[0].number <= done or g[0].number == ignored]:
                pending.remove(given)

    def _watch_host(self, link: Link, now: float) -> None:
        if link.open and now - link.heard < limits.SUSPECT:
            if self._search:
                self._call_off()
                self._page.network.reassure()
                self._page.network.own.hurry(now)
            return
        if not self._search:
            self._page.network.doubt(now)
            self._miss_host(now)
        if link.closed or now - link.heard >= limits.HOST_LOST:
            self._ledger.clock.stop(link.heard)
        if link.closed:
            self._link = None

    def _await_welcome(self, link: Link, since: float, now: float) -> None:
        stalled = now - link.heard > limits.HOST_LOST or (now - since > limits.HELLO and not link.mid_message)
        if link.closed or stalled:
            link.close()
            self._knocking = None
            self._page.network.doubt(now)
            self._miss_host(now)

    def _miss_host(self, now: float, told: m.Resigned | m.Merged | None = None) -> None:
        page, merged = self._page, isinstance(told, m.Merged)
        seated = self._ledger.roster is not None
        self._search = Search(page.network, self._ledger.term if seated and not merged else None, now)
        # A host that is merely silent, or has resigned, is better replaced than dialled by everyone at once.
        self._ring_from = now + (limits.SUSPECT if self._link and self._link.open else 0)
        if isinstance(told, m.Resigned):
            self._ring_from, self._handover_ends = now + limits.SUSPECT, now + limits.AWAY
        if seated:
            begins = now + (_MERGING if merged else 0)
            self.election = Election(page, self._search, begins, resigned=isinstance(told, m.Resigned))

    def _seek(self, search: Search, now: float) -> None:
        election = self.election
        voted = bool(election and election.voted)
        link = search.best_host(now, only_new=voted)
        if link and not reopening.is_outdated(self._page, search.greeting_on(link)):
            self._knock(link, now)
            return
        if (reopening.may_overrule if link else reopening.is_deserted)(self._page, search, now):
            self._drop_host()
            self._call_off()
            self.reopens = True
            return
        if election:
            self._note_reminder()
            election.tick(now)
            voted = election.voted
            if voted or election.candidacy.committed:
                self._ledger.clock.stop(self._link.heard if self._link else now)
                self._drop_host()
        if not voted and self._should_ring(now):
            search.ring(now)
        self._name_failure(search, now)

    def _should_ring(self, now: float) -> bool:
        election, link = self.election, self._link
        if not election or election.candidacy.unopposed:
            return True
        # A host that has changed address, or been dark, may answer a new call sooner than the old link.
        if link and (election.next_in_line or self._page.network.moved_since(link.heard)):
            return True
        return now >= self._ring_from and not election.has_choice

    def _name_failure(self, search: Search, now: float) -> None:
        failure = search.failure(now)
        if search.other_version:
            self.refusal = Failure.DIFFERENT_VERSION
        elif self._page.last_seen:
            self.failure = None if failure is Failure.NO_SUCH_ROOM else failure
        else:
            self.failure = failure or self.failure
            if now - self._missed > limits.KEEP_TRYING:
                self.refusal = self.failure or Failure.NO_SUCH_ROOM

    def _note_reminder(self) -> None:
        """Taken before catching up, which may wipe what only this seat knew."""
        game = self._ledger.game
        if game and not self.reminder and (command := self._ledger.reminder()) is not None:
            self.reminder = m.Order(0, m.Play(game.name, game.commands.encode(command)))

    def _knock(self, link: Link, now: float) -> None:
        page = self._page
        self._drop_host()
        self._call_off(keep=link)
        self._note_reminder()
        self._knocking, self._address = (link, now), page.network.own.peer
        link.expires = None
        link.trust(now)
        position = self._ledger.position if self._ledger.roster else None
        charter = page.last_seen.roster.charter if page.last_seen and page.last_seen.roster else None
        hello = m.Hello(page.secret, page.name, self._address, page.token, position, page.avatar, charter)
        link.send(hello, now)

    def _drop_host(self) -> None:
        if self._link:
            self._link.close()
            self._link = None

    def _call_off(self, keep: Link | None = None, *, keep_callers: bool = False) -> None:
        self.stop_looking(keep)
        self.reminder = None
        self._page.network.close_door()
        if not keep_callers:
            self._page.network.hang_up_on_callers()

    def stop_looking(self, keep: Link | None = None) -> None:
        for looking in (self._search, self.election):
            if looking:
                looking.stop(keep)
        self._search = self.election = None
