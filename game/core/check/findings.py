"""What each probe can find, and what the three add up to. A value is the end of its phrases' keys."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from game.core.shell.relay_passwords import IceServer, urls_of


class Finding(StrEnum):
    BROKER_OK = "broker.ok"
    BROKER_REFUSES = "broker.refuses"
    BROKER_UNREACHABLE = "broker.unreachable"
    DIRECT_OK = "direct.ok"
    DIRECT_NEARBY = "direct.nearby"  # the site has no STUN server, so only one network was tried
    DIRECT_STRICT = "direct.strict"  # a NAT that takes a new port for each destination
    DIRECT_BLOCKED = "direct.blocked"
    RELAY_OK = "relay.ok"
    RELAY_NONE = "relay.none"
    RELAY_NO_PASSWORD = "relay.no-password"
    RELAY_REFUSES = "relay.refuses"
    RELAY_UNREACHABLE = "relay.unreachable"
    NO_WEBRTC = "no-webrtc"
    OFFLINE = "offline"

    @property
    def state(self) -> str:
        if self is Finding.RELAY_NONE:
            return "none"
        return "ok" if self.endswith(".ok") or self is Finding.DIRECT_NEARBY else "failed"


def summary(broker: Finding, direct: Finding, relay: Finding) -> str:
    """With whom this device can play."""
    if broker is not Finding.BROKER_OK or direct is Finding.NO_WEBRTC:
        return "nobody"
    if relay is Finding.RELAY_OK:
        return "anyone"
    return "most" if direct is Finding.DIRECT_OK else "nearby"


def stun_urls(servers: Sequence[IceServer]) -> list[str]:
    """Every address that can tell a device its public one. A relay on UDP does too."""
    urls = (url.removesuffix("?transport=udp") for server in servers for url in urls_of(server))
    over_udp = (url for url in urls if url.startswith(("stun:", "turn:")) and "?" not in url)
    return list(dict.fromkeys("stun" + url[4:] for url in over_udp))


def has_stun(servers: Sequence[IceServer]) -> bool:
    return any(url.startswith("stun") for server in servers for url in urls_of(server))


def judge_direct(public: Iterable[tuple[str, int]]) -> Finding:
    """From the addresses and ports that STUN servers saw. A page has one socket for each kind of address."""
    seen = set(public)
    if not seen:
        return Finding.DIRECT_BLOCKED
    addresses = [address for address, _ in seen]
    steady = any(addresses.count(address) == 1 for address in addresses)
    return Finding.DIRECT_OK if steady else Finding.DIRECT_STRICT
