"""Lists as teachers have them: with meanings, in tables, as JSON and in workbooks."""

import csv
import io
import json
import zipfile

import openpyxl
import pytest
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from game.core.paletteduck.dealing.room_list import Words
from game.core.paletteduck.state import VALUES
from game.core.paletteduck.wordlist import are_sound, read_words, write_words
from game.core.paletteduck.wordlist.named import NO_COLUMN, Choices, NamedList, from_record
from game.core.paletteduck.wordlist.reader import read_file, read_list
from game.core.paletteduck.wordlist.textfile import MAX_BYTES, WordListError, is_guessed
from game.core.words.judging import Verdict, judge


def pairs(read):
    return dict(zip(read.words, read.meanings, strict=True))


def bare(*words):
    return dict.fromkeys(words, "")


def read(text, **choices):
    reading = read_list(text, Choices(**choices))
    return pairs(reading.found), reading.table.is_guess


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("rank,word,pos\n,whale,noun\n12,fox,noun\n7,otter,noun", bare("whale", "fox", "otter")),
        ("학년,단어\n3학년,사과\n3학년,바다\n4학년,강아지", bare("사과", "바다", "강아지")),
        ("Shelf,Word\ntop,cat\nlow,dog", bare("cat", "dog")),
        (
            "Unit,Word,Translation\n1,apple,사과\n1,banana,바나나\n2,dog,개",
            {"apple": "사과", "banana": "바나나", "dog": "개"},
        ),
        (
            "Vocabulary word,Definition\nvolcano,a mountain that erupts\ndelta,where a river ends",
            {"volcano": "a mountain that erupts", "delta": "where a river ends"},
        ),
        ('["고래","여우",\n"수달"]', bare("고래", "여우", "수달")),
        (
            "#separator:tab\ngato\tcat\nperro\t<b>dog</b>\npez\tfish",
            {"gato": "cat", "perro": "dog", "pez": "fish"},
        ),
        (
            "#separator:Semicolon\n#html:true\n#guid column:1\nx7;sal<br>fina;salt, fine;food",
            {"sal fina": "salt, fine"},
        ),
        ("gato\tcat, tomcat\nperro\tdog", {"gato": "cat, tomcat", "perro": "dog"}),
        ("apple,사과\npear,배", {"apple": "사과", "pear": "배"}),
        ("English,Korean\napple,사과\npear,배", {"apple": "사과", "pear": "배"}),
        ("apple, pear\ncat, dog", bare("apple", "pear", "cat", "dog")),
        ("expression,meaning,guid\nねこ,cat,x7Qp\nいぬ,dog,k2Lm", {"ねこ": "cat", "いぬ": "dog"}),
        ("library - 도서관\nmarket - 시장", {"library": "도서관", "market": "시장"}),
        (
            "1. library – 도서관, 서재\n2. T-shirt — 티셔츠\n3. yo-yo",
            {"library": "도서관, 서재", "T-shirt": "티셔츠", "yo-yo": ""},
        ),
        ("cat − 고양이, dog -- 개", {"cat": "고양이", "dog": "개"}),
        ('1. cat\n2. "rock, paper, scissors"', bare("cat", "rock, paper, scissors")),
        ("- “salt, pepper” - 양념\n- cat", {"salt, pepper": "양념", "cat": ""}),
        ("cold feet/////fear\nwet blanket/////a bore", {"cold feet": "fear", "wet blanket": "a bore"}),
        ("کتاب\u200cخانه\nدانش\u200cآموز\u200c", bare("کتاب\u200cخانه", "دانش\u200cآموز")),
    ],
)
def test_the_first_reading(text, expected):
    assert pairs(read_words(text.encode())) == expected


LIST = {
    "사과": "apple",
    "rock, paper": 'a "game"',
    "2048": "",
    "짜장면/자장면": "noodles; black",
    "café": "카페",
}
ROWS = [["Week 3"], [], ["No", "Word", "Meaning"], *([n, *pair] for n, pair in enumerate(LIST.items(), 1))]


