"""Makes the games' music and sounds: `python -m scripts.make_sounds`.

Those here are Fireworks Festival's. They are in D major pentatonic, so a merge is always in tune.
"""

from array import array
from collections.abc import Iterator
from pathlib import Path
from random import Random

import lameenc

from scripts import synth
from scripts.duck_music import duck_music
from scripts.synth import RATE, Sound, mix, silence
from scripts.telephone_sounds import TELEPHONE

FOLDER = Path(__file__).parent.parent / "static" / "sounds"

# A bar is twelve pulses in four lilting beats, as in gutgeori.
PULSE = 0.29
BAR = 12 * PULSE
# A tune is a character a pulse: a degree of the scale, or "-" to hold the last one.
SCALE = dict(zip("56123sluvw", (57, 59, 62, 64, 66, 69, 71, 74, 76, 78), strict=True))
CHORDS = {"D": (50, 57, 62, 66), "G": (43, 55, 62, 71), "A": (45, 57, 64, 71), "b": (47, 54, 62, 69)}
LANTERNS = """
    3-ss-ls-32-- 1-23--6----- 1-23-sl-s3-1 2-----5-61-2
    3-ss-lu-ls-- l-s3--1-23-- 2-16-12-32-6 1-----------
"""
RIVER = """
    l--u-lv--u-l s-----3-sl-- u--l-s3-sl-s 2--------3-s
    l--u-vw--v-u l-----s-lu-- l-s3-s2--3-2 1-----------
"""
EMBERS = """
    s-----3----- 6-----1--3-- 2-----1----- 5--6--2-----
    3-----s--l-- u-----l----- s--3--2----- 1-----------
"""
VERSE, CHORUS = "DbGADbAD", "GDbAGbAD"
# The tune, its chords, who plays it, and whether the drum does.
PARTS = (
    (LANTERNS, VERSE, "zither", False),
    (RIVER, CHORUS, "flute", True),
    (EMBERS, VERSE, "chime", False),
    (LANTERNS, VERSE, "flute", True),
    (RIVER, CHORUS, "zither", False),
)


def notes(tune: str) -> Iterator[tuple[int, int, int]]:
    """Each note's first pulse, its pitch and its length in pulses."""
    pulses = "".join(tune.split())
    for index, degree in enumerate(pulses):
        if degree != "-":
            rest = pulses[index + 1 :]
            yield index, SCALE[degree], 1 + len(rest) - len(rest.lstrip("-"))


def play_tune(track: Sound, start: float, tune: str, voice: str, random: Random) -> None:
    for pulse, pitch, length in notes(tune):
        at, touch = start + pulse * PULSE + random.random() * 0.012, 0.85 + random.random() * 0.15
        if voice == "flute":
            mix(track, synth.flute(pitch, min(length, 9) * PULSE), at, 0.25 * touch)
        elif voice == "chime":
            mix(track, synth.chime(pitch + 12), at, 0.3 * touch)
        else:
            mix(track, synth.zither(pitch, length >= 3), at, 0.42 * touch)


def play_bar(track: Sound, start: float, chord: tuple[int, ...], drum: bool, random: Random) -> None:
    root, *upper = chord
    mix(track, synth.bass(root), start, 0.26)
    mix(track, synth.bass(root + 7), start + 6 * PULSE, 0.13)
    for pitch in upper:
        mix(track, synth.pad(pitch, BAR * 1.3), start, 0.04)
    for pulse, voice in ((2, 0), (3, 1), (5, 2), (8, 1), (9, 0), (11, 1)):
        if random.random() < 0.85:
            mix(track, synth.zither(upper[voice]), start + pulse * PULSE, 0.07 + random.random() * 0.04)
    if drum:
        for pulse in (0, 6):
            mix(track, synth.sweep(130, 73, 0.35, 11), start + pulse * PULSE, 0.22)
        for pulse in (2, 3, 8, 9, 11):
            mix(track, synth.hiss(0.06, 70, 0.5, random), start + pulse * PULSE, 0.1)


def music(random: Random) -> Sound:
    """It dies away at the end, so the gap that an mp3 leaves in a loop is never heard."""
    track = silence(len(PARTS) * 8 * BAR + 1.5)
    for index, (tune, chords, voice, drum) in enumerate(PARTS):
        start = index * 8 * BAR
        play_tune(track, start, tune, voice, random)
        for bar, chord in enumerate(chords):
            play_bar(track, start + bar * BAR, CHORDS[chord], drum, random)
    return synth.echoed(track, 0.11)


def drop(random: Random) -> Sound:
    track = silence(0.3)
    mix(track, synth.sweep(700, 294, 0.2, 20), 0)
    mix(track, synth.hiss(0.2, 18, 0.25, random), 0, 0.35)
    return track


def merge(random: Random) -> Sound:
    """A soft pop, a chime, and a crackle far away."""
    track = silence(1.1)
    mix(track, synth.sweep(300, 110, 0.22, 18), 0, 0.8)
    mix(track, synth.hiss(0.3, 16, 0.2, random), 0, 0.6)
    mix(track, synth.chime(74), 0.01, 0.55)
    mix(track, synth.chime(86), 0.07, 0.16)
    for _ in range(14):
        at = 0.15 + random.random() * 0.55
        mix(track, synth.hiss(0.015, 260, 0.7, random), at, 0.25 * (0.85 - at))
    return synth.echoed(track, 0.07)


def gameover(random: Random) -> Sound:
    """The festival closes: a gong, a falling phrase, and a warm last chord."""
    track = silence(3.8)
    mix(
        track,
        synth.ring(50, 3.4, [(1.0, 1.0, 1.2), (1.008, 0.5, 1.0), (2.0, 0.4, 1.6), (2.98, 0.2, 2.2)]),
        0,
        0.4,
    )
    mix(track, synth.hiss(0.8, 6, 0.08, random), 0, 0.9)
    for index, pitch in enumerate((74, 71, 69, 66, 64)):
        mix(track, synth.zither(pitch), 0.15 + index * 0.21, 0.4)
    for index, pitch in enumerate((50, 57, 62, 66, 74)):
        mix(track, synth.zither(pitch, True), 1.35 + index * 0.04, 0.26)
    return synth.echoed(track, 0.1)


def mp3(sound: Sound, kilobits: int) -> bytes:
    sound = synth.fade(sound, 0.001, min(len(sound) / RATE / 4, 1.0))
    scale = 0.8 * 32767 / max(map(abs, sound))
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_bit_rate(kilobits)
    encoder.set_quality(2)
    return bytes(encoder.encode(array("h", [round(s * scale) for s in sound]).tobytes()) + encoder.flush())


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for make, kilobits in (
        (drop, 64),
        (merge, 64),
        (gameover, 64),
        (music, 40),
        (duck_music, 32),
        *TELEPHONE,
    ):
        path = FOLDER / f"{make.__name__.replace('_', '-')}.mp3"
        path.write_bytes(mp3(make(Random(1)), kilobits))
        print(f"{path.name}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
