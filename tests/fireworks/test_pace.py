from game.core.fireworks.pace import Pace


def after(*frames):
    pace = Pace()
    for milliseconds in frames:
        pace.note(milliseconds / 1000)
    return pace.strained


def test_one_long_frame_is_no_strain_and_a_run_of_slow_ones_is():
    assert not after(*[2] * 20, 500)
    assert after(*[9] * 10)


def test_strain_ends_only_once_frames_are_clearly_quick():
    assert not after(*[4] * 60)
    assert after(*[9] * 10, *[4] * 60)
    assert not after(*[9] * 10, *[2] * 20)
