"""What a screen can ask of the match. `turn` is the `Turn.id` that the player was looking at."""

from dataclasses import dataclass
from typing import Annotated

from game.core.drawing import MAX_BATCH, Operation
from game.core.gallery import Rate
from game.core.paletteduck.dealing.wording import Language
from game.core.paletteduck.hints import HintKind
from game.core.paletteduck.settings import Settings, Words
from game.core.paletteduck.state import MAX_MESSAGE, Entry, Secret, Thought
from game.core.room import Codec, HandInCommand, Longest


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
    operations: Annotated[tuple[Operation, ...], Longest(MAX_BATCH)]
    start: int | None = None  # how many operations come before these, so that they can be sent again safely


@dataclass(frozen=True)
class GiveHint:
    turn: int
    kind: HintKind
    given: int  # hints so far when its cost was shown, so that a double tap buys one


@dataclass(frozen=True)
class GotIt:
    """Round one phone: this seat was the first to call the word out."""

    turn: int
    seat: int


@dataclass(frozen=True)
class Say:
    """A guess or a line of chat."""

    turn: int
    text: Annotated[str, Longest(MAX_MESSAGE)]


@dataclass(frozen=True)
class Remind:
    """Tells a new host the word. The room sends it by itself."""

    secret: Secret


@dataclass(frozen=True)
class Configure:
    """The mode and the number of rounds are fixed once a game has started."""

    settings: Settings


@dataclass(frozen=True)
class UseWords:
    words: Words


@dataclass(frozen=True)
class Skip:
    turn: int


@dataclass(frozen=True)
class Wipe:
    turn: int


@dataclass(frozen=True)
class Think:
    """A guess or a remark of the duck."""

    turn: int
    thought: Thought


@dataclass(frozen=True)
class Repertoire:
    """The entries of the room's word list that the duck can recognise, and those that it can draw."""

    recognises: tuple[Entry, ...]
    draws: tuple[Entry, ...]


@dataclass(frozen=True)
class Speak:
    """This seat's page is in that language, which it plays in from the next turn."""

    language: Language


@dataclass(frozen=True)
class Pause:
    paused: bool


@dataclass(frozen=True)
class ClearChat:
    pass


@dataclass(frozen=True)
class Strike:
    """Takes any picture of this game from every screen, with its word if that was the drawer's own."""

    turn: int


@dataclass(frozen=True)
class LeaveOut:
    """A picture of Everyone draws that has yet to be shown."""

    turn: int
    seat: int


@dataclass(frozen=True)
class ShowPictures:
    """The owner has looked through them."""

    turn: int


@dataclass(frozen=True)
class Practise:
    """On the podium: the next game is of the words that fewest got."""

    turn: int


DrawerCommand = Choose | ChooseOwn | Draw | GiveHint | GotIt
OwnerCommand = (  # from the seat in charge
    Configure | UseWords | Skip | Wipe | Pause | ClearChat | Strike | LeaveOut | ShowPictures | Practise
)
DuckCommand = Think | Repertoire  # obeyed from a computer's seat alone
AnyCommand = DrawerCommand | OwnerCommand | DuckCommand | Say | Rate | Remind | Speak | HandInCommand
COMMANDS: Codec[AnyCommand] = Codec(AnyCommand)
