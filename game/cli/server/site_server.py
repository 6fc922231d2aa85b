"""A static file server with the deployed site's headers."""

import gzip
import socket
import sys
import threading
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote, urlsplit

from game.cli.server.broker import Broker
from game.cli.site.headers import headers_for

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


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        if file := self._locate(path):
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

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 128  # a whole class opens the link at once
    headers_for = staticmethod(headers_for)

    def __init__(
        self, site: Path, host: str = "127.0.0.1", port: int = 0, handler: type[Handler] = Handler
    ) -> None:
        self.site, self.broker = site, Broker(self)
        self._connections: set[socket.socket] = set()
        self._serving = False
        self.address_family = _family(host)
        super().__init__((host, port), handler)
        self.address: tuple[str, int] = self.socket.getsockname()[:2]  # the site's, whoever answers there

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def start(self) -> None:
        """Serves from a thread of its own, until `stop`."""
        self._serving = True
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self.broker.stop()
        self._close()

    def listen_at(self, host: str, port: int) -> int:
        """Moves to another address, and returns the port."""
        was_serving = self._serving
        self._close()
        self.socket, self.server_address = socket.socket(_family(host)), (host, port)
        TCPServer.server_bind(self)  # HTTPServer's would change `server_port`
        self.server_activate()
        if was_serving:
            self.start()
        return int(self.socket.getsockname()[1])

    def _close(self) -> None:
        if self._serving:
            self._serving = False
            self.shutdown()
        self.socket.close()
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
