"""The site's HTTP headers. `netlify.toml` is their one source."""

import tomllib
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

from game.cli.project import ROOT

POLICY = "Content-Security-Policy"


@cache
def _rules() -> list[dict[str, Any]]:
    return list(tomllib.loads((ROOT / "netlify.toml").read_text("utf-8"))["headers"])


def headers_for(path: str) -> dict[str, str]:
    matching = (rule["values"] for rule in _rules() if fnmatchcase(path, rule["for"]))
    return {name: value for values in matching for name, value in values.items()}


def headers_file(relay_origin: str = "") -> str:
    """The same rules as a `_headers` file, which Cloudflare reads."""
    text = "\n".join(
        rule["for"] + "\n" + "".join(f"  {name}: {value}\n" for name, value in rule["values"].items())
        for rule in _rules()
    )
    return text.replace(" wss:", f" wss: {relay_origin}".rstrip())


def page_policy(*origins: str) -> str:
    """The policy for the page's own `<meta>`, which lets only these through and cannot limit framing."""
    policy = headers_for("/")[POLICY].replace(" wss:", "".join(f" {each}" for each in origins if each))
    return "; ".join(rule for rule in policy.split("; ") if not rule.startswith("frame-ancestors"))
