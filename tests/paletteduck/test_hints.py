from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.paletteduck.hints import HIDDEN, blank_mask, can_hint, with_hint
from game.core.room.text.graphemes import characters
from game.core.words.judging import normalise


def hinted(word, *kinds, seed=0):
    mask, random = blank_mask(word), Random(seed)
    for kind in kinds:
        assert can_hint(kind, word, mask)
        mask = with_hint(kind, word, mask, random)
    return mask


def shown(mask):
    return "".join(cell or "_" for cell in mask)


@pytest.mark.parametrize(
    ("word", "mask"),
    [
        ("ice cream", "___ _____"),
        ("yo-yo", "__-__"),
        ("눈 사람!", "_ __!"),
        ("e\u0301clair", "______"),
        ("👩‍🚀", "_"),
    ],
)
def test_length_keeps_gaps_and_counts_as_a_reader_does(word, mask):
    assert shown(blank_mask(word)) == mask


@pytest.mark.parametrize(
    ("word", "masks"),
    [
        ("곰", ["ㄱ"]),
        ("딸기 잼", ["ㄸ_ _", "ㄸㄱ _", "ㄸㄱ ㅈ"]),
        ("cat", ["c__"]),
        ("a bee", ["a ___", "a b__"]),
        ("T셔츠", ["_ㅅ_", "_ㅅㅊ"]),
        ("PC방", ["P__", "P_ㅂ"]),
        ("x", []),
    ],
)
def test_initials_go_from_the_left_until_they_would_show_too_much(word, masks):
    assert [shown(hinted(word, *["initial"] * (n + 1))) for n in range(len(masks))] == masks
    assert not can_hint("initial", word, hinted(word, *["initial"] * len(masks)))


@pytest.mark.parametrize("word", ["곰", "cat", "PC방", "x"])
def test_a_short_word_gets_no_letter(word):
    assert not can_hint("letter", word, blank_mask(word))


def test_a_letter_is_one_syllable_and_never_the_last():
    assert {shown(hinted("사과", "letter", seed=seed)) for seed in range(20)} == {"사_", "_과"}
    assert not can_hint("letter", "사과", hinted("사과", "letter"))


def test_a_letter_goes_where_nothing_shows_yet():
    assert {shown(hinted("사과", "initial", "letter", seed=seed)) for seed in range(20)} == {"ㅅ과"}
    assert shown(hinted("사과", "initial", "initial", "letter")) in {"사ㄱ", "ㅅ과"}


def test_a_latin_letter_is_two_characters_at_random():
    masks = {hinted("elephant", "letter", seed=seed) for seed in range(20)}
    assert len(masks) > 5
    assert {mask.count(HIDDEN) for mask in masks} == {6}


@settings(derandomize=True, max_examples=300, database=None, deadline=None)
@given(
    st.text("곰사과딸abcé7ㅋ -!", min_size=1, max_size=12).filter(normalise),
    st.lists(st.sampled_from(["initial", "letter"]), max_size=12),
    st.integers(0, 99),
)
def test_every_hint_shows_something_new_and_none_shows_the_whole_word(word, kinds, seed):
    mask, cells = blank_mask(word), characters(word)
    secret = [place for place, cell in enumerate(mask) if cell == HIDDEN]
    for kind in kinds:
        if can_hint(kind, word, mask):
            before, mask = mask, with_hint(kind, word, mask, Random(seed))
            assert mask != before
    syllables = [place for place in secret if cells[place] in "곰사과딸"]
    others = [place for place in secret if place not in syllables]
    assert normalise("".join(mask)) != normalise(word)
    assert not syllables or any(mask[place] != cells[place] for place in syllables)
    assert 2 * sum(mask[place] == HIDDEN for place in others) >= len(others)


def test_punctuation_shows_for_free():
    assert "".join(cell or "_" for cell in blank_mask("Rubik's cube, C#!")) == "_____'_ ____, __!"


@pytest.mark.parametrize(
    ("word", "entries", "kind", "masks"),
    [
        ("猫", ["猫"], "initial", set()),
        ("苹果", ["苹果"], "initial", {"苹_"}),
        ("苹果", ["苹果"], "letter", set()),
        ("狮子", ["狮子/狮"], "initial", {"_子"}),
        ("狐狸", ["狐狸", "きつね/狐"], "initial", {"_狸"}),
        ("꿀벌", ["꿀벌/벌"], "letter", {"꿀_"}),
        ("ぶどう", ["ぶどう/葡萄"], "initial", {"ぶ__"}),
        ("đũa", ["đũa"], "initial", {"đ__"}),
    ],
)
def test_a_hint_in_any_script_spells_no_right_answer(word, entries, kind, masks):
    mask = blank_mask(word)
    seeds = range(10) if can_hint(kind, word, mask, entries) else ()
    assert {shown(with_hint(kind, word, mask, Random(seed), entries)) for seed in seeds} == masks
