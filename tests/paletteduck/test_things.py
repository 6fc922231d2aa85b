import json
import re

import pytest

from game.core.paletteduck.guessing import headword, spellings
from game.core.paletteduck.things import Things
from game.core.paletteduck.wordlist.entries import read_words
from harness.paletteduck.duck_files import THINGS, things

HEADER = "key,category,difficulty,doodle,emoji"


def first_list(language):
    return json.loads(THINGS.with_name(f"{language}.json").read_bytes())


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_word_of_the_first_lists_stays_with_its_category_and_spellings(language):
    by_word = {thing.word(language): thing for thing in things()}
    for category, entries in first_list(language).items():
        for entry in entries:
            thing = by_word[headword(entry)]
            assert thing.category == category
            assert set(spellings(entry)) <= set(spellings(thing.entry(language)))


@pytest.mark.parametrize(("language", "script"), [("en", "[A-Za-z -]+"), ("ko", "[가-힣 ]+")])
def test_a_languages_words_all_differ_and_the_reader_would_take_them_as_they_are(language, script):
    entries = things().entries(language)
    assert tuple(read_words("\n".join(entries).encode()).words) == entries
    assert [entry for entry in entries if not re.fullmatch(script, headword(entry))] == []


def test_every_row_is_a_thing_of_its_own_and_the_duck_has_its_word_in_every_language():
    assert len(list(things())) == len(THINGS.read_bytes().splitlines()) - 1
    assert {thing.category for thing in things()} == set(first_list("en"))
    assert {thing.difficulty for thing in things()} == {"easy", "normal", "hard"}
    ducks = [thing for thing in things() if thing.doodle or thing.emoji]
    assert [thing for thing in ducks if not all(map(thing.entry, things().languages))] == []


def test_a_word_list_has_the_chosen_categories_less_what_the_language_lacks():
    food = things().entries("ko", ["food"])
    assert "떡볶이" in food
    assert "고양이" not in food
    assert things()["tteokbokki"].entry("en") == ""
    assert "" not in things().entries("en")


@pytest.mark.parametrize(
    ("entry", "key"),
    [
        ("태양/해", "sun"),
        ("해", "sun"),
        (" SUN!", "sun"),
        ("kitty/cat", "cat"),
        ("해골", "skull"),
        ("배", "pear"),
    ],
)
def test_an_entry_of_any_list_finds_its_thing(entry, key):
    assert things().find(entry) is things()[key]


def test_other_entries_find_nothing():
    assert things().find("photosynthesis") is None
    assert things().find("") is None


def test_a_new_column_is_a_new_language():
    more = Things(f"{HEADER},en,ja\nsun,nature,easy,,,sun,太陽/たいよう\n".encode())
    assert more.languages == ("en", "ja")
    assert more["sun"].word("ja") == "太陽"
    assert more.find("たいよう") is more["sun"]


@pytest.mark.parametrize(
    "data", [b"", b"<!doctype html>", b"\xff", f"{HEADER},en,ko\nsun,nature,easy,,,sun".encode()]
)
def test_another_file_is_refused(data):
    with pytest.raises(ValueError):
        Things(data)
