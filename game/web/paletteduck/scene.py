"""One moment of the game as this seat knows it. Every panel is shown from a scene."""

from dataclasses import dataclass

from game.core.paletteduck import state
from game.core.paletteduck.settings import Settings
from game.core.paletteduck.state import Exhibit, Muted, Phase, Secret, Standings, Turn
from game.core.room import Seat
from game.web.room import Session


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
    is_host: bool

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
    def role(self) -> str:
        if self.my_turn:
            return "drawer"
        if not any(seat.id == self.me and seat.player for seat in self.seats):
            return "spectator"
        if self.me in self.turn.knowers:
            return "solved"
        return "late" if self.turn.guessers and self.me not in self.turn.guessers else "guesser"

    def name(self, seat_id: int) -> str:
        return next((seat.name for seat in self.seats if seat.id == seat_id), "")


def read_scene(session: Session) -> Scene:
    replica = session.replica
    return Scene(
        turn=replica.state(state.TURN, Turn) or Turn(),
        standings=replica.state(state.STANDINGS, Standings) or Standings(),
        settings=replica.state(state.SETTINGS, Settings) or Settings(),
        muted=replica.state(state.MUTED, Muted) or Muted(),
        secret=replica.state(state.SECRET, Secret),
        gallery=state.gallery(replica),
        seats=session.seats,
        me=session.me,
        is_host=session.is_host,
    )
