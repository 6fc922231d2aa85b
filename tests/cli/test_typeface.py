from game.cli.typeface import letters


def test_the_display_face_keeps_the_letters_of_the_phrases_and_few_others():
    kept = letters()
    assert set("놀이마당") <= set(kept["korean"])
    assert set("Nori Madang0123456789") <= set(kept["latin"])
    assert "똠" not in kept["korean"] and len(kept["korean"]) < 1000
