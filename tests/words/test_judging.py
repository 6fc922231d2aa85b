import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.words.judging import Mentions, Verdict, headword, judge, prompt, spellings


@pytest.mark.parametrize(
    ("guess", "entry"),
    [
        ("사과?!", "사과"),
        ("사과~ ！…", "사과"),
        (" 사 과 ", "사과"),
        ("사\u200b과\ufeff", "사과"),
        ("사\u3164과", "사과"),
        (unicodedata.normalize("NFD", "고양이"), "고양이"),
        ("고양이", unicodedata.normalize("NFD", "고양이")),
        ("icecream", "ice cream"),
        ("ICE-CREAM.", "ice cream"),
        ("ｉｃｅ　ｃｒｅａｍ", "ice cream"),
        ("yo yo", "yo‑yo"),
        ("STRASSE", "Straße"),
        ("chef’s hat", "chef's hat"),
        ("자장면", "짜장면/자장면"),
        ("짜장면", "짜장면 / 자장면"),
        ("❤", "❤️"),
        ("elephant", "éléphant"),
        ("élephant", "éléphant"),
        ("coeur", "cœur"),
        ("cœur", "coeur"),
        ("isik", "IŞIK"),
        ("ışık", "IŞIK"),
        ("istanbul", "İstanbul"),
        ("smorrebrod", "smørrebrød"),
        ("duong", "đường"),
        ("đương", "đường"),
        ("елка", "ёлка"),
        ("ΗΛΙΟΣ", "ήλιος"),
        ("rubiks cube", "Rubik's cube"),
        ("rubik´s cube", "Rubik’s cube"),
        ("rock paper scissors", "rock, paper, scissors"),
        ("mr bean", "Mr. Bean"),
        ("¿qué?", "qué"),
        ("AC/DC", "AC/DC"),
        ("acdc", "AC/DC"),
        ("c++!", "C++"),
        ("ねこ", "ネコ"),
        ("ｶﾞｯｺｳ", "がっこう"),
        ("배", "배(과일)"),
        ("배", "배 （과일/열매）"),
        ("배(과일)", "배(과일)"),
        ("bat", "bat [animal]/flittermouse"),
        ("Baer", "Bär"),
        ("suesskartoffel", "Süßkartoffel"),
        ("bar", "Bär"),
        ("arana", "araña"),
        ("chìa khoá", "chìa khóa"),
        ("tàu thủy", "tàu thuỷ"),
        ("con meo", "(con) mèo"),
        ("mèo", "(con) mèo"),
        ("ｹｰｷ", "ケーキ"),
        ("けーき", "ケーキ"),
        ("雨", "あめ(雨)/雨"),
        ("猫。", "猫"),
        ("שלום", "שלום"),
        ("تفاحة", "تُفَّاحَة"),
        ("تُفَّاحَة", "تفاحة"),
        ("التفاحة", "تُفَّاحَة"),
        ("اسد", "الْأَسَد"),
        ("תפוח", "תַּפּוּחַ"),
        ("התפוח", "תַּפּוּחַ"),
        ("Katze", "die Katze"),
        ("eine Katze", "die Katze"),
        ("die Katze", "Katze"),
        ("un chat", "chat"),
        ("L’éléphant !", "éléphant"),
        ("eau", "l'eau"),
        ("el arbol", "árbol"),
        ("An apple?", "apple"),
        ("swim", "to swim"),
        ("to swim", "swim"),
        ("飛機", "飞机"),
        ("飞机", "飛機"),
        ("麵包", "面包"),
        ("著火", "着火"),
        ("でんしゃ", "電車/でんしゃ"),
        ("デンシャ", "電車/でんしゃ"),
        ("salt and pepper", "salt & pepper"),
        ("salt & pepper", "salt and pepper"),
        ("Salz und Pfeffer", "Salz & Pfeffer"),
        ("소금과 후추", "소금＆후추"),
        ("호랑이요", "호랑이"),
        ("곰이에요!", "곰"),
        ("사과입니다", "사과"),
        ("ねこです", "ねこ"),
        ("ねこ", "ねこです"),
        ("👍🏽", "👍"),
        ("👩🏻‍🍳", "🧑‍🍳"),
        ("🏊‍♀️", "🏊"),
        ("میخواهم", "می\u200cخواهم"),
    ],
)
def test_right(guess, entry):
    assert judge(guess, entry) is Verdict.RIGHT


