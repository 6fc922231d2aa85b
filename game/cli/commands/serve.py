"""`madang serve`: the site and its own broker, for this machine or for a party on one network."""

import errno
import signal
import socket
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from game.cli.project import Problem
from game.cli.server import programs
from game.cli.server.site_server import SiteServer
from game.cli.site.build import build
from game.cli.site.config import OWN_BROKER, read_config

EVERY_INTERFACE = ("0.0.0.0", "::")


def serve(host: str, port: int, ice: str, watching: bool = False, on_worker: bool = False) -> None:
    config = read_config(OWN_BROKER, ice)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        tempfile.TemporaryDirectory(prefix="madang-") as site,
        suppress(KeyboardInterrupt),
        ExitStack() as stack,
    ):
        server = _listen(Path(site), host, port)
        stack.callback(server.stop)
        if watching:
            from game.cli.commands.watch import (
                watching_site,  # only this needs a package that is not Python's own
            )

            wait = stack.enter_context(watching_site(server, config))
        else:
            build(Path(site), config)
            wait = _sleep
        server.broker.program = programs.worker if on_worker else programs.peer_server
        try:
            server.broker.start()
        except Problem as problem:
            if on_worker:
                raise
            print(f"Solo games only, because rooms need a broker: {problem}", file=sys.stderr)
        server.start()
        _print_addresses(host, server.server_port)
        wait()


def _sleep() -> None:
    while True:
        time.sleep(3600)


def _listen(site: Path, host: str, port: int) -> SiteServer:
    try:
        return SiteServer(site, host, port)
    except OverflowError:
        raise Problem(f"There is no port {port}; choose one from 1 to 65535.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Problem(f"Port {port} is in use; choose another with --port.") from None
        raise Problem(f"Cannot listen on {host} port {port}: {error.strerror}.") from None


def _print_addresses(host: str, port: int) -> None:
    name = "127.0.0.1" if host in EVERY_INTERFACE else f"[{host}]" if ":" in host else host
    print(f"Nori Madang is at http://{name}:{port}/")
    if host in EVERY_INTERFACE:
        address = _own_address() or "<this machine's address>"
        print(f"Phones on this network, and the host of their room, open http://{address}:{port}/")
    print("Ctrl+C stops it.", flush=True)


def _own_address() -> str | None:
    """The address of the default route. Connecting a UDP socket only looks it up, and sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(("192.0.2.1", 9))  # reserved for documentation
        return str(probe.getsockname()[0])
    return None
