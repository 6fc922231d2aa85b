from game.core.fireworks.moods import MOST_SQUEEZED, Mood, Moods
from game.core.fireworks.physics.fall import Fall
from game.core.fireworks.physics.snapshot import restore
from harness.fireworks.piles import pile_of


def faces(pile, drop, seconds=3):
    """Each change of face, by size."""
    fall, moods, seen = Fall(pile, drop), Moods(), {}
    for step in range(60 * seconds):
        for merge in fall.step():
            moods.merged(merge, step / 60)
        shown = moods.of(fall.pile, step / 60)
        assert list(shown.values()).count(Mood.SQUEEZED) <= MOST_SQUEEZED
        for body in fall.pile.bodies:
            past, mood = seen.setdefault(body.size, []), shown.get(body, Mood.CALM)
            past += [mood] * (past[-1:] != [mood])
    assert not moods.passing
    return seen


def test_a_firework_gasps_on_its_way_down_and_squeezes_what_it_lands_on():
    seen = faces(pile_of((3, 24, 576), awake=False), (5, 39))
    assert seen[3] == [Mood.CALM, Mood.SQUEEZED, Mood.CALM]
    assert (seen[5][0], seen[5][-1]) == (Mood.FALLING, Mood.CALM)
    assert Mood.WORRIED not in seen[5]


def test_a_merge_makes_a_glad_firework():
    assert faces(pile_of((2, 200, 582), awake=False), (2, 200))[3] == [Mood.GLAD, Mood.CALM]


def test_only_one_that_lies_close_to_the_line_is_worried():
    pile = restore(pile_of((6, 49, 175), (6, 300, 185), awake=False))
    assert Moods().of(pile, 0) == {pile.bodies[0]: Mood.WORRIED}
