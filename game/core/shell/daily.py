"""Today's game: which day a game belongs to, which try counts, and the streak of days."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from game.core.shell.best_scores import LAST_DATE

DAY = 86_400
FURTHEST_ZONE = 2  # days by which a journey can put the date back


@dataclass(frozen=True)
class Start:
    """When a game began. It is saved with the game, which keeps its day past midnight and in another zone."""

    wall: float  # seconds since 1970
    offset: int  # seconds by which the device's clock was ahead of UTC

    @property
    def day(self) -> int:
        """The local date, in days since 1970."""
        return int((self.wall + self.offset) // DAY)


class Try(NamedTuple):
    """Devices store these by position."""

    wall: float
    offset: int
    points: int
    done: bool
    marks: str = ""  # how it went, in emoji that give nothing away

    @property
    def start(self) -> Start:
        return Start(self.wall, self.offset)


def read_tries(data: object) -> list[Try]:
    """Keeps each stored row that is sound."""
    return first_tries(Try(*row) for row in (data if isinstance(data, list) else []) if _is_sound(row))


def first_tries(tries: Iterable[Try]) -> list[Try]:
    """Each day's first, as far as it came, in order of days."""
    best_last = sorted(tries, key=lambda each: (-each.wall, each.done, each.points))
    by_day = {each.start.day: each for each in best_last}
    return [by_day[day] for day in sorted(by_day)]


def with_try(tries: Iterable[Try], latest: Try) -> list[Try]:
    """A game that `latest` has replaced was given up, and counts with the score it had."""
    rows = [each._replace(done=each.done or each.wall != latest.wall) for each in tries]
    counted = try_of(rows, latest.start)
    return rows if counted and counted.done else first_tries([*rows, latest])


def try_of(tries: Iterable[Try], start: Start) -> Try | None:
    """The one that counts for that day."""
    return next((each for each in tries if each.start.day == start.day), None)


def streak(tries: Sequence[Try], now: Start) -> int:
    """Days in a row. Today's may still be played, so its lack ends nothing."""
    starts = [each.start for each in tries if each.done and each.start.day <= now.day + FURTHEST_ZONE]
    days = 0
    for later, earlier in pairwise([now, *reversed(starts)]):
        # A journey can skip a date, so a day is missed only if it was missed in both time zones.
        if min(later.day, Start(later.wall, earlier.offset).day) > earlier.day + 1:
            break
        days += 1
    return days


def _is_sound(row: object) -> bool:
    match row:
        case [int(wall) | float(wall), int(offset), int(points), bool(), str()]:
            return 0 <= wall < LAST_DATE and abs(offset) < DAY and points >= 0
    return False
