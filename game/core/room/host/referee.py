"""The host's decisions: runs the game's match and the lobby's, and writes the outcome into the ledger."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, assert_never

from game.core.room import view
from game.core.room.evening.recorder import Recorder
from game.core.room.evening.records import EveningCommand, TakeOut
from game.core.room.host import ownership
from game.core.room.lobby import LOBBY, UseFilter
from game.core.room.match import Computer, Effect, EndsEarly, Finish, Flash, Game, Match, Presence, Table
from game.core.room.peer_state import PeerState
from game.core.room.replica.roster import Roster
from game.core.room.replica.store import Shelf
from game.core.room.wire.messages import Passing

NAMELESS = "🙂"  # in place of a rude nickname that came in before the filter was on


class Referee:
    def __init__(self, page: PeerState, *, reopened: bool = False) -> None:
        self.flashes: list[tuple[Flash, Passing]] = []
        self._page = page
        self._ledger = page.ledger
        self._running: tuple[Game, Match] | None = None
        self._computer: Computer | None = None
        self._lobby = LOBBY.host(page.ledger.lobby, page.random)
        self._evening = Recorder(page.ledger.lobby)
        self._reopened = reopened  # and the match has yet to hear of it

    def seat(self, roster: Roster, now: float, *, stale: bool = False) -> None:
        """Make `roster` the room's, and let the match see it.

        `stale` if its new removals may be older than this branch, and so than what those people did in it.
        """
        roster, before = ownership.settled(roster, self._ledger.clock.at(now)), self._page.roster
        if roster is before or roster == before:
            return
        if roster.branch.actors and not stale:
            removed = roster.charter.in_force.keys() - before.charter.in_force.keys()
            roster = replace(roster, branch=roster.branch.without_actors(removed))
        self._write(roster, now)
        self.advance(now)

    def advance(self, now: float) -> None:
        game = self._ledger.game
        if not self._running or self._running[0] is not game:
            self._running = (game, game.host(self._ledger.replica, self._page.random)) if game else None
            self._computer, self._evening.stale = None, True
            self._write(self._page.roster, now)
        if self._running:
            table = replace(self._table(now), reopened=True) if self._reopened else self._table(now)
            self._reopened = False
            self._take(self._running[1].advance(table), now)
            self._let_computer_act(now)
            self._record(LOBBY, self._evening.follow(self._running[0], self._ledger.replica, now))
        self._record(LOBBY, self._lobby.advance(self._lobby_table(now)))

    def apply(self, seat: int, command: Any, now: float) -> None:
        """A person's command to the game."""
        if self._running:
            before, moves = self._ledger.store.revision, self._ledger.moves
            self._take(self._running[1].apply(seat, command, self._table(now)), now)
            if self._ledger.store.revision != before:
                self._ledger.write_roster(self._page.roster.acted_in_by(seat, moves))

    def apply_in_lobby(self, seat: int, command: Any, now: float) -> None:
        if isinstance(command, EveningCommand):
            self._apply_to_evening(seat, command, now)
            return
        self._record(LOBBY, self._lobby.apply(seat, command, self._lobby_table(now)))
        if isinstance(command, UseFilter) and seat == self._page.roster.in_charge:
            self.replace_rude_names(now)

    def _apply_to_evening(self, seat: int, command: Any, now: float) -> None:
        self._record(LOBBY, changes := self._evening.obey(seat, command, self._lobby_table(now)))
        game = self._ledger.game if changes and isinstance(command, TakeOut) else None
        if game and (strike := self._evening.strike_for(command, game, self._ledger.replica)):
            self.apply(seat, strike, now)

    def request(self, seat: int, request: view.Request, now: float) -> None:
        """Grant a request, if it is that seat's to make."""
        before, moves = self._ledger.store.revision, self._ledger.moves
        self._grant(seat, request, now)
        if self._ledger.store.revision != before:
            self._ledger.write_roster(self._page.roster.acted_in_by(seat, moves))

    def _grant(self, seat: int, request: view.Request, now: float) -> None:
        roster, game = self._page.roster, self._ledger.game
        if not (member := roster.member(seat)):
            return
        if isinstance(request, view.OwnRequest):
            self.seat(ownership.after_own_request(roster, member.seat, request), now)
        elif seat != roster.in_charge:
            return
        elif isinstance(request, ownership.SeatControl):
            self.seat(ownership.after_control(roster, request, self._ledger.clock.at(now)), now)
        elif isinstance(request, view.SwitchGame):
            if request.game and request.game not in (roster.game, LOBBY.name) and not roster.playing:
                self._close_result(now)
                self.seat(replace(roster, game=request.game), now)
        elif game:
            self._steer(game, request, now)

    def remove(self, seat: int, now: float) -> None:
        """For a guest that keeps breaking the protocol. The owner is only hung up on."""
        roster = self._page.roster
        if (member := roster.member(seat)) and member is not roster.owner:
            self.seat(ownership.without(roster, member, roster.host, self._ledger.clock.at(now)), now)

    def _steer(
        self, game: Game, control: view.Start | view.PlayAgain | view.EndGame | view.BackToLobby, now: float
    ) -> None:
        roster = self._page.roster
        match control:
            case view.Start():
                if roster.can_start(game):
                    self._start(now)
            case view.PlayAgain():
                if roster.playing:
                    self._stop(now)
                    if self._page.roster.has_enough(game):
                        self._start(now)
            case view.EndGame():
                if roster.playing:
                    self._end(now)
            case view.BackToLobby():
                if roster.playing:
                    self._stop(now)
            case _:
                assert_never(control)

    def replace_rude_names(self, now: float) -> None:
        roster = self._page.roster
        for seat in roster.seats:
            if seat.id != roster.owner_seat and self._page.filter.refuses(seat.name):
                roster = roster.renamed(seat.id, NAMELESS)
        self.seat(roster, now)

    def _start(self, now: float) -> None:
        if self._running:
            self._close_result(now)
            self._record(LOBBY, self._evening.begin(self._running[0].name))
            self._write(self._page.roster.started(), now)
            self._take(self._running[1].start(self._table(now)), now)

    def _close_result(self, now: float) -> None:
        if game := self._ledger.game:
            self._record(LOBBY, self._evening.close(game, self._ledger.replica, self._lobby_table(now)))

    def _end(self, now: float) -> None:
        match = self._running[1] if self._running else None
        result = match.end_early(self._table(now)) if isinstance(match, EndsEarly) else None
        if result is None or result:  # or else the game was over already
            self._write(replace(self._page.roster, cut_short=True, awaited=None), now)
            self._take(result, now) if result else self._stop(now)

    def _stop(self, now: float) -> None:
        if self._running:
            self._take([*self._running[1].stop(self._table(now)), Finish()], now)

    def _let_computer_act(self, now: float) -> None:
        seat, running = self._page.roster.computer, self._running
        if not seat or not running or not running[0].computer or self._page.roster.paused:
            return
        game, match = running
        self._computer = self._computer or running[0].computer(self._page.random)
        replica = Shelf(self._ledger.store, game.name, seat.id)
        for command in self._computer.act(replica, seat, self._table(now)):
            self._take(match.apply(seat.id, command, self._table(now)), now)

    def _write(self, roster: Roster, now: float) -> None:
        clock = self._ledger.clock.at(now)
        if game := self._ledger.loaded(roster.game):
            if roster.computer and not game.computer:
                roster = ownership.after_control(roster, view.SeatComputer(0), clock)
            roster = roster.with_places(game)
        roster = ownership.settled(roster, clock)
        self._ledger.clock.pause(clock if roster.paused else None, now)
        self._ledger.write_roster(roster)

    def _table(self, now: float) -> Table:
        roster, clock = self._page.roster, self._ledger.clock.at(now)
        seats = roster.seats
        if roster.paused:  # so that nobody's turn is skipped
            seats = tuple(
                replace(s, presence=Presence.HERE) if s.presence is Presence.AWAY else s for s in seats
            )
        return Table(
            clock,
            seats,
            roster.in_charge,
            roster.playing,
            roster.owner_seat,
            roster.host,
            refuses=self._page.filter.refuses,
        )

    def _lobby_table(self, now: float) -> Table:
        """The lobby's time never pauses."""
        roster = self._page.roster
        return Table(now, roster.seats, roster.in_charge, roster.playing, roster.owner_seat, roster.host,
                     refuses=self._page.filter.refuses)  # fmt: skip

    def _take(self, effects: Sequence[Effect], now: float) -> None:
        assert self._running
        self._record(self._running[0], effects)
        self._evening.stale |= bool(effects)
        if self._page.roster.playing and any(isinstance(effect, Finish) for effect in effects):
            self.seat(self._page.roster.in_lobby(), now)

    def _record(self, game: Game, effects: Sequence[Effect]) -> None:
        for effect in effects:
            if isinstance(effect, Flash):
                self.flashes.append((effect, Passing(game.name, game.values.encode(effect.value))))
                if effect.only is None or self._ledger.me in effect.only:
                    self._ledger.flash(game, effect.value)
            elif not isinstance(effect, Finish):
                self._ledger.write(game, effect)
