import io
from dataclasses import replace
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from game.core.history import Label, PastGame, Player, Turn, file_name
from game.core.history.records import RECORDS, Pictures, read
from game.core.history.tables import picture_names, results_table
from game.core.history.workbook import download, workbook

GAME = PastGame(
    "paletteduck",
    (Player(1, "007", 90), Player(2, "=1+1", 300), Player(4, '김, "민"', 300)),
    (
        Turn(5, "cat", 1, got=frozenset({2, 4}), meaning="고양이"),
        Turn(7, "", 2),
        Turn(9, "1/2", 4, got=frozenset({2}), missed=frozenset({1})),
    ),
    {5: b"\x00\xff", 9: b"ink"},
    "Week 4",
    "3B",
)


def cells(data):
    return {sheet.title: list(sheet.iter_rows()) for sheet in load_workbook(io.BytesIO(data))}


def test_records_come_back_whole():
    for record in (GAME, GAME.label("ABCDEF-1", 1.8e9), Pictures(GAME.pictures)):
        assert read(type(record), RECORDS.encode(record)) == record


def test_what_this_release_stores_goes_on_opening():
    label = '["Label","ABCDEF-1",1800000000.0,"paletteduck","Week 4","3B",["Bo"],1,0]'
    game = (
        '["PastGame","paletteduck",[[1,"Bo",90,"🐻",false]],[[5,"cat",2,[1],[],"고양이","cat/cats",["dog"]]],'
        '[],"Week 4","3B",null,"duck.svg"]'
    )
    assert read(PastGame, game).label("ABCDEF-1", 1.8e9) == read(Label, label)
    assert read(PastGame, game).turns == (Turn(5, "cat", 2, {1}, set(), "고양이", "cat/cats", ("dog",)),)


@pytest.mark.parametrize(
    "stored", [None, 7, "", '["Label",1]', RECORDS.encode(GAME), RECORDS.encode(GAME.label("a", 1e300))]
)
def test_a_spoilt_record_reads_as_none(stored):
    assert read(Label, stored) is None


def test_a_game_that_is_kept_again_stays_with_its_class_and_list():
    later = replace(GAME, word_list="Week 5", class_name=None, pictures={})
    assert later.filed_as(GAME.label("a", 0)) == replace(GAME, pictures={})


def test_the_download_has_every_picture_and_a_row_for_each_player():
    pictures = {name: GAME.pictures[turn] for turn, name in picture_names(GAME).items()}
    data = download("3B", {"Results": results_table(GAME, str)}, pictures, (1970, 1, 2, 3, 4, 5))
    with ZipFile(io.BytesIO(data)) as archive:
        assert archive.namelist() == ["3B.xlsx", "01-cat-007.png", "03-1 2-김, 민.png"]
        assert archive.read("01-cat-007.png") == b"\x00\xff"
        rows = cells(archive.read("3B.xlsx"))["Results"]
    assert [[cell.value for cell in row] for row in rows] == [
        ["place", "name", "points", "right", "1. cat", "3. 1/2"],
        [1, "=1+1", 300, 2, "got", "got"],
        [1, '김, "민"', 300, 1, "got", "drew"],
        [3, "007", 90, 0, "drew", "missed"],
    ]


def test_a_game_with_no_words_has_no_columns_for_them():
    assert results_table(PastGame("fireworks", (Player(0, "Ann", 5),)), str) == [
        ["place", "name", "points"],
        [1, "Ann", 5],
    ]


@pytest.mark.parametrize("name", ["=1+1", "007", "1-2", "#N/A", "@Bo", "+82", "TRUE", "'Bo", "<b>&", "1e5"])
def test_a_name_is_a_text_cell(name):
    (_, (cell,)) = cells(workbook({"a": [["name"], [name]]}))["a"]
    assert (cell.value, cell.data_type) == (name, "s")


def test_a_character_that_a_workbook_cannot_hold_is_left_out():
    assert cells(workbook({"a": [["B\x07o"]]}))["a"][0][0].value == "Bo"


@pytest.mark.parametrize(
    ("parts", "name"),
    [
        (("3학년 2반", "Week 4", "2027-03-02"), "3학년 2반-Week 4-2027-03-02"),
        (("../..\\a", "", "x:\u202e?\ny."), "a-x y"),
        (("가" * 99, "b"), "가" * 30 + "-b"),
    ],
)
def test_file_names(parts, name):
    assert file_name(*parts) == name
