"""What was typed with the keyboard still set to the other language."""

import unicodedata

# The keys of the standard Korean (두벌식) keyboard, by the Unicode name of the jamo that they type.
_KEYS = {
    "PIEUP": "Q", "CIEUC": "W", "TIKEUT": "E", "KIYEOK": "R", "SIOS": "T",
    "YO": "Y", "YEO": "U", "YA": "I", "AE": "O", "E": "P", "YAE": "O", "YE": "P",
    "MIEUM": "A", "NIEUN": "S", "IEUNG": "D", "RIEUL": "F", "HIEUH": "G",
    "O": "H", "EO": "J", "A": "K", "I": "L",
    "KHIEUKH": "Z", "THIEUTH": "X", "CHIEUCH": "C", "PHIEUPH": "V", "YU": "B", "U": "N", "EU": "M",
    "WA": "HK", "WAE": "HO", "OE": "HL", "WEO": "NJ", "WE": "NP", "WI": "NL", "YI": "ML",
}  # fmt: skip


def latin_keys(text: str) -> str:
    """`text` with its Hangul as the keys that type it, in capitals: 사과 is TKRHK."""
    return "".join(map(_keys_for, unicodedata.normalize("NFKD", text)))


def _keys_for(character: str) -> str:
    name = unicodedata.name(character, "")
    if not name.startswith("HANGUL"):
        return character
    jamos = name.split()[-1].split("-")
    return "".join(_KEYS.get(jamo.removeprefix("SSANG"), "?") for jamo in jamos)
