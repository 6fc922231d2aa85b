import codecs
import io
import unicodedata
import zipfile
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.paletteduck.wordlist import MAX_WORDS, fault_of, read_words, write_words
from game.core.paletteduck.wordlist.textfile import MAX_BYTES, WordListError

WORDS = ["사과", "ice cream", "짜장면/자장면", "곰", "똠얌꿍", "3D 프린터", "T-shirt"]


def lines(template, top=""):
    return top + "".join(template.format(n=n, word=word) + "\n" for n, word in enumerate(WORDS, 1))


LAYOUTS = {
    "lines": lines("{word}"),
    "commas": ",".join(WORDS),
    "commas and spaces": ", ".join(WORDS) + ",\n",
    "semicolons": ";".join(WORDS),
    "tabs": "\t".join(WORDS),
    "mixed": "{}\n{}, {};{}\t{}\n{},{}".format(*WORDS),
    "blank rows": lines("{word}\n,,\n", "\n"),
    "one blank row": lines("{word}").replace("\n", "\n\n", 1),
    "repeats": lines("{word}") * 2 + "ICECREAM\n사 과!",
    "stray spaces": lines("  {word} \t").replace("ice ", "ice   ").replace("/", " / "),
    "quoted": lines('"{word}"'),
    "quoted row": ", ".join(f'"{word}"' for word in WORDS),
    "one cell": '"' + ", ".join(WORDS) + '"\n',
    "title": lines("{word}", "3학년 2반 낱말\n"),
    "English title": lines("{word},,", "Our word list,,\n,,\n"),
    "title as a phrase": lines("{word}", "Things we like to draw\n\n"),
    "topic as a title": lines("{word}", "바다 동물\n\n"),
    "code fence": lines("{n}. **{word}**", "```text\n") + "```",
    "named title": lines("{word}", "제목: 금요일\n"),
    "underlined title": lines("{word}", "Friday\n======\n"),
    "categories with no header": lines("{word},easy"),
    "header": lines("{word}", "단어\n"),
    "title and header": lines("{n},{word}", "즐거운 금요일\n2025-03-02\n\n번호,제시어\n"),
    "numbering column": lines("{n}\t{word}"),
    "unknown header": lines("{n};{word}", "No.;그릴 것\n"),
    "index with no label": lines("{n},{word}", ",things\n"),
    "numbered lines": lines("{n}. {word}", "동물\n"),
    "numbered closely": lines("{n}){word}"),
    "numbered by spaces": lines("{n} {word}"),
    "bullets": lines("- {word}"),
    "other columns": lines('"{n}","음식","{word}","쉬워요, 아마"', '"No","분류","Word","비고"\n'),
    "separator line": lines("{word};easy", "sep=;\nword;level\n"),
    "markdown": lines("| {n} | {word} |", "| # | Word |\n|---|---|\n"),
    "groups": "[간식]\n{}\n{}\n\n그 밖에: {}, {}, {}\n물건:\n{}\n{}".format(*WORDS),
}
ENCODINGS = {
    "utf-8": b"",
    "utf-8-sig": b"",
    "utf-16": b"",
    "utf-16-be": codecs.BOM_UTF16_BE,
    "utf-16-le": b"",
    "cp949": b"",
}
SAVINGS = list(product(ENCODINGS, ["\n", "\r\n", "\r"], ["NFC", "NFD"]))


def words_of(text, encoding="utf-8"):
    return read_words(text.encode(encoding)).words


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_list_saved_in_every_way_gives_the_same_words(layout):
    for encoding, newline, form in SAVINGS if layout == "other columns" else SAVINGS[len(layout) % 5 :: 5]:
        if (encoding, form) != ("cp949", "NFD"):
            text = unicodedata.normalize(form, LAYOUTS[layout]).replace("\n", newline)
            data = ENCODINGS[encoding] + text.encode(encoding)
            assert read_words(data).words == WORDS, (encoding, newline, form)


@pytest.mark.parametrize(
    "words",
    [
        ["첼리스트", "피아노", "북"],
        ["crossword", "sword", "word"],
        ["number", "name", "apple"],
        ["hot air balloon", "cat", "dog"],
        ["119", "소방차", "007"],
        ["7 dwarfs", "1.5리터", "101 dalmatians"],
        ["<b>bold</b>", "<img src=x onerror=alert(1)>", "=1+1"],
        ['12" pizza', "rock 'n' roll", "C#"],
        ["🍎", "👩‍🚀", "가" * 30],
        ["1", "2", "3"],
    ],
)
@pytest.mark.parametrize("separator", ["\n", ",", "\n\n"])
def test_words_that_look_like_something_else_are_kept(words, separator):
    assert words_of(separator.join(words)) == words


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        (["PC방", "cat"], "cp949"),
        (["café", "piñata"], "cp1252"),
        (["chef’s hat", "cat"], "cp1252"),
        (["café", "piñata"], "utf-8"),
        (["café", "été"], "utf-8"),
        (["jeu de société", "échecs", "bonnet"], "utf-8"),
        (["りんご", "кот"], "utf-8"),
        (WORDS, "utf-16-be"),
        (["사과", "배"], "utf-32"),
    ],
)
def test_encodings_that_resemble_each_other(words, encoding):
    assert words_of("\n".join(words), encoding) == words


