from game.core.drawing import More, Press, Stroke, pack, unpack

PRESSED = [Stroke(0, 8, (5, 5)), Press(12), More((50, 5)), More((90, 5)), Press(28), More((200, 5))]


def test_a_packed_picture_keeps_a_stylus_s_pressure():
    assert unpack(pack(PRESSED, 100)) == PRESSED


def test_a_thinned_stroke_has_its_mean_width():
    assert unpack(pack(PRESSED, 1)) == [PRESSED[0], Press(15), More((5, 5, 50, 5, 90, 5, 200, 5))]