def as_csv(**dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(ROWS)
    return text.getvalue()


def as_workbook(rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.create_sheet("Other").append(["not", "these"])
    book.save(data)
    return data.getvalue()


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def as_excel_writes(strings, cells):
    """With the text in a part of its own, and a hidden sheet first."""
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["hidden"])
    book.create_sheet("b")
    book.worksheets[0].sheet_state, book.active = "hidden", 1
    book.save(data)
    with zipfile.ZipFile(data) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", listed)
    parts["xl/sharedStrings.xml"] = strings.replace("<sst", f'<sst xmlns="{SHEET_MAIN_NS}"')
    sheet = f'<worksheet xmlns="{SHEET_MAIN_NS}"><sheetData>{cells}</sheetData></worksheet>'
    return zipped(parts | {"xl/worksheets/sheet2.xml": sheet})


def test_one_list_with_meanings_saved_in_every_way_reads_the_same():
    records = [{"id": n, "word": word, "meaning": meaning} for n, (word, meaning) in enumerate(LIST.items())]
    values = [LIST, records, {"name": "Week 3", "words": records}, ROWS, [{"name": "A", "words": records}]]
    texts = [
        *(
            as_csv(delimiter=each, quoting=quoting)
            for each in ",;\t"
            for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_ALL)
        ),
        *(
            json.dumps(value, ensure_ascii=plain, indent=2 * plain or None)
            for value in values
            for plain in (True, False)
        ),
        *(
            wrapping % json.dumps(records)
            for wrapping in ("```json\n%s\n```\n", "// Week 3\n%s", "const words = %s;")
        ),
        "\n".join(map(json.dumps, records)),
        write_words(LIST, LIST.values()),
    ]
    for text in texts:
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            assert pairs(read_words(text.encode(encoding))) == LIST, (text, encoding)
    assert pairs(read_words(as_workbook(ROWS))) == LIST
    assert (
        pairs(read_words(as_workbook([[2048.0 if c == "2048" else c for c in row] for row in ROWS]))) == LIST
    )
    assert pairs(read_words(as_workbook([[None, *row] for row in ROWS]))) == LIST


@pytest.mark.parametrize("value", [{"words": ["cat", "dog"]}, {"a": ["cat"], "b": ["dog"]}])
def test_json_groups_are_one_list(value):
    assert read_words(json.dumps(value).encode()).words == ["cat", "dog"]


def test_a_workbook_gives_the_text_that_its_cells_show():
    strings = "<sst><si><r><t>ice </t></r><r><t>cream</t></r></si>"
    strings += "<si><t>猫</t><rPh sb='0' eb='1'><t>ネコ</t></rPh></si></sst>"
    cells = [' t="s"><v>0</v>', ' t="s"><v>1</v>', ' t="str"><f>A1</f><v>a_x000D_b</v>', ' t="e"><v>#N/A</v>']
    data = as_excel_writes(strings, "".join(f"<row><c{cell}</c></row>" for cell in cells))
    assert read_words(data).words == ["ice cream", "猫", "a b"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"xl/workbook.xml": " " * (10 * MAX_BYTES + 1)}), "unpacks-too-large"),
        (as_excel_writes('<!DOCTYPE s [<!ENTITY a "a">]><sst/>', ""), "workbook"),
        (as_excel_writes("<sst/>", '<row><c t="s"><v>7</v></c></row>'), "workbook"),
        (
            as_excel_writes(
                f"<sst><si><t>{'a' * 9999}</t></si></sst>", '<row><c t="s"><v>0</v></c></row>' * 4000
            ),
            "too-large",
        ),
        (as_excel_writes("<sst/>", "")[:-30], "workbook"),
        (as_excel_writes("<sst/>", ""), "empty"),
        (as_excel_writes("<sst/>", '<row r="9999999999"><c><v>7</v></c></row>'), "empty"),
        (b'["cat", "dog"', "json"),
        (b"[1," * 9999, "json"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(WordListError) as refusal:
        read_words(data)
    assert refusal.value.cause == cause


def test_a_workbook_that_unpacks_too_far_is_refused_before_any_of_it_is_read():
    with pytest.raises(WordListError, match="10 MB"):
        read_file(zipped({"xl/workbook.xml": "<a/>", "big": " " * 10 * MAX_BYTES}))


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        (["りんご", "図書館", "自転車", "うさぎ", "消しゴム"], "cp932"),
        (["苹果", "图书馆", "自行车", "兔子", "橡皮", "飞机", "眼镜", "老师"], "gb18030"),
        (["Bär", "Käse", "Schlüssel", "Brücke", "Fuß"], "cp1252"),
    ],
)
def test_a_list_in_the_code_page_of_another_language(words, encoding):
    assert read_words("\r\n".join(words).encode(encoding)).words == words


