"""What a seat may ask of the host, and what the host tells every seat."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from game.core.fireworks.physics.body import HEIGHT, WIDTH
from game.core.fireworks.physics.snapshot import Size, Snapshot
from game.core.room import Between, Codec, Longest

MOST_PLAYERS = 10
MOST_LISTED = 100  # one who left keeps their points, and a latecomer may take their place
TURN_SECONDS = 10.0
UNTOUCHED = 1e9  # the deadline of a turn whose player has yet to touch the shared device

# The keys of the replica. The pile is kept apart because it is the larger, and changes half as often.
STATE = "state"
PILE = "pile"

Column = Annotated[int, Between(0, WIDTH)]
Depth = Annotated[int, Between(0, HEIGHT)]


@dataclass(frozen=True)
class Aim:
    """From the player whose turn it is, and passed on to everyone else."""

    turn: int
    x: Column


@dataclass(frozen=True)
class Release:
    turn: int
    x: Column


@dataclass(frozen=True)
class Touch:
    """A shared device is in the hands of the player whose turn it is, so their seconds begin."""

    turn: int


@dataclass(frozen=True)
class PointAt:
    """From someone who is waiting."""

    x: Column
    y: Depth


@dataclass(frozen=True)
class Marker:
    """Where a seat has pointed."""

    seat: int
    x: Column
    y: Depth


class Phase(StrEnum):
    AIMING = "aiming"
    FALLING = "falling"
    WAITING = "waiting"  # every player is away
    OVER = "over"


@dataclass(frozen=True)
class Player:
    seat: int
    points: Annotated[int, Between(0, 10**9)] = 0


@dataclass(frozen=True)
class State:
    players: Annotated[tuple[Player, ...], Longest(MOST_LISTED)]  # in the order of play
    first: int  # the seat that began this game
    game: int
    turn: int  # never repeats in a room, so a late command cannot pass for a new one
    phase: Phase
    seat: int  # whose turn it is
    dropper: int  # who dropped last, and so earns every merge
    hand: Size
    next: Size
    largest: Size
    x: Column  # where the last firework was dropped, and the next is first held
    since: float  # when the pile was as the snapshot has it, on the room's clock
    deadline: float  # when the firework falls by itself or, after the game, when the lobby returns
    latecomers: Annotated[int, Between(0, MOST_LISTED)] = 0  # how many of `players` came during the game
    upcoming: Size | None = None  # what shows as next during a fall, where `next` is in hand already

    def __post_init__(self) -> None:
        if not {self.seat, self.dropper} <= {player.seat for player in self.players}:
            raise ValueError("the turn is not a player's")
        if self.starters < 1:
            raise ValueError("nobody started the game")

    @property
    def starters(self) -> int:
        return len(self.players) - self.latecomers

    @property
    def drop(self) -> tuple[int, float] | None:
        """The size and place of the firework that was let go over the snapshot, if one was."""
        return (self.hand, float(self.x)) if self.phase is Phase.FALLING else None

    def awarded(self, points: int) -> tuple[Player, ...]:
        return tuple(Player(p.seat, p.points + points) if p.seat == self.dropper else p for p in self.players)


Command = Aim | Release | Touch | PointAt
Value = State | Snapshot | Aim | Marker

COMMANDS: Codec[Command] = Codec(Command)
VALUES: Codec[Value] = Codec(Value)
