"""Who is in the room, and the rules of its lobby. A roster is a value: each rule returns the next one."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any

from game.core.room.limits import FEWEST_VOTERS, MAX_PEOPLE, MAX_SEATS
from game.core.room.match import Game, Presence, Seat
from game.core.room.replica.branch import Branch
from game.core.room.replica.charter import Charter
from game.core.room.text.names import MAX_NAME_POINTS, distinct_name
from game.core.room.view import Failure
from game.core.room.wire.codec import Longest
from game.core.room.wire.keys import Key
from game.core.room.wire.messages import Token

NOBODY = -1
_COMPUTER = "computer"  # in place of a key


@dataclass(frozen=True)
class Member:
    seat: Seat
    key: Key
    address: Token
    away_since: float = 0.0  # on the room's clock
    left: bool = False  # by choice, or turned out by the owner's lock
    voted_out: bool = False


@dataclass(frozen=True)
class Roster:
    game: Annotated[str, Longest(32)]
    host: int
    members: Annotated[tuple[Member, ...], Longest(MAX_SEATS)]
    charter: Charter
    playing: bool = False
    stand_in: int | None = None
    voting: bool = True
    votes: Annotated[tuple[tuple[int, int], ...], Longest(MAX_PEOPLE**2)] = ()  # (voter, whom they want out)
    cut_short: bool = False
    branch: Branch = field(default_factory=Branch)
    awaited: Annotated[tuple[int, ...] | None, Longest(MAX_SEATS)] = None  # unless None, the game is paused
    joinable: bool = True  # the host has the broker
    classroom: bool = False

    def __post_init__(self) -> None:
        ids = [seat.id for seat in self.seats]
        if self.host not in ids or ids != sorted(set(ids)) or not 0 <= ids[0] <= ids[-1] < 2**31:
            raise ValueError("seats must be in order, and the host among them")
        if len({member.key for member in self.members}) < len(ids):
            raise ValueError("a key has one seat")
        if self.stand_in is not None and self.stand_in not in ids:
            raise ValueError("the stand-in must have a seat")
        if any(len(seat.name) > MAX_NAME_POINTS + 3 for seat in self.seats):
            raise ValueError("a name is too long")

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(member.seat for member in self.members)

    @cached_property
    def owner(self) -> Member | None:
        """None only while the room belongs to someone who joined its other part, and has yet to come."""
        return self.holder_of(self.charter.owner)

    @property
    def owner_seat(self) -> int | None:
        return self.owner.seat.id if self.owner else None

    @property
    def in_charge(self) -> int:
        if self.stand_in is not None:
            return self.stand_in
        return self.owner.seat.id if self.owner else NOBODY if self.classroom else self.host

    @cached_property
    def people(self) -> tuple[Seat, ...]:
        """Those who are here or away, computer players aside."""
        return tuple(s for s in self.seats if s.presence is not Presence.GONE and not s.computer)

    @property
    def can_vote(self) -> bool:
        return self.voting and len(self.people) >= FEWEST_VOTERS

    @property
    def votes_needed(self) -> int:
        """Over half of the others."""
        return (len(self.people) - 1) // 2 + 1

    @cached_property
    def computer(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.computer and seat.here), None)

    def member(self, seat: int) -> Member | None:
        return self._by_seat.get(seat)

    @cached_property
    def _by_seat(self) -> dict[int, Member]:
        return {member.seat.id: member for member in self.members}

    def holder_of(self, key: str) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def key_of(self, seat: int) -> str:
        return self._by_seat[seat].key

    @property
    def insiders(self) -> list[str]:
        """The keys that a lock lets back in: all but those who chose to leave."""
        return [member.key for member in self.members if not member.left and not member.seat.computer]

    @property
    def paused(self) -> bool:
        return self.awaited is not None

    @property
    def missing(self) -> tuple[int, ...]:
        awaited = self.awaited or ()
        return tuple(seat.id for seat in self.people if seat.id in awaited and not seat.here)

    def with_member(self, seat: int, /, **changes: Any) -> "Roster":
        members = (replace(m, **changes) if m.seat.id == seat else m for m in self.members)
        return replace(self, members=tuple(members))

    def with_seat(self, seat: int, **changes: Any) -> "Roster":
        member = self.member(seat)
        return self.with_member(seat, seat=replace(member.seat, **changes)) if member else self

    def expulsion(self, key: str) -> Failure | None:
        """Why the charter keeps this key out, if it does."""
        reason = self.charter.bars(key)
        member = self.holder_of(key) if reason is Failure.REMOVED else None
        return Failure.VOTED_OUT if member and member.voted_out else reason

    def refusal(self, key: str, *, has_copy: bool) -> Failure | None:
        """Why the holder of `key` may not come in, if there is a reason.

        Someone who has left is a newcomer to a locked room, unless Back has brought them straight back.
        """
        member = self.holder_of(key)
        if reason := self.expulsion(key):
            return reason
        if member and member.seat.id == self.host:
            return Failure.OPENED_ELSEWHERE
        if key == self.charter.owner or (member and member.seat.presence is not Presence.GONE):
            return None
        is_newcomer = not member or member.left
        if (
            self.charter.locked
            and is_newcomer
            and not (self.charter.is_inside(key) and (has_copy or not member))
        ):
            return Failure.ROOM_LOCKED
        return Failure.ROOM_FULL if self.is_full else None

    @property
    def is_full(self) -> bool:
        return sum(seat.presence is not Presence.GONE for seat in self.seats) >= MAX_PEOPLE

    def admit(self, key: str, name: str, address: str, avatar: int = 0) -> tuple["Roster", int]:
        """Seat a newcomer, or bring someone back to the seat that is theirs."""
        return self._seat(key, name, address, avatar=avatar)

    def with_computer(self, strength: int, name: str) -> "Roster":
        roster, _ = self._seat(_COMPUTER, name, "", computer=strength, watching=False, muted=False)
        return roster

    def _seat(self, key: str, name: str, address: str, **looks: Any) -> tuple["Roster", int]:
        if member := self.holder_of(key):
            seat = member.seat.id
            name = member.seat.name if member.seat.renamed else self.free_name(name, seat)
            back = replace(member.seat, name=name, presence=Presence.HERE, **looks)
            return self.with_member(seat, seat=back, address=address, left=False), seat
        members = list(self.members)
        seat = self.seats[-1].id + 1
        if len(members) == MAX_SEATS:
            gone = [m for m in members if m.seat.presence is Presence.GONE and m is not self.owner]
            members.remove(min(gone, key=lambda member: (member.seat.removed, member.away_since)))
        name = distinct_name(name, (member.seat.name for member in members))
        members.append(Member(Seat(seat, name, player=False, **looks), key, address))
        return replace(self, members=tuple(members)), seat

    def free_name(self, name: str, seat: int) -> str:
        return distinct_name(name, (other.name for other in self.seats if other.id != seat))

    def renamed(self, seat: int, name: str) -> "Roster":
        return self.with_seat(seat, name=self.free_name(name, seat), renamed=True)

    def after_leaving(self, seat: int, clock: float) -> "Roster":
        return self.absent(seat, Presence.GONE, clock).with_member(seat, left=True)

    def reopened_by(self, seat: int, token: int, clock: float) -> "Roster":
        """Nobody else is here yet, whatever the copy says, and a game waits for them."""
        awaited = tuple(other.id for other in self.people if other.id != seat) if self.playing else None
        roster = replace(self, host=seat, branch=self.branch.reopened(token), awaited=awaited)
        for other in self.people:
            if other.here and other.id != seat:
                roster = roster.absent(other.id, Presence.AWAY, clock)
        return roster.with_seat(seat, presence=Presence.HERE)

    def acted_in_by(self, seat: int, moves: int) -> "Roster":
        branch = self.branch.with_actor(self.key_of(seat), moves)
        return self if branch is self.branch else replace(self, branch=branch)

    def absent(self, seat: int, presence: Presence, clock: float) -> "Roster":
        return self.with_seat(seat, presence=presence).with_member(seat, away_since=round(clock, 1))

    def with_places(self, game: Game) -> "Roster":
        """Give the game's places to those who hold one, then to those who wait, in order of joining."""
        if self.playing and not game.late_join:
            wanting = [
                m.seat for m in self.members if m.seat.player and not (m.seat.watching or m.seat.removed)
            ]
        else:
            wanting = [s for s in self.seats if not s.watching and s.presence is not Presence.GONE]
        wanting.sort(key=lambda seat: not seat.player)
        players = {seat.id for seat in wanting[: game.max_players]}
        roster = self
        for seat in self.seats:
            if seat.player != (seat.id in players):
                roster = roster.with_seat(seat.id, player=seat.id in players, ready=False)
        return roster

    def has_enough(self, game: Game) -> bool:
        return sum(seat.player and seat.here for seat in self.seats) >= game.min_players

    def can_start(self, game: Game) -> bool:
        awaited = (s for s in self.people if s.player and s.here and s.id != self.in_charge)
        return not self.playing and self.has_enough(game) and all(seat.ready for seat in awaited)

    def started(self) -> "Roster":
        """Someone who is away and never said Ready does not hold the game up, and is not counted in it."""
        roster = replace(self, playing=True, cut_short=False)
        for seat in self.seats:
            if seat.player and not seat.here and not seat.ready:
                roster = roster.with_seat(seat.id, player=False)
        return roster

    def in_lobby(self) -> "Roster":
        """Those who played to the end stay ready."""
        members = (
            replace(m, seat=replace(m.seat, ready=m.seat.player and m.seat.here)) for m in self.members
        )
        return replace(self, playing=False, awaited=None, members=tuple(members))

    def heirs(self) -> list[Member]:
        """Who should follow this host: those who are here, in order from the seat after the host's."""
        here = [m for m in self.members if m.seat.here and not m.seat.computer and m.seat.id != self.host]
        return sorted(here, key=lambda member: member.seat.id < self.host)
