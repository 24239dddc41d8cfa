"""Loops. Every tone fits a whole number of cycles and every tail wraps round to the start."""

import numpy as np

from art.common import TAU, Array, Rng
from art.sounds.dsp import (
    band,
    clock,
    curve,
    decay,
    drift,
    gate,
    layer,
    noise,
    room,
    sine,
    unit,
    wrap,
)
from art.sounds.sources import chime, crackle, creak, ring, thump


def _tone(seconds: float, pitch: float, shift: float = 0) -> Array:
    return np.sin(TAU * round(pitch * seconds) / seconds * clock(seconds) + shift)


def _pad(rng: Rng, pitch: float) -> Array:
    """A slow swell of detuned voices that waver like worn tape."""
    seconds = 13
    t = clock(seconds)
    warped = t + 0.0011 * np.sin(TAU * rng.uniform(0.3, 0.6) * t)
    total = np.zeros(len(t))
    for detune in (0.997, 1.003):
        for k in range(1, 6):
            total += np.sin(TAU * k * pitch * detune * warped + rng.uniform(0, TAU)) / k**1.7
    return total * gate(seconds, 5.5, 6)


def music(rng: Rng) -> Array:
    seconds = 32
    drone = np.zeros(len(clock(seconds)))
    for pitch, gain in ((36.7, 0.35), (73.4, 0.5), (73.65, 0.3), (110, 0.25), (146.9, 0.14)):
        drone += gain * _tone(seconds, pitch, rng.uniform(0, TAU))
    air = noise(rng, seconds, 140, 520) * (1 + 0.6 * _tone(seconds, 1 / 16))

    # D minor, B flat, E flat over the D drone, then a diminished chord: it never comes to rest.
    chords = ((146.8, 174.6, 220), (146.8, 174.6, 233.1), (155.6, 196, 233.1), (138.6, 196, 329.6))
    parts = [(8.0 * bar, 0.2, _pad(rng, p)) for bar, chord in enumerate(chords) for p in chord]
    tune = ((3, 587.3), (4.5, 698.5), (6.5, 659.3), (12, 466.2), (13.5, 440), (19, 587.3))
    for start, pitch in (*tune, (20.5, 622.3), (23, 466.2), (28.5, 554.4)):
        parts += [(start + 0.75 * n, 0.6 * 0.38**n, chime(pitch, 0.7)) for n in range(3)]
    for start in (0.5, 16.5):
        parts += [(start, 0.7, thump(70, 42, 0.2)), (start + 0.42, 0.45, thump(64, 40, 0.2))]
    parts += [(9.5, 0.45, ring(97, 0.9)), (25, 0.25, creak(rng, 2, (18, 45, 24), 230, 510, 870))]
    return 0.55 * drone + 0.07 * air + wrap(room(rng, layer(*parts), 1, 4.5), seconds)


def hum(rng: Rng) -> Array:
    seconds = 2
    ballast = 0.25 * _tone(seconds, 60) + 0.12 * _tone(seconds, 240.5)
    for k in range(1, 40):
        gain = k**-1.15 * (1 if k < 3 else rng.uniform(0.35, 1.2))
        ballast += gain * _tone(seconds, 120 * k, rng.uniform(0, TAU))
    sizzle = noise(rng, seconds, 2200, 6000) * (0.5 + 0.5 * _tone(seconds, 120)) ** 4
    buzzing: Array = unit(ballast) * (1 + 0.03 * drift(rng, seconds, 7)) + 0.12 * sizzle
    return buzzing


def exit_hum(rng: Rng) -> Array:
    seconds = 2
    pulse = (0.5 - 0.5 * _tone(seconds, 1, np.pi / 2)) ** 2
    bed = 0.35 * _tone(seconds, 82.5) + 0.15 * _tone(seconds, 165.5)
    # The upper partials are what the ear takes a bearing on.
    for pitch, gain in ((165, 0.6), (247.5, 0.5), (330, 0.45), (495, 0.25), (990, 0.1)):
        bed += gain * _tone(seconds, pitch, rng.uniform(0, TAU)) * (0.1 + pulse)
    return bed + wrap(room(rng, layer((0.4, 0.6, chime(1320, 0.14))), 0.6, 1), seconds)


def fire(rng: Rng) -> Array:
    seconds = 2
    roar = noise(rng, seconds, 60, 420) * (1 + 0.3 * drift(rng, seconds, 8))
    hiss = noise(rng, seconds, 900, 4500) * (1 + 0.4 * drift(rng, seconds, 14))
    pops = band(wrap(crackle(rng, seconds, 80, 700, 7000), seconds), 300, 8000)
    return 0.14 * roar + 0.025 * hiss + pops


def machines(rng: Rng) -> Array:
    """Transformers that beat against each other."""
    seconds = 2
    tones = ((50, 0.6), (100, 1), (101, 0.4), (150, 0.35), (200, 0.4), (300.5, 0.2), (400, 0.1))
    total = np.zeros(len(clock(seconds)))
    for pitch, gain in tones:
        total += gain * _tone(seconds, pitch, rng.uniform(0, TAU))
    return total


def drips(rng: Rng) -> Array:
    seconds = 5
    falls = ((0.3, 1, 900), (1.7, 0.4, 1250), (2.2, 0.6, 760), (3.9, 0.3, 1080))
    drops = [
        (start, gain, sine(curve(0.07, pitch, 1.7 * pitch)) * decay(0.07, 0.02))
        for start, gain, pitch in falls
    ]
    lapping = noise(rng, seconds, 90, 380) * (1 + 0.5 * _tone(seconds, 0.4))
    return 0.03 * lapping + wrap(room(rng, layer(*drops), 0.9, 1.6), seconds)


def wind(rng: Rng) -> Array:
    seconds = 4
    gusts = 1 + 0.45 * _tone(seconds, 0.25)
    return gusts * band(noise(rng, seconds, 110, 420), 90, 600, 4)


def ending(rng: Rng) -> Array:
    """Open fifths on the music's D: the one chord in the game that is at rest."""
    seconds = 4
    total = np.zeros(len(clock(seconds)))
    for pitch, gain in ((146.8, 1), (220, 0.7), (293.7, 0.6), (440, 0.35), (587.3, 0.2)):
        for detune, share in ((0, 1), (0.25, 0.5)):
            total += gain * share * _tone(seconds, pitch + detune, rng.uniform(0, TAU))
    return total
