"""A match for one, with no room and no network."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from game.core.room.match import Effect, Finish, Flash, Game, Replica, Reset, Seat, Table, Update
from game.core.room.replica.store import Shelf, Store
from game.core.room.view import PlayAgain, Request, Status, View

ME = 0
LONGEST_STEP = 1.0  # a longer gap is a device that slept


class Solo:
    """Stands in for a `Room`. Nobody else is waiting, so its clock stops while the page is out of sight."""

    def __init__(self, game: Game, name: str, random: Random, now: float) -> None:
        self.view = View("", Status.CONNECTED, game=game.name, me=ME, host=ME, seats=(Seat(ME, name),))
        self._game = game
        self._store = Store()
        self.replica: Replica = Shelf(self._store, game.name, ME)
        self._match = game.host(self.replica, random)
        self._updates: list[Update] = [Reset()]
        self._played, self._ticked = 0.0, now
        self.tick(now)
        self.ask(PlayAgain(), now)

    def clock(self, now: float) -> float:
        return self._played + min(now - self._ticked, LONGEST_STEP)

    def tick(self, now: float, hidden: bool = False) -> None:
        self._played, self._ticked = self._played if hidden else self.clock(now), now
        self._take(self._match.advance(self._table(now)))

    def ask(self, request: Request, now: float) -> None:
        """Anything but another game ends the visit, since there is no lobby."""
        self.view = replace(self.view, playing=isinstance(request, PlayAgain))
        if self.view.playing:
            self._take(self._match.start(self._table(now)))

    def send(self, command: Any, now: float, *, passing: bool = False) -> bool:
        self._take(self._match.apply(ME, command, self._table(now)))
        return True

    def take_updates(self) -> list[Update]:
        updates, self._updates = self._updates, []
        return updates

    def _table(self, now: float) -> Table:
        return Table(self.clock(now), self.view.seats, ME, self.view.playing)

    def _take(self, effects: Sequence[Effect]) -> None:
        for effect in effects:
            if isinstance(effect, Finish):
                self.view = replace(self.view, playing=False)
            elif isinstance(effect, Flash):
                if effect.only is None or ME in effect.only:
                    self._updates.append(Flash(effect.value))
            elif entry := self._store.write(self._game.name, effect, "").seen_by(ME):
                self._updates.append(entry.as_update())
