"""Who holds the controls, and what the controls and the vote do to the roster. Each rule returns the next."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import assert_never

from game.core.room import limits, view
from game.core.room.match import Presence, Seat
from game.core.room.replica.roster import Member, Roster
from game.core.room.text.names import BadName, clean_name

# The controls that change the roster alone. The others start and stop the match.
SeatControl = (
    view.Bench | view.Remove | view.Mute | view.Lock | view.AllowVotes | view.SeatComputer | view.GiveRoom
) | (view.Rename | view.HoldClass)


def settled(roster: Roster, clock: float) -> Roster:
    """The roster as its charter, its votes and the time require."""
    if roster.votes:
        roster = _with_votes_counted(roster)
    charter = roster.charter
    for member in roster.members if charter.removed else ():
        if member.proof in charter.removed and not member.removed:
            seat = member.seat.id
            roster = roster.absent(seat, Presence.GONE, clock).with_member(seat, removed=True)
            roster = roster.with_seat(seat, removed=True)
    stand_in = _stand_in(roster, clock)
    # One part of a split room removed the person to whom the other part gave it.
    if charter.owner in charter.removed and stand_in:
        charter, stand_in = charter.given_to(stand_in.proof, clock), None
    stand_in_seat = stand_in.seat.id if stand_in else None
    if (charter, charter.locked, stand_in_seat) != (roster.charter, roster.locked, roster.stand_in):
        roster = replace(roster, charter=charter, locked=charter.locked, stand_in=stand_in_seat)
    if roster.computer and roster.computer.player and not roster.computer.ready:
        roster = roster.with_seat(roster.computer.id, ready=True)
    return roster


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
        case _:
            assert_never(request)


def after_control(roster: Roster, control: SeatControl, clock: float) -> Roster:
    """For a control from the seat in charge."""
    match control:
        case view.Bench(seat):
            member = _subject(roster, seat)
            if member and member.seat.player and not (member.seat.ready or roster.playing):
                return roster.with_seat(seat, watching=True, benched=True)
        case view.Remove(seat):
            if member := _subject(roster, seat):
                return without(roster, member, clock)
        case view.Mute(seat, muted):
            if _subject(roster, seat):
                return roster.with_seat(seat, muted=muted)
        case view.Lock(locked):
            return replace(roster, charter=roster.charter.with_lock(locked, clock))
        case view.AllowVotes(allowed):
            return replace(roster, voting=allowed)
        case view.SeatComputer(strength, name):
            return _with_computer(roster, strength, name, clock)
        case view.GiveRoom(seat):
            member = _subject(roster, seat)
            if member and member.seat in roster.people and roster.stand_in is None:
                given = replace(roster, charter=roster.charter.given_to(member.proof, clock))
                return given.with_seat(seat, muted=False)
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


def without(roster: Roster, member: Member, clock: float) -> Roster:
    """A person cannot come back. A computer player only loses its seat."""
    if member.seat.computer:
        return roster.absent(member.seat.id, Presence.GONE, clock)
    return replace(roster, charter=roster.charter.without(member.proof))


def _subject(roster: Roster, seat: int) -> Member | None:
    """That seat, if the controls reach it: never the owner, nor whoever is using them."""
    member = roster.member(seat)
    return None if member is roster.owner or seat == roster.in_charge else member


def _stand_in(roster: Roster, clock: float) -> Member | None:
    if roster.classroom and roster.charter.owner not in roster.charter.removed:
        return None
    if owner := roster.owner:
        just_away = owner.seat.presence is Presence.AWAY and clock - owner.away_since < limits.STAND_IN
        if owner.seat.here or just_away:
            return None
    here = [member for member in roster.members if member.seat.here and not member.seat.computer]
    return min(here, key=lambda member: not member.seat.player, default=None)


def _with_votes_counted(roster: Roster) -> Roster:
    voters = {seat.id for seat in roster.people} if roster.can_vote else set()
    targets = voters - {roster.owner_seat}
    votes = tuple((v, t) for v, t in roster.votes if v in voters and t in targets and v != t)
    for target, count in Counter(target for _, target in votes).most_common(1):
        if count >= roster.votes_needed and (member := roster.member(target)):
            out = replace(
                roster.with_member(target, voted_out=True), charter=roster.charter.without(member.proof)
            )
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
