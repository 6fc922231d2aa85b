"""What each trick of the start saves: `python -m bench.boot_tricks [ROUNDS [FIRST_VISITS]]`.

A copy of the site leaves out the one trick that its URL names. Each round visits every variant, shuffled,
until PaletteDuck offers its ways to play.
"""

import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import BrowserContext, sync_playwright

from bench.loading.boot import Subject, first_visit
from bench.loading.boot_warm import CACHED, kept_profile
from game.cli.bytecode.bundling import LIBRARY
from game.cli.project import ROOT
from game.cli.site.build import stamp_release
from harness.browsers import launch, served_site

# The statement that plays each trick, by how it starts.
IN_BOOT = {
    "jspi": "delete WebAssembly.Suspending",
    "indexeddb": 'Object.defineProperty(window, "indexedDB"',
    "fetch": "for (const path of first)",
    "rest": "for (const path of start.downloads",
}
IN_SITECUSTOMIZE = {"methods": 'vars(module)["exec"] ='}
ON_A_FIRST_VISIT = ("fetch", "rest")
OFFERS_ITS_WAYS = 'document.querySelector("[data-testid=free-drawing]")'
WITHOUT = "location.search.slice(1)"
WARM_UPS = 3


def _replace(text: str, old: str, new: str) -> str:
    assert old in text, f"the start no longer has {old}"
    return text.replace(old, new)


def _make_optional(site: Path) -> None:
    app = next(site.glob("assets/app.*"))
    boot = (app / "boot.js").read_text("utf-8")
    for name, start in IN_BOOT.items():
        boot = _replace(boot, start, f'if ({WITHOUT} !== "{name}") {start}')
    # With nothing begun there is no progress, which the rest waits for.
    boot = _replace(
        boot, "  if (isKept) progress(1);", f'  if (isKept || {WITHOUT} === "fetch") progress(1);'
    )
    library = f'`python/library-${{{list(IN_SITECUSTOMIZE)}.includes({WITHOUT}) ? {WITHOUT} : ""}}.zip`'
    for name, text in (("boot.js", boot), ("python.js", (app / "python.js").read_text("utf-8"))):
        (app / name).write_text(_replace(text, f'"python/{LIBRARY}.zip"', library), "utf-8")
    source = (ROOT / "game/cli/bytecode/sitecustomize.py").read_text("utf-8")
    variants = {
        name: _replace(source, start, f"if False: {start}") for name, start in IN_SITECUSTOMIZE.items()
    }
    for name, text in (variants | {"": source}).items():
        with (
            zipfile.ZipFile(app / f"python/{LIBRARY}.zip") as old,
            zipfile.ZipFile(app / f"python/library-{name}.zip", "w") as new,
        ):
            for path in set(old.namelist()) - {"sitecustomize.pyc"}:
                new.writestr(path, old.read(path))
            new.writestr("sitecustomize.py", text)
    stamp_release(site, (ROOT / "static/sw.js").read_text("utf-8"))


def _return_visit(context: BrowserContext, subject: Subject) -> tuple[float, float]:
    """Milliseconds on the clock, and of the page's own thread."""
    with context.new_page() as page:
        session = context.new_cdp_session(page)
        session.send("Performance.enable")
        time = subject.visit(page)
        metrics = {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}
        page.evaluate(CACHED)
        return time, metrics["ThreadTime"] * 1000


def _compare(title: str, names: list[str], rounds: int, visit: Callable[[str], tuple[float, float]]) -> None:
    if not rounds:
        return
    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in ["", *names]}
    random = Random(1)
    for _ in range(rounds):
        for name in random.sample(list(runs), len(runs)):
            runs[name].append(visit(name))
            print(name or "all", *map(round, runs[name][-1]), file=sys.stderr)
    print(f"{title}, with every trick: {[round(median(column)) for column in zip(*runs[''], strict=True)]}")
    for name in names:
        cells = []
        for column in (0, 1):
            costs = [off[column] / on[column] - 1 for off, on in zip(runs[name], runs[""], strict=True)]
            cells.append(
                "{1:+6.1%} (quartiles {0:+.1%}, {2:+.1%})".format(*quantiles(costs, method="inclusive"))
            )
        print(f"  without {name:10}", *cells, flush=True)


def main(rounds: int = 15, first_visits: int = 3) -> None:
    with sync_playwright() as playwright, served_site() as server:
        _make_optional(server.site)

        def subject(name: str) -> Subject:
            return Subject(f"{server.url}?{name}#/paletteduck", OFFERS_ITS_WAYS)

        with kept_profile(playwright) as context:
            for _ in range(WARM_UPS):
                _return_visit(context, subject(""))
            title, names = "A return visit (ms, ms of its thread)", [*IN_BOOT, *IN_SITECUSTOMIZE]
            _compare(title, names, rounds, lambda name: _return_visit(context, subject(name)))
        with launch(playwright) as browser:
            title, names = "A first visit (ms, bytes)", list(ON_A_FIRST_VISIT)
            _compare(title, names, first_visits, lambda name: first_visit(browser, subject(name)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
