"""The built-in words: one list of things, each with its word in the languages that know it.

The list is a CSV file with a row for each thing. Every column but those of `FACTS` is a language.
"""

import csv
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from game.core.paletteduck.guessing import headword, normalise, spellings

FACTS = ("key", "category", "difficulty", "doodle", "emoji")


@dataclass(frozen=True, slots=True)
class Thing:
    key: str
    category: str
    difficulty: str  # easy, normal or hard
    doodle: str  # its Quick, Draw! category, if the duck can guess it
    emoji: str  # its picture in OpenMoji, if the duck can draw it
    entries: Mapping[str, str] = field(compare=False, repr=False)

    def entry(self, language: str) -> str:
        """Its spellings as a word list holds them ("태양/해"), or "" if the language lacks it."""
        return self.entries.get(language, "")

    def word(self, language: str) -> str:
        return headword(self.entry(language))


class Things:
    def __init__(self, data: bytes) -> None:
        """Raises ValueError if `data` is not a list of things."""
        header, *rows = csv.reader(data.decode().splitlines() or [""])
        if tuple(header[: len(FACTS)]) != FACTS:
            raise ValueError(f"A list of things begins with the columns {', '.join(FACTS)}.")
        self.languages = tuple(header[len(FACTS) :])
        self._things: dict[str, Thing] = {}
        for key, category, difficulty, doodle, emoji, *words in rows:
            entries = dict(zip(self.languages, words, strict=True))
            self._things[key] = Thing(key, category, difficulty, doodle, emoji, entries)

    def __iter__(self) -> Iterator[Thing]:
        return iter(self._things.values())

    def __getitem__(self, key: str) -> Thing:
        return self._things[key]

    def entries(self, language: str, categories: Collection[str] = ()) -> tuple[str, ...]:
        """A language's word list. No categories means all."""
        chosen = (thing for thing in self if not categories or thing.category in categories)
        return tuple(entry for thing in chosen if (entry := thing.entry(language)))

    def find(self, entry: str) -> Thing | None:
        """The thing that an entry of any word list names, in any language."""
        if thing := self._by_entry.get(entry):
            return thing
        found = (self._by_spelling.get(normalise(spelling)) for spelling in spellings(entry))
        return next(filter(None, found), None)

    @cached_property
    def _by_entry(self) -> dict[str, Thing]:
        return {entry: thing for thing in self for entry in thing.entries.values() if entry}

    @cached_property
    def _by_spelling(self) -> dict[str, Thing]:
        """A spelling that two things share names the one that shows it."""
        shown: dict[str, Thing] = {}
        others: dict[str, Thing] = {}
        for entry, thing in self._by_entry.items():
            for place, spelling in enumerate(entry.split("/")):
                (others if place else shown).setdefault(normalise(spelling), thing)
        return others | shown
