from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from game.core.fireworks.dealing import deal, weights
from game.core.fireworks.physics.body import HEIGHT, LINE, RADII, WIDTH
from game.core.fireworks.scoring import final_score, medals, merge_points, multiplier_percent

MULTIPLIERS = ["1.00", "1.30", "1.48", "1.60", "1.70", "1.78", "1.85", "1.90", "1.95", "2.00"]


def test_the_box_and_the_radii():
    assert (WIDTH, HEIGHT, LINE) == (400, 600, 100)
    assert [RADII[size] for size in range(1, 11)] == [13, 18, 24, 31, 39, 49, 60, 72, 85, 100]


def test_points_for_each_merge_and_the_explosion():
    assert [merge_points(size) for size in range(1, 11)] == [10, 30, 80, 150, 250, 400, 600, 850, 1200, 2000]


@pytest.mark.parametrize(
    ("largest", "expected"),
    [(1, [1]), (2, [1]), (3, [1, 1]), (4, [1, 2, 1]), (5, [1, 2, 2, 1])]
    + [(largest, [1, 2, 3, 2, 1]) for largest in range(6, 11)],
)
def test_dealing_follows_the_weights(largest, expected):
    assert weights(largest) == expected
    random = Random(largest)
    dealt = Counter(deal(largest, random) for _ in range(9000))
    assert sorted(dealt) == list(range(1, len(expected) + 1))
    for size, weight in enumerate(expected, start=1):
        assert dealt[size] / 9000 == pytest.approx(weight / sum(expected), abs=0.02)


@pytest.mark.parametrize(("players", "multiplier"), list(enumerate(MULTIPLIERS, start=1)))
def test_the_final_score_is_the_exact_product_rounded_down(players, multiplier):
    assert multiplier_percent(players) == Fraction(multiplier) * 100
    for total in range(0, 30_000, 10):
        assert final_score([total] + [0] * (players - 1)) == int(total * Fraction(multiplier))


def test_the_final_score_adds_up_the_party():
    assert final_score([10, 30, 80]) == 177


def test_a_party_of_nobody_has_no_score():
    with pytest.raises(ValueError, match="at least one player"):
        final_score([])


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ([50], [1]),
        ([50, 0, 0], [1, None, None]),
        ([10, 40, 30, 20], [None, 1, 2, 3]),
        ([40, 40, 10, 0], [1, 1, 3, None]),
        ([40, 10, 10, 10, 0], [1, 2, 2, 2, None]),
    ],
)
def test_equal_scores_share_a_medal(points, expected):
    assert medals(points) == expected
