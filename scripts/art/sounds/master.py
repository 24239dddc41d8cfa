"""Sets the level of a finished sound and tidies its ends."""

import numpy as np

from art.common import Array
from art.sounds.dsp import RATE, band, gate, samples

# Low-bitrate Vorbis overshoots, so the peaks stay well short of full scale.
CEILING = 0.72
LOWEST, HIGHEST = 28, 10000


def loudness(signal: Array) -> float:
    """RMS of the loudest 0.15 s, with the bass discounted as the ear discounts it."""
    window = samples(0.15)
    energy = np.cumsum(band(np.pad(signal, window), 110, HIGHEST, 1) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def _level(signal: Array, decibels: float) -> Array:
    """Scale to a loudness, and round off any peaks that then pass the ceiling."""
    signal = signal * (10 ** (decibels / 20) / loudness(signal))
    limited: Array = signal / (1 + (signal / CEILING) ** 6) ** (1 / 6)
    return limited


def loop(signal: Array, decibels: float) -> Array:
    return _level(band(signal, LOWEST, HIGHEST, 4), decibels)


def one_shot(signal: Array, decibels: float) -> Array:
    # The padding takes the filter's ringing, which would otherwise wrap round.
    pad = samples(0.1)
    signal = _level(band(np.pad(signal, pad), LOWEST, HIGHEST, 4)[pad:-pad], decibels)
    audible = np.flatnonzero(np.abs(signal) > 0.004 * np.abs(signal).max())
    signal = signal[: audible[-1]]
    envelope = gate(len(signal) / RATE, 0.0005, 0.03)
    signal = (signal - np.average(signal, weights=envelope)) * envelope
    # The codec smears a strike backwards, and would otherwise start in mid-wave.
    return np.pad(signal, (samples(0.006), 0))
