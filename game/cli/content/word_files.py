"""Cuts the list of things into its facts and a file for each language, which a page downloads apart."""

import csv
from pathlib import Path

from game.cli.project import ROOT, Problem
from game.core.words.things import FACTS, SIGNS, Things

THINGS = ROOT / "static/words/things.csv"


def read_things(source: Path = THINGS) -> Things:
    try:
        return Things(source.read_bytes())
    except ValueError as error:
        raise Problem(f"{source} cannot be read. {error}") from error


def write(folder: Path, source: Path = THINGS) -> None:
    things = read_things(source)
    with (folder / "things.csv").open("w", encoding="utf-8", newline="") as file:
        facts = ([getattr(thing, fact) for fact in (*FACTS, SIGNS)] for thing in things)
        csv.writer(file, lineterminator="\n").writerows([(*FACTS, SIGNS), *facts])
    for language in things.languages:
        lines = [language, *(thing.entry(language) for thing in things)]
        (folder / f"{language}.txt").write_bytes("".join(f"{line}\n" for line in lines).encode())
