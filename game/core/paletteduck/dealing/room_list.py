"""The word list that a room plays with."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated

from game.core.paletteduck.wordlist import MAX_ENTRY_LENGTH, MAX_MEANING_LENGTH, MAX_WORDS
from game.core.paletteduck.wordlist.textfile import WordListError
from game.core.room import Between, Longest
from game.core.words import headword

OWN = "own"
Source = Annotated[str, Longest(8)]  # a language's code, or OWN
Names = Annotated[tuple[Annotated[str, Longest(32)], ...], Longest(32)]

# A room carries a million characters in one value. Only a list of many long spellings comes near.
MAX_LIST_LENGTH = 990_000


@dataclass(frozen=True)
class Words:
    """The room's word list, unshuffled. Every seat holds it, so that it outlives the page that brought it."""

    source: Source
    categories: Names  # of the built-in entries
    entries: Annotated[tuple[Annotated[str, Longest(MAX_ENTRY_LENGTH)], ...], Longest(MAX_WORDS)]
    # Of the first entries, in order. "" is none.
    meanings: Annotated[tuple[Annotated[str, Longest(MAX_MEANING_LENGTH)], ...], Longest(MAX_WORDS)] = ()
    # Of a mixed list: how many entries are the owner's, and the language of the built-in ones after them.
    own: Annotated[int, Between(0, MAX_WORDS)] = 0
    mixed: Source = ""
    difficulties: Names = ()  # of the built-in entries; none means all
    translated: bool = False  # whether each player plays the built-in entries in their own language

    def __post_init__(self) -> None:
        if not self.entries:
            raise WordListError("empty")
        texts = self.entries + self.meanings
        length = sum(map(len, texts)) + len('"",') * len(texts)
        if 2 * length > MAX_LIST_LENGTH:  # or it would fit with every character escaped
            text = "".join(texts)
            if length + text.count('"') + text.count("\\") > MAX_LIST_LENGTH:
                raise WordListError("too-large")

    @property
    def language(self) -> str:
        """Of the built-in entries, or "" if there are none."""
        return self.mixed if self.source == OWN else self.source

    @property
    def own_count(self) -> int:
        """How many entries, from the first, are the owner's. The rest are built in."""
        return (self.own or len(self.entries)) if self.source == OWN else 0

    def meaning_of(self, word: str) -> str:
        """Of an entry, or of a revealed word. Entries that differ only in their notes give one each."""
        pairs = zip(self.entries, self.meanings, strict=False)
        likely = [(entry, meaning) for entry, meaning in pairs if meaning and word and word in entry]
        exact = [meaning for entry, meaning in likely if entry == word]
        return " / ".join(exact or [meaning for entry, meaning in likely if headword(entry) == word])

    def mixed_with(self, built_in: "Words") -> "Words":
        """With the built-in words that it lacks, as far as they fit."""
        shown = {_plain(entry) for entry in self.entries}
        more = tuple(entry for entry in built_in.entries if _plain(entry) not in shown)
        with suppress(WordListError):
            return replace(
                built_in,
                source=OWN,
                entries=(self.entries + more)[:MAX_WORDS],
                meanings=self.meanings,
                own=len(self.entries),
                mixed=built_in.source,
            )
        return self

    def unmixed(self) -> "Words":
        return Words(self.source, (), self.entries[: self.own or None], self.meanings)


def _plain(entry: str) -> str:
    """Much quicker than `headword`, and enough to tell a built-in word from the owner's."""
    return entry.partition("/")[0].casefold().replace(" ", "")
