"""The filter's rules, on small lists, and the list that the site ships."""

import csv
import json
import tomllib
from functools import cache
from pathlib import Path
from random import Random

import pytest

from game.cli.content import swear_list
from game.cli.project import ROOT
from game.core.room.swearing import Swearing

LINES = Path(__file__).with_name("swearing_lines.toml")


@cache
def shipped():
    return Swearing(json.loads(swear_list.list_file().read_bytes())["entries"])


def lines(kind):
    tables = tomllib.loads(LINES.read_text("utf-8"))[kind]
    return [
        (code, [line.strip() for line in text.replace("\n", "|").split("|")]) for code, text in tables.items()
    ]


@pytest.mark.parametrize(
    ("language", "rude"), lines("refused"), ids=lambda value: value if len(value) == 2 else ""
)
def test_swearing_is_refused_whoever_writes_it(language, rude):
    assert [line for line in rude if not shipped().finds(line)] == []


@pytest.mark.parametrize(
    ("language", "innocent"), lines("passed"), ids=lambda value: value if len(value) == 2 else ""
)
def test_innocent_look_alikes_pass(language, innocent):
    assert [
        line for line in innocent if shipped().finds(line) or shipped().finds(line, language=language)
    ] == []


@pytest.mark.parametrize(
    ("line", "rude_in", "ordinary_in"),
    [("you dick", "en", "de"), ("gros con", "fr", "es"), ("Pute", "fr", "de"), ("negro", "en", "es")],
)
def test_a_word_of_two_languages_is_judged_in_the_writers(line, rude_in, ordinary_in):
    found = [shipped().finds(line, language=language) for language in (rude_in, ordinary_in, "")]
    assert found == [True, False, False]


def test_no_built_in_word_is_refused():
    with (ROOT / "static/words/things.csv").open(encoding="utf-8", newline="") as file:
        cells = {(column, cell) for row in csv.DictReader(file) for column, cell in row.items()}
    words = {(column, word) for column, cell in cells for word in cell.split("/")}
    assert len(words) > 1_000
    assert [word for column, word in words if shipped().finds(word, language=column)] == []


def test_no_phrase_of_the_site_is_refused():
    phrases = [
        (file.parent.name, text)
        for file in ROOT.glob("static/lang/*/*.json")
        for phrase in json.loads(file.read_bytes()).values()
        for text in (phrase.values() if isinstance(phrase, dict) else [phrase])
    ]
    assert len(phrases) > 500
    assert [text for language, text in phrases if shipped().finds(text, language=language)] == []


def test_every_listed_word_that_we_keep_is_refused_and_our_corrections_name_listed_words():
    ours, listed = swear_list.exceptions(), swear_list.listed_words()
    letters = {word.replace(" ", "") for words in listed.values() for word in words}
    named = {
        name: {word.replace(" ", "") for words in ours[name].values() for word in words}
        for name in ("dropped", "whole", "only-from")
    }
    assert set().union(*named.values()) - letters == set()
    left_out = named["dropped"] | named["only-from"]
    kept = {word for words in listed.values() for word in words if word.replace(" ", "") not in left_out}
    assert [word for word in kept if not shipped().finds(word)] == []


@pytest.mark.parametrize(
    ("entry", "refused", "passed"),
    [
        (
            "darn",
            ["Darn!", "darns", "d a r n", "daaarn", "da rn", "OhDarn"],
            ["darned", "undarn", "a da rn b"],
        ),
        ("*darn", ["undarned", "a da rn b"], ["and arn", "da rning"]),
        ("^darn", ["darned"], ["undarn"]),
        ("oh my", ["oh, my", "ohmy", "ohhh myyy"], ["o hmy", "oh myself"]),
        ("*darn|!darning", ["darn darning"], ["darning", "DARNINGS"]),
        ("=媽妈|*妈的|!妈妈的", ["他媽的", "妈的"], ["媽媽的"]),
        ("*darn|heck", ["d*rn", "und**ned", "h***"], ["h*ckle", "dar*", "x****"]),
    ],
)
def test_what_each_mark_of_an_entry_means(entry, refused, passed):
    assert list(filter(Swearing(entry.split("|")).finds, refused + passed)) == refused


@pytest.mark.parametrize(
    ("line", "in_use", "found"),
    [
        ("Is it a COCK?", ["hen", "cock"], False),
        ("cock", ["rooster/cock (bird)"], False),
        ("shit, a cock", ["cock"], True),
        ("cocksucker", ["cock"], True),
        ("shit", ["shit creek"], True),
        ("새끼늘보인가", ["새끼 늘보"], False),
        ("새끼 늘보 이 새끼야", ["새끼 늘보"], True),
        ("sh1t", ["", " ", "(", "/"], True),
    ],
)
def test_a_word_of_the_list_in_use_passes_and_excuses_nothing_else(line, in_use, found):
    assert shipped().finds(line)
    assert shipped().finds(line, lambda: in_use) == found


def test_the_list_in_use_is_asked_for_only_after_a_find_and_once():
    asked = []

    def in_use():
        asked.append(1)
        return iter(["cock"])

    assert not shipped().finds("a hen in Scunthorpe", in_use)
    assert asked == []
    assert not shipped().finds("cock h3n", in_use)
    assert asked == [1]


def test_no_list_or_text_raises_and_an_entry_without_letters_refuses_nothing():
    random = Random(1)
    pieces = [*"aas *^!=#:|/(\n\r\0'ß İﷺ씨이ㅅㅣㄹ\u1160\u0301\u200b\ud800操ーッ1$🖕", "a" * 50]

    def junk():
        return "".join(random.choices(pieces, k=random.randrange(12)))

    found = {Swearing([junk() for _ in range(6)]).finds(junk(), lambda: [junk()], junk()) for _ in range(400)}
    assert found == {True, False}
    assert not Swearing(["", "*", "^ ", "!", "en:", "||", "*1", "\n"]).finds("any 1 * line")
