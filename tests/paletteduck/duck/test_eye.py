import cmath
import json
from math import tau
from random import Random

import pytest

from game.core.drawing import PAPER, Clear, Fill, History, Pen, Redo, Undo
from game.core.paletteduck.duck.eye import Eye
from game.core.paletteduck.duck.eye_ink import visible_lines
from game.core.paletteduck.duck.eye_network import Network
from game.core.paletteduck.duck.eye_sketch import SIDE, sketch
from harness.paletteduck.doodles import CHOOSING, REPORTED, TUNING, at_once, begun
from harness.paletteduck.duck_skills import WEIGHTS, eye, things

SUN = [
    [cmath.rect(0.5, tau * step / 24) for step in range(25)],
    *([cmath.rect(far, tau * ray / 9) for far in (0.62, 1)] for ray in range(9)),
]
BOX = [[-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j, -1 - 1j]]
TO_AND_FRO = [[complex((-1) ** row, row / 8) for row in range(-8, 9)]]


def drawn(lines, at=800 + 600j, size=400, colour=0, width=18):
    return [each for line in lines for each in Pen(colour, width).move(at + size * place for place in line)]


def history(*operations):
    marks = History()
    for operation in operations:
        marks.apply(operation)
    return marks


def seen(*operations):
    marks = history(*operations)
    return at_once(visible_lines(marks.marks[: marks.shown]))


@pytest.mark.parametrize(
    "style",
    [{}, {"at": 120 + 1080j, "size": 90, "width": 8}, {"size": 590, "colour": 0xFFD400, "width": 84}],
)
def test_it_sees_a_sun_of_any_size_place_colour_and_width(style):
    sightings = eye().look(history(*drawn(SUN, **style))).finish()
    assert sightings[0].thing.key == "sun"
    assert {sighting.thing for sighting in sightings} == set(eye().things)
    likelihoods = [sighting.likelihood for sighting in sightings]
    assert likelihoods == sorted(likelihoods, reverse=True)
    assert sum(likelihoods) == pytest.approx(1)


def test_it_follows_undo_redo_and_clear():
    sun, box = drawn(SUN), drawn(BOX)
    assert seen(*sun, *box) != seen(*sun)
    assert seen(*sun, *box, Undo()) == seen(*sun)
    assert seen(*sun, Undo(), Redo()) == seen(*sun)
    assert seen(*box, Clear(), *sun) == seen(*sun)
    assert seen(*sun, Clear(), Undo()) == seen(*sun)


def test_the_eraser_takes_only_what_was_there_before_it_and_under_it():
    sun, box = drawn(SUN, at=400 + 600j, size=300), drawn(BOX, at=1300 + 600j, size=200)
    eraser = drawn(TO_AND_FRO, at=1300 + 600j, size=280, colour=PAPER, width=84)
    assert seen(*sun, *box, *eraser) == seen(*sun)
    assert seen(*sun, *eraser, *box) == seen(*sun, *box)
    cut = seen(*drawn([[-1, 1]]), *drawn([[-1j, 1j]], colour=PAPER, width=84))
    assert [(line[0].real, line[-1].real) for line in cut] == [
        (400, pytest.approx(755, abs=12)),
        (pytest.approx(845, abs=12), 1200),
    ]


def test_colouring_in_hides_nothing_and_white_is_ink_on_a_filled_sheet():
    sun = seen(*drawn(SUN))
    assert seen(*drawn(SUN), Fill(0xFF0000, 800, 600)) == sun
    assert seen(*drawn(SUN), *drawn(TO_AND_FRO, size=150, colour=0xFFD400, width=38)) == sun
    assert seen(Fill(0x000040, 0, 0), *drawn(SUN, colour=PAPER)) == sun


def test_a_blank_sheet_shows_nothing_and_a_dot_does_no_harm():
    assert eye().look(history(*drawn(SUN, colour=PAPER))).finish() == ()
    assert len(eye().look(history(*drawn([[0j]]))).finish()) == len(eye().things)


def test_a_look_comes_in_slices_and_the_drawing_may_go_on_meanwhile():
    marks = history(*drawn(SUN))
    look = eye().look(marks)
    marks.apply(Clear())
    for _ in range(30):
        assert look.step()
        assert look.sightings == ()
    assert look.finish()[0].thing.key == "sun"
    assert not look.step()
    assert look.sightings[0].thing.key == "sun"


def test_a_sketch_spans_the_square_and_is_centred():
    pixels = at_once(sketch([[5000 + 7j, 9000 + 7j]]))
    assert [index for index, pixel in enumerate(pixels) if pixel] == list(range(14 * SIDE, 15 * SIDE))


def test_packed_arithmetic_gives_what_plain_arithmetic_gives():
    random = Random(1)
    filters = [[random.randint(-127, 127) for _ in range(3)] for _ in range(9)]
    dense = [[random.randint(-127, 127) for _ in range(2)] for _ in range(3)]
    pixels = [random.choice((0, random.randrange(256))) for _ in range(SIDE * SIDE)]
    layers = [
        {"kernel": 3, "stride": 2, "pool": 2, "scales": [1, -1, 1], "biases": [-900, 50, 0]},
        {"kernel": 1, "stride": 1, "pool": 0, "scales": [1, 1], "biases": [0, 7]},
    ]
    header = json.dumps({"categories": ["a", "b"], "layers": layers}).encode()
    network = Network(header + b"\n" + bytes(weight + 128 for row in filters + dense for weight in row))

    def convolved(x, y, channel):
        taps = [(x + tap % 3 - 1, y + tap // 3 - 1, filters[tap][channel]) for tap in range(9)]
        return sum(pixels[j * SIDE + i] * weight for i, j, weight in taps if i >= 0 and j >= 0)

    def total(channel):
        corners = [(x, y) for x in range(0, SIDE, 4) for y in range(0, SIDE, 4)]
        pooled = [max(convolved(x + i, y + j, channel) for i in (0, 2) for j in (0, 2)) for x, y in corners]
        return sum(
            max(0, top * layers[0]["scales"][channel] + layers[0]["biases"][channel]) for top in pooled
        )

    expected = [sum(total(n) * dense[n][out] for n in range(3)) + layers[1]["biases"][out] for out in (0, 1)]
    assert at_once(network.scores(pixels)) == expected


def test_the_weights_are_small_credited_and_for_the_things_of_the_list():
    weights = WEIGHTS.read_bytes()
    assert len(weights) < 500_000
    assert b"Quick, Draw!" in weights.partition(b"\n")[0]
    assert set(eye().things) == {thing for thing in things() if thing.doodle}
    assert len(eye().things) >= 200
    for spoilt in (weights[:-1], b"<!doctype html>"):
        with pytest.raises(ValueError):
            Eye(spoilt, things)


def test_no_drawing_serves_two_purposes_and_half_is_half_of_the_ink():
    assert len({*REPORTED, *TUNING, *CHOOSING}) == len(REPORTED) + len(TUNING) + len(CHOOSING)
    doodle = [[0, 1, 2], [0j, 1j, 2j, 3j, 4j, 5j, 6j], [9, 10, 11]]
    assert begun(doodle, 0.5) == [[0, 1, 2], [0j, 1j, 2j, 3j]]
    assert begun(doodle, 1) == doodle
