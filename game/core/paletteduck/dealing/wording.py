"""A word as the room's players have it, each in their own language."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from game.core.paletteduck.wordlist import MAX_ENTRY_LENGTH
from game.core.room import Longest
from game.core.words import Verdict, headword, judge

Entry = Annotated[str, Longest(MAX_ENTRY_LENGTH)]
Language = Annotated[str, Longest(8)]

_BEST_FIRST = list(Verdict)


@dataclass(frozen=True)
class Wording:
    entry: Entry = ""  # as the room's list has it
    others: Annotated[dict[Language, Entry], Longest(16)] = field(default_factory=dict, hash=False)
    translated: bool = False  # whether `others` are answers too, or only tell a learner what it means
    meaning: Annotated[str, Longest(MAX_ENTRY_LENGTH)] = ""  # from the owner's list
    language: Language = ""  # of `entry`, where it is known

    @cached_property
    def words(self) -> dict[str, str]:
        """What is guessed in each language but the list's."""
        return {code: headword(entry) for code, entry in self.others.items()} if self.translated else {}

    @property
    def entries(self) -> tuple[str, ...]:
        return self.entry, *self.others.values()

    @property
    def answers(self) -> tuple[str, ...]:
        return self.entries if self.translated else (self.entry,)

    def entry_in(self, language: str) -> str:
        return self.others.get(language, self.entry) if self.translated else self.entry

    def word_in(self, language: str) -> str:
        return headword(self.entry_in(language))

    def meaning_in(self, language: str) -> str:
        return self.meaning or ("" if self.translated else headword(self.others.get(language, "")))

    def language_in(self, language: str) -> str:
        """Of the word that a player of this language is given."""
        return language if self.translated and language in self.others else self.language

    def others_than(self, language: str) -> dict[str, str]:
        """The word in the room's other languages, where it is written otherwise."""
        words = {word: code for code, word in ({self.language: headword(self.entry)} | self.words).items()}
        return {code: word for word, code in words.items() if word != self.word_in(language)}

    def judge(self, text: str) -> Verdict:
        """The best in any language. A learner's own word is no answer, but would give it away."""
        verdicts = [judge(text, entry) for entry in self.others.values()]
        if not self.translated:
            verdicts = [Verdict.CONTAINS for each in verdicts if each in (Verdict.RIGHT, Verdict.CONTAINS)]
        return min([judge(text, self.entry), *verdicts], key=_BEST_FIRST.index)
