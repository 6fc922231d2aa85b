import random
from itertools import pairwise

import pytest

from game.core.drawing import Budget, More, Stroke
from game.core.drawing.pieces import Pieces


def segments(points):
    return list(pairwise(zip(points[::2], points[1::2], strict=True)))


@pytest.mark.parametrize("seed", range(10))
def test_pieces_stand_alone_and_make_up_the_stroke(seed):
    rng, pieces = random.Random(seed), Pieces()
    line, taken = [], []
    for step in range(12):
        points = tuple(rng.randrange(1200) for _ in range(2 * rng.choice([1, 2, 63, 64])))
        pieces.add([More(points) if step else Stroke(5, 18, points)])
        line += points
        if rng.random() < 0.4:
            taken += pieces.take()
    taken += pieces.take()
    assert all(Budget().admit(piece) and (piece.colour, piece.width) == (5, 18) for piece in taken)
    assert [each for piece in taken for each in segments(piece.points)] == segments(line)
    assert pieces.take() == []


def test_a_tap_is_a_dot_and_two_strokes_are_not_joined():
    pieces = Pieces()
    pieces.add([Stroke(0, 8, (1, 1)), Stroke(0, 8, (5, 5)), More((6, 6))])
    assert pieces.take() == [Stroke(0, 8, (1, 1)), Stroke(0, 8, (5, 5, 6, 6))]
