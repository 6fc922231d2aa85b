"""A room as one page holds it. Events and the time go in; actions, updates and a view come out.

Every `now` is in seconds on any monotonic clock. Call `tick` every 50 to 100 ms, in a hidden tab too, and
after any call carry out `take_actions()`, give `take_updates()` to the game's screen and look at `view`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from game.core.room import limits, lobby
from game.core.room.guest.following import Guest
from game.core.room.host.hosting import Host
from game.core.room.match import Game, Replica, Seat, Update
from game.core.room.peer_state import PeerState
from game.core.room.replica import signing
from game.core.room.replica.charter import Charter
from game.core.room.replica.clock import Uptime
from game.core.room.replica.ledger import Ledger
from game.core.room.replica.roster import Member, Roster
from game.core.room.replica.saved_copy import read_copy, write_copy
from game.core.room.replica.store import MAX_VALUE
from game.core.room.text.codes import new_code
from game.core.room.text.filtering import Finder
from game.core.room.text.names import clean_name
from game.core.room.view import REQUESTS, Failure, Ready, Request, SetAvatar, Status, View, Watch
from game.core.room.wire import messages as m
from game.core.room.wire.codec import Malformed
from game.core.room.wire.keys import Keyring, Signatures
from game.core.room.wire.network import Network
from game.core.room.wire.transport import Action, Event, Received

_SOCKET_SLEEP = 30.0  # after so long a freeze the broker has probably dropped us, and may not have said so


@dataclass(frozen=True)
class Person:
    name: str
    secret: str  # random, and never leaves the browser: this person's keys are made from it
    signatures: Signatures
    avatar: int = 0


class Room:
    def __init__(self, person: Person, code: str, random: Random, now: float) -> None:
        """Use `create` or `join`."""
        self.code = code
        self._uptime = Uptime(now)
        keyring = Keyring(person.signatures, person.secret, code)
        network = Network(code, random, self._uptime.now)
        self._page = PeerState(clean_name(person.name), keyring, random.getrandbits(48), random, network)
        self._page.avatar = person.avatar
        self._ledger = self._page.ledger
        self._left = False
        self._role: Host | Guest | None = None
        self._opening = False  # a new room that nobody could reach yet
        self._failure: Failure | None = None
        self._viewed: tuple[tuple[object, ...], View] | None = None  # the last view, and what it was made of

    @classmethod
    def create(cls, person: Person, game: str, random: Random, now: float) -> "Room":
        room = cls(person, new_code(random), random, now)
        page = room._page
        page.ledger.me, page.ledger.term = 0, m.Term(0, page.token)
        founder = Member(Seat(0, page.name, avatar=page.avatar), page.keyring.key, page.network.own.peer)
        page.ledger.write_roster(Roster(game, 0, (founder,), Charter(founder.key)))
        room._role, room._opening = Host(page, room._uptime.now), True
        return room

    @classmethod
    def join(cls, person: Person, code: str, random: Random, now: float, copy: str | None = None) -> "Room":
        """With a `copy` that this device kept, it reopens the room if there is no host to join."""
        room = cls(person, code, random, now)
        room._page.saved = read_copy(copy, room._page.keyring.key) if copy else None
        room._role = Guest(room._page, room._uptime.now)
        return room

    @property
    def me(self) -> int | None:
        return self._ledger.me if self._ledger.roster else None

    @property
    def replica(self) -> Replica:
        return self._ledger.replica

    @property
    def lobby_replica(self) -> Replica:
        return self._ledger.lobby

    @property
    def revision(self) -> object:
        """It changes whenever `copy` would."""
        return self._ledger.position, self._ledger.ahead

    @property
    def unsent(self) -> tuple[Any, ...]:
        """The last commands and requests that were handed back, oldest first. `View.unsent` counts them."""
        return tuple(map(self._as_given, self._page.outbox.unsent))

    def _as_given(self, body: m.Body) -> Any:
        if isinstance(body, m.Command):
            game = self._ledger.loaded(body.game)
            return game.commands.decode(body.text) if game else body
        return REQUESTS.decode(body.text) if isinstance(body, m.Request) else body

    def copy(self) -> str | None:
        """The room, for this device to keep. None while there is nothing to keep, or too much."""
        is_out = self._left or self._failure in (Failure.REMOVED, Failure.VOTED_OUT)
        return (
            None if is_out or self.me is None or self._opening else write_copy(self._ledger, self._uptime.now)
        )

    @property
    def view(self) -> View:
        """The same object for as long as nothing in it changes, since a page looks after every frame."""
        page, role, (status, failure) = self._page, self._role, self._status()
        handing_over = isinstance(role, Guest) and role.is_handing_over(self._uptime.now)
        getting_in = isinstance(role, Guest) and role.getting_in
        made_of = (
            status, failure, handing_over, getting_in, self._opening, self._ledger.roster, self._ledger.game,
            self._ledger.me, page.game_changes, page.outbox.unsent_count,
        )  # fmt: skip
        if not self._viewed or self._viewed[0] != made_of:
            self._viewed = made_of, self._view(status, failure, handing_over, getting_in)
        return self._viewed[1]

    def _view(self, status: Status, failure: Failure | None, handing_over: bool, getting_in: bool) -> View:
        roster, game, me = self._ledger.roster, self._ledger.game, self._ledger.me
        if not roster or self._opening:
            return View(
                self.code, status, failure, game=roster.game if roster else None, getting_in=getting_in
            )
        return View(
            self.code,
            status,
            failure,
            game=roster.game,
            me=me,
            host=roster.host,
            seats=roster.seats,
            playing=roster.playing,
            locked=roster.charter.locked,
            can_start=game is not None and roster.can_start(game),
            joinable=roster.joinable or me not in (roster.host, roster.in_charge),
            owner=roster.owner_seat,
            in_charge=roster.in_charge,
            voting=roster.voting,
            can_vote=roster.can_vote,
            votes=roster.votes,
            votes_needed=roster.votes_needed,
            cut_short=roster.cut_short,
            classroom=roster.classroom,
            handing_over=handing_over,
            may_unlock=me == roster.owner_seat or not roster.charter.locked_by_owner,
            paused=roster.paused,
            missing=roster.missing,
            game_changes=self._page.game_changes,
            unsent=self._page.outbox.unsent_count,
        )

    def filter_with(self, finds: Finder, now: float) -> None:
        """Hand over what finds swearing. Until then this page refuses nothing."""
        self._page.filter.finds = finds
        if isinstance(self._role, Host):
            self._role.replace_rude_names(self._enter(now))

    def refuses(self, text: str, language: str = "") -> bool:
        """Whether the room's filter would."""
        return self._page.filter.refuses(text, language)

    def clock(self, now: float) -> float:
        """The room's time, which `Table.now` reads on the host."""
        return self._ledger.clock.at(self._uptime.at(now))

    @property
    def has_queue(self) -> bool:
        """Whether people are waiting for this page to let them into its lobby."""
        is_waited_for = isinstance(self._role, Host) and len(self._page.network.callers) > 1
        return is_waited_for and not self._page.roster.playing

    @property
    def has_updates(self) -> bool:
        return bool(self._ledger.updates or self._ledger.lobby_updates)

    def take_actions(self) -> list[Action]:
        actions = self._page.network.actions.copy()
        self._page.network.actions.clear()
        return actions

    def take_updates(self) -> list[Update]:
        updates, self._ledger.updates = self._ledger.updates, []
        return updates

    def take_lobby_updates(self) -> list[Update]:
        updates, self._ledger.lobby_updates = self._ledger.lobby_updates, []
        return updates

    def replay(self) -> None:
        """Start the updates afresh with `Reset`, for a screen that has only now been put up."""
        self._ledger.replay()

    def load(self, game: Game, now: float) -> None:
        """Hand over a game's code. Until then the room carries that game's data without reading it."""
        self._ledger.load(game)
        self.tick(now)

    def tick(self, now: float) -> None:
        now = self._enter(now)
        self._page.network.tick(now)
        if self._role:
            self._role.tick(now)
        self._settle(now)

    def handle(self, event: Event, now: float) -> None:
        now = self._enter(now)
        self._page.network.beat(now)
        if isinstance(event, Received):
            link = self._page.network.links.get(event.link)
            if link and (message := link.receive(event.frame, now)) and self._role:
                self._role.receive(link, message, now)
            elif isinstance(self._role, Host) and not (link and link.abusive):
                return  # a heartbeat, of which a full room has eighty a second
        else:
            self._page.network.handle(event, now)
            if self._role:
                self._role.tick(now)
        self._settle(now)

    def ask(self, request: Request, now: float) -> None:
        now = self._enter(now)
        if isinstance(request, SetAvatar):
            self._page.avatar = request.avatar
        role, ledger = self._role, self._ledger
        if not role or not ledger.roster or not ledger.charter:
            return
        body = request if isinstance(request, Ready | Watch) else m.Request(REQUESTS.encode(request))
        if charter := signing.signed(ledger.charter, ledger.roster, self._page.keyring, request):
            ledger.learn(charter)
            role.tick(now)
        elif isinstance(role, Guest):
            role.submit(body, now)
        else:
            self._as_host(role, body, lambda: role.ask(request, now), now)
        self._settle(now)

    def send(self, command: Any, now: float, *, passing: bool = False) -> bool:
        """Give the match a command. False if it is past a limit, or there is no match to give it to just now.

        It is kept until a host has applied it, or is handed back after 15 s. A `passing` one is sent now or
        never.
        """
        return self._send(self._ledger.game, command, now, passing)

    def send_to_lobby(self, command: lobby.Command, now: float, *, passing: bool = False) -> bool:
        return self._send(lobby.LOBBY, command, now, passing)

    def _send(self, game: Game | None, command: Any, now: float, passing: bool) -> bool:
        role, roster = self._role, self._ledger.roster
        if not role or not game or not roster or (roster.paused and game is not lobby.LOBBY):
            return False
        text = game.commands.encode(command)
        if len(text) > (MAX_VALUE if self.me in (roster.host, roster.in_charge) else limits.MAX_COMMAND):
            return False
        try:
            command = game.commands.decode(text)
        except Malformed:
            return False
        now = self._enter(now)
        body = m.Command(game.name, text)
        if isinstance(role, Guest):
            role.submit(body, now, passing=passing)
        else:
            apply = role.apply_in_lobby if game is lobby.LOBBY else role.apply
            self._as_host(role, None if passing else body, lambda: apply(command, now), now)
        self._settle(now)
        return True

    def _as_host(self, host: Host, body: m.Body | None, apply: Callable[[], None], now: float) -> None:
        """A host that is cut off keeps `body` for later, or for the host that has replaced it."""
        outbox, before = self._page.outbox, self._ledger.store.revision
        if not host.isolation.cut_off:
            apply()
            if body and self._ledger.store.revision != before:
                outbox.applied_as_host(body)
        elif body:
            outbox.keep(body, now)

    def hand_over(self, now: float) -> None:
        """This page is about to stop running. A host with company steps down, and stays on as a guest."""
        now = self._enter(now)
        if isinstance(self._role, Host) and self._role.has_company(now):
            self._role.step_down(m.Resigned(), now)
            self._role = Guest(self._page, now, m.Resigned())

    def leave(self, now: float) -> None:
        """Leave for good. Keep ticking for a second more, so that the goodbye gets out."""
        now = self._enter(now)
        if isinstance(self._role, Host):
            self._role.step_down(m.Resigned(), now, for_good=True)
        elif self._role:
            self._role.leave(now)
        self._left = True
        self._close(self._failure)

    def _enter(self, outside: float) -> float:
        frozen = self._uptime.advance(outside)
        now = self._uptime.now
        if frozen > _SOCKET_SLEEP:
            self._page.network.renew(now)
        if frozen > limits.HOST_LOST - limits.BEAT and self._role:
            self._role.wake(now)
        return now

    def _settle(self, now: float) -> None:
        """Change role if it is time to, and send what is waiting."""
        role = self._role
        if isinstance(role, Host):
            expulsion = self._page.roster.expulsion(self._page.keyring.key)
            if role.displaced or expulsion:
                role.step_down(m.Resigned(), now)
                self._close(expulsion or Failure.OPENED_ELSEWHERE)
            elif role.outranked:
                role.step_down(m.Merged(), now)
                self._role, self._opening = Guest(self._page, now, m.Merged()), False
            elif self._opening:
                self._await_door(now)
        elif role and role.refusal:
            self._close(role.refusal)
        elif role and role.reopens:
            self._reopen(now)
        elif role and role.election and role.election.candidacy.won:
            voters = role.election.candidacy.voters
            role.stop_looking()
            self._ledger.begin_term(self._page.random.getrandbits(48), now)
            self._role = Host(self._page, now)
            self._role.succeed(voters, role.reminders, now)
        if self._page.saved and self._ledger.game:
            self._remind_from(self._page.saved, self._ledger.game, now)
        if self._role:
            self._role.flush(now)

    def _reopen(self, now: float) -> None:
        ledger, saved = self._ledger, self._page.saved
        if saved and not ledger.roster:
            ledger.take(saved.delta(0, saved.me, now), saved.term, saved.me, now, lambda _: None)
            ledger.learn(saved.ahead)
        self._page.saved = None
        ledger.begin_term(self._page.random.getrandbits(48), now, whole=False)
        self._role = Host(self._page, now, reopened=True)
        self._role.reopen(now)

    def _remind_from(self, saved: Ledger, game: Game, now: float) -> None:
        """What only this seat knew may have gone with its last page, if that page was the host."""
        self._page.saved = None
        has_secrets = any(entry.only for entry in saved.store.since(0))
        if not has_secrets or saved.me != self.me:
            return
        saved.load(game)
        known = self._ledger.reminders()
        reminders = saved.reminders() if saved.game is game else []
        for command in [each for each in reminders if each not in known]:
            if isinstance(self._role, Host):
                self._role.apply(command, now)
            elif self._role:
                self._role.submit(m.Command(game.name, game.commands.encode(command)), now)

    def _await_door(self, now: float) -> None:
        door = self._page.network.door
        if door and door.held:
            self._opening, self._failure = False, None
        elif now > limits.KEEP_TRYING:
            self._close(Failure.BROKER_UNREACHABLE)
        elif now >= limits.NAME_FAILURE or (door and door.failed):
            self._failure = Failure.BROKER_UNREACHABLE

    def _close(self, failure: Failure | None) -> None:
        self._role, self._failure = None, failure
        self._page.network.shut()

    def _status(self) -> tuple[Status, Failure | None]:
        spent = Failure.NO_CONNECTIONS if self._page.network.spent else None
        if isinstance(self._role, Guest):
            return self._role.status(self._uptime.now), self._role.failure
        if self._role and self._role.isolation.cut_off:
            return Status.RECONNECTING, spent or self._role.isolation.failure
        if self._role:
            return Status.CONNECTING if self._opening else Status.CONNECTED, spent or self._failure
        return Status.CLOSED, self._failure
