"""The page that decides: lets people in, hears what they submit, and steps down for a greater host."""

from collections import deque
from dataclasses import replace
from typing import Any, assert_never

from game.core.room import limits, view
from game.core.room.host import ownership
from game.core.room.host.delivery import Delivery, Line
from game.core.room.host.isolation import Isolation
from game.core.room.host.referee import Referee
from game.core.room.host.rival_watch import RivalWatch
from game.core.room.lobby import LOBBY
from game.core.room.match import Presence
from game.core.room.peer_state import PeerState
from game.core.room.replica.charter import Charter
from game.core.room.text.names import BadName, clean_name
from game.core.room.view import Failure
from game.core.room.wire import messages as m
from game.core.room.wire.codec import Malformed
from game.core.room.wire.link import Link

_MAX_BACKLOG = 1024


class Host:
    def __init__(self, page: PeerState, now: float, *, reopened: bool = False) -> None:
        self.outranked = False
        self.displaced = False  # a newer tab has come for this page's seat
        self._page = page
        self._ledger = page.ledger
        self._referee = Referee(page, reopened=reopened)
        self._delivery = Delivery(page.ledger, now)
        self._rival_watch = RivalWatch(page, now)
        self.isolation = Isolation(page, self._delivery, self._rival_watch)
        self._reopened = reopened
        self._sure_until = now  # until then, no other host need be looked for
        self._greeted: set[Link] = set()
        self._waiting: dict[Link, m.Hello] = {}
        # Submissions wait here until the game is loaded.
        self._backlog: deque[tuple[int, m.Submission]] = deque(maxlen=_MAX_BACKLOG)
        page.network.open_door(page.ledger.term.generation, now)

    def succeed(self, voters: set[int], reminders: list[m.Submission], now: float) -> None:
        """Take up the room where the last host left it."""
        page, ledger = self._page, self._ledger
        roster = page.roster
        old = roster.member(roster.host)
        if old and old.seat.here and roster.host not in voters:
            roster = roster.absent(roster.host, Presence.AWAY, ledger.clock.at(now))
        roster = replace(roster.with_seat(ledger.me, presence=Presence.HERE), host=ledger.me)
        self._sure_until = now + limits.SUSPECT
        self._referee.seat(roster, now)
        self._backlog.extend((ledger.me, each) for each in reminders)
        self.tick(now)

    def reopen(self, now: float) -> None:
        """Take up the room from a copy, with nobody else in it yet."""
        page, ledger = self._page, self._ledger
        roster, _ = page.roster.admit(page.keyring.key, page.name, page.network.own.peer, page.avatar)
        self._referee.seat(roster.reopened_by(ledger.me, ledger.term.token, ledger.clock.at(now)), now)
        self.tick(now)
        self._rival_watch.look_now(now)

    def tick(self, now: float) -> None:
        self._page.outbox.expire(now)
        if self._ledger.ahead:  # even when cut off: whoever comes back must find it in force
            self._referee.seat(replace(self._page.roster, charter=self._ledger.ahead), now)
        self.isolation.tick(now)
        if not self.isolation.cut_off:
            self._run(now)
        self._rival_watch.tick(now, cut_off=self.isolation.cut_off)
        self._answer_callers(now)

    def _run(self, now: float) -> None:
        roster, door = self._page.roster, self._page.network.door
        if roster.joinable == (bool(door and door.failed) or self._page.network.spent):
            roster = replace(roster, joinable=not roster.joinable)
        own = roster.member(roster.host)
        if own and own.address != self._page.network.own.peer:
            roster = roster.with_member(roster.host, address=self._page.network.own.peer)
        self._referee.seat(self._delivery.with_presence(roster, now), now)
        self._referee.advance(now)
        while self._backlog and self._ledger.game:
            self._take_submission(*self._backlog.popleft(), now)
        outbox = self._page.outbox
        while outbox.waiting and self._ledger.game:
            submission = outbox.waiting[0].submission
            if not self._take_submission(self._ledger.me, submission, now):
                outbox.ignored(submission.number, now)
            else:
                outbox.waiting.popleft()
                outbox.applied_as_host(submission.body)

    def flush(self, now: float) -> None:
        for line in [line for line in self._delivery.by_seat.values() if line.link.abusive]:
            self._referee.remove(line.seat, now)
        roster = self._page.roster
        for member in roster.members if roster.charter.in_force else ():
            if member.seat.presence is Presence.GONE and (reason := roster.expulsion(member.key)):
                self._delivery.dismiss(member.seat.id, reason, now)
        if in_charge := self._delivery.by_seat.get(roster.in_charge):
            in_charge.link.allow_controls(now)
        if self._referee.flashes:
            self._delivery.release()  # so that none overtakes the state that it is about
        self._delivery.update(now)
        for flash, passing in self._referee.flashes:
            self._delivery.flash(flash, passing, now)
        self._referee.flashes.clear()

    def wake(self, now: float) -> None:
        self._delivery.wake(now)
        self._sure_until = now
        self._rival_watch.stop()
        self._rival_watch.look_now(now)

    def ask(self, request: view.Request, now: float) -> None:
        self._referee.request(self._ledger.me, request, now)

    def apply(self, command: Any, now: float) -> None:
        self._delivery.note_sender(self._ledger.me, now)
        self._referee.apply(self._ledger.me, command, now)

    def apply_in_lobby(self, command: Any, now: float) -> None:
        self._delivery.note_sender(self._ledger.me, now)
        self._referee.apply_in_lobby(self._ledger.me, command, now)

    def replace_rude_names(self, now: float) -> None:
        self._referee.replace_rude_names(now)

    def receive(self, link: Link, message: m.Message, now: float) -> None:
        if line := self._delivery.line_of(link):
            self._hear_guest(line, message, now)
        elif self._rival_watch.owns(link):
            self.outranked = self._rival_watch.outranked(
                link, message, lambda rival: self._answer_rival(link, rival, now)
            )
        elif isinstance(message, m.Hello) and link in self._greeted and link not in self._waiting:
            self._waiting[link] = message
            link.expires = now + limits.HELLO
            if not self._is_sure(now):
                self._rival_watch.look_now(now)
            self._answer_callers(now)
        elif isinstance(message, m.Greeting) and link in self._greeted:
            link.close()
            self._rival_watch.look_now(
                now, again=True
            )  # only a host behind one of the room's ids is believed
        elif isinstance(message, Charter) and link in self._greeted:
            link.close()  # from a page that will not come in, since it knows that this host is barred
            self._take_charter(message.owners_part, now, stale=True)
        elif not isinstance(message, m.Vote):  # a vote can cross with our greeting
            link.strike(now)

    def has_company(self, now: float) -> bool:
        return self._delivery.size(now) > 1

    def step_down(self, word: m.Resigned | m.Merged, now: float, *, for_good: bool = False) -> None:
        if for_good:
            self._referee.seat(
                self._page.roster.after_leaving(self._ledger.me, self._ledger.clock.at(now)), now
            )
        self._delivery.release()
        self.flush(now)
        for line in self._delivery.by_seat.values():
            line.link.part(word, now)
        self._rival_watch.stop()
        self._page.network.hang_up_on_callers(now)
        self._page.network.close_door()
        self._ledger.clock.stop(now)

    def _greeting(self, link: Link, now: float) -> m.Greeting:
        page, size = self._page, min(self._delivery.size(now), limits.MAX_PEOPLE)
        charter, ledger = page.roster.charter, page.ledger
        proof, branch = page.proof_on(link), page.roster.branch
        return m.Greeting(proof, charter, size, ledger.term, branch, ledger.moves, self._never_shared)

    def _answer_rival(self, link: Link, rival: m.Greeting, now: float) -> m.Greeting:
        """A guest who has become a host is no longer with us, though we may not have heard it go."""
        member = self._page.roster.holder_of(rival.proof.key)
        if member and (line := self._delivery.by_seat.get(member.seat.id)):
            line.link.doubt(now)
        return self._greeting(link, now)

    @property
    def _never_shared(self) -> bool:
        return len(self._page.roster.members) == 1 and not self._reopened

    def _is_sure(self, now: float) -> bool:
        """Whether there can be no successor: someone still follows us, or all who held a copy have come."""
        if self._never_shared or now < self._sure_until or self.has_company(now):
            return True
        come = {hello.proof.key for hello in self._waiting.values() if hello.position}
        people = {member.key for member in self._page.roster.members if not member.seat.computer}
        return bool(come) and people <= {*come, self._page.keyring.key}

    def _answer_callers(self, now: float) -> None:
        callers = self._page.network.callers
        self._greeted.intersection_update(callers)
        for link in callers:
            if link.open and link not in self._greeted:
                self._greeted.add(link)
                link.send(m.Version(limits.PROTOCOL), now)
                link.send(self._greeting(link, now), now)
        if self._waiting and (self._is_sure(now) or self._rival_watch.has_looked(now)):
            waiting, self._waiting = self._waiting, {}
            for link, hello in waiting.items():
                if link.open:
                    self._let_in(link, hello, now)
        self._waiting = {link: hello for link, hello in self._waiting.items() if link.open}

    def _let_in(self, link: Link, hello: m.Hello, now: float) -> None:
        key = hello.proof.key
        if not self._page.keyring.is_proved(hello.proof, link.ends):
            link.close()
            return
        has_copy = hello.charter is not None and self._take_charter(hello.charter.owners_part, now)
        reason = self._page.roster.refusal(key, has_copy=has_copy)
        # A new tab may have the seat if the room can go on without this one: elsewhere, or from its copy.
        is_new_tab = reason is Failure.OPENED_ELSEWHERE and hello.position is None
        if is_new_tab and (has_copy or self.has_company(now)):
            self.displaced = True
            link.close()
            return
        if reason := reason or self._objection_to_name(hello):
            link.part(m.Refused(reason), now)
            return
        try:
            name = clean_name(hello.name)
            roster, seat = self._page.roster.admit(key, name, hello.address, hello.avatar)
        except BadName:
            link.close()
            return
        if (line := self._delivery.by_seat.get(seat)) and line.link.open and line.link.born > link.born:
            link.close()  # a hello that was overtaken by a later one
            return
        self._page.network.callers.remove(link)
        self._referee.seat(
            ownership.with_hearsay(roster, hello.charter) if hello.charter and has_copy else roster, now
        )
        self._delivery.welcome(seat, link, hello, now)

    def _objection_to_name(self, hello: m.Hello) -> Failure | None:
        member = self._page.roster.holder_of(hello.proof.key)
        is_settled = member and (member.seat.renamed or member is self._page.roster.owner)
        return Failure.RUDE_NAME if not is_settled and self._page.filter.refuses(hello.name) else None

    def _take_charter(self, charter: Charter, now: float, *, stale: bool = False) -> bool:
        """From the owner, or from a page that has been in another part or a later copy of the room."""
        if is_believed := self._page.believes(charter):
            self._referee.seat(ownership.with_hearsay(self._page.roster, charter), now, stale=stale)
        return is_believed

    def _hear_guest(self, line: Line, message: m.Message, now: float) -> None:
        roster = self._page.roster
        if not isinstance(message, m.FromGuest) or (
            _changes_seats(message) and not line.seat_changes.spend(1, now)
        ):
            line.link.strike(now)
            return
        match message:
            case m.Submission():
                self._delivery.note_sender(line.seat, now)
                if self._backlog or not self._ledger.game:
                    self._backlog.append((line.seat, message))
                else:
                    self._take_submission(line.seat, message, now)
            case Charter():
                if not self._take_charter(message.owners_part, now):
                    line.link.strike(now)
            case m.Address(address):
                self._referee.seat(roster.with_member(line.seat, address=address), now)
            case m.Bye():
                self._delivery.by_seat.pop(line.seat).link.close()
                self._referee.seat(roster.after_leaving(line.seat, self._ledger.clock.at(now)), now)
            case _:
                assert_never(message)

    def _take_submission(self, seat: int, submission: m.Submission, now: float) -> bool:
        """Whether it has had an effect, now or before."""
        ledger, line = self._ledger, self._delivery.by_seat.get(seat)
        if 0 < submission.number <= ledger.done(seat) or not (line or seat == ledger.me):
            return True
        before = ledger.store.revision
        try:
            self._carry_out(seat, submission.body, now)
        except Malformed:
            if line:
                line.link.strike(now)
            return False
        if submission.number and ledger.store.revision != before:
            ledger.write_done(seat, submission.number)
        elif submission.number and line:
            line.link.send(m.Ignored(submission.number), now)
        return ledger.store.revision != before

    def _carry_out(self, seat: int, body: m.Body, now: float) -> None:
        match body:
            case view.Ready() | view.Watch():
                self._referee.request(seat, body, now)
            case m.Request(text):
                self._referee.request(seat, view.REQUESTS.decode(text), now)
            case m.Command(name, text):
                if len(text) > limits.MAX_COMMAND and seat != self._page.roster.in_charge:
                    return
                if name == LOBBY.name:
                    self._referee.apply_in_lobby(seat, LOBBY.commands.decode(text), now)
                elif (game := self._ledger.game) and game.name == name:
                    self._referee.apply(seat, game.commands.decode(text), now)
            case _:
                assert_never(body)


def _changes_seats(message: m.FromGuest) -> bool:
    if isinstance(message, m.Submission):
        return not isinstance(message.body, m.Command)
    return isinstance(message, m.Address | Charter)
