"""The broker and ICE servers of a site, checked before anything is built."""

import json
import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from game.cli.project import Problem
from game.core.shell.relay_passwords import ADDRESS

PUBLIC_BROKER = "https://0.peerjs.com/"
# Two companies: one may be blocked, and it takes two answers to notice a router that changes ports.
PUBLIC_ICE = '[{"urls": ["stun:stun.cloudflare.com:3478", "stun:stun.l.google.com:19302"]}]'
OWN_BROKER = "broker/"  # relative to the site; `madang serve` answers there
ICE_EXAMPLE = '[{"urls": "turn:turn.example.org:3478", "username": "u", "credential": "p"}]'
PLACE = r"([\w.-]+|\[[\da-fA-F:]+\])(:\d{1,5})?(/[\w./~-]*)?"  # host, port and path
SCHEMES = {"http": "http", "ws": "http", "https": "https", "wss": "https"}


@dataclass(frozen=True)
class Config:
    broker: str
    ice: list[dict[str, Any]]
    relay: str = ""  # another site's relay.json

    @property
    def broker_socket(self) -> str:
        """The origin of the broker's WebSocket, or nothing when it is the site's own."""
        url = urlsplit(self.broker)
        return f"{url.scheme.replace('http', 'ws')}://{url.netloc}" if url.netloc else ""


def origin_of(url: str) -> str:
    return "/".join(url.split("/")[:3])


def read_config(broker: str, ice: str, relay: str = "") -> Config:
    return Config(_read_broker(broker.strip()), _read_ice(ice), _read_relay(relay.strip()))


def _read_relay(text: str) -> str:
    if not text:
        return ""
    if not re.fullmatch(f"https?://{PLACE}", text):
        raise Problem(f"The relay must be a URL such as https://example.org/relay.json, and {text!r} is not.")
    return f"{text.removesuffix('/' + ADDRESS).rstrip('/')}/{ADDRESS}"


def _read_broker(text: str) -> str:
    if re.fullmatch(r"/?([\w-]+/)+", text):
        return text
    found = re.fullmatch(rf"(\w+)://{PLACE}", text)
    if not found or found[1].lower() not in SCHEMES:
        raise Problem(f"The broker must be a URL such as https://peer.example.org/, and {text!r} is not.")
    return f"{SCHEMES[found[1].lower()]}://{found[2]}{found[3] or ''}{(found[4] or '').rstrip('/')}/"


def _read_ice(text: str) -> list[dict[str, Any]]:
    try:
        servers = json.loads(text)
    except ValueError as error:
        raise Problem(f"The ICE servers are not JSON ({error}); write them as {ICE_EXAMPLE}.") from None
    if isinstance(servers, dict):  # a whole RTCConfiguration, or one server, as providers hand them out
        servers = servers.get("iceServers", [servers])
    if not isinstance(servers, list):
        raise Problem(f"The ICE servers must be a list, such as {ICE_EXAMPLE}.")
    for number, server in enumerate(servers, 1):
        urls = server.get("urls") if isinstance(server, dict) else None
        urls = urls if isinstance(urls, list) and urls else [urls]
        if not all(isinstance(url, str) and re.match(r"(stun|turn)s?:\S", url) for url in urls):
            raise Problem(f'ICE server {number} needs "urls" that start with stun:, turn: or turns:.')
        if any(url.startswith("turn") for url in urls) and not (
            server.get("username") and server.get("credential")
        ):
            raise Problem(f'ICE server {number} is a TURN server, so it needs "username" and "credential".')
    return servers
