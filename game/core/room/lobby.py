"""What people do while they wait: chat, doodles and reactions. It is a match that runs beside the game's."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, assert_never

from game.core.drawing import Budget, Stroke
from game.core.room.chatter import Chatter
from game.core.room.match import Append, Drop, Effects, Flash, Game, Replica, Table
from game.core.room.wire.codec import Between, Codec, Longest

CHAT, DOODLES = "chat", "doodles"
MAX_LINE = 100
MAX_REACTION = 15
LINES_KEPT = 60
DOODLES_KEPT = 800

Reaction = Annotated[int, Between(0, MAX_REACTION)]


@dataclass(frozen=True)
class Chat:
    text: Annotated[str, Longest(MAX_LINE)]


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
class ChatLine:
    seat: int
    text: Annotated[str, Longest(MAX_LINE)]


@dataclass(frozen=True)
class Reacted:
    seat: int
    reaction: Reaction


@dataclass(frozen=True)
class Doodled:
    seat: int
    stroke: Stroke

    def __post_init__(self) -> None:
        if not Budget().admit(self.stroke):
            raise ValueError("the stroke is not one that a pen makes")


Command = Chat | React | Doodle | WipeDoodles
Value = ChatLine | Reacted | Doodled


class LobbyMatch:
    def __init__(self, replica: Replica, random: Random) -> None:
        self._lines, self._reactions = Chatter.on_host(), Chatter.on_host()

    def start(self, table: Table) -> Effects[Value]:
        return []

    stop = advance = start

    def apply(self, seat: int, command: Command, table: Table) -> Effects[Value]:
        sender = table.seat(seat)
        if not sender or (sender.muted and not isinstance(command, WipeDoodles)):
            return []
        match command:
            case Chat(text):
                line = " ".join(text.split())
                heard = line and not table.playing and self._lines.allows(seat, table.now)
                return [Append(CHAT, ChatLine(seat, line), keep=LINES_KEPT)] if heard else []
            case React(reaction):
                return [Flash(Reacted(seat, reaction))] if self._reactions.allows(seat, table.now) else []
            case Doodle(stroke):
                drawn = not table.playing and Budget().admit(stroke)
                return [Append(DOODLES, Doodled(seat, stroke), keep=DOODLES_KEPT)] if drawn else []
            case WipeDoodles():
                return [Drop(DOODLES)] if seat == table.in_charge else []
            case _:
                assert_never(command)


# No game can have this name, since a game's is part of a URL.
LOBBY: Game[Command, Value] = Game("#lobby", 1, 1, True, Codec(Command), Codec(Value), LobbyMatch)
