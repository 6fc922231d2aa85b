"""A call from one broker id to another and back. That a broker grants ids does not show that it works."""

import json
from typing import Any

from game.core.check.findings import Finding

# The public broker hangs up on what does not look like signalling, so this has the shape of PeerJS's own.
_SDP = (
    "v=0\r\no=- 1 2 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\n"
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=mid:0\r\n"
)


class TrialCall:
    def __init__(self, noise: bytes) -> None:
        """`noise` is 8 random bytes. No room's code has a 0, so the call disturbs none."""
        room, self._name = f"0{noise.hex()[:5].upper()}", noise.hex()[5:]
        self.caller, self.called = (f"nori-madang-{room}-{side}{self._name}" for side in "ab")
        self.finding = Finding.BROKER_UNREACHABLE  # should nothing more happen
        self.over = False
        self._open: set[str] = set()

    def hear(self, peer: str, frame: object) -> tuple[str, str] | None:
        """Takes a frame from the socket of `peer`. Returns the id to send from next, and what."""
        match _read(frame):
            case {"type": "OPEN"}:
                self._open.add(peer)
                if len(self._open) == 2:
                    self.finding = Finding.BROKER_DROPS
                    return self.caller, self._frame("OFFER", self.called)
            case {"type": "OFFER", "src": self.caller} if peer == self.called:
                return self.called, self._frame("ANSWER", self.caller)
            case {"type": "ANSWER", "src": self.called} if peer == self.caller:
                self.finding, self.over = Finding.BROKER_OK, True
            case {"type": "EXPIRE"}:
                self.finding, self.over = Finding.BROKER_DROPS, True
            case {"type": "ERROR" | "ID-TAKEN" | "INVALID-KEY"}:
                self.finding, self.over = Finding.BROKER_REFUSES, True
        return None

    def _frame(self, kind: str, target: str) -> str:
        name = f"dc_{self._name}"
        payload: dict[str, Any] = {"sdp": {"type": kind.lower(), "sdp": _SDP}, "type": "data"}
        payload |= {"connectionId": name, "label": name, "reliable": True, "serialization": "raw"}
        return json.dumps({"type": kind, "dst": target, "payload": payload})


def _read(frame: object) -> object:
    try:
        return json.loads(frame) if isinstance(frame, str) else None
    except ValueError:
        return None
