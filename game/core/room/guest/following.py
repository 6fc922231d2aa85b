"""A page that follows a host: finds one, keeps its copy of the room, and looks for the next when it goes."""

from functools import partial
from typing import assert_never

from game.core.room import limits
from game.core.room.guest import joining, reopening
from game.core.room.guest.election import Election
from game.core.room.guest.search import Search
from game.core.room.guest.states import (
    Doubting,
    Electing,
    Finished,
    Following,
    Knocking,
    Looking,
    Searching,
    State,
)
from game.core.room.peer_state import PeerState
from game.core.room.replica.charter import Charter
from game.core.room.view import Failure, Status
from game.core.room.wire import messages as m
from game.core.room.wire.codec import Malformed
from game.core.room.wire.link import Link

_MERGING = 6.0  # after `Merged` there is a host to find, so an election is a last resort
_WELCOME = 30.0  # how long a newcomer waits for a host that is heard
_DISMISSALS = (Failure.REMOVED, Failure.VOTED_OUT, Failure.ROOM_LOCKED, Failure.OPENED_ELSEWHERE)


class Guest:
    def __init__(self, page: PeerState, now: float, told: m.Resigned | m.Merged | None = None) -> None:
        self.refusal: Failure | None = None
        self.failure: Failure | None = None
        self.getting_in = False  # a host has answered this page, which has not been in
        self.reminders: list[m.Submission] = []
        self.reopens = False  # it is time to take the room up from what this page holds
        self._handover_ends = 0.0
        self._page = page
        self._ledger = page.ledger
        self._began = now
        self._address = ""
        self._sent = 0  # the last submission sent on this link
        self._offered: Charter | None = None  # and the last charter
        self._host_key = ""
        self.state: State = self._without_host(now, told)

    @property
    def election(self) -> Election | None:
        return self.state.election if isinstance(self.state, Doubting | Electing) else None

    @property
    def _host_link(self) -> Link | None:
        return self.state.link if isinstance(self.state, Following | Doubting) else None

    def status(self, now: float) -> Status:
        match self.state:
            case Following():
                return Status.CONNECTED
            case Doubting(link=link):
                return Status.CONNECTED if now - link.heard < limits.HOST_LOST else Status.RECONNECTING
            case Searching() | Knocking() | Electing() | Finished():
                return Status.RECONNECTING if self._ledger.roster else Status.CONNECTING
            case _:
                assert_never(self.state)

    def is_handing_over(self, now: float) -> bool:
        return self._host_link is None and now < self._handover_ends

    def tick(self, now: float) -> None:
        self._page.outbox.expire(now)
        match self.state:
            case Following(link) | Doubting(link=link):
                self._watch_host(link, now)
            case Knocking(link, since):
                self._await_welcome(link, since, now)
            case Searching() | Electing() | Finished():
                pass
            case _:
                assert_never(self.state)
        if isinstance(self.state, Looking):
            self._seek(self.state, now)

    def flush(self, now: float) -> None:
        if not isinstance(self.state, Following):
            return
        link = self.state.link
        if (ahead := self._ledger.ahead) and ahead != self._offered and link.idle:
            self._offered = ahead
            link.send(ahead, now)
        for waiting in self._page.outbox.waiting:
            submission = waiting.submission
            if submission.number > self._sent and link.idle and self._may_send(submission.body):
                link.send(submission, now)
                self._sent = submission.number
        if self._address != self._page.network.own.peer:
            self._address = self._page.network.own.peer
            link.send(m.Address(self._address), now)

    def wake(self, now: float) -> None:
        """Votes and dials from before a freeze mean nothing now."""
        if self.election:
            link = self._host_link
            self._call_off(now)
            self.state = self._without_host(now, link=link)

    def submit(self, body: m.Body, now: float, *, passing: bool = False) -> None:
        if self._is_repeat(body):
            return
        if not passing:
            self._page.outbox.keep(body, now)
        elif (link := self._host_link) and link.idle:
            link.send(m.Submission(0, body), now)

    def leave(self, now: float) -> None:
        if link := self._host_link:
            link.part(m.Bye(), now)

    def receive(self, link: Link, message: m.Message, now: float) -> None:
        state = self.state
        try:
            if link is self._host_link:
                self._hear_host(link, message, now)
            elif isinstance(message, m.Bye):
                link.close()
            elif isinstance(state, Knocking) and link is state.link:
                self._hear_answer(state, message, now)
            elif isinstance(state, Doubting | Electing):
                state.election.receive(link, message, now)
            elif isinstance(state, Searching) and link.target:
                state.search.hear(link, message, now)
            else:
                link.part(m.Bye(), now)  # a vote, and we still hear the host
        except joining.Forged:
            self._page.forgers.add(self._host_key)
            link.close()
        except Malformed:
            link.strike(now)
        if isinstance(self.state, Looking):
            self.tick(now)

    def stop_looking(self, keep: Link | None = None) -> None:
        if isinstance(self.state, Looking):
            self.state.search.stop(keep)
        if self.election:
            self.election.stop(keep)
        self.state = Finished()

    def _may_send(self, body: m.Body) -> bool:
        """A large command is only for the seat in charge, which this may no longer be."""
        is_large = isinstance(body, m.Command) and len(body.text) > limits.MAX_COMMAND
        return not is_large or self._page.roster.in_charge == self._ledger.me

    def _is_repeat(self, body: m.Body) -> bool:
        """Pressing on while no host answers must not reach the next one as a flood."""
        if isinstance(body, m.Command):
            return False
        earlier = (waiting.submission.body for waiting in reversed(self._page.outbox.waiting))
        alike = (other for other in earlier if isinstance(body, m.Request) or type(other) is type(body))
        return next(alike, None) == body

    def _hear_host(self, link: Link, message: m.Message, now: float) -> None:
        if isinstance(message, m.Delta) and message.since:
            page, ledger = self._page, self._ledger
            check = partial(joining.check, page, ledger.me, self._host_key, page.roster.charter)
            ledger.take(message, ledger.term, ledger.me, now, check)
            page.outbox.forget_applied()
            if page.roster.charter.bars(self._host_key):  # it is about to say so, if it is honest
                self._hear_host(link, m.Resigned(), now)
        elif isinstance(message, m.Passing):
            self._ledger.take_passing(message)
        elif isinstance(message, m.Ignored):
            self._page.outbox.ignored(message.number, now)
        elif isinstance(message, m.Refused) and message.reason in _DISMISSALS:
            self.refusal = message.reason
        elif isinstance(message, m.Resigned | m.Merged):
            self._ledger.clock.stop(now)
            self._page.network.own.hurry(now)
            link.close()
            self._call_off(now, keep_callers=True)
            self.state = self._without_host(now, message)
        else:
            link.strike(now)

    def _hear_answer(self, state: Knocking, message: m.Message, now: float) -> None:
        link = state.link
        if isinstance(message, m.Welcome):
            page, ledger = self._page, self._ledger
            joining.take_history(
                page, message.delta, message.term, message.seat, now, self._host_key, state.charter
            )
            ledger.learn(ledger.ahead and ledger.ahead.owners_part)  # the host has weighed our measures
            self.state, self._sent, self._offered, self.failure = Following(link), 0, None, None
            self.getting_in = False
            page.outbox.rejoined()
            for reminder in self.reminders:
                link.send(reminder, now)
        elif isinstance(message, m.Refused):
            self.refusal = message.reason
        else:
            link.strike(now)

    def _watch_host(self, link: Link, now: float) -> None:
        network = self._page.network
        if link.open and now - link.heard < limits.SUSPECT:
            if isinstance(self.state, Doubting):
                self._call_off(now)
                self.state = Following(link)
                network.reassure()
                network.own.hurry(now)
            return
        if isinstance(self.state, Following):
            network.doubt(now)
            # A deaf host has had a second's grace already, so the wait for this tick adds no more.
            # Later than a beat, it was this page that was not running.
            missed = max(link.heard + limits.SUSPECT, now - limits.BEAT) if link.is_deaf(now) else now
            self.state = self._without_host(missed, link=link)
        if link.closed or now - link.heard >= limits.HOST_LOST:
            self._ledger.clock.stop(link.heard)
        if link.closed:
            self._give_host_up()

    def _await_welcome(self, link: Link, since: float, now: float) -> None:
        # A page that has been in has an election to go back to. A newcomer could only dial this host again.
        silence, wait = (limits.HOST_LOST, limits.HELLO) if self._page.last_seen else (limits.HELLO, _WELCOME)
        stalled = now - link.heard > silence or (now - since > wait and not link.mid_message)
        if link.closed or stalled:
            link.close()
            self._page.network.doubt(now)
            self.state = self._without_host(now)

    def _without_host(
        self, now: float, told: m.Resigned | m.Merged | None = None, link: Link | None = None
    ) -> Looking:
        page, merged, resigned = self._page, isinstance(told, m.Merged), isinstance(told, m.Resigned)
        if not self._ledger.roster:
            return Searching(Search(page, None, now))
        search = Search(page, None if merged else self._ledger.term, now)
        election = Election(page, search, now + (_MERGING if merged else 0), resigned=resigned)
        if resigned:
            self._handover_ends = now + limits.AWAY
        # A host that is merely silent, or has resigned, is better replaced than dialled by everyone at once.
        ring_from = now + (limits.SUSPECT if resigned or (link and link.open) else 0)
        return Doubting(search, election, ring_from, link) if link else Electing(search, election, ring_from)

    def _seek(self, state: Looking, now: float) -> None:
        search, election = state.search, self.election
        link = search.best_host(now, only_new=bool(election and election.voted))
        if link and not reopening.is_outdated(self._page, search.greeting_on(link)):
            self._knock(link, search.greeting_on(link), now)
            return
        if (reopening.may_overrule if link else reopening.is_deserted)(self._page, search, now):
            self._give_host_up()
            self._call_off(now)
            self.reopens = True
            return
        if election:
            self._note_reminder()
            election.tick(now)
            if election.voted or election.candidacy.committed:
                self._ledger.clock.stop(state.link.heard if isinstance(state, Doubting) else now)
                self._give_host_up()
        if self._should_ring(state, now):
            search.ring(now)
        self._name_failure(search, now)

    def _should_ring(self, state: Looking, now: float) -> bool:
        if isinstance(state, Searching):
            return True
        election = state.election
        if election.voted:
            return False
        # A host that has changed address, or been dark, may answer a new call sooner than the old link.
        at_once = isinstance(state, Doubting) and (
            election.next_in_line or self._page.network.moved_since(state.link.heard)
        )
        return at_once or election.candidacy.unopposed or (now >= state.ring_from and not election.has_choice)

    def _name_failure(self, search: Search, now: float) -> None:
        failure, self.getting_in = search.failure(now), False
        if search.other_version:
            self.refusal = Failure.DIFFERENT_VERSION
        elif self._page.last_seen:
            self.failure = None if failure is Failure.NO_SUCH_ROOM else failure
        else:
            self.getting_in = search.is_awaited(now) and not failure
            self.failure = None if self.getting_in else failure or self.failure
            if now - self._began > limits.KEEP_TRYING:
                self.refusal = self.failure or Failure.NO_SUCH_ROOM

    def _note_reminder(self) -> None:
        """Taken before catching up, which may wipe what only this seat knew."""
        game = self._ledger.game
        if game and not self.reminders:
            texts = map(game.commands.encode, self._ledger.reminders())
            self.reminders = [m.Submission(0, m.Command(game.name, text)) for text in texts]

    def _knock(self, link: Link, greeting: m.Greeting, now: float) -> None:
        page = self._page
        self._give_host_up()
        self._call_off(now, keep=link)
        self._note_reminder()
        charter = greeting.charter.merged(page.charter or greeting.charter)
        self.state, self._address = Knocking(link, now, charter), page.network.own.peer
        self._host_key = greeting.proof.key
        if not self._ledger.roster:
            self.getting_in, self.failure = True, None
        link.expires = None
        link.trust(now)
        position = self._ledger.position if self._ledger.roster else None
        hello = m.Hello(
            page.proof_on(link), page.name, self._address, page.token, position, page.avatar, page.charter
        )
        link.send(hello, now)

    def _give_host_up(self) -> None:
        if isinstance(state := self.state, Doubting):
            state.link.close()
            self.state = Electing(state.search, state.election, state.ring_from)

    def _call_off(self, now: float, keep: Link | None = None, *, keep_callers: bool = False) -> None:
        self.stop_looking(keep)
        self.reminders = []
        self._page.network.close_door()
        if not keep_callers:
            self._page.network.hang_up_on_callers(now)
