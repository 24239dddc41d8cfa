"""Small sounding things that the effects are layered from."""

from collections.abc import Sequence

import numpy as np

from art.common import TAU, Array, Rng, bell
from art.sounds import dsp
from art.sounds.dsp import clock, curve, decay, drift, gate, noise, unit

# The first three formants of each vowel, in hertz.
VOWELS = {
    "a": (780, 1200, 2650),
    "e": (540, 1820, 2500),
    "i": (310, 2250, 3000),
    "o": (480, 840, 2450),
    "u": (320, 740, 2300),
    "m": (250, 420, 1100),
}


def burst(rng: Rng, low: float, high: float, fade: float, attack: float = 0.001) -> Array:
    """A puff of noise with time constant `fade`."""
    seconds = 5 * fade + attack
    return 0.5 * noise(rng, seconds, low, high) * decay(seconds, fade, attack)


def thump(start: float, end: float, fade: float) -> Array:
    """A falling sine, a little overdriven so that small speakers have harmonics to play."""
    pitch = end + (start - end) * np.exp(-clock(5 * fade) / (0.5 * fade))
    return np.tanh(1.8 * dsp.sine(pitch) * decay(5 * fade, fade, 0.002))


def ring(pitch: float, fade: float, partials: Sequence[float] = (1, 2.32, 3.87, 5.4)) -> Array:
    """A struck body; the default partials are inharmonic, like sheet metal's."""
    t = clock(4.5 * fade)
    total = np.zeros(len(t))
    for index, ratio in enumerate(partials):
        envelope = decay(4.5 * fade, fade / (1 + 0.45 * index), 0.002)
        total += np.sin(TAU * pitch * ratio * t) * envelope / (1.5 + index)
    return total


def chime(pitch: float, fade: float) -> Array:
    return ring(pitch, fade, (1, 2, 1.004, 3.01, 4.2))


def clack(rng: Rng, pitch: float) -> Array:
    """A small mechanism snapping home."""
    return dsp.layer((0, 1, ring(pitch, 0.014)), (0, 0.7, burst(rng, pitch, 7000, 0.004)))


def whoosh(rng: Rng, seconds: float, *centres: float) -> Array:
    """Noise whose band moves through the given frequencies. It has no envelope."""
    path = np.log2(curve(seconds, *centres))
    total = np.zeros(len(path))
    for octave in np.arange(path.min() - 0.5, path.max() + 1, 0.5):
        total += noise(rng, seconds, 0.85 * 2**octave, 1.2 * 2**octave) * bell(path - octave, 0.5)
    return unit(total)


def crackle(rng: Rng, seconds: float, count: int, low: float, high: float) -> Array:
    """Scattered pops, most of them faint."""
    pops = [
        (
            rng.uniform(0, seconds),
            rng.uniform(0.35, 1) ** 3,
            burst(rng, rng.uniform(low, high / 2), high, rng.uniform(0.002, 0.007)),
        )
        for _ in range(count)
    ]
    return dsp.layer(*pops)


def creak(rng: Rng, seconds: float, rates: Sequence[float], *modes: float) -> Array:
    """Stick and slip: uneven ticks, at the given rates a second, that ring a body's modes."""
    turns = dsp.phase(curve(seconds, *rates) * np.exp(0.13 * drift(rng, seconds, 30))) // TAU
    ticks = np.diff(turns, prepend=0) * rng.uniform(0.4, 1, len(turns))
    body = dsp.band(dsp.resonate(ticks, 14, *modes), modes[0] / 2, modes[-1] * 1.5)
    return dsp.drive(body, 2) * gate(seconds, 0.015, 0.05)


def throat(
    rng: Rng,
    seconds: float,
    pitches: Sequence[float],
    vowels: str,
    *,
    size: float = 1,
    rasp: float = 0.1,
    breath: float = 0.15,
    vibrato: float = 0,
    attack: float = 0.02,
) -> Array:
    """A voice gliding through pitches and vowels.

    `size` is the length of the throat against a person's. `rasp` adds the jitter and the
    subharmonic of a growl or a scream, and `breath` runs from sung (0) to whispered (1).
    """
    wobble = 0.012 * drift(rng, seconds, 9) + 0.05 * rasp * drift(rng, seconds, 110)
    wobble += vibrato * np.sin(TAU * 6.5 * clock(seconds))
    pitch = curve(seconds, *pitches) * np.exp(wobble)
    folds = dsp.buzz(pitch, 0.7)
    folds *= 1 + rasp * (0.7 * dsp.sine(pitch / 2) + 0.4 * drift(rng, seconds, 70))
    source = (1 - breath) * folds + breath * noise(rng, seconds, 300, 5000)

    voice = np.zeros(len(source))
    for index, vowel in enumerate(vowels):
        formants = [formant / size for formant in VOWELS[vowel]]
        mouth = dsp.band(dsp.resonate(source, 7, *formants), 60, formants[-1] * 1.5)
        voice += unit(mouth) * curve(seconds, *(float(i == index) for i in range(len(vowels))))
    voiced: Array = np.tanh(0.6 * unit(voice)) * gate(seconds, attack, min(0.3 * seconds, 0.2))
    return voiced


def flutter(seconds: float, *rates: float) -> Array:
    """Pulses from 0 to 1, at the given rates a second."""
    return (0.5 + 0.5 * np.cos(dsp.phase(curve(seconds, *rates)))) ** 2
