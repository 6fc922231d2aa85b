"""Devices and the networks that they are on. This process is itself the internet, and has no other.

    device (10.0.N.x) --- router (10.0.N.1, NAT to 198.51.100.N) --- site (198.51.100.1), relay (.2)

Each namespace lasts as long as a process that waits on a pipe from this one, so none can be left behind.
"""

import subprocess
from contextlib import ExitStack
from enum import StrEnum
from itertools import count

from bench.networks.poor_line import PoorLine

SITE, RELAY = "198.51.100.1", "198.51.100.2"


class Kind(StrEnum):
    ORDINARY = "ordinary"  # keeps a flow's port, and lets in only replies
    RANDOMISING = "randomising"  # picks a port for each flow, as mobile carriers do
    NO_UDP = "no-udp"
    ONLY_443 = "only-443"
    POOR = "poor"  # ordinary, over a line that loses and delays


_REFUSED = {
    Kind.NO_UDP: "meta l4proto udp drop",
    Kind.ONLY_443: "meta l4proto udp drop; tcp dport != 443 drop",
}
_RULES = """
table ip router {{
  chain translate {{ type nat hook postrouting priority srcnat; oifname wan masquerade {ports}; }}
  # Were a packet from outside to reach the router itself, it would take the port that a device wants next.
  chain own {{ type filter hook input priority filter; iifname wan drop; }}
  chain through {{ type filter hook forward priority filter; iifname wan ct state new drop; }}
  chain out {{ type filter hook prerouting priority raw; iifname wan accept; {refused}
  }}
  chain dark {{ type filter hook forward priority raw; }}
}}
"""


def _ip(lines: str, prefix: list[str] | None = None) -> None:
    subprocess.run([*(prefix or []), "ip", "-batch", "-"], input=lines, text=True, check=True)


class Namespace:
    def __init__(self, stack: ExitStack) -> None:
        settings = "echo 1 | tee /proc/sys/net/ipv4/ip_forward /proc/sys/net/ipv6/conf/default/disable_ipv6"
        command = ["unshare", "--net", "sh", "-c", f"{settings}; exec cat"]
        keeper = stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        assert keeper.stdout and keeper.stdout.readline(), "no network namespace could be made"
        self.pid = keeper.pid
        self.prefix = ["nsenter", f"--net=/proc/{self.pid}/ns/net"]
        self.ip("link set lo up")

    def ip(self, *lines: str) -> None:
        _ip("\n".join(lines), self.prefix)

    def nft(self, rules: str) -> None:
        subprocess.run([*self.prefix, "nft", "-f", "-"], input=rules, text=True, check=True)


class Network(Namespace):
    """One Wi-Fi or mobile network, with a public address of its own. Its devices cannot reach each other."""

    def __init__(self, stack: ExitStack, number: int, kind: Kind) -> None:
        super().__init__(stack)
        self.number, self.kind = number, kind
        _ip(f"link add to{number} type veth peer name wan netns {self.pid}")
        _ip(f"link set to{number} master world up")
        self.ip(f"addr add 198.51.100.{number}/24 dev wan", "link set wan up", "link add lan type bridge")
        self.ip(f"addr add 10.0.{number}.1/24 dev lan", "link set lan up")
        ports = "fully-random" if kind is Kind.RANDOMISING else ""
        self.nft(_RULES.format(ports=ports, refused=_REFUSED.get(kind, "")))

    def darken(self) -> None:
        self.nft("add rule ip router dark drop")

    def lighten(self) -> None:
        self.nft("flush chain ip router dark")


class Device(Namespace):
    def __init__(self, stack: ExitStack, number: int) -> None:
        super().__init__(stack)
        self.network: Network | None = None
        self._number = number
        self._poor_line = stack.enter_context(ExitStack())

    def connect(self, network: Network) -> None:
        """Leave the last network with no goodbye, and take an address on this one."""
        if self.network:
            self.ip("link set radio down" if self.network.kind is Kind.POOR else "link del radio")
        self._poor_line.close()
        self.network, port = network, f"port{self._number}"
        if network.kind is Kind.POOR:
            self._poor_line.enter_context(PoorLine("radio", port))
            _ip(f"link set radio netns {self.pid}\nlink set {port} netns {network.pid}")
        else:
            self.ip(f"link add radio type veth peer name {port} netns {network.pid}")
        network.ip(f"link set {port} master lan up", f"link set {port} type bridge_slave isolated on")
        subnet = f"10.0.{network.number}"
        self.ip(f"addr add {subnet}.{self._number}/24 dev radio", "link set radio up")
        self.ip(f"route add default via {subnet}.1")


class Lab:
    def __init__(self, stack: ExitStack) -> None:
        links = subprocess.run(["ip", "-brief", "link", "show", "up"], capture_output=True, check=True).stdout
        assert not links, "the lab must be started in a new network namespace"
        self._stack = stack
        self._networks, self._devices = count(3), count(2)
        _ip("link set lo up\nlink add world address 02:00:00:00:00:01 type bridge\nlink set world up")
        _ip(f"addr add {SITE}/24 dev world\naddr add {RELAY}/24 dev world")

    def network(self, kind: Kind = Kind.ORDINARY) -> Network:
        return Network(self._stack, next(self._networks), kind)

    def device(self) -> Device:
        return Device(self._stack, next(self._devices))
