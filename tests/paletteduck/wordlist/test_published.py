"""Made-up lists in the shapes of published ones."""

import io

import openpyxl
import pytest

from game.core.paletteduck.wordlist import read_words
from game.core.paletteduck.wordlist.reader import read_file
from game.core.words import Verdict, judge

FRUIT = "apple=사과 grape=포도"
GERMAN = "Hund=chien Katze=chat Pferd=cheval"
SHAPES = [
    # JSON, however it is nested
    ('{"short":{"3":[{"word":"owl"},{"word":"fox"}]},"long":{"5":[{"word":"whale"}]}}', "owl fox whale"),
    ('{"a":{"x":["owl"],"y":["fox"]},"b":{"z":["whale"]}}', "owl fox whale"),
    ('{"meta":{"name":"Week 3"},"tags":["easy"],"words":["owl","fox"]}', "owl fox"),
    ('[{"title":"A","entries":[{"word":"owl"}]},{"title":"B","entries":[{"word":"fox"}]}]', "owl fox"),
    ('{"apple":{"meaning":"사과","pos":"n"},"grape":{"meaning":"포도","pos":"n"}}', FRUIT),
    ('{"1":{"word":"apple","meaning":"사과"},"2":{"word":"grape","meaning":"포도"}}', FRUIT),
    ('{"red":{"apple":"사과"},"blue":{"grape":"포도"}}', FRUIT),
    ('[{"q":"apple","a":"사과"},{"q":"grape","a":"포도"}]', FRUIT),
    ('[{"word":"apple","meaning":{"ko":"사과"}},{"meaning":{"ko":"포도"},"word":"grape"}]', FRUIT),
    # a dictionary's marks
    ("word,pos\n모자01,명사\n다리02,명사\n가방,명사", "모자 다리 가방"),
    ("모자01\n수26\n가방", "모자 수 가방"),
    ("문항01\n문항02\n문항03", "문항01 문항02 문항03"),
    ("아폴로11\n가방", "아폴로11 가방"),
    ("word,meaning\n町; 街,town\n駅,station", "町/街=town 駅=station"),
    ("word,meaning\ncolour; color,색\n橋、橋梁,다리", "colour/color=색 橋/橋梁=다리"),
    # readings
    ("猫,māo,cat\n狗,gǒu,dog\n鱼,yú,fish", "猫/māo=cat 狗/gǒu=dog 鱼/yú=fish"),
    ("猫,猫,māo,cat\n狗,狗,gǒu,dog\n鱼,魚,yú,fish", "猫/māo=cat 狗/gǒu=dog 鱼/魚/yú=fish"),
    ("word,reading,meaning\n電車,でんしゃ,train\nねこ,ねこ,cat", "電車/でんしゃ=train ねこ=cat"),
    (
        "電車\tでんしゃ\tdensha\ttrain\n駅\tえき\teki\tstation",
        "電車/でんしゃ/densha=train 駅/えき/eki=station",
    ),
    ("電車,でんしゃ\n駅,えき\n猫,ねこ", "電車/でんしゃ 駅/えき 猫/ねこ"),
    ("word,pronunciation,meaning\napple,ˈæpl,사과\ngrape,ɡreɪp,포도", FRUIT),
    ("word,kana,form,meaning\n見る,みる,みた,see\n飲む,のむ,のんだ,drink", "見る/みる=see 飲む/のむ=drink"),
    ("見る,みる,みた,see\n飲む,のむ,のんだ,drink", "見る/みる=see 飲む/のむ=drink"),
    ("ねこ,かわ(川)\nいぬ,えき\nいえ,みみ", "ねこ かわ(川) いぬ えき いえ みみ"),
    # an even table is columns
    ("Links;Rechts;Seite\nHund;chien;4\nKatze;chat;9\nPferd;cheval;7", GERMAN),
    ("1,bridge,橋、橋梁\n2,shop,店、商店\n3,road,道、道路", "bridge=橋、橋梁 shop=店、商店 road=道、道路"),
    ("Hund;chien\nKatze;chat\nPferd;cheval", GERMAN),
    ("1,Hund,chien\n2,Katze,chat\n3,Pferd,cheval", GERMAN),
    ("apple,n.,/ˈæpl/,사과\ngrape,n.,/ɡreɪp/,포도", FRUIT),
    ("apple,사과,I eat an apple.,나는 사과를 먹는다.\ngrape,포도,A grape is small.,포도는 아주 작다.", FRUIT),
    ("cat, dog\nfig, pear\ncup, hat", "cat dog fig pear cup hat"),
    ("사과,포도\n곰,여우\n컵,모자", "사과 포도 곰 여우 컵 모자"),
    # a language's name is a header
    ("Deutsch;Englisch\nHund;dog\nKatze;cat", "Hund=dog Katze=cat"),
    ("Word, Korean\napple, 사과\ngrape, 포도", FRUIT),
    ("Tiếng Anh,Tiếng Hàn\napple,사과\ngrape,포도", FRUIT),
    ("id,word_en,word_ko\n1,apple,사과\n2,grape,포도", FRUIT),
    ("English,영어\nFrench,프랑스어", "English=영어 French=프랑스어"),
    ("apple,사과\nEnglish,영어\ngrape,포도", "apple=사과 English=영어 grape=포도"),
    # other marks before a meaning
    ("apple: 사과\ngrape: 포도", FRUIT),
    ("1. apple：사과\n2. grape：포도", FRUIT),
    ("apple = 사과\ngrape=포도", FRUIT),
    ("apple 사과\ngrape 포도\nfig 무화과", f"{FRUIT} fig=무화과"),
    ("과일: apple, grape\n동물: cat, dog", "apple grape cat dog"),
    # sections
    ("word,meaning\nUnit 1,\napple,사과\nUnit 2,\ngrape,포도", FRUIT),
    ("Unit 1\napple,사과\n\nUnit 2: Fruit\ngrape,포도", FRUIT),
    ("1과\n사과\n2과\n포도", "사과 포도"),
    ("Unit 1,apple,사과\nUnit 2,grape,포도", FRUIT),
    # two pairs of columns
    ("Word,Meaning,,Word,Meaning\napple,사과,,grape,포도\nfig,무화과,,pear,", f"{FRUIT} fig=무화과 pear"),
    ("Meaning,Word,Meaning,Word\n사과,apple,포도,grape", FRUIT),
    ("No,English,Korean,No,English,Korean\n1,apple,사과,2,grape,포도", FRUIT),
    ("apple,사과,grape,포도\nfig,무화과,pear,배", f"{FRUIT} fig=무화과 pear=배"),
]


