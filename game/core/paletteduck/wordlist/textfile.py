"""What kind of file a list came in, and why one is refused."""

import re

MAX_BYTES = 1024 * 1024

REFUSALS = {
    "workbook": "This workbook or office document cannot be read. Save it as .xlsx, .csv or .txt.",
    "unpacks-too-large": "The workbook unpacks to more than the limit of 10 MB.",
    "json": "This begins as JSON, but is damaged or nested too deeply.",
    "image": "This is an image or a video, not a text file. Open a .txt or .csv file.",
    "document": "This is a formatted document (PDF, RTF or a web page). Save it as plain text.",
    "binary": "This is not a text file. Open a .txt or .csv file.",
    "encoding": "The file's text encoding is unknown or damaged. Save it as UTF-8.",
    "too-large": "The file is larger than the limit of 1 MB.",
    "too-many": "The list has more than the limit of 10,000 words.",
    "too-many-cells": "The list has more than the limit of 200,000 cells.",
    "too-long": "Every entry is longer than the limit of 30 characters. Put each word on its own line.",
    "empty": "The list is empty: no words were found in it.",
    "link-cut": "The link has been cut short.",
    "link-damaged": "The link is damaged.",
    "link-too-large": "The link holds more than the limit of 1 MB or 10,000 words.",
}

_SIGNATURES = {
    "workbook": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    "image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0...ftyp|BM....\0\0\0\0|II\*\0|MM\0\*",
    "document": rb"%PDF-|\{\\rtf|(\xef\xbb\xbf)?\s*(?i:<!doctype html|<html|<svg xmlns|<\?xml)",
}
_SURELY_UTF8 = 24  # bytes outside ASCII


class WordListError(ValueError):
    """A file that cannot be used. `cause` is a key of `REFUSALS`, for the screen to translate."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)  # from which pickle makes it again
        self.cause = cause

    def __str__(self) -> str:
        return REFUSALS[self.cause]


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def check_file(data: bytes) -> None:
    """Refuses what no encoding would make into a list."""
    for cause, signature in _SIGNATURES.items():
        if re.match(signature, data[:256], re.DOTALL):
            raise WordListError(cause)
    if len(data) > MAX_BYTES:
        raise WordListError("too-large")


def is_guessed(data: bytes, encoding: str) -> bool:
    """A byte order mark settles it. A short CP949 list can be valid UTF-8 by chance: 치킨 reads as ġŲ."""
    if data.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")):
        return False
    return encoding != "utf-8" or 0 < len(data) - len(data.decode("ascii", "ignore")) < _SURELY_UTF8
