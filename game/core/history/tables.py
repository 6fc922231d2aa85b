"""A game's results as rows of cells, and the names of its files."""

import unicodedata
from collections.abc import Callable

from game.core.history.records import PastGame, Turn

Rows = list[list[str | int | float]]  # the first is the heading, and a float is a share of the whole

LONGEST_PART = 30  # characters, as in the name of a list or a class
NOT_IN_NAMES = '\\/:*?"<>|'


def results_table(game: PastGame, say: Callable[[str], str]) -> Rows:
    """A row for each player, and a column for each word, numbered as the pictures are.

    `say` has the words for place, name, points, right, got, missed and drew.
    """

    def outcome(turn: Turn, seat: int) -> str:
        holders = {"drew": {turn.seat}, "got": turn.got, "missed": turn.missed}
        return next((say(name) for name, seats in holders.items() if seat in seats), "")

    turns = {f"{number}. {turn.word}": turn for number, turn in enumerate(game.turns, 1) if turn.word}
    rows: Rows = [[say("place"), say("name"), say("points"), *([say("right"), *turns] if turns else ())]]
    for place, player in game.places():
        rows.append([place, player.name, player.points])
        if turns:
            rows[-1].append(sum(player.seat in turn.got for turn in game.turns))
            rows[-1] += (outcome(turn, player.seat) for turn in turns.values())
    return rows


def picture_names(game: PastGame) -> dict[int, str]:
    """By turn."""
    return {
        turn.id: file_name(f"{number:02}", turn.word, game.name(turn.seat)) + ".png"
        for number, turn in enumerate(game.turns, 1)
        if turn.id in game.pictures
    }


def file_name(*parts: str) -> str:
    """Fit for any system, and with no ending."""

    def plain(part: str) -> str:
        kept = (
            " " if each in NOT_IN_NAMES or unicodedata.category(each)[0] == "C" else each for each in part
        )
        return " ".join("".join(kept).split())[:LONGEST_PART].strip(". ")

    return "-".join(filter(None, map(plain, parts)))
