"""Turn a file's bytes into text, whichever editor saved it, or say what else the file is."""

import codecs
import re

MAX_BYTES = 1024 * 1024

REFUSALS = {
    "workbook": "This is a spreadsheet workbook or another office document. Save it as .csv or .txt.",
    "image": "This is an image or a video, not a text file. Open a .txt or .csv file.",
    "document": "This is a formatted document (PDF, RTF or a web page). Save it as plain text.",
    "binary": "This is not a text file. Open a .txt or .csv file.",
    "encoding": "The file's text encoding is unknown or damaged. Save it as UTF-8.",
    "too-large": "The file is larger than the limit of 1 MB.",
    "too-many": "The list has more than the limit of 10,000 words.",
    "too-long": "Every entry is longer than the limit of 30 characters. Put each word on its own line.",
    "empty": "The list is empty: no words were found in it.",
}

_SIGNATURES = {
    "workbook": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    "image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp|BM....\0\0\0\0|II\*\0|MM\0\*",
    "document": rb"%PDF-|\{\\rtf|(\xef\xbb\xbf)?\s*(?i:<!doctype html|<html|<svg xmlns|<\?xml)",
}
# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_FAMILIAR = re.compile(r"[\t\n\r -~가-힣\u1100-\u11ff]")
_ACCENT_IN_A_WORD = re.compile(r"[A-Za-z][^\x00-\x7f]|[^\x00-\x7f][A-Za-z]")
_COMMON_SYLLABLES_IN_CP949 = re.compile(rb"(?:[\x00-\x7f]|[\xb0-\xc8][\xa1-\xfe])*+")


class WordListError(ValueError):
    """A file that cannot be used. `cause` is a key of `REFUSALS`, for the screen to translate."""

    def __init__(self, cause: str) -> None:
        super().__init__(REFUSALS[cause])
        self.cause = cause


def read_text(data: bytes) -> str:
    for cause, signature in _SIGNATURES.items():
        if re.match(signature, data[:256], re.DOTALL):
            raise WordListError(cause)
    if len(data) > MAX_BYTES:
        raise WordListError("too-large")
    text = _decode(data)
    if text is None:
        is_text = data.startswith(tuple(_MARKS)) or not _CONTROL.search(data.decode("latin-1"))
        raise WordListError("encoding" if is_text else "binary")
    # Old tools close a file with Ctrl-Z.
    text = text.removesuffix("\x1a")
    if _CONTROL.search(text):
        raise WordListError("binary")
    if "\ufffd" in text:
        raise WordListError("encoding")
    return text


def _decode(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return _decoded(data.removeprefix(mark), encoding)
    if b"\0" in data:
        return _unmarked_utf16(data)
    utf8 = _decoded(data, "utf-8")
    if utf8 is not None and (
        _ACCENT_IN_A_WORD.search(utf8) or not _COMMON_SYLLABLES_IN_CP949.fullmatch(data)
    ):
        return utf8
    # A short CP949 list can be valid UTF-8 by chance: 치킨 would read as ġŲ.
    return _windows_text(data)


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _unmarked_utf16(data: bytes) -> str | None:
    """The byte order that gives mostly Latin and Hangul, if either does."""
    readings = [_decoded(data, encoding) or "" for encoding in ("utf-16-le", "utf-16-be")]
    text = max(readings, key=lambda reading: len(_FAMILIAR.findall(reading)))
    return text if len(_FAMILIAR.findall(text)) > 0.7 * len(text) else None


def _windows_text(data: bytes) -> str | None:
    """What Windows saves as "ANSI": CP949 in Korea, CP1252 in the West."""
    korean = _decoded(data, "cp949")
    # Korean comes in runs of high bytes; an accent or a curled apostrophe stands alone among letters.
    has_runs = re.search(rb"[\x80-\xff]{3}|(?<![A-Za-z])[\x80-\xff]{2}|[\xb0-\xc8][\xa1-\xfe]", data)
    if korean is not None and (has_runs or not _ACCENT_IN_A_WORD.search(korean)):
        return korean
    return None if re.search(rb"[\x80-\xff]{3}", data) else _decoded(data, "cp1252")
