from random import Random

import pytest

from game.core.fruitbox.lanes import Lanes, weight


@pytest.mark.parametrize("count", [0, 1, 2, 400])
def test_a_weighted_sum_of_rows_is_that_of_each_lane(count):
    random, lanes = Random(count), Lanes(count)
    for _ in range(20):
        rows = [[random.randint(-100_000, 100_000) for _ in range(count)] for _ in range(3)]
        factors = [random.uniform(-900, 900) for _ in rows]
        found = lanes.unpack(sum(lanes.pack(row) * weight(by) for row, by in zip(rows, factors, strict=True)))
        for whole, *lane in zip(found, *rows, strict=True):
            exact = sum(number * by for number, by in zip(lane, factors, strict=True))
            assert -0.001 < exact - whole < 1.001
