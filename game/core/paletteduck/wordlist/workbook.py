"""The first visible sheet of an .xlsx workbook, as the text of a table.

`load_workbook` would read every string and style in one go, so openpyxl's parts are driven here, in slices.
"""

import io
from collections.abc import Iterator
from itertools import islice
from typing import Any

from openpyxl.cell.text import Text
from openpyxl.packaging.relationship import get_dependents
from openpyxl.packaging.workbook import ChildSheet
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import ARC_WORKBOOK, ARC_WORKBOOK_RELS
from openpyxl.xml.functions import iterparse

from game.core.paletteduck.wordlist.archive import check_workbook
from game.core.paletteduck.wordlist.rows import as_line
from game.core.paletteduck.wordlist.slices import Slices
from game.core.paletteduck.wordlist.textfile import MAX_BYTES, WordListError

_MAX_LINKS = 100_000  # bytes; the list of a workbook's parts is read in one go
_ELEMENTS_A_SLICE = 100


def workbook_as_text(data: bytes) -> Slices[str]:
    check_workbook(data)
    try:
        with ExcelReader(io.BytesIO(data)).archive as archive:
            return (yield from _first_sheet(archive))
    except WordListError:
        raise
    except Exception as error:  # openpyxl has no error type of its own for a damaged file
        raise WordListError("workbook") from error


def _first_sheet(archive: Any) -> Slices[str]:
    if archive.getinfo(ARC_WORKBOOK_RELS).file_size > _MAX_LINKS:
        raise WordListError("workbook")
    links = get_dependents(archive, ARC_WORKBOOK_RELS)
    sheets = {link.Id: link.target for link in links if link.Type.endswith("/worksheet")}
    shown: list[str] = []
    for nodes in _elements(archive, ARC_WORKBOOK):
        listed = (ChildSheet.from_tree(node) for tag, node in nodes if tag == "sheet")
        shown += (sheets[sheet.id] for sheet in listed if sheet.state == "visible" and sheet.id in sheets)
        yield
    strings: list[str] = []
    for path in (link.target for link in links if link.Type.endswith("/sharedStrings")):
        for nodes in _elements(archive, path):
            strings += (Text.from_tree(node).content for tag, node in nodes if tag == "si")
            yield
    return (yield from _sheet_as_text(_elements(archive, shown[0]), WorkSheetParser(None, strings, True)))


def _sheet_as_text(elements: Iterator[list[tuple[str, Any]]], parser: Any) -> Slices[str]:
    lines: list[str] = []
    row: list[str] = []
    size = 0
    for nodes in elements:
        for tag, node in nodes:
            if tag == "c" and (cell := parser.parse_cell(node))["value"] is not None:
                text = "" if cell["data_type"] == "e" else unescape(_shown(cell["value"]))
                added = [*[""] * (cell["column"] - len(row) - 1), text]
                # One long string can be named by every cell, so the unpacked size does not bound this.
                size += len(added) + len(text)
                row += added
            elif tag == "row":
                gap = max(int(node.get("r", 0)) - len(lines) - 1, 0) if row else 0
                if (size := size + gap) <= MAX_BYTES:
                    lines += [*[""] * gap, as_line(row)]
                row, parser.col_counter = [], 0
            if size > MAX_BYTES:
                raise WordListError("too-large")
        yield
    return "\n".join(lines).rstrip("\n")


def _shown(value: object) -> str:
    """Some programs save 12 as 12.0."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _elements(archive: Any, path: str) -> Iterator[list[tuple[str, Any]]]:
    """Those of a part, a few at a time, as each ends. Rows and strings are emptied once they are used."""
    with archive.open(path) as part:
        if b"<!DOCTYPE" in part.read(4_000):  # its entities could unpack far past the limit
            raise WordListError("workbook")
        part.seek(0)
        ended = ((node.tag.rpartition("}")[2], node) for _, node in iterparse(part))
        while nodes := list(islice(ended, _ELEMENTS_A_SLICE)):
            yield nodes
            for tag, node in nodes:
                if tag in ("row", "si"):
                    node.clear()
