"""Points for merges, and the party's final score."""

from collections.abc import Sequence
from math import log10

from game.core.fireworks.physics.body import LARGEST

POINTS_FOR_MAKING = {2: 10, 3: 30, 4: 80, 5: 150, 6: 250, 7: 400, 8: 600, 9: 850, 10: 1200}
EXPLOSION_BONUS = 2000
MEDALS = 3


def merge_points(size: int) -> int:
    """What two fireworks of `size` earn by meeting."""
    return EXPLOSION_BONUS if size == LARGEST else POINTS_FOR_MAKING[size + 1]


def multiplier_percent(players: int) -> int:
    """The party's multiplier in hundredths, so that the final product is exact."""
    if players < 1:
        raise ValueError("a party needs at least one player")
    return round(100 * (1 + log10(players)))


def final_score(points: Sequence[int], players: int | None = None) -> int:
    """The party's score, from one entry for each player. `players` is how many started, if some came late."""
    return sum(points) * multiplier_percent(len(points) if players is None else players) // 100


def medals(points: Sequence[int]) -> list[int | None]:
    """1 for gold, 2, 3 or None. Equal scores share a medal, and it takes a point to win one."""
    places = [1 + sum(other > own for other in points) for own in points]
    return [place if own and place <= MEDALS else None for place, own in zip(places, points, strict=True)]
