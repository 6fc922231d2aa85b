"""One data channel: framing, acknowledgements, heartbeats and limits.

A frame is `<number> <acknowledged> <mark><text>`, where the mark is "." for the last piece of a message,
"z" for the same compressed, "+" for an earlier piece and "-" for a heartbeat. The browser's own send queue
has no limit and says nothing of a paused receiver, so only a window of unacknowledged frames is handed to it.
"""

import re
from collections import deque

from game.core.room import limits
from game.core.room.wire.codec import Malformed
from game.core.room.wire.deflation import Deflater, Inflater
from game.core.room.wire.messages import MESSAGES, Message
from game.core.room.wire.transport import MAX_FRAME, Action, Close, Send

_HEADER = re.compile(r"([0-9]{1,10}) ([0-9]{1,10}) ([-+.z])")
_PIECE = MAX_FRAME - 24
_LINGER = 1.0  # closing a connection discards what it has not yet sent
_ACK_EVERY = 32  # a quarter of the window, in the units that rates are counted in
_ACK_DELAY = 2 * limits.BEAT  # our next beat, then theirs


class Allowance:
    """A token bucket."""

    def __init__(self, rate: tuple[float, float], now: float) -> None:
        self._refill, self._most = rate
        self._left, self._at = self._most, now

    def spend(self, cost: float, now: float) -> bool:
        self._left = min(self._most, self._left + (now - self._at) * self._refill)
        self._at = now
        if cost > self._left:
            return False
        self._left -= cost
        return True


