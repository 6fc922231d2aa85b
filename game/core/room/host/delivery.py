"""The host's links to its guests: who has been heard, and keeping each up to date at its own pace."""

from dataclasses import dataclass
from math import inf

from game.core.room import limits
from game.core.room.match import Audience, Flash, Presence
from game.core.room.replica.ledger import Ledger
from game.core.room.replica.roster import Roster
from game.core.room.replica.store import Entry, visible
from game.core.room.view import Failure
from game.core.room.wire.link import Allowance, Link
from game.core.room.wire.messages import MESSAGES, Delta, Hello, Passing, Refused, Welcome

_CLOCK_EVERY = 2.0
_COMPRESS_FROM = 10  # guests; with fewer, a host's upload is too small to be worth the work
# After sending news the host gathers the next for a time. It is longer with more guests, so that a full room
# costs no more frames than a small one.
_LEAST_GATHERING = 0.05
_GATHERING = 0.006  # for each guest
_STREAM_GATHERING = 0.001  # likewise, and with no least, since a drawer's line would come in jerks
_STREAM = 0.2  # a seat whose submissions are so close together is sending one


@dataclass
class Line:
    """One guest's link, and how far it has been brought."""

    seat: int
    link: Link
    page: int
    revision: int
    told_at: float
    seat_changes: Allowance
    looked: int = 0  # how far the store has been searched for what it may see

    def __post_init__(self) -> None:
        self.looked = self.revision


class Delivery:
    def __init__(self, ledger: Ledger, now: float) -> None:
        self.by_seat: dict[int, Line] = {}
        self._ledger = ledger
        self._began = now
        self._news_at = -inf  # when news last went out
        self._submitted: dict[int, float] = {}  # when each seat last did
        self._has_stream = False  # among what is being gathered

    def line_of(self, link: Link) -> Line | None:
        return next((line for line in self.by_seat.values() if line.link is link), None)

    def wake(self, now: float) -> None:
        for line in self.by_seat.values():
            line.link.doubt(now)

    def excuse(self, now: float) -> None:
        """The silence was our own, so everyone has their full time to come back."""
        self._began = now

    def size(self, now: float) -> int:
        """How many people are certainly with this host, itself included."""
        return 1 + sum(line.link.in_touch(now) for line in self.by_seat.values())

    def welcome(self, seat: int, link: Link, hello: Hello, now: float) -> None:
        if (old := self.by_seat.get(seat)) and old.page == hello.page:
            old.link.close()
        else:
            self.dismiss(seat, Failure.OPENED_ELSEWHERE, now)
        link.expires = None
        is_large = len(self.by_seat) + 1 >= _COMPRESS_FROM
        delta = self._ledger.delta(self._ledger.shared_revision(hello.position), seat, now, packed=is_large)
        link.send(Welcome(seat, self._ledger.term, delta), now)
        self.by_seat[seat] = Line(
            seat, link, hello.page, delta.revision, now, Allowance(limits.SEAT_CHANGES, now)
        )
        if is_large:
            for line in self.by_seat.values():
                line.link.compress()

    def dismiss(self, seat: int, reason: Failure, now: float) -> None:
        if line := self.by_seat.pop(seat, None):
            line.link.part(Refused(reason), now)

    def with_presence(self, roster: Roster, now: float) -> Roster:
        clock = self._ledger.clock.at(now)
        for member in roster.members:
            seat, line = member.seat, self.by_seat.get(member.seat.id)
            silent = now - (line.link.heard if line else self._began) > limits.AWAY
            excused = seat.id == roster.host or seat.computer or now - self._began <= limits.AWAY
            if seat.here and silent and not excused:
                roster = roster.absent(seat.id, Presence.AWAY, clock)
            elif seat.presence is Presence.AWAY and line and not silent:
                roster = roster.with_seat(seat.id, presence=Presence.HERE)
            elif seat.presence is Presence.AWAY and clock - member.away_since > limits.GONE:
                roster = roster.absent(seat.id, Presence.GONE, clock)
                if line:
                    self.by_seat.pop(seat.id).link.close()
        return roster

    def note_sender(self, seat: int, now: float) -> None:
        self._has_stream |= now - self._submitted.get(seat, -inf) < _STREAM
        self._submitted[seat] = now

    def release(self) -> None:
        """Let the next `update` send what has been gathered."""
        self._news_at = -inf

    def update(self, now: float) -> None:
        """Send what is new to each guest that can take it. One that cannot gets it all together, later.

        News goes out at once in a quiet room. What follows it is gathered into one frame.
        """
        guests = len(self.by_seat)
        gap = _STREAM_GATHERING * guests if self._has_stream else max(_GATHERING * guests, _LEAST_GATHERING)
        if now - self._news_at < gap:
            return
        self._has_stream = False
        ledger, store = self._ledger, self._ledger.store
        news: dict[int, tuple[list[Entry], Audience]] = {}  # since each revision
        texts: dict[tuple[object, ...], str] = {}  # encoded once for all who are sent the same
        for line in self.by_seat.values():
            is_due = now - line.told_at >= _CLOCK_EVERY
            if (line.looked == store.revision and not is_due) or not line.link.idle:
                continue
            # What lies between its revision and `looked` is for others' eyes, such as their unseen pictures.
            if line.looked not in news:
                entries = store.since(line.looked)
                news[line.looked] = entries, _concerned(entries)
            entries, concerned = news[line.looked]
            if is_due or concerned is None or line.seat in concerned:
                seen = tuple(entry.only is None or line.seat in entry.only for entry in entries)
                key = line.revision, line.looked, seen
                if key not in texts:
                    changes = tuple(entry.change_from(line.looked) for entry in visible(entries, line.seat))
                    clock = round(ledger.clock.at(now), 3)
                    texts[key] = MESSAGES.encode(
                        Delta(line.revision, store.revision, clock, changes, ledger.moves)
                    )
                line.link.send_text(texts[key], now)
                if entries and concerned is None:
                    self._news_at = now
                line.revision, line.told_at = store.revision, now
            line.looked = store.revision

    def flash(self, flash: Flash, passing: Passing, now: float) -> None:
        text = MESSAGES.encode(passing)
        for line in self.by_seat.values():
            if line.link.idle and (flash.only is None or line.seat in flash.only):
                line.link.send_text(text, now)


def _concerned(entries: list[Entry]) -> Audience:
    """The seats that must be told of these. A private state concerns all, since it drops the one before."""
    seats: frozenset[int] = frozenset()
    for entry in entries:
        if entry.only is None or entry.change.verb != "add":
            return None
        seats |= entry.only
    return seats
