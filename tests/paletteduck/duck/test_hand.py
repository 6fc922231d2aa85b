from itertools import takewhile
from random import Random

import pytest

from game.cli.content.duck_pictures.svg import Shape
from game.cli.content.duck_pictures.tracing import BLACK, trace
from game.core.drawing import PAPER, Drawing, Fill, More
from game.core.paletteduck.duck.hand import Hand, pack_pictures
from harness.paletteduck.duck_skills import things

RED, BLUE = 0xFF0000, 0x0000FF
SQUARE = [88 + 88j, 488 + 88j, 488 + 488j, 88 + 488j, 88 + 88j]
BLUE_CORNER = Shape([[88 + 88j, 388 + 88j, 88 + 388j]], BLUE, None, 0)


def packed(*shapes):
    return pack_pictures({"box": trace(shapes)})


def draw(pictures, seed):
    return Hand(pictures, things()).draw(things()["box"], Random(seed))


@pytest.mark.parametrize(
    "outline",
    [SQUARE, SQUARE[:3], [*SQUARE[:4], 88 + 100j], []],
    ids=["whole", "half", "with a small gap", "none"],
)
def test_colours_stay_in_their_shapes_whatever_the_outline_leaves_open(outline):
    outlines = [Shape([outline], None, BLACK, 15)] if outline else []
    pictures = packed(Shape([SQUARE], RED, None, 0), BLUE_CORNER, *outlines)
    for seed in range(2):
        drawing = Drawing()
        assert all(map(drawing.add, draw(pictures, seed)))
        colours = [drawing.colour_at(x, y) for x, y in ((0, 0), (630, 380), (950, 800))]
        assert colours == [PAPER, BLUE, RED]


def test_the_outline_comes_first_and_no_two_drawings_are_alike():
    pictures = packed(Shape([SQUARE], RED, BLACK, 15), BLUE_CORNER)
    operations = draw(pictures, 1)
    colours = [operation.colour for operation in operations if not isinstance(operation, More)]
    outline = list(takewhile(BLACK.__eq__, colours))
    assert outline
    assert set(colours[len(outline) :]) == {RED, BLUE}
    assert isinstance(operations[-1], Fill)
    assert operations == draw(pictures, 1) != draw(pictures, 2)


def test_a_cut_file_is_refused():
    with pytest.raises(ValueError):
        Hand(packed(BLUE_CORNER)[:-1], things())
