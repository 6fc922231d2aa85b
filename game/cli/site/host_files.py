"""Files that a static host needs beside the site. They are no part of the offline copy."""

from pathlib import Path

from game.cli.site.headers import headers_file
from game.core.shell.relay_passwords import ADDRESS

NO_RELAY = '{"iceServers": []}\n'
NOT_FOUND = """<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Not found</title>
<p lang="ko">이 주소에는 아무것도 없어요. 링크를 다시 확인해 주세요.</p>
<p lang="en">There is nothing at this address. Check the link.</p>
"""


def write_host_files(out: Path) -> None:
    # Where the relay function runs, it answers this address instead.
    (out / ADDRESS).write_text(NO_RELAY, "utf-8")
    # Cloudflare Pages would otherwise answer for an old release's file with the home page, cached for ever.
    if not (out / "404.html").exists():
        (out / "404.html").write_text(NOT_FOUND, "utf-8")
    (out / "_headers").write_text(headers_file(), "utf-8")
