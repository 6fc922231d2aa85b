"""From a file to its text, and for a workbook the sheet that holds the words."""

import re

from game.core.paletteduck.wordlist.reader.decoding import decode
from game.core.paletteduck.wordlist.reader.words import read_list
from game.core.paletteduck.wordlist.reader.workbook import sheets_of
from game.core.paletteduck.wordlist.reading import Opened, Reading
from game.core.paletteduck.wordlist.textfile import WordListError, is_workbook

_COVER = re.compile(
    r"(?i)read ?me|instructions?|about|cover|info|intro\w*|notes?|contents|licen[cs]e"
    r"|안내|표지|설명|목차|表紙|説明|目次|封面|说明|目录|anleitung|hinweise|instrucciones|portada|hướng dẫn"
)
_FEWEST = 3  # words; a sheet with fewer is likelier a title page


def read_file(data: bytes, encoding: str = "", sheet: str = "") -> Opened:
    """`encoding` and `sheet` overrule the guesses. Raises WordListError if there is no text to show."""
    if not is_workbook(data):
        text, encoding = decode(data, encoding)
        return Opened(text, read_list(text), encoding.removesuffix("-sig"))
    sheets, passed_over = sheets_of(data), []
    for name in [sheet] if sheet in sheets else sheets:
        opened = Opened(sheets[name], read_list(sheets[name]), sheets=tuple(sheets), sheet=name)
        if not _is_cover(name, opened.reading):
            return opened
        passed_over.append(opened)
    if not passed_over:
        raise WordListError("empty")
    return max(passed_over, key=lambda opened: len(opened.reading.found.words))


def _is_cover(name: str, reading: Reading) -> bool:
    """A sheet that is refused for its size is none: the owner must hear of that."""
    if reading.refusal:
        return reading.refusal in ("empty", "too-long")
    words, sentences = reading.found.words, sum(cell.reason == "too-long" for cell in reading.found.left_out)
    is_short = len(words) < _FEWEST and not (reading.table and reading.table.has_header)
    return bool(_COVER.fullmatch(name)) or is_short or sentences >= len(words)
