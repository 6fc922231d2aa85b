import json
from pathlib import Path
from string import Formatter

import pytest

from game.cli.project import ROOT
from game.cli.site.page import read_games
from game.cli.site.phrases import catalogue, language_of, with_forms
from game.core.shell.languages import FALLBACK, FORM, LANGUAGES
from game.core.shell.records import decode
from game.core.shell.settings import read_settings


def blanks(phrase):
    return {name for _, name, *_ in Formatter().parse(phrase) if name}


def test_the_registry_and_the_folders_agree():
    assert {folder.name for folder in ROOT.glob("static/lang/*")} == LANGUAGES.keys()


def phrases_of_added_games():
    """Which a fork need not translate."""
    parts = {game.part for game in read_games(ROOT)} - {"fruitbox", "fireworks", "paletteduck"}
    files = [file for file in ROOT.glob(f"static/lang/{FALLBACK}/*.json") if file.stem in parts]
    return {key for file in files for key in json.loads(file.read_bytes())}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_exists_with_the_same_blanks(language):
    wanted, phrases = catalogue(FALLBACK), catalogue(language)
    assert sorted(phrases.keys() - wanted.keys()) == []
    assert sorted(wanted.keys() - phrases.keys() - phrases_of_added_games()) == []
    assert [key for key in phrases if blanks(phrases[key]) != blanks(wanted[key]) or not phrases[key]] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plural_form_belongs_to_a_phrase_with_a_count(language):
    phrases = with_forms(language)
    for name in phrases.keys() - catalogue(language).keys():
        key, form = name.split(FORM)
        assert form in ("zero", "one", "two", "few", "many"), name
        assert "count" in blanks(phrases[key]), name
        assert blanks(phrases[name]) | {"count"} == blanks(phrases[key]), name


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {FALLBACK}))
def test_no_sentence_is_left_in_the_fall_back(language):
    sentences = {key: text for key, text in catalogue(FALLBACK).items() if text.count(" ") > 3}
    assert [key for key, text in catalogue(language).items() if sentences.get(key) == text] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_stored_settings_open_in_the_language_that_they_name(language):
    stored = f'{{"version": 1, "data": {{"volume": 35, "language": "{language}"}}}}'
    assert read_settings(decode(stored)) == (35, language)


def test_a_built_file_belongs_to_the_language_that_it_is_named_for():
    names = ("lang/ja.json", "fonts/vi.latin.woff2", "words/de.txt", "words/en.txt", "words/things.csv")
    assert [language_of(Path(name)) for name in names] == ["ja", "vi", "de", None, None]
