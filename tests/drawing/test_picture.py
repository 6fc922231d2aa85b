import cmath
import random
from dataclasses import replace
from itertools import pairwise

import pytest

from game.core.drawing import limits
from game.core.drawing.history import CHECKPOINT_EVERY, PIECES_A_STEP, UNDO_DEPTH, History, Replay
from game.core.drawing.limits import Budget
from game.core.drawing.operations import (
    HEIGHT,
    PAPER,
    PEN_WIDTHS,
    WIDTH,
    Clear,
    Fill,
    More,
    Redo,
    Stroke,
    Undo,
)
from game.core.drawing.pen import Pen
from game.core.drawing.picture import Drawing
from game.core.drawing.raster import Raster
from game.core.drawing.region import FULL_ROW, Region, flood, line_region

RED, BLUE = 0xFF0000, 0x0000FF
DOT = Stroke(0, 8, (5, 5))


def pixels(region):
    return {
        (x, y)
        for y, row in enumerate(region.rows, region.top)
        for x in range(row.bit_length())
        if row >> x & 1
    }


def drawn(*operations):
    drawing = Drawing()
    assert all(drawing.add(operation) for operation in operations)
    return drawing


def circle(count=24, centre=800 + 600j, radius=300):
    return [centre + cmath.rect(radius, cmath.tau * step / count) for step in range(count + 1)]


def places(operations):
    values = [value for operation in operations for value in operation.points]
    return [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]


def distance(point, start, end):
    along = 0 if start == end else min(max(((point - start) / (end - start)).real, 0), 1)
    return abs(point - start - along * (end - start))


@pytest.mark.parametrize("seed", range(24))
def test_a_line_covers_the_pixels_within_half_its_width(seed):
    rng = random.Random(seed)
    x0, y0, x1, y1 = (rng.choice([0, 40, rng.randrange(70)]) for _ in range(4))
    width = PEN_WIDTHS[seed % 4]
    covered = pixels(line_region((x0, y0, x1, y1), width))
    for x in range(115):
        for y in range(115):
            beyond = distance(complex(x, y), complex(x0, y0), complex(x1, y1)) - width / 2
            assert abs(beyond) < 1e-6 or ((x, y) in covered) == (beyond < 0)


def test_regions_stay_on_the_sheet():
    region = line_region((0, 0, WIDTH - 1, HEIGHT - 1), 84)
    for each in (region, region.grown()):
        assert (each.top, len(each.rows)) == (0, HEIGHT)
        assert all(0 < row <= FULL_ROW for row in each.rows)


