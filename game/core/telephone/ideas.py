"""Opening lines made of the built-in things. An idea is a number, which each screen words in its language."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.core.words import Thing, Things, Verdict, judge

ACTORS = ("animals", "people", "stories")
# Each pattern is a phrase, with the categories of its second thing.
PATTERNS = {
    "versus": ("animals", "stories", "food"),
    "dressed": ("food", "people", "animals"),
    "dancing": ("home", "food", "school"),
    "riding": ("animals", "home", "food"),
    "half": ("food", "home", "animals"),
}


@dataclass(frozen=True)
class Wording:
    """`phrase` is given a pattern's name, `who` and `what`."""

    things: Things
    language: str
    phrase: Callable[[str, str, str], str]

    def sentence(self, idea: int) -> str:
        random = Random(idea)
        pattern = random.choice(list(PATTERNS))
        who = self._pick(random, lambda thing: thing.category in ACTORS)
        what = self._pick(random, lambda thing: thing.category in PATTERNS[pattern] and thing != who)
        line = self.phrase(pattern, who.word(self.language), what.word(self.language))
        return line[:1].upper() + line[1:]

    def entry(self, idea: int) -> str:
        """One thing, with its other spellings."""
        return self._pick(Random(idea), lambda _: True).entry(self.language)

    def _pick(self, random: Random, fits: Callable[[Thing], bool]) -> Thing:
        """The same thing in every language that has a word for it."""
        fitting = [thing for thing in self.things if thing.difficulty == "easy" and fits(thing)]
        start = random.randrange(len(fitting))
        return next(thing for thing in fitting[start:] + fitting[:start] if thing.entry(self.language))


def survives(first: str, last: str) -> bool:
    return judge(last, first) is Verdict.RIGHT
