"""What keeps the GIF of a picture small and true: one palette, and frames that hold only what has changed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product

from game.core.drawing.operations import Fill, Operation, Stroke

Rgb = tuple[int, int, int]

COLOURS = 255  # The one after them is clear.
_MOST_INKS = 40
_LEVELS = (0, 85, 170, 255)
_SAME = b"\xff" + bytes(255)


def palette(operations: Iterable[Operation], others: Sequence[int]) -> list[Rgb]:
    """Each ink exactly, with the tints of its rim on paper, and a few of every hue for where inks meet."""
    used = Counter(each.colour for each in operations if isinstance(each, Stroke | Fill))
    inks = [_rgb(colour) for colour in (*others, *(colour for colour, _ in used.most_common(_MOST_INKS)))]
    tints = [_tint(ink, share) for share in (0.5, 0.75, 0.25) for ink in inks]
    hues = [(red, green, blue) for red, green, blue in product(_LEVELS, repeat=3)]
    return list(dict.fromkeys([*inks, *hues, *tints]))[:COLOURS]


def changes(before: bytes, after: bytes) -> bytes:
    """`after`, with the clear colour at each pixel that is as it was `before`."""
    size, pixels = len(after), int.from_bytes(after)
    same = (int.from_bytes(before) ^ pixels).to_bytes(size).translate(_SAME)
    return (pixels | int.from_bytes(same)).to_bytes(size)


def _rgb(colour: int) -> Rgb:
    return colour >> 16, colour >> 8 & 0xFF, colour & 0xFF


def _tint(ink: Rgb, share: float) -> Rgb:
    red, green, blue = (round(255 - (255 - level) * share) for level in ink)
    return red, green, blue
