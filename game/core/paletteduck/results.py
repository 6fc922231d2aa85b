"""What a teacher takes from a game: who got which word, and the words that fewest got."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.core.paletteduck.dealing.wording import Wording
from game.core.paletteduck.state import Exhibit, Standings

HARDEST = 5  # words


class Hard(NamedTuple):
    wording: Wording
    got: int
    tried: int


def hardest(gallery: Iterable[Exhibit]) -> list[Hard]:
    """The words that somebody missed, by the share of guessers who got them. A word drawn twice is one."""
    words: dict[str, Hard] = {}
    for exhibit in gallery:
        if exhibit.wording:
            _, got, tried = words.get(exhibit.wording.entry, (None, 0, 0))
            got, tried = got + len(exhibit.got), tried + len(exhibit.got | exhibit.missed)
            words[exhibit.wording.entry] = Hard(exhibit.wording, got, tried)
    missed = [word for word in words.values() if word.got < word.tried]
    return sorted(missed, key=lambda word: Fraction(word.got, word.tried))[:HARDEST]


def results_table(
    standings: Standings,
    gallery: Sequence[Exhibit],
    names: Mapping[int, str],
    labels: Mapping[str, str],
    language: str = "",
) -> list[list[str | int]]:
    """A row for each player, and a column for each picture, numbered as in the gallery.

    `labels` has the words for place, name, points, right, got, missed and drew.
    """

    def outcome(exhibit: Exhibit, seat: int) -> str:
        holders = {"drew": {exhibit.drawer}, "got": exhibit.got, "missed": exhibit.missed}
        return next((labels[name] for name, seats in holders.items() if seat in seats), "")

    columns = {
        f"{n}. {each.wording.word_in(language)}": each for n, each in enumerate(gallery, 1) if each.wording
    }
    rows: list[list[str | int]] = [
        [*(labels[name] for name in ("place", "name", "points", "right")), *columns]
    ]
    for place, seat, points in standings.places():
        right = sum(seat in exhibit.got for exhibit in gallery)
        rows.append(
            [place, names.get(seat, ""), points, right, *(outcome(e, seat) for e in columns.values())]
        )
    return rows


def as_csv(rows: Iterable[Sequence[str | int]], delimiter: str = ",") -> bytes:
    """With the mark by which Excel knows UTF-8."""
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([_inert(cell) for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _inert(cell: str | int) -> str | int:
    """A spreadsheet would work out `=1+1`, and take `007` for a number and `1-2` for a date."""
    if (
        isinstance(cell, str)
        and cell
        and (cell[0] in "=+-@＝＋－＠" or not cell.strip("0123456789-+/.,:%eE "))
    ):
        return f"'{cell}"
    return cell
