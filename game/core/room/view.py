"""What the room's screens show, and what a person can ask of the room."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from game.core.room.match import Seat
from game.core.room.wire.codec import Longest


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


@dataclass(frozen=True)
class View:
    code: str
    status: Status
    failure: Failure | None = None  # unless the status is CLOSED, the room is still trying
    game: str | None = None  # None until let in, like `me` and `host`
    me: int | None = None
    host: int | None = None
    seats: tuple[Seat, ...] = ()  # in order of joining, the gone included
    playing: bool = False
    locked: bool = False
    can_start: bool = False  # enough players are here, and all but the host are ready
    joinable: bool = True  # False on a host that has lost the broker: play goes on, but nobody can come in


@dataclass(frozen=True)
class Ready:
    ready: bool


@dataclass(frozen=True)
class Watch:
    watching: bool


@dataclass(frozen=True)
class Start:
    """Host only, like all that follow. Starts a game from the lobby, if `can_start`."""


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
class Lock:
    locked: bool


Request = Ready | Watch | Start | PlayAgain | BackToLobby | SwitchGame | Bench | Remove | Lock
