"""Turns a file's bytes into text, whichever editor saved it."""

import re

from game.core.paletteduck.wordlist.textfile import WordListError, check_file

# The more encodings there are to guess among, the more short lists are misread. The owner can name the rest.
GUESSED = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp949", "cp1252", "cp932", "gb18030")
# The build ships the codecs that are named here.
NAMED = ("cp950", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "cp874")

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and its encoding: the one given, or else the likeliest."""
    from charset_normalizer import from_bytes  # which a page downloads only when a file is opened

    check_file(data)
    if not encoding:
        if (best := from_bytes(data, cp_isolation=list(GUESSED)).best()) is None:
            is_binary = _CONTROL.search(data.decode("latin-1")) and data[:2] not in (b"\xff\xfe", b"\xfe\xff")
            raise WordListError("binary" if is_binary else "encoding")
        encoding = best.encoding
    # Old tools close a file with Ctrl-Z.
    text = data.decode(encoding, "replace").removeprefix("\ufeff").removesuffix("\x1a")
    if _CONTROL.search(text):
        raise WordListError("binary")
    if "\ufffd" in text:
        raise WordListError("encoding")
    return text, encoding
