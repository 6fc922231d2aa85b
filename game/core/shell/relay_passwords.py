"""The site's answer when a page asks for relay passwords, and when to ask again."""

import json
import re
from typing import Any, NamedTuple, TypeAlias

ADDRESS = "relay.json"  # relative to the site
MOST_URLS = 16
LONGEST_PASSWORD = 500  # Chromium refuses a longer user name than 509 bytes
SHORTEST_LIFE = 60
# A relay ends a connection when its password expires, so each is made with most of that life ahead.
RENEW_AFTER = 0.25
FIRST_RETRY, LONGEST_RETRY = 2.0, 60.0

IceServer: TypeAlias = dict[str, Any]  # as `RTCPeerConnection` takes it

_URL = re.compile(
    r"(?P<kind>stun|turn)s?:(?:\w[\w.-]*|\[[\da-fA-F:]+\])(?::(?P<port>\d{1,5}))?"
    r"(?P<transport>\?transport=(?:udp|tcp))?",
    re.ASCII,
)


class Passwords(NamedTuple):
    servers: list[IceServer]  # empty on a site that hands out none
    life: float  # seconds


def read_passwords(answer: bytes) -> Passwords | None:
    """None for a bad answer. One malformed server would make a browser refuse every connection."""
    match _parse(answer):
        case {"iceServers": []}:
            return Passwords([], 0)
        case {"iceServers": list(listed), "ttl": int(life)} if SHORTEST_LIFE <= life < 2**31:
            servers = [server for server in map(_read_server, listed) if server]
            if len(servers) == len(listed) and sum(len(server["urls"]) for server in servers) <= MOST_URLS:
                return Passwords(servers, life)
    return None


def referral(answer: bytes) -> str | None:
    """Where a static host says to ask instead. The page's policy allows only what the build named."""
    match _parse(answer):
        case {"ask": str(address)}:
            return address
    return None


def urls_of(server: IceServer) -> list[Any]:
    urls = server.get("urls")
    return urls if isinstance(urls, list) else [urls]


def is_relay(server: IceServer) -> bool:
    return any(url.startswith("turn") for url in urls_of(server))


def next_ask(passwords: Passwords | None, failures: int) -> float | None:
    """Seconds until the page asks again, after this answer or so many bad ones in a row. None is never."""
    if passwords is None:
        return min(FIRST_RETRY * 2.0 ** min(failures - 1, 10), LONGEST_RETRY)
    return passwords.life * RENEW_AFTER if passwords.servers else None


def _parse(answer: bytes) -> object:
    try:
        return json.loads(answer)
    except (ValueError, RecursionError):
        return None


def _read_server(server: object) -> IceServer | None:
    if not isinstance(server, dict) or not (urls := urls_of(server)) or not all(map(_is_url, urls)):
        return None
    if not is_relay(server):
        return {"urls": urls}
    login = {field: server.get(field) for field in ("username", "credential")}
    sound = all(
        isinstance(text, str) and text.isascii() and 0 < len(text) <= LONGEST_PASSWORD
        for text in login.values()
    )
    return {"urls": urls, **login} if sound else None


def _is_url(url: object) -> bool:
    found = _URL.fullmatch(url) if isinstance(url, str) else None
    if not found or (found["kind"] == "stun" and found["transport"]):
        return False
    return 0 < int(found["port"] or 1) < 2**16