@pytest.mark.parametrize(
    ("guess", "entry"),
    [
        ("사고", "사과"),
        ("사광", "사과"),
        ("고야이", "고양이"),
        ("공", "곰"),
        ("자장몀", "짜장면/자장면"),
        ("aple", "apple"),
        ("apples", "apple"),
        ("opple", "apple"),
        ("cafè", "café"),
        ("èlèphant", "éléphant"),
        ("café", "cafe"),
        ("elehpant", "elephant"),
        ("tkrhk", "사과"),
        ("메ㅔㅣㄷ", "apple"),
        ("かっこう", "がっこう"),
        ("きゆうきゆうしや", "きゅうきゅうしゃ"),
        ("こおひい", "コーヒー"),
        ("コ-ヒ-", "コーヒー"),
        ("jitensha", "じてんしゃ/自転車"),
        ("kyuuri", "きゅうり"),
        ("rappa", "ラッパ"),
        ("小猫", "猫"),
        ("果苹", "苹果"),
        ("长劲鹿", "长颈鹿"),
        ("mẹo", "(con) mèo"),
        ("dduwowngf", "đường"),
        ("roongf", "rồng"),
        ("chiếc bàn", "(cái) bàn"),
        ("cây dừa", "(quả) dừa"),
        ("un chqt", "chat"),
        ("Katse", "die Katze"),
        ("three little pigs", "3 little pigs"),
        ("3 little pigs", "three little pigs"),
        ("7", "seven"),
        ("twenty-one", "21"),
        ("les trois petits cochons", "les 3 petits cochons"),
        ("one hundred and one dalmatians", "101 dalmatians"),
        ("아기 돼지 3형제", "아기 돼지 삼형제"),
        ("3只小猪", "三只小猪"),
        ("swim", "swimming"),
        ("swimming", "to swim"),
        ("dance", "dancing"),
        ("puppies", "puppy"),
        ("mice", "mouse"),
        ("nadando", "nadar"),
        ("chevaux", "cheval"),
        ("Mäuse", "Maus"),
        ("수영하다", "수영"),
        ("먹기", "먹다"),
        ("泳ぎます", "泳ぐ"),
        ("strobery", "strawberry"),
        ("jiraf", "giraffe"),
        ("sizzers", "scissors"),
        ("dinasor", "dinosaur"),
        ("שולחן", "שֻׁלְחָן"),
        ("C+", "C++"),
        ("C", "C#"),
    ],
)
def test_close(guess, entry):
    assert judge(guess, entry) is Verdict.CLOSE


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("혹시 사과 아니야?", "사과"),
        ("사과ㅋㅋ", "사과"),
        ("답은 사.과.", "사과"),
        ("is it A P P L E", "apple"),
        ("자장면 먹고 싶다", "짜장면/자장면"),
        ("is it an ant?", "ant"),
        ("the ant's leg", "ant"),
        ("그거 ant야", "ant"),
        ("an elephant, I think", "éléphant"),
        ("I love ice-cream", "ice cream"),
        ("it is c#, no?", "C#"),
        ("それはネコです", "ねこ"),
        ("배가 고파", "배(과일)"),
        ("i ❤ it", "❤️"),
        ("是不是猫啊", "猫"),
        ("ist das ein Baer", "Bär"),
        ("un èlèphant rose", "éléphant"),
        ("có phải lá không", "lá"),
        ("co phai la khong", "lá"),
        ("ist das vielleicht Katze oder so", "die Katze"),
        ("هل هي تفاحة", "تُفَّاحَة"),
        ("是不是飛機啊", "飞机"),
        ("is it a strobery or what", "strawberry"),
        ("maybe elephnat", "elephant"),
        ("I like cats", "cat"),
        ("he can swim", "swimming"),
        ("혹시 호랑히?", "호랑이"),
    ],
)
def test_contains(text, entry):
    assert judge(text, entry) is Verdict.CONTAINS


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("사자", "사과"),
        ("밤", "곰"),
        ("ape", "apple"),
        ("?", "a"),
        ("", "곰"),
        ("?", "곰/"),
        ("I want a hint", "ant"),
        ("pineapple juice", "apple"),
        ("과일", "배(과일)"),
        ("열매", "배(과일/열매)"),
        ("사광어", "사과"),
        ("狗", "猫"),
        ("a", "猫"),
        ("桌子", "狮子"),
        ("子", "狮子"),
        ("め", "て(手)/手"),
        ("inu", "ねこ"),
        ("đó là gì", "lá"),
        ("le chien", "chat"),
        ("the", "the end"),
        ("acorn tree", "corn"),
        ("담", "담요"),
        ("모", "모기"),
        ("8", "seven"),
        ("can you draw more", "cat"),
        ("blueberry", "strawberry"),
        ("🍌", "🍓"),
        ("a", "🍓"),
    ],
)
def test_wrong(text, entry):
    assert judge(text, entry) is Verdict.WRONG


