"""Each seat is given a secret task, and hands in one secret thing for it: a picture or a line.

Only that seat is sent its task and its work, so a new host has nobody's but its own. Each seat therefore
brings its own back, however late it returns, until the game says that it has taken it.

A game adds `HandInCommand` to its commands, `HandInValue` and its task to its values, and `bring_back` to its
reminder. A task travels in a command, so it must be small.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated, Generic, TypeVar, assert_never

from game.core.drawing import MAX_BATCH, Budget, Operation, batches, continuation, pack, unpack
from game.core.room.match import Append, Drop, Put, Replica
from game.core.room.wire.codec import Codec, Longest, Malformed

T = TypeVar("T")

ROUNDS = "hand-in"  # a public log of `Asked` and `Taken`
MOST_BATCHES = 150  # that a guest may send at once, well inside its allowance
THINNED_POINTS = 6_000  # of a picture that would need more

Text = Annotated[str, Longest(200)]


@dataclass(frozen=True)
class Sketch:
    """More of a picture. `start` counts the operations before these, so they can be sent again safely."""

    round: int
    operations: Annotated[tuple[Operation, ...], Longest(MAX_BATCH)]
    start: int


@dataclass(frozen=True)
class Write:
    """A line, in place of any before it."""

    round: int
    line: Text


@dataclass(frozen=True)
class MarkDone:
    round: int
    done: bool = True


@dataclass(frozen=True)
class BringBack:
    """To a new host. The picture's `length` operations follow."""

    round: int
    task: str  # encoded
    line: Text
    length: int


@dataclass(frozen=True)
class Asked:
    round: int
    seats: frozenset[int]


@dataclass(frozen=True)
class Taken:
    round: int
    seat: int


HandInCommand = Sketch | Write | MarkDone | BringBack
HandInValue = Sketch | Write | MarkDone | Asked | Taken


@dataclass(frozen=True)
class Round:
    """One time of asking, as every seat knows it."""

    id: int = 0  # chosen by the game, and never used twice in a room
    seats: frozenset[int] = frozenset()
    untaken: frozenset[int] = frozenset()
    place: int = 0  # among this game's rounds

    def task_key(self, seat: int) -> str:
        return f"task/{self.place}/{seat}"

    def ink_key(self, seat: int) -> str:
        """Of a log of `Sketch`."""
        return f"ink/{self.place}/{seat}"

    def line_key(self, seat: int) -> str:
        """Of a `Write`."""
        return f"line/{self.place}/{seat}"

    def done(self, replica: Replica) -> frozenset[int]:
        """For the latest round only."""
        marks = ((seat, replica.state(_done_key(seat), MarkDone)) for seat in self.seats)
        return frozenset(seat for seat, mark in marks if mark == MarkDone(self.id))


@dataclass
class Handed(Generic[T]):
    """What the host holds of one seat's work."""

    task: T
    line: str = ""
    length: int = 0  # of a picture that is being brought back
    operations: list[Operation] = field(default_factory=list)
    budget: Budget = field(default_factory=Budget)

    def add(self, operations: tuple[Operation, ...]) -> tuple[Operation, ...]:
        admitted = tuple(filter(self.budget.admit, operations))
        self.operations += admitted
        return admitted

    @property
    def is_whole(self) -> bool:
        return len(self.operations) >= self.length


def rounds(replica: Replica) -> list[Round]:
    """This game's, in order."""
    taken = {(each.round, each.seat) for each in replica.log(ROUNDS, Taken)}
    return [
        Round(asked.round, asked.seats, frozenset(s for s in asked.seats if (asked.round, s) not in taken), n)
        for n, asked in enumerate(replica.log(ROUNDS, Asked))
    ]


def bring_back(replica: Replica, seat: int, tasks: Codec[T]) -> list[HandInCommand]:
    """For a game's reminder. The task of a thing that has been taken comes back alone."""
    commands: list[HandInCommand] = []
    for asked in rounds(replica):
        if handed := _held_in(replica, asked, seat, tasks):
            operations = handed.operations
            if len(list(batches(0, operations))) > MOST_BATCHES:
                operations = unpack(pack(operations, THINNED_POINTS))
            commands.append(BringBack(asked.id, tasks.encode(handed.task), handed.line, len(operations)))
            commands += [Sketch(asked.id, batch.operations, batch.start) for batch in batches(0, operations)]
    return commands


