"""The built-in words: one list of things, each with its word in the languages that know it.

The list is a CSV file with a row for each thing. Every column but `FACTS` and `SIGNS` is a language.
A page holds the facts, and only the columns that it has needed so far.
"""

import csv
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from game.core.words.folding import normalise, simplified, spelt
from game.core.words.judging import Verdict, accepted, headword, judge, spellings

FACTS = ("key", "category", "difficulty", "doodle", "emoji")
SIGNS = "signs"  # an optional column: the emoji that are right as a guess, besides the duck's
DIFFICULTIES = ("easy", "normal", "hard")

_NOTE = re.compile(r" ?\([^()]*\) ?")
_LOOSE = re.compile("[\u0300-\u036f '-]|\u110b\u116d(?=/|$)")  # accents, gaps, and the polite 요


@dataclass(frozen=True, slots=True)
class Thing:
    key: str
    category: str
    difficulty: str  # one of DIFFICULTIES
    doodle: str  # its Quick, Draw! category, if the duck can guess it
    emoji: str  # its picture in OpenMoji, if the duck can draw it
    entries: Mapping[str, str] = field(compare=False, repr=False)
    signs: str = field(default="", compare=False)

    @property
    def emojis(self) -> str:
        """An entry of every emoji that names it, or ""."""
        return "/".join(filter(None, (self.emoji, self.signs)))

    def entry(self, language: str) -> str:
        """Its spellings as a word list holds them ("태양/해"), or "" if the language lacks it."""
        return self.entries.get(language, "")

    def word(self, language: str) -> str:
        return headword(self.entry(language))

    def with_entry(self, language: str, entry: str) -> "Thing":
        entries = {**self.entries, language: entry}  # `replace` would take several times as long
        return Thing(self.key, self.category, self.difficulty, self.doodle, self.emoji, entries, self.signs)


class Things:
    """Never changes: `with_column` gives a new list that has one more language."""

    def __init__(self, data: bytes = ",".join(FACTS).encode()) -> None:
        """From the whole file, or from its facts alone. Raises ValueError if `data` is neither."""
        header, *rows = csv.reader(data.decode().removeprefix("\ufeff").splitlines() or [""])
        if tuple(header[: len(FACTS)]) != FACTS:
            raise ValueError(f"A list of things begins with the columns {', '.join(FACTS)}.")
        if uneven := [row for row in rows if len(row) != len(header)]:
            raise ValueError(f"The row “{','.join(uneven[0])}” does not have {len(header)} cells.")
        self._things: dict[str, Thing] = {}
        for key, category, difficulty, doodle, emoji, *cells in rows:
            entries = dict(zip(header[len(FACTS) :], cells, strict=True))
            signs = entries.pop(SIGNS, "")
            self._things[key] = Thing(key, category, difficulty, doodle, emoji, entries, signs)
        if len(self._things) != len(rows):
            raise ValueError("Two things have the same key.")
        self._columns = {code: Column(self, code) for code in header[len(FACTS) :] if code != SIGNS}

    def with_column(self, column: Sequence[str]) -> "Things":
        """`column` is a language's code, then an entry for each thing. Raises ValueError."""
        language, *entries = column
        if len(entries) != len(self):
            raise ValueError(f"A column has {len(entries)} entries for {len(self)} things.")
        more = Things()
        more._things = {
            thing.key: thing.with_entry(language, entry) for thing, entry in zip(self, entries, strict=True)
        }
        more._columns = {code: Column(more, code) for code in (*self.languages, language)}
        return more

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(self._columns)

    def __iter__(self) -> Iterator[Thing]:
        return iter(self._things.values())

    def __len__(self) -> int:
        return len(self._things)

    def __getitem__(self, key: str) -> Thing:
        return self._things[key]

    def entries(
        self, language: str, categories: Collection[str] = (), difficulties: Collection[str] = ()
    ) -> tuple[str, ...]:
        """A language's word list. No categories means all, and so does no difficulty."""
        return tuple(
            entry
            for thing in self
            if (not categories or thing.category in categories)
            and (not difficulties or thing.difficulty in difficulties)
            and (entry := thing.entry(language))
        )

    def translate(self, entry: str, source: str, language: str) -> str:
        """A built-in entry in another language, or "" if either lacks the thing or has not been loaded."""
        thing = self.listed_as(entry, source)
        return thing.entry(language) if thing else ""

    def listed_as(self, entry: str, language: str) -> Thing | None:
        """The thing that has just this entry, if the language has been loaded."""
        return self._columns[language].by_entry.get(entry) if language in self._columns else None

    def rivals(self, thing: Thing, language: str) -> tuple[str, ...]:
        """Other things' names that would pass for this one's, as cua (crab) would for cửa (door)."""
        entry = thing.entry(language)
        own = set(map(spelt, accepted(entry)))
        keys = set(map(_rough, accepted(entry))) if language in self._columns else set()
        near = {word for key in keys for word in self._columns[language].roughly.get(key, ())}
        return tuple(sorted(w for w in near if spelt(w) not in own and judge(w, entry) is Verdict.RIGHT))

    def find(self, entry: str, language: str = "") -> Thing | None:
        """The thing that an entry of any word list names. `language` goes first: a `pie` may be a foot."""
        columns = sorted(self._columns.values(), key=lambda column: column.language != language)
        return next(filter(None, _readings(entry, columns)), None)


# A page downloads languages as it needs them, so whatever outlives a download asks for the list each time.
LoadedThings = Callable[[], Things]


class Column:
    """One language's ways to a thing, each indexed when it is first needed."""

    def __init__(self, things: Things, language: str) -> None:
        self._things, self.language = things, language

    @cached_property
    def by_entry(self) -> dict[str, Thing]:
        return {entry: thing for thing in self._things if (entry := thing.entry(self.language))}

    @cached_property
    def by_spelling(self) -> dict[str, Thing]:
        """A spelling that two things share names the one that shows it."""
        shown: dict[str, Thing] = {}
        others: dict[str, Thing] = {}
        for entry, thing in self.by_entry.items():
            for place, spelling in enumerate(entry.split("/")):
                word = headword(spelling) if "(" in spelling else spelling
                (others if place else shown).setdefault(normalise(word), thing)
        return others | shown

    @cached_property
    def roughly(self) -> dict[str, list[str]]:
        """Every spelling, under a key that is quick to make and is shared by all that it passes for."""
        words = _NOTE.sub("", "/".join(self.by_entry)).split("/")
        index: dict[str, list[str]] = {}
        for word, key in zip(words, _rough("/".join(words)).split("/"), strict=True):
            index.setdefault(key, []).append(word)
        return index


def _rough(text: str) -> str:
    return _LOOSE.sub("", simplified(unicodedata.normalize("NFD", text.casefold().replace("đ", "d"))))


def _readings(entry: str, columns: Sequence[Column]) -> Iterator[Thing | None]:
    yield from (column.by_entry.get(entry) for column in columns)
    for spelling in spellings(entry):
        yield from (column.by_spelling.get(normalise(spelling)) for column in columns)
