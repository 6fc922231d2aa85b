"""One moment of the game as this seat knows it. Every panel is shown from a scene."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.drawing import Operation
from game.core.paletteduck import state
from game.core.paletteduck.commands import AnyCommand
from game.core.paletteduck.settings import MIN_PLAYERS, Settings
from game.core.paletteduck.state import Exhibit, Muted, Phase, Secret, Standings, Turn, Value
from game.core.room import Seat
from game.web.paletteduck.artwork import Artwork
from game.web.room import Session, avatar

DuckSession = Session[AnyCommand, Value]


@dataclass(frozen=True)
class Scene:
    turn: Turn
    standings: Standings
    settings: Settings
    muted: Muted
    secret: Secret | None
    gallery: list[Exhibit]
    seats: tuple[Seat, ...]
    me: int
    in_charge: bool

    @property
    def my_turn(self) -> bool:
        return self.turn.drawer == self.me

    @property
    def may_draw(self) -> bool:
        return self.my_turn and self.turn.phase is Phase.DRAWING

    @property
    def word(self) -> str:
        """Empty unless this seat knows it."""
        return self.turn.word or (self.secret.word if self.secret else "")

    @property
    def exhibit(self) -> Exhibit | None:
        """This turn's."""
        return next((exhibit for exhibit in self.gallery if exhibit.turn == self.turn.id), None)

    @property
    def role(self) -> str:
        if self.my_turn:
            return "drawer"
        if not any(seat.id == self.me and seat.player for seat in self.seats):
            return "spectator"
        if self.me in self.turn.knowers:
            return "solved"
        return "late" if self.turn.guessers and self.me not in self.turn.guessers else "guesser"

    @property
    def waiting_for(self) -> str:
        """The phrase for a game that waits: with enough players here, it lacks only its words or its duck."""
        enough = sum(seat.player and seat.here for seat in self.seats) >= MIN_PLAYERS
        return "paletteduck.get-ready" if enough else "paletteduck.waiting"

    @property
    def outcome(self) -> tuple[str, str]:
        """The phrase that ends a game, and the names in it."""
        winners = self.standings.winners()
        key = "no-winner" if not winners else "winner" if len(winners) == 1 else "winners"
        return f"paletteduck.{key}", ", ".join(map(self.name, winners))

    def wrong_guesses(self, exhibit: Exhibit) -> tuple[str, ...]:
        return tuple(guess.text for guess in exhibit.guesses if guess.seat not in self.muted.seats)

    def artwork(self, exhibit: Exhibit, operations: Sequence[Operation]) -> Artwork:
        return Artwork(exhibit.word, self.name(exhibit.drawer), self.wrong_guesses(exhibit), operations)

    def face(self, seat_id: int) -> str:
        return next((avatar(seat) for seat in self.seats if seat.id == seat_id), "")

    def name(self, seat_id: int) -> str:
        return next((seat.name for seat in self.seats if seat.id == seat_id), "")


def read_scene(session: DuckSession) -> Scene:
    replica = session.replica
    muted = (replica.state(state.MUTED, Muted) or Muted()).seats
    return Scene(
        turn=replica.state(state.TURN, Turn) or Turn(),
        standings=replica.state(state.STANDINGS, Standings) or Standings(),
        settings=replica.state(state.SETTINGS, Settings) or Settings(),
        muted=Muted(muted.union(seat.id for seat in session.seats if seat.muted)),
        secret=replica.state(state.SECRET, Secret),
        gallery=state.gallery(replica),
        seats=session.seats,
        me=session.me,
        in_charge=session.in_charge,
    )
