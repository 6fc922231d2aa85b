"""What the drawer may do now and what it costs. The screen shows these, and the host holds it to them."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from game.core.paletteduck.dealing.wording import Wording
from game.core.paletteduck.direction import is_right_to_left
from game.core.paletteduck.hints import (
    MAX_INITIALS,
    MAX_LETTERS,
    HintKind,
    Mask,
    blank_mask,
    can_hint,
    with_hint,
)
from game.core.paletteduck.scoring import hint_cost, hint_factor
from game.core.paletteduck.settings import Settings
from game.core.paletteduck.state import Phase, Standings, Turn
from game.core.room import Seat

_PLAIN = Wording()  # a word in one language, with no other spelling


@dataclass(frozen=True)
class HintOffer:
    guesser_cost: int  # points that it takes from every later correct guess
    factor_now: Fraction  # the drawer's hint factor without it, and with it
    factor_after: Fraction


def hint_offer(kind: HintKind, turn: Turn, word: str, wording: Wording = _PLAIN) -> HintOffer | None:
    """The cost of one more hint of this kind, or None if it would show no guesser anything."""
    before, after = (turn.initials, turn.letters), _counts_after(kind, turn)
    if turn.phase is not Phase.DRAWING or after[0] > MAX_INITIALS or after[1] > MAX_LETTERS:
        return None
    shown = with_length(turn, word, wording)
    guessed = {
        (wording.words.get(turn.language_of(seat), word), shown.mask_for(seat)) for seat in turn.guessers
    }
    if not any(can_hint(kind, *each, wording.answers) for each in guessed or [(word, shown.mask)]):
        return None
    return HintOffer(hint_cost(*after) - hint_cost(*before), hint_factor(*before), hint_factor(*after))


def hinted(kind: HintKind, turn: Turn, word: str, random: Random, wording: Wording = _PLAIN) -> Turn:
    """The turn after one more hint, if it is on offer. An early hint shows the length too."""

    def uncovered(word: str, mask: Mask) -> Mask:
        answers = wording.answers
        return with_hint(kind, word, mask, random, answers) if can_hint(kind, word, mask, answers) else mask

    if not hint_offer(kind, turn, word, wording):
        return turn
    initials, letters = _counts_after(kind, turn)
    turn = with_length(turn, word, wording)
    masks = {code: uncovered(wording.words.get(code, word), mask) for code, mask in turn.masks.items()}
    return replace(turn, mask=uncovered(word, turn.mask), masks=masks, initials=initials, letters=letters)


def with_length(turn: Turn, word: str, wording: Wording = _PLAIN) -> Turn:
    if turn.mask:
        return turn
    masks = {code: blank_mask(each) for code, each in wording.words.items()}
    return replace(turn, mask=blank_mask(word), masks=masks, right_to_left=is_right_to_left(word))


def may_choose_own(seat: Seat, settings: Settings, standings: Standings) -> bool:
    return settings.own_words and seat.id not in standings.own_word_used and not seat.muted


def _counts_after(kind: HintKind, turn: Turn) -> tuple[int, int]:
    return turn.initials + (kind == "initial"), turn.letters + (kind == "letter")
