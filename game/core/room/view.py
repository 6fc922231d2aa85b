"""What the room's screens show, and what a person can ask of the room."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from game.core.room.match import MAX_AVATAR, MAX_STRENGTH, Seat
from game.core.room.text.names import MAX_NAME_POINTS
from game.core.room.wire.codec import Between, Codec, Longest


class Status(StrEnum):
    CONNECTING = "connecting"  # not in yet; `failure` may already say why
    CONNECTED = "connected"
    RECONNECTING = "reconnecting"  # was in, and is looking for the host or choosing a new one
    CLOSED = "closed"  # for good: `failure` says why, or is None after leaving


class Failure(StrEnum):
    NO_SUCH_ROOM = "no-such-room"
    BROKER_UNREACHABLE = "broker-unreachable"
    NO_ROUTE = "no-route"
    ROOM_FULL = "room-full"
    ROOM_LOCKED = "room-locked"
    DIFFERENT_VERSION = "different-version"
    REMOVED = "removed"
    OPENED_ELSEWHERE = "opened-elsewhere"  # another tab of this browser took the seat
    VOTED_OUT = "voted-out"
    RUDE_NAME = "rude-name"  # the room's filter refused the nickname
    NO_CONNECTIONS = "no-connections"  # the browser will give this page no more


@dataclass(frozen=True)
class View:
    code: str
    status: Status
    failure: Failure | None = None  # unless the status is CLOSED, the room is still trying
    game: str | None = None  # None until let in, like `me` and `host`
    me: int | None = None
    host: int | None = None  # whose browser runs the room
    seats: tuple[Seat, ...] = ()  # in order of joining, the gone included
    playing: bool = False
    locked: bool = False
    can_start: bool = False  # enough players are here, and all but the one in charge are ready
    joinable: bool = True  # False for host and owner if the host has lost the broker, so nobody can come in
    owner: int | None = None
    in_charge: int | None = None  # the owner, or whoever stands in
    voting: bool = True  # the owner allows votes
    can_vote: bool = False  # and there are people enough
    votes: tuple[tuple[int, int], ...] = ()  # (voter, whom they want out)
    votes_needed: int = 0
    cut_short: bool = False  # this game, or the last, was ended early
    handing_over: bool = False  # the host is changing as planned, so nothing is wrong
    classroom: bool = False  # nobody stands in for the owner
    may_unlock: bool = True  # False for all but the owner, under the owner's lock
    paused: bool = False  # the room was reopened in a game, which waits
    missing: tuple[int, ...] = ()  # for these seats
    game_changes: int = 0  # how often another copy of the game has taken the place of this page's
    unsent: int = 0  # how many of this page's commands and requests have been handed back
    getting_in: bool = False  # not in yet, but a host has answered


@dataclass(frozen=True)
class Ready:
    ready: bool


@dataclass(frozen=True)
class Watch:
    watching: bool


@dataclass(frozen=True)
class SetAvatar:
    avatar: Annotated[int, Between(0, MAX_AVATAR)]


@dataclass(frozen=True)
class VoteOut:
    seat: int
    wanted: bool = True  # False takes the vote back


@dataclass(frozen=True)
class GoOn:
    """Ends a reopened room's pause, without those who are missing. In a class, only the owner can."""


@dataclass(frozen=True)
class Start:
    """Starts a game from the lobby, if `can_start`."""


@dataclass(frozen=True)
class EndGame:
    """Ends the game early, on its result so far."""


@dataclass(frozen=True)
class PlayAgain:
    """Goes from one game straight into the next, with no Ready; to the lobby if too few players are left."""


@dataclass(frozen=True)
class BackToLobby:
    pass


@dataclass(frozen=True)
class SwitchGame:
    """In the lobby only."""

    game: Annotated[str, Longest(32)]


@dataclass(frozen=True)
class Bench:
    """Moves a player who is not ready to the watchers."""

    seat: int


@dataclass(frozen=True)
class Remove:
    seat: int


@dataclass(frozen=True)
class Readmit:
    """Undoes a removal. Only the owner can."""

    seat: int


@dataclass(frozen=True)
class Lock:
    locked: bool


@dataclass(frozen=True)
class Mute:
    seat: int
    muted: bool


@dataclass(frozen=True)
class AllowVotes:
    allowed: bool


@dataclass(frozen=True)
class SeatComputer:
    """Gives the game's computer player a seat or another strength. Strength 0 takes its seat away."""

    strength: Annotated[int, Between(0, MAX_STRENGTH)]
    name: Annotated[str, Longest(MAX_NAME_POINTS)] = ""


@dataclass(frozen=True)
class GiveRoom:
    """Makes that seat the owner for good. A stand-in cannot."""

    seat: int


@dataclass(frozen=True)
class Rename:
    seat: int
    name: Annotated[str, Longest(MAX_NAME_POINTS)]


@dataclass(frozen=True)
class HoldClass:
    """The room's part of the class switch: the owner watches, with no stand-in and no votes."""

    held: bool


# What any seat may ask, and what only the seat in charge may.
OwnRequest = Ready | Watch | SetAvatar | VoteOut | GoOn
Control = (
    Start | PlayAgain | EndGame | BackToLobby | SwitchGame
    | Bench | Remove | Readmit | Mute | Lock | AllowVotes | SeatComputer | GiveRoom | Rename | HoldClass
)  # fmt: skip
Request = OwnRequest | Control

REQUESTS: Codec[Request] = Codec(Request)
