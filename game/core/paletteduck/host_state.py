"""The host's copy of the state, and the one place where changes to it become effects for the room."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from game.core.drawing import Budget, Operation
from game.core.gallery import Wall
from game.core.paletteduck import reading, state
from game.core.paletteduck.dealing.deck import retire
from game.core.paletteduck.settings import Settings, Words
from game.core.paletteduck.state import (
    Award,
    Exhibit,
    Ink,
    Line,
    Offered,
    Paused,
    Practice,
    Secret,
    Spoken,
    Standings,
    Turn,
    Value,
)
from game.core.room import Append, Audience, Drop, Effects, Put, Replica, Table
from game.core.words import Verdict, judge

CHAT_KEPT = 150
SPOKEN_KEPT = 200  # entries, after which the log starts again from those who are seated

Change = Put[Value] | Append[Value] | Drop


class HostState:
    """Rules assign to the fields that `_public` lists, and `take_effects` publishes those that changed."""

    def __init__(self, replica: Replica) -> None:
        self._effects: list[Change] = []
        self.settings = replica.state(state.SETTINGS, Settings) or Settings()
        self.words = replica.state(state.WORDS, Words)
        self.standings = replica.state(state.STANDINGS, Standings) or Standings()  # before this turn
        self.turn = reading.turn_of(replica)
        self.paused = replica.state(state.PAUSED, Paused) or Paused()
        self.practice = replica.state(state.PRACTICE, Practice) or Practice()
        self.spoken, self._spoken_entries = reading.spoken(replica), len(replica.log(state.SPOKEN, Spoken))
        self.offered = Offered()
        for hand in replica.log(state.OFFERED, Offered):
            self._note_hand(hand)
        secret = replica.state(state.SECRET, Secret)
        self.secret = secret if secret and secret.belongs_to(self.turn) else None
        self.gallery, self.wall = reading.gallery(replica), Wall(replica, self.emit)
        self.budget = Budget()
        self.picture = list(filter(self.budget.admit, reading.inked(replica, state.PICTURE)))
        self.wrong_guesses: deque[Line] = deque(maxlen=CHAT_KEPT)
        for line in replica.log(state.CHAT, Line):
            self._note_guess(line)
        self._published = self._public()
        # A successor that knew the word holds it for itself alone, so it tells the other knowers afresh.
        # One that never learns it must still take it back from them when the turn changes.
        self._told: tuple[int, Secret | None, Audience] = self.turn.id, self.secret, None

    def take_effects(self) -> Effects[Value]:
        effects, self._effects = self._effects, []
        before, self._published = self._published, self._public()
        for key, value in self._published.items():
            old = before[key]
            if value and value is not old and not (old and _as_sent(value) == _as_sent(old)):
                effects.append(Put(key, _as_sent(value)))
        knowers = self.turn.knowers if self.secret else None
        if (told := (self.turn.id, self.secret, knowers)) != self._told:
            self._told = told
            effects.append(Put(state.SECRET, self.secret, knowers) if self.secret else Drop(state.SECRET))
        return effects

    def emit(self, effect: Change) -> None:
        self._effects.append(effect)

    def begin_turn(self, turn: Turn) -> None:
        if self.turn.awards:
            self.standings = self.standings.plus(self.turn.gains)
        self.emit(Drop(state.AWARDS))
        self.turn, self.secret = turn, None
        self.wrong_guesses.clear()
        self.new_sheet()

    def award(self, award: Award) -> None:
        self.turn = replace(self.turn, awards=(*self.turn.awards, award))
        self.emit(Append(state.AWARDS, award))

    def post(self, line: Line, only: Audience = None) -> None:
        self.emit(Append(state.CHAT, line, only, CHAT_KEPT))
        self._note_guess(line)

    def draw(self, operations: tuple[Operation, ...]) -> None:
        if admitted := tuple(filter(self.budget.admit, operations)):
            self.picture += admitted
            self.emit(Append(state.PICTURE, Ink(admitted)))

    def new_sheet(self) -> None:
        self.picture, self.budget = [], Budget()
        self.emit(Drop(state.PICTURE))

    def exhibit(self, exhibit: Exhibit) -> None:
        """Labels a picture, which takes its place on the wall the first time."""
        index = next((i for i, old in enumerate(self.gallery) if old.turn == exhibit.turn), len(self.gallery))
        if index == len(self.gallery):
            self.wall.hang(exhibit.turn, exhibit.drawer)
        if self.gallery[index : index + 1] != [exhibit]:
            self.gallery[index : index + 1] = [exhibit]
            self.emit(Put(state.exhibit_key(index), exhibit))

    def exhibit_of(self, turn: int) -> Exhibit | None:
        return next((exhibit for exhibit in self.gallery if exhibit.turn == turn), None)

    def retire(self, choices: Iterable[str], drawn: str) -> None:
        hand = Offered(tuple(filter(None, dict.fromkeys([*choices, drawn]))), (drawn,) if drawn else ())
        self._note_hand(hand)
        self.emit(Append(state.OFFERED, hand))

    def note_language(self, seat: int, language: str, table: Table) -> None:
        news = {seat: language}
        if self._spoken_entries >= SPOKEN_KEPT:
            news = {each: code for each, code in self.spoken.languages.items() if table.seat(each)} | news
            self.spoken, self._spoken_entries = Spoken(), 0
            self.emit(Drop(state.SPOKEN))
        self.spoken = Spoken(self.spoken.languages | news)
        self._spoken_entries += 1
        self.emit(Append(state.SPOKEN, Spoken(news)))

    def forget_word(self, entry: str) -> None:
        """The whole chat goes, since any line may speak of it."""
        self.clear_chat()
        kept = (tuple(e for e in each if e != entry) for each in (self.offered.entries, self.offered.drawn))
        self.offered = Offered(*kept)
        self._effects += [Drop(state.OFFERED), Append(state.OFFERED, self.offered)]
        for exhibit in self.gallery:
            guesses = tuple(each for each in exhibit.guesses if judge(each.text, entry) is Verdict.WRONG)
            self.exhibit(replace(exhibit, guesses=guesses))

    def clear_chat(self) -> None:
        self.wrong_guesses.clear()
        self.emit(Drop(state.CHAT))

    def clear_game(self) -> None:
        self.clear_chat()
        self.wall.clear()
        self._effects += map(Drop, [state.OFFERED, *map(state.exhibit_key, range(len(self.gallery)))])
        self.gallery, self.offered, self.paused = [], Offered(), Paused()

    def _note_guess(self, line: Line) -> None:
        if line.kind == "say" and line.turn == self.turn.id and line.seat in self.turn.guessers:
            self.wrong_guesses.append(line)

    def _note_hand(self, hand: Offered) -> None:
        offered = retire(self.words.entries if self.words else (), self.offered, hand.entries)
        self.offered = replace(offered, drawn=offered.drawn + hand.drawn)

    def _public(self) -> dict[str, Value | None]:
        return {
            state.SETTINGS: self.settings,
            state.WORDS: self.words,
            state.PAUSED: self.paused,
            state.PRACTICE: self.practice,
            state.STANDINGS: self.standings,
            state.TURN: self.turn,
        }


def _as_sent(value: Value) -> Value:
    return replace(value, awards=()) if isinstance(value, Turn) else value
