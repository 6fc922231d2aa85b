"""What the label over a column says that it holds."""

import re
from functools import lru_cache
from typing import Literal

# A side is one face of a flashcard, such as a language. The first holds the words, the next their meanings.
Label = Literal["word", "meaning", "reading", "side", "other"]

_LANGUAGE = re.compile(
    r"english|korean|japanese|chinese|mandarin|cantonese|spanish|french|german|vietnamese|italian|portuguese"
    r"|russian|ukrainian|polish|czech|dutch|swedish|norwegian|danish|finnish|greek|turkish|arabic|hebrew|persian"
    r"|hindi|urdu|bengali|tamil|thai|indonesian|malay|tagalog|filipino|swahili|hungarian|romanian|latin|esperanto"
    r"|deutsch|(engl|span|französ|italien|korean|japan|chines|vietnames|russ|arab|türk|poln|portugies)isch|latein"
    r"|fran[cç]ais|anglais|allemand|espagnol|italien|coréen|japonais|chinois|vietnamien|russe|arabe|portugais"
    r"|espa[nñ]ol|ingl[eéê]s|franc[eé]s|alem[aá]n|italiano|coreano|japon[eé]s|chino|vietnamita|ruso|árabe"
    r"|portugu[eéê]s|inglese|nederlands|engels|svenska|polski|angielski|türkçe|[iı]\u0307?ngilizce|suomi|magyar"
    r"|(영|한국|국|일본|중국|독일|프랑스|불|스페인|베트남|러시아|아랍|태국|이탈리아)어|한글|우리말|영문"
    r"|(英|日本|韓国|中国|フランス|ドイツ|スペイン|ベトナム)語|[英中日韩韓法德汉漢][语語文]|(西班牙|越南)语"
    r"|tiếng(anh|việt|hàn|nhật|trung|pháp|đức|tâybannha)|русский|английский|українська|العربية|עברית|ไทย"
    r"|en|eng|ko|kor|kr|ja|jp|jpn|zh|cn|es|spa|fr|fra|de|deu|ger|vi|vn|it|pt|ru|ar|tr|pl|nl"
)
_LABELS: dict[Label, re.Pattern[str]] = {
    "word": re.compile(
        r"(vocab(ulary)?|spelling|target|sight|new|key|head)?(words?|terms?|vocab(ulary)?)|expressions?|answers?"
        r"|prompts?|lemma|palabras?|vocabulario|mots?|vocabulaire|wort|wörter|begriff|vokabeln?|từ(vựng|mới)?|слово"
        r"|英?単語|語彙|单词|單字|單詞|生词|词语|词汇|詞語|詞彙|kanji|hanzi|simplified|漢字|汉字"
        r"|(영어?|한글|한국어)?단어|낱말|제시어|정답|어휘|키워드|표현"
    ),
    "meaning": re.compile(
        r"meanings?|d[eé]finitions?|defs?|trans(lations?)?|gloss|description|back|(단어|우리말|한글)?뜻"
        r"|의미|뜻풀이|설명|번역|해석|意味|意思|和?訳|释义|釋義|翻译|翻譯|significado|traducción|definición|traduction"
        r"|sens|bedeutung|(ü|ue)bersetzung|(ý)?nghĩa|перевод"
    ),
    "reading": re.compile(
        r"readings?|pronunciation|kana|hiragana|furigana|r[oō]maji|pinyin|zhuyin|jyutping|traditional"
        r"|romani[sz]ation|読み方?|よみ(かた|がな)?|ふりがな|ひらがな|かな|拼音|注音|병음|발음|읽기|요미가나"
    ),
    "side": re.compile(r"front|items?|names?|text|characters?|hangul|이름"),
    "other": re.compile(
        r"#|№|no|num|number|(gu|uu)?id|index|rank|freq(uency)?|count|번호|순번|연번|순서|순위|빈도|番号|序号|nr|stt"
        r"|categor(y|ies)|topic|theme|type|level|difficulty|hints?|notes?|remarks?|comments?|points|pos"
        r"|partofspeech|wordclass|unit|lesson|lektion|chapter|module|week|grade|tags?|examples?|(example)?sentences?"
        r"|ipa|phonetics?|transcription|gender|article|artikel|plural|cefr|audio|image|url"
        r"|분류|주제|종류|범주|카테고리|난이도|힌트|비고|메모|점수|학년|학기|단원|품사|예문|등급|品詞|例文|词性|例句|音标"
    ),
}


def plain(text: str) -> str:
    """The form that the labels of two like columns share: `Word 1` and `Word 2`."""
    return "".join(_pieces(text))


def _pieces(text: str) -> list[str]:
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"\(.*\)", "", text[:40]))
    return [piece.rstrip("0123456789") for piece in re.split(r"[ .:*_-]+", parted.casefold())]


@lru_cache(maxsize=256)
def label_of(text: str) -> Label | None:
    """A language's name is a side, and beside a label changes nothing: `meaning_ko`, `Spanish word`."""
    rest = "".join(piece for piece in _pieces(text) if not _LANGUAGE.fullmatch(piece))
    for name in (plain(text), rest, re.sub("^(english|korean)", "", rest)):
        for label, pattern in _LABELS.items():
            if pattern.fullmatch(name):
                return label
    return "side" if _LANGUAGE.fullmatch(plain(text)) else None
