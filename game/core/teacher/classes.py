"""A class's lessons, added up for each pupil and for each word."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from game.core.history import PastGame, Rows, Turn
from game.core.words import prompt

MOST_MISSED = 20  # words, in a list to practise

Joined = Mapping[str, str]  # for a spelling of a name, the one that it counts as


@dataclass
class Pupil:
    name: str
    also: set[str] = field(default_factory=set)  # the spellings that were joined to it
    lessons: int = 0
    got: int = 0
    missed: Counter[str] = field(default_factory=Counter)  # by word

    @property
    def tried(self) -> int:
        return self.got + self.missed.total()


@dataclass
class Word:
    word: str
    entry: str
    meaning: str = ""
    got: int = 0
    tried: int = 0

    @property
    def share(self) -> float:
        return self.got / self.tried


@dataclass(frozen=True)
class ClassTable:
    pupils: list[Pupil]  # by name
    words: list[Word]  # the hardest first

    def most_missed(self) -> list[Word]:
        return [word for word in self.words if word.got < word.tried][:MOST_MISSED]

    def sheets(self, say: Callable[[str], str]) -> dict[str, Rows]:
        """`say` has the words for the titles and headings."""
        pupils: Rows = [
            [*map(say, ("name", "lessons", "got", "missed")), *(each.word for each in self.words)]
        ]
        for pupil in self.pupils:
            times = (pupil.missed[each.word] or "" for each in self.words)
            pupils.append([pupil.name, pupil.lessons, pupil.got, pupil.missed.total(), *times])
        words: Rows = [[*map(say, ("word", "meaning", "got", "missed", "share"))]]
        words += (
            [each.word, each.meaning, each.got, each.tried - each.got, each.share] for each in self.words
        )
        return {say("pupils"): pupils, say("words"): words}


def add_up(lessons: Iterable[PastGame], joined: Joined) -> ClassTable:
    """Give the newest lesson first: a name and a word are shown as they were written there."""
    pupils: dict[str, Pupil] = {}
    words: dict[str, Word] = {}
    counts_as = {_plain(spelling): name for spelling, name in joined.items()}
    for lesson in lessons:
        seats: dict[int, str] = {}
        for player in lesson.players:
            if not player.computer:
                name = counts_as.get(_plain(player.name), player.name)
                seats[player.seat] = _plain(name)
                pupil = pupils.setdefault(_plain(name), Pupil(name))
                pupil.also |= {player.name} if name != player.name else set()
        for key in set(seats.values()):
            pupils[key].lessons += 1
        for turn in lesson.turns:
            _count(turn, seats, pupils, words)
    return ClassTable(
        [pupils[key] for key in sorted(pupils)],
        sorted(words.values(), key=lambda word: (word.share, -word.tried, _plain(word.word))),
    )


def _count(turn: Turn, seats: Mapping[int, str], pupils: Mapping[str, Pupil], words: dict[str, Word]) -> None:
    """A pupil who came back on another tablet had two seats, and misses nothing by the one that was left."""
    drew, got, missed = (
        {seats[seat] for seat in group if seat in seats} for group in ({turn.seat}, turn.got, turn.missed)
    )
    got, missed = got - drew, missed - got - drew
    entry = turn.entry or turn.word
    if not entry or not (got or missed):
        return
    word = words.setdefault(_plain(prompt(entry)), Word(prompt(entry), entry))
    word.meaning = word.meaning or turn.meaning
    word.got, word.tried = word.got + len(got), word.tried + len(got) + len(missed)
    for key in got:
        pupils[key].got += 1
    for key in missed:
        pupils[key].missed[word.word] += 1


def join(joined: Joined, spelling: str, name: str) -> dict[str, str]:
    """What counted as `spelling` now counts as `name` too."""
    moved = {each: name if _plain(old) == _plain(spelling) else old for each, old in joined.items()}
    return moved | {spelling: name}


def split(joined: Joined, spellings: Sequence[str]) -> dict[str, str]:
    apart = set(map(_plain, spellings))
    return {spelling: name for spelling, name in joined.items() if _plain(spelling) not in apart}


def _plain(text: str) -> str:
    """A tablet's keyboard decides on capitals and widths, so they tell nobody apart."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
