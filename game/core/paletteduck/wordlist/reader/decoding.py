"""Turns a file's bytes into text, whichever editor saved it."""

import re

from game.core.paletteduck.wordlist.textfile import MAX_BYTES, WordListError, check_file

# The more encodings there are to guess among, the more short lists are misread. The owner can name the rest.
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
GUESSED = (*UNICODE, "cp949", "cp1252", "cp932", "gb18030")
# The build ships the codecs that are named here.
NAMED = ("cp950", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "cp874")

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and its encoding: the one given, or else the likeliest."""
    import chardet  # a wheel, which only the worker has

    check_file(data)
    if not encoding:
        likeliest = chardet.detect(data, include_encodings=GUESSED, compat_names=False, max_bytes=MAX_BYTES)
        if not (encoding := likeliest["encoding"] or ""):
            raise WordListError("binary")
    # Old tools close a file with Ctrl-Z.
    text = data.decode(encoding, "replace").removeprefix("\ufeff").removesuffix("\x1a")
    if _CONTROL.search(text):
        raise WordListError("binary")
    if "\ufffd" in text:
        raise WordListError("encoding")
    return text, encoding
