import gzip
import json
from random import Random

import pytest

from game.core.shell.backup import file
from game.core.shell.backup.file import Reader, Record, Refused, Writer
from game.core.shell.backup.merging import kind_of, merged

RECORDS = [
    Record("paletteduck.list.1", {"name": "동물\n", "text": "곰\n\ud83d"}),
    Record("history.pictures.a", Random(1).randbytes(3000).hex()),
    Record("scores.fireworks.alone", [[30, 5.5, 2]]),
]
FIRST_LINE = b'["nori-madang backup",1]\n'


def written(records):
    writer = Writer()
    return b"".join([writer.begin(), *map(writer.add, records), writer.end()])


def read(data, piece=1000):
    reader = Reader(len(data))
    records = [each for at in range(0, len(data), piece) for each in reader.take(data[at : at + piece])]
    reader.end()
    return records


def cause(data):
    with pytest.raises(Refused) as refusal:
        read(data)
    return refusal.value.cause


@pytest.mark.parametrize("piece", [1, 7, 10**6])
def test_a_backup_comes_back_whole_however_it_is_cut_into_pieces(piece):
    assert read(written(RECORDS), piece) == RECORDS


def test_the_format_stays_readable():
    lines = FIRST_LINE + b'["scores.x",[[30,5,2]]]\n'
    assert read(gzip.compress(lines)) == [("scores.x", [[30, 5, 2]])]
    assert gzip.decompress(written([Record("scores.x", [[30, 5, 2]])])) == lines


def test_any_cut_or_changed_byte_is_refused():
    data = written(RECORDS)
    for at in range(200, len(data), 13):
        assert cause(data[:at]) == "corrupt"
        assert cause(data[:at] + bytes([data[at] ^ 16]) + data[at + 1 :]) == "corrupt"
    assert cause(data[:-1]) == cause(data + b"x") == "corrupt"


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"", "foreign"),
        (b"word,meaning\n", "foreign"),
        (b"PK\x03\x04" + bytes(50), "foreign"),
        (gzip.compress(b'["another program",1]\n'), "foreign"),
        (gzip.compress(bytes(10**6)), "foreign"),
        (gzip.compress(b'["nori-madang backup",2]\n{}'), "newer"),
        (gzip.compress(FIRST_LINE + b"{}\n"), "corrupt"),
        (gzip.compress(FIRST_LINE + b"[" * 10**5 + b"\n"), "corrupt"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_cause(data, expected):
    assert cause(data) == expected


def test_past_the_stated_size_a_file_is_neither_read_nor_written(monkeypatch):
    with pytest.raises(Refused, match="too-large"):
        Reader(10**9 + 1)
    many = [Record("history.pictures.a", "x" * 1000)] * 20
    data = written(many)
    monkeypatch.setattr(file, "MOST_BYTES", 10_000)
    assert len(data) < 1000 and cause(data) == "too-large"
    with pytest.raises(Refused, match="too-large"):
        written(many)


@pytest.mark.parametrize("name", ["secret", "nickname", "settings", "rooms", "copy.ABCDEF", "x.set-aside.y"])
def test_what_belongs_to_a_device_is_neither_carried_nor_restored(name):
    assert (kind_of(name), merged(Record(name, "theirs"), {})) == (None, None)


def restored(here, *records):
    here = dict(here)
    for record in records:
        if new := merged(Record(*record), here):
            here[new.name] = json.loads(json.dumps(new.value))
    return here


def test_a_list_of_the_same_name_goes_beside_the_device_s_own_and_only_once():
    ours, theirs = ({"name": "Unit 1", "text": text} for text in ("cat", "dog"))
    backup = [("paletteduck.list.1", theirs), ("paletteduck.list.2", ours), ("paletteduck.words", "owl")]
    expected = {"paletteduck.list.1": ours, "paletteduck.list.2": theirs, "paletteduck.list.3": "owl"}
    assert restored({"paletteduck.list.1": ours}, *backup, *backup) == expected


def test_a_restored_list_does_not_hide_the_first_release_s():
    here = {"paletteduck.words": "owl"}
    assert restored(here, ("paletteduck.list.1", {"text": "a"})) == here | {
        "paletteduck.list.2": {"text": "a"}
    }


def test_scores_join_and_a_game_in_both_keeps_its_best():
    name = "scores.fireworks.alone"
    here = restored(
        {name: [[90, 1, 4], [20, 2, 2]]}, (name, [[40, 1, 3], [50, 2, 3], "x"]), ("fireworks-best", 70)
    )
    assert here == {name: [[90, 1, 4], [70, 0, 0], [50, 2, 3]]}


def test_a_saved_game_is_restored_only_where_the_device_has_none():
    here = restored({"a.saved.solo": "ours"}, ("a.saved.solo", "theirs"), ("a.saved.relaxed", "theirs"))
    assert here == {"a.saved.solo": "ours", "a.saved.relaxed": "theirs"}


def test_a_teacher_s_joined_names_are_added_to_the_device_s():
    name = "teacher.joined.3-1 반"
    here = restored({name: {"min": "Minji"}}, (name, {"min": "Minho", "bo": "Bora"}))
    assert here == {name: {"min": "Minji", "bo": "Bora"}}
