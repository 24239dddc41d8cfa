"""The sounds that the campaign has no match for."""

import numpy as np

from art.common import TAU, Array, Rng
from art.sounds import dsp
from art.sounds.dsp import band, buzz, curve, gate, layer, room
from art.sounds.sources import burst, chime, clack, ring, thump


def chest_close(rng: Rng) -> Array:
    """The lid drops, and bounces once on its catch."""
    knock = layer(
        (0, 1, thump(150, 70, 0.04)),
        (0, 0.8, ring(185, 0.035, (1, 1.7, 2.9, 4.4))),
        (0, 0.6, burst(rng, 200, 1600, 0.018)),
    )
    return room(rng, layer((0, 1, knock), (0.1, 0.3, knock), (0.1, 0.3, clack(rng, 900))), 0.2, 0.2)


def key(rng: Rng) -> Array:
    jingle = [(0.035 * i, 0.35, ring(rng.uniform(2300, 3600), 0.04)) for i in range(4)]
    notes = [
        (0.1 + 0.07 * i, 1.0, chime(p, 0.13)) for i, p in enumerate((784, 987.8, 1174.7, 1568))
    ]
    return room(rng, layer(*jingle, *notes), 0.3, 0.3)


def clock(rng: Rng) -> Array:
    """A bell, then three seconds of tick and tock."""
    beats = [(0.0, 0.6, ring(880, 0.2, (1, 2.01, 2.76)))]
    for beat in range(6):
        pitch = 950 if beat % 2 else 1300
        tick = layer((0, 1, clack(rng, pitch)), (0, 0.8, ring(pitch / 2, 0.02, (1, 2.7))))
        beats.append((0.5 * beat, 1.0, tick))
    return room(rng, layer(*beats), 0.1, 0.1)


def lose(rng: Rng) -> Array:
    """A muted trombone goes down four semitones, and wobbles on the last."""

    def note(pitch: float, seconds: float, wobble: float) -> Array:
        shake = wobble * curve(seconds, 0, 1, 1) * np.sin(TAU * 6 * dsp.clock(seconds))
        horn = buzz(pitch * curve(seconds, 0.96, 1, 1, 0.98) * np.exp(shake), 0.8, 3500)
        mute = curve(seconds, 0, 1, 0.7, 0.1)
        voiced: Array = band(horn, 80, 450) * (1 - mute) + band(horn, 250, 1700) * mute
        return voiced * gate(seconds, 0.03, 0.08)

    steps = [(0.33 * i, 1.0, note(p, 0.3, 0)) for i, p in enumerate((233.1, 220, 207.7))]
    return room(rng, layer(*steps, (0.99, 1, note(196, 0.9, 0.03))), 0.15, 0.25)