def test_another_things_name_is_never_right():
    verdicts = [judge(guess, "(cái) cửa", ["cua"]) for guess in ("cửa", "cai cua", "cua", "Cua?")]
    assert verdicts == [Verdict.RIGHT, Verdict.RIGHT, Verdict.CLOSE, Verdict.CLOSE]


def test_spellings():
    assert spellings(" 짜장면 / 자장면 // ?") == ["짜장면", "자장면"]
    assert headword("/donut/doughnut") == "donut"
    assert (headword("배(과일/열매)/pear"), prompt("배(과일/열매)/pear")) == ("배", "배(과일/열매)")


ENTRIES = ["사과", "ice cream", "(con) mèo", "lá", "Bär", "猫", "AC/DC", "C#", "배(과일)", "?"]
PARTS = [
    "사과",
    "사고",
    "ice",
    "cream",
    "con",
    "meo",
    "là",
    "lá",
    "baer",
    "猫",
    "ac",
    "dc",
    "c",
    "#",
    "과일",
    " ",
    "?",
]


@settings(derandomize=True, max_examples=200, database=None, deadline=None)
@given(st.lists(st.sampled_from(PARTS), max_size=4).map("".join), st.sets(st.sampled_from(ENTRIES)))
def test_mentions_finds_what_judging_each_entry_would(text, entries):
    verdicts = {judge(text, entry) for entry in entries}
    if verdicts & {Verdict.RIGHT, Verdict.CONTAINS}:
        assert Mentions(entries).in_(text)
    elif Verdict.CLOSE not in verdicts:
        assert not Mentions(entries).in_(text)


def test_a_word_behind_an_article_is_mentioned_and_a_slip_is_not():
    assert Mentions(["chat"]).in_("un chat")
    assert not Mentions(["chat"]).in_("chas")


def distance(first, second):
    row = list(range(len(second) + 1))
    for i, a in enumerate(first, 1):
        above, row = row, [i]
        for j, b in enumerate(second, 1):
            row.append(min(above[j] + 1, row[-1] + 1, above[j - 1] + (a != b)))
    return row[-1]


SHORT_WORDS = st.text("가각고곡나ab", min_size=1, max_size=3)


@settings(derandomize=True, max_examples=400, database=None, deadline=None)
@given(SHORT_WORDS, SHORT_WORDS)
def test_close_is_one_edit_or_one_swap_in_jamo(guess, word):
    first, second = unicodedata.normalize("NFD", guess), unicodedata.normalize("NFD", word)
    swaps = {first[:i] + first[i + 1] + first[i] + first[i + 2 :] for i in range(len(first) - 1)} - {first}
    assert (judge(guess, word) is Verdict.CLOSE) == (distance(first, second) == 1 or second in swaps)