class HandIn(Generic[T]):
    """The host's side. It gives each change to `emit`, and refuses a returned task unless it `is_sound`."""

    def __init__(
        self,
        replica: Replica,
        tasks: Codec[T],
        emit: Callable[[Put[T | HandInValue] | Append[HandInValue] | Drop], object],
        is_sound: Callable[[T], bool] = lambda _: True,
    ) -> None:
        self._tasks, self._emit, self._is_sound = tasks, emit, is_sound
        self.rounds = rounds(replica)
        self.done = set(self.latest.done(replica))
        self._held = {
            (asked.id, seat): handed
            for asked in self.rounds
            for seat in asked.seats
            if (handed := _held_in(replica, asked, seat, tasks))
        }

    @property
    def latest(self) -> Round:
        return self.rounds[-1] if self.rounds else Round()

    def held(self, asked: Round, seat: int) -> Handed[T] | None:
        """None until that seat has brought it back to this host."""
        return self._held.get((asked.id, seat))

    def ask(self, round_id: int, tasks: Mapping[int, T]) -> None:
        seats, self.done = frozenset(tasks), set()
        self.rounds.append(Round(round_id, seats, seats, len(self.rounds)))
        self._emit(Append(ROUNDS, Asked(round_id, seats)))
        for seat, task in tasks.items():
            self.assign(seat, task)

    def assign(self, seat: int, task: T) -> None:
        """A fresh start in the latest round, for a seat that has come back with nothing."""
        self._hold(self.latest, seat, Handed(task))

    def obey(self, seat: int, command: HandInCommand, *, is_open: bool) -> None:
        """Unless the latest round `is_open`, work is only brought back, and never added to."""
        asked = next((each for each in self.rounds if each.id == command.round and seat in each.seats), None)
        if not asked:
            return
        held, is_open, alone = self.held(asked, seat), is_open and asked is self.latest, frozenset({seat})
        match command:
            case Sketch(_, operations, start) if held and seat in asked.untaken:
                more = continuation(len(held.operations), start, operations)
                count = len(held.operations)
                if admitted := held.add(more if is_open else more[: max(held.length - count, 0)]):
                    self._emit(Append(asked.ink_key(seat), Sketch(asked.id, admitted, count), alone))
            case Write(_, line) if held and is_open and line != held.line:
                held.line = line
                self._keep_line(asked, seat, line)
            case MarkDone(_, done) if is_open and done != (seat in self.done):
                self.done ^= {seat}
                self._emit(Put(_done_key(seat), command))
            case BringBack(_, text, line, length) if not held:
                with suppress(Malformed):
                    if self._is_sound(task := self._tasks.decode(text)):
                        self._hold(asked, seat, Handed(task, line, length))
            case Sketch() | Write() | MarkDone() | BringBack():
                pass  # late, or known already
            case _:
                assert_never(command)

    def take(self, asked: Round, seat: int) -> None:
        """The game has made it public or thrown it away, so its seat need keep it no longer."""
        asked = self.rounds[asked.place]
        if seat in asked.untaken:
            self.rounds[asked.place] = replace(asked, untaken=asked.untaken - {seat})
            self._emit(Append(ROUNDS, Taken(asked.id, seat)))
            self._drop_work(asked, seat)

    def clear(self) -> None:
        for asked in self.rounds:
            for seat in sorted(asked.seats):
                self._emit(Drop(asked.task_key(seat)))
                if seat in asked.untaken:
                    self._drop_work(asked, seat)
        if self.rounds:
            self._emit(Drop(ROUNDS))
        self.rounds, self.done, self._held = [], set(), {}

    def _hold(self, asked: Round, seat: int, handed: Handed[T]) -> None:
        self._held[asked.id, seat], alone = handed, frozenset({seat})
        self._emit(Put(asked.task_key(seat), handed.task, alone))
        self._drop_work(asked, seat)
        if handed.line:
            self._keep_line(asked, seat, handed.line)

    def _keep_line(self, asked: Round, seat: int, line: str) -> None:
        """In a log, since every seat is told when a state is replaced, and all type at once."""
        self._emit(Append(asked.line_key(seat), Write(asked.id, line), frozenset({seat}), keep=1))

    def _drop_work(self, asked: Round, seat: int) -> None:
        self._emit(Drop(asked.ink_key(seat)))
        self._emit(Drop(asked.line_key(seat)))


def _done_key(seat: int) -> str:
    return f"done/{seat}"


def _held_in(replica: Replica, asked: Round, seat: int, tasks: Codec[T]) -> Handed[T] | None:
    if (task := replica.state(asked.task_key(seat), tasks.kinds)) is None:
        return None
    written = replica.state(asked.line_key(seat), Write)
    handed = Handed(task, written.line if written and written.round == asked.id else "")
    for sketch in replica.log(asked.ink_key(seat), Sketch):
        handed.add(sketch.operations)
    return handed
