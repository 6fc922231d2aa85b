"""Letters that pass for others, by Unicode's list of confusables."""

import unicodedata
from functools import cache

from game.core.room.text.confusables import GROUPS

# Marks and fillers that show as nothing. Unicode's format characters do too.
_UNSEEN = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u180f\u2800\u3164\uffa0")


def skeleton(text: str) -> str:
    """The same for texts that look the same. It is for comparing and not for showing: an m becomes rn."""
    seen = "".join(filter(is_seen, unicodedata.normalize("NFKD", text)))
    return unicodedata.normalize("NFD", seen.translate(_prototypes()))


def is_seen(character: str) -> bool:
    is_selector = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    return not is_selector and character not in _UNSEEN and unicodedata.category(character) != "Cf"


@cache
def latin_twin(character: str) -> str:
    """The plain letter that this one is taken for, such as s for ꜱ, 🆂 or Cyrillic ѕ; or else itself."""
    *kind, letter = unicodedata.name(character, "?").split()
    if len(letter) == 1 and (
        kind[-2:] == ["SMALL", "CAPITAL"] or (character > "\U0001f000" and "LETTER" in kind)
    ):
        return letter.lower()
    twin = character.translate(_prototypes())
    if twin == "l" and character.isupper():  # Unicode's list makes every I an l
        return "I"
    return twin if character.isalpha() and twin.isascii() and twin.isalpha() and len(twin) == 1 else character


@cache
def _prototypes() -> dict[int, str]:
    groups = (group.rpartition("=") for group in GROUPS.split())
    return {ord(member): prototype for prototype, _, members in groups for member in members}
