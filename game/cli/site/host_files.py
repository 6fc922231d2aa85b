"""Files that a static host needs beside the site. They are no part of the offline copy."""

import json
from pathlib import Path

from game.cli.site.config import origin_of
from game.cli.site.headers import headers_file
from game.core.shell.relay_passwords import ADDRESS

NOT_FOUND = """<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Not found</title>
<p lang="ko">이 주소에는 아무것도 없어요. 링크를 다시 확인해 주세요.</p>
<p lang="en">There is nothing at this address. Check the link.</p>
"""


def write_host_files(out: Path, relay: str = "") -> None:
    """`relay` is the address of another site's relay passwords."""
    # Where the relay function runs, it answers this address instead.
    answer: object = {"ask": relay} if relay else {"iceServers": []}
    (out / ADDRESS).write_text(json.dumps(answer) + "\n", "utf-8")
    # Cloudflare Pages would otherwise answer for an old release's file with the home page, cached for ever.
    if not (out / "404.html").exists():
        (out / "404.html").write_text(NOT_FOUND, "utf-8")
    (out / "_headers").write_text(headers_file(origin_of(relay)), "utf-8")
