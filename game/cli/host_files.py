"""Files that a static host needs beside the site. They are no part of the offline copy."""

from pathlib import Path

from game.cli.headers import headers_file
from game.core.shell.relay_passwords import ADDRESS

NO_RELAY = '{"iceServers": []}\n'


def write_host_files(out: Path) -> None:
    # Where the relay function runs, it answers this address instead.
    (out / ADDRESS).write_text(NO_RELAY, "utf-8")
    (out / "_headers").write_text(headers_file(), "utf-8")
