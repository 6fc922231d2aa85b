"""Who owns the room, whether it is locked and who was removed. It stands whichever copy of the room goes on.

What the owner settles is signed, so any page may carry it and none can make it up. What others settle (a
stand-in, a vote, a host that ejects a flooder) is a *measure*, which never overrides the owner. People are
named by key, since two parts of a split room may give one seat number to different people.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated

from game.core.room.limits import MAX_HANDOVERS, MAX_REMOVED, MAX_SEATS
from game.core.room.view import Failure
from game.core.room.wire.codec import Between, Codec, Longest
from game.core.room.wire.keys import Key, Keyring, Signature

LOCK = ""  # the subject of a ruling on the lock

_LAST = 2**50
_Number = Annotated[int, Between(0, _LAST)]
_MOST = Longest(MAX_REMOVED + 1)
_SHORT = 12
ShortKey = Annotated[str, Longest(_SHORT)]


def short(key: str) -> str:
    """Enough of a key that nobody can make another like it, for lists that travel with every roster."""
    return key[:_SHORT]


@dataclass(frozen=True, order=True)
class Ruling:
    """That someone is removed, or the room locked; or no longer. On one subject the greatest stands."""

    number: _Number
    subject: Key
    holds: bool
    inside: Annotated[tuple[ShortKey, ...], Longest(MAX_SEATS)] = ()  # those whom a lock lets back in


@dataclass(frozen=True, order=True)
class Signed:
    ruling: Ruling
    signature: Signature


@dataclass(frozen=True, order=True)
class Measure:
    reopenings: _Number  # of the room by then: of two who removed each other, the later acted on a stale copy
    ruling: Ruling
    by: Key
    after: _Number  # the owner's last ruling on that subject. The next ends the measure


@dataclass(frozen=True)
class Handover:
    """An owner's last signature. It seals the rulings so far, so that none can be added or undone later."""

    to: Key
    seal: Annotated[str, Longest(64)]
    signature: Signature


