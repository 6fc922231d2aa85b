"""A table of the ten best scores on a device, for any game."""

from collections.abc import Iterable
from typing import NamedTuple

KEPT = 10
LAST_DATE = 10**11  # a browser cannot show every number as a date


class Score(NamedTuple):
    points: int
    # When the game began, in seconds since 1970, or 0 if that is not known. It also tells games apart.
    began: float
    detail: int = 0  # one more number, whose meaning is the game's own


def read_scores(data: object) -> list[Score]:
    """Keeps each stored row that is sound."""
    rows = data if isinstance(data, list) else []
    return _ranked(Score(*row) for row in rows if _is_sound(row))


def with_score(scores: Iterable[Score], score: Score) -> list[Score]:
    """A game has one row, its best, though it was counted twice or played on in two tabs."""
    return _ranked({row.began: row for row in sorted([*scores, score])}.values())


def _ranked(scores: Iterable[Score]) -> list[Score]:
    """Of equal scores, the earlier game's stands higher. A game without a point is not listed."""
    scored = (score for score in scores if score.points > 0)
    return sorted(scored, key=lambda score: (-score.points, score.began))[:KEPT]


def _is_sound(row: object) -> bool:
    match row:
        case [int(points), int(began) | float(began), int()]:
            return not isinstance(points, bool) and 0 <= began < LAST_DATE
    return False
