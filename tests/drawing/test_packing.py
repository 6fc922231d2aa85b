"""A finished picture in few bytes."""

import zlib
from cmath import rect
from random import Random

from game.core.drawing import Budget, Clear, Drawing, Fill, More, Press, Redo, Stroke, Undo, pack, unpack
from game.core.gallery import Kept
from game.core.gallery.wall import MAX_POINTS
from game.core.room import Codec

RED = 0xE5322D
PRESSED = [Stroke(0, 8, (5, 5)), Press(12), More((50, 5)), More((90, 5)), Press(28), More((200, 5))]


def scribble(points, random):
    """As a finger makes it: one point an operation, a stroke a second."""
    operations, place, heading = [], 800 + 600j, 0.0
    for number in range(points):
        heading += random.uniform(-0.4, 0.4)
        place += rect(random.uniform(3, 14), heading) + (800 + 600j - place) / 50
        point = round(place.real), round(place.imag)
        operations.append(More(point) if number % 60 else Stroke(RED, 18, point))
    return operations


def length(packed):
    """As it travels."""
    return len(Codec(Kept).encode(Kept(1, packed)))


def test_a_picture_within_its_share_comes_back_exactly_and_small():
    operations = [*scribble(3000, Random(1)), Fill(0xFFFFFF, 1599, 1199), Stroke(0, 84, (0, 0))]
    packed = pack(operations, 3001)
    assert unpack(packed) == operations
    assert length(packed) < 3 * 3000


def test_what_was_undone_or_cleared_is_not_kept():
    first, second, third = (Stroke(0, 8, (n, n)) for n in range(3))
    assert unpack(pack([first, Clear(), second, third, Undo(), Undo(), Redo()], 99)) == [second]
    assert unpack(pack([first, Clear(), Undo()], 99)) == [first]
    assert unpack(pack([], 99)) == []


def test_a_picture_past_its_share_is_thinned_and_still_holds_its_fill():
    ring = [800 + 600j + rect(300, step / 100) for step in range(630)]
    points = [(round(place.real), round(place.imag)) for place in ring]
    operations = [Stroke(0, 8, points[0]), *map(More, points[1:]), Fill(RED, 800, 600)]
    thinned, drawing = unpack(pack(operations, 120)), Drawing()
    assert 60 < sum(len(operation.points) // 2 for operation in thinned[:-1]) <= 120
    assert all(map(drawing.add, thinned))
    assert (drawing.colour_at(1080, 600), drawing.colour_at(1120, 600)) == (RED, 0xFFFFFF)


def test_damaged_bytes_give_no_picture_or_one_that_a_budget_can_judge():
    random, whole = Random(0), zlib.decompress(pack(scribble(130, Random(0)), 999))
    assert unpack(b"") == unpack(whole) == unpack(zlib.compress(whole[:3])) == []
    admitted = 0
    for _ in range(60):
        plain = bytearray(whole)
        plain[random.randrange(60)] = random.randrange(256)
        admitted += sum(map(Budget().admit, unpack(zlib.compress(plain))))
    assert admitted


def test_the_longest_game_keeps_its_gallery_under_a_megabyte():
    assert 210 * length(pack(scribble(2500, Random(2)), MAX_POINTS // 210)) < 1_000_000


def test_a_packed_picture_keeps_a_stylus_s_pressure():
    assert unpack(pack(PRESSED, 100)) == PRESSED


def test_a_thinned_stroke_has_its_mean_width():
    assert unpack(pack(PRESSED, 1)) == [PRESSED[0], Press(15), More((5, 5, 50, 5, 90, 5, 200, 5))]
