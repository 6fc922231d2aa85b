"""A bare socket to a broker, speaking as the PeerJS client does."""

import json
import secrets
from typing import Any

from websocket import WebSocketConnectionClosedException, create_connection

from harness.browsers import PATIENCE


def new_room() -> str:
    return secrets.token_hex(3).upper()


class Caller:
    def __init__(self, url: str, room: str, name: object, token: str = "", **given: str) -> None:
        """`given` replaces the `origin`, `id` or `key` that a page of the site would send."""
        self.id = given.get("id", f"nori-madang-{room}-{name}")
        query = f"key={given.get('key', 'peerjs')}&id={self.id}&token={token or secrets.token_hex(5)}"
        origin = given.get("origin", url.rstrip("/"))
        self.socket = create_connection(
            f"ws{url.removeprefix('http')}broker/peerjs?{query}&version=1.5.5",
            timeout=PATIENCE / 1000,
            origin=origin,
            suppress_origin=not origin,
        )
        self.greeting = self.hear()["type"]

    def send(self, kind: str, target: str, payload: object = None, **more: object) -> None:
        self.socket.send(json.dumps({"type": kind, "dst": target, "payload": payload, **more}))

    def beat(self) -> None:
        self.socket.send('{"type":"HEARTBEAT"}')

    def hear(self) -> dict[str, Any]:
        """The next frame but for heartbeats. Its type is CLOSED once the broker has hung up."""
        try:
            frame = dict(json.loads(self.socket.recv() or '{"type": "CLOSED"}'))
        except (WebSocketConnectionClosedException, ConnectionError):
            return {"type": "CLOSED"}
        return self.hear() if frame["type"] == "HEARTBEAT" else frame

    def news(self) -> list[dict[str, Any]]:
        """All that has come, once the broker has dealt with all that was sent. The socket must be open."""
        self.send("ANSWER", self.id, "an echo")
        frames = []
        while (frame := self.hear()).get("payload") != "an echo":
            assert frame["type"] != "CLOSED"
            frames.append(frame)
        return frames
