"""A match on one device, with no room and no network."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Any

from game.core.room.match import (
    Computer,
    Effect,
    EndsEarly,
    Finish,
    Flash,
    Game,
    Replica,
    Reset,
    Seat,
    Table,
    Update,
)
from game.core.room.replica.store import Change, Entry, Shelf, Store, visible
from game.core.room.view import EndGame, PlayAgain, Request, Status, View
from game.core.room.wire.codec import Between, Codec, Malformed
from game.core.shell.best_scores import LAST_DATE

ME = 0
LONGEST_STEP = 1.0  # a longer gap is a device that slept


@dataclass(frozen=True)
class SavedGame:
    """Players keep it, so a change here or in a game's values needs a migration."""

    game: str
    seats: tuple[tuple[str, int], ...]  # each name, with its strength if it is a computer's
    clock: Annotated[float, Between(0, 1e9)]
    changes: tuple[tuple[Change, frozenset[int] | None], ...]  # each with who may see it


@dataclass(frozen=True)
class Save:
    """What a device keeps of any way to play. Its dates are in seconds since 1970."""

    began: Annotated[float, Between(0, LAST_DATE)]
    played: Annotated[float, Between(0, LAST_DATE)]
    text: str  # for a match, a `SavedGame`


_SAVED: Codec[SavedGame] = Codec(SavedGame)
SAVES: Codec[Save] = Codec(Save)


class Solo:
    """Stands in for a `Room`. Nobody else is waiting, so its clock stops while paused or out of sight."""

    def __init__(
        self,
        game: Game,
        name: str,
        random: Random,
        now: float,
        *,
        others: Sequence[str] = (),
        computer: int = 0,
        computer_name: str = "",
        saved: str | None = None,
    ) -> None:
        """`others` share the device, and `computer` is a strength. `saved` brings its own seats, and raises
        `Malformed` if it is spoilt."""
        self.paused = False
        self.touched = saved is not None  # whether a person has made a move
        self._game, self._store = game, Store()
        self._written: dict[int, str] = {}  # by revision, each change as it was last saved
        self._played, self._ticked = 0.0, now
        players = (*((each, 0) for each in (name, *others)), *[(computer_name, computer)] * bool(computer))
        if saved is not None:
            players = self._restore(_SAVED.decode(saved))
        seats = tuple(Seat(n, each, avatar=n, computer=level) for n, (each, level) in enumerate(players))
        self.view = View(
            "", Status.CONNECTED, game=game.name, me=ME, host=ME, seats=seats, owner=ME, in_charge=ME,
            playing=saved is not None,
        )  # fmt: skip
        self._me = ME
        self._match = game.host(self.replica, random)
        has_computer = any(seat.computer for seat in seats)
        self._computer: Computer | None = game.computer(random) if game.computer and has_computer else None
        entries = visible(self._store.since(0), ME)
        self._updates: list[Update] = [Reset(), *(e.as_update() for e in entries if e.value is not None)]
        if saved is not None:
            self._remind(now)
        self.tick(now)
        if saved is None:
            self.ask(PlayAgain(), now)

    @property
    def replica(self) -> Replica:
        return Shelf(self._store, self._game.name, self._me)

    @property
    def revision(self) -> int:
        """Grows with every change that `saved` would hold."""
        return self._store.revision

    def clock(self, now: float) -> float:
        return self._played if self.paused else self._played + min(now - self._ticked, LONGEST_STEP)

    def tick(self, now: float, hidden: bool = False) -> None:
        self._played, self._ticked = self._played if hidden else self.clock(now), now
        self._take(self._match.advance(self._table(now)))
        if self._computer and not (hidden or self.paused):
            seat = self.view.seats[-1]
            replica = Shelf(self._store, self._game.name, seat.id)
            for command in self._computer.act(replica, seat, self._table(now)):
                self._take(self._match.apply(seat.id, command, self._table(now)))

    def pass_to(self, seat: int) -> None:
        """The device changes hands, and the controls with it. For games that keep no secrets."""
        if seat != self._me:
            self._me = seat
            self.view = replace(self.view, me=seat, host=seat, owner=seat, in_charge=seat)

    def ask(self, request: Request, now: float) -> None:
        """Anything but another game, or this one's result, ends the visit, since there is no lobby."""
        if isinstance(request, EndGame) and isinstance(self._match, EndsEarly):
            self.view = replace(self.view, cut_short=True)
            self._take(self._match.end_early(self._table(now)))
            return
        self.view = replace(self.view, playing=isinstance(request, PlayAgain), cut_short=False)
        if self.view.playing:
            self._take(self._match.start(self._table(now)))

    def send(self, command: Any, now: float, *, passing: bool = False) -> bool:
        self.touched = True
        self._take(self._match.apply(self._me, command, self._table(now)))
        return True

    def take_updates(self) -> list[Update]:
        updates, self._updates = self._updates, []
        return updates

    def saved(self) -> str:
        """The game as it stands, for a later `Solo` to go on from."""
        # A picture is thousands of changes, too many to encode at every save.
        self._written = {
            entry.change.revision: self._written.get(entry.change.revision) or self._write(entry)
            for entry in self._store.since(0)
            if entry.value is not None
        }
        players = tuple((seat.name, seat.computer) for seat in self.view.seats)
        head = _SAVED.encode(SavedGame(self._game.name, players, self._played, ())).removesuffix("]]")
        return f"{head}{','.join(self._written.values())}]]"

    def _write(self, entry: Entry) -> str:
        change, text = entry.change, entry.change.text or self._game.values.encode(entry.value)
        fields = change.revision, change.shelf, change.key, change.verb, text, change.private, change.keep
        only = None if entry.only is None else sorted(entry.only)
        return json.dumps([fields, only], ensure_ascii=False, separators=(",", ":"))

    def _restore(self, saved: SavedGame) -> tuple[tuple[str, int], ...]:
        if saved.game != self._game.name or not saved.seats:
            raise Malformed("not a saved game of this kind")
        for change, only in saved.changes:
            self._store.add(Entry(change, only, self._game.values.decode(change.text)))
        self._played = saved.clock
        return saved.seats

    def _remind(self, now: float) -> None:
        """The match is built from one seat's view, so each seat tells it what only that seat knows."""
        game = self._game
        for seat in self.view.seats:
            told = game.reminder(Shelf(self._store, game.name, seat.id), seat.id) if game.reminder else None
            for command in told if isinstance(told, list) else [told] if told else []:
                self._take(self._match.apply(seat.id, command, self._table(now)))

    def _table(self, now: float) -> Table:
        return Table(self.clock(now), self.view.seats, self._me, self.view.playing, self._me, self._me)

    def _take(self, effects: Sequence[Effect]) -> None:
        for effect in effects:
            if isinstance(effect, Finish):
                self.view = replace(self.view, playing=False)
            elif isinstance(effect, Flash):
                if effect.only is None or self._me in effect.only:
                    self._updates.append(Flash(effect.value))
            elif entry := self._store.write(self._game.name, effect, "").seen_by(self._me):
                self._updates.append(entry.as_update())
