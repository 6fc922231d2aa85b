"""What a screen can ask of the match. `turn` is the `Turn.id` that the player was looking at."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.core.drawing import MAX_BATCH, Operation
from game.core.paletteduck.hints import HintKind
from game.core.paletteduck.settings import Settings, Words
from game.core.paletteduck.state import MAX_MESSAGE, Entry, Secret
from game.core.room import Codec, Longest

MAX_OPERATIONS_AT_ONCE = MAX_BATCH


@dataclass(frozen=True)
class Choose:
    turn: int
    index: int  # into `Secret.choices`


@dataclass(frozen=True)
class ChooseOwn:
    """The drawer's own word. `wordlist.fault_of(tidy_entry(text))` says beforehand why it would not do."""

    turn: int
    text: Entry


@dataclass(frozen=True)
class Draw:
    turn: int
    sheet: int
    operations: Annotated[tuple[Operation, ...], Longest(MAX_OPERATIONS_AT_ONCE)]
    start: int | None = None  # how many operations come before these, so that they can be sent again safely


@dataclass(frozen=True)
class GiveHint:
    turn: int
    kind: HintKind
    given: int  # hints so far when its cost was shown, so that a double tap buys one


@dataclass(frozen=True)
class Say:
    """A guess or a line of chat."""

    turn: int
    text: Annotated[str, Longest(MAX_MESSAGE)]


@dataclass(frozen=True)
class Rate:
    """An opinion of any picture of this game."""

    turn: int
    opinion: Literal["like", "dislike", "none"]


@dataclass(frozen=True)
class Recall:
    """Asks, on the podium, for a picture that this device did not see. A host has only those it hosted."""

    turn: int


@dataclass(frozen=True)
class Remind:
    """Tells a new host the word. The room sends it by itself."""

    secret: Secret


@dataclass(frozen=True)
class Configure:
    """Host only, like all that follow. The number of rounds is fixed once a game has started."""

    settings: Settings


@dataclass(frozen=True)
class UseWords:
    words: Words


@dataclass(frozen=True)
class Mute:
    """A muted player still guesses and scores, but nobody else sees their lines."""

    seat: int
    muted: bool


@dataclass(frozen=True)
class Skip:
    turn: int


@dataclass(frozen=True)
class Wipe:
    turn: int


@dataclass(frozen=True)
class EndGame:
    """Goes to the podium now. Points won so far stand."""

    turn: int


DrawerCommand = Choose | ChooseOwn | Draw | GiveHint
HostCommand = Configure | UseWords | Mute | Skip | Wipe | EndGame
Command = DrawerCommand | Say | Rate | Recall | Remind | HostCommand
COMMANDS: Codec[Command] = Codec(Command)
