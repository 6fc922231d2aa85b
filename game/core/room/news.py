"""What a person is told about the room, worked out from its view before and after a change."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from game.core.room.match import Game, Presence, Seat
from game.core.room.view import Failure, Request, Status, View, VoteOut, Watch

_TROUBLES = {Failure.BROKER_UNREACHABLE: "stranded", Failure.NO_ROUTE: "no-route"}
_PRESENCES = {Presence.HERE: "back", Presence.AWAY: "away", Presence.GONE: "left"}


class Topic(StrEnum):
    """A person has at most one notice on each. Of several that come together, the first here leads."""

    CHANGED = "changed"
    UNSENT = "unsent"
    PART = "part"
    VOICE = "voice"
    GAME = "game"
    CONTROLS = "controls"
    NAME = "name"
    VOTE = "vote"


@dataclass(frozen=True)
class Notice:
    """Something that has happened to this person."""

    kind: str
    name: str = ""
    remedy: Request | None = None  # what they can do about it
    lasting: bool = False  # stays until it is dismissed or untrue, for someone who was not looking


@dataclass(frozen=True)
class News:
    """Something that has happened to someone else."""

    kind: str
    name: str


def trouble(view: View) -> str | None:
    if view.failure is Failure.NO_CONNECTIONS:
        return "no-connections"
    if view.status is not Status.RECONNECTING:
        return None if view.joinable else "no-broker"
    if view.failure in _TROUBLES:
        return _TROUBLES[view.failure]
    return None if view.handing_over else "reconnecting"


def news(before: View, after: View) -> Iterator[News]:
    """The most important comes last."""
    was = {seat.id: seat for seat in before.seats}
    others = [seat for seat in after.seats if seat.id != after.me]
    for seat in others:
        if seat.id not in was:
            yield News("joined", seat.name)
        elif seat.presence is not was[seat.id].presence and not seat.removed:
            yield News(_PRESENCES[seat.presence], seat.name)
    for seat in others:
        old = was.get(seat.id, seat)
        if seat.benched and not old.benched:
            yield News("benched", seat.name)
        if seat.muted != old.muted:
            yield News("muted" if seat.muted else "unmuted", seat.name)
        if seat.id == after.owner != before.owner:
            yield News("owner", seat.name)
        elif seat.id == after.in_charge != before.in_charge:
            yield News("owner-back" if seat.id == after.owner else "stand-in", seat.name)
    yield from (News("removed", s.name) for s in others if s.removed and not was.get(s.id, s).removed)


def notices(before: View | None, after: View, game: Game, nickname: str) -> dict[Topic, Notice | None]:
    """The topics that have changed, each with its new notice or None. `before` is None on coming in."""
    was = _standing(before, game, nickname) if before else {}
    changed = {topic: now for topic, now in _standing(after, game, nickname).items() if now != was.get(topic)}
    if not before:
        changed.pop(Topic.GAME, None)
    if after.game_changes != (before.game_changes if before else 0):
        changed[Topic.CHANGED] = Notice("game-changed", lasting=True)
    if not before:
        return changed
    me, old = _seat(after, after.me), _seat(before, before.me)
    if me.player and not old.player and not old.watching:
        changed[Topic.PART] = Notice("placed")
    if after.unsent > before.unsent:
        changed[Topic.UNSENT] = Notice("unsent", lasting=True)
    if old.muted and not me.muted:
        changed[Topic.VOICE] = Notice("unmuted")
    if after.me == after.owner != before.owner:
        changed[Topic.CONTROLS] = Notice("owner")
    elif after.me == before.in_charge != after.in_charge:
        kind = "gave" if before.owner == after.me != after.owner else "relieved"
        changed[Topic.CONTROLS] = Notice(kind, _seat(after, after.in_charge).name)
    return changed


def _standing(view: View, game: Game, nickname: str) -> dict[Topic, Notice | None]:
    me = _seat(view, view.me)
    stands_in = view.me == view.in_charge != view.owner
    return {
        Topic.PART: _part(view, me, game),
        Topic.VOICE: Notice("muted", lasting=True) if me.muted else None,
        Topic.GAME: Notice("cut-short") if view.cut_short else None,
        Topic.CONTROLS: Notice("stand-in", lasting=True) if stands_in else None,
        Topic.NAME: _name(me, nickname),
        Topic.VOTE: _vote(view),
    }


def _name(me: Seat, nickname: str) -> Notice | None:
    if me.renamed:
        return Notice("given-name", me.name)
    return Notice("renamed", me.name) if me.name != nickname else None


def _part(view: View, me: Seat, game: Game) -> Notice | None:
    if me.player or (view.classroom and me.id == view.owner):
        return None
    free = sum(seat.player for seat in view.seats) < game.max_players
    join = Watch(False) if free and (game.late_join or not view.playing) else None
    if me.benched:
        return Notice("benched", remedy=join, lasting=True)
    if me.watching:
        return Notice("watching", remedy=join) if view.playing else None
    if not free:
        return Notice("full", lasting=True)
    return Notice("late", lasting=True) if view.playing else None


def _vote(view: View) -> Notice | None:
    """The first open vote that this person could still join."""
    if not view.can_vote:
        return None
    targets = (t for _, t in view.votes if t != view.me and (view.me, t) not in view.votes)
    return next((Notice("vote", _seat(view, target).name, VoteOut(target)) for target in targets), None)


def _seat(view: View, seat_id: int | None) -> Seat:
    return next((seat for seat in view.seats if seat.id == seat_id), Seat(-1, ""))
