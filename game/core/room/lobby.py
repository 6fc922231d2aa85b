"""What people do while they wait: chat, doodles and reactions. It is a match that runs beside the game's."""

from dataclasses import dataclass
from math import inf
from random import Random
from typing import Annotated, assert_never

from game.core.drawing import Budget, Stroke
from game.core.room.chatter import Chatter
from game.core.room.evening.records import EveningCommand, EveningValue
from game.core.room.match import Append, Drop, Effects, Flash, Game, Put, Replica, Table
from game.core.room.wire.codec import Between, Codec, Longest

CHAT, DOODLES, FILTER, NO_DOODLES = "chat", "doodles", "filter", "no-doodles"
MAX_LINE = 100
MAX_REACTION = 15
LINES_KEPT = 60
MAX_DOODLES = 2400  # pieces, which is ten minutes of one person's drawing
# With a tick's delay it is still within a heartbeat, so a flood of reactions only takes the beats' place.
GATHER_SECONDS = 0.4
MOST_GATHERED = 60  # more than a screen can show in that time

Reaction = Annotated[int, Between(0, MAX_REACTION)]


@dataclass(frozen=True)
class Chat:
    text: Annotated[str, Longest(MAX_LINE)]
    language: Annotated[str, Longest(8)] = ""  # of the sender's page, for the filter


@dataclass(frozen=True)
class React:
    reaction: Reaction


@dataclass(frozen=True)
class Doodle:
    """A piece of a stroke. Each stands alone, since many people's pieces are interleaved."""

    stroke: Stroke


@dataclass(frozen=True)
class WipeDoodles:
    pass


@dataclass(frozen=True)
class WipeChat:
    pass


@dataclass(frozen=True)
class AllowDoodles:
    allowed: bool


@dataclass(frozen=True)
class Filter:
    """The room holds one for as long as its filter is on. Each page has the list from the site."""


@dataclass(frozen=True)
class UseFilter:
    used: bool


@dataclass(frozen=True)
class NoDoodles:
    """The room holds one for as long as the sheet is put away."""


@dataclass(frozen=True)
class ChatLine:
    seat: int
    text: Annotated[str, Longest(MAX_LINE)]


@dataclass(frozen=True)
class Reacted:
    seat: int
    reaction: Reaction


@dataclass(frozen=True)
class Cheer:
    """The reactions since the last one."""

    reactions: Annotated[tuple[Reacted, ...], Longest(MOST_GATHERED)]


@dataclass(frozen=True)
class Doodled:
    seat: int
    stroke: Stroke

    def __post_init__(self) -> None:
        if not Budget().admit(self.stroke):
            raise ValueError("the stroke is not one that a pen makes")


Control = WipeDoodles | WipeChat | AllowDoodles | UseFilter  # for the seat in charge
Command = Chat | React | Doodle | Control | EveningCommand
Value = Filter | NoDoodles | ChatLine | Cheer | Doodled | EveningValue


class LobbyMatch:
    def __init__(self, replica: Replica, random: Random) -> None:
        self._lines, self._reactions = Chatter.on_host(), Chatter.on_host()
        self._doodling = not replica.state(NO_DOODLES, NoDoodles)
        self._pieces = len(replica.log(DOODLES, Doodled))
        self._gathered: list[Reacted] = []
        self._next_cheer = -inf

    def start(self, table: Table) -> Effects[Value]:
        return []

    stop = start

    def advance(self, table: Table) -> Effects[Value]:
        if not self._gathered or table.now < self._next_cheer:
            return []
        cheer, self._gathered = Cheer(tuple(self._gathered[-MOST_GATHERED:])), []
        self._next_cheer = table.now + GATHER_SECONDS
        return [Flash(cheer)]

    def apply(self, seat: int, command: Command, table: Table) -> Effects[Value]:
        sender = table.seat(seat)
        if isinstance(command, Control):
            return self._obey(command) if seat == table.in_charge else []
        if not sender or sender.muted or isinstance(command, EveningCommand):  # the recorder has those
            return []
        match command:
            case Chat(text, language):
                line = " ".join(text.split())
                heard = line and not table.playing and self._lines.allows(seat, table.now)
                heard = heard and not table.refuses(line, language)  # the sender's screen has said why
                return [Append(CHAT, ChatLine(seat, line), keep=LINES_KEPT)] if heard else []
            case React(reaction):
                if self._reactions.allows(seat, table.now):
                    self._gathered.append(Reacted(seat, reaction))
                return self.advance(table)
            case Doodle(stroke):
                has_room = self._doodling and self._pieces < MAX_DOODLES
                if table.playing or not (has_room and Budget().admit(stroke)):
                    return []
                self._pieces += 1
                return [Append(DOODLES, Doodled(seat, stroke))]
            case _:
                assert_never(command)

    def _obey(self, control: Control) -> Effects[Value]:
        match control:
            case WipeDoodles():
                return self._wipe()
            case WipeChat():
                return [Drop(CHAT)]
            case AllowDoodles(allowed):
                self._doodling = allowed
                return [Drop(NO_DOODLES)] if allowed else [Put(NO_DOODLES, NoDoodles()), *self._wipe()]
            case UseFilter(used):
                return [Put(FILTER, Filter()) if used else Drop(FILTER)]
            case _:
                assert_never(control)

    def _wipe(self) -> Effects[Value]:
        self._pieces = 0
        return [Drop(DOODLES)]


# No game can have this name, since a game's is part of a URL.
LOBBY: Game[Command, Value] = Game("#lobby", 1, 1, True, Codec(Command), Codec(Value), LobbyMatch)
