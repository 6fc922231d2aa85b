"""What a workbook's zip archive may hold."""

import io
import zipfile

from game.core.paletteduck.wordlist.textfile import MAX_BYTES, WordListError

MAX_UNPACKED = 10 * MAX_BYTES
_MAX_PARTS = 1_000


def check_workbook(data: bytes) -> None:
    """Refuses one by its table of contents, with nothing unpacked."""
    if len(data) > MAX_BYTES:
        raise WordListError("too-large")
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist() if data.count(b"PK\1\2") <= _MAX_PARTS else []
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise WordListError("workbook") from error
    # zipfile gives no more of a part than its stated size.
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise WordListError("unpacks-too-large")
    if not any(part.filename == "xl/workbook.xml" for part in parts):
        raise WordListError("workbook")
