"""The pictures that the build makes. They need the npm packages, though no browser."""

from random import Random

from game.cli.site import licences
from game.core.drawing import PAPER, Drawing, Fill
from harness.paletteduck.duck_skills import hand, things


def test_every_picture_is_within_the_limits():
    assert set(hand().things) == {thing for thing in things() if thing.emoji}
    assert len(hand().things) >= 250
    for thing in hand().things:
        assert all(map(Drawing().add, hand().draw(thing, Random(0)))), thing.key


def test_no_fill_leaks_or_lands_on_a_line():
    for thing in hand().things[::8]:
        drawing = Drawing()
        for operation in hand().draw(thing, Random(thing.key)):
            if isinstance(operation, Fill):
                assert drawing.colour_at(operation.x, operation.y) in (PAPER, operation.colour), thing.key
            drawing.add(operation)
        assert drawing.colour_at(0, 0) == PAPER, thing.key


def test_the_pictures_and_the_drawings_are_credited():
    text = licences.collect()
    assert "designed by OpenMoji" in text
    assert "Attribution-ShareAlike 4.0 International Public" in text
    assert "Quick, Draw!" in text
