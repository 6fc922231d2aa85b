"""Finds swearing in a nickname, a line or a word. docs/filter.md has the rules and their limits."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate

from game.core.room.swearing_text import as_written, undisguised

# What an entry of the list may start with. One with no mark is refused as a whole word.
ANYWHERE = "*"  # refused inside a longer word too
INNOCENT = "!"  # excuses what is found inside it
ONLY_FROM = ":"  # after a language's code: a whole word, refused only from those who write in that language

# The list comes from the room's owner. What lies past these is ignored.
MAX_ENTRIES = 6_000
MAX_ENTRY = 40

_LONGEST_FIND = 64  # characters, with its stretching and spacing
_SURE_SYLLABLES = 3  # so many in a row are no accident, even if the last word goes on

Reading = Callable[[str], str]


class Swearing:
    def __init__(self, words: Sequence[str]) -> None:
        entries = [word for word in words[:MAX_ENTRIES] if len(word) <= MAX_ENTRY and "\n" not in word]
        innocent = [entry for entry in entries if entry.startswith(INNOCENT)]
        self._innocent = {read: _read_all(read, innocent) for read in (as_written, undisguised)}

        self._anywhere: set[str] = set()
        self._whole: set[tuple[str, str]] = set()  # each with its language, or ""
        listed = [entry.rpartition(ONLY_FROM) for entry in entries if not entry.startswith(INNOCENT)]
        spellings = as_written("\n".join(word for _, _, word in listed)).replace(" ", "").split("\n")
        for (language, _, word), letters in zip(listed, spellings, strict=False):
            if 0 < len(letters) <= MAX_ENTRY:
                if word.startswith(ANYWHERE):
                    self._anywhere.add(letters)
                else:
                    self._whole.add((language, letters))
        self._words = self._anywhere | {letters for _, letters in self._whole}
        self._inner_starts = _beginnings(self._anywhere)
        self._starts = self._inner_starts | _beginnings(self._words - self._anywhere)

    def finds(self, text: str, allowed: Callable[[], Iterable[str]] = tuple, language: str = "") -> bool:
        """`allowed` gives the entries of the word list in use. It is called at most once, after a find.

        `language` is the writer's. With it, a word such as `con` is refused from those to whom it is rude.
        """
        text, searched = text.replace("\n", " "), ""
        in_use: list[str] | None = None
        for read in (as_written, undisguised):
            if (line := f" {read(text)} ") == searched:
                continue
            searched = line
            found = _outside(list(self._search(line, language)), line, self._innocent[read])
            if found:
                in_use = _spellings(allowed()) if in_use is None else in_use
                if _outside(found, line, _read_all(read, in_use)):
                    return True
        return False

    def _search(self, line: str, language: str) -> Iterator[tuple[int, int]]:
        """Where each listed word starts and ends, in a line with a space at both ends."""
        for start in range(1, len(line) - 1):
            first = line[start]
            if first not in self._starts:
                continue
            opens = _is_edge(line, start)
            starts = self._starts if opens else self._inner_starts
            if first not in starts:
                continue
            spelt, spaced = [first], False
            for end in range(start + 1, min(len(line), start + _LONGEST_FIND)):
                letter, longer = line[end], []
                for word in spelt:
                    if word in self._words and self._counts(word, line, end, opens, spaced, language):
                        yield start, end
                    if word + letter in starts:
                        longer.append(word + letter)
                    if letter == word[-1]:
                        longer.append(word)
                if letter == " " and opens:
                    spaced = True
                elif longer:
                    spelt = longer if len(longer) == 1 else sorted(set(longer))[:4]
                else:
                    break

    def _counts(self, word: str, line: str, end: int, opens: bool, spaced: bool, language: str) -> bool:
        if line[end - 1] == " ":
            return False
        closes = _is_edge(line, end)
        if word in self._anywhere:
            return closes or not spaced or (len(word) >= _SURE_SYLLABLES and _script(word[-1]) != "letters")
        return opens and closes and (("", word) in self._whole or (language, word) in self._whole)


def _beginnings(words: Iterable[str]) -> set[str]:
    return {word[:length] for word in words for length in range(1, len(word) + 1)}


def _script(letter: str) -> str:
    if letter < "\u1100" or "\u1e00" <= letter <= "\u1fff":
        return "letters"
    if letter <= "\u11ff":
        return "jamo"
    return "hiragana" if letter < "\u30a0" else "katakana" if letter <= "\u30ff" else "other"


def _is_edge(line: str, place: int) -> bool:
    """A word ends at a space, and where the script changes."""
    before, after = line[place - 1], line[place]
    if before == " " or after == " ":
        return True
    return (before >= "\u1100" or after >= "\u1100") and _script(before) != _script(after)


def _spellings(entries: Iterable[str]) -> list[str]:
    """Each answer in `cat/kitten (animal)`, with and without its spaces."""
    parts = "\n".join(entries).replace("/", "\n").replace("(", "\n").replace("（", "\n")
    return [parts, parts.replace(" ", "")]


def _read_all(read: Reading, entries: Iterable[str]) -> set[str]:
    return set(map(str.strip, read("\n".join(entries)).split("\n"))) - {""}


def _outside(found: list[tuple[int, int]], line: str, excuses: set[str]) -> list[tuple[int, int]]:
    """The finds that lie within none of `excuses`."""
    if not found:
        return found
    ends = [0] * len(line)
    for excuse in filter(line.__contains__, excuses):
        start = -1
        while (start := line.find(excuse, start + 1)) >= 0:
            ends[start] = max(ends[start], start + len(excuse))
    reach = list(accumulate(ends, max))
    return [(start, end) for start, end in found if reach[start] < end]
