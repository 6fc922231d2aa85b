from game.core.fireworks.physics.fall import CALM, Fall
from game.core.fireworks.physics.snapshot import Snapshot
from harness.fireworks.piles import pile_of, settled

ON_THE_FLOOR = pile_of((5, 200, 561), awake=False)  # its top is at 522


def test_a_firework_that_passes_the_line_on_its_way_down_never_warns():
    fall = Fall(Snapshot(), (5, 200))
    while not fall.done:
        fall.step()
        assert not fall.warning


def test_any_part_above_the_line_counts():
    assert settled(ON_THE_FLOOR, line=523).overflowed
    assert not settled(ON_THE_FLOOR, line=521).overflowed


def test_the_line_warns_for_two_seconds_and_then_the_game_is_over():
    fall = Fall(Snapshot(), (5, 200), line=560)
    warned = 0
    while not fall.done:
        warned += fall.warning
        fall.step()
    assert (warned, fall.overflowed) == (120, True)


def test_the_warning_ends_if_the_firework_moves_off():
    fall = Fall(ON_THE_FLOOR, line=560)
    fall.run(1.5)
    assert fall.warning
    fall.pile.bodies[0].x += 10
    fall.step()
    assert not fall.warning


def test_trembling_in_place_is_rest():
    fall = Fall(pile_of((5, 200, 561)), line=560)
    while not fall.done:
        fall.pile.bodies[0].vx = 60 if fall.steps % 2 else -60
        fall.step()
    assert not fall.pile.at_rest
    assert fall.overflowed
    assert fall.steps == CALM + 120


def test_the_wait_for_rest_ends_after_four_seconds():
    fall = Fall(pile_of((5, 200, 561)))
    while not fall.done:
        fall.pile.bodies[0].vx = 100 if fall.steps % 40 < 20 else -100
        fall.step()
    assert (fall.steps, fall.overflowed) == (240, False)
