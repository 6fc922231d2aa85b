"""One moment of the game as this seat knows it. Every panel is shown from a scene."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.core.gallery import Hung, Picture, Tally, hung, kept
from game.core.paletteduck import reading, state
from game.core.paletteduck.commands import AnyCommand
from game.core.paletteduck.dealing.wording import Wording
from game.core.paletteduck.duck.team import TEAM, Team
from game.core.paletteduck.hints import Mask
from game.core.paletteduck.settings import MIN_PLAYERS, Settings
from game.core.paletteduck.state import Award, Exhibit, Paused, Phase, Secret, Standings, Turn, Value
from game.core.room import Round, Seat
from game.web.room import Session, avatar, projector
from game.web.shell import language

DuckSession = Session[AnyCommand, Value]


@dataclass(frozen=True)
class Scene:
    turn: Turn
    standings: Standings
    settings: Settings
    secret: Secret | None
    gallery: list[Exhibit]
    wall: dict[int, Hung]  # by turn, but for those that the owner has removed
    kept: dict[int, bytes]
    seats: tuple[Seat, ...]  # but for the removed
    me: int
    in_charge: bool
    paused: float | None  # the time at which the game stands
    sketching: Round  # the latest of Everyone draws
    done: frozenset[int]  # with their drawing in it
    dealt: Secret | None  # this seat's word in it
    owed: frozenset[int]  # whose pictures a finished game still lacks
    projected: bool  # for a whole room to see, so with no secrets
    shows_chat: bool
    team: Team | None  # if the player and the duck are one
    overlooked: bool = False  # the guessers see this screen too, so it does not show the word

    @property
    def muted(self) -> frozenset[int]:
        return frozenset(seat.id for seat in self.seats if seat.muted)

    @property
    def my_turn(self) -> bool:
        return self.turn.drawer == self.me

    @property
    def may_draw(self) -> bool:
        """In an ordinary turn."""
        return self.my_turn and self.turn.phase is Phase.DRAWING and not self.turn.replayed

    @property
    def is_sketching(self) -> bool:
        return self.turn.phase is Phase.SKETCHING and self.me in self.sketching.seats and not self.projected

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
        """None unless this screen may show the word."""
        secret = self.dealt if self.is_sketching else None if self.overlooked else self.secret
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
        if self.team and winners:
            return "team.outcome", language.number(sum(self.team.points))
        key = "no-winner" if not winners else "winner" if len(winners) == 1 else "winners"
        return f"paletteduck.{key}", ", ".join(map(self.name, winners))

    @cached_property
    def pictures(self) -> dict[int, Picture]:
        """Those that this screen may show, by turn."""
        sees_all = self.in_charge and not self.projected
        shown = (each for each in self.gallery if each.turn in self.wall and (sees_all or not each.unchecked))
        return {each.turn: self.picture(each, self.kept.get(each.turn, b"")) for each in shown}

    @cached_property
    def tallies(self) -> dict[int, Tally]:
        return {
            turn: self.wall[turn].tally(self.me, dislikes=self.settings.dislikes) for turn in self.pictures
        }

    @property
    def tally(self) -> Tally | None:
        """Of this turn's picture."""
        found = self.wall.get(self.turn.id)
        return found.tally(self.me, dislikes=self.settings.dislikes) if found else None

    def picture(self, exhibit: Exhibit, packed: bytes) -> Picture:
        muted, guesses = self.muted, exhibit.guesses if self.shows_chat else ()
        quoted = tuple(guess.text for guess in guesses if guess.seat not in muted)
        return duck_picture(title(exhibit), self.name(exhibit.drawer), packed, quoted)

    def face(self, seat_id: int) -> str:
        return next((avatar(seat) for seat in self.seats if seat.id == seat_id), "")

    def name(self, seat_id: int) -> str:
        return self._names.get(seat_id, "")

    @cached_property
    def _names(self) -> dict[int, str]:
        return {seat.id: seat.name for seat in self.seats}

    def with_awards(self, awards: Sequence[Award]) -> "Scene":
        """After more right guesses in this turn, without reading the whole game again.

        One that was read with a change of seats, ahead of its update, counts once.
        """
        waiting = self.turn.guessers - self.turn.knowers
        awards = list({award.seat: award for award in awards if award.seat in waiting}.values())
        gains = {award.seat: award.arithmetic.guesser_points for award in awards}
        gains[self.turn.drawer] = sum(award.drawer_award for award in awards)
        turn = replace(self.turn, awards=(*self.turn.awards, *awards))
        return replace(self, turn=turn, standings=self.standings.plus(gains))


def duck_picture(word: str, artist: str, packed: bytes, guesses: tuple[str, ...]) -> Picture:
    return Picture("paletteduck", word, artist, packed, guesses, "duck.svg")


def title(exhibit: Exhibit) -> str:
    """Its word, in the page's language where the room had that."""
    return exhibit.wording.word_in(language.current()) if exhibit.wording else ""


def read_scene(session: DuckSession, *, for_owner: bool = False) -> Scene:
    """A scene `for_owner` is to be kept and not shown, so it has what a projector leaves out."""
    replica, removed = session.replica, frozenset(seat.id for seat in session.seats if seat.removed)
    record, sketching = reading.record_of(replica, removed), reading.sketching(replica)
    projected = projector.is_on(session) and not for_owner
    is_drawing_together = record.turn.phase in (Phase.SKETCHING, Phase.COLLECTING)
    return Scene(
        turn=record.turn,
        standings=record.standings,
        settings=replica.state(state.SETTINGS, Settings) or Settings(),
        secret=None if projected else replica.state(state.SECRET, Secret),
        gallery=record.gallery,
        wall={each.id: each for each in hung(replica) if not each.removed},
        kept=kept(replica),
        seats=tuple(seat for seat in session.seats if not seat.removed),
        me=session.me,
        in_charge=session.in_charge,
        paused=(replica.state(state.PAUSED, Paused) or Paused()).since,
        sketching=replace(sketching, seats=sketching.seats - removed, untaken=sketching.untaken - removed),
        done=sketching.done(replica) - removed if is_drawing_together else frozenset(),
        dealt=replica.state(sketching.task_key(session.me), Secret),
        owed=reading.owed(replica) - removed if record.turn.is_over else frozenset(),
        projected=projected,
        shows_chat=for_owner or projector.shows_chat(session),
        team=replica.state(TEAM, Team),
    )
