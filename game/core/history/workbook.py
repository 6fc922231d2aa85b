"""Workbooks, and the zip that holds one with a game's pictures. This runs in the worker."""

import io
from collections.abc import Mapping, Sequence
from zipfile import ZipFile, ZipInfo

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.worksheet.worksheet import Worksheet

Sheets = Mapping[str, Sequence[Sequence[str | int | float]]]  # by title, each with its heading first

NARROWEST, WIDEST = 8, 60  # a column, in letters


def workbook(sheets: Sheets) -> bytes:
    book, file = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        _fill(book.create_sheet(title), rows)
    book.save(file)
    return file.getvalue()


def download(name: str, sheets: Sheets, pictures: Mapping[str, bytes], when: Sequence[int]) -> bytes:
    """`when` is the year, month, day, hour, minute and second."""
    file, (year, month, day, hour, minute, second) = io.BytesIO(), when
    date = min(max(year, 1980), 2107), month, day, hour, minute, second  # the years that a zip can hold
    with ZipFile(file, "w") as archive:
        for path, data in {f"{name}.xlsx": workbook(sheets), **pictures}.items():
            archive.writestr(ZipInfo(path, date), data)
    return file.getvalue()


def _fill(sheet: Worksheet, rows: Sequence[Sequence[str | int | float]]) -> None:
    widths: dict[str, int] = {}
    for row, values in enumerate(rows, 1):
        for column, value in enumerate(values, 1):
            cell = sheet.cell(row, column)
            if isinstance(value, str):
                cell.value = ILLEGAL_CHARACTERS_RE.sub("", value) or None
                cell.data_type, cell.number_format = "s", "@"  # or `=1+1` would be a formula
                width = sum(1 if letter < "ᄀ" else 2 for letter in value) + 2
                widths[cell.column_letter] = max(widths.get(cell.column_letter, NARROWEST), width)
            else:
                cell.value, cell.number_format = value, "0%" if isinstance(value, float) else "0"
            if row == 1:
                cell.font = Font(name="Calibri", size=11, bold=True)
    for letter, width in widths.items():
        sheet.column_dimensions[letter].width = min(width, WIDEST)
    sheet.freeze_panes = "A2"
