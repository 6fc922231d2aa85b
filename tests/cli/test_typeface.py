from game.cli.content.typeface import letters


def test_a_display_face_keeps_the_letters_of_its_languages_phrases_and_few_others():
    assert set("놀이마당0123456789") <= set(letters("ko"))
    assert "똠" not in letters("ko") and len(letters("ko")) < 1000
    assert set("Nori Madang") <= set(letters("en")) and "놀" not in letters("en")
