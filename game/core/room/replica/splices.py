"""The difference between two encodings of a value, so that a guest is sent what changed and not the whole."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from game.core.room.wire.codec import Codec, Longest, Malformed

Splice = tuple[int, int, str]  # at this place, so many characters give way to this text

MAX_SPLICES = 256
_ANCHOR = 24  # characters in common, which are worth cutting a splice in two for
_DEEPEST = 4


@dataclass(frozen=True)
class Edit:
    splices: Annotated[tuple[Splice, ...], Longest(MAX_SPLICES)]


EDITS: Codec[Edit] = Codec(Edit)


def difference(old: str, new: str, at: int = 0, depth: int = 0) -> list[Splice]:
    """Splices that turn `old` into `new`, applied in order. They are few and short, if not the fewest."""
    places = range(1, min(len(old), len(new)) + 1)
    head = bisect_left(places, True, key=lambda count: not old.startswith(new[:count]))
    tail = bisect_left(places[: len(places) - head], True, key=lambda count: not old.endswith(new[-count:]))
    old, new, at = old[head : len(old) - tail], new[head : len(new) - tail], at + head
    for cut in (len(new) // 2, len(new) // 4, 3 * len(new) // 4) if depth < _DEEPEST else ():
        anchor = new[cut : cut + _ANCHOR]
        if len(anchor) == _ANCHOR and (found := _nearest(old, anchor, cut)) >= 0:
            before = difference(old[:found], new[:cut], at, depth + 1)
            return before + difference(old[found:], new[cut:], at + cut, depth + 1)
    return [(at, len(old), new)] if old or new else []


def _nearest(text: str, part: str, place: int) -> int:
    """Where `part` is in `text`, or -1. Rows look alike, so the place that it had is the best guide."""
    found = text.find(part, place), text.rfind(part, 0, place + len(part))
    return min((at for at in found if at >= 0), key=lambda at: abs(at - place), default=-1)


def spliced(text: str, splices: Iterable[Splice]) -> str:
    for at, length, inserted in splices:
        if not 0 <= at <= at + length <= len(text):
            raise Malformed("an edit of text that is not there")
        text = text[:at] + inserted + text[at + length :]
    return text


def size(splices: Iterable[Splice]) -> int:
    """About as many characters as they take to send."""
    return sum(len(inserted) + 12 for _, _, inserted in splices)
