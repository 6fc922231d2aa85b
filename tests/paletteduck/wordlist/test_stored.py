"""Lists that the last release stored, each with the words that its reader (commit acd252b) gave."""

import json
from pathlib import Path

import pytest

from game.core.paletteduck.wordlist.named import from_record
from game.core.paletteduck.wordlist.reader import read_list

RECORDED = json.loads(Path(__file__).with_name("stored-lists.json").read_bytes())


def words_of(record):
    named = from_record(from_record(record).record())  # as it is once it has been stored again
    return read_list(named.text, named.choices).found.words


@pytest.mark.parametrize(("record", "words"), RECORDED)
def test_a_stored_list_keeps_its_words(record, words):
    assert words_of(record) == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("猫,māo,cat\n狗,gǒu,dog", ["猫/māo", "狗/gǒu"]),
        ("Deutsch;Englisch\nHund;dog\nKatze;cat", ["Hund", "Katze"]),
        ("apple: 사과\ngrape: 포도", ["apple", "grape"]),
    ],
)
def test_a_stored_list_that_was_misread_is_now_read_right(text, words):
    assert words_of({"text": text}) == words
