"""Which words a drawer is offered."""

from collections.abc import Iterable, Sequence
from random import Random

from game.core.paletteduck.commands import Repertoire
from game.core.paletteduck.settings import Words
from game.core.paletteduck.state import Offered


def playable(words: Words, repertoire: Repertoire | None, duck_draws: bool, count: int) -> Sequence[str]:
    """The entries to deal from. `repertoire` is None unless the duck is playing."""
    if duck_draws:
        return repertoire.draws if repertoire else ()
    if repertoire and words.source != "own" and len(repertoire.recognises) >= count:
        return repertoire.recognises
    return words.entries


def deal(
    entries: Sequence[str], offered: Offered, stale: set[str], count: int, random: Random
) -> tuple[str, ...]:
    """Words not yet offered in this game while there are any, and of those first the ones not `stale`."""
    used = set(offered.entries)
    fresh = [entry for entry in entries if entry not in used]
    hand: list[str] = []
    for pile in ([entry for entry in fresh if entry not in stale], fresh, entries):
        rest = [entry for entry in pile if entry not in hand]
        hand += random.sample(rest, min(count - len(hand), len(rest)))
        if len(hand) == count:
            break
    return tuple(hand)


def retire(entries: Sequence[str], offered: Offered, hand: Iterable[str]) -> Offered:
    """Put a hand aside. Once the list is used up, all but that hand come back."""
    last = set(hand) - {""}
    used = last.union(offered.entries)
    return Offered(tuple(sorted(last if used.issuperset(entries) else used)))
