"""A small synthesiser for `make_sounds.py`. A sound is a list of samples, and a pitch is a MIDI number."""

from functools import cache
from math import exp, pi, sin
from operator import add
from random import Random

RATE = 24_000
Sound = list[float]


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def silence(seconds: float) -> Sound:
    return [0.0] * round(seconds * RATE)


def mix(track: Sound, sound: Sound, at: float, gain: float = 1.0) -> None:
    start = round(at * RATE)
    end = min(start + len(sound), len(track))
    track[start:end] = map(add, track[start:end], [sample * gain for sample in sound])


def fade(sound: Sound, rise: float, fall: float) -> Sound:
    """A sound that starts or stops at once clicks."""
    count = len(sound)
    return [s * min(1.0, i / (rise * RATE), (count - 1 - i) / (fall * RATE)) for i, s in enumerate(sound)]


def ring(pitch: float, seconds: float, partials: list[tuple[float, float, float]], bend: float = 0) -> Sound:
    """Partials as (ratio, level, decay a second). `bend` is the depth of a vibrato that swells."""
    sound, phase = [], 0.0
    turn = 2 * pi * hertz(pitch) / RATE
    for i in range(round(seconds * RATE)):
        t = i / RATE
        phase += turn * (1 + bend * min(t * t * 3, 1.0) * sin(2 * pi * 4.6 * t))
        sound.append(sum(level * exp(-decay * t) * sin(phase * ratio) for ratio, level, decay in partials))
    return fade(sound, 0.004, seconds / 4)


@cache
def zither(pitch: int, held: bool = False) -> Sound:
    """A plucked silk string, like a gayageum's. The player shakes a note that is held."""
    partials = [(1.0, 1.0, 2.0), (2.0, 0.42, 3.4), (3.0, 0.22, 5.5), (4.0, 0.09, 8.0), (5.0, 0.05, 13.0)]
    return ring(pitch, 2.0, partials, 0.009 if held else 0.0)


@cache
def chime(pitch: int) -> Sound:
    return ring(pitch, 1.6, [(1.0, 1.0, 3.6), (2.0, 0.16, 6.0), (4.0, 0.1, 16.0)])


@cache
def bass(pitch: int) -> Sound:
    return ring(pitch, 1.8, [(1.0, 1.0, 1.8), (2.0, 0.45, 2.6), (3.0, 0.14, 4.0)])


@cache
def pad(pitch: int, seconds: float) -> Sound:
    partials = [(0.998, 0.6, 0.0), (1.002, 0.4, 0.0), (2.001, 0.12, 0.0)]
    return fade(ring(pitch, seconds, partials), seconds / 3, seconds / 3)


@cache
def flute(pitch: int, seconds: float) -> Sound:
    partials = [(1.0, 1.0, 0.35), (2.0, 0.2, 0.5), (3.0, 0.07, 0.6)]
    return fade(ring(pitch, seconds + 0.1, partials, 0.005), 0.07, 0.12)


@cache
def marimba(pitch: int) -> Sound:
    return ring(pitch, 0.7, [(1.0, 1.0, 7.0), (4.0, 0.25, 24.0), (9.2, 0.04, 60.0)])


@cache
def ukulele(pitch: int) -> Sound:
    return ring(pitch, 0.35, [(1.0, 1.0, 10.0), (2.0, 0.5, 14.0), (3.0, 0.25, 20.0), (4.0, 0.1, 28.0)])


@cache
def plucked_bass(pitch: int) -> Sound:
    """Rich in overtones, since a phone's speaker cannot play the note itself."""
    return ring(pitch, 0.6, [(1.0, 1.0, 5.0), (2.0, 0.6, 6.0), (3.0, 0.35, 8.0), (4.0, 0.15, 11.0)])


@cache
def quack(pitch: int) -> Sound:
    """A reed whose overtones near 1,200 Hz are the loudest, as through a nose."""
    levels = ((overtone, exp(-(((overtone * hertz(pitch) - 1200) / 700) ** 2))) for overtone in range(1, 10))
    return fade(
        ring(pitch, 0.2, [(overtone, level, 4.0 + overtone) for overtone, level in levels]), 0.02, 0.06
    )


def sweep(start: float, end: float, seconds: float, decay: float) -> Sound:
    """A sine that slides between two frequencies: a drum if it falls, a bubble if it rises."""
    sound, phase = [], 0.0
    for i in range(round(seconds * RATE)):
        t = i / RATE
        phase += 2 * pi * (end + (start - end) * exp(-t * 5 / seconds)) / RATE
        sound.append(sin(phase) * exp(-decay * t))
    return fade(sound, 0.003, seconds / 4)


def hiss(seconds: float, decay: float, brightness: float, random: Random) -> Sound:
    """Noise, the duller the nearer `brightness` is to 0."""
    sound, first, second = [], 0.0, 0.0
    for i in range(round(seconds * RATE)):
        first += (random.random() * 2 - 1 - first) * brightness
        second += (first - second) * brightness
        sound.append(second * exp(-decay * i / RATE))
    return fade(sound, 0.002, seconds / 4)


def echoed(sound: Sound, wet: float) -> Sound:
    """The open air: four dull echoes whose lengths share no factor."""
    result = sound.copy()
    for delay in (1433, 1789, 2203, 2741):
        line, dull = [0.0] * delay, 0.0
        for i, sample in enumerate(sound):
            dull += (line[i % delay] - dull) * 0.45
            line[i % delay] = sample + dull * 0.68
            result[i] += dull * wet
    return result
