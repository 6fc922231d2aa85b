"""The host's copy of the state, and the one place where changes to it become effects for the room."""

from collections import deque
from dataclasses import replace

from game.core.drawing import Budget, Operation
from game.core.paletteduck import state
from game.core.paletteduck.settings import Settings, Words
from game.core.paletteduck.state import (
    Exhibit,
    Ink,
    KeptPicture,
    Line,
    Muted,
    Offered,
    Paused,
    Practice,
    Secret,
    Sketching,
    Spoken,
    Standings,
    Turn,
    Value,
)
from game.core.room import Append, Audience, Drop, Effects, Put, Replica, Seat

CHAT_KEPT = 150

Change = Put[Value] | Append[Value] | Drop


class HostState:
    """Rules assign to its fields, and `take_effects` publishes those that changed."""

    def __init__(self, replica: Replica) -> None:
        self.settings = replica.state(state.SETTINGS, Settings) or Settings()
        self.words = replica.state(state.WORDS, Words)
        self.standings = replica.state(state.STANDINGS, Standings) or Standings()
        self.turn = replica.state(state.TURN, Turn) or Turn()
        self.muted = replica.state(state.MUTED, Muted) or Muted()
        self.offered = replica.state(state.OFFERED, Offered) or Offered()
        self.spoken = replica.state(state.SPOKEN, Spoken) or Spoken()
        self.paused = replica.state(state.PAUSED, Paused) or Paused()
        self.practice = replica.state(state.PRACTICE, Practice) or Practice()
        self.sketching = replica.state(state.SKETCHING, Sketching) or Sketching()
        secret = replica.state(state.SECRET, Secret)
        self.secret = secret if secret and secret.belongs_to(self.turn) else None
        self.gallery = state.gallery(replica)
        keys = map(state.kept_key, range(len(self.gallery)))
        self.kept = {key: picture for key in keys if (picture := replica.state(key, KeptPicture))}
        self.budget = Budget()
        self.picture = list(filter(self.budget.admit, state.inked(replica, state.PICTURE)))
        self.wrong_guesses: deque[Line] = deque(maxlen=CHAT_KEPT)
        for line in replica.log(state.CHAT, Line):
            self._note_guess(line)
        self._effects: list[Change] = []
        self._published = self._public()
        # A successor that knew the word holds it for itself alone, so it tells the other knowers afresh.
        # One that never learns it must still take it back from them when the turn changes.
        self._told: tuple[int, Secret | None, Audience] = self.turn.id, self.secret, None

    def take_effects(self) -> Effects[Value]:
        effects, self._effects = self._effects, []
        public = self._public()
        changed = {key: value for key, value in public.items() if value is not self._published[key]}
        effects += [Put(key, value) for key, value in changed.items() if value]
        self._published = public
        knowers = self.turn.knowers if self.secret else None
        if (told := (self.turn.id, self.secret, knowers)) != self._told:
            self._told = told
            effects.append(Put(state.SECRET, self.secret, knowers) if self.secret else Drop(state.SECRET))
        return effects

    def emit(self, effect: Change) -> None:
        self._effects.append(effect)

    def post(self, line: Line, only: Audience = None) -> None:
        self.emit(Append(state.CHAT, line, only, CHAT_KEPT))
        self._note_guess(line)

    def _note_guess(self, line: Line) -> None:
        if line.kind == "say" and line.turn == self.turn.id and line.seat in self.turn.guessers:
            self.wrong_guesses.append(line)

    def draw(self, operations: tuple[Operation, ...]) -> None:
        if admitted := tuple(filter(self.budget.admit, operations)):
            self.picture += admitted
            self.emit(Append(state.PICTURE, Ink(admitted)))

    def new_sheet(self) -> None:
        self.picture, self.budget = [], Budget()
        self.emit(Drop(state.PICTURE))

    def exhibit(self, exhibit: Exhibit) -> None:
        """Hang a picture's label in the gallery, in place of any that it had."""
        index = next((i for i, old in enumerate(self.gallery) if old.turn == exhibit.turn), len(self.gallery))
        if self.gallery[index : index + 1] != [exhibit]:
            self.gallery[index : index + 1] = [exhibit]
            self.emit(Put(state.exhibit_key(index), exhibit))

    def keep(self, picture: KeptPicture) -> None:
        """The finished picture of the last exhibit."""
        key = state.kept_key(len(self.gallery) - 1)
        self.kept[key] = picture
        self.emit(Put(key, picture))

    def discard(self, turn: int) -> None:
        """That turn's finished picture."""
        for key in [key for key, picture in self.kept.items() if picture.turn == turn]:
            del self.kept[key]
            self.emit(Drop(key))

    def clear_chat(self) -> None:
        self.wrong_guesses.clear()
        self.emit(Drop(state.CHAT))

    def clear_gallery(self) -> None:
        self._effects += map(Drop, self.kept)
        self.kept = {}
        self._effects += [Drop(state.exhibit_key(index)) for index in range(len(self.gallery))]
        self.gallery = []

    def exhibit_of(self, turn: int) -> Exhibit | None:
        return next((exhibit for exhibit in self.gallery if exhibit.turn == turn), None)

    def is_muted(self, seat: Seat) -> bool:
        return seat.muted or seat.id in self.muted.seats

    def add_points(self, gains: dict[int, int]) -> None:
        points = self.standings.points
        totals = {seat: points.get(seat, 0) + gain for seat, gain in gains.items()}
        self.standings = replace(self.standings, points=points | totals)

    def _public(self) -> dict[str, Value | None]:
        return {
            state.SETTINGS: self.settings,
            state.WORDS: self.words,
            state.MUTED: self.muted,
            state.OFFERED: self.offered,
            state.SPOKEN: self.spoken,
            state.PAUSED: self.paused,
            state.PRACTICE: self.practice,
            state.SKETCHING: self.sketching,
            state.STANDINGS: self.standings,
            state.TURN: self.turn,
        }
