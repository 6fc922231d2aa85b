from random import Random

import pytest

from game.core.room.match import Append, Drop, Put
from game.core.room.replica.store import MAX_VALUE, Shelf, Store, visible


def contents(store, seat):
    return {key: Shelf(store, "game", seat).log(key, int) for key in ("state", "log", "chat")}


@pytest.mark.parametrize("seed", range(20))
def test_a_copy_that_catches_up_now_and_then_ends_up_the_same(seed):
    random, host, copy = Random(seed), Store(), Store()
    for value in range(200):
        only = random.choice([None, frozenset([1]), frozenset([2])])
        writes = [Put("state", value, only), Append("log", value, only), Append("chat", value, keep=3)]
        effect = random.choice([*writes * 3, Drop("state"), Drop("log"), Drop("chat")])
        host.write("game", effect, str(value))
        if random.random() < 0.15:
            for entry in visible(host.since(copy.revision), 1):
                assert entry.only != {2}
                copy.add(entry)
            assert contents(copy, 1) == contents(host, 1)


def test_replaced_states_and_old_lines_are_not_kept():
    store = Store()
    for value in range(1000):
        store.write("game", Put("state", value), "")
        store.write("game", Append("chat", value, keep=3), "")
    assert [entry.value for entry in store.since(0)] == [997, 998, 999, 999]


def test_a_value_that_guests_would_refuse_is_an_error_on_the_host():
    with pytest.raises(ValueError, match="'words' is over"):
        Store().write("game", Put("words", 1), "x" * (MAX_VALUE + 1))
