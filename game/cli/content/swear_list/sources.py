"""The published lists, read from their locked packages as data."""

import ast
import json
import re
import warnings
import zipfile

from game.cli import packages

KORCEN_LISTS = ("GENERAL", "MINOR", "SEXUAL", "BELITTLE", "RACE", "PARENT")
SYLLABLES = re.compile("[가-힣]{2,}")
_SUREST_OF_CUSS = re.compile(r"""^  ['"]?(.+?)['"]?: 2,?$""", re.MULTILINE)


def swear_words() -> dict[str, list[str]]:
    """By the language that they are listed for."""
    korcen = _constants("korcen/korcen.py")
    korean = [word for name in KORCEN_LISTS for word in korcen[f"{name}_PROFANITY_PATTERNS"]]
    return {
        "en": _naughty_words("en") + _cuss("index"),
        "ko": _naughty_words("ko") + korean + list(filter(SYLLABLES.fullmatch, _safetext("ko"))),
        "ja": _naughty_words("ja") + _japanese(_safetext("ja")) + korcen["JAPANESE_PROFANITY_PATTERNS"],
        "zh": _naughty_words("zh") + _simplified(_safetext("zh")),
        "es": _naughty_words("es") + _safetext("es") + _cuss("es"),
        "fr": _naughty_words("fr") + [word for word in _cuss("fr") if " " not in word],
        "de": _naughty_words("de") + _safetext("de"),
        "vi": _constants("viet_badwords_filter/badwords_list.py")["badwords"],
    }


def innocent_words() -> list[str]:
    """korcen keeps a list of these too."""
    korcen = _constants("korcen/korcen.py")
    words = [word for name in KORCEN_LISTS for word in korcen[f"FALSE_POSITIVE_PATTERNS_{name}"]]
    return list(
        filter(SYLLABLES.fullmatch, words)
    )  # the filter reads no digits, so `8시발` would excuse too much


def _naughty_words(language: str) -> list[str]:
    return list(json.loads((packages.node_modules() / f"naughty-words/{language}.json").read_bytes()))


def _cuss(name: str) -> list[str]:
    return _SUREST_OF_CUSS.findall((packages.node_modules() / f"cuss/{name}.js").read_text("utf-8"))


def _safetext(language: str) -> list[str]:
    return _from_wheel(f"safetext/languages/{language}/words.txt").splitlines()


def _japanese(words: list[str]) -> list[str]:
    """The romanised entries are ordinary words and names in other languages."""
    return [word for word in words if not word.isascii()]


def _simplified(words: list[str]) -> list[str]:
    """The site's Chinese is Simplified. The longer entries are sentences."""
    return [
        word
        for word in words
        if 2 <= len(word) <= 3
        and not word.isascii()
        and word.encode("gb2312", "ignore").decode("gb2312") == word
    ]


def _from_wheel(path: str) -> str:
    (wheel,) = (file for file in packages.filter_wheels() if file.name.startswith(path.partition("/")[0]))
    with zipfile.ZipFile(wheel) as archive:
        return archive.read(path).decode()


def _constants(path: str) -> dict[str, list[str]]:
    """The lists that a module assigns."""
    with warnings.catch_warnings(action="ignore"):  # of the escapes in its strings
        module = ast.parse(_from_wheel(path))
    return {
        ast.unparse(node.targets[0]): ast.literal_eval(node.value)
        for node in module.body
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.List)
    }
