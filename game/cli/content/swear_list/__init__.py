"""Makes the filter's list from the published ones and exceptions.toml."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.cli import packages
from game.cli.content.swear_list import sources
from game.cli.content.word_files import THINGS, read_things
from game.cli.project import ROOT, cached, digest, files_in
from game.core.room.swearing import (
    ANYWHERE,
    AT_START,
    INNOCENT,
    ONLY_FROM,
    SAME,
    SHORTEST_PLURAL,
    Swearing,
)
from game.core.room.text.readings import without_accents
from game.core.words import accepted
from game.core.words.folding import simplified
from game.core.words.traditional import SIMPLIFIED, TRADITIONAL

EXCEPTIONS = Path(__file__).with_name("exceptions.toml")
NAME = "filter.json"
# Here an accent makes another word: `lồn` and `lớn`, `cặc` and `các`.
TONAL = "vi"
SPACED = re.compile("[a-z\xe0-\u024f\u1e00-\u1eff ]+")
KANA = re.compile("[\u3041-\u30ff]+")
HIRAGANA, KATAKANA = ("".join(map(chr, range(first, first + 86))) for first in (0x3041, 0x30A1))
# A word of letters is looked for inside others if it is long, or if the lists build many on it.
LONG, SHORTEST_STEM, BUILT_ON = 8, 4, 4
SHORT_KANA = 3
INSULTING_ANIMALS = {"개", "돼지", "새", "쥐"}


def list_file() -> Path:
    def write(folder: Path) -> None:
        text = json.dumps({"entries": entries()}, ensure_ascii=False, separators=(",", ":"))
        (folder / NAME).write_text(text, "utf-8")

    inputs = [*files_in(EXCEPTIONS.parent), *files_in(ROOT / "game/core/room/text"), THINGS]
    inputs += [ROOT / "game/core/room/swearing.py", ROOT / "game/core/words/traditional.py"]
    return cached("filter", digest([*inputs, *packages.NPM_FILES, packages.FILTER_LOCK], ROOT), write) / NAME


def exceptions() -> dict[str, dict[str, list[str]]]:
    """Each table's words, by language or by reason."""
    tables = tomllib.loads(EXCEPTIONS.read_text("utf-8"))
    return {
        name: {key: [word.replace("_", " ") for word in words.split()] for key, words in table.items()}
        for name, table in tables.items()
    }


def listed_words() -> dict[str, set[str]]:
    """The published words and ours."""
    added = exceptions()["added"]
    return {
        language: set(_spellings([*words, *added.get(language, ())], language))
        for language, words in sources.swear_words().items()
    }


def entries() -> list[str]:
    ours = exceptions()
    dropped, whole, at_start, stems, innocent, local = (
        {word for words in ours[name].values() for word in words}
        for name in ("dropped", "whole", "at-start", "inside", "innocent", "only-from")
    )
    listed = listed_words()
    left_out = {word.replace(" ", "") for word in dropped | local}
    words = {word for words in listed.values() for word in words if word.replace(" ", "") not in left_out}
    together = "\n".join(words)
    inside = words - whole - (listed[TONAL] - listed["en"])
    inside = {word for word in inside if word in stems or _stands_inside(word, together)}
    starting = {word for word in inside if word.startswith(tuple(at_start))}
    anywhere = inside - starting
    words |= {_in_other_kana(word) for word in words if KANA.fullmatch(word) and len(word) <= SHORT_KANA}
    plurals = {word + "s" for word in words if len(word) >= SHORTEST_PLURAL and " " not in word}
    plurals = {word for word in plurals if not word.endswith("ss")}
    words -= dropped | plurals
    words -= {word for word in words if simplified(word) != word and simplified(word) in words}
    marks = dict.fromkeys(anywhere, ANYWHERE) | dict.fromkeys(starting, AT_START)
    kept = [marks.get(word, "") + word for word in words if _is_needed(word, anywhere, starting)]
    kept += [language + ONLY_FROM + word for language, words in ours["only-from"].items() for word in words]
    innocent |= set(_young_animals())
    swearing = Swearing([*kept, *(INNOCENT + word for word in innocent)])
    innocent |= set(filter(swearing.finds, set(sources.innocent_words()) - words))
    listed_entries = sorted([*kept, *(INNOCENT + word for word in innocent)])
    return [*_traditional_forms("".join(listed_entries)), *listed_entries]


def _young_animals() -> Iterator[str]:
    """새끼 is an insult, and beside most animals' names it is their young."""
    for thing in read_things():
        if thing.category == "animals" and thing.difficulty != "hard" and thing.doodle + thing.emoji:
            for name in set(accepted(thing.entry("ko"))[:1]) - INSULTING_ANIMALS:
                yield from (f"{name[-2:]} 새끼", f"새끼 {name[:2]}")


def _traditional_forms(characters: str) -> list[str]:
    """Of the list's characters alone, so that a room needs no table of its own."""
    pairs = [old + new for old, new in zip(TRADITIONAL, SIMPLIFIED, strict=True) if new in characters]
    return [SAME + "".join(pairs)]


def _spellings(words: Iterable[str], language: str) -> Iterator[str]:
    """Entries with digits or signs are left out: the filter undoes those disguises for every word."""
    for word in words:
        word = re.sub("[-・]", " ", unicodedata.normalize("NFC", word).lower().replace("ß", "ss")).strip()
        if sources.SYLLABLES.fullmatch(composed := unicodedata.normalize("NFKC", word)):  # 시ㅂㅏ is 시바
            word = composed
        if word == "🖕" or (word.replace(" ", "").isalpha() and word.count(" ") < 3):
            yield word
            if language != TONAL and SPACED.fullmatch(word):
                yield without_accents(word)


def _stands_inside(word: str, together: str) -> bool:
    if SPACED.fullmatch(word):
        is_stem = len(word) >= SHORTEST_STEM and together.count(word) > BUILT_ON
        return " " not in word and (len(word) >= LONG or is_stem)
    if KANA.fullmatch(word):
        return len(word) > SHORT_KANA
    return len(word) > 1 or word == "🖕" or "가" <= word <= "힣"


def _in_other_kana(word: str) -> str:
    return word.translate(str.maketrans(HIRAGANA + KATAKANA, KATAKANA + HIRAGANA))


def _is_needed(word: str, anywhere: set[str], starting: set[str]) -> bool:
    """One that holds another is still needed if it is short, to be found when it is spaced: `fu cking`."""
    ends = range(1, len(word) + 1)
    inner = {word[start:end] for end in ends for start in range(end)} & anywhere
    if word not in anywhere:
        inner |= {word[:end] for end in ends} & starting
    if not inner - {word}:
        return True
    if SPACED.fullmatch(word):
        return len(word) < LONG
    return len(word) == 3 and word[:2] in inner and "가" <= word[0] <= "힣"
