"""What the duck says of a picture. It is given what its eye saw and the mask, and nothing else."""

from collections.abc import Iterable, Sequence
from random import Random

from game.core.paletteduck.duck.eye import Sighting
from game.core.paletteduck.hints import HIDDEN, Mask, blank_mask, fits
from game.core.paletteduck.state import WORDINGS, Mood, Thought
from game.core.words import Thing, accepted

SPEECH_GAP = 3.0  # seconds between any two things that it says
# Shares of the likelihood that is left once the mask and its own wrong guesses have ruled things out.
SURE, HUNCH = 0.5, 0.12
# The weight of a thing that fits the mask only by another spelling or language, as a drawer's own word may.
UNUSUAL = 0.03


class Guesser:
    """For one picture. `languages` are those that it names things in, that of the room's words first.

    With none, it names a thing in every language that has been loaded.
    """

    def __init__(self, random: Random, languages: Sequence[str] = (), said: Iterable[Thought] = ()) -> None:
        self._random, self._languages = random, languages
        self._said = list(said)
        self._mask: Mask = ()
        self._weights: dict[Thing, float] = {}

    def think(self, sightings: Sequence[Sighting], mask: Mask = ()) -> Thought | None:
        """Its next guess, or that it has none. Never the same thing twice."""
        thing, share = self.best(sightings, mask)
        was_puzzled = bool(self._said) and self._said[-1].mood == "puzzled"
        if (not thing or (share < HUNCH and not was_puzzled)) and (puzzled := self.remark("puzzled")):
            return puzzled
        if not thing:
            return None
        mood: Mood = "sure" if share >= SURE else "maybe"
        last = [thought.wording for thought in self._said[-1:]]
        wording = self._random.choice([each for each in range(WORDINGS) if each not in last])
        entries = tuple((each, entry) for each in self._languages_of(thing) if (entry := thing.entry(each)))
        self._said.append(Thought(mood, wording, entries))
        return self._said[-1]

    def best(self, sightings: Sequence[Sighting], mask: Mask = ()) -> tuple[Thing | None, float]:
        """The likeliest thing that it has not named yet, and its share of the likelihood."""
        if mask != self._mask:
            self._mask, self._weights = mask, {}
        named = {entry for thought in self._said for entry in thought.entries}
        odds = [
            (sighting.likelihood * self._weight(sighting.thing), sighting.thing)
            for sighting in sightings
            if named.isdisjoint(sighting.thing.entries.items())
        ]
        if not (total := sum(chance for chance, _ in odds)):
            return None, 0.0
        chance, thing = max(odds, key=lambda pair: pair[0])
        return thing, chance / total

    def remark(self, mood: Mood, times: int = WORDINGS) -> Thought | None:
        """A line that names nothing, in words that it has not used, unless it has had its say."""
        used = [thought.wording for thought in self._said if thought.mood == mood]
        if len(used) >= times:
            return None
        self._said.append(Thought(mood, self._random.choice([n for n in range(WORDINGS) if n not in used])))
        return self._said[-1]

    def _languages_of(self, thing: Thing) -> Sequence[str]:
        return self._languages or list(thing.entries)

    def _weight(self, thing: Thing) -> float:
        if not self._mask:
            return 1.0
        if thing not in self._weights:
            languages = self._languages_of(thing)
            others = (word for each in languages for word in accepted(thing.entry(each)))
            if _could_be(thing.word(languages[0]), self._mask):
                self._weights[thing] = 1.0
            else:
                self._weights[thing] = UNUSUAL * any(_could_be(word, self._mask) for word in others)
        return self._weights[thing]


def _could_be(word: str, mask: Mask) -> bool:
    if len(word) != len(mask) or not fits(word, mask):
        return False
    return all(free in (HIDDEN, shown) for free, shown in zip(blank_mask(word), mask, strict=True))