@pytest.mark.parametrize(("text", "expected"), SHAPES)
def test_the_first_reading(text, expected):
    read = read_words(text.encode())
    pairs = zip(read.words, read.meanings, strict=True)
    assert " ".join(f"{word}={meaning}".rstrip("=") for word, meaning in pairs) == expected


def test_columns_that_no_header_names_are_called_a_guess():
    assert read_file(b"Hund;chien\nKatze;chat\nPferd;cheval").reading.table.is_guess
    assert not read_file(b"Wort;Bedeutung\nHund;chien").reading.table.is_guess


def test_a_reading_is_a_right_guess():
    [entry] = read_words("単語,読み,意味\n電車,でんしゃ,train".encode()).words
    assert [judge(guess, entry) for guess in ("電車", "でんしゃ")] == [Verdict.RIGHT] * 2
    assert judge("train", entry) is Verdict.WRONG


def workbook(saved_on=0, **sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for cell in cells:
            sheet.append([cell])
    book.active = saved_on
    book.save(data)
    return data.getvalue()


PETS, FOOD = ["cat", "dog", "fish"], ["fig", "egg", "rice"]


@pytest.mark.parametrize(
    "first",
    [
        {"A": []},
        {"A": ["Spring term", "Room 4"]},
        {"A": ["Welcome", "The words for this week are on the next sheet."]},
        {"Instructions": ["Print", "Cut", "Play"]},
    ],
)
def test_words_on_the_second_sheet(first):
    assert read_words(workbook(**first, B=PETS)).words == PETS


def test_several_sheets_are_a_choice_that_starts_where_the_workbook_was_saved():
    data = workbook(2, Pets=PETS, Empty=[], Food=FOOD)
    opened = read_file(data)
    assert (opened.sheet, set(opened.sheets), opened.reading.found.words) == ("Food", {"Pets", "Food"}, FOOD)
    assert read_file(data, sheet="Pets").reading.found.words == PETS
