import json
import re
import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

from game.cli.content import word_files
from game.cli.project import Problem
from game.core.paletteduck.hints import MAX_INITIALS, MAX_LETTERS, blank_mask, can_hint, with_hint
from game.core.paletteduck.wordlist.entries import fault_of, tidy_entry
from game.core.shell.languages import LANGUAGES
from game.core.words import Verdict, headword, judge, normalise, prompt, spellings
from game.core.words.things import DIFFICULTIES, Things
from harness.paletteduck.duck_skills import THINGS, things

HEADER = "key,category,difficulty,doodle,emoji"
LATIN = "[A-Za-zÀ-žƠ-ưẠ-ỹ' -]+"
# A Japanese word is shown in kana, which every child reads and which a hint can take apart.
SCRIPTS = {"en": "[A-Za-z -]+", "ko": "[가-힣 ]+", "ja": "[ぁ-ゖァ-ヶー]+", "zh": "[一-鿿A-Z]+"}
SCRIPTS |= dict.fromkeys(["es", "fr", "de", "vi"], LATIN)


@cache
def answers(thing):
    return set(re.sub(r" ?\(.*?\) ?", "", "/".join(filter(None, thing.entries.values()))).split("/"))


def first_list(language):
    return json.loads(Path(__file__).with_name(f"offered-{language}.json").read_bytes())


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_word_of_the_first_lists_stays_with_its_category_and_spellings(language):
    by_word = {thing.word(language): thing for thing in things()}
    for category, entries in first_list(language).items():
        for entry in entries:
            thing = by_word[headword(entry)]
            assert thing.category == category
            assert set(spellings(entry)) <= set(spellings(thing.entry(language)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_languages_words_all_differ_and_are_right_when_typed(language):
    entries = things().entries(language)
    assert len(entries) >= 1200
    shown = Counter(normalise(prompt(entry)) for entry in entries)
    assert [word for word, count in shown.items() if count > 1] == []
    assert [entry for entry in entries if fault_of(entry) or tidy_entry(entry) != entry] == []
    assert [entry for entry in entries if not unicodedata.is_normalized("NFC", entry)] == []
    assert [entry for entry in entries if judge(headword(entry), entry) is not Verdict.RIGHT] == []
    script = SCRIPTS.get(language, ".+")
    assert [entry for entry in entries if not re.fullmatch(script, headword(entry))] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_hints_show_a_whole_word(language):
    """Hints see a word's shape and the answers within it, so one word stands for all that share those."""
    cases = {}
    for thing in filter(lambda thing: thing.entry(language), things()):
        word = thing.word(language)
        within = frozenset(answer for answer in answers(thing) if answer in word and answer != word)
        cases[re.sub(r"[^\W가-힣]", "a", re.sub("[가-힣]", "가", word)), within] = thing
    random = Random(0)
    for thing in cases.values():
        word, entries = thing.word(language), thing.entries.values()
        mask = blank_mask(word)
        for kind in random.sample(["initial", "letter"], 5, counts=[MAX_INITIALS, MAX_LETTERS]):
            if can_hint(kind, word, mask, entries):
                mask = with_hint(kind, word, mask, random, entries)
        shown = "".join(cell or "_" for cell in mask)
        assert [answer for answer in answers(thing) if answer in shown] == []


def test_every_choice_of_category_and_difficulty_lasts_a_game_in_all_languages_at_once():
    shared = Counter((thing.category, thing.difficulty) for thing in things() if all(thing.entries.values()))
    assert shared.total() >= 1200
    assert min(shared[category, level] for category in first_list("en") for level in DIFFICULTIES) >= 15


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


def test_a_list_can_be_of_some_difficulties():
    hard_animals = things().entries("en", ["animals"], ["hard"])
    assert "platypus" in hard_animals
    assert not {"cat", "tofu"} & set(hard_animals)


def test_an_entry_is_translated_and_found_by_its_own_language():
    assert things().translate("pie", "es", "de") == "Fuß"
    assert headword(things().translate("pie", "en", "ko")) == "파이"
    assert things().translate("떡볶이", "ko", "en") == things().translate("photosynthesis", "en", "ko") == ""
    assert (things().find("Pie", "es").key, things().find("Pie", "en").key) == ("foot", "pie")


def test_the_served_files_add_up_to_the_list_a_language_at_a_time(tmp_path):
    word_files.write(tmp_path)
    facts = Things((tmp_path / "things.csv").read_bytes())
    page = facts.with_column((tmp_path / "de.txt").read_text("utf-8").splitlines())
    cat = page["cat"]
    assert (list(facts), facts.languages, facts.find("Katze")) == (list(things()), (), None)
    assert (cat.word("de"), page.languages, page.find("Katze")) == ("Katze", ("de",), cat)
    assert page.entries("de") == things().entries("de")
    with pytest.raises(ValueError):
        page.with_column(["<!doctype html>", "<p>Log in to use this network"])


def test_the_build_names_a_row_with_a_stray_comma(tmp_path):
    (tmp_path / "list.csv").write_text(f"{HEADER},en\nsun,nature,easy,,,sun, star\n", "utf-8")
    with pytest.raises(Problem, match="sun, star"):
        word_files.write(tmp_path, tmp_path / "list.csv")
