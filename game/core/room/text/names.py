"""Nicknames: 1 to 16 characters as a reader counts them, and never two alike in a room."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Literal

from game.core.room.text.graphemes import characters, extends
from game.core.room.text.look_alikes import skeleton

MAX_NAME = 16
MAX_NAME_POINTS = 176  # sixteen of the longest emoji; also what stops a tower of accents

_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that show as nothing


class BadName(ValueError):
    def __init__(self, reason: Literal["empty", "too-long"]) -> None:
        super().__init__(f"the nickname is {reason.replace('-', ' ')}")
        self.reason = reason


def clean_name(text: str) -> str:
    """The nickname without controls, direction overrides or stray spaces. Raises `BadName`."""
    kept = "".join(filter(_belongs, " ".join(text.split())))
    name = unicodedata.normalize("NFC", " ".join(kept.split()))
    if all(character == " " or extends(character) for character in name):
        raise BadName("empty")
    if len(name) > MAX_NAME_POINTS or len(characters(name)) > MAX_NAME:
        raise BadName("too-long")
    return name


def distinct_name(name: str, others: Iterable[str]) -> str:
    """`name`, with a number after it if it looks like one of the others."""
    taken = {look for other in others for look in _looks(other)}
    choices = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(choice for choice in choices if taken.isdisjoint(_looks(choice)))


@lru_cache(maxsize=256)  # each arrival is compared with everyone
def _looks(name: str) -> tuple[str, str]:
    """As typed, where Ian is lan, and in small letters, where Ian is ian. Neither makes Ian into Lan."""
    return f"typed {skeleton(name)}", f"small {skeleton(unicodedata.normalize('NFKC', name).casefold())}"


def _belongs(character: str) -> bool:
    hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs") or character in _BLANKS
    return not hidden or extends(character)
