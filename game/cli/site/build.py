"""Writes the static site: first what is the same everywhere, then what depends on where it is put."""

import base64
import hashlib
import html
import json
import re
import shutil
import sys
from pathlib import Path

from game.cli import packages
from game.cli.project import INSTALLED, PACKED, ROOT, Problem, cached, digest, files_in
from game.cli.site import assets, licences, page, page_check, phrases
from game.cli.site.config import Config, origin_of
from game.cli.site.headers import page_policy
from game.cli.site.host_files import write_host_files

TOP_LEVEL = {"assets", "index.html", "config.json", "sw.js", "manifest.webmanifest", "licences.txt"}
NOT_OFFLINE = ("sw.js", "preview.png", "needs.json")  # which no page asks for
# What only a fallback needs, and the large guesser of encodings, join the offline copy once they have been
# used, as a language does. qrcodegen's wheel is a fallback for its bundle.
SELDOM_USED = ("python_stdlib.zip", "source.zip", "qrcodegen-", "chardet-")
OUR_HEADERS = b"# Written by `madang build`, which leaves this file alone once this line is gone.\n"


def review() -> None:
    for warning in page_check.review(ROOT):
        print(f"madang: warning: {warning}", file=sys.stderr)


def write_third_parties(site: Path) -> None:
    assets.write_vendor(site / "assets")
    (site / "licences.txt").write_text(licences.collect(), "utf-8")


def write_own(site: Path, bundles: Path) -> None:
    vendor = next(site.glob("assets/vendor.*"))
    app = assets.write_app(site / "assets", vendor, bundles)
    manifest = (assets.STATIC / "manifest.webmanifest").read_text("utf-8")
    (site / "manifest.webmanifest").write_text(page.link_assets(manifest, app, vendor), "utf-8")
    (site / "index.html").write_text(page.assemble(app, vendor), "utf-8")
    shutil.copy(assets.STATIC / "sw.js", site)


def common_site() -> Path:
    """The site without its configuration. It is rebuilt only when a source has changed."""
    if INSTALLED:
        return PACKED / "site"

    def write(site: Path) -> None:
        print("Building the site…", file=sys.stderr)
        write_third_parties(site)
        write_own(site, assets.python())

    review()
    sources = [*files_in(assets.GAME), *files_in(assets.STATIC), *packages.NPM_FILES, packages.WHEELS_LOCK]
    sources.append(packages.FILTER_LOCK)
    return cached("site", digest([*sources, ROOT / "index.html", ROOT / "pyscript.toml"], ROOT), write)


def build(out: Path, config: Config, address: str = "") -> None:
    """`address` is the site's public URL, if known. Link previews need their picture's URL in full."""
    _check_replaceable(out)
    site = common_site()
    shutil.rmtree(out / "assets", ignore_errors=True)
    shutil.copytree(site, out, dirs_exist_ok=True, copy_function=shutil.copyfile)
    configure(out, config, address)
    stamp_release(out, (site / "sw.js").read_text("utf-8"))


def configure(out: Path, config: Config, address: str = "") -> None:
    """Turns a copy of the common site into one that can be served."""
    servers = {"broker": config.broker, "ice": config.ice}
    (out / "config.json").write_text(json.dumps(servers, indent=2) + "\n", "utf-8")
    policy = page_policy(config.broker_socket, origin_of(config.relay))
    text = (out / "index.html").read_text("utf-8").replace("$policy", policy, 1)
    prefix = html.escape(address.rstrip("/") + "/") if address else ""
    (out / "index.html").write_text(text.replace("${address}", prefix, 1), "utf-8")
    _write_host_files(out, config.relay)


def _write_host_files(out: Path, relay: str) -> None:
    """A `_headers` that somebody has put in the folder stays as it is."""
    headers = out / "_headers"
    theirs = headers.read_bytes() if headers.exists() else OUR_HEADERS
    write_host_files(out, relay)
    if theirs.startswith(OUR_HEADERS):
        headers.write_bytes(OUR_HEADERS + headers.read_bytes())
    else:
        headers.write_bytes(theirs)
        print(f"madang: warning: {headers} is not from this site, and is left as it is.", file=sys.stderr)


def _check_replaceable(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise Problem(f"{out} is a file, and the site needs a folder.")
    is_ours = any(out.glob("assets/vendor.*/pyodide.mjs"))
    if not is_ours and (taken := sorted(name for name in TOP_LEVEL if (out / name).exists())):
        raise Problem(f"{out} already holds {taken[0]}, which is not from this site; choose another folder.")


def _group_of(file: Path) -> str | None:
    """The files of a group are kept offline once it is used. Those of no group always are."""
    is_seldom_used = file.name.startswith(SELDOM_USED)
    return re.split("[-.]", file.name)[0] if is_seldom_used else phrases.language_of(file)


def stamp_release(out: Path, worker: str) -> None:
    """Writes the service worker, with the list of this release's files and a name made from them."""
    files = [path for path in files_in(out) if path.relative_to(out).parts[0] in TOP_LEVEL]
    files = [path for path in files if path.name not in NOT_OFFLINE]
    listed: dict[str | None, dict[str, str]] = {}  # by group
    for file in files:
        path = file.relative_to(out).as_posix()
        integrity = "sha256-" + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
        # A host may add to the page, and its owner may edit config.json.
        group = listed.setdefault(_group_of(file), {})
        group["./" if path == "index.html" else path] = integrity if path.startswith("assets/") else ""
    release = {
        "name": digest(files, out),
        "assets": next(out.glob("assets/app.*")).name,
        "files": listed.pop(None),
        "whenUsed": listed,
    }
    (out / "sw.js").write_text(f"const RELEASE = {json.dumps(release, indent=1)};\n{worker}", "utf-8")
