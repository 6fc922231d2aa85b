"""The host's decisions: runs the match and the lobby, and writes what comes of them into the ledger."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.core.room import view
from game.core.room.match import Effect, Finish, Flash, Game, Match, Presence, Table
from game.core.room.peer_state import PeerState
from game.core.room.replica.roster import Roster
from game.core.room.wire.messages import Passing


class Referee:
    def __init__(self, page: PeerState) -> None:
        self.flashes: list[tuple[Flash, Passing]] = []
        self._page = page
        self._ledger = page.ledger
        self._running: tuple[Game, Match] | None = None

    def seat(self, roster: Roster, now: float) -> None:
        """Make `roster` the room's, and let the match see it."""
        if roster != self._ledger.roster:
            self._write(roster)
            self.advance(now)

    def advance(self, now: float) -> None:
        game = self._ledger.game
        if not self._running or self._running[0] is not game:
            self._running = (game, game.host(self._ledger.replica, self._page.random)) if game else None
            self._write(self._page.roster)
        if self._running:
            self._take(self._running[1].advance(self._table(now)), now)

    def play(self, seat: int, command: Any, now: float) -> None:
        if self._running:
            self._take(self._running[1].apply(seat, command, self._table(now)), now)

    def wish(self, seat: int, wish: view.Ready | view.Watch, now: float) -> None:
        """What any seat may ask for itself."""
        roster = self._page.roster
        member = roster.member(seat)
        if isinstance(wish, view.Watch):
            self.seat(roster.with_seat(seat, watching=wish.watching), now)
        elif member and member.seat.player and not roster.playing:
            self.seat(roster.with_seat(seat, ready=wish.ready), now)

    def rule(self, request: view.Request, now: float) -> None:
        """What the host may ask."""
        roster, game = self._page.roster, self._ledger.game
        match request:
            case view.Ready() | view.Watch():
                self.wish(roster.host, request, now)
            case view.Start() if game and roster.can_start(game):
                self._start(roster, now)
            case view.PlayAgain() if game and roster.playing:
                self._stop(now)
                if self._page.roster.has_enough(game):
                    self._start(self._page.roster, now)
            case view.BackToLobby() if roster.playing:
                self._stop(now)
            case view.SwitchGame(name) if name and name != roster.game and not roster.playing:
                self.seat(replace(roster.in_lobby(), game=name), now)
            case view.Bench(seat) if not roster.playing and _unready(roster, seat):
                self.seat(roster.with_seat(seat, watching=True), now)
            case view.Remove(seat) if seat != roster.host:
                gone = roster.absent(seat, Presence.GONE, self._ledger.clock.at(now))
                self.seat(gone.with_member(seat, removed=True), now)
            case view.Lock(locked):
                self.seat(replace(roster, locked=locked), now)

    def _start(self, roster: Roster, now: float) -> None:
        if self._running:
            self._write(roster.started())
            self._take(self._running[1].start(self._table(now)), now)

    def _stop(self, now: float) -> None:
        if self._running:
            self._take([*self._running[1].stop(self._table(now)), Finish()], now)

    def _write(self, roster: Roster) -> None:
        game = self._ledger.loaded(roster.game)
        self._ledger.write_roster(roster.with_places(game) if game else roster)

    def _table(self, now: float) -> Table:
        roster = self._page.roster
        return Table(self._ledger.clock.at(now), roster.seats, roster.host, roster.playing)

    def _take(self, effects: Sequence[Effect], now: float) -> None:
        assert self._running
        game = self._running[0]
        for effect in effects:
            if isinstance(effect, Flash):
                self.flashes.append((effect, Passing(game.name, game.values.encode(effect.value))))
                if effect.only is None or self._ledger.me in effect.only:
                    self._ledger.updates.append(Flash(effect.value))
            elif not isinstance(effect, Finish):
                self._ledger.write(game, effect)
        if self._page.roster.playing and any(isinstance(effect, Finish) for effect in effects):
            self.seat(self._page.roster.in_lobby(), now)


def _unready(roster: Roster, seat: int) -> bool:
    return any(s.id == seat != roster.host and s.player and not s.ready for s in roster.seats)
