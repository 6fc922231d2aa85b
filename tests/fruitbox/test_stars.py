from math import dist
from random import Random

from game.core.fruitbox.stars import DRAG, GRAVITY, Stars


def thrown(seed, apples=1, now=0):
    stars = Stars(Random(seed))
    stars.throw([(0, 0)] * apples, now)
    return stars


def places(stars, now):
    ends = [complex(*star.start) + star.flight.flown(now) for star in stars.thrown]
    return [(end.real, end.imag) for end in ends]


def test_an_apple_throws_three_to_five_stars_of_three_to_eight_pixels():
    bursts = [thrown(seed).thrown for seed in range(100)]
    assert {len(burst) for burst in bursts} == {3, 4, 5}
    assert {star.size for burst in bursts for star in burst} == {3, 4, 5, 6, 7, 8}


def test_stars_spread_slow_down_and_fall():
    stars = thrown(1, 30)
    moments = [places(stars, age) for age in (0, 0.1, 0.39, 0.49)]
    assert len({(x > 0, y > 0) for x, y in moments[1]}) == 4
    for first, second, third, last in zip(*moments, strict=True):
        assert dist(first, (0, 0)) < 1
        assert abs(last[0] - third[0]) <= abs(second[0] - first[0])
    assert sum(y for _, y in moments[3]) / len(moments[3]) > 30


def test_stars_start_solid_and_fade_out_within_half_a_second_to_a_second():
    flights = {star.flight for star in thrown(1, 30).thrown}
    assert all(flight.opacity(0) == 1 > flight.opacity(0.5) > 0 >= flight.opacity(1) for flight in flights)
    assert 0 < sum(flight.opacity(0.75) > 0 for flight in flights) < len(flights)


def test_no_two_stars_of_an_apple_fly_together_and_a_whole_board_is_a_dozen_flights():
    for seed in range(20):
        stars = thrown(seed).thrown
        assert len({star.flight.velocity for star in stars}) == len(stars)
    assert len({star.flight for star in thrown(0, 170).thrown}) == 12


def test_the_formula_agrees_with_small_steps_whatever_is_thrown_meanwhile():
    late = 1e6  # a page that has been open for days
    stars = thrown(4, 3, late)
    first = list(stars.thrown)
    stars.throw([(4000, -70)] * 3, late + 0.2)
    found = dict(zip(stars.thrown, places(stars, late + 0.45), strict=True))
    for star in first:
        at, velocity, step = complex(*star.start), star.flight.velocity, 0.45 / 2000
        for _ in range(2000):
            at += velocity * step
            velocity += (GRAVITY * 1j - DRAG * velocity) * step
        assert dist(found[star], (at.real, at.imag)) < 0.1


def test_at_the_cap_the_oldest_go_first():
    stars = thrown(3, 30)
    for _ in range(4):
        stars.throw([(5000, 0)] * 10, 0.1)
    stars.throw([(9000, 0)] * 20, 0.2)
    flying = places(stars, 0.2)
    assert len(flying) == 200
    assert not any(dist(place, (0, 0)) < 1000 for place in flying)
    assert sum(dist(place, (9000, 0)) < 1 for place in flying) >= 60


def test_a_throw_drops_the_stars_that_are_gone():
    stars = thrown(5, 30)
    stars.throw([(0, 0)], 1)
    assert 3 <= len(stars.thrown) <= 5
