"""Room codes: making them, reading them however they were typed, and the broker ids that they stand for."""

import re
import unicodedata
from random import Random

from game.core.room.limits import ROOM_IDS
from game.core.shell.keyboard import latin_keys

LENGTH = 6
# Without 0 O Q, 1 I L, 2 Z, 5 S, 8 B and V, which a reader takes for one another (or for U).
ALPHABET = "ACDEFGHJKMNPRTUWXY34679"

_IN_LINK = re.compile(r"(?:#|%23)/room/([a-z0-9]{6})(?![a-z0-9])", re.IGNORECASE)
_IN_TEXT = re.compile(r"(?<![a-z0-9])(?=([a-z0-9]{3}[ \-–]{0,3}[a-z0-9]{3})(?![a-z0-9]))", re.IGNORECASE)
_LABEL = re.compile(r"(?:code(?: is)?|:)\W*$", re.IGNORECASE)
_AROUND = " \t\r\n.,;:!?~'\"“”‘’«»()[]<>「」、。*"  # a keyboard's full stop, or a message's quotes
_LONGEST_TEXT = 2_000


def new_code(random: Random) -> str:
    # No character twice: some Korean keyboards turn RR into the ㄲ that others type with one key.
    return "".join(random.sample(ALPHABET, LENGTH))


def read_code(text: str) -> str | None:
    """The code in what a person typed or pasted, or None if it cannot be one."""
    text = unicodedata.normalize("NFKD", text[:_LONGEST_TEXT])
    if link := _IN_LINK.search(text):
        return link[1].upper()
    return _as_code(text.strip(_AROUND)) or _in_text(text) or _in_korean_keys(text)


def room_ids(code: str) -> list[str]:
    """The broker ids that a host of this room may hold. They never change, so versions can meet."""
    return [f"nori-madang-{code}-{slot}" for slot in range(ROOM_IDS)]


def _as_code(text: str) -> str | None:
    code = latin_keys("".join(character for character in text if not _is_gap(character))).upper()
    return code if len(code) == LENGTH and code.isascii() and code.isalnum() else None


def _could_be_made(code: str) -> bool:
    return len(set(code) & set(ALPHABET)) == LENGTH


def _in_text(text: str) -> str | None:
    """An ordinary word can have six letters too, so the run with most signs of being a code wins."""
    found = []
    for run in _IN_TEXT.finditer(text):
        code, whole = _as_code(run[1]) or "", len(run[1]) == LENGTH
        capitals, labelled = run[1] == run[1].upper(), bool(_LABEL.search(text[: run.start()]))
        signs = 2 * _could_be_made(code) + capitals + labelled + whole
        if code and signs >= 3:
            found.append((signs, not code.isalpha(), run.start(), code))
    return max(found)[-1] if found else None


def _in_korean_keys(text: str) -> str | None:
    codes = map(_as_code, reversed(re.findall(r"\w+", text)))
    return next((code for code in codes if code and _could_be_made(code)), None)


def _is_gap(character: str) -> bool:
    return character.isspace() or character == "−" or unicodedata.category(character) in ("Pd", "Cf")
