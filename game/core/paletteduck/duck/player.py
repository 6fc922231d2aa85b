"""The duck at the table. It reads its own seat's replica, as a screen does, and answers with commands."""

from dataclasses import dataclass, replace
from functools import partial
from math import ceil, inf
from random import Random
from typing import assert_never

from game.core.drawing import MAX_BATCH, Operation, batches
from game.core.paletteduck import commands as c
from game.core.paletteduck import reading, state
from game.core.paletteduck.duck.eye import Eye
from game.core.paletteduck.duck.guesser import HUNCH, SPEECH_GAP, Guesser
from game.core.paletteduck.duck.hand import Hand
from game.core.paletteduck.duck.watcher import Watcher
from game.core.paletteduck.match import GAME, PaletteDuck
from game.core.paletteduck.settings import Words
from game.core.paletteduck.state import Line, Mood, Paused, Phase, Secret, Thought, Turn, Value
from game.core.room import Game, MarkDone, Replica, Seat, Sketch, Table
from game.core.words import LoadedThings, Thing, Things, Verdict, headword, judge

CHOOSING_PAUSE = 1.5  # seconds
BLANK_PATIENCE = 10
DRAWING_SHARE = 0.5  # of the turn
SLICES = 6  # of a look in each call: one a frame
ENTRIES_AT_ONCE = 250  # of a word list, read in one call


@dataclass(frozen=True)
class Strength:
    wait: float  # the share of a turn for which it lets people go first
    gap: float  # seconds between guesses


STRENGTHS = {1: Strength(0.75, 9.0), 2: Strength(0.55, 5.0), 3: Strength(0.0, SPEECH_GAP)}


@dataclass(frozen=True)
class Skills:
    things: LoadedThings
    eye: Eye
    hand: Hand


