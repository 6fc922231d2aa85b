"""One page's copy of the room, the same on a host and a guest, and the updates that it owes the screen."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any

from game.core.room.lobby import LOBBY
from game.core.room.match import Append, Drop, Flash, Game, Put, Reset, Update
from game.core.room.replica.branch import Count
from game.core.room.replica.charter import Charter
from game.core.room.replica.clock import RoomClock
from game.core.room.replica.roster import Roster
from game.core.room.replica.store import Change, Entry, Shelf, Store, visible
from game.core.room.wire.codec import Codec, Malformed
from game.core.room.wire.messages import Delta, Passing, Position, Term

ROOM = ""  # the shelf of the room's own state
_TERMS, _TERMS_KEPT = "terms", 64  # a log of where each earlier host's history was left
MOST_PACKED = 4  # values in one delta
_NO_GAME = (ROOM, LOBBY.name)


@dataclass(frozen=True)
class Done:
    """A seat's last submission that had an effect. It lands with that effect, so none runs twice."""

    number: Count


_OWN: Codec[Roster | Done | Position] = Codec(Roster | Done | Position)


class Ledger:
    def __init__(self) -> None:
        self.store = Store()
        self.clock = RoomClock()
        self.term = Term(0, 0)
        self.me = -1
        self.roster: Roster | None = None  # None until let in
        self.moves = 0  # changes to a game's public state, which chat and ink do not swell
        self.ahead: Charter | None = None  # the charter, while this page knows more of it than the roster
        self.updates: list[Update] = []
        self.lobby_updates: list[Update] = []
        self._parent: Position | None = None  # where this term's history left the one before
        self._games: dict[str, Game] = {LOBBY.name: LOBBY}
        self._shown: str | None = None

    @property
    def position(self) -> Position:
        return Position(self.term, self.store.revision)

    @property
    def game(self) -> Game | None:
        """The room's game, once its code has been loaded."""
        return self._games.get(self.roster.game) if self.roster else None

    @property
    def replica(self) -> Shelf:
        return Shelf(self.store, self.roster.game if self.roster else ROOM, self.me)

    @property
    def lobby(self) -> Shelf:
        return Shelf(self.store, LOBBY.name, self.me)

    @property
    def charter(self) -> Charter | None:
        return self.ahead or (self.roster.charter if self.roster else None)

    def learn(self, charter: Charter | None) -> None:
        """Hold on to what `charter` adds to the roster's, until a host has taken it."""
        held = self.roster.charter if self.roster else None
        merged = held.merged(charter) if held and charter and held.is_related(charter) else None
        self.ahead = merged if merged != held else None

    def position_of(self, revision: int) -> Position:
        """With the term in which that revision was written."""
        left = Shelf(self.store, ROOM, self.me).log(_TERMS, Position)
        return Position(next((end.term for end in left if end.revision >= revision), self.term), revision)

    @property
    def last_play(self) -> Position | None:
        """The last change to a game."""
        revision = self.store.last_change(_NO_GAME)
        return self.position_of(revision) if revision else None

    def holds(self, position: Position) -> bool:
        """Whether this history goes through `position`."""
        return position.revision <= self.store.revision and self.position_of(position.revision) == position

    def loaded(self, name: str) -> Game | None:
        return self._games.get(name)

    def done(self, seat: int) -> int:
        done = Shelf(self.store, ROOM, self.me).state(f"done/{seat}", Done)
        return done.number if done else 0

    def reminders(self) -> list[Any]:
        game = self.game
        reminder = game.reminder(self.replica, self.me) if game and game.reminder else None
        return reminder if isinstance(reminder, list) else [] if reminder is None else [reminder]

    def load(self, game: Game) -> None:
        self._games[game.name] = game
        for entry in self.store.since(0):
            if entry.change.shelf == game.name and entry.value is None:
                with suppress(Malformed):
                    entry.value = self._decode(entry.change)
        self._show([])

    def replay(self) -> None:
        self._shown = None
        self._show([])
        self._replay_lobby()

    def begin_term(self, token: int, now: float, *, whole: bool = True) -> None:
        """Nobody can catch up from a history that is not `whole`, as a device's copy may not be."""
        self._parent = self.position if whole else None
        self.store.write(ROOM, Append(_TERMS, self.position, keep=_TERMS_KEPT), _OWN.encode(self.position))
        self.term = Term(self.term.generation + 1, token)
        self.clock.resume(now)

    def write(self, game: Game, effect: Put | Append | Drop) -> None:
        text = "" if isinstance(effect, Drop) else game.values.encode(effect.value)
        self.moves += game is not LOBBY and isinstance(effect, Put) and effect.only is None
        self._show([self.store.write(game.name, effect, text)])

    def flash(self, game: Game, value: Any) -> None:
        (self.lobby_updates if game is LOBBY else self.updates).append(Flash(value))

    def write_roster(self, roster: Roster) -> None:
        if roster is not self.roster and roster != self.roster:
            self.roster = roster
            self.learn(self.ahead)
            self._show([self.store.write(ROOM, Put("roster", roster), _OWN.encode(roster))])

    def write_done(self, seat: int, number: int) -> None:
        self.store.write(ROOM, Put(f"done/{seat}", Done(number)), _OWN.encode(Done(number)))

    def shared_revision(self, position: Position | None) -> int:
        """The revision from which a peer at `position` can catch up: 0 if its history is not ours."""
        for ours in (self.position, self._parent):
            if position and ours and position.term == ours.term and position.revision <= ours.revision:
                return position.revision
        return 0

    def delta(self, since: int, seat: int, now: float, *, packed: bool = False) -> Delta:
        entries = visible(self.store.since(since), seat)
        packing = islice((e for e in entries if e.packed is not e.change), MOST_PACKED if packed else 0)
        shorter = {entry.change.revision: entry.packed for entry in packing}
        changes = tuple(shorter.get(entry.change.revision, entry.change) for entry in entries)
        return Delta(since, self.store.revision, round(self.clock.at(now), 3), changes, self.moves)

    def take(self, delta: Delta, term: Term, me: int, now: float, check: Callable[[Roster], None]) -> None:
        """Apply a delta whole, or raise `Malformed` and change nothing. So may `check`, of a new roster."""
        if delta.since not in (0, self.store.revision) or (delta.since and me != self.me):
            raise Malformed("the delta does not follow what we hold")
        revisions = [delta.since, *(change.revision for change in delta.changes), delta.revision + 1]
        if any(earlier >= later for earlier, later in pairwise(revisions)):
            raise Malformed("revisions out of order")
        edited = [(change.shelf, change.key) for change in delta.changes if change.verb == "edit"]
        if sum(change.verb == "packed" for change in delta.changes) > MOST_PACKED:
            raise Malformed("more packed values than a page should unpack")
        if edited and (not delta.since or len(set(edited)) < len(edited)):
            raise Malformed("an edit with nothing to follow")
        mine, changes = frozenset([me]), map(self.store.as_held, delta.changes)
        entries = [Entry(c, mine if c.private else None, self._decode(c)) for c in changes]
        roster = _roster_after(entries, self.roster if delta.since else None, me)
        if roster is not self.roster:
            check(roster)
            self.roster = roster
            self.learn(self.ahead)
        if not delta.since:
            self.store.clear()
            self._shown = None
        if term != self.term or not delta.since:
            self._parent = None
        for entry in entries:
            self.store.add(entry)
        self.store.revision, self.term, self.me, self.moves = delta.revision, term, me, delta.moves
        self.clock.pause(delta.clock if roster.paused else None, now)
        self.clock.hear(delta.clock, now)
        self._show(entries)
        if not delta.since:
            self._replay_lobby()

    def take_passing(self, passing: Passing) -> None:
        game = LOBBY if passing.game == LOBBY.name else self.game
        if game and game.name == passing.game:
            self.flash(game, game.values.decode(passing.text))

    def _decode(self, change: Change) -> Any:
        if change.verb == "drop":
            return None
        if change.shelf == ROOM:
            return _OWN.decode(change.text)
        game = self._games.get(change.shelf)
        return game.values.decode(change.text) if game else None

    def _replay_lobby(self) -> None:
        entries = (entry for entry in self.store.since(0) if entry.change.shelf == LOBBY.name)
        self.lobby_updates = [Reset(), *(entry.as_update() for entry in entries if entry.value is not None)]

    def _show(self, entries: list[Entry]) -> None:
        self.lobby_updates += [entry.as_update() for entry in entries if entry.change.shelf == LOBBY.name]
        if not (game := self.game):
            self._shown = None
            self.updates.clear()
            return
        if self._shown != game.name:
            self._shown, self.updates = game.name, [Reset()]
            entries = [entry for entry in visible(self.store.since(0), self.me) if entry.value is not None]
        self.updates += [e.as_update() for e in visible(entries, self.me) if e.change.shelf == game.name]


def _roster_after(entries: list[Entry], roster: Roster | None, me: int) -> Roster:
    for entry in entries:
        if (entry.change.shelf, entry.change.key) == (ROOM, "roster"):
            public = entry.change.verb == "put" and entry.only is None
            roster = entry.value if public and isinstance(entry.value, Roster) else None
    if not roster or not roster.member(me):
        raise Malformed("a room needs a roster with us on it")
    return roster
