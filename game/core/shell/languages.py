"""The site's languages. Each is a line here, a folder in `static/lang` and a column of the list of things."""

from typing import NamedTuple


class Face(NamedTuple):
    """A display face, as its Fontsource package names it."""

    package: str
    weight: int
    subsets: tuple[str, ...]


class Language(NamedTuple):
    name: str  # in itself
    tag: str  # for `lang=`, which chooses glyphs and plural forms
    face: Face | None = None  # None leaves titles in the device's own face
    spaced: bool = True  # lines break only between words


LANGUAGES = {
    "en": Language("English", "en", Face("jua", 400, ("latin",))),
    "ko": Language("한국어", "ko", Face("jua", 400, ("korean",))),
    "ja": Language("日本語", "ja", Face("mochiy-pop-one", 400, ("japanese",)), spaced=False),
    "zh": Language("简体中文", "zh-Hans", Face("jua", 400, ("latin",)), spaced=False),
    "es": Language("Español", "es", Face("baloo-2", 700, ("latin",))),
    "fr": Language("Français", "fr", Face("baloo-2", 700, ("latin",))),
    "de": Language("Deutsch", "de", Face("baloo-2", 700, ("latin",))),
    "vi": Language("Tiếng Việt", "vi", Face("baloo-2", 700, ("latin", "vietnamese"))),
}
FALLBACK = "en"  # for a phrase that a language lacks, and a browser that asks for none of these
USUAL_OTHER = "ko"  # kept offline beside the fall-back, until the person has used another
FORM = "#"  # between a phrase's key and the CLDR name of one of its plural forms


def known(code: object) -> str | None:
    """`code` if it names a language, whatever it was read from."""
    return code if isinstance(code, str) and code in LANGUAGES else None
