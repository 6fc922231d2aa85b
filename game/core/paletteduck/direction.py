"""Words that are written from right to left."""

from itertools import groupby
from unicodedata import bidirectional

from game.core.paletteduck.hints import HIDDEN, Mask

_RIGHT_TO_LEFT = ("R", "AL")


def is_right_to_left(*texts: str) -> bool:
    """By the first letter that has a direction. A blank mask has none, so its turn says which it is."""
    kinds = (bidirectional(character) for text in texts for character in text)
    return next((kind for kind in kinds if kind in ("L", *_RIGHT_TO_LEFT)), "L") != "L"


def joined(cells: Mask) -> Mask:
    """The pieces in which to show a word or its mask. Such letters join only within one piece."""
    if not any(map(is_right_to_left, cells)):
        return cells
    if HIDDEN not in cells:
        return ("".join(cells),)
    runs = groupby(cells, lambda cell: cell not in (HIDDEN, " "))
    return tuple(piece for is_shown, run in runs for piece in (["".join(run)] if is_shown else run))
