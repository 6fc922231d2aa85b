"""What a room game's `game/web/<game>/screen.py` has. Each `scope` closes when its screen goes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from game.core.room.match import Game
from game.web.room.save_slot import SaveSlot
from game.web.room.session import Session
from game.web.shell.dom import Js
from game.web.shell.scope import Scope

OpenGame = Callable[[Scope, Js, Session], object]
Done = Callable[[], object]


@dataclass(frozen=True)
class Way:
    """A way to play on one device, with no nickname and no network."""

    name: str  # its button's test id
    label_key: str
    open: Callable[[Scope, Js, Done], object]  # (scope, root, done); `done` leads back
    hint_key: str = ""
    icon: str = "🎮"
    ask_first: Callable[[Scope, Done], object] = lambda scope, go_ahead: go_ahead()


@dataclass(frozen=True)
class SavedWay:
    """A `Way` whose game is saved in a slot. The way in offers that again, and asks before replacing it."""

    name: str
    label_key: str
    open: Callable[[Scope, Js, Done, SaveSlot], object]
    hint_key: str = ""
    icon: str = "🎮"
    saved_as: str = ""  # in the record's name, if not `name`


class Screens(Protocol):
    @property
    def GAME(self) -> Game: ...

    def open_game(self, scope: Scope, root: Js, session: Session) -> object:
        """Fills `root` for as long as a game is on."""


@runtime_checkable
class OpensInSteps(Protocol):
    def open_game_in_steps(self, scope: Scope, root: Js, session: Session) -> Iterator[None]:
        """A room uses it in place of `open_game`, and serves its guests at each `yield`."""


@runtime_checkable
class HasSettings(Protocol):
    def open_settings(self, scope: Scope, root: Js, session: Session) -> object:
        """The game's panel in the lobby, for everyone."""


@runtime_checkable
class HasHistory(Protocol):
    def keep_history(self, scope: Scope, session: Session) -> object:
        """Called as the lobby or a game opens, since an owner may come back to a game that has ended."""


@runtime_checkable
class HasWays(Protocol):
    """Without it, a game for which one player is enough is offered alone, through `open_game`."""

    def ways(self) -> Sequence[Way | SavedWay]: ...