class Link:
    def __init__(self, name: str, target: str | None, actions: list[Action], now: float) -> None:
        self.name = name
        self.target = target  # None if they dialled us
        self.source = ""  # which of our ids it was made through
        self.ends = ("", "")  # ours and theirs, which a `Proof` is bound to
        self.born = now
        self.answered = False
        self.answered_at = now
        self.open = False
        self.closed = False
        self.abusive = False
        self.expires: float | None = now + limits.SLOW_BROKER
        self._actions = actions
        self.parting = False
        # Outward
        self._outbox: deque[tuple[str, int]] = deque()  # messages, each with how much of it has gone
        self._flight: deque[tuple[float, int]] = deque()  # time and size of each unacknowledged frame
        self._flight_size = 0
        self._sent = 0
        self._sent_at = self._acked_at = now
        self._confirmed = -1.0  # when we sent the latest frame that they have acknowledged
        self._doubted = now  # when the last silence ended
        self._deflater: Deflater | None = None
        # Inward
        self._inflater: Inflater | None = None  # only a host may compress
        self._received = 0
        self._received_at = now
        self._owed = 0  # cost of the frames that we have yet to acknowledge
        self._pieces: list[str] = []
        self._size = 0
        self._largest = limits.MAX_FROM_GUEST
        self._rate = Allowance(limits.GUEST_RATE, now)
        self._strikes = Allowance(limits.STRIKES, now)

    @property
    def heard(self) -> float:
        """When the link last worked both ways. A peer that talks but cannot hear us is as good as silent."""
        return min(self._received_at, self._acked_at + _ACK_DELAY)

    @property
    def idle(self) -> bool:
        """Whether a message would leave at once."""
        return self.open and not self._outbox and self._has_room()

    @property
    def mid_message(self) -> bool:
        return bool(self._pieces)

    def in_touch(self, now: float) -> bool:
        """Whether they are surely still there. The stale frames that end a silence prove nothing."""
        return self.open and self._confirmed >= max(self._doubted, now - limits.HOST_LOST)

    def is_deaf(self, now: float) -> bool:
        """Whether they still talk, but have stopped acknowledging."""
        return self.open and now - self._received_at < _ACK_DELAY and now - self.heard >= limits.SUSPECT

    def doubt(self, now: float) -> None:
        self._doubted = now

    def begin(self, now: float) -> None:
        self.open = self.answered = True
        self._sent_at = self._acked_at = self._received_at = now
        self.expires = now + limits.HELLO

    def trust(self, now: float) -> None:
        """Allow as much as a host may send."""
        self._largest = limits.MAX_FROM_HOST
        self._rate = Allowance(limits.HOST_RATE, now)
        self._inflater = self._inflater or Inflater()

    def compress(self) -> None:
        """From now on. It is for a host's link to a guest."""
        self._deflater = self._deflater or Deflater()

    def allow_controls(self, now: float) -> None:
        """Allow as much as the seat in charge may send, for good: a message may be on its way."""
        if self._largest < limits.MAX_FROM_OWNER:
            self._largest = limits.MAX_FROM_OWNER
            self._rate = Allowance(limits.OWNER_RATE, now)

    def send(self, message: Message, now: float) -> None:
        self.send_text(MESSAGES.encode(message), now)

    def send_text(self, text: str, now: float) -> None:
        if self.open:
            self._outbox.append((text, 0))
            self._drain(now)

    def part(self, message: Message, now: float) -> None:
        """Say a last word, listen no more, and close once it has had time to arrive."""
        self.send(message, now)
        self.parting = True
        self.expires = now + _LINGER

    def close(self) -> None:
        if not self.closed:
            self.open, self.closed = False, True
            self._outbox.clear()
            self._pieces.clear()
            self._actions.append(Close(self.name))

    def strike(self, now: float) -> None:
        """Count something that a well-behaved peer would not have sent."""
        if not self._strikes.spend(1, now):
            self.abusive = True

    def tick(self, now: float) -> None:
        expired = self.expires is not None and now >= self.expires
        if expired or self.abusive or (self.open and now - self.heard > limits.DEAD_LINK):
            self.close()
        self.beat(now)

    def beat(self, now: float) -> None:
        if self.open and now - self._sent_at >= limits.BEAT:
            self._emit("-", "", now)

    def receive(self, frame: str, now: float) -> Message | None:
        """The message that this frame completes, if any. Whatever is wrong with it costs a strike."""
        if not self.open or self.abusive:
            return None
        try:
            text = self._unframe(frame, now)
            return None if text is None or self.parting else MESSAGES.decode(text)
        except Malformed:
            self.strike(now)
            return None

    def _unframe(self, frame: str, now: float) -> str | None:
        header = _HEADER.match(frame) if len(frame) <= MAX_FRAME else None
        if not header or int(header[2]) > self._sent:
            raise Malformed("not a frame")
        cost = 1 + len(frame) // 1000
        if not self._rate.spend(cost, now):
            raise Malformed("too often")
        if int(header[1]) <= self._received:
            return None
        revived = now - self.heard > limits.SUSPECT
        if revived:
            self.doubt(now)
        self._received, self._received_at = int(header[1]), now
        self._owed += cost
        self._take_acknowledgement(int(header[2]), now)
        # After a silence they may be about to give up on us, so answer without waiting for the beat.
        if self._owed >= _ACK_EVERY or (revived and now > self._sent_at):
            self._emit("-", "", now)
        mark, piece = header[3], frame[header.end() :]
        if mark == "z":
            if not self._inflater:
                raise Malformed("compressed, and not by a host")
            piece = self._inflater.unpack(piece)
        return None if mark == "-" else self._join(piece, last=mark != "+")

    def _join(self, piece: str, *, last: bool) -> str | None:
        self._size += len(piece)
        size = self._size
        if last:
            self._size = 0
        if size > self._largest or not piece:
            self._pieces.clear()
            raise Malformed("too large, or empty")
        self._pieces.append(piece)
        if not last:
            return None
        pieces, self._pieces = self._pieces, []
        return "".join(pieces)

    def _take_acknowledgement(self, number: int, now: float) -> None:
        while self._sent - len(self._flight) < number:
            self._confirmed, size = self._flight.popleft()
            self._flight_size -= size
            self._acked_at = now
        self._drain(now)

    def _has_room(self) -> bool:
        return len(self._flight) < limits.WINDOW_FRAMES and self._flight_size < limits.WINDOW_SIZE

    def _drain(self, now: float) -> None:
        while self._outbox and self._has_room():
            text, start = self._outbox.popleft()
            end = start + _PIECE
            if end < len(text):
                self._outbox.appendleft((text, end))
            self._emit("+" if end < len(text) else ".", text[start:end], now)

    def _emit(self, mark: str, text: str, now: float) -> None:
        self._sent += 1
        self._sent_at, self._owed = now, 0
        self._flight.append((now, len(text)))
        self._flight_size += len(text)
        if mark == "." and self._deflater and (packed := self._deflater.pack(text)):
            mark, text = "z", packed
        self._actions.append(Send(self.name, f"{self._sent} {self._received} {mark}{text}"))
