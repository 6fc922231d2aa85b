"""A list that leaves the device: as a link, or as a file."""

import pickle
import zlib
from base64 import urlsafe_b64encode

import pytest

from game.core.paletteduck.wordlist import MAX_WORDS, WordListError, read_words
from game.core.paletteduck.wordlist.named import from_words
from game.core.paletteduck.wordlist.reader import read_list
from game.core.paletteduck.wordlist.writing import write_file
from game.core.teacher.list_link import SharedList, pack, unpack

PAIRS = {
    "vocabulary": "",
    "<img src=x onerror=alert(1)>": "<b>markup</b>",
    "rock, paper": 'a "game"; fun',
    "電車/でんしゃ": "train - not a tram",
    "=1+1": "two",
    "2048": "",
}
SHARED = SharedList("3반 <i>", list(PAIRS), list(PAIRS.values()))


def cause_of(link):
    with pytest.raises(WordListError) as refusal:
        unpack(link)
    return pickle.loads(pickle.dumps(refusal.value)).cause


def link_to(data):
    return f"list/{urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}Z"


@pytest.mark.parametrize("after", ["", ".", ")", "%20"])
def test_a_link_holds_the_whole_list(after):
    assert unpack(pack(SHARED) + after) == SHARED


def test_a_link_cut_anywhere_says_so():
    link = pack(SharedList("", [f"word {n * n}" for n in range(99)], [""] * 99))
    assert {cause_of(link[:length]) for length in range(len(link))} == {"link-cut"}


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (link_to(b"\n" + b"a" * 20_000_000), "link-too-large"),
        (link_to(b"\na" * (MAX_WORDS + 1)), "link-too-large"),
        (link_to(b"\n" + b"a" * 31), "link-damaged"),
        (link_to(b"\na\t" + b"m" * 101), "link-damaged"),
        (link_to(b"only a name"), "link-damaged"),
        ("list/AAAAAAAAZ", "link-damaged"),
    ],
    ids=range(6),
)
def test_a_link_past_the_limits_or_damaged_is_refused(link, cause):
    assert cause_of(link) == cause


@pytest.mark.parametrize("words", [SHARED.words, ["Word", "Unit 1", "a: b"], ["salt, pepper"], ["[1, 2]"]])
def test_a_list_made_from_words_gives_those_words(words):
    named = from_words("", words)
    assert read_list(named.text, named.choices).found.words == words


def test_a_kept_list_and_a_saved_file_have_the_meanings_too():
    named = from_words("", SHARED.words, SHARED.meanings)
    file = write_file(SHARED.words, SHARED.meanings)
    for read in (read_list(named.text, named.choices).found, read_words(file)):
        assert dict(zip(read.words, read.meanings, strict=True)) == PAIRS
