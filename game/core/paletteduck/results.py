"""A game that has ended: what the evening keeps of it, and the words that fewest got."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from game.core.gallery import hung, kept
from game.core.paletteduck import reading
from game.core.paletteduck.commands import Strike
from game.core.paletteduck.dealing.wording import Wording
from game.core.paletteduck.state import Exhibit
from game.core.room import Keepsake, Label, Replica, Result

HARDEST = 5  # words


class Hard(NamedTuple):
    wording: Wording
    got: int
    tried: int


def result(replica: Replica) -> Result | None:
    """Without the pictures that were struck, or that only the owner may see, and with nobody's guesses."""
    if not reading.turn_of(replica).is_over or not (standings := reading.standings_of(replica)).game:
        return None
    shown, packed = {each.id for each in hung(replica) if not each.removed}, kept(replica)
    pictures = (
        Keepsake(_label(each), packed.get(each.turn, b""), Strike(each.turn))
        for each in reading.gallery(replica)
        if each.turn in shown and not each.unchecked
    )
    return Result(standings.game, standings.points, tuple(pictures), emblem="duck.svg")


def _label(exhibit: Exhibit) -> Label:
    wording, author = exhibit.wording or Wording(), exhibit.drawer if exhibit.own_word else None
    return Label(
        exhibit.turn, exhibit.drawer, wording.word_in(""), wording.words, author, exhibit.got, exhibit.missed
    )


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
