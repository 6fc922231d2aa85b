"""PaletteDuck's music, for `make_sounds.py`: a swung waddle, light enough to think over.

It is in C major pentatonic, like the game's own notes.
"""

from collections.abc import Iterator
from random import Random

from scripts import synth
from scripts.synth import Sound, mix, silence

BEAT = 0.56
BAR = 4 * BEAT
SWING = 0.64  # of a beat, before its second half
# A tune is a character for each half beat: a degree of the scale, or "." for a rest.
SCALE = dict(zip("56123sluv", (67, 69, 72, 74, 76, 79, 81, 84, 86), strict=True))
CHORDS = {"C": (48, 60, 64, 67), "F": (41, 60, 65, 69), "G": (43, 59, 62, 67), "a": (45, 60, 64, 69)}
WADDLE = "1.13s.3. 6.61..3. 1.6.1236 5.2..... 1.13s.l. 3.31..6. 2.2.5632 1.5.1..."
SKETCH = "l..su.l. s..3s... l.s.3.1. 2.3.2... l..su.v. u.s.3.s. 2.32s.2. 1...1..."
# The tune, its chords, and who plays it. Where nobody does, the duck has the last word of each line.
PARTS = (
    (WADDLE, "CaFGCaGC", "marimba"),
    (SKETCH, "FCaGFCGC", "whistle"),
    (WADDLE, "CaFGCaGC", None),
    (SKETCH, "FCaGFCGC", "marimba"),
)


def when(half_beat: int) -> float:
    return (half_beat // 2 + SWING * (half_beat % 2)) * BEAT


def notes(tune: str) -> Iterator[tuple[float, int]]:
    for half_beat, degree in enumerate(tune.replace(" ", "")):
        if degree != ".":
            yield when(half_beat), SCALE[degree]


def play_bar(track: Sound, start: float, chord: tuple[int, ...], random: Random) -> None:
    root, *upper = chord
    for beat, pitch in ((0, root), (2, root + 7)):
        mix(track, synth.plucked_bass(pitch), start + beat * BEAT, 0.34)
    for beat in (1, 3):
        for string, pitch in enumerate(upper):
            mix(track, synth.ukulele(pitch), start + beat * BEAT + string * 0.012, 0.085)
    for half_beat in (2, 3, 6, 7):
        mix(track, synth.hiss(0.05, 80, 0.8, random), start + when(half_beat), 0.03)


def duck_music(random: Random) -> Sound:
    """It ends on a rest, so the gap that an mp3 leaves in a loop is never heard."""
    track = silence(len(PARTS) * 8 * BAR)
    for index, (tune, chords, voice) in enumerate(PARTS):
        start = index * 8 * BAR
        for bar, chord in enumerate(chords):
            play_bar(track, start + bar * BAR, CHORDS[chord], random)
            if not voice and bar % 4 == 3:
                for half_beat, pitch in ((4, 67), (6, 60)):
                    mix(track, synth.quack(pitch), start + bar * BAR + when(half_beat), 0.13)
        for at, pitch in notes(tune):
            touch = 0.85 + random.random() * 0.15
            if voice == "whistle":
                mix(track, synth.flute(pitch, BEAT * 0.6), start + at, 0.17 * touch)
            elif voice:
                mix(track, synth.marimba(pitch), start + at, 0.32 * touch)
            elif at % BAR < BEAT * 0.9:
                mix(track, synth.chime(pitch), start + at, 0.16 * touch)
    return synth.echoed(track, 0.05)
