"""Makes the filter's list from the published ones and exceptions.toml."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.cli import packages
from game.cli.project import ROOT, cached, digest, files_in
from game.cli.swear_list import sources
from game.core.room.swearing import ANYWHERE, INNOCENT, ONLY_FROM, Swearing
from game.core.room.swearing_text import without_accents

EXCEPTIONS = Path(__file__).with_name("exceptions.toml")
NAME = "filter.json"
# Here an accent makes another word: `lồn` and `lớn`, `cặc` and `các`.
TONAL = "vi"
SPACED = re.compile("[a-z\xe0-\u024f\u1e00-\u1eff ]+")
KANA = re.compile("[\u3041-\u30ff]+")
# A word of letters is looked for inside others if it is long, or if the lists build many on it.
LONG, SHORTEST_STEM, BUILT_ON = 8, 4, 4
LONG_KANA = 4


def list_file() -> Path:
    def write(folder: Path) -> None:
        text = json.dumps({"entries": entries()}, ensure_ascii=False, separators=(",", ":"))
        (folder / NAME).write_text(text, "utf-8")

    inputs = [*files_in(EXCEPTIONS.parent), *files_in(ROOT / "game/core/room", "swearing*.py")]
    return cached("filter", digest([*inputs, *packages.NPM_FILES, packages.FILTER_LOCK], ROOT), write) / NAME


def exceptions() -> dict[str, dict[str, list[str]]]:
    """Each table's words, by language or by reason."""
    tables = tomllib.loads(EXCEPTIONS.read_text("utf-8"))
    return {
        name: {key: [word.replace("_", " ") for word in words.split()] for key, words in table.items()}
        for name, table in tables.items()
    }


def listed_words() -> dict[str, set[str]]:
    return {language: set(_spellings(words, language)) for language, words in sources.swear_words().items()}


def entries() -> list[str]:
    ours = exceptions()
    dropped, whole, innocent, local = (
        {word for words in ours[name].values() for word in words}
        for name in ("dropped", "whole", "innocent", "only-from")
    )
    listed = listed_words()
    left_out = {word.replace(" ", "") for word in dropped | local}
    words = {word for words in listed.values() for word in words if word.replace(" ", "") not in left_out}
    together = "\n".join(words)
    anywhere = {word for word in words - whole - listed[TONAL] if _stands_inside(word, together)}
    anywhere |= {word for word in words & listed[TONAL] & listed["en"] if _stands_inside(word, together)}
    kept = [
        *(ANYWHERE + word for word in anywhere if _is_needed(word, anywhere)),
        *{word.replace(" ", "") for word in words - anywhere if _is_needed(word, anywhere)},
        *(language + ONLY_FROM + word for language, words in ours["only-from"].items() for word in words),
    ]
    bare = Swearing(kept)
    innocent |= {
        word for word in sources.innocent_words() if word not in words and bare.finds(word)
    } - dropped
    return sorted([*kept, *(INNOCENT + word for word in innocent)])


def _spellings(words: Iterable[str], language: str) -> Iterator[str]:
    """Entries with digits or signs are left out: the filter undoes those disguises for every word."""
    for word in words:
        word = re.sub("[-・]", " ", unicodedata.normalize("NFC", word).lower().replace("ß", "ss")).strip()
        if word == "🖕" or (word.replace(" ", "").isalpha() and word.count(" ") < 3):
            yield word
            if language != TONAL and SPACED.fullmatch(word):
                yield without_accents(word)


def _stands_inside(word: str, together: str) -> bool:
    if SPACED.fullmatch(word):
        is_stem = len(word) >= SHORTEST_STEM and together.count(word) > BUILT_ON
        return " " not in word and (len(word) >= LONG or is_stem)
    if KANA.fullmatch(word):
        return len(word) >= LONG_KANA
    return len(word) > 1 or word == "🖕" or "가" <= word <= "힣"


def _is_needed(word: str, anywhere: set[str]) -> bool:
    """One that holds another is still needed if it is short, to be found when it is spaced: `fu cking`."""
    parts = {word[start:end] for start in range(len(word)) for end in range(start + 1, len(word) + 1)}
    inner = (parts - {word}) & anywhere
    if SPACED.fullmatch(word):
        return not inner or len(word) < LONG
    return not inner or (len(word) == 3 and word[:2] in inner and "가" <= word[0] <= "힣")
