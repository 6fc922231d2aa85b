"""What guessers see of the word.

A mask has a cell a character: `HIDDEN`, a syllable's initial, or the character itself (a gap is a space).
Hangul syllables and other characters each follow their own rule, so a mixed word needs no third one.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, groupby
from random import Random
from typing import Literal

from game.core.room import characters
from game.core.words import accepted, is_optional, letters_of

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
_letters = lru_cache(maxsize=512)(letters_of)


def blank_mask(word: str) -> Mask:
    """The word's length. What a guess need not include (gaps and punctuation) is given away."""
    return tuple(cell if is_optional(cell[0]) else HIDDEN for cell in characters(word))


def lengths(mask: Mask) -> list[int]:
    """Of each word in a mask. A cell counts once, however many marks it turns out to hold."""
    return [len(list(cells)) for is_gap, cells in groupby(mask, str.isspace) if not is_gap]


def fits(word: str, mask: Mask) -> bool:
    """Whether a mask, which is empty before the length is shown, could be this word's."""
    cells = characters(word)
    if mask and len(mask) != len(cells):
        return False
    return all(shown in (HIDDEN, cell, _initial(cell)) for shown, cell in zip(mask, cells, strict=False))


def can_hint(kind: HintKind, word: str, mask: Mask, entries: Iterable[str] = ()) -> bool:
    """Whether a hint of this kind would show something new, and not too much.

    `entries` are all that a guess is judged by. No hint spells one of them, as 벌 would for 꿀벌/벌.
    """
    return any(_next_masks(kind, word, mask, tuple(entries)))


def with_hint(kind: HintKind, word: str, mask: Mask, random: Random, entries: Iterable[str] = ()) -> Mask:
    """The mask after one more hint, which `can_hint` must have allowed."""
    return next(_next_masks(kind, word, mask, tuple(entries), random if kind == "letter" else None))


def _next_masks(
    kind: HintKind, word: str, mask: Mask, entries: tuple[str, ...], random: Random | None = None
) -> Iterator[Mask]:
    """What the next hint could make of the mask: from the left, or at random."""
    cells = characters(word)
    places = _candidates(kind, cells, mask)
    if random:
        random.shuffle(places)
    count = 2 if kind == "letter" and places and not _is_syllable(cells[places[0]]) else 1
    answers = _answers_within(word, entries)
    for chosen in combinations(places, count):
        shown = list(mask)
        for place in chosen:
            shown[place] = _initial(cells[place]) if kind == "initial" else cells[place]
        if not any(_spells(shown, answer) for answer in answers):
            yield tuple(shown)


@lru_cache(maxsize=64)
def _answers_within(word: str, entries: tuple[str, ...]) -> list[list[str]]:
    """The letters of each right answer that some of the word's characters would spell."""
    cells = characters(word)
    # No hint shows the word itself.
    spellings = {spelling for entry in entries for spelling in accepted(entry)} - {word}
    answers = (list(filter(None, map(_letters, characters(spelling)))) for spelling in spellings)
    return [answer for answer in answers if answer and _spells(cells, answer)]


def _spells(cells: Iterable[str], answer: Iterable[str]) -> bool:
    shown = map(_letters, cells)
    return all(letter in shown for letter in answer)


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
