"""How well the duck guesses drawings that were kept out of its training."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean, median

from bench.duck_turns import BlindEye, replay
from bench.result import Result
from game.cli.project import Problem
from game.core.paletteduck.settings import Source
from game.core.words.things import Thing
from harness.paletteduck.doodles import REPORTED, STROKES, Doodle, begun, read_doodles
from harness.paletteduck.duck_skills import eye

SETTING = "MADANG_DOODLES"
LANGUAGES: tuple[Source, ...] = ("en", "ko")  # A turn is replayed in each, with a different drawing.
SOON = 25  # seconds: the drawing is finished, and the duck has had a guess or two since

Strokes = Sequence[Sequence[tuple[float, float]]]


def load_eye() -> Callable[[Strokes], list[str]]:
    """The shipped eye: strokes of any scale in, and its Quick, Draw! categories out, likeliest first."""
    shipped = eye()

    def categories(strokes: Strokes) -> list[str]:
        sightings = shipped.look_at_lines([[complex(x, y) for x, y in stroke] for stroke in strokes]).finish()
        return [thing.doodle for thing in [sighting.thing for sighting in sightings] or shipped.things]

    return categories


def _drawings() -> dict[Thing, list[Doodle]]:
    folder = os.environ.get(SETTING)
    if not folder:
        raise Problem(f"Set {SETTING} to a folder of Quick, Draw! drawings; docs/duck.md describes it.")
    if not (Path(folder) / STROKES).is_file():
        raise Problem(f"{SETTING} is {folder}, which has no {STROKES}; docs/duck.md describes it.")
    doodles = read_doodles(Path(folder))
    if few := [thing.doodle for thing in eye().things if len(doodles.get(thing.doodle, ())) < len(REPORTED)]:
        raise Problem(f"{folder} has fewer than {len(REPORTED)} drawings of {few[0]}.")
    return {thing: [doodles[thing.doodle][number] for number in REPORTED] for thing in eye().things}


def _looks(drawings: dict[Thing, list[Doodle]], share: float) -> str:
    places = [
        [sighting.thing for sighting in eye().look_at_lines(begun(doodle, share)).finish()].index(thing)
        for thing, doodles in drawings.items()
        for doodle in doodles
    ]
    first, three = (mean(place < count for place in places) for count in (1, 3))
    return f"first for {first:.1%} of {len(places)} drawings, among the first three for {three:.1%}"


def _won(seconds: list[float | None]) -> tuple[float, str]:
    times = [time for time in seconds if time is not None]
    share = 100 * len(times) / len(seconds)
    soon = sum(time <= SOON for time in times) / len(seconds)
    when = f"after a median {median(times or [0]):.0f} s; {soon:.1%} within {SOON} s"
    return share, f"won {share:.1f}% of {len(seconds)}, {when}"


def run() -> Result:
    drawings = _drawings()
    turns = [
        (thing, *turn)
        for thing, doodles in drawings.items()
        for turn in zip(LANGUAGES, doodles, strict=False)
    ]
    ours, finished = _won([replay(eye(), thing, language, doodle) for thing, language, doodle in turns])
    _, half = _won([replay(eye(), thing, language, doodle, 0.5) for thing, language, doodle in turns])
    blind, guessed = _won([replay(BlindEye(), thing, language, doodle) for thing, language, doodle in turns])
    notes = (
        f"{len(drawings)} things; the peer is the same duck with only the mask and the hints to go by",
        f"finished: {_looks(drawings, 1)}",
        f"half-finished: {_looks(drawings, 0.5)}",
        f"turns: {finished}",
        f"turns left half-finished: {half}",
        f"turns without looking: {guessed}",
    )
    return Result(ours, blind, "% of turns won", "\n".join(notes))
