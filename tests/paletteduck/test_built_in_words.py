import json
import re
from pathlib import Path

import pytest

from game.core.paletteduck.guessing import headword
from game.core.paletteduck.wordlist.entries import read_words

WORDS = Path(__file__).parents[2] / "static" / "words"
LISTS = {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in WORDS.glob("*.json")}


@pytest.mark.parametrize(("language", "script"), [("en", "[A-Za-z -]+"), ("ko", "[가-힣 ]+")])
def test_at_least_500_different_words_that_the_reader_would_take_as_they_are(language, script):
    words = [word for category in LISTS[language].values() for word in category]
    read = read_words("\n".join(words).encode())
    assert read.left_out == []
    assert read.words == words
    assert len(words) >= 500
    assert [word for word in words if not re.fullmatch(script, headword(word))] == []


def test_both_languages_have_the_same_categories_and_each_lasts_a_game():
    assert list(LISTS["en"]) == list(LISTS["ko"])
    assert min(len(words) for categories in LISTS.values() for words in categories.values()) >= 40
