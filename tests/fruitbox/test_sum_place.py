from itertools import product

import pytest

from game.core.fruitbox.sum_place import sum_place

UPRIGHT, SIDEWAYS = (14, 76, 362, 752), (65, 13, 458, 252)


def test_the_sum_goes_above_the_apples_and_beside_those_of_the_top_row():
    assert sum_place((200, 400), (130, 330, 70, 70), UPRIGHT) == (200, 278)
    assert sum_place((200, 110), (130, 80, 70, 30), UPRIGHT) == (252, 98)
    assert sum_place((370, 110), (300, 80, 70, 30), UPRIGHT) == (248, 98)
    assert sum_place((370, 110), (20, 80, 350, 30), UPRIGHT) == (44, 162)


@pytest.mark.parametrize("field", [UPRIGHT, SIDEWAYS])
def test_the_sum_never_leaves_the_field_nor_lies_under_the_finger(field):
    left, top, width, height = field
    points = list(
        product(range(left, left + width + 1, width // 6), range(top, top + height + 1, height // 6))
    )
    for (x, y), finger in product(points, points):
        chosen = min(x, finger[0]), min(y, finger[1]), abs(x - finger[0]), abs(y - finger[1])
        across, down = sum_place(finger, chosen, field)
        assert left + 30 <= across <= left + width - 30
        assert top + 22 <= down <= top + height - 22
        assert abs(across - finger[0]) > 30 or abs(down - finger[1]) > 22
