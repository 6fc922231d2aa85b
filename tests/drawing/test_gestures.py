import pytest

from game.core.drawing.gestures import Begin, Contact, End, Gestures, Move, TakeBack

HERE, THERE, FAR = 100 + 100j, 200 + 100j, 300 + 250j


def finger(place, time, size=30, id=1):
    return Contact(id, "touch", place, time, size)


def stylus(place, time):
    return Contact(9, "pen", place, time)


@pytest.mark.parametrize("size", [1, 24, 52, 102, 120, 129])
def test_a_fingertip_and_a_flat_thumb_draw(size):
    gestures = Gestures()
    assert gestures.down(finger(HERE, 0, size)) == [Begin(HERE)]
    assert gestures.move(finger(THERE, 0.1, size)) == [Move(THERE)]
    assert gestures.up(finger(FAR, 0.2, size)) == [Move(FAR), End()]


def test_a_hand_draws_nothing_and_a_finger_draws_beside_it():
    gestures = Gestures()
    assert gestures.down(finger(FAR, 0, 230)) == []
    assert gestures.down(finger(HERE, 0.1, id=2)) == [Begin(HERE)]
    assert gestures.move(finger(THERE, 0.2, 230)) == gestures.up(finger(THERE, 0.3, 230)) == []
    assert gestures.move(finger(THERE, 0.4, id=2)) == [Move(THERE)]


def test_the_edge_of_a_hand_gives_way_to_a_fingertip_but_a_thumb_that_is_drawing_does_not():
    resting, drawing = Gestures(), Gestures()
    resting.down(finger(FAR, 0, 120))
    assert resting.down(finger(HERE, 2, id=2)) == [TakeBack(), Begin(HERE)]
    drawing.down(finger(FAR, 0, 120))
    drawing.move(finger(THERE, 1, 120))
    assert drawing.down(finger(HERE, 2, id=2)) == []


@pytest.mark.parametrize(
    ("time", "spread", "cancelled"), [(0.3, TakeBack(), TakeBack()), (3, Move(THERE), End())]
)
def test_only_a_young_touch_is_taken_back_for_spreading_or_being_cancelled(time, spread, cancelled):
    for read, wanted in ((Gestures.move, spread), (Gestures.cancel, cancelled)):
        gestures = Gestures()
        gestures.down(finger(HERE, 0))
        assert read(gestures, finger(THERE, time, 240)) == [wanted]


def test_a_stylus_takes_back_the_hand_that_holds_it_but_not_a_finished_stroke():
    gestures = Gestures()
    gestures.down(finger(FAR, 0))
    assert gestures.down(stylus(HERE, 0.2)) == [TakeBack(), Begin(HERE)]
    assert gestures.cancel(stylus(HERE, 0.3)) == [End()]
    assert gestures.down(finger(FAR, 1)) == []
    assert gestures.down(finger(FAR, 3)) == [Begin(FAR)]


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
    assert gestures.down(finger(HERE + 5, 0.2)) == gestures.up(finger(HERE + 7, 0.25)) == []
    assert gestures.down(finger(THERE, 0.3)) + gestures.up(finger(THERE, 0.35)) == [
        Begin(THERE),
        Move(THERE),
        End(),
    ]
    assert gestures.down(finger(HERE, 0.8)) == [Begin(HERE)]


def test_a_stroke_that_starts_where_a_button_just_was_is_whole():
    gestures = Gestures()
    gestures.tap_elsewhere(HERE, 0)
    gestures.uncover(1)
    assert gestures.down(finger(HERE, 1.1)) == []
    assert gestures.move(finger(THERE, 1.2)) == [Begin(HERE), Move(THERE)]
