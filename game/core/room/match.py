"""The one interface by which a game plugs into a room.

    screen ── command ──▶ Match (on the host) ── effects ──▶ every seat's Replica ── updates ──▶ screen

A `Match` answers each call with effects. The room numbers them, sends each seat those it may see, catches
up whoever joins or falls behind, and applies the effects of one call together or not at all. Screens, the
host's too, see only their `Replica` and the updates to it.

Values are frozen dataclasses of the game's `values` codec, each under 1,000,000 characters when encoded (the
room cuts them into frames). Keys belong to the game, outlast a switch to another game and back, and should
be reused from one game to the next ("picture/3", not "game/17/picture/3").
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Annotated, Any, Generic, Protocol, TypeAlias, TypeVar, runtime_checkable

from game.core.room.evening.records import Result
from game.core.room.wire.codec import Between, Codec

MAX_AVATAR = 255
MAX_STRENGTH = 3

T = TypeVar("T")

# A game's commands and its values. Python 3.11 has no defaults, which only a type checker needs.
if TYPE_CHECKING:
    import typing_extensions

    C = typing_extensions.TypeVar("C", default=Any)
    V = typing_extensions.TypeVar("V", default=Any)
    C_contra = typing_extensions.TypeVar("C_contra", contravariant=True, default=Any)
    C_co = typing_extensions.TypeVar("C_co", covariant=True, default=Any)
    V_co = typing_extensions.TypeVar("V_co", covariant=True, default=Any)
else:
    C, V, C_contra, C_co, V_co = map(TypeVar, ("C", "V", "C_contra", "C_co", "V_co"))

# The ids of the seats that may see something. None is everyone, those who come later included.
Audience = frozenset[int] | None


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"  # not heard from for 5 s
    GONE = "gone"  # away for 60 s more, or left, or removed


@dataclass(frozen=True)
class Seat:
    """One person, or a computer player. Ids rise in order of joining, and outlast reloads and hosts."""

    id: int
    name: str  # unique in the room: a second "Mina" is "Mina 2"
    presence: Presence = Presence.HERE
    player: bool = True  # holds one of the game's places; everyone else watches
    watching: bool = False  # would rather watch than take a free place
    ready: bool = False
    avatar: Annotated[int, Between(0, MAX_AVATAR)] = 0
    muted: bool = False
    benched: bool = False  # is watching because the owner said so
    removed: bool = False
    computer: Annotated[int, Between(0, MAX_STRENGTH)] = 0  # a computer player's strength; 0 for a person
    renamed: bool = False  # by the owner or the filter, so the person's own nickname no longer counts

    @property
    def here(self) -> bool:
        return self.presence is Presence.HERE


def _nothing(text: str, language: str) -> bool:
    return False


@dataclass(frozen=True)
class Table:
    """The room as a match sees it during one call."""

    # Seconds on the room's clock. It carries on from host to host and stands still while there is none, so
    # a deadline can be kept in state as it is. Screens read it from `Room.clock`.
    now: float
    seats: tuple[Seat, ...]  # in order of joining, the gone included
    in_charge: int  # the seat with the controls: the owner, or whoever stands in
    playing: bool  # False in the lobby
    owner: int | None = None  # who made the room or was given it, here or not
    hosted_by: int | None = None  # whose browser runs the room
    reopened: bool = False  # in the first `advance` after the room came back from a device's copy
    # Whether the room's filter is on, and finds swearing in a text, given its writer's language or "".
    refuses: Callable[[str, str], bool] = field(default=_nothing, compare=False, repr=False)

    def seat(self, seat_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)


@dataclass(frozen=True)
class Put(Generic[V_co]):
    """State: `value` replaces what `key` held. A slow screen may skip to the latest value.

    A seat outside `only` gets `Drop(key)` instead. A new host holds only what its own seat could see.
    """

    key: str
    value: V_co
    only: Audience = None


@dataclass(frozen=True)
class Append(Generic[V_co]):
    """A log: every seat in `only` gets every entry, once and in order. `keep` holds only the last so many."""

    key: str
    value: V_co
    only: Audience = None
    keep: int | None = None


@dataclass(frozen=True)
class Drop:
    """Empties a state or a log."""

    key: str


@dataclass(frozen=True)
class Flash(Generic[V_co]):
    """A passing update: sent at once, never stored, and lost on a seat that is behind."""

    value: V_co
    only: Audience = None


@dataclass(frozen=True)
class Finish:
    """The game is over and has been shown: the room returns to its lobby."""


@dataclass(frozen=True)
class Reset:
    """Tells a screen to forget all it was told. The updates that follow replay the whole replica."""


Effect = Put | Append | Drop | Flash | Finish
Update = Put | Append | Drop | Flash | Reset
# The same, for a game that names its values: `Effects[Board | Line]`.
Effects: TypeAlias = Sequence[Put[V] | Append[V] | Drop | Flash[V] | Finish]
Updates: TypeAlias = list[Put[V] | Append[V] | Drop | Flash[V] | Reset]


class Replica(Protocol):
    """All that one seat knows of a game."""

    def state(self, key: str, kind: type[T]) -> T | None:
        """The value last put under `key`, if there is one and it is a `kind`."""

    def log(self, key: str, kind: type[T]) -> list[T]:
        """The entries under `key` that are a `kind`, oldest first. `object` gives them all."""


class Match(Protocol[C_contra, V_co]):
    """A game's rules. It lives on the host for as long as the room is set to that game, lobby included."""

    def start(self, table: Table) -> Effects[V_co]:
        """Begin a game with the seats that are `player`, in place of any game before it."""

    def stop(self, table: Table) -> Effects[V_co]:
        """The owner has called everyone back to the lobby."""

    def apply(self, seat: int, command: C_contra, table: Table) -> Effects[V_co]:
        """Obey a well-formed command of any seat, or return nothing if it is not that seat's to give now.

        A command is applied once, even across a change of host, but may come late: name the turn in it.
        """

    def advance(self, table: Table) -> Effects[V_co]:
        """Let time pass. Called first of all, then about ten times a second and whenever a seat changes."""


