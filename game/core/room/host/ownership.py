"""Who holds the controls, and what the controls and the vote do to the roster. Each rule returns the next."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import assert_never

from game.core.room import limits, view
from game.core.room.match import Presence, Seat
from game.core.room.replica.charter import LOCK, Charter
from game.core.room.replica.roster import Member, Roster
from game.core.room.text.names import BadName, clean_name

# The controls that change the roster alone. The others start and stop the match.
SeatControl = (
    view.Bench | view.Remove | view.Mute | view.Lock | view.AllowVotes | view.SeatComputer | view.GiveRoom
) | (view.Readmit | view.Rename | view.HoldClass)


def settled(roster: Roster, clock: float) -> Roster:
    """The roster as its charter, its votes and the time require."""
    if roster.votes:
        roster = _with_votes_counted(roster)
    for member in roster.members:
        if roster.charter.in_force or member.seat.removed or member.voted_out:
            roster = _as_chartered(roster, member, clock)
    if roster.owner and roster.owner.seat.muted:
        roster = roster.with_seat(roster.owner.seat.id, muted=False)
    if roster.awaited and not roster.missing:
        roster = replace(roster, awaited=None)
    if (stand_in := _stand_in(roster, clock)) != roster.stand_in:
        roster = replace(roster, stand_in=stand_in)
    if roster.computer and roster.computer.player and not roster.computer.ready:
        roster = roster.with_seat(roster.computer.id, ready=True)
    return roster


def _as_chartered(roster: Roster, member: Member, clock: float) -> Roster:
    seat, reason = member.seat, None if member.seat.computer else roster.charter.bars(member.key)
    is_removed = reason is view.Failure.REMOVED
    if reason and seat.presence is not Presence.GONE:
        roster = roster.absent(seat.id, Presence.GONE, clock).with_member(seat.id, left=not is_removed)
    if is_removed != seat.removed:
        roster = roster.with_seat(seat.id, removed=is_removed)
    return roster.with_member(seat.id, voted_out=False) if member.voted_out and not is_removed else roster


def with_hearsay(roster: Roster, charter: Charter) -> Roster:
    """With a genuine charter that a page has brought. Nothing vouches for its measures, so they put nobody
    out who is here, and count for nothing in a class, which has no stand-ins or votes."""
    here = {member.key for member in roster.members if member.seat.here}
    measures = (each for each in charter.measures if each.ruling.subject not in here and not roster.classroom)
    merged = roster.charter.merged(replace(charter, measures=tuple(measures)))
    return roster if merged == roster.charter else replace(roster, charter=merged)


def after_own_request(roster: Roster, seat: Seat, request: view.OwnRequest) -> Roster:
    match request:
        case view.Ready(ready):
            return roster.with_seat(seat.id, ready=ready) if seat.player and not roster.playing else roster
        case view.Watch(watching):
            return roster.with_seat(seat.id, watching=watching, benched=False)
        case view.SetAvatar(avatar):
            return roster.with_seat(seat.id, avatar=avatar)
        case view.VoteOut(target, wanted):
            others = tuple(vote for vote in roster.votes if vote != (seat.id, target))
            return _with_votes_counted(replace(roster, votes=others + ((seat.id, target),) * wanted))
        case view.GoOn():
            return (
                roster if roster.classroom and seat.id != roster.owner_seat else replace(roster, awaited=None)
            )
        case _:
            assert_never(request)


def after_control(roster: Roster, control: SeatControl, clock: float) -> Roster:
    """For a control from the seat in charge. What the owner signs comes as a charter instead."""
    match control:
        case view.Bench(seat):
            member = _subject(roster, seat)
            if member and member.seat.player and not (member.seat.ready or roster.playing):
                return roster.with_seat(seat, watching=True, benched=True)
        case view.Remove(seat):
            if member := _subject(roster, seat):
                return without(roster, member, roster.in_charge, clock)
        case view.Mute(seat, muted):
            if _subject(roster, seat):
                return roster.with_seat(seat, muted=muted)
        case view.Lock(locked):
            if not roster.charter.locked_by_owner:
                return _measured(roster, roster.in_charge, LOCK, locked)
        case view.AllowVotes(allowed):
            return replace(roster, voting=allowed)
        case view.SeatComputer(strength, name):
            return _with_computer(roster, strength, name, clock)
        case view.GiveRoom() | view.Readmit():
            pass
        case view.Rename(seat, name):
            with suppress(BadName):
                return roster.renamed(seat, clean_name(name)) if _subject(roster, seat) else roster
        case view.HoldClass(held):
            if roster.stand_in is None and roster.owner and held != roster.classroom:
                changed = replace(roster, classroom=held, voting=not held)
                return changed.with_seat(roster.owner.seat.id, watching=held, benched=False)
        case _:
            assert_never(control)
    return roster


def without(roster: Roster, member: Member, by: int, clock: float) -> Roster:
    """A person cannot come back until the owner allows it. A computer player only loses its seat."""
    if member.seat.computer:
        return roster.absent(member.seat.id, Presence.GONE, clock)
    return _measured(roster, by, member.key, True)


def _measured(roster: Roster, by: int, subject: str, holds: bool) -> Roster:
    inside = roster.insiders if holds and subject == LOCK else ()
    charter = roster.charter.measured(roster.key_of(by), subject, holds, roster.branch.reopenings, inside)
    return replace(roster, charter=charter)


def _subject(roster: Roster, seat: int) -> Member | None:
    """That seat, if the controls reach it: never the owner, nor whoever is using them."""
    member = roster.member(seat)
    return None if member is roster.owner or seat == roster.in_charge else member


def _stand_in(roster: Roster, clock: float) -> int | None:
    if roster.classroom:
        return None
    if owner := roster.owner:
        just_away = owner.seat.presence is Presence.AWAY and clock - owner.away_since < limits.STAND_IN
        if owner.seat.here or just_away:
            return None
    here = [seat for seat in roster.people if seat.here]
    return min(here, key=lambda seat: not seat.player).id if here else None


def _with_votes_counted(roster: Roster) -> Roster:
    voters = {seat.id for seat in roster.people} if roster.can_vote else set()
    targets = voters - {roster.owner_seat}
    votes = tuple((v, t) for v, t in roster.votes if v in voters and t in targets and v != t)
    for target, count in Counter(target for _, target in votes).most_common(1):
        if count >= roster.votes_needed and (member := roster.member(target)):
            by = next(voter for voter, whom in votes if whom == target)
            out = _measured(roster.with_member(target, voted_out=True), by, member.key, True)
            return replace(out, votes=tuple(vote for vote in votes if target not in vote))
    return roster if votes == roster.votes else replace(roster, votes=votes)


def _with_computer(roster: Roster, strength: int, name: str, clock: float) -> Roster:
    seated = roster.computer
    if not strength:
        return roster.absent(seated.id, Presence.GONE, clock) if seated else roster
    if seated:
        return roster.with_seat(seated.id, computer=strength)
    try:
        return roster if roster.is_full else roster.with_computer(strength, clean_name(name))
    except BadName:
        return roster
