from random import Random

import pytest

from game.core.room.text.codes import ALPHABET, new_code, read_code
from game.core.room.text.names import BadName, clean_name, distinct_name

KOREAN_KEYS = dict(
    zip("QWERTYUIOPASDFGHJKLZXCVBNM", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", strict=True)
)


def test_codes_have_six_characters_and_no_look_alikes():
    random = Random(1)
    codes = {new_code(random) for _ in range(500)}
    assert len(codes) == 500
    assert all(len(code) == 6 and read_code(code) == code for code in codes)
    assert set("".join(codes)) == set(ALPHABET)
    assert not set(ALPHABET) & set("0O1IL2Z5S8B")


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("ac34dk", "AC34DK"),
        (" ac3 – 4dk\n", "AC34DK"),
        ("AC-34-\u200bDK", "AC34DK"),
        ("ａｃ３４\u3000ＤＫ", "AC34DK"),
        ("ㅁㅊ34아", "AC34DK"),
        ("과ㄸ34", "RHKE34"),
        ("닭34", "EKFR34"),
        ("ㅀㄳ34", "FGRT34"),
        ("웨ㅖ34", "DNPP34"),
        ("https://example.org/sub/#/room/ac34dk", "AC34DK"),
        ("같이 놀아요! http://192.168.0.2:8000/?from=chat#/room/AC34DK 얼른", "AC34DK"),
        ("TCWPFH.", "TCWPFH"),
        ("gre fk4.", "GREFK4"),
        ("“Gr ef k4” ！", "GREFK4"),
        ("ㅎㄱㄷ 라4。", "GREFK4"),
        ("Room code: TCWPFH", "TCWPFH"),
        ("Room code: TCWPFH.", "TCWPFH"),
        ("“tcwpfh”!", "TCWPFH"),
        ("Come and play Fireworks Festival! Room code: TCWPFH", "TCWPFH"),
        ("불꽃 축제 같이 해요! 방 코드: TCWPFH", "TCWPFH"),
        ("코드는 tcwpfh야", "TCWPFH"),
        ("PLEASE join TCWPFH in the garden", "TCWPFH"),
        ("the code is tcwpfh, hungry friend", "TCWPFH"),
        ("use the AC3-4DK one", "AC34DK"),
        ("방 코드: ㅁㅊ34아.", "AC34DK"),
        ("Room code: TCWPF0", "TCWPF0"),  # mistyped, which is then corrected in place
    ],
)
def test_a_code_is_read_however_it_was_typed(typed, code):
    assert read_code(typed) == code


@pytest.mark.parametrize("key", KOREAN_KEYS)
def test_every_key_of_the_korean_keyboard(key):
    assert read_code(f"34679{KOREAN_KEYS[key]}") == f"34679{key}"


@pytest.mark.parametrize(
    "typed", ["", "AC34D", "AC34DKK", "AC34D!", "https://example.org/", "#/room/AC34DKK", "漢字漢字漢字"]
)
def test_what_cannot_be_a_code(typed):
    assert read_code(typed) is None


@pytest.mark.parametrize(
    "typed", ["please let me in, friend", "get in the car", "Room code: TCWPF", "방 코드 알려 줘"]
)
def test_a_sentence_with_no_code_in_it(typed):
    assert read_code(typed) is None


@pytest.mark.parametrize(
    "one", ["a", "한", "\u1112\u1161\u11ab", "e\u0301", "👩🏽‍🚀", "👨‍👩‍👧‍👦", "🇰🇷", "1️⃣", "กี่", "क्षि"]
)
def test_sixteen_characters_as_a_reader_counts_them(one):
    assert clean_name(one * 16)
    with pytest.raises(BadName) as refusal:
        clean_name(one * 17)
    assert refusal.value.reason == "too-long"


@pytest.mark.parametrize("blank", ["", " \t\n", "\u200b\u200d", "\u3164", "\u0301", "\u202e\x00"])
def test_a_name_that_shows_nothing_is_empty(blank):
    with pytest.raises(BadName) as refusal:
        clean_name(blank)
    assert refusal.value.reason == "empty"


def test_a_name_loses_only_what_could_mislead():
    assert clean_name("  Mi\u202ena \n Kim ") == "Mina Kim"
    assert clean_name("<b>&amp;") == "<b>&amp;"
    with pytest.raises(BadName):
        clean_name("a" + "\u0301" * 500)


def test_names_that_look_alike_are_numbered():
    assert distinct_name("Mina", ["Jun"]) == "Mina"
    assert distinct_name("Mina", ["ＭＩＮＡ", "mina 2"]) == "Mina 3"
    assert distinct_name("Mi\u200dna", ["Mina"]) == "Mi\u200dna 2"


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("T\u043em", "Tom"),
        ("Tom\u034f", "Tom"),
        ("\u03a4om", "Tom"),
        ("t\u043em", "TOM"),
        ("Torn", "Tom"),
        ("BiII", "Bill"),
        ("Zo\u0435\u0308", "Zoë"),
        ("力ナ", "カナ"),
        ("민\u115f아", "민아"),
    ],
)
def test_a_name_that_passes_for_another_is_told_apart(name, other):
    assert distinct_name(name, [other]) == f"{name} 2"
    assert distinct_name(other, [name]) == f"{other} 2"


def test_names_that_only_resemble_each_other_stay():
    names = ["Ian", "Lan", "Lân", "Tim", "Tom", "Том", "민아", "미나", "かな", "カナ"]
    assert [distinct_name(name, set(names) - {name}) for name in names] == names
