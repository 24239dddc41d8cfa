"""Oscillators, envelopes, filters and reverb.

Filters work on the whole spectrum, so they wrap round: a filtered loop is still a loop. One-shots
are therefore filtered first and shaped by their envelopes afterwards.
"""

import numpy as np

from art.common import TAU, Array, Rng

RATE = 44100


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Array:
    return np.arange(samples(seconds)) / RATE


def curve(seconds: float, *values: float) -> Array:
    """Straight lines through evenly spaced values."""
    line: Array = np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)
    return line


def decay(seconds: float, time_constant: float, attack: float = 0.001) -> Array:
    """A struck envelope that starts and ends at zero."""
    t = clock(seconds)
    envelope: Array = np.exp(-t / time_constant) * gate(seconds, attack, seconds / 4)
    return envelope


def gate(seconds: float, attack: float, release: float) -> Array:
    """A held envelope with eased ends."""
    t = clock(seconds)
    ramp = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    eased: Array = np.sin(ramp * np.pi / 2) ** 2
    return eased


def rms(signal: Array) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def unit(signal: Array) -> Array:
    """Scale to an RMS of one, so that the gains of layers can be compared."""
    return signal / rms(signal)


def hertz(signal: Array) -> Array:
    """The frequency of each bin of the signal's spectrum, kept above zero for division."""
    bins: Array = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-3)
    return bins


def shaped(signal: Array, response: Array) -> Array:
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def band(signal: Array, low: float, high: float, order: int = 2) -> Array:
    f = hertz(signal)
    power = (1 + (low / f) ** (2 * order)) * (1 + (f / high) ** (2 * order))
    return shaped(signal, 1 / np.sqrt(power))


def resonate(signal: Array, quality: float, *frequencies: float) -> Array:
    """Ring like a body with these modes. The filter is causal, so a knock has no pre-echo."""
    f = hertz(signal)
    response = sum(1 / (1 + 1j * quality * (f / mode - mode / f)) for mode in frequencies)
    return unit(shaped(signal, np.asarray(response)))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Array:
    return unit(band(rng.standard_normal(samples(seconds)), low, high))


def drift(rng: Rng, seconds: float, rate: float) -> Array:
    """A random wobble of unit RMS, no faster than about `rate` hertz."""
    return unit(band(rng.standard_normal(samples(seconds)), rate / 8, rate, 4))


def phase(pitch: Array) -> Array:
    return TAU * np.cumsum(pitch) / RATE


def sine(pitch: Array) -> Array:
    return np.sin(phase(pitch))


def buzz(pitch: Array, slope: float = 1, top: float = 6000) -> Array:
    """Harmonics up to `top`, summed one by one so that none aliases."""
    angle = phase(pitch)
    total = np.zeros(len(pitch))
    for k in range(1, int(top / pitch.min()) + 1):
        total += np.sin(k * angle) / k**slope * np.clip(4 * (1 - k * pitch / top), 0, 1)
    return unit(total)


def drive(signal: Array, amount: float) -> Array:
    return np.tanh(amount * signal / float(np.abs(signal).max()))


def layer(*parts: tuple[float, float, Array]) -> Array:
    """Mix (start in seconds, gain, signal) parts."""
    total = np.zeros(max(samples(start) + len(signal) for start, _, signal in parts))
    for start, gain, signal in parts:
        total[samples(start) : samples(start) + len(signal)] += gain * signal
    return total


def wrap(signal: Array, seconds: float) -> Array:
    """Fold whatever runs past the end onto the start, to make a loop."""
    length = samples(seconds)
    folded: Array = np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0)
    return folded


def room(rng: Rng, signal: Array, wet: float = 0.25, seconds: float = 0.35) -> Array:
    """Add reverb that dies within `seconds`, its treble first, as it would over carpet."""
    tail = noise(rng, seconds, 120, 1400) * decay(seconds, seconds / 5, 0.015)
    tail += 0.7 * noise(rng, seconds, 1400, 5000) * decay(seconds, seconds / 10, 0.012)
    tail *= wet / np.sqrt(np.sum(tail**2))
    tail[0] = 1
    length = len(signal) + len(tail)
    padded = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, padded) * np.fft.rfft(tail, padded))[:length]
