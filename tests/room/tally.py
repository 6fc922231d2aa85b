"""The smallest game that uses all of a room: state, a secret, logs, passing updates and a deadline."""

from dataclasses import dataclass
from typing import Annotated

from game.core.room.match import Append, Drop, Finish, Flash, Game, Put
from game.core.room.wire.codec import Codec, Longest


@dataclass(frozen=True)
class Score:
    """A command, and the log entry that it becomes. Nothing here would stop it from counting twice."""

    game: int
    mark: int


@dataclass(frozen=True)
class Wave:
    x: int


@dataclass(frozen=True)
class Note:
    """Kept as state, for everyone or for its sender alone."""

    text: Annotated[str, Longest(400_000)]
    private: bool = False


@dataclass(frozen=True)
class Board:
    game: int
    ends: float | None
    points: dict[int, int]


class Tally:
    def __init__(self, replica, random, seconds=10.0):
        self.board = replica.state("board", Board) or Board(0, None, {})
        self.seconds = seconds

    def start(self, table):
        players = {seat.id: 0 for seat in table.seats if seat.player}
        return [Drop("marks"), self._put(Board(self.board.game + 1, table.now + self.seconds, players))]

    def stop(self, table):
        return [self._put(Board(self.board.game, None, self.board.points))]

    def advance(self, table):
        over = self.board.ends is not None and table.now >= self.board.ends
        return [*self.stop(table), Finish()] if over else []

    def apply(self, seat, command, table):
        board = self.board
        match command:
            case Wave():
                return [Flash(command)]
            case Note(_, private):
                return [Put(f"note/{seat}", command, frozenset([seat]) if private else None)]
            case Score(game) if game == board.game and board.ends is not None and seat in board.points:
                points = board.points | {seat: board.points[seat] + 1}
                return [Append("marks", command), self._put(Board(game, board.ends, points))]
        return []

    def _put(self, board):
        self.board = board
        return Put("board", board)


def _remind(replica, seat):
    note = replica.state(f"note/{seat}", Note)
    return note if note and note.private else None


TALLY = Game(
    "tally", 2, 10, False, Codec(Score | Wave | Note), Codec(Score | Wave | Note | Board), Tally, _remind
)
