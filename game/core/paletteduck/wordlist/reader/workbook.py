"""The visible sheets of an .xlsx workbook, each as the text of a table."""

import io
import warnings
import zipfile
from itertools import islice
from typing import Any

from game.core.paletteduck.wordlist.reader.rows import as_line
from game.core.paletteduck.wordlist.textfile import MAX_BYTES, WordListError

MAX_UNPACKED = 10 * MAX_BYTES
_MAX_PARTS = 1_000
# A cell's address can ask for any number of blank ones before it, at no cost in bytes.
_MAX_ROWS, _MAX_BLANKS = 2**20, 5_000_000


def sheets_of(data: bytes) -> dict[str, str]:
    """By name, less the empty ones. The one that the workbook was saved on comes first."""
    import openpyxl  # a wheel, which only the worker has

    try:
        _check(data)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which no list needs
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            texts: dict[str, str] = {}
            for sheet in sorted(shown, key=lambda sheet: sheet is not book.active):
                texts[sheet.title] = _as_text(sheet)
                if sum(map(len, texts.values())) > MAX_UNPACKED:
                    raise WordListError("unpacks-too-large")
    except WordListError:
        raise
    except Exception as error:  # openpyxl has no error type of its own for a damaged file
        raise WordListError("workbook") from error
    return {name: text for name, text in texts.items() if text}


def _check(data: bytes) -> None:
    """Refuses one by its table of contents, before it is unpacked."""
    if len(data) > MAX_BYTES:
        raise WordListError("too-large")
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    # zipfile gives no more of a part than its stated size.
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise WordListError("unpacks-too-large")
    # A document type's entities could unpack far past the limit.
    if len(parts) > _MAX_PARTS or any(
        b"<!DOCTYPE" in archive.read(part) for part in parts if part.filename.endswith((".xml", ".rels"))
    ):
        raise WordListError("workbook")


def _as_text(sheet: Any) -> str:
    """It stops once the text is past the limit of a list, so that this sheet alone is refused."""
    from openpyxl.utils.escape import unescape

    sheet.reset_dimensions()  # which some programs state wrongly
    lines: list[str] = []
    size = seen = 0
    for row in islice(sheet.iter_rows(), _MAX_ROWS):
        cells = [_shown(cell.value) if cell.data_type != "e" else "" for cell in row]
        # One long string can be named by every cell, so the unpacked size does not bound this.
        lines.append(as_line(cell and unescape(cell[:1_000]) for cell in cells))
        size, seen = size + len(lines[-1]), seen + len(row)
        if seen > _MAX_BLANKS:
            raise WordListError("too-many-cells")
        if size > MAX_BYTES:
            break
    return "\n".join(lines).rstrip("\n")


def _shown(value: object) -> str:
    """Some programs save 12 as 12.0, and a date comes with its midnight."""
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value).removesuffix(" 00:00:00")
