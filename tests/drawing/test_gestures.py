import pytest

from game.core.drawing.gestures import Begin, Contact, End, Gestures, Move, Pinch, TakeBack

HERE, THERE, FAR = 100 + 100j, 200 + 100j, 300 + 250j


def finger(place, time, size=30, id=1):
    return Contact(id, "touch", place, time, size)


def stylus(place, time):
    return Contact(9, "pen", place, time)


def drawing_to(place, size=30):
    gestures = Gestures()
    assert gestures.down(finger(HERE, 0, size)) == []
    assert gestures.move(finger(place, 0.05, size)) == [Begin(HERE), Move(place)]
    return gestures


def tap(gestures, place, time):
    return gestures.down(finger(place, time)) + gestures.up(finger(place + 2, time + 0.05))


@pytest.mark.parametrize("size", [1, 24, 52, 102, 120, 129])
def test_a_fingertip_and_a_flat_thumb_draw(size):
    assert drawing_to(THERE, size).up(finger(FAR, 0.2, size)) == [Move(FAR), End()]


def test_a_hand_draws_nothing_and_a_finger_draws_beside_it():
    gestures = Gestures()
    assert gestures.down(finger(FAR, 0, 230)) == gestures.down(finger(HERE, 0.1, id=2)) == []
    assert gestures.move(finger(THERE, 0.2, 230)) == gestures.up(finger(THERE, 0.3, 230)) == []
    assert gestures.move(finger(THERE, 0.4, id=2)) == [Begin(HERE), Move(THERE)]


def test_the_edge_of_a_hand_gives_way_to_a_fingertip():
    gestures = drawing_to(HERE + 6, 120)
    assert gestures.down(finger(FAR, 2, id=2)) == [TakeBack()]
    assert gestures.move(finger(THERE, 2.1, id=2)) == [Begin(FAR), Move(THERE)]


@pytest.mark.parametrize("size", [30, 120])
def test_a_stray_finger_takes_nothing_from_a_stroke_under_way(size):
    gestures = drawing_to(THERE, size)
    assert gestures.down(finger(FAR, 0.5, id=2)) == gestures.move(finger(HERE, 0.6, id=2)) == []
    assert gestures.move(finger(FAR, 0.7, size)) == [Move(FAR)]


@pytest.mark.parametrize(
    ("time", "spread", "cancelled"), [(0.3, TakeBack(), TakeBack()), (3, Move(FAR), End())]
)
def test_only_a_young_touch_is_taken_back_for_spreading_or_being_cancelled(time, spread, cancelled):
    assert drawing_to(THERE).move(finger(FAR, time, 240)) == [spread]
    assert drawing_to(THERE).cancel(finger(FAR, time)) == [cancelled]


def test_a_stylus_takes_back_the_hand_that_holds_it_but_not_a_finished_stroke():
    gestures = drawing_to(FAR)
    assert gestures.down(stylus(HERE, 0.2)) == [TakeBack(), Begin(HERE)]
    assert gestures.cancel(stylus(HERE, 0.3)) == [End()]
    assert tap(gestures, FAR, 1) == []
    assert tap(gestures, FAR, 3) == [Begin(FAR), End()]


def test_a_stylus_that_rests_mid_stroke_is_not_ended_by_a_touch():
    gestures = Gestures()
    gestures.down(stylus(HERE, 0))
    assert tap(gestures, FAR, 5) == []
    assert gestures.move(stylus(THERE, 6)) == [Move(THERE)]


def test_five_quick_dashes_are_five_even_if_a_release_goes_missing():
    gestures, seen = Gestures(), []
    for dash in range(5):
        seen += gestures.down(stylus(HERE + dash * 8, dash * 0.05))
        seen += gestures.move(stylus(HERE + dash * 8 + 20j, dash * 0.05 + 0.02))
        if dash != 2:
            seen += gestures.up(stylus(HERE + dash * 8 + 20j, dash * 0.05 + 0.03))
    assert [type(each) for each in seen if not isinstance(each, Move)] == [Begin, End] * 5


def test_the_second_half_of_a_double_tap_on_a_button_leaves_no_dot():
    gestures = Gestures()
    gestures.tap_elsewhere(HERE, 0)
    assert tap(gestures, HERE + 5, 0.2) == []
    assert tap(gestures, THERE, 0.3) == [Begin(THERE), End()]
    assert tap(gestures, HERE, 0.8) == [Begin(HERE), End()]


def test_a_stroke_that_starts_where_a_button_just_was_is_whole():
    gestures = Gestures()
    gestures.tap_elsewhere(HERE, 0)
    gestures.uncover(1)
    assert gestures.down(finger(HERE, 1.1)) == gestures.move(finger(HERE + 8, 1.15)) == []
    assert gestures.move(finger(THERE, 1.2)) == [Begin(HERE), Move(THERE)]


def test_a_pinch_draws_nothing_even_as_its_fingers_lift_and_land_by_turns():
    gestures = Gestures()
    assert gestures.down(finger(HERE, 0)) == gestures.down(finger(THERE, 0.05, id=2)) == []
    assert gestures.move(finger(300 + 100j, 0.1, id=2)) == [Pinch(150 + 100j, 200 + 100j, 2)]
    assert gestures.up(finger(FAR, 0.2, id=2)) == gestures.move(finger(THERE, 0.3)) == []
    assert gestures.down(finger(HERE, 0.4, id=3)) == []
    assert gestures.move(finger(150 + 100j, 0.5, id=3)) == [Pinch(150 + 100j, 175 + 100j, 0.5)]
    assert gestures.up(finger(HERE, 0.6, id=3)) == gestures.up(finger(THERE, 0.6)) == []
    assert tap(gestures, FAR, 1) == [Begin(FAR), End()]


def test_the_first_finger_of_a_pinch_is_taken_back_if_it_had_begun_to_draw():
    assert drawing_to(HERE + 20).down(finger(FAR, 0.1, id=2)) == [TakeBack()]
