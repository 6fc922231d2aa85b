"""The small words around an answer, which a guess may add or leave out.

An own list does not say what language it is in, so every language's are tried.
"""

import re
import unicodedata

_ARTICLES = (
    "a|an|the|to"
    "|el|la|los|las|un|una|unos|unas"
    "|de la|le|les|une|des|du"
    "|der|die|das|den|dem|ein|eine|einen"
    "|il|lo|gli|uno|um|uma|het|een"  # Italian, Portuguese and Dutch, which are taught too
)
_ARABIC_ARTICLE = "\u0627[\u064b-\u0652]*\u0644[\u064b-\u0652]*(?=...)"
_ARTICLE = re.compile(
    rf"\W*(?:(?:{_ARTICLES})\s+|(?:(?:de )?l|un)['’ʼ´`]\s*|{_ARABIC_ARTICLE})(.*\w.*)", re.I
)
_HEBREW_ARTICLE = "\u05d4"
_POLITE = ("입니다", "입니까", "인가요", "이에요", "이예요", "예요", "에요", "です", "ですか")
# Many words end or begin so by themselves (담요), so these are taken off a guess but never off an entry.
_POLITE_IN_A_GUESS = ("요", "이요")
_AND = ("and", "n", "y", "e", "et", "und", "và", "와", "과", "と", "和", "与")
_CLOSING = re.compile(r"\W+$")


def phrasings(text: str) -> list[str]:
    """The text first, then without its article or polite ending, and with each word for its `&`."""
    return _phrasings(text, _POLITE)


def phrasings_of_guess(text: str) -> list[str]:
    forms = _phrasings(text, _POLITE + _POLITE_IN_A_GUESS)
    return forms + [form[1:] for form in forms if form.startswith(_HEBREW_ARTICLE) and len(form) > 2]


def _phrasings(text: str, endings: tuple[str, ...]) -> list[str]:
    plain = unicodedata.normalize("NFKC", text.replace("´", "'"))
    forms = [text]
    if found := _ARTICLE.match(plain):
        forms.append(found[1])
    if (bare := _CLOSING.sub("", plain)).endswith(endings):
        forms += [bare.removesuffix(ending) for ending in endings if bare[1:].endswith(ending)]
    if "&" in plain:
        forms += [re.sub("[&＆]", word, form) for form in forms for word in _AND]
    return forms