def test_the_owner_overrules_a_guess():
    text = "Links,Rechts\ngato,cat\npez,fish"
    assert read(text) == ({"Links": "Rechts", "gato": "cat", "pez": "fish"}, True)
    assert read(text, words=1, meanings=0, header=True)[0] == {"cat": "gato", "fish": "pez"}
    assert read("猫,māo,cat\n狗,gǒu,dog", readings=NO_COLUMN)[0] == {"猫": "cat", "狗": "dog"}
    assert read("猫,mao,cat\n狗,gou,dog", readings=1, meanings=2)[0] == {"猫/mao": "cat", "狗/gou": "dog"}
    assert read("cat\tdog\nfig\tpear", words=NO_COLUMN)[0] == bare("cat", "dog", "fig", "pear")
    assert read("word,meaning\ncat,고양이") == ({"cat": "고양이"}, False)
    assert read("word,meaning\ncat,고양이", meanings=NO_COLUMN)[0] == bare("cat")
    assert read("word,meaning\ncat,고양이", words=1)[0] == {"고양이": "cat"}
    assert read("word,meaning\ncat,고양이", header=False, words=0)[0] == {"word": "meaning", "cat": "고양이"}


@pytest.mark.parametrize(("text", "encoding"), [("치킨", "cp949"), ("똠\ncat", "cp949"), ("ねこ", "cp932")])
def test_the_owner_can_name_the_encoding(text, encoding):
    data = text.encode(encoding)
    assert read_file(data, encoding).text == text
    assert is_guessed(data, "utf-8")
    assert not is_guessed(text.encode("utf-8-sig"), "utf-8")
    assert not is_guessed(text.encode() * 9, "utf-8")


def test_a_meaning_reaches_every_seat_and_is_never_an_answer():
    listed = read_words(f"배(과일) - pear\n배(탈것) - ship\ncat\nfig - {'m' * 200}".encode())
    words = VALUES.decode(VALUES.encode(Words("own", (), tuple(listed.words), tuple(listed.meanings))))
    assert [words.meaning_of(word) for word in ("배(탈것)", "배", "cat", "ig", "")] == [
        "ship",
        "pear / ship",
        "",
        "",
        "",
    ]
    assert words.meaning_of("fig") == "m" * 99 + "…"
    assert judge("pear", words.entries[0]) is Verdict.WRONG


def test_a_mixed_list_repeats_nothing():
    own = Words("own", (), ("W0", "delta"), ("", "where a river ends"))
    mixed = own.mixed_with(Words("en", ("food",), tuple(f"w{n}/x" for n in range(500))))
    assert (len(mixed.entries), mixed.mixed, mixed.unmixed()) == (501, "en", own)
    assert mixed.meaning_of("delta") == "where a river ends"
    assert (mixed.language, mixed.own_count, own.language, own.own_count) == ("en", 2, "", 2)


@pytest.mark.parametrize(
    "entry", ["a" * 31, "a/" + "b" * 31, "a/" * 51, "a(" + "b/" * 20 + ")", "\u3164", "(?)"]
)
def test_the_quick_check_of_a_whole_list_lets_no_fault_through(entry):
    assert are_sound(["кот", "a" * 30 + "/" + "b" * 30, "🍎"])
    assert not are_sound(["cat", entry])


def test_a_stored_list_opens_whole():
    earlier = Choices(guesses="grid")
    assert from_record("apple; ice cream\n\nApple") == NamedList("", "apple; ice cream\n\nApple", earlier)
    named = NamedList("Week 3", "a,b", Choices(1, NO_COLUMN, False), "ko")
    assert from_record(json.loads(json.dumps(named.record()))) == named
    assert from_record({"name": 3, "text": "cat", "words": "1", "header": 1}) == NamedList("", "cat", earlier)
    assert from_record(None) == from_record([1]) == NamedList()
