"""The programs that can answer at the site's address with a broker. Each prints a line once it listens."""

import json
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from game.cli import packages
from game.cli.project import ROOT

RELAY_FUNCTION = ROOT / "netlify/functions/relay.mjs"
FOR_WRANGLER_ALONE = ("build", "keep_vars")


@dataclass(frozen=True)
class Setting:
    host: str
    port: int
    site: Path
    files: str  # the URL of the file server, which has moved out of the way
    scratch: Path
    environment: Mapping[str, str]


@dataclass(frozen=True)
class Launch:
    command: list[str]
    environment: Mapping[str, str]


Program = Callable[[Setting], Launch]


def peer_server(setting: Setting) -> Launch:
    node, script = packages.node(), Path(__file__).with_name("peer_server.cjs")
    arguments = script, packages.node_modules(), RELAY_FUNCTION, setting.host, setting.port, setting.files
    return Launch([node, *map(str, arguments)], setting.environment)


def worker(setting: Setting, main: Path | None = None) -> Launch:
    """Cloudflare's runtime, with `wrangler.toml` in the JSON that it reads. It serves the files itself."""
    deployed = tomllib.loads((ROOT / "wrangler.toml").read_text("utf-8"))
    config = {key: value for key, value in deployed.items() if key not in FOR_WRANGLER_ALONE}
    config["main"] = str(main or ROOT / config["main"])
    config["assets"]["directory"] = str(setting.site)
    variables = {name: value for name, value in setting.environment.items() if name.startswith("MADANG_")}
    config["vars"] = config.get("vars", {}) | variables
    (setting.scratch / "wrangler.json").write_text(json.dumps(config), "utf-8")
    workerd, esbuild = packages.worker_programs()
    host = f"[{setting.host}]" if ":" in setting.host else setting.host
    command = [str(workerd), "serve", str(setting.scratch), "--experimental"]  # which static files need
    command += [f"--socket-addr=http={host}:{setting.port}", "--control-fd=1"]
    return Launch(command, {**setting.environment, "WORKERD_ESBUILD": str(esbuild)})
