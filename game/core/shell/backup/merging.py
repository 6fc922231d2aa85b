"""Which records a backup carries, and how each joins those of a device without removing any."""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import reduce
from itertools import count

from game.core.shell.backup.file import Record
from game.core.shell.best_scores import read_scores, with_score
from game.core.shell.daily import first_tries, read_tries, try_of

LIST = "paletteduck.list."
# The first release's one list and one score, which a device still has under these names.
FIRST_LIST, FIRST_SCORE = "paletteduck.words", "fireworks-best"


class Kind(StrEnum):
    LISTS = "lists"
    SAVED = "saved"
    SCORES = "scores"
    HISTORY = "history"  # the large records
    JOINED = "joined"  # the spellings that a teacher has said are one pupil


_NAMES = {
    Kind.HISTORY: r"history\.\w+\..{1,100}",
    Kind.JOINED: r"teacher\.joined\..{0,200}",
    Kind.LISTS: rf"{re.escape(LIST)}[0-9]{{1,9}}|{re.escape(FIRST_LIST)}",
    Kind.SAVED: r"[\w-]{1,40}\.saved\.[\w-]{1,40}",
    Kind.SCORES: rf"(scores|daily)\..{{1,100}}|{FIRST_SCORE}",
}


def kind_of(name: str) -> Kind | None:
    """None for what stays on its device: the secret behind its seats, its nickname and its settings."""
    return next((kind for kind, pattern in _NAMES.items() if re.fullmatch(pattern, name)), None)


def merged(record: Record, here: Mapping[str, object]) -> Record | None:
    """What to write for a small record of a backup, on a device that has `here`. None for nothing.

    A list is added beside the others unless one is the same, and two tables of scores become one. A way to
    play has one saved game, so the device's own stands.
    """
    name, value = record
    kind = kind_of(name)
    if kind is Kind.LISTS:
        return _as_new_list(value, here)
    if kind is Kind.SCORES:
        return (_with_tries if name.startswith("daily.") else _with_scores)(record, here)
    if kind is Kind.JOINED and isinstance(value, dict):
        own = here.get(name)
        return Record(name, value | own if isinstance(own, dict) else value)
    return record if kind is Kind.SAVED and isinstance(value, str) and name not in here else None


def _as_new_list(value: object, here: Mapping[str, object]) -> Record | None:
    lists = (other for name, other in here.items() if kind_of(name) is Kind.LISTS)
    if not isinstance(value, dict | str) or value in lists:
        return None
    numbers = count(2 if FIRST_LIST in here else 1)  # a list numbered 1 would take that one's place
    return Record(next(name for number in numbers if (name := f"{LIST}{number}") not in here), value)


def _with_tries(record: Record, here: Mapping[str, object]) -> Record | None:
    """Of today's game. A day that was finished here stands."""
    before = read_tries(here.get(record.name))
    finished = [each for each in before if each.done]
    after = first_tries([*before, *(e for e in read_tries(record.value) if not try_of(finished, e.start))])
    return Record(record.name, after) if after != before else None


def _with_scores(record: Record, here: Mapping[str, object]) -> Record | None:
    name, value = record
    if name == FIRST_SCORE:
        if value == here.get(name):
            return None
        name, value = "scores.fireworks.alone", [[value, 0, 0]]
    before = read_scores(here.get(name))
    after = reduce(with_score, read_scores(value), before)
    return Record(name, after) if after != before else None