@runtime_checkable
class EndsEarly(Protocol):
    """A match that has a result to show when it is cut short. Any other goes straight to the lobby."""

    def end_early(self, table: Table) -> Sequence[Effect]:
        """The owner has ended the game."""


class Computer(Protocol[C_co]):
    """A computer player. It lives on the host, and each new host builds it afresh."""

    def act(self, replica: Replica, seat: Seat, table: Table) -> Sequence[C_co]:
        """Its commands, given what its own seat may see. Called after each `advance`."""


@dataclass(frozen=True)
class Game(Generic[C, V]):
    """What a room needs to know of a game."""

    name: str
    min_players: int
    max_players: int
    late_join: bool  # whether someone who comes during a game gets a free place at once
    commands: Codec[C]  # each under 8,000 characters encoded, or 1,000,000 from the seat in charge
    values: Codec[V]  # everything that is put, appended or flashed
    # Builds the match from what this seat knows: nothing in a new room, the game so far on a successor.
    host: Callable[[Replica, Random], Match[C, V]]
    # Given a seat's replica and id, the command (or None) that tells a new host what only this seat knows.
    # It is that seat's first command to the new host, and is asked of the new host's own seat too. After a
    # reload it is asked of the device's copy, if the room no longer knows. A list gives several, in order.
    reminder: Callable[[Replica, int], C | list[C] | None] | None = None
    computer: Callable[[Random], Computer[C]] | None = None
    # How the keys begin that a device's copy of the room may leave out, such as old pictures.
    expendable: tuple[str, ...] = ()
    # The words that the game is played with, which the room's filter lets pass.
    vocabulary: Callable[[Replica], Iterable[str]] | None = None
    # The last game's result, or None while one is being played. It gives the evening its medals and album.
    result: Callable[[Replica], Result | None] | None = None
