# mypy: disable-error-code="import-not-found"
"""Trains the duck's eye on the categories of static/words/things.csv, and writes static/duck/eye.bin."""

import argparse
from collections.abc import Container, Iterator, Sequence
from pathlib import Path
from random import Random

import torch
from torch import Tensor, nn

from game.core.words.things import Things
from harness.paletteduck.doodles import BITMAPS, CHOOSING, REPORTED, STROKES, TUNING, Doodle, read_doodles
from scripts.eye import examples
from scripts.eye.examples import Examples
from scripts.eye.network import new_network, train
from scripts.eye.weights import weights_file

STATIC = Path(__file__).resolve().parents[2] / "static"
VARIANTS = 12  # of each stroke drawing
FROM_BITMAPS, FROM_STROKES = 100, 28  # pictures in a batch


def _numbered(doodles: Sequence[list[Doodle]], numbers: Container[int]) -> Iterator[tuple[Doodle, int]]:
    for label, drawings in enumerate(doodles):
        yield from ((doodle, label) for number, doodle in enumerate(drawings) if number in numbers)


def _variants(doodles: Sequence[list[Doodle]], numbers: Container[int], random: Random) -> Examples:
    chosen = list(_numbered(doodles, numbers)) * VARIANTS
    return examples.sketches([(examples.varied(doodle, random), label) for doodle, label in chosen])


def _scores(network: nn.Sequential, pictures: Tensor) -> Tensor:
    return torch.cat([network(examples.plain(some)) for some in pictures.split(256)])


def _among_three(network: nn.Sequential, pictures: Tensor, labels: Tensor) -> Tensor:
    return (_scores(network, pictures).topk(3).indices == labels[:, None]).any(1).float()


def _sharpness(network: nn.Sequential, pictures: Tensor, labels: Tensor) -> float:
    scores = _scores(network, pictures)
    factors = [twentieths / 20 for twentieths in range(10, 40)]
    return min(factors, key=lambda factor: nn.functional.cross_entropy(scores * factor, labels).item())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.eye", description=__doc__)
    parser.add_argument("folder", type=Path, help=f"holds {BITMAPS} and {STROKES}")
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--trial", action="store_true", help="write nothing, and score each category")
    options = parser.parse_args()
    if missing := [name for name in (BITMAPS, STROKES) if not (options.folder / name).is_file()]:
        parser.error(f"{options.folder} has no {missing[0]}; docs/duck.md describes the files.")

    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    random = Random(0)
    categories = [
        thing.doodle for thing in Things((STATIC / "words/things.csv").read_bytes()) if thing.doodle
    ]
    by_category = read_doodles(options.folder)
    if unknown := [category for category in categories if category not in by_category]:
        parser.error(f"{options.folder} has no drawings of {unknown[0]}, which things.csv names.")
    doodles = [by_category[category] for category in categories]
    numbers = set(range(100_000)) - {*REPORTED, *TUNING, *(CHOOSING if options.trial else ())}
    sources = [
        (examples.bitmaps(options.folder, categories, numbers), FROM_BITMAPS),
        (_variants(doodles, numbers, random), FROM_STROKES),
    ]

    def batch() -> Examples:
        picks = [(source, torch.randint(len(source[1]), (count,))) for source, count in sources]
        pictures, labels = (torch.cat([source[part][pick] for source, pick in picks]) for part in (0, 1))
        return examples.bent(pictures), labels

    network = new_network(len(categories))
    train(network, batch, options.steps)
    torch.set_grad_enabled(False)
    found = _among_three(network, *examples.sketches(list(_numbered(doodles, TUNING))))
    print(f"{found.mean():.1%} of the tuning drawings have their word among the first three")
    if options.trial:
        found = _among_three(network, *examples.bitmaps(options.folder, categories, CHOOSING))
        for share, category in sorted(zip(found.view(len(categories), -1).mean(1), categories, strict=True)):
            print(f"{share:4.0%} {category}")
    else:
        sharpness = _sharpness(network, *_variants(doodles, TUNING, random))
        (STATIC / "duck/eye.bin").write_bytes(weights_file(network, categories, sharpness))


if __name__ == "__main__":
    main()
