"""A static file server with the deployed site's headers, and a way through to the broker."""

import gzip
import select
import socket
import sys
import threading
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from game.cli.server.broker import Broker
from game.cli.site.config import OWN_BROKER
from game.cli.site.headers import headers_for
from game.cli.site.host_files import NO_RELAY
from game.core.shell.relay_passwords import ADDRESS as RELAY_PASSWORDS

TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
COMPRESSED_TYPES = {
    ".png": "image/png",
    ".mp3": "audio/mpeg",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
    ".whl": "application/zip",
}


@lru_cache(maxsize=512)
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        for_relay = path == f"/{RELAY_PASSWORDS}"
        if path.startswith(f"/{OWN_BROKER}") or (for_relay and self.server.broker.has_relay):
            self._pass_to_broker()
        elif for_relay:
            self._send(path, ".json", NO_RELAY.encode())
        elif file := self._locate(path):
            self._send(path, file.suffix, file.read_bytes())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    do_HEAD = do_GET

    def _locate(self, path: str) -> Path | None:
        site = self.server.site.resolve()
        with suppress(ValueError, OSError):  # a name that no file can have
            file = (site / (path.lstrip("/") + ("index.html" if path.endswith("/") else ""))).resolve()
            if file.is_relative_to(site) and file.is_file():
                return file
        return None

    def _send(self, path: str, suffix: str, content: bytes) -> None:
        kind = (TYPES | COMPRESSED_TYPES).get(suffix, "application/octet-stream")
        headers = {"Content-Type": kind, "Cache-Control": "no-cache"} | self.server.headers_for(path)
        if suffix in TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = gzipped(content)
            headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        self.send_response(HTTPStatus.OK)
        for name, value in (headers | {"Content-Length": str(len(content))}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def _pass_to_broker(self) -> None:
        """Joins the two sockets, which carries a WebSocket as well as a plain request."""
        if not (broker := self._reach_broker()):
            self.send_error(HTTPStatus.BAD_GATEWAY, "The broker is not running")
            return
        self.close_connection = True
        del self.headers["X-Forwarded-For"]
        self.headers["X-Forwarded-For"] = self.client_address[0]  # which the relay function's limit counts by
        if "Upgrade" not in self.headers:  # else the browser's next request would go to the broker too
            del self.headers["Connection"]
            self.headers["Connection"] = "close"
        head = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
        with broker:
            broker.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            broker.sendall(f"{self.requestline}\r\n{head}\r\n".encode("latin-1"))
            other_end = {broker: self.connection, self.connection: broker}
            while True:
                for end in select.select(list(other_end), [], [])[0]:
                    if not (data := end.recv(65536)):
                        return
                    other_end[end].sendall(data)

    def _reach_broker(self) -> socket.socket | None:
        port = self.server.broker.port
        with suppress(ConnectionError):  # it has died, and is about to be replaced
            return socket.create_connection(("127.0.0.1", port)) if port else None
        return None

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 128  # a whole class opens the link at once
    headers_for = staticmethod(headers_for)

    def __init__(
        self, site: Path, host: str = "127.0.0.1", port: int = 0, handler: type[Handler] = Handler
    ) -> None:
        self.site, self.broker = site, Broker()
        self._connections: set[socket.socket] = set()
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), handler)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def start(self) -> None:
        """Serves from a thread of its own, until `stop`."""
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()
        self.broker.stop()
        for connection in tuple(self._connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def finish_request(self, request: Any, client_address: Any) -> None:
        self._connections.add(request)
        try:
            super().finish_request(request, client_address)
        finally:
            self._connections.discard(request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # which is only a tab being closed
            super().handle_error(request, client_address)
