"""What a game's screens get from the room, and what they give it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, Protocol

from game.core.room import lobby
from game.core.room.match import C, Replica, Seat, Update, Updates, V
from game.core.room.pacing import without_others
from game.core.room.room import Room
from game.core.room.view import BackToLobby, EndGame, PlayAgain, Request, Status, View
from game.web.shell import language
from game.web.shell.clock import now
from game.web.shell.scope import Scope


class Source(Protocol):
    """A `Room`, or what stands in for one when playing alone."""

    @property
    def view(self) -> View: ...
    @property
    def replica(self) -> Replica: ...
    def clock(self, now: float) -> float: ...
    def ask(self, request: Request, now: float) -> None: ...
    def send(self, command: Any, now: float, *, passing: bool = False) -> bool: ...
    def take_updates(self) -> list[Update]: ...


class Session(Generic[C, V]):
    """`C` is the game's commands, and `V` its values."""

    def __init__(self, source: Source, flush: Callable[[], object] | None = None) -> None:
        """`flush` hands the network what the source has for it. There is none when playing alone."""
        self.solo = flush is None
        self.view = source.view
        self._source, self._flush = source, flush
        self._update_handlers: list[Callable[[Updates[V]], object]] = []
        self._view_handlers: list[Callable[[], object]] = []
        self._delivering = False
        self._lobby = Session(_LobbySource(source, self), flush) if isinstance(source, Room) else None

    @property
    def lobby(self) -> "Session[lobby.Command, lobby.Value]":
        """Chat, doodles and reactions, which go on beside any game."""
        assert self._lobby, "there is a lobby only in a room"
        return self._lobby

    @property
    def me(self) -> int:
        assert self.view.me is not None, "a game's screens open only once there is a seat"
        return self.view.me

    @property
    def seats(self) -> tuple[Seat, ...]:
        """In order of joining, watchers and the gone included."""
        return self.view.seats

    @property
    def in_charge(self) -> bool:
        """Whether this seat has the controls: it is the owner's, or stands in."""
        return self.view.me == self.view.in_charge

    @property
    def connected(self) -> bool:
        """Whether a command would reach the game now."""
        return self.view.status is Status.CONNECTED and not self.view.paused

    @property
    def unsent(self) -> tuple[object, ...]:
        """The last commands and requests that were handed back, oldest first. `view.unsent` counts them."""
        return self._source.unsent if isinstance(self._source, Room) else ()

    @property
    def replica(self) -> Replica:
        return self._source.replica

    def name(self, seat_id: int | None) -> str:
        return next((seat.name for seat in self.seats if seat.id == seat_id), "")

    def refuses(self, text: str) -> bool:
        """Whether the room's filter is on, and would refuse this from this page."""
        return isinstance(self._source, Room) and self._source.refuses(text, language.current())

    def clock(self) -> float:
        """The room's clock, which a match's deadlines are on."""
        return self._source.clock(now())

    def on_updates(self, scope: Scope, handler: Callable[[Updates[V]], object]) -> None:
        """Call it while a screen opens. The first batch follows at once: a `Reset`, then the whole replica.

        Batches come in a hidden tab too, where there are no frames.
        """
        self._update_handlers.append(handler)
        scope.defer(lambda: self._update_handlers.remove(handler))

    def on_view(self, scope: Scope, handler: Callable[[], object]) -> None:
        """Calls `handler` whenever the seats, who is in charge or the connection change."""
        self._view_handlers.append(handler)
        scope.defer(lambda: self._view_handlers.remove(handler))

    def on_own_view(self, scope: Scope, handler: Callable[[], object]) -> None:
        """Like `on_view`, for what need not be painted again as others come, go or get ready."""
        seen = without_others(self.view)

        def look() -> None:
            nonlocal seen
            before, seen = seen, without_others(self.view)
            if seen != before:
                handler()

        self.on_view(scope, look)

    def send(self, command: C, *, passing: bool = False) -> bool:
        """False if the command is past a limit. On the host, its updates may arrive before this returns."""
        taken = self._source.send(command, now(), passing=passing)
        self.deliver()
        return taken

    def ask(self, request: Request) -> None:
        self._source.ask(request, now())
        self.deliver()

    def play_again(self) -> None:
        """For the seat in charge, like the next two. The game's screen stays open."""
        self.ask(PlayAgain())

    def end_game(self) -> None:
        """Ends it early, on the result so far if the match has an `end_early`."""
        self.ask(EndGame())

    def back_to_lobby(self) -> None:
        """When playing alone, this leads back to the way in."""
        self.ask(BackToLobby())

    def deliver(self) -> None:
        """Passes on all that the source has to say. What a handler causes is delivered after it returns."""
        if self._flush:
            self._flush()
        self._tell_screens()

    @contextmanager
    def held(self) -> Iterator[None]:
        """While a screen is put up over several tasks, the room is served and no screen is told."""
        self._delivering = True
        try:
            yield
        finally:
            self._delivering = False

    def _tell_screens(self) -> None:
        if self._delivering:
            return
        self._delivering = True
        try:
            while self._deliver_view() or self._deliver_updates():
                pass
        finally:
            self._delivering = False
        if self._lobby:
            self._lobby._tell_screens()

    def _deliver_view(self) -> bool:
        view = self._source.view
        if view is self.view or view == self.view:
            return False
        self.view = view
        for handler in tuple(self._view_handlers):
            if handler in self._view_handlers:  # an earlier one may have closed its screen
                handler()
        return True

    def _deliver_updates(self) -> bool:
        updates = self._source.take_updates()
        for handler in tuple(self._update_handlers) if updates else ():
            handler(updates)
        return bool(updates)


class _LobbySource:
    """The same room, with the lobby's match in place of the game's."""

    def __init__(self, room: Room, session: Session) -> None:
        self._room, self._session = room, session
        self.clock, self.ask = room.clock, room.ask
        self.send, self.take_updates = room.send_to_lobby, room.take_lobby_updates

    @property
    def view(self) -> View:
        return self._session.view

    @property
    def replica(self) -> Replica:
        return self._room.lobby_replica
