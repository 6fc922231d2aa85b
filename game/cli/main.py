"""The command line."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from game.cli.commands.checks import ensure_chromium, run_checks
from game.cli.commands.new import add_game
from game.cli.commands.serve import serve
from game.cli.project import INSTALLED, ROOT, Problem
from game.cli.site.build import build
from game.cli.site.config import PUBLIC_BROKER, PUBLIC_ICE, read_config


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="madang", description="Nori Madang: party games in a browser.")
    commands = parser.add_subparsers(dest="command", required=True)
    ice_help = "STUN and TURN servers, as a JSON list"

    command = commands.add_parser("serve", help="serve the site and its own broker")
    command.add_argument("--port", type=int, default=8000, metavar="N", help="default 8000")
    command.add_argument(
        "--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets phones on this network in"
    )
    command.add_argument("--ice", default="[]", metavar="JSON", help=f"{ice_help}; default none")
    how = command.add_mutually_exclusive_group()
    how.add_argument("--watch", action="store_true", help="rebuild and reload the page on each save")
    how.add_argument("--worker", action="store_true", help="run the Cloudflare Worker, under its own runtime")

    command = commands.add_parser("build", help="write the static site")
    command.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR", help="default dist")
    for flag, kind, variable, default, about in (
        ("--broker", "URL", "MADANG_BROKER", PUBLIC_BROKER, "a PeerJS broker"),
        ("--relay", "URL", "MADANG_RELAY", "", "another site's relay.json, to take relay passwords from"),
        ("--ice", "JSON", "MADANG_ICE", PUBLIC_ICE, ice_help),
        ("--address", "URL", "URL", "", "where the site will be, for link previews"),
    ):
        value = os.environ.get(variable) or default
        command.add_argument(flag, default=value, metavar=kind, help=f"{about}; default ${variable}")

    command = commands.add_parser("new", help="add a small working room game to this checkout")
    command.add_argument("name", metavar="NAME", help="such as lucky-dice")

    command = commands.add_parser("test", help="run lint, types, unit tests and browser tests")
    command.add_argument("--unit", action="store_true", help="leave the browser tests out")

    command = commands.add_parser("bench", help="run benchmarks")
    command.add_argument("--json", action="store_true", help="print the results as JSON")
    command.add_argument("names", nargs="*", metavar="NAME", help="default all")
    return parser


def _run(arguments: argparse.Namespace) -> int:
    match arguments.command:
        case "serve" if INSTALLED and arguments.watch:
            raise Problem("`serve --watch` needs a checkout of the repository; run ./madang there.")
        case "serve":
            serve(arguments.host, arguments.port, arguments.ice, arguments.watch, arguments.worker)
        case "build":
            config = read_config(arguments.broker, arguments.ice, arguments.relay)
            build(arguments.out, config, arguments.address)
            print(f"The site is in {arguments.out}")
        case command if INSTALLED:
            raise Problem(f"`{command}` needs a checkout of the repository; run ./madang there.")
        case "new":
            print(add_game(ROOT, arguments.name))
        case "test":
            return run_checks(arguments.unit)
        case "bench":
            ensure_chromium()
            flags = ["--json"] if arguments.json else []
            return subprocess.run(
                [sys.executable, "-m", "bench", *flags, *arguments.names], cwd=ROOT
            ).returncode
    return 0


def main() -> None:
    try:
        sys.exit(_run(_parser().parse_args()))
    except Problem as problem:
        sys.exit(f"madang: {problem}")
    except PermissionError as error:
        sys.exit(f"madang: There is no permission to use {error.filename}.")
    except KeyboardInterrupt:
        sys.exit(130)