def test_titles_above_a_grid():
    assert words_of("Friday,,\n2 May,,\n\ncat,dog,cow\nfig,pear,plum") == [
        "cat",
        "dog",
        "cow",
        "fig",
        "pear",
        "plum",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("apple,word,pear\ncat,dog,fig", "apple word pear cat dog fig"),
        ("name,number,apple\ncat,dog,fig", "name number apple cat dog fig"),
        ("#,word\n1,2048\n2,cat\n3,1984", "2048 cat 1984"),
        ("순번\t낱말\n1\t사과\n2\t\n3\t배\n4\t\n5\t", "사과 배"),
    ],
)
def test_tables(text, words):
    assert words_of(text) == words.split()


def test_quoted_cells():
    text = '"salt, pepper",cat\n"the ""big"" one"\n"ice\ncream"\n“사과”\n"open\ndog\u200b'
    assert words_of(text) == ["salt, pepper", "cat", 'the "big" one', "ice cream", "사과", '"open', "dog"]


def test_a_list_written_out_reads_back_the_same():
    words = [*WORDS, "salt, pepper", 'the "big" one']
    assert words_of(write_words(words)) == words


def test_what_was_left_out_and_why():
    text = f"우리 반\n번호,단어,뜻\n1,사과,과일\n2,사 과\n3,{'가' * 31}\n4,???\n"
    result = read_words(text.encode())
    assert (result.words, result.meanings) == (["사과"], ["과일"])
    assert [(cell.line, cell.text, cell.reason) for cell in result.left_out if cell.reason != "number"] == [
        (1, "우리 반", "title"),
        (2, "번호", "header"),
        (2, "단어", "header"),
        (2, "뜻", "header"),
        (4, "사 과", "repeat"),
        (5, "가" * 31, "too-long"),
        (6, "???", "no-letters"),
    ]


def many(count):
    return "\n".join(f"w{n}" for n in range(count)).encode()


def workbook():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    return data.getvalue()


REFUSED = [
    (workbook(), "workbook", "workbook"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), "workbook", "workbook"),
    (b"\x89PNG\r\n\x1a\n" + bytes(2 * MAX_BYTES), "image", "image"),
    (b"\xff\xd8\xff\xe0\0\x10JFIF", "image", "image"),
    (b"%PDF-1.7\napple", "document", "PDF"),
    (rb"{\rtf1\ansi apple}", "document", "RTF"),
    (bytes(range(256)), "binary", "not a text file"),
    (bytes(64), "binary", "not a text file"),
    ("사과\n바나나".encode()[:-1], "encoding", "UTF-8"),
    ("사과\n바나나".encode("utf-16")[:-1], "encoding", "UTF-8"),
    ("사\ufffd\n배".encode(), "encoding", "UTF-8"),
    (b" " * MAX_BYTES + b"a", "too-large", "1 MB"),
    (many(MAX_WORDS + 1), "too-many", "10,000"),
    (b"a" * MAX_BYTES, "too-long", "30 characters"),
    (b"=" * 999_999 + b"a", "too-long", "30 characters"),
    (("a" + "\u0301\u0316" * 250_000).encode(), "too-long", "30 characters"),
    ("번호,단어,분류\n".encode(), "empty", "no words"),
    (b"", "empty", "no words"),
    (codecs.BOM_UTF8 + b" ,\r\n;", "empty", "no words"),
]


@pytest.mark.parametrize(("data", "cause", "message"), REFUSED, ids=[case[1] for case in REFUSED])
def test_a_refusal_names_its_cause(data, cause, message):
    with pytest.raises(ValueError, match=message) as refusal:
        read_words(data)
    assert refusal.value.cause == cause


def test_a_list_right_at_the_limits_is_read():
    assert len(read_words((many(MAX_WORDS) + b"\nw1").ljust(MAX_BYTES)).words) == MAX_WORDS


PIECES = st.sampled_from([*'\n\n,;\t"/ 1.-#:가a[]{', "word", "번호", "\u200b", "\u0301", "2"])


@settings(derandomize=True, max_examples=150, database=None, deadline=None)
@given(st.binary(max_size=40) | st.lists(PIECES, max_size=30).map(lambda pieces: "".join(pieces).encode()))
def test_any_file_gives_usable_words_or_a_named_refusal(data):
    with suppress(WordListError):
        words = read_words(data).words
        assert words
        assert not any(fault_of(word) or word != word.strip() for word in words)


@pytest.mark.parametrize(("separator", "inner"), [(";", ","), ("\t", ","), ("\t", ";"), (",", ";")])
def test_a_table_keeps_other_separators_inside_its_cells(separator, inner):
    rows = [
        ("Category", "Word"),
        ("play", f"rock{inner} paper"),
        (f"red{inner} round", "사과"),
        ("pet", "cat"),
    ]
    text = "\n".join(map(separator.join, rows))
    assert read_words(text.encode()).words == ["rock, paper" if inner == "," else "rock/paper", "사과", "cat"]
