"""The player's body, the locks and the interface."""

import numpy as np

from art.common import Array, Rng
from art.sounds.dsp import band, buzz, curve, decay, drift, drive, gate, layer, noise, room
from art.sounds.sources import burst, chime, clack, crackle, creak, ring, throat, thump, whoosh


def step(rng: Rng) -> Array:
    """Heel, then toe, then the squelch of the pile letting go."""
    pitch, toe = rng.uniform(0.85, 1.2), rng.uniform(0.05, 0.085)
    foot = layer(
        (0, 0.6, thump(125 * pitch, 62 * pitch, 0.026)),
        (0, 0.9, burst(rng, 110, 600 * pitch, 0.03, 0.006)),
        (toe, 0.4, burst(rng, 250, 1300 * pitch, 0.032, 0.015)),
        (0.02, 0.03, whoosh(rng, 0.18, 1100, 2600 * pitch) * gate(0.18, 0.07, 0.1)),
        (toe, 0.09, crackle(rng, 0.1, 12, 900, 4000)),
    )
    return room(rng, foot, 0.18, 0.18)


def jump(rng: Rng) -> Array:
    effort = throat(rng, 0.16, (135, 165), "ua", breath=0.65)
    cloth = whoosh(rng, 0.24, 500, 1600) * gate(0.24, 0.07, 0.15)
    return room(rng, layer((0, 1, thump(130, 75, 0.025)), (0.02, 0.4, effort), (0, 0.12, cloth)))


def land(rng: Rng) -> Array:
    feet = layer((0, 1, thump(120, 48, 0.06)), (0, 1, burst(rng, 90, 700, 0.05, 0.004)))
    return room(rng, layer((0, 1, feet), (0.04, 0.6, step(rng))), 0.2, 0.25)


def click(rng: Rng) -> Array:
    key = layer((0, 1, clack(rng, 1150)), (0, 0.5, thump(420, 260, 0.012)))
    return room(rng, key, 0.1, 0.1)


def alarm(rng: Rng) -> Array:
    """An electric bell: a clapper that strikes twenty times a second."""
    strikes = [(n / 20, rng.uniform(0.7, 1), ring(930, 0.12)) for n in range(30)]
    return room(rng, layer(*strikes), 0.3, 0.4)


def pickup(rng: Rng) -> Array:
    rack = layer((0, 0.8, clack(rng, 700)), (0.07, 1, clack(rng, 1050)))
    notes = layer((0, 1, chime(659.3, 0.06)), (0.08, 1, chime(987.8, 0.09)))
    return room(rng, layer((0, 1, rack), (0.06, 0.6, notes)), 0.2, 0.2)


def drop(rng: Rng) -> Array:
    knock = layer(
        (0, 1, thump(190, 85, 0.03)),
        (0, 0.6, burst(rng, 200, 1300, 0.02)),
        (0.004, 0.5, clack(rng, 520)),
    )
    return room(rng, layer((0, 1, knock), (0.12, 0.35, knock)), 0.2, 0.2)


def heal(rng: Rng) -> Array:
    gauze = (
        whoosh(rng, 0.25, 1300, 3400) * (1 + 0.6 * drift(rng, 0.25, 90)) * gate(0.25, 0.03, 0.08)
    )
    notes = [(0.18 + 0.08 * i, 0.6, chime(p, 0.14)) for i, p in enumerate((392, 493.9, 587.3, 784))]
    return room(rng, layer((0, 0.12, gauze), *notes), 0.35)


def chest(rng: Rng) -> Array:
    lid = layer(
        (0, 0.9, clack(rng, 820)),
        (0.07, 0.55, creak(rng, 0.55, (35, 80, 190, 150, 260), 420, 890, 1500, 2300)),
        (0.62, 0.9, thump(170, 80, 0.045)),
        (0.62, 0.9, ring(210, 0.04, (1, 1.7, 2.9, 4.4))),
        (0.62, 0.6, burst(rng, 200, 1800, 0.02)),
    )
    return room(rng, lid)


