"""A site with a broker in front of it."""

import json
import os
import urllib.request
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from game.cli.server import programs
from game.cli.server.site_server import SiteServer

BROKERS: dict[str, programs.Program] = {"peer-server": programs.peer_server, "worker": programs.worker}
WATCHED_WORKER = partial(programs.worker, main=Path(__file__).with_name("watched_worker.js"))


def chosen_broker(variables: Mapping[str, str]) -> programs.Program:
    """The one that TEST_BROKER names. Only Node can be led to the stand-in for Cloudflare's TURN service."""
    if "MADANG_CLOUDFLARE_TURN_KEY" in variables:
        return programs.peer_server
    return BROKERS[os.environ.get("TEST_BROKER", "peer-server")]


@contextmanager
def served(
    program: programs.Program | None = None,
    variables: Mapping[str, str] | None = None,
    site: Path | None = None,
) -> Iterator[SiteServer]:
    """With no `site` it has no files. A developer's own MADANG_ variables are never used."""
    with TemporaryDirectory() as empty:
        server = SiteServer(site or Path(empty))
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("MADANG_")}
        server.broker.environment = inherited | dict(variables or {})
        server.broker.program = program or chosen_broker(variables or {})
        try:
            server.broker.start()
            server.start()
            yield server
        finally:
            server.stop()


def watch(server: SiteServer, **orders: object) -> dict[str, int]:
    """The counts of a WATCHED_WORKER. `evict` takes room codes, and `shift` seconds to add to its clock."""
    with urllib.request.urlopen(f"{server.url}broker/watch?{urlencode(orders, doseq=True)}") as answer:
        return dict(json.load(answer))
