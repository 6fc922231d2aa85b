"""What the list of things adds to a word that is dealt from it."""

from random import Random

import pytest

from game.core.paletteduck.dealing.wording import MAX_RIVALS, Wording
from game.core.paletteduck.hints import blank_mask, can_hint, lengths, with_hint
from game.core.words import Verdict, accepted, judge, letters_of
from game.core.words.folding import spelt
from harness.paletteduck.duck_skills import things


def dealt(key, language, *others):
    thing = things()[key]
    entries = {code: thing.entry(code) for code in others}
    return Wording(thing.entry(language), entries, True, language=language).knowing(things())


@pytest.mark.parametrize(
    ("key", "language", "guess", "verdict"),
    [
        ("strawberry", "en", "🍓", Verdict.RIGHT),
        ("dog", "ko", "🐶", Verdict.RIGHT),
        ("hippo", "de", "🦛", Verdict.RIGHT),
        ("strawberry", "en", "is it 🍓", Verdict.CONTAINS),
        ("strawberry", "en", "🍌", Verdict.WRONG),
        ("cat", "en", "kitty", Verdict.RIGHT),
        ("turkey", "es", "guajolote", Verdict.RIGHT),
        ("corn", "fr", "blé d’Inde", Verdict.RIGHT),
        ("koala", "zh", "無尾熊", Verdict.RIGHT),
        ("door", "vi", "cửa", Verdict.RIGHT),
        ("door", "vi", "cua", Verdict.CLOSE),
        ("door", "vi", "cưa", Verdict.CLOSE),
        ("crab", "vi", "cua", Verdict.RIGHT),
        ("cat", "vi", "meo", Verdict.RIGHT),
    ],
)
def test_a_guess_at_a_built_in_thing(key, language, guess, verdict):
    assert dealt(key, language).judge(guess) is verdict


def test_a_rival_counts_in_every_language_of_the_room():
    assert dealt("door", "en", "vi").judge("cua") is Verdict.CLOSE


@pytest.mark.parametrize("language", things().languages)
def test_no_things_name_is_right_for_another_that_spells_it_otherwise(language):
    alike = {}
    for thing in things():
        for word in accepted(thing.entry(language)):
            alike.setdefault(letters_of(word).removesuffix(spelt("요")), {})[thing] = word
    for group in filter(lambda group: len(group) > 1, alike.values()):
        for thing in group:
            wording, own = dealt(thing.key, language), set(map(spelt, accepted(thing.entry(language))))
            right = {spelt(word) for word in group.values() if wording.judge(word) is Verdict.RIGHT}
            assert right <= own
            assert len(wording.rivals) < MAX_RIVALS / 2


@pytest.mark.parametrize("guess", ["도서관", "도서곤", "bibliothèque", "biblioteque"])
def test_a_meaning_is_no_answer_and_is_kept_from_the_others_even_when_near(guess):
    assert judge(guess, "library") is Verdict.WRONG
    assert Wording("library", {"fr": "bibliothèque"}, meaning="도서관").judge(guess) is Verdict.CONTAINS


@pytest.mark.parametrize(
    ("word", "shown"), [("تُفَّاحَة", [5]), ("น้ำแข็ง", [4]), ("תַּפּוּחַ", [4]), ("كرة القدم", [3, 5])]
)
def test_the_length_stays_the_same_as_hints_come(word, shown):
    masks = [blank_mask(word)]
    while can_hint("initial", word, masks[-1]):
        masks.append(with_hint("initial", word, masks[-1], Random(0)))
    assert len(masks) > 2
    assert [lengths(mask) for mask in masks] == [shown] * len(masks)
