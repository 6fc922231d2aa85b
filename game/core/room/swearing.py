"""Finds swearing in a nickname, a line or a word. docs/filter.md has the rules and their limits."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, chain, compress, count, groupby
from operator import add

from game.core.room.text.readings import as_written, folded, undisguised

# What an entry may start with. One with no mark is refused as a whole word.
ANYWHERE = "*"  # refused inside a longer word too
AT_START = "^"  # refused at the start of a longer word too
INNOCENT = "!"  # excuses what is found inside it
ONLY_FROM = ":"  # after a language's code: a whole word, refused only from those who write in that language
SAME = "="  # then pairs of characters, of which the first is read as the second: Traditional, Simplified

SHORTEST_PLURAL = 4  # letters before the s
# Across a space, fewer than these are often an accident: `put a`, `3시 발표`.
_SURE_LETTERS, _SURE_SYLLABLES = 6, 3
_LONGEST_FIND = 64  # characters, with its stretching and spacing
_MOST_SPELLINGS = 4  # followed at once, where a repeated letter may or may not be stretching

# A word ends at a space, and where the script changes: alphabets, lone jamo, hiragana, katakana, the rest.
_WORD = re.compile(
    "[!-\u10ff\u1e00-\u1fff]+|[\u1100-\u11ff]+|[\u3040-\u309f]+|[\u30a0-\u30ff]+"
    "|[^ -\u11ff\u1e00-\u1fff\u3040-\u30ff]+"
)

_STARRED = re.compile("(?<![a-zA-Z*])[a-zA-Z]+[*#][a-zA-Z*#]+")  # not **bold**, or a correction*

Reading = Callable[[str], str]
Span = tuple[int, int]


class Swearing:
    def __init__(self, words: Sequence[str]) -> None:
        entries = folded("\n".join(words)).split("\n")
        pairs = [zip(entry[1::2], entry[2::2], strict=False) for entry in entries if entry[:1] == SAME]
        self._same = {ord(first): second for first, second in chain.from_iterable(pairs)}
        entries = [entry.translate(self._same) for entry in entries if entry[:1] != SAME]
        self._innocent = [entry for entry in entries if entry[:1] == INNOCENT]
        # Korean is often typed with no spaces.
        self._innocent += [entry.replace(" ", "") for entry in self._innocent if "가" <= entry[-1] <= "힣"]
        self._innocent_as_read: dict[Reading, set[str]] = {}

        # By a word's letters. Its marks are those above, a language, or "" for neither.
        self._marks: dict[str, tuple[str, ...]] = {}
        self._phrases: dict[str, tuple[str, ...]] = {}
        listed = [entry.rpartition(ONLY_FROM) for entry in entries if entry[:1] != INNOCENT]
        marks = [word[0] if word[:1] in (ANYWHERE, AT_START) else language for language, _, word in listed]
        spellings = as_written("\n".join([word.lstrip(ANYWHERE + AT_START) for _, _, word in listed]))
        for mark, spelling in zip(marks, spellings.split("\n"), strict=False):
            letters = spelling.replace(" ", "")
            if letters and mark not in (known := self._marks.get(letters, ())):
                self._marks[letters] = (*known, mark)
            if letters != spelling and letters != spelling.strip():
                self._phrases[letters] = (*self._phrases.get(letters, ())[:_MOST_SPELLINGS], spelling.strip())
        anywhere = [letters for letters, marks in self._marks.items() if ANYWHERE in marks]
        self._stems = list(filter(str.isascii, anywhere))
        # How these can begin, stretched or not.
        self._heads = {word[:3] for word in anywhere} | {word[:2] + word[1:2] for word in anywhere}
        self._beginnings = set(chain.from_iterable(map(accumulate, self._marks)))

    def finds(self, text: str, allowed: Callable[[], Iterable[str]] = tuple, language: str = "") -> bool:
        """`allowed` gives the entries of the word list in use. It is called at most once, after a find.

        `language` is the writer's. With it, a word such as `con` is refused from those to whom it is rude.
        """
        text, searched = text.replace("\n", " ").translate(self._same), ""
        text = _STARRED.sub(lambda word: self._unstarred(word[0].lower(), language) or word[0], text)
        in_use: list[str] | None = None
        for read in (as_written, undisguised):
            if (line := f" {read(text)} ") == searched:
                continue
            searched = line
            found = list(self._search(line, language))
            if found and (found := _outside(found, line, self._innocent_words(read))):
                in_use = _answers(allowed(), self._same) if in_use is None else in_use
                if _outside(found, line, _read_all(read, _perhaps_in(folded(text) + line, in_use))):
                    return True
        return False

    def _unstarred(self, starred: str, language: str) -> str:
        """The listed word that `sh*t`, `f***` or `bullsh*tter` hides, if there is one."""

        def fits(typed: str, word: str) -> bool:
            return len(typed) == len(word) and all(
                a in (b, "*", "#") for a, b in zip(typed, word, strict=True)
            )

        for word, marks in self._marks.items():
            if (
                word[0] == starred[0]
                and fits(starred, word)
                and {"", ANYWHERE, AT_START, language} & {*marks}
            ):
                return word
        for stem in self._stems:
            places = (at for at, letter in enumerate(starred) if letter == stem[0])
            for typed in (starred[at : at + len(stem)] for at in places):
                if (
                    not typed.isalpha()
                    and 2 * sum(map(str.isalpha, typed)) >= len(stem)
                    and fits(typed, stem)
                ):
                    return stem
        return ""

    def _innocent_words(self, read: Reading) -> set[str]:
        if read not in self._innocent_as_read:
            self._innocent_as_read[read] = _read_all(read, self._innocent)
        return self._innocent_as_read[read]

    def _search(self, line: str, language: str) -> Iterator[Span]:
        """Where each listed word starts and ends, in a line with a space at both ends."""
        heads, beginnings, marks = self._heads, self._beginnings, self._marks
        words = [word.span() for word in _WORD.finditer(line)]
        opening, closing = {start for start, _ in words}, {end for _, end in words}
        pairs = list(map(add, line, line[1:]))
        inner = {
            start
            for pieces in (line, pairs, map(add, pairs, line[2:]))
            for start in compress(count(), map(heads.__contains__, pieces))
        }
        for start in opening | inner:
            spelt, opens = [line[start]], start in opening
            for end, letter in enumerate(line[start + 1 : start + _LONGEST_FIND], start + 1):
                longer = []
                for word in spelt:
                    if word in marks and self._counts(
                        word, line, (start, end), opens, end in closing, language
                    ):
                        yield start, end
                    if word + letter in beginnings:
                        longer.append(word + letter)
                    if letter == word[-1] and _is_stretched(line, end):
                        longer.append(word)
                if longer:
                    spelt = longer if len(longer) == 1 else sorted(set(longer))[:_MOST_SPELLINGS]
                elif letter != " " or not opens:
                    break

    def _counts(self, word: str, line: str, span: Span, opens: bool, closes: bool, language: str) -> bool:
        typed, marks = line[slice(*span)], self._marks[word]
        if typed.endswith(" "):
            return False
        if ANYWHERE in marks or (opens and AT_START in marks):
            return closes or " " not in typed or (len(word) >= _SURE_SYLLABLES and word[-1] >= "\u3000")
        if not opens or ("" not in marks and language not in marks):
            return False
        if " " not in typed:
            return closes or (len(word) >= SHORTEST_PLURAL and line.startswith("s ", span[1]))
        if word in self._phrases:
            return closes and _squeezed(typed) in map(_squeezed, self._phrases[word])
        return closes and (len(word) >= _SURE_LETTERS or len(typed) == len(line.strip()))


def _squeezed(text: str) -> list[str]:
    return [letter for letter, _ in groupby(text)]


def _is_stretched(line: str, place: int) -> bool:
    """Two of a consonant inside a word are ordinary spelling: `rapper`, `baisse`."""
    letter = line[place]
    is_consonant = "a" < letter <= "z" and letter not in "eiouy"
    return not is_consonant or line[place + 1] in (letter, " ") or line[place - 2] == letter


def _answers(entries: Iterable[str], same: dict[int, str]) -> list[str]:
    """Each part of `cat/kitten (animal)`."""
    return folded("\n".join(entries)).translate(same).replace("/", "\n").replace("(", "\n").split("\n")


def _perhaps_in(text: str, answers: list[str]) -> list[str]:
    """With and without their spaces. Those with a letter that `text` lacks are not worth reading."""
    letters = "".join(set(text))
    kept = [answer for answer in answers if not answer.lstrip(letters)[:1].isalpha()]
    return kept + [answer.replace(" ", "") for answer in kept]


def _read_all(read: Reading, entries: Iterable[str]) -> set[str]:
    return set(map(str.strip, read("\n".join(entries)).split("\n"))) - {""}


def _outside(found: list[Span], line: str, excuses: set[str]) -> list[Span]:
    """The finds that lie within none of `excuses`."""
    ends = [0] * len(line)
    for excuse in filter(line.__contains__, excuses):
        start = -1
        while (start := line.find(excuse, start + 1)) >= 0:
            ends[start] = max(ends[start], start + len(excuse))
    reach = list(accumulate(ends, max))
    return [(start, end) for start, end in found if reach[start] < end]
