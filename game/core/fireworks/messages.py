"""What a seat may ask of the host, and what the host tells every seat."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from game.core.fireworks.body import WIDTH
from game.core.fireworks.snapshot import Size, Snapshot
from game.core.room import Between, Codec, Longest

MOST_PLAYERS = 10
TURN_SECONDS = 10.0

# The keys of the replica. The pile is kept apart because it is the larger, and changes half as often.
STATE = "state"
PILE = "pile"

Column = Annotated[int, Between(0, WIDTH)]


@dataclass(frozen=True)
class Aim:
    """From the player whose turn it is, and passed on to everyone else."""

    turn: int
    x: Column


@dataclass(frozen=True)
class Release:
    turn: int
    x: Column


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
    players: Annotated[tuple[Player, ...], Longest(MOST_PLAYERS)]  # who started the game, in order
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

    def __post_init__(self) -> None:
        if not {self.seat, self.dropper} <= {player.seat for player in self.players}:
            raise ValueError("the turn is not a player's")

    @property
    def drop(self) -> tuple[int, float] | None:
        """The size and place of the firework that was let go over the snapshot, if one was."""
        return (self.hand, float(self.x)) if self.phase is Phase.FALLING else None

    def awarded(self, points: int) -> tuple[Player, ...]:
        return tuple(Player(p.seat, p.points + points) if p.seat == self.dropper else p for p in self.players)


COMMANDS: Codec[Aim | Release] = Codec(Aim | Release)
VALUES: Codec[State | Snapshot | Aim] = Codec(State | Snapshot | Aim)
