"""The words of a game that fewest got."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from game.core.paletteduck.dealing.wording import Wording
from game.core.paletteduck.state import Exhibit

HARDEST = 5  # words


class Hard(NamedTuple):
    wording: Wording
    got: int
    tried: int


def hardest(gallery: Iterable[Exhibit]) -> list[Hard]:
    """The words that somebody missed, by the share of guessers who got them. A word drawn twice is one."""
    words: dict[str, Hard] = {}
    for exhibit in gallery:
        if exhibit.wording:
            _, got, tried = words.get(exhibit.wording.entry, (None, 0, 0))
            got, tried = got + len(exhibit.got), tried + len(exhibit.got | exhibit.missed)
            words[exhibit.wording.entry] = Hard(exhibit.wording, got, tried)
    missed = [word for word in words.values() if word.got < word.tried]
    return sorted(missed, key=lambda word: Fraction(word.got, word.tried))[:HARDEST]