@pytest.mark.parametrize("seed", range(40))
def test_flood_agrees_with_a_search_pixel_by_pixel(seed):
    rng = random.Random(seed)
    density = rng.choice([0.55, 0.65, 0.8, 0.97])
    free = [sum((rng.random() < density) << x for x in range(90)) for _ in range(rng.choice([1, 3, 25]))]
    unseen = pixels(Region(0, free))
    start = rng.choice(sorted(unseen))
    found, queue = set(), [start]
    for x, y in queue:
        if (x, y) in unseen and (x, y) not in found:
            found.add((x, y))
            queue += [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    assert pixels(flood(free, *start)) == found


def test_a_fill_stays_inside_the_thinnest_circle():
    drawing = drawn(*Pen(0, PEN_WIDTHS[0]).move(circle()), Fill(RED, 800, 600))
    assert [drawing.colour_at(x, 600) for x in (490, 500, 510, 800)] == [PAPER, 0, RED, RED]


def test_the_eraser_opens_a_way_for_a_fill():
    gap = Stroke(PAPER, 38, (1100, 600))
    assert drawn(*Pen(0, 8).move(circle()), gap, Fill(RED, 800, 600)).colour_at(0, 0) == RED


def test_a_grown_region_is_one_pixel_larger_on_every_side():
    assert list(Region(10, [0b1 << 20, 0b101 << 20]).grown().boxes()) == [(19, 9, 22, 10), (19, 10, 24, 13)]


@pytest.mark.parametrize("seed", range(10))
def test_the_boxes_of_its_bands_cover_a_region_exactly(seed):
    rng = random.Random(seed)
    region = Region(7, rng.choices([0, *(rng.getrandbits(60) for _ in range(3))], k=250))
    boxes = [box for band in region.bands() for box in band.boxes()]
    covered = {(x, y) for x0, y0, x1, y1 in boxes for x in range(x0, x1) for y in range(y0, y1)}
    assert covered == pixels(region)


def test_a_ragged_region_lists_the_same_pixels_in_its_colour():
    rng = random.Random(0)
    region = Region(7, [rng.getrandbits(WIDTH) for _ in range(5)])
    assert region.ragged
    assert not Region(0, [FULL_ROW] * HEIGHT).ragged
    inside = pixels(region)
    places = ((x, y) for y in range(7, 12) for x in range(WIDTH))
    assert region.rgba(0x123456) == b"".join(
        b"\x12\x34\x56\xff" if at in inside else bytes(4) for at in places
    )


def test_the_raster_tells_hundreds_of_colours_apart():
    raster = Raster()
    for colour in range(300):
        raster.paint(Region(colour, [FULL_ROW]), colour)
    assert [raster.colour_at(7, y) for y in range(301)] == [*range(300), PAPER]
    assert raster.region_at(7, 257) == Region(257, [FULL_ROW])


def test_undo_and_redo_step_through_strokes_fills_and_clears():
    drawing = Drawing()
    steps = [
        (Undo(), PAPER), (Fill(RED, 0, 0), RED), (Stroke(BLUE, 8, (90, 5)), RED), (More((0, 5)), BLUE),
        (Clear(), PAPER), (Undo(), BLUE), (Undo(), RED), (Redo(), BLUE), (Undo(), RED),
        (DOT, 0), (Redo(), 0), (Undo(), RED), (Undo(), PAPER),
    ]  # fmt: skip
    for operation, colour in steps:
        drawing.add(operation)
        assert drawing.colour_at(5, 5) == colour, operation


class Ledger:
    """A surface that is the list of what was drawn on it."""

    def __init__(self):
        self.pieces, self.draws, self.kept = [], 0, 0

    def draw(self, mark, pieces):
        self.pieces += pieces
        self.draws += 1

    def clear(self):
        self.pieces = []

    def save(self):
        self.kept += 1
        return self.pieces.copy()

    def restore(self, saved):
        self.pieces = saved.copy()

    def discard(self, saved):
        self.kept -= 1


@pytest.mark.parametrize("seed", range(10))
def test_a_surface_shows_the_marks_whenever_it_catches_up(seed):
    rng = random.Random(seed)
    history, surface = History(), Ledger()
    replay = Replay(history, surface)
    for turn in range(400):
        stroke = [Stroke(0, 8, (turn, 0)), More((turn, 1)), More((turn, 2))]
        for operation in rng.choice([stroke] * 30 + [[Undo()] * rng.randrange(30), [Redo()] * 9]):
            history.apply(operation)
            if rng.random() < 0.3:
                replay.seek(history.shown)
                assert surface.pieces == [p for mark in history.marks[: history.shown] for p in mark.pieces]
    replay.close()
    assert surface.kept == 0


def test_every_undo_on_a_long_picture_redraws_only_a_few_marks():
    history, surface = History(), Ledger()
    replay = Replay(history, surface)
    for _ in range(2010):
        history.apply(DOT)
        replay.seek(history.shown)
    assert surface.kept <= UNDO_DEPTH // CHECKPOINT_EVERY + 1
    while history.can_undo:
        surface.draws = 0
        history.apply(Undo())
        replay.seek(history.shown)
        assert surface.draws < CHECKPOINT_EVERY
    assert history.shown == 2010 - UNDO_DEPTH


def test_a_very_long_stroke_is_drawn_in_short_steps():
    history, surface = History(), Ledger()
    replay = Replay(history, surface)
    for operation in [DOT, *(More((x, 9)) for x in range(1000)), DOT]:
        history.apply(operation)
    replay.step(2)
    assert len(surface.pieces) == PIECES_A_STEP
    replay.seek(2)
    assert surface.pieces == history.marks[0].pieces + history.marks[1].pieces


def test_a_late_joiner_gets_the_fills_that_the_drawer_got():
    rng = random.Random(1)
    live, fills = Drawing(), {}
    for _ in range(120):
        x, y = rng.randrange(WIDTH), rng.randrange(HEIGHT)
        line = Stroke(rng.choice([0, RED]), 18, (x, y, rng.randrange(WIDTH), rng.randrange(HEIGHT)))
        operation = rng.choice([line, line, Fill(rng.randrange(PAPER), x, y), Undo()])
        live.add(operation)
        if isinstance(operation, Fill):
            fills[operation] = live.filled(live.history.marks[-1], operation)
        while live.settle():
            pass
    late = drawn(*live.operations)
    marks = [mark for mark in late.history.marks if isinstance(mark.operation, Fill)]
    assert len(marks) > 10
    assert all(late.filled(mark, mark.operation) == fills[mark.operation] for mark in marks)


@pytest.mark.parametrize(
    "operation",
    [
        Stroke(0, 8, ()), Stroke(0, 8, (1, 2, 3)), Stroke(0, 9, (1, 2)), Stroke(-1, 8, (1, 2)),
        Stroke(0, 8, (WIDTH, 0)), Stroke(0, 8, (0, -1)), Stroke(0, 8, (1, 1) * (limits.MAX_PIECE + 1)),
        More((1, 2)), Fill(PAPER + 1, 0, 0), Fill(0, 0, HEIGHT),
    ],
)  # fmt: skip
def test_a_malformed_operation_is_refused_and_costs_nothing(operation):
    budget = Budget()
    assert not budget.admit(operation)
    assert budget == Budget()


def test_a_stroke_cannot_go_on_after_an_undo():
    assert not drawn(DOT, Undo()).add(More((9, 9)))


@pytest.mark.parametrize(
    ("nearly_full", "operation"),
    [
        (Budget(operations=limits.MAX_OPERATIONS - 1), DOT),
        (Budget(points=limits.MAX_POINTS - 1), DOT),
        (Budget(ink=limits.MAX_INK - 10), Stroke(0, 8, (0, 0, 4, 6))),
        (Budget(repaints=limits.MAX_REPAINTS - 1), Undo()),
    ],
)
def test_each_limit_holds_exactly(nearly_full, operation):
    assert nearly_full.admit(operation)
    full = replace(nearly_full)
    assert not nearly_full.admit(operation)
    assert nearly_full == full


def test_four_minutes_of_scribbling_at_120_hz_fit():
    pen, budget = Pen(0, 8), Budget()
    for tick in range(240 * 120):
        assert all(map(budget.admit, pen.move([800 + 600j + cmath.rect(300, tick / 10)])))


def test_a_tap_makes_one_dot():
    pen = Pen(RED, 18)
    assert pen.move([10.5 + 20.5j]) + pen.move([11 + 21j]) == [Stroke(RED, 18, (10, 20))]


def test_a_fast_circle_is_round_and_keeps_up_with_the_finger():
    pen, line = Pen(0, 8), []
    for place in circle(count=10):
        line += places(pen.move([place]))
        assert abs(line[-1] - place) < 1.5
    middles = [(a + b) / 2 for a, b in pairwise(line[1:])]
    assert all(abs(abs(middle - (800 + 600j)) - 300) < 4 for middle in middles)  # a decagon is 15 off


def test_a_corner_stays_sharp():
    corner = [100 + 100j, 400 + 100j, 400 + 400j]
    assert places(Pen(0, 8).move(corner)) == corner


def test_a_stroke_that_leaves_the_sheet_does_not_run_along_its_edge():
    operations = Pen(0, 8).move([50 + 100j, -50 + 100j, -50 + 500j, 50 + 500j])
    assert operations == [Stroke(0, 8, (50, 100, 0, 100)), Stroke(0, 8, (0, 500, 50, 500))]


def test_a_long_move_is_cut_into_pieces_that_a_host_accepts():
    operations = Pen(0, 8).move(circle(count=200))
    assert len(operations) > 3
    assert all(map(Budget().admit, operations))
