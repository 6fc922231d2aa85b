"""Writes the tables of Traditional characters and of look-alikes. Run: python -m scripts.words.make_tables"""

import json
import unicodedata
from collections.abc import Iterable

from game.cli.project import ROOT
from scripts.words.sources import CONFUSABLES, OPENCC, read_files

OPENCC_TABLES = ("data/TSCharacters.txt", "data/TWVariantsRev.txt", "data/HKVariantsRev.txt")
WIDTH = 100


def simplified_forms() -> dict[str, str]:
    """Only characters of everyday text, since every player of PaletteDuck downloads the table."""
    files = read_files(OPENCC, OPENCC_TABLES)
    simplified, taiwan, hong_kong = (
        {row[0]: row[1] for line in files[path].splitlines() if (row := line.split()) and row[0] != "#"}
        for path in OPENCC_TABLES
    )
    # Taiwan and Hong Kong write some characters otherwise than OpenCC's standard: 著 for 着, 枱 for 檯.
    variants = {local: simplified.get(usual, usual) for local, usual in (hong_kong | taiwan).items()}
    pairs = {old: new for old, new in (variants | simplified).items() if old != new}
    pairs = {old: new for old, new in pairs.items() if old.encode("big5hkscs", "ignore") and _is_common(new)}
    pairs = {
        old: new for old, new in pairs.items() if old in simplified or not _is_common(old) or old == "著"
    }
    return {old: pairs.get(new, new) for old, new in pairs.items()}


def _is_common(character: str) -> bool:
    return bool(character.encode("gb2312", "ignore"))


def look_alikes() -> dict[str, str]:
    """Each prototype of Unicode's list, with the characters that pass for it once a name is decomposed."""
    (text,) = read_files(CONFUSABLES, ["data/confusables.json"]).values()
    alike: dict[str, str] = {}
    for source, prototype in sorted(json.loads(text).items()):
        prototype = unicodedata.normalize("NFKD", prototype)
        is_jamo = "\u1100" <= prototype < "\u1200" and len(prototype) > 1  # old Hangul, a fifth of the list
        is_letters = prototype[:1].isalnum() and len(prototype.split()) == 1 and prototype < "\U00010000"
        if is_letters and not is_jamo and source != prototype and unicodedata.is_normalized("NFKD", source):
            alike[prototype] = alike.get(prototype, "") + source
    return alike


def write(path: str, about: str, tables: dict[str, Iterable[str]]) -> None:
    lines = [f'"""{about}\n\nWritten by scripts/words/make_tables.py.\n"""', ""]
    for name, pieces in tables.items():
        rows = [""]
        for piece in map(_escaped, pieces):
            if sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in rows[-1] + piece) > WIDTH:
                rows.append("")
            rows[-1] += piece
        lines += [f"{name} = (", *(f'    "{row}"' for row in rows), ")"]
    (ROOT / path).write_text("\n".join(lines) + "\n", "utf-8")


def _escaped(text: str) -> str:
    """Marks and right-to-left letters would garble the line in an editor."""

    def is_plain(character: str) -> bool:
        return unicodedata.bidirectional(character) in ("L", "EN", "ON", "WS") and character not in '"\\'

    return "".join(
        each if is_plain(each) else json.dumps(each)[1:-1] if each < "\x80" else ascii(each)[1:-1]
        for each in text
    )


def main() -> None:
    pairs = sorted(simplified_forms().items())
    write(
        "game/core/words/traditional.py",
        f"Traditional Chinese characters and their Simplified forms, from OpenCC ({OPENCC}, Apache 2.0).",
        {"TRADITIONAL": [old for old, _ in pairs], "SIMPLIFIED": [new for _, new in pairs]},
    )
    write(
        "game/core/room/text/confusables.py",
        f"Letters that look alike, from Unicode's confusables.txt ({CONFUSABLES}, Unicode licence).\n\n"
        "Each group is what its members look like, an equals sign, and the members.",
        {"GROUPS": [f"{prototype}={sources} " for prototype, sources in sorted(look_alikes().items())]},
    )


if __name__ == "__main__":
    main()
