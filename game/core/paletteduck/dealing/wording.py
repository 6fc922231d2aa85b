"""A word as the room's players have it, each in their own language."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated

from game.core.paletteduck.wordlist import MAX_ENTRY_LENGTH
from game.core.room import Longest
from game.core.words import Things, Verdict, headword, judge

Entry = Annotated[str, Longest(MAX_ENTRY_LENGTH)]
Language = Annotated[str, Longest(8)]

MAX_RIVALS = 16
_BEST_FIRST = list(Verdict)


@dataclass(frozen=True)
class Wording:
    entry: Entry = ""  # as the room's list has it
    others: Annotated[dict[Language, Entry], Longest(16)] = field(default_factory=dict, hash=False)
    translated: bool = False  # whether `others` are answers too, or only tell a learner what it means
    meaning: Annotated[str, Longest(MAX_ENTRY_LENGTH)] = ""  # from the owner's list
    language: Language = ""  # of `entry`, where it is known
    emojis: Entry = ""  # of a built-in thing, which are right too
    rivals: Annotated[tuple[Entry, ...], Longest(MAX_RIVALS)] = ()  # other things' names, which are not

    def knowing(self, things: Things) -> "Wording":
        """With what the list of things adds to a built-in word."""
        if not (thing := things.listed_as(self.entry, self.language)):
            return self
        rivals = [each for code in (self.language, *self.words) for each in things.rivals(thing, code)]
        return replace(self, emojis=thing.emojis, rivals=tuple(rivals[:MAX_RIVALS]))

    @property
    def is_plain(self) -> bool:
        """Whether its entry says it all."""
        return not (self.others or self.meaning or self.emojis or self.rivals)

    @cached_property
    def words(self) -> dict[str, str]:
        """What is guessed in each language but the list's."""
        return {code: headword(entry) for code, entry in self.others.items()} if self.translated else {}

    @property
    def entries(self) -> tuple[str, ...]:
        return self.entry, *self.others.values(), *filter(None, [self.emojis])

    @property
    def answers(self) -> tuple[str, ...]:
        return (self.entry, *self.others.values()) if self.translated else (self.entry,)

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
        """The best in any language. A meaning, or a learner's own word, is no answer but gives it away."""
        verdicts = [judge(text, entry, self.rivals) for entry in (*self.answers, self.emojis) if entry]
        clues = (self.meaning, *(() if self.translated else self.others.values()))
        verdicts += [Verdict.CONTAINS for clue in clues if clue and judge(text, clue) is not Verdict.WRONG]
        return min(verdicts, key=_BEST_FIRST.index, default=Verdict.WRONG)
