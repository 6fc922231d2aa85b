"""Who has which book at each step, and for how long."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

from game.core.telephone.messages import Page, Plan, Settings, Task

WRITING, DRAWING, DESCRIBING = 45, 80, 30  # seconds, at the normal pace
PACES = {"quick": 0.6, "normal": 1.0, "slow": 1.5}
HURRY = 20  # seconds that remain once three quarters are done
# An album that turns by itself: a beat before each page, then time to take it in.
BEAT, REPLAY, LOOK, VERDICT = 1.1, 3.5, 2.4, 3.5
LETTERS_A_SECOND = 25


def plan_room(seats: Sequence[int], settings: Settings, random: Random) -> Plan:
    """Every book moves the same number of places round a circle, and never to a place that it has been."""
    circle, size = random.sample(seats, len(seats)), len(seats)
    steps = min(size, settings.pages) - settings.dealt
    while True:
        places = [0, *random.sample(range(1, size), steps - 1)]
        moves = [(after - before) % size for before, after in pairwise(places)]
        if size < 4 or all(one != other for one, other in pairwise(moves)):
            return Plan(tuple((*circle[place:], *circle[:place]) for place in places))


def plan_one_phone(seats: Sequence[int]) -> Plan:
    return Plan(tuple((seat,) for seat in seats))


def step_seconds(tasks: Iterable[Task], pace: str) -> float:
    """0 for no clock. After a page was left out, some draw while others describe, and all get the longer."""
    wanted = (WRITING if task.answers is None else DRAWING if task.draws else DESCRIBING for task in tasks)
    return round(max(wanted, default=DESCRIBING) * PACES.get(pace, 0))


def page_seconds(page: Page, *, ends_book: bool) -> float:
    taking_in = REPLAY if page.slip.is_picture else len(page.line) / LETTERS_A_SECOND
    return BEAT + taking_in + LOOK + VERDICT * ends_book
