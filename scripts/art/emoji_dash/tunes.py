"""Soft mallets in C major, so that the effects agree with the music."""

from art.common import Array, Rng
from art.sounds.dsp import band, curve, decay, layer, room, sine, wrap
from art.sounds.sources import burst, ring, thump

EIGHTH = 0.25
# Semitones from middle C, an eighth note each; a dot is a rest.
MELODY = """
    16 . 19 16 . 12 14 .    16 . 12 9 . . 7 9    12 . 9 12 . 14 16 .    14 . . 11 7 . . .
    16 . 19 21 . 19 16 .    12 . 16 12 . 9 . .   9 12 . 17 16 . 14 .    14 . 11 . 12 . . .
"""
# The root and the third of each bar's chord.
CHORDS = ((0, 4), (-3, 3), (-7, 4), (-5, 4), (0, 4), (-3, 3), (-7, 4), (-5, 4))


def mallet(semitones: float, fade: float) -> Array:
    return ring(261.63 * 2 ** (semitones / 12), fade, (1, 2))


def music(_: Rng) -> Array:
    notes = MELODY.split()
    parts = [
        (beat * EIGHTH, 1.0, mallet(int(note), 0.16))
        for beat, note in enumerate(notes)
        if note != "."
    ]
    for bar, (root, third) in enumerate(CHORDS):
        figure = ((0, -12, 0.8), (2, third, 0.3), (4, -5, 0.6), (6, 7, 0.3))
        for beat, interval, gain in figure:
            parts.append(((bar * 8 + beat) * EIGHTH, gain, mallet(root + interval, 0.22)))
    # Without treble the strikes are gentle, and the file is half the size.
    return band(wrap(layer(*parts), len(notes) * EIGHTH), 60, 1300, 6)


def step(_: Rng) -> Array:
    return sine(curve(0.09, 440, 523, 523, 523)) * decay(0.09, 0.025, 0.003)


def bump(_: Rng) -> Array:
    return layer((0, 1, thump(260, 110, 0.03)), (0.07, 0.5, thump(180, 98, 0.025)))


def hint(_: Rng) -> Array:
    return layer(*((0.06 * n, 1, mallet(note, 0.06)) for n, note in enumerate((19, 24, 28, 31))))


def home(rng: Rng) -> Array:
    run = [(0.05 + 0.09 * n, 0.8, mallet(note, 0.08)) for n, note in enumerate((7, 12, 16, 19))]
    chord = [(0.48, 0.6, mallet(note, 0.2)) for note in (0, 16, 19, 24)]
    return room(rng, layer((0, 0.9, burst(rng, 500, 4000, 0.015)), *run, *chord), 0.15, 0.2)
