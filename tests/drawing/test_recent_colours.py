from game.core.drawing.recent_colours import RecentColours


def test_a_new_colour_takes_the_place_of_the_one_unused_for_longest_and_no_other_moves():
    recent = RecentColours((1, 2, 3), (1, 2, 3)).using(3)
    assert recent == RecentColours((1, 2, 3), (3, 1, 2))
    assert recent.using(9) == RecentColours((1, 9, 3), (9, 3, 1))
