"""What guessers see of the word.

A mask has a cell a character: `HIDDEN`, a syllable's initial, or the character itself (a gap is a space).
Hangul syllables and other characters each follow their own rule, so a mixed word needs no third one.
"""

from random import Random
from typing import Literal

from game.core.paletteduck.guessing import is_optional
from game.core.room import characters

Mask = tuple[str, ...]
HintKind = Literal["initial", "letter"]

HIDDEN = ""
MAX_INITIALS = 3
MAX_LETTERS = 2
# Shares of the drawing time: 20 s and 40 s of an 80 s turn.
LENGTH_SHOWN_AT = 0.25
AUTOMATIC_INITIAL_AT = 0.5

_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_SYLLABLES_PER_INITIAL = 21 * 28


def blank_mask(word: str) -> Mask:
    """The word's length. What a guess need not include (gaps and punctuation) is given away."""
    return tuple(cell if is_optional(cell[0]) else HIDDEN for cell in characters(word))


def fits(word: str, mask: Mask) -> bool:
    """Whether a mask, which is empty before the length is shown, could be this word's."""
    cells = characters(word)
    if mask and len(mask) != len(cells):
        return False
    return all(shown in (HIDDEN, cell, _initial(cell)) for shown, cell in zip(mask, cells, strict=False))


def can_hint(kind: HintKind, word: str, mask: Mask) -> bool:
    """Whether a hint of this kind would show something new, and not too much."""
    return bool(_candidates(kind, characters(word), mask))


def with_hint(kind: HintKind, word: str, mask: Mask, random: Random) -> Mask:
    """The mask after one more hint, which `can_hint` must have allowed."""
    cells = characters(word)
    places = _candidates(kind, cells, mask)
    if kind == "initial":
        shown = {places[0]: _initial(cells[places[0]])}
    else:
        count = 1 if _is_syllable(cells[places[0]]) else 2
        shown = {place: cells[place] for place in random.sample(places, count)}
    return tuple(shown.get(place, cell) for place, cell in enumerate(mask))


def _candidates(kind: HintKind, cells: list[str], mask: Mask) -> list[int]:
    """The places that the next hint may uncover, from the left."""
    secret = [place for place, cell in enumerate(blank_mask("".join(cells))) if cell == HIDDEN]
    syllables = [place for place in secret if _is_syllable(cells[place])]
    others = [place for place in secret if place not in syllables]
    hidden_syllables = [place for place in syllables if mask[place] == HIDDEN]
    hidden_others = [place for place in others if mask[place] == HIDDEN]
    spare_others = len(hidden_others) - (len(others) + 1) // 2
    if kind == "initial":
        return sorted(hidden_syllables + (hidden_others if spare_others >= 1 else []))
    not_whole = [place for place in syllables if mask[place] != cells[place]]
    if len(not_whole) >= 2:
        # A letter costs the same wherever it falls, so it goes where it tells the most.
        return hidden_syllables or not_whole
    return hidden_others if spare_others >= 2 else []


def _is_syllable(cell: str) -> bool:
    return "가" <= cell[0] <= "힣"


def _initial(cell: str) -> str:
    if not _is_syllable(cell):
        return cell
    return _INITIALS[(ord(cell[0]) - ord("가")) // _SYLLABLES_PER_INITIAL]