def door(rng: Rng) -> Array:
    stop = layer(
        (0, 1, thump(120, 45, 0.08)),
        (0, 0.9, ring(145, 0.12, (1, 1.6, 2.7, 4.1, 6.3, 9.2))),
        (0, 0.7, burst(rng, 200, 2500, 0.025)),
    )
    motor = 0.5 * buzz(curve(1.15, 38, 58, 62, 63, 50), 1, 1200) + noise(rng, 1.15, 50, 380)
    slab = layer(
        (0, 0.7, stop),
        (0.04, 0.25, burst(rng, 2000, 6000, 0.09, 0.02)),
        (0.12, 0.2, motor * gate(1.15, 0.2, 0.12)),
        (0.2, 0.22, creak(rng, 1, (50, 95, 110, 70), 310, 730, 1270, 1900)),
        (1.2, 1, stop),
    )
    return room(rng, slab, 0.35)


def right(rng: Rng) -> Array:
    notes = [
        (0.075 * i, 1, chime(p, 0.07 + 0.03 * i)) for i, p in enumerate((659.3, 830.6, 1318.5))
    ]
    return room(rng, layer(*notes), 0.3, 0.3)


def wrong(rng: Rng) -> Array:
    def buzzer(seconds: float, pitch: float) -> Array:
        clash = buzz(curve(seconds, pitch, pitch)) + buzz(
            curve(seconds, pitch * 1.06, pitch * 1.04)
        )
        return band(drive(clash, 3), 90, 2400) * gate(seconds, 0.006, 0.04)

    return room(rng, layer((0, 1, buzzer(0.15, 147)), (0.18, 1, buzzer(0.34, 104))), 0.2, 0.25)


def hurt(rng: Rng) -> Array:
    grunt = throat(rng, 0.27, (165, 150, 95), "aou", rasp=0.5, breath=0.3)
    blow = layer((0, 1, thump(150, 50, 0.05)), (0, 0.9, burst(rng, 250, 2400, 0.02)))
    return room(rng, layer((0, 1, blow), (0.03, 0.8, grunt)), 0.2, 0.25)


def jumpscare(rng: Rng) -> Array:
    parts = [(0.0, 1.5, thump(160, 38, 0.16)), (0.0, 1.5, burst(rng, 400, 6000, 0.07))]
    for pitch, size in ((880, 0.72), (1230, 0.62), (610, 0.85), (140, 1.2)):
        bend = [pitch * ratio for ratio in (0.85, 1.12, 1.1, 1.14, 1.0, 0.7)]
        scream = throat(rng, 1.05, bend, "aaea", size=size, rasp=0.65, breath=0.2, attack=0.006)
        parts.append((0, 0.7, scream))
    return room(rng, drive(layer(*parts), 2.2), 0.35, 0.45)


def escape(rng: Rng) -> Array:
    """D major: the resolution that the music withholds."""
    notes = (293.7, 370, 440, 587.3, 740, 880, 1174.7)
    parts = [(0.11 * i, 0.7, chime(pitch, 0.3)) for i, pitch in enumerate(notes)]
    for pitch in (73.4, 146.8, 220, 293.7, 370, 441):
        parts.append((0.3, 0.1, buzz(curve(1.8, pitch, pitch), 1.5, 3000) * gate(1.8, 0.4, 1.1)))
    return room(rng, layer(*parts), 0.5, 0.8)


def game_over(rng: Rng) -> Array:
    parts = [(0.0, 1.0, ring(98, 0.45, (1, 2, 2.38, 3.02, 4.2, 5.4)))]
    parts += [(at, 1 - at / 2, thump(95, 40, 0.08)) for at in (0, 0.24, 0.95, 1.25)]
    for pitch in (146.8, 155.6, 207.7):
        sinking = buzz(pitch * np.exp2(curve(2, 0, -0.1, -0.4, -1)), 1.4, 2200)
        parts.append((0, 0.22, sinking * decay(2, 1.1, 0.05)))
    return room(rng, layer(*parts), 0.5, 0.7)


def heartbeat(rng: Rng) -> Array:
    """Two beats, with enough above the bass for a phone's speaker to play."""
    beat = layer((0, 1, drive(thump(110, 48, 0.045), 2)), (0, 0.3, burst(rng, 120, 420, 0.025)))
    return layer((0, 1, beat), (0.19, 0.65, beat))


def hiding_door(rng: Rng) -> Array:
    """A hinge, and a thin door that is pulled to with care."""
    hinge = creak(rng, 0.25, (90, 220, 150), 700, 1650)
    shut = layer((0, 1, thump(170, 80, 0.03)), (0, 0.6, ring(240, 0.06)), (0, 0.5, clack(rng, 950)))
    return layer((0, 0.35, hinge), (0.26, 1, shut))