class Duck:
    """`slices` may be 0 for a caller that calls `step` itself, once a frame."""

    def __init__(self, skills: Skills, random: Random, slices: int = SLICES) -> None:
        self._skills, self._random, self._slices = skills, random, slices
        self._recognisable, self._drawable = frozenset(skills.eye.things), frozenset(skills.hand.things)
        self._words: Words | None = None
        self._entries_read = 0
        self._repertoire = c.Repertoire((), ())
        self._languages: list[str] = []
        self._turn, self._sheet = -1, -1
        self._guesser, self._watcher = Guesser(random), Watcher(skills.eye)
        self._sketch: Unfolding | None = None
        self._spoke_at = -inf

    def act(self, replica: Replica, seat: Seat, table: Table) -> list[c.AnyCommand]:
        commands = self._read_words(replica)
        turn = reading.turn_of(replica)
        if not table.playing or not seat.player:
            return commands
        if (replica.state(state.PAUSED, Paused) or Paused()).since is not None:
            return commands
        self._follow(turn, replica, seat, table)
        if turn.phase is Phase.SKETCHING and (dealt := reading.dealt(replica, seat.id)):
            commands += self._sketch_unseen(turn, dealt)
        if turn.drawer == seat.id and not turn.replayed and (secret := replica.state(state.SECRET, Secret)):
            commands += self._draw(turn, secret, replica, table.now)
        if turn.phase is Phase.DRAWING and seat.id in turn.guessers - turn.knowers:
            self._watcher.watch(replica, table.now)
            for _ in range(self._slices):
                self._watcher.step()
        if table.now - self._spoke_at >= SPEECH_GAP and (thought := self._think(turn, replica, seat, table)):
            self._spoke_at = table.now
            commands.append(c.Think(turn.id, thought))
        return commands

    @property
    def is_looking(self) -> bool:
        return self._watcher.is_looking

    def step(self) -> bool:
        """One slice of looking. True while more is left."""
        return self._watcher.step()

    def _read_words(self, replica: Replica) -> list[c.AnyCommand]:
        """Tells the match which of its words it knows. A long list takes several calls."""
        words, things = replica.state(state.WORDS, Words), self._skills.things()
        if words and (words is not self._words or len(self._languages) != len(things.languages)):
            self._words, self._entries_read, self._repertoire = words, 0, c.Repertoire((), ())
            self._languages = _languages_for(words, things)
        if not words or self._entries_read >= len(words.entries):
            return []
        at_once = max(ENTRIES_AT_ONCE, len(words.entries) // 20)
        found = {entry: self._thing(entry) for entry in words.entries[self._entries_read :][:at_once]}
        self._entries_read += at_once
        self._repertoire = c.Repertoire(
            (*self._repertoire.recognises, *(each for each in found if found[each] in self._recognisable)),
            (*self._repertoire.draws, *(each for each in found if found[each] in self._drawable)),
        )
        return [self._repertoire] if self._entries_read >= len(words.entries) else []

    def _follow(self, turn: Turn, replica: Replica, seat: Seat, table: Table) -> None:
        if turn.id != self._turn:
            # Under a new host, the chat tells it what it has said of this picture already.
            lines = [line for line in replica.log(state.CHAT, Line) if line.seat == seat.id]
            said = [line.thought for line in lines if line.thought and line.turn == turn.id]
            self._guesser = Guesser(self._random, tuple(self._languages), said)
            if said:
                self._spoke_at = table.now
        if (turn.id, turn.sheet) != (self._turn, self._sheet):
            self._turn, self._sheet = turn.id, turn.sheet
            self._watcher, self._sketch = Watcher(self._skills.eye), None

    def _draw(self, turn: Turn, secret: Secret, replica: Replica, now: float) -> list[c.AnyCommand]:
        if turn.phase is Phase.CHOOSING and now - turn.began >= CHOOSING_PAUSE:
            return [c.Choose(turn.id, self._random.randrange(len(secret.choices)))]
        if turn.phase is not Phase.DRAWING:
            return []
        if not self._sketch:
            # After a reload it goes on from what is on the sheet.
            rest = self._picture_of(secret)[len(reading.inked(replica, state.PICTURE)) :]
            self._sketch = Unfolding(rest, now, (turn.deadline - now) * DRAWING_SHARE)
        due = self._sketch.take(now)
        return [c.Draw(turn.id, turn.sheet, due)] if due else []

    def _sketch_unseen(self, turn: Turn, dealt: Secret) -> list[c.AnyCommand]:
        """Nobody is watching, so the whole picture goes at once."""
        if self._sketch:
            return []
        operations = self._picture_of(dealt)
        self._sketch = Unfolding(operations, turn.began, 0)
        ink = (Sketch(turn.id, batch.operations, batch.start) for batch in batches(0, operations))
        return [*ink, MarkDone(turn.id)]

    def _picture_of(self, secret: Secret) -> list[Operation]:
        """The same each time it is asked for one turn."""
        thing, random = self._thing(secret.entry), Random(f"{secret.turn} {secret.choices}")
        return self._skills.hand.draw(thing, random) if thing and thing in self._drawable else []

    def _thing(self, entry: str) -> Thing | None:
        """In the list's language first: "pain" is bread only in French."""
        return self._skills.things().find(entry, *self._languages[:1])

    def _think(self, turn: Turn, replica: Replica, seat: Seat, table: Table) -> Thought | None:
        is_drawer, is_guessing = turn.drawer == seat.id, seat.id in turn.guessers - turn.knowers
        mood: Mood | None
        match turn.phase:
            case Phase.DRAWING if is_guessing:
                return self._guess(turn, seat, table)
            case Phase.DRAWING:
                mood = "drawing" if is_drawer and not turn.replayed else None
            case Phase.COUNTDOWN:
                mood = "hello"
            case Phase.RESULT if is_drawer:
                mood = "proud" if turn.awards else "sheepish"
            case Phase.RESULT:
                mood = "missed" if is_guessing else None
            case Phase.PODIUM:
                winners = reading.standings_of(replica).winners()
                mood = "won" if seat.id in winners else "lost" if winners else None
            case (
                Phase.LOBBY
                | Phase.WAITING
                | Phase.CHOOSING
                | Phase.SKETCHING
                | Phase.COLLECTING
                | Phase.REVIEW
            ):
                mood = None
            case _:
                assert_never(turn.phase)
        return self._guesser.remark(mood, times=1) if mood else None

    def _guess(self, turn: Turn, seat: Seat, table: Table) -> Thought | None:
        watcher, guesser, now = self._watcher, self._guesser, table.now
        if watcher.first_ink is None:
            return guesser.remark("blank", times=1) if now - turn.began >= BLANK_PATIENCE else None
        rivals = {each.id for each in table.seats if each.here and each.id in turn.guessers} - {seat.id}
        # Once every person has the word, they are all waiting for the duck.
        strength = STRENGTHS[3 if rivals and rivals <= turn.knowers else seat.computer]
        if not watcher.sightings or now - max(self._spoke_at, watcher.first_ink) < strength.gap:
            return None
        if rivals and now - turn.began < strength.wait * (turn.deadline - turn.began):
            # Any thing that it named might be right, so it names none.
            has_idea = guesser.best(watcher.sightings, turn.mask)[1] >= 2 * HUNCH
            return guesser.remark("biding" if has_idea else "puzzled", times=1)
        return guesser.think(watcher.sightings, turn.mask)


class Unfolding:
    """A picture's operations, let out evenly over some seconds."""

    def __init__(self, operations: list[Operation], began: float, seconds: float) -> None:
        self._operations, self._began, self._seconds = operations, began, max(seconds, 1)
        self._taken = 0

    def take(self, now: float) -> tuple[Operation, ...]:
        due = ceil(len(self._operations) * (now - self._began) / self._seconds)
        taken = self._operations[self._taken : min(due, self._taken + MAX_BATCH)]
        self._taken += len(taken)
        return tuple(taken)


def _languages_for(words: Words, things: Things) -> list[str]:
    """Those that it can name things in. First is the list's: for an own list, the one that has most of it."""
    sample = [(entry, things.find(entry)) for entry in words.entries[:50]] if not words.language else []

    def share(language: str) -> int:
        return sum(
            judge(headword(entry), thing.entry(language)) is Verdict.RIGHT for entry, thing in sample if thing
        )

    return sorted(things.languages, key=lambda language: (language != words.language, -share(language)))


def with_duck(skills: Skills) -> Game[c.AnyCommand, Value]:
    return replace(GAME, host=partial(PaletteDuck, things=skills.things), computer=partial(Duck, skills))
