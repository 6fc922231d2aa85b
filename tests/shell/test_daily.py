import json

import pytest

from game.core.shell.backup.file import Record
from game.core.shell.backup.merging import kind_of, merged
from game.core.shell.daily import DAY, Start, Try, read_tries, streak, try_of, with_try

MONDAY, HOUR = 20_003, 3600
SEOUL, LOS_ANGELES, SYDNEY = 9, -8, 11


def at(day, hour, zone=SEOUL):
    """By the clock on the wall, so many days after Monday."""
    return Start((MONDAY + day) * DAY + (hour - zone) * HOUR, zone * HOUR)


def played(start, points=100, done=True):
    return Try(start.wall, start.offset, points, done)


def test_the_day_is_the_date_on_the_wall():
    assert {at(0, hour, zone).day for hour in (0, 23.99) for zone in (SEOUL, LOS_ANGELES, 5.75)} == {MONDAY}


def test_the_first_try_counts_as_far_as_it_came():
    tries = with_try(with_try([], played(at(0, 9), 0, False)), played(at(0, 9), 300, False))
    assert streak(tries, at(0, 9)) == 0
    tries = with_try(tries, played(at(0, 10), 0, False))  # starting again gives the first one up
    assert with_try(tries, played(at(0, 10), 900)) == [played(at(0, 9), 300)]
    assert streak(tries, at(0, 10)) == 1


def test_a_game_that_runs_past_midnight_counts_for_the_day_it_began():
    tries = [played(at(0, 12)), played(at(1, 23.9))]
    assert try_of(tries, at(2, 0.1)) is None
    assert streak(tries, at(2, 0.1)) == 2
    assert streak(with_try(tries, played(at(2, 0.2))), at(2, 0.3)) == 3


@pytest.mark.parametrize(
    ("starts", "now", "days"),
    [
        ([at(0, 1), at(1, 23)], at(2, 23), 2),
        ([at(0, 23)], at(2, 0), 0),
        ([at(0, 23), at(2, 0.5), at(3, 8)], at(3, 9), 2),
        ([at(0, 20, LOS_ANGELES)], at(2, 10, SYDNEY), 1),  # the flight has no Tuesday
        ([at(0, 20, LOS_ANGELES), at(2, 10, SYDNEY)], at(3, 10, SYDNEY), 2),
        ([at(0, 20, LOS_ANGELES), at(3, 10, SYDNEY)], at(3, 10, SYDNEY), 1),
        ([at(0, 9, SYDNEY), at(1, 1, SYDNEY)], at(0, 22, LOS_ANGELES), 2),  # the date goes back
        ([at(0, 9), at(1, 9), at(400, 9)], at(1, 10), 2),  # a clock that was once wrong
    ],
)
def test_the_streak(starts, now, days):
    assert streak([played(start) for start in starts], now) == days


def test_what_is_stored_opens_and_what_is_spoilt_is_left_out():
    rows = json.loads('[[1728259200.5, 32400, 640, true, "🟩"], [1e99, 0, 1, true, ""], ["x"], null]')
    assert read_tries(rows) == [Try(1728259200.5, 32400, 640, True, "🟩")]
    assert read_tries("spoilt") == []


def test_a_backup_adds_days_and_changes_none_that_was_finished():
    name = "daily.fireworks"
    here = {name: [list(played(at(1, 12), 50))]}
    theirs = [list(played(at(0, 9))), list(played(at(1, 9), 999, False))]
    assert kind_of(name)
    assert merged(Record(name, theirs), here) == Record(name, [played(at(0, 9)), played(at(1, 12), 50)])
    assert merged(Record(name, here[name]), here) is None
