import random

from game.core.drawing import PAPER, Fill, More, Press, Stroke, Undo
from game.core.drawing.gif import COLOURS, changes, palette
from game.core.drawing.shapes import SHAPES, shape_stroke
from game.core.drawing.timeline import LONGEST, SHORTEST, Timeline

DOT = Stroke(0, 8, (5, 5))


def test_a_timeline_runs_from_nothing_to_everything_at_the_pace_of_the_pen():
    operations = [DOT, More((9, 9) * 50), Press(20), *[More((9, 9))] * 50, Fill(0, 1, 1), Undo(), Press(8)]
    counts = [Timeline(operations).count_at(step / 100) for step in range(101)]
    assert counts == sorted(counts) and (counts[0], counts[-1]) == (0, len(operations))
    assert counts[40] == 2 and counts[50] < 10 and counts[90] > 50


def test_a_shape_shows_in_the_first_frame_and_holds_up_no_other_mark():
    for shape in SHAPES:
        first = shape_stroke(shape, 0, 8, 100 + 100j, 900 + 700j)
        assert Timeline([first]).count_at(0.1) == 1
        assert Timeline([first, DOT, *[More((9, 9))] * 100]).count_at(0.2) >= 2


def test_a_playback_takes_a_few_seconds_whatever_the_picture():
    assert [Timeline([DOT] * count).seconds for count in (0, 1, 5000)] == [SHORTEST, SHORTEST, LONGEST]
    assert Timeline([]).count_at(1) == 0


def test_a_gif_frame_is_clear_wherever_nothing_changed():
    assert changes(bytes([0, 0, 7, 254, 3]), bytes([0, 1, 7, 0, 3])) == bytes(
        [COLOURS, 1, COLOURS, 0, COLOURS]
    )


def test_the_palette_has_the_commonest_inks_exactly_and_leaves_room_for_clear():
    rng = random.Random(1)
    rare = [Stroke(rng.randrange(PAPER), 8, (5, 5)) for _ in range(500)]
    colours = palette([*rare, *[Fill(0x123456, 1, 1)] * 2], [PAPER, *range(20)])
    assert len(colours) == len(set(colours)) == COLOURS
    assert {(255, 255, 255), (0x12, 0x34, 0x56), (0, 0, 19)} <= set(colours)
