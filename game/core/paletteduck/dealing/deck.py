"""Which words a drawer is offered."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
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


def least_drawn(entries: Sequence[str], offered: Offered) -> Sequence[str]:
    """None is drawn twice while another has not been drawn."""
    times = Counter(offered.drawn)
    fewest = min((times[entry] for entry in entries), default=0)
    return [entry for entry in entries if times[entry] == fewest] if times else entries


def deal(
    entries: Sequence[str],
    offered: Offered,
    stale: set[str],
    count: int,
    random: Random,
    own: Sequence[str] = (),
) -> tuple[str, ...]:
    """Words not yet offered in this game while there are any, and of those first the ones not `stale`.

    The owner's few words would be lost among the built-in ones, so a hand has one of `own` while they last.
    """
    entries, used, wanted = least_drawn(entries, offered), set(offered.entries), set(own)
    fresh = [entry for entry in entries if entry not in used]
    owners = [entry for entry in fresh if entry in wanted]
    hand = random.sample(owners, 1) if owners else []
    for pile in ([entry for entry in fresh if entry not in stale], fresh, entries):
        rest = [entry for entry in pile if entry not in hand]
        hand += random.sample(rest, min(count - len(hand), len(rest)))
        if len(hand) == count:
            break
    return tuple(hand)


def deal_evenly(
    entries: Sequence[str],
    offered: Offered,
    stale: set[str],
    count: int,
    random: Random,
    own: Sequence[str] = (),
) -> list[str]:
    """A word each for so many players. The owner's go first, and none goes round again before all have."""
    times, wanted = Counter(offered.drawn), set(own)
    order = random.sample(entries, len(entries))
    order.sort(key=lambda entry: (times[entry], entry not in wanted, entry in stale))
    dealt = list(islice(cycle(order), count))
    return random.sample(dealt, len(dealt))


def retire(entries: Sequence[str], offered: Offered, hand: Iterable[str]) -> Offered:
    """Put a hand aside. Once the list is used up, all but that hand come back."""
    last = set(hand)
    used = last.union(offered.entries)
    left = tuple(sorted(last if used.issuperset(entries) else used))
    return Offered(left, offered.drawn)
