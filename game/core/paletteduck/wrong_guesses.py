"""The wrong guesses that are shown with a finished picture."""

from collections.abc import Callable, Iterable, Sequence

from game.core.paletteduck.state import GUESSES_SHOWN, Line, WrongGuess
from game.core.paletteduck.wordlist import MAX_WORD_LENGTH
from game.core.words import Verdict, judge, normalise

MOST_WORDS = 3  # a longer line is talk
_CHATTER = frozenset({"lol", "lmao", "omg", "hmm", "huh", "idk", "wow", "what", "ok", "no", "yes", "hi"})
_CHATTER |= {"음", "헐", "와", "뭐야", "뭐지", "몰라", "모르겠어", "모르겠다", "대박"}


def best_wrong_guesses(
    lines: Iterable[Line],
    entry: str,
    entries: Sequence[str],
    was_hidden: Callable[[WrongGuess], bool] = lambda _: False,
) -> tuple[WrongGuess, ...]:
    """First what most people saw in the picture, then words of the list, then a voice not yet quoted."""
    guesses: dict[str, WrongGuess] = {}
    voices: dict[str, set[int]] = {}
    for line in lines:
        if _is_guess(line.text):
            guesses.setdefault(normalise(line.text), WrongGuess(line.seat, line.text))
            voices.setdefault(normalise(line.text), set()).add(line.seat)
    listed = set("/".join(entries).lower().split("/")) if guesses else set()
    best: list[WrongGuess] = []

    def merit(key: str) -> tuple[int, bool, bool]:
        is_new_voice = all(guess.seat != guesses[key].seat for guess in best)
        return len(voices[key]), guesses[key].text.lower().rstrip("?!") in listed, is_new_voice

    while guesses and len(best) < GUESSES_SHOWN:
        guess = guesses.pop(max(guesses, key=merit))
        # Any other line was kept from those who were still guessing, and is no joke now.
        if judge(guess.text, entry) is Verdict.WRONG and not was_hidden(guess):
            best.append(guess)
    return tuple(best)


def _is_guess(text: str) -> bool:
    # Bare jamo are laughter or tears.
    has_letters = any(each.isalpha() and not "ㄱ" <= each <= "ㅣ" for each in text)
    is_short = len(text) <= MAX_WORD_LENGTH and len(text.split()) <= MOST_WORDS
    return has_letters and is_short and normalise(text) not in _CHATTER
