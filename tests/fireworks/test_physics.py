from itertools import product
from math import hypot
from random import Random

import pytest

from game.core.fireworks.messages import VALUES
from game.core.fireworks.physics.body import HEIGHT, RADII
from game.core.fireworks.physics.fall import Fall
from game.core.fireworks.physics.snapshot import Snapshot, restore, save
from harness.fireworks.bot import is_inside, overlap, play, twins_touch
from harness.fireworks.piles import pile_of, settled, sizes


def on_floor(size, x):
    return (size, x, HEIGHT - RADII[size])


@pytest.fixture(scope="module")
def games():
    """`play` itself checks the box, the overlap and touching equals, and that the game ends."""
    return [list(play(seed)) for seed in range(4)]


def test_a_dropped_firework_lands_below_the_hand_and_sleeps():
    fall = settled(Snapshot(), (3, 120))
    assert save(fall.pile).places() == [(3, 120, pytest.approx(576, abs=0.2))]
    assert fall.pile.at_rest
    assert fall.steps < 90


@pytest.mark.parametrize(("top", "below"), [p for p in product(range(1, 6), range(1, 11)) if p[0] != p[1]])
def test_a_firework_dropped_dead_centre_rolls_off_spinning(top, below):
    under, over = settled(pile_of(on_floor(below, 200), awake=False), (top, 200)).pile.bodies
    assert over.y == pytest.approx(HEIGHT - over.radius, abs=0.5)
    assert abs(over.x - under.x) > 20
    assert over.angle != 0


def test_a_rolling_firework_turns_the_way_it_goes():
    fall = Fall(pile_of(on_floor(4, 60)))
    body = fall.pile.bodies[0]
    body.vx = 200
    fall.run()
    assert body.x > 100
    assert body.angle * body.radius == pytest.approx(body.x - 60, rel=0.5)


def test_a_near_miss_is_not_deflected():
    fall = settled(pile_of(on_floor(2, 200), awake=False), (1, 233))
    assert [body.x for body in fall.pile.bodies] == pytest.approx([200, 233], abs=0.01)


def test_three_ones_that_touch_in_one_step_give_a_two_and_a_one():
    fall = Fall(pile_of((1, 187, 587), (1, 213, 587), (1, 200, 564.5)))
    assert len(fall.step()) == 1
    fall.run()
    assert (sizes(fall), fall.points) == ([1, 2], 10)


def test_a_three_born_touching_a_three_gives_one_four_in_the_same_step():
    fall = Fall(pile_of((2, 182, 582), (2, 218, 582), (3, 200, 540)))
    assert [merge.size for merge in fall.step()] == [2, 3]
    assert (sizes(fall), fall.points, fall.largest_made) == ([4], 110, 4)


def test_the_merged_firework_appears_midway_and_inside_the_walls():
    fall = Fall(pile_of((4, 100, 300), (4, 162, 300)))
    fall.step()
    assert save(fall.pile).places() == [(5, 131, pytest.approx(300, abs=1))]
    fall = Fall(pile_of((4, 31, 569), (4, 31, 507)))
    fall.step()
    assert fall.pile.bodies[0].x == RADII[5]


def test_two_tens_explode_and_what_lay_on_them_falls():
    fall = settled(pile_of(on_floor(10, 100), on_floor(10, 300), (3, 200, 427)))
    assert (fall.points, fall.largest_made) == (2000, 10)
    assert save(fall.pile).places() == [(3, pytest.approx(200, abs=5), pytest.approx(576, abs=0.2))]


@pytest.mark.parametrize("x", [13, 60, 100, 101, 130, 200])
def test_a_one_squeezed_under_a_ten_is_neither_crushed_nor_shot_out(x):
    fall = Fall(pile_of(on_floor(1, x), (10, max(x, 100), 400), (9, 120, 210)))
    one = fall.pile.bodies[0]
    while not fall.done:
        fall.step()
        assert all(map(is_inside, fall.pile.bodies))
        assert one.y > 500
    assert fall.pile.at_rest
    assert overlap(fall.pile.bodies) < 1


def test_a_merge_inside_a_tight_pile_makes_room_and_throws_nothing():
    fall = Fall(
        pile_of(
            *[on_floor(9, 115), on_floor(9, 285), on_floor(1, 200), on_floor(2, 18), on_floor(2, 382)],
            *[(3, 200, 446), (7, 60, 380), (6, 351, 398), (8, 200, 349), (5, 310, 319)],
        )
    )
    while not fall.done:
        fall.step()
        assert all(is_inside(body) and body.y > 200 for body in fall.pile.bodies)
    assert 10 in sizes(fall)
    assert fall.pile.at_rest
    assert overlap(fall.pile.bodies) < 1
    assert not twins_touch(fall.pile.bodies)


def test_shells_on_one_spot_part():
    fall = settled(pile_of((3, 200, 500), (5, 200, 500)))
    assert fall.pile.at_rest
    assert overlap(fall.pile.bodies) < 1


def test_a_pile_at_rest_does_not_tremble(games):
    snapshot = next(turn.before for turn in games[0][100:] if not turn.before.moving)
    pile = restore(snapshot)
    for _ in range(60):
        pile.step()
    assert save(pile) == snapshot


def test_no_sleeping_firework_hangs_in_the_air(games):
    for turn in (turn for game in games for turn in game if turn.fall.pile.at_rest):
        bodies = turn.fall.pile.bodies
        for a in bodies:
            touching = [b for b in bodies if hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius + 2]
            assert a.y + a.radius > HEIGHT - 2 or any(b.y > a.y for b in touching) or len(touching) > 2


def test_nineteen_turns_in_twenty_settle_in_two_and_a_half_seconds(games):
    seconds = sorted(turn.seconds_to_rest for game in games for turn in game)
    assert seconds[int(len(seconds) * 0.95)] <= 2.5


def test_a_game_saved_and_restored_at_any_turn_goes_on_bit_for_bit(games):
    for turn in games[0]:
        fall = settled(VALUES.decode(VALUES.encode(turn.before)), (turn.size, turn.x))
        assert [(s.x, s.y, s.angle) for s in fall.pile.bodies] == [
            (s.x, s.y, s.angle) for s in turn.fall.pile.bodies
        ]


def test_a_snapshot_keeps_the_motion():
    fall = Fall(Snapshot(), (2, 77))
    fall.run(0.3)
    snapshot = save(fall.pile)
    assert snapshot.moving
    assert save(restore(snapshot)) == snapshot


@pytest.mark.parametrize("seed", range(20))
def test_any_heap_that_a_host_could_send_stays_finite(seed):
    random = Random(seed)
    heap = [(random.randint(1, 10), random.choice([0, 200, 400]), random.choice([0, 300])) for _ in range(12)]
    fall = settled(pile_of(*heap))
    assert VALUES.decode(VALUES.encode(save(fall.pile))) == save(fall.pile)
