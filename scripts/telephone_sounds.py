"""Telephone's sounds: a bell, a page, a pop, a cheer, and a tiptoeing tune to work to."""

from random import Random

from scripts import synth
from scripts.synth import Sound, mix, silence

BEAT = 0.3
# Eight beats to a bar: a pitch, or 0 for a rest. Each bar has its bass note first.
BARS = (
    (48, (72, 0, 76, 0, 79, 78, 79, 0)),
    (53, (81, 0, 77, 0, 0, 74, 77, 0)),
    (43, (79, 0, 74, 0, 71, 72, 74, 0)),
    (48, (76, 75, 76, 0, 72, 0, 0, 0)),
    (45, (72, 0, 76, 0, 81, 80, 81, 0)),
    (50, (77, 0, 74, 0, 0, 77, 81, 0)),
    (43, (79, 0, 77, 0, 74, 0, 71, 0)),
    (48, (72, 0, 67, 0, 72, 0, 0, 0)),
)


def telephone_ring(_: Random) -> Sound:
    track = silence(0.9)
    for strike in range(8):
        bell = synth.ring(88 + 3 * (strike % 2), 0.5, [(1.0, 1.0, 9.0), (2.76, 0.25, 16.0)])
        mix(track, bell, strike * 0.045, 0.3)
    return track


def telephone_page(random: Random) -> Sound:
    track = silence(0.35)
    mix(track, synth.fade(synth.hiss(0.2, 6, 0.35, random), 0.12, 0.05), 0, 0.6)
    mix(track, synth.hiss(0.08, 50, 0.15, random), 0.19)
    return track


def telephone_pop(_: Random) -> Sound:
    track = silence(0.4)
    mix(track, synth.sweep(260, 780, 0.1, 22), 0, 0.8)
    mix(track, synth.marimba(84), 0.05, 0.4)
    return track


def telephone_cheer(random: Random) -> Sound:
    track = silence(1.8)
    for index, pitch in enumerate((67, 72, 76, 79)):
        mix(track, synth.marimba(pitch), index * 0.09, 0.5)
    for pitch in (72, 79, 84, 88):
        mix(track, synth.chime(pitch), 0.42, 0.2)
    for _ in range(60):  # hands clapping
        at = 0.4 + random.random() * 1.2
        mix(track, synth.hiss(0.03, 130, 0.45, random), at, 0.3 * (1.7 - at))
    return track


def telephone_music(_: Random) -> Sound:
    track = silence(8 * len(BARS) * BEAT + 0.6)
    for bar, (root, tune) in enumerate(BARS):
        for beat, pitch in enumerate(tune):
            at = (8 * bar + beat + 0.25 * (beat % 2)) * BEAT
            if pitch:
                mix(track, synth.marimba(pitch), at, 0.35)
            if beat % 2 == 0:
                mix(track, synth.plucked_bass(root + 7 * (beat % 4 // 2)), at, 0.3)
    return track


# Each with its kilobits a second. Every device keeps them for playing offline, so they are small.
TELEPHONE = (
    (telephone_ring, 40),
    (telephone_page, 40),
    (telephone_pop, 40),
    (telephone_cheer, 40),
    (telephone_music, 24),
)
