"""Compares the built-in words with CLDR's names for emoji. Run: python -m scripts.check_words [LANGUAGE…]"""

import argparse
import json
import tarfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from game.cli.content.word_files import read_things
from game.cli.packages import run_step
from game.cli.project import cached
from game.core.words.judging import Mentions, Verdict, judge, normalise
from game.core.words.things import Thing

PACKAGE, VERSION = "cldr-annotations-full", "49.0.0"


class Annotation(NamedTuple):
    name: str
    keywords: list[str]


def read_annotations(languages: set[str]) -> dict[str, dict[str, Annotation]]:
    """By language, then by emoji."""

    def fetch(folder: Path) -> None:
        run_step(["npm", "pack", f"{PACKAGE}@{VERSION}"], f"npm could not fetch {PACKAGE}.", folder)

    wanted = {f"package/annotations/{language}/annotations.json": language for language in languages}
    read = {}
    with tarfile.open(next(cached("cldr", VERSION, fetch).glob("*.tgz"))) as archive:
        for member in archive:
            if member.name in wanted and (file := archive.extractfile(member)):
                read[wanted[member.name]] = {
                    emoji: Annotation(said["tts"][0], said.get("default", []))
                    for emoji, said in json.load(file)["annotations"]["annotations"].items()
                    if "tts" in said
                }
    return read


def agreement(entry: str, annotation: Annotation) -> str:
    if judge(annotation.name, entry) is Verdict.RIGHT:
        return "name"
    is_keyword = any(judge(keyword, entry) is Verdict.RIGHT for keyword in annotation.keywords)
    return "keyword" if is_keyword or Mentions([entry]).in_(annotation.name) else "neither"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listed", nargs="*", metavar="LANGUAGE", help="list the words that are not the name")
    listed = parser.parse_args().listed
    things = read_things()
    annotations = read_annotations(set(things.languages))
    by_name = {normalise(said.name): emoji for emoji, said in annotations["en"].items()}

    def emoji_of(thing: Thing) -> str:
        """The one that has its English word for a name, or else the one that the duck draws."""
        return by_name.get(normalise(thing.word("en"))) or thing.emoji.replace("\ufe0f", "")

    print(
        "| language | compared | the name | a keyword, or part of the name | neither |\n|---|---|---|---|---|"
    )
    differences = []
    for language in (each for each in things.languages if each in annotations):
        counts: Counter[str] = Counter()
        for thing in things:
            if (entry := thing.entry(language)) and (said := annotations[language].get(emoji_of(thing))):
                counts[level := agreement(entry, said)] += 1
                if level != "name" and language in listed:
                    differences.append(f"{language} {level} {thing.key}: {entry} | {said.name}")
        shares = (f"{counts[level] / counts.total():.1%}" for level in ("name", "keyword", "neither"))
        print(f"| `{language}` | {counts.total()} | {' | '.join(shares)} |")
    print(*sorted(differences), sep="\n")


if __name__ == "__main__":
    main()
