"""Has a list read without holding the page, which may be serving a room. Both calls raise DownloadError."""

from contextlib import suppress
from dataclasses import replace

from game.core.paletteduck.dealing.room_list import OWN, Words
from game.core.paletteduck.wordlist import WordList, WordListError
from game.core.paletteduck.wordlist.named import NamedList
from game.core.paletteduck.wordlist.reading import Opened, Reading
from game.core.paletteduck.wordlist.textfile import check_file, is_workbook
from game.web.shell import bundles, updates, worker

SHORT = 2_000  # characters, which are read in far less time than a worker takes to start


async def read_list(named: NamedList) -> Reading:
    if named.is_blank:
        return Reading()
    if len(named.text) > SHORT:
        return _playable(
            await worker.call("game.core.paletteduck.wordlist.reader:read_list", named.text, named.choices)
        )
    reader = await bundles.load("game.core.paletteduck.wordlist.reader")
    return _playable(reader.read_list(named.text, named.choices))


async def read_file(data: bytes, encoding: str = "", sheet: str = "") -> Opened:
    """Raises WordListError if it holds no text."""
    if not is_workbook(data):
        check_file(data)
    updates.keep_wheel("chardet")  # so that from now on a file of any kind opens offline
    packages = ["openpyxl" if is_workbook(data) else "chardet"]
    opened: Opened = await worker.call(
        "game.core.paletteduck.wordlist.reader:read_file", data, encoding, sheet, packages=packages
    )
    return replace(opened, reading=_playable(opened.reading))


def for_a_room(found: WordList) -> Words:
    return Words(OWN, (), tuple(found.words), tuple(found.meanings) if any(found.meanings) else ())


def _playable(reading: Reading) -> Reading:
    """A list within the reader's limits can still be more than a room carries."""
    with suppress(WordListError):
        for_a_room(reading.found)
        return reading
    return Reading(table=reading.table, refusal=reading.refusal or "too-large")
