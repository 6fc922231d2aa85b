import json

import pytest

from game.core.shell.best_scores import Score, read_scores, with_score


def test_the_ten_best_are_kept_and_an_equal_score_goes_below_the_earlier_one():
    scores = []
    for day, points in enumerate([50, 10, 120, 0, 30, 50, 70, 20, 90, 110, 100, 60, 40], start=1):
        scores = with_score(scores, Score(points, day))
    assert [score.points for score in scores] == [120, 110, 100, 90, 70, 60, 50, 50, 40, 30]
    assert [score.began for score in scores if score.points == 50] == [1, 6]
    assert read_scores(json.loads(json.dumps(scores))) == scores


def test_a_game_has_one_row_and_none_without_a_point():
    assert with_score([Score(40, 1.5, 3)], Score(90, 1.5, 4)) == [Score(90, 1.5, 4)]
    assert with_score([Score(90, 1.5, 4)], Score(40, 1.5, 3)) == [Score(90, 1.5, 4)]
    assert with_score([], Score(0, 1)) == []


@pytest.mark.parametrize(
    "row", [None, "abc", [1, 2], ["9", 1, 0], [True, 1, 0], [9, float("nan"), 0], [9, 1e30, 0], [9, 1, "x"]]
)
def test_a_corrupt_row_costs_only_itself(row):
    assert read_scores([row, [30, 5, 2]]) == [Score(30, 5, 2)]
    assert read_scores(row) == []