@dataclass(frozen=True)
class Charter:
    founder: Key
    handovers: Annotated[tuple[Handover, ...], Longest(MAX_HANDOVERS)] = ()
    sealed: Annotated[tuple[Ruling, ...], _MOST] = ()  # by the last handover
    signed: Annotated[tuple[Signed, ...], _MOST] = ()  # by the present owner
    measures: Annotated[tuple[Measure, ...], _MOST] = ()

    @property
    def owner(self) -> str:
        return self.handovers[-1].to if self.handovers else self.founder

    @cached_property
    def rulings(self) -> dict[str, Ruling]:
        """The owner's, by subject."""
        return {ruling.subject: ruling for ruling in (*self.sealed, *(each.ruling for each in self.signed))}

    @cached_property
    def in_force(self) -> dict[str, Ruling]:
        rulings = (*(measure.ruling for measure in self.measures), *self.rulings.values())
        return {ruling.subject: ruling for ruling in rulings if ruling.holds and ruling.subject != self.owner}

    @property
    def locked(self) -> bool:
        return LOCK in self.in_force

    @property
    def locked_by_owner(self) -> bool:
        return LOCK in self.rulings and self.rulings[LOCK].holds

    def is_inside(self, key: str) -> bool:
        """Whether the lock, if there is one, lets this key in."""
        return not self.locked or key == self.owner or short(key) in self.in_force[LOCK].inside

    def bars(self, key: str) -> Failure | None:
        """Why this key may neither sit in the room nor host it, whatever a roster says."""
        if key != LOCK and key in self.in_force:
            return Failure.REMOVED
        return Failure.ROOM_LOCKED if self.locked_by_owner and not self.is_inside(key) else None

    def ruled(self, keyring: Keyring, subject: str, holds: bool, inside: Iterable[str] = ()) -> "Charter":
        """With the owner's ruling. What someone had settled before their removal becomes the owner's own."""
        charter = self
        for measure in self.measures if holds else ():
            if measure.by == subject and measure.ruling.holds:
                charter = charter.ruled(keyring, measure.ruling.subject, True, measure.ruling.inside)
        ruling = Ruling(_next(charter.rulings.values()), subject, holds, tuple(map(short, inside)))
        signed = Signed(ruling, keyring.sign(self._ruling_text(ruling)))
        return charter.merged(replace(charter, signed=(signed,)))

    def given(self, keyring: Keyring, to: str) -> "Charter":
        sealed = tuple(_latest(self.rulings.values()))
        seal = _seal(sealed)
        handover = Handover(to, seal, keyring.sign(_handover_text(len(self.handovers), to, seal)))
        return self.merged(Charter(self.founder, (*self.handovers, handover), sealed))

    def measured(
        self, by: str, subject: str, holds: bool, reopenings: int, inside: Iterable[str] = ()
    ) -> "Charter":
        """With a measure. Its maker likewise takes over those of whomever it removes."""
        earlier = [replace(each, by=by) if each.by == subject else each for each in self.measures]
        ruling = Ruling(_next(each.ruling for each in earlier), subject, holds, tuple(map(short, inside)))
        others = (each for each in earlier if each.ruling.subject != subject)
        return self._with_measures([*others, Measure(reopenings, ruling, by, self._last_on(subject))])

    def is_related(self, other: "Charter") -> bool:
        """Whether both are of one room. An owner who gives the room away a second time starts another."""
        shared = min(len(self.handovers), len(other.handovers))
        return self.founder == other.founder and self.handovers[:shared] == other.handovers[:shared]

    def is_genuine(self, keyring: Keyring) -> bool:
        owner = self.founder
        for count, handover in enumerate(self.handovers):
            if not keyring.is_signed(
                owner, _handover_text(count, handover.to, handover.seal), handover.signature
            ):
                return False
            owner = handover.to
        is_sealed = _seal(self.sealed) == self.handovers[-1].seal if self.handovers else not self.sealed
        return is_sealed and all(
            keyring.is_signed(owner, self._ruling_text(each.ruling), each.signature) for each in self.signed
        )

    def merged(self, other: "Charter") -> "Charter":
        """All that two related, genuine charters hold. The order of the two makes no difference."""
        later = max(self, other, key=lambda charter: len(charter.handovers))
        present = [each for each in (self, other) if len(each.handovers) == len(later.handovers)]
        signed = {each.ruling: each for charter in present for each in charter.signed}
        later = replace(later, signed=tuple(signed[ruling] for ruling in _latest(signed)))
        return later._with_measures([*self.measures, *other.measures])

    def covers(self, other: "Charter") -> bool:
        """Whether it has all that the owner has settled in `other`."""
        return self.is_related(other) and self.merged(other).owners_part == self.owners_part

    @property
    def owners_part(self) -> "Charter":
        return replace(self, measures=()) if self.measures else self

    def _with_measures(self, measures: Iterable[Measure]) -> "Charter":
        """Those that stand: the owner has not ruled on the subject since, and the maker is not removed."""
        removed = {subject for subject, ruling in self.rulings.items() if ruling.holds} - {self.owner}
        current = sorted({
            each for each in measures
            if each.after == self._last_on(each.ruling.subject) and each.ruling.subject != self.owner
        })  # fmt: skip
        for each in current:
            if each.by not in removed and each.ruling.holds:
                removed.add(each.ruling.subject)
        standing = {each.ruling: each for each in current if each.by not in removed}
        return replace(self, measures=tuple(standing[ruling] for ruling in _latest(standing)))

    def _last_on(self, subject: str) -> int:
        return self.rulings[subject].number if subject in self.rulings else 0

    def _ruling_text(self, ruling: Ruling) -> str:
        return f"ruling {len(self.handovers)} {_RULINGS.encode(ruling)}"


_RULINGS: Codec[Ruling] = Codec(Ruling)


def _next(rulings: Iterable[Ruling]) -> int:
    return min(max((ruling.number for ruling in rulings), default=0) + 1, _LAST)


def _latest(rulings: Iterable[Ruling]) -> list[Ruling]:
    """The last on the lock, and on each of the people ruled on most lately."""
    latest = {ruling.subject: ruling for ruling in sorted(rulings)}
    lock = [latest.pop(LOCK)] if LOCK in latest else []
    return lock + sorted(latest.values())[-MAX_REMOVED:]


def _seal(rulings: Iterable[Ruling]) -> str:
    return hashlib.sha256("".join(map(_RULINGS.encode, rulings)).encode()).hexdigest()


def _handover_text(count: int, to: str, seal: str) -> str:
    return f"handover {count} {seal!r} {to!r}"
