"""Two network interfaces joined through this process, which loses and delays. Not every kernel has netem."""

import fcntl
import os
import select
import struct
import threading
import time
from collections import deque
from contextlib import suppress
from random import Random

LOSS = 0.15  # in each direction, like the delay
DELAY = (0.03, 0.05)

_TUNSETIFF, _TAP_WITH_NO_HEADER = 0x400454CA, 0x1002
_ARP = b"\x08\x06"


def _open_tap(name: str) -> int:
    tap = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tap, _TUNSETIFF, struct.pack("16sH22x", name.encode(), _TAP_WITH_NO_HEADER))
    return tap


class PoorLine:
    def __init__(self, one: str, other: str) -> None:
        self._taps = _open_tap(one), _open_tap(other)
        self._open = True
        self._threads = [
            threading.Thread(target=self._carry, args=taps, daemon=True)
            for taps in (self._taps, self._taps[::-1])
        ]

    def __enter__(self) -> None:
        for thread in self._threads:
            thread.start()

    def __exit__(self, *_: object) -> None:
        self._open = False
        for thread in self._threads:
            thread.join()
        for tap in self._taps:
            os.close(tap)

    def _carry(self, source: int, sink: int) -> None:
        random, on_the_way = Random(), deque[tuple[float, bytes]]()
        while self._open:
            wait = on_the_way[0][0] - time.monotonic() if on_the_way else 0.1
            with suppress(OSError):  # an end that is not up yet
                if wait <= 0:
                    os.write(sink, on_the_way.popleft()[1])
                elif select.select([source], [], [], wait)[0]:
                    frame = os.read(source, 2048)
                    # A phone has found its router long before it opens a link.
                    if frame[12:14] == _ARP or random.random() >= LOSS:
                        on_the_way.append((time.monotonic() + random.uniform(*DELAY), frame))
