"""Past games, as a teacher downloads them and as a device keeps them."""

import io
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any, NamedTuple
from zipfile import ZipFile

from openpyxl import load_workbook
from playwright.sync_api import Page

from game.core.drawing import pack
from game.core.history import PastGame, Player, Turn
from game.core.history.records import RECORDS, Label, Pictures
from game.core.shell import records
from harness.paletteduck import duck_skills
from harness.room.party import NAMES

PUPILS = (*NAMES, "민준", "서연", "007", "=1+1", "<b>Max</b>")
BLANK = "<link rel=icon href=data:,>"
FIRST_DAY, DAY = 1_772_446_000, 86_400  # 2 March 2026

_STOCK = """async (records) => {
  const opening = indexedDB.open("madang");
  opening.onupgradeneeded = () => opening.result.createObjectStore("records");
  await new Promise((done) => (opening.onsuccess = done));
  const writing = opening.result.transaction("records", "readwrite");
  for (const [name, record] of Object.entries(records)) writing.objectStore("records").put(record, name);
  await new Promise((done, failed) => ([writing.oncomplete, writing.onabort] = [done, failed]));
  opening.result.close();
}"""


class Results(NamedTuple):
    name: str
    rows: list[tuple[Any, ...]]
    pictures: list[str]


def sheets_of(workbook: bytes) -> list[list[tuple[Any, ...]]]:
    """A formula that has never been worked out reads as None."""
    return [list(sheet.values) for sheet in load_workbook(io.BytesIO(workbook), data_only=True)]


def download_results(page: Page, timeout: float | None = None) -> Results:
    with page.expect_download(timeout=timeout) as download:
        page.get_by_test_id("save-results").click()
    with ZipFile(download.value.path()) as archive:
        workbook, *pictures = archive.namelist()
        assert all(archive.read(name).startswith(b"\x89PNG") for name in pictures)
        return Results(download.value.suggested_filename, sheets_of(archive.read(workbook))[0], pictures)


@cache
def _drawn() -> list[tuple[str, str, bytes]]:
    hand = duck_skills.hand()
    things = Random(3).sample([thing for thing in hand.things if thing.word("ko")], len(PUPILS))
    return [(each.word("en"), each.word("ko"), pack(hand.draw(each, Random(1)))) for each in things]


def lesson(number: int, size: int = len(PUPILS), class_name: str = "3B") -> PastGame:
    """Everyone has drawn one picture, by the duck's hand, and guessed the others."""
    random, seats = Random(number), range(size)
    turns = []
    for seat, (word, meaning, _) in zip(seats, _drawn(), strict=False):
        guessers = frozenset(seats) - {seat}
        got = frozenset(each for each in guessers if random.random() < 0.97 - seat % 7 * 0.06)
        turns.append(Turn(seat, word, seat, got, guessers - got, meaning, word))
    players = (Player(seat, PUPILS[-seat], random.randrange(4000), "🐰") for seat in seats)
    pictures = {seat: _drawn()[seat][2] for seat in seats}
    return PastGame("paletteduck", tuple(players), tuple(turns), pictures, f"Week {number}", class_name)


def stock(page: Page, url: str, games: Sequence[PastGame]) -> None:
    """Puts games in the browser's store, a day apart, from a page of the site that starts no Python."""
    page.route(url + "blank", lambda route: route.fulfill(body=BLANK, content_type="text/html"))
    page.goto(url + "blank")
    for number, game in enumerate(games):
        parts: dict[str, Pictures | PastGame | Label] = {
            "pictures": Pictures(game.pictures),
            "results": replace(game, pictures={}),
            "label": game.label(f"G{number}", FIRST_DAY + number * DAY),
        }
        stored = {f"history.{part}.G{number}": RECORDS.encode(record) for part, record in parts.items()}
        page.evaluate(_STOCK, {name: records.encode(record) for name, record in stored.items()})
