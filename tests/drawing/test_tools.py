import random

import pytest

from game.core.drawing import PAPER, PEN_WIDTHS, Budget, Drawing, Fill, More, Pen, Press, Redo, Stroke, Undo
from game.core.drawing.limits import MAX_OPERATIONS
from game.core.drawing.shapes import SHAPES, shape_stroke
from game.core.drawing.zoom import MAX_ZOOM, Zoom

RED = 0xFF0000
FRAME = 400 + 300j


def drawn(*operations):
    drawing = Drawing()
    assert all(map(drawing.add, operations))
    return drawing


def thickness(drawing, x):
    return sum(drawing.colour_at(x, y) != PAPER for y in range(550, 650))


def pressed(width, pressures):
    pen = Pen(0, width)
    return [each for n, force in enumerate(pressures) for each in pen.move([100 + 50 * n + 600j], force)]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_spans_its_box_and_stays_on_the_sheet(shape):
    for start, end, box in [
        (900 + 700j, 300 + 200j, (300, 900, 200, 700)),
        (10 + 10j, 5000 - 300j, (10, 1599, 0, 10)),
        (50 + 50j, 50 + 50j, (50, 50, 50, 50)),
    ]:
        stroke = shape_stroke(shape, RED, 8, start, end)
        xs, ys = stroke.points[::2], stroke.points[1::2]
        assert Budget().admit(stroke) and (min(xs), max(xs), min(ys), max(ys)) == box


@pytest.mark.parametrize(("shape", "corner"), [("rectangle", RED), ("ellipse", PAPER)])
def test_a_closed_shape_holds_a_fill_and_is_one_step_of_undo(shape, corner):
    drawing = drawn(shape_stroke(shape, 0, 8, 200 + 200j, 1400 + 1000j), Fill(RED, 800, 600))
    assert [drawing.colour_at(*at) for at in [(210, 600), (190, 600), (220, 220)]] == [RED, PAPER, corner]
    assert drawing.add(Undo()) and drawing.add(Undo()) and drawing.history.blank


def test_a_press_needs_an_open_stroke_a_width_in_range_and_room():
    budget = Budget()
    assert not budget.admit(Press(20))
    assert budget.admit(Stroke(0, 18, (5, 5)))
    assert [budget.admit(Press(width)) for width in (-8, 0, 5, 6, 84, 85)] == [0, 0, 0, 1, 1, 0]
    assert budget.operations == 3 and budget.admit(More((9, 9)))
    assert budget.admit(Undo()) and not budget.admit(Press(20))
    assert not Budget(operations=MAX_OPERATIONS, pen=(5, 5)).admit(Press(20))


def test_pressure_varies_the_width_within_one_step_of_undo():
    drawing = drawn(*pressed(38, [0.1] * 8 + [1.0] * 20))
    assert (thickness(drawing, 200), thickness(drawing, 1400)) == (17, 65)
    assert drawing.add(Undo()) and drawing.history.blank and thickness(drawing, 200) == 0
    assert drawing.add(Redo()) and (thickness(drawing, 200), thickness(drawing, 1400)) == (17, 65)


@pytest.mark.parametrize("width", PEN_WIDTHS)
def test_a_stylus_with_no_sensor_draws_as_a_finger_does(width):
    assert pressed(width, [0.5] * 5) == pressed(width, [None] * 5)


@pytest.mark.parametrize("seed", range(8))
def test_any_pressure_is_admitted_on_and_off_the_sheet(seed):
    rng, budget = random.Random(seed), Budget()
    pen = Pen(0, PEN_WIDTHS[seed % 4])
    for _ in range(80):
        place = complex(rng.uniform(-400, 2000), rng.uniform(-300, 1500))
        assert all(map(budget.admit, pen.move([place], rng.choice([0, 1, None, rng.random()]))))


def test_the_lightest_line_is_a_wall_to_a_fill():
    wall = [Stroke(0, 8, (0, 0)), Press(6), More((1599, 1199))]
    assert drawn(*wall, Fill(RED, 1500, 10)).colour_at(10, 1100) == PAPER


def test_a_zoom_keeps_the_place_under_the_fingers():
    zoom = Zoom().moved(100 + 100j, 100 + 100j, 2, FRAME).moved(100 + 100j, 120 + 90j, 1.5, FRAME)
    assert (zoom.scale, (120 + 90j - zoom.corner) / zoom.scale) == (3, 100 + 100j)


def test_the_sheet_always_covers_its_frame():
    assert Zoom().moved(0j, 50 + 50j, 0.2, FRAME) == Zoom()
    assert Zoom(2).moved(0j, -9000 - 9000j, 100, FRAME) == Zoom(MAX_ZOOM, FRAME * (1 - MAX_ZOOM))
