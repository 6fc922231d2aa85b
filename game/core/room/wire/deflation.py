"""The compression of what a host sends: a stream for each link, and each large value once for all."""

import zlib
from binascii import a2b_base64, b2a_base64

from game.core.room.wire.codec import Malformed

LONGEST = 11_000  # bytes, which fit a frame as base64 even if they do not shrink
LONGEST_VALUE = 100_000  # characters; packing more would be a long task for a slow host
_WINDOW = -12  # 4 kB with no header, so that forty streams take about a megabyte
_MEMORY = 4
_TAIL = b"\x00\x00\xff\xff"  # how each flush ends, so it need not be sent


def pack_value(text: str) -> str:
    return b2a_base64(zlib.compress(text.encode()), newline=False).decode()


def unpack_value(packed: str) -> str:
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(a2b_base64(packed, strict_mode=True), 4 * LONGEST_VALUE)
        if not stream.eof:
            raise ValueError("too long, or cut short")
        return data.decode()
    except (zlib.error, ValueError) as error:
        raise Malformed(str(error)) from error


class Deflater:
    """One stream for a link, since each message is much like the last."""

    def __init__(self) -> None:
        self._stream = zlib.compressobj(wbits=_WINDOW, memLevel=_MEMORY)

    def pack(self, text: str) -> str | None:
        """None if it is too long, and should go as it is."""
        if len(data := text.encode()) > LONGEST:
            return None
        packed = self._stream.compress(data) + self._stream.flush(zlib.Z_SYNC_FLUSH)
        return b2a_base64(packed.removesuffix(_TAIL), newline=False).decode()


class Inflater:
    def __init__(self) -> None:
        self._stream = zlib.decompressobj(_WINDOW)

    def unpack(self, packed: str) -> str:
        try:
            data = self._stream.decompress(a2b_base64(packed, strict_mode=True) + _TAIL, LONGEST + 1)
            if len(data) > LONGEST or self._stream.eof:
                raise ValueError("too long, or the end of the stream")
            return data.decode()
        except (zlib.error, ValueError) as error:
            raise Malformed(str(error)) from error
