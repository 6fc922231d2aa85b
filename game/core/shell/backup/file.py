"""The backup file: gzip, round a first line that names the format and then a line of JSON for each record.

It is written and read in pieces, since a term of a class's pictures is more than a tablet can hold at once.
Gzip's checksum tells a file that was damaged or cut short.
"""

import json
import zlib
from collections.abc import Iterator
from typing import Literal, NamedTuple

FORMAT, VERSION = "nori-madang backup", 1
MOST_BYTES = 1_000_000_000  # unpacked: 5 MB for each of 200 games
LONGEST_LINE = 50_000_000
PIECE = 1_000_000
GZIP = 16 + zlib.MAX_WBITS

Cause = Literal["foreign", "newer", "corrupt", "too-large"]


class Refused(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


class Record(NamedTuple):
    name: str
    value: object


class Writer:
    """Each method returns the file's next bytes."""

    def __init__(self) -> None:
        self._packer = zlib.compressobj(1, wbits=GZIP)
        self._size = 0

    def begin(self) -> bytes:
        return self.add(Record(FORMAT, VERSION))

    def add(self, record: Record) -> bytes:
        """Raises `Refused`, sooner than write a file that could not be restored."""
        line = json.dumps(record, separators=(",", ":")).encode() + b"\n"
        self._size += len(line)
        if self._size > MOST_BYTES or len(line) > LONGEST_LINE:
            raise Refused("too-large")
        return self._packer.compress(line)

    def end(self) -> bytes:
        return self._packer.flush()


class Reader:
    """Each method raises `Refused`. The file is known to be whole only once `end` has returned."""

    def __init__(self, size: int) -> None:
        if size > MOST_BYTES:
            raise Refused("too-large")
        self._unpacker = zlib.decompressobj(GZIP)
        self._rest = bytearray()
        self._size = 0
        self._is_ours = False

    def take(self, piece: bytes) -> Iterator[Record]:
        while unpacked := self._unpack(piece):
            piece = self._unpacker.unconsumed_tail
            self._size += len(unpacked)
            self._rest += unpacked
            if not self._is_ours and not f'["{FORMAT}",'.encode().startswith(self._rest[: len(FORMAT) + 4]):
                raise Refused("foreign")
            if self._size > MOST_BYTES or len(self._rest) > LONGEST_LINE + PIECE:
                raise Refused("too-large")
            if b"\n" in unpacked:
                *lines, self._rest = self._rest.split(b"\n")
                for line in lines:
                    yield from self._read(line)

    def end(self) -> None:
        if not self._is_ours or not self._unpacker.eof or self._unpacker.unused_data or self._rest:
            raise self._unreadable()

    def _unpack(self, piece: bytes) -> bytes:
        # The first line is unpacked alone, so that damage after it is not taken for a foreign file.
        try:
            return self._unpacker.decompress(piece, PIECE if self._is_ours else 1)
        except zlib.error:
            raise self._unreadable() from None

    def _read(self, line: bytearray) -> Iterator[Record]:
        try:
            parsed = json.loads(line)
        except (ValueError, RecursionError):
            raise self._unreadable() from None
        match parsed:
            case [str(name), value] if self._is_ours:
                yield Record(name, value)
            case [str(), int(version)] if version > VERSION:
                raise Refused("newer")
            case [str(), int()]:
                self._is_ours = True
            case _:
                raise self._unreadable()

    def _unreadable(self) -> Refused:
        return Refused("corrupt" if self._is_ours else "foreign")
