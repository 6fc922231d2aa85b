"""Reads an own list while the page goes on serving its room. The readers are downloaded when first needed."""

import asyncio
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from game.core.paletteduck.dealing.room_list import OWN, Words
from game.core.paletteduck.wordlist import WordList
from game.core.paletteduck.wordlist.named import Choices
from game.core.paletteduck.wordlist.slices import Slices
from game.core.paletteduck.wordlist.textfile import WordListError, check_file, is_workbook
from game.web.paletteduck.lists.sliced_import import import_in_slices
from game.web.shell import bundles, garbage
from game.web.shell.clock import now

if TYPE_CHECKING:
    from game.core.paletteduck.wordlist.table import Table

SLICE = 0.03  # seconds

Value = TypeVar("Value")

_imports: dict[str, asyncio.Future[None]] = {}


class Reading(NamedTuple):
    """A table may have no words, until its columns are chosen."""

    table: "Table | None" = None
    found: WordList = WordList([], [])
    words: Words | None = None
    refusal: str = ""  # why there are none


async def in_slices(slices: Slices[Value]) -> Value:
    while True:
        await asyncio.sleep(0)
        until = now() + SLICE
        try:
            while now() < until:
                next(slices)
        except StopIteration as done:
            value: Value = done.value
            return value
        # A collection that looked through a long list's cells would stall. They are in no cycle, so still go.
        garbage.spare_what_is_loaded()


async def read_list(text: str, choices: Choices) -> Reading:
    """Raises DownloadError."""
    await bundles.load("game.core.paletteduck.wordlist.reading")
    from game.core.paletteduck.wordlist.reading import read_table, words_of

    table = None
    try:
        table = await in_slices(read_table(text, choices))
        found = await in_slices(words_of(table))
        meanings = tuple(found.meanings) if any(found.meanings) else ()
        return Reading(table.top(), found, Words(OWN, (), tuple(found.words), meanings))
    except WordListError as refusal:
        return Reading(table and table.top(), refusal=refusal.cause)


async def text_of_file(data: bytes, encoding: str) -> tuple[str, str]:
    """And its encoding, unless it is a workbook. Raises WordListError or DownloadError."""
    if is_workbook(data):
        (await bundles.load("game.core.paletteduck.wordlist.archive")).check_workbook(data)
        await _load_library("openpyxl")
        await bundles.load("game.core.paletteduck.wordlist.workbook")
    else:
        check_file(data)
        await _load_library("charset_normalizer")
    await bundles.load("game.core.paletteduck.wordlist.reading")
    from game.core.paletteduck.wordlist.reading import file_as_text

    return await in_slices(file_as_text(data, encoding))


async def _load_library(package: str) -> None:
    await bundles.download(package)
    if package not in _imports:
        _imports[package] = asyncio.ensure_future(in_slices(import_in_slices(package)))
    await asyncio.shield(_imports[package])  # another file may be opened meanwhile
