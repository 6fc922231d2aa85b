"""What each probe can find, and what the three add up to. A value is the end of its phrases' keys."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from game.core.shell.relay_passwords import IceServer, urls_of


class Finding(StrEnum):
    BROKER_OK = "broker.ok"
    BROKER_REFUSES = "broker.refuses"
    BROKER_DROPS = "broker.drops"  # it grants ids, but an offer does not get through
    BROKER_UNREACHABLE = "broker.unreachable"
    DIRECT_OK = "direct.ok"
    DIRECT_NEARBY = "direct.nearby"  # the site has no STUN server, so only one network was tried
    DIRECT_STRICT = "direct.strict"  # a NAT that takes a new port for each destination
    DIRECT_UNSURE = "direct.unsure"  # one STUN server answered, and it takes two to notice that
    DIRECT_BLOCKED = "direct.blocked"  # none answered, but connections within the network work
    DIRECT_NOWHERE = "direct.nowhere"  # nor do those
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
        works = self.endswith(".ok") or self in (Finding.DIRECT_NEARBY, Finding.DIRECT_UNSURE)
        return "ok" if works else "failed"


_WITHOUT_A_RELAY = {Finding.DIRECT_OK: "most", Finding.DIRECT_NOWHERE: "nobody"}


def summary(broker: Finding, direct: Finding, relay: Finding) -> str:
    """With whom this device can play."""
    if broker is not Finding.BROKER_OK or {direct, relay} & {Finding.NO_WEBRTC, Finding.OFFLINE}:
        return "nobody"
    if relay is Finding.RELAY_OK:
        return "anyone" if direct.state == "ok" else "relayed"
    return _WITHOUT_A_RELAY.get(direct, "nearby")


def stun_urls(servers: Sequence[IceServer]) -> list[str]:
    """Every address that can tell a device its public one. A relay on UDP does too."""
    urls = (url.removesuffix("?transport=udp") for server in servers for url in urls_of(server))
    over_udp = (url for url in urls if url.startswith(("stun:", "turn:")) and "?" not in url)
    return list(dict.fromkeys("stun" + url[4:] for url in over_udp))


def has_stun(servers: Sequence[IceServer]) -> bool:
    return any(url.startswith("stun") for server in servers for url in urls_of(server))


def judge_direct(public: Iterable[tuple[str, int]], answering: int) -> Finding:
    """From the addresses and ports that so many STUN servers saw, of which there is at least one.

    A page has one socket for each kind of address.
    """
    addresses = [address for address, _ in set(public)]
    if not any(addresses.count(address) == 1 for address in addresses):
        return Finding.DIRECT_STRICT
    return Finding.DIRECT_OK if answering > 1 else Finding.DIRECT_UNSURE


def judge_indoors(connects: bool, servers: Sequence[IceServer]) -> Finding:
    """Where no STUN server answered, from whether two connections of the page reach each other."""
    if not connects:
        return Finding.DIRECT_NOWHERE
    return Finding.DIRECT_BLOCKED if has_stun(servers) else Finding.DIRECT_NEARBY
