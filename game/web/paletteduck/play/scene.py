"""One moment of the game as this seat knows it. Every panel is shown from a scene."""

from dataclasses import dataclass, field
from functools import cached_property

from game.core.gallery import Hung, Picture, Tally
from game.core.paletteduck import state
from game.core.paletteduck.commands import AnyCommand
from game.core.paletteduck.dealing.wording import Wording
from game.core.paletteduck.hints import Mask
from game.core.paletteduck.settings import MIN_PLAYERS, Settings
from game.core.paletteduck.state import (
    Exhibit,
    Muted,
    Paused,
    Phase,
    Secret,
    Sketching,
    Standings,
    Turn,
    Value,
)
from game.core.room import Seat
from game.web.paletteduck.classroom import projector
from game.web.room import Session, avatar
from game.web.shell import language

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
    paused: float | None = None  # the time at which the game stands
    sketching: Sketching = field(default_factory=Sketching)
    dealt: Secret | None = None  # this seat's word in Everyone draws
    kept: dict[int, bytes] = field(default_factory=dict)
    shows_chat: bool = True
    projected: bool = False  # for a whole room to see, so with no secrets

    @property
    def my_turn(self) -> bool:
        return self.turn.drawer == self.me

    @property
    def may_draw(self) -> bool:
        """In an ordinary turn."""
        return self.my_turn and self.turn.phase is Phase.DRAWING and not self.turn.replayed

    @property
    def is_sketching(self) -> bool:
        return self.turn.phase is Phase.SKETCHING and self.me in self.sketching.drawers and not self.projected

    @property
    def has_sheet(self) -> bool:
        """Whether a picture is being drawn on this screen."""
        return self.turn.phase is Phase.DRAWING or self.is_sketching

    @property
    def language(self) -> str:
        """That this seat plays this turn in, or "" for that of the room's list."""
        return self.turn.language_of(self.me)

    @property
    def wording(self) -> Wording | None:
        """None unless this seat knows the word."""
        secret = self.dealt if self.is_sketching else self.secret
        return self.turn.wording or (secret.wording if secret and secret.entry else None)

    @property
    def word(self) -> str:
        return self.wording.word_in(self.language) if self.wording else ""

    @property
    def mask(self) -> Mask:
        return self.turn.mask_for(self.me)

    @property
    def exhibit(self) -> Exhibit | None:
        """This turn's."""
        return next((exhibit for exhibit in self.gallery if exhibit.turn == self.turn.id), None)

    @property
    def role(self) -> str:
        if self.is_sketching or (self.my_turn and not self.turn.replayed):
            return "drawer"
        if self.my_turn:
            return "artist"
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

    @cached_property
    def pictures(self) -> dict[int, Picture]:
        """Those in the gallery, by turn."""
        hung = (each for each in self.gallery if not each.struck)
        return {each.turn: self.picture(each, self.kept.get(each.turn, b"")) for each in hung}

    @cached_property
    def tallies(self) -> dict[int, Tally]:
        hung = (Hung(each.turn, each.drawer, each.likes, each.dislikes) for each in self.gallery)
        return {each.id: each.tally(self.me, dislikes=self.settings.dislikes) for each in hung}

    def picture(self, exhibit: Exhibit, packed: bytes) -> Picture:
        guesses = tuple(
            guess.text for guess in exhibit.guesses if self.shows_chat and guess.seat not in self.muted.seats
        )
        return duck_picture(title(exhibit), self.name(exhibit.drawer), packed, guesses)

    def face(self, seat_id: int) -> str:
        return next((avatar(seat) for seat in self.seats if seat.id == seat_id), "")

    def name(self, seat_id: int) -> str:
        return next((seat.name for seat in self.seats if seat.id == seat_id), "")


def duck_picture(word: str, artist: str, packed: bytes, guesses: tuple[str, ...]) -> Picture:
    return Picture("paletteduck", word, artist, packed, guesses, "duck.svg")


def title(exhibit: Exhibit) -> str:
    """Its word, in the page's language where the room had that."""
    return exhibit.wording.word_in(language.current()) if exhibit.wording else ""


def read_scene(session: DuckSession) -> Scene:
    replica = session.replica
    muted = (replica.state(state.MUTED, Muted) or Muted()).seats
    projected = projector.is_on(session)
    return Scene(
        turn=replica.state(state.TURN, Turn) or Turn(),
        standings=replica.state(state.STANDINGS, Standings) or Standings(),
        settings=replica.state(state.SETTINGS, Settings) or Settings(),
        muted=Muted(muted.union(seat.id for seat in session.seats if seat.muted)),
        secret=None if projected else replica.state(state.SECRET, Secret),
        gallery=state.gallery(replica),
        seats=session.seats,
        me=session.me,
        in_charge=session.in_charge,
        paused=(replica.state(state.PAUSED, Paused) or Paused()).since,
        sketching=replica.state(state.SKETCHING, Sketching) or Sketching(),
        dealt=replica.state(state.dealt_key(session.me), Secret),
        projected=projected,
        shows_chat=projector.shows_chat(session),
        kept={
            k.turn: k.packed
            for n in range(len(state.gallery(replica)))
            if (k := replica.state(state.kept_key(n), state.KeptPicture))
        },
    )
