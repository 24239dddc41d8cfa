"""Weapons and what they hit."""

from art.common import Array, Rng
from art.sounds.dsp import buzz, curve, decay, drift, drive, gate, layer, noise, room, sine
from art.sounds.sources import burst, clack, crackle, ring, thump, whoosh


def _shot(rng: Rng, pitch: float, brightness: float, fade: float) -> Array:
    """The crack, the blast and the kick, overdriven together."""
    report = layer(
        (0, 1.3, burst(rng, 1500, 9000, 0.006, 0.0003)),
        (0, 1.3, burst(rng, 220, brightness, fade, 0.0005)),
        (0, 0.9, thump(pitch * 3, pitch, fade)),
        (0.005, 0.25, burst(rng, 100, 900, fade * 2.2, 0.01)),
    )
    return drive(report, 3.5)


def glock_15(rng: Rng) -> Array:
    shot = layer((0, 1, _shot(rng, 125, 3400, 0.016)), (0.055, 0.25, clack(rng, 1500)))
    return room(rng, shot, 0.3, 0.3)


def glock_19(rng: Rng) -> Array:
    shot = layer((0, 1, _shot(rng, 80, 2500, 0.03)), (0.075, 0.3, clack(rng, 1100)))
    return room(rng, shot, 0.38, 0.4)


def assault_rifle(rng: Rng) -> Array:
    shot = layer(
        (0, 1, _shot(rng, 68, 4200, 0.021)),
        (0, 0.35, ring(430, 0.025)),
        (0.045, 0.3, clack(rng, 780)),
    )
    return room(rng, shot, 0.3, 0.3)


def sniper(rng: Rng) -> Array:
    shot = room(rng, _shot(rng, 48, 3200, 0.06), 0.55, 0.9)
    bolt = layer((0, 1, clack(rng, 640)), (0.02, 0.3, burst(rng, 1200, 3500, 0.03, 0.02)))
    return layer((0, 1, shot), (0.55, 0.3, bolt), (0.72, 0.4, clack(rng, 900)))


def rpg(rng: Rng) -> Array:
    motor = whoosh(rng, 0.85, 900, 2300, 1100, 500) + 0.7 * noise(rng, 0.85, 70, 400)
    motor *= (1 + 0.25 * drift(rng, 0.85, 60)) * decay(0.85, 0.33, 0.04)
    return room(rng, layer((0, 1, _shot(rng, 52, 900, 0.05)), (0.02, 0.35, motor)), 0.35)


def flamethrower(rng: Rng) -> Array:
    """Has no tone and no strike, so that overlapping copies merge into one roar."""
    roar = noise(rng, 0.35, 70, 520) * (1 + 0.3 * drift(rng, 0.35, 45))
    jet = 0.4 * noise(rng, 0.35, 500, 1800) + 0.18 * noise(rng, 0.35, 2000, 6000)
    return drive(roar + jet, 2) * gate(0.35, 0.07, 0.14)


def throw(rng: Rng) -> Array:
    air = whoosh(rng, 0.3, 300, 850, 450) * gate(0.3, 0.11, 0.18)
    return room(rng, layer((0, 0.8, burst(rng, 900, 3500, 0.02, 0.01)), (0, 1, air)), 0.15, 0.15)


def swipe(rng: Rng) -> Array:
    air = whoosh(rng, 0.22, 700, 2600, 900, 400) + 0.4 * noise(rng, 0.22, 120, 400)
    return room(rng, air * gate(0.22, 0.07, 0.15), 0.15, 0.15)


def explosion(rng: Rng) -> Array:
    blast = layer(
        (0, 1.2, burst(rng, 600, 7000, 0.03)),
        (0, 1.6, burst(rng, 110, 1300, 0.15)),
        (0, 1.2, thump(130, 34, 0.2)),
        (0.02, 1.2, burst(rng, 35, 240, 0.33, 0.03)),
    )
    debris = crackle(rng, 1, 60, 500, 5000)
    debris *= decay(1.1, 0.4)[: len(debris)]
    return room(rng, layer((0, 1, drive(blast, 4)), (0.2, 0.35, debris)), 0.4, 0.5)


def glass(rng: Rng) -> Array:
    parts = [(0.0, 1.2, burst(rng, 2000, 9000, 0.035)), (0.0, 0.6, ring(760, 0.02))]
    for _ in range(30):
        start = 0.42 * rng.random() ** 2
        shard = ring(rng.uniform(2000, 4600), rng.uniform(0.012, 0.05), (1, 1.47, 2.09))
        parts.append((start, 0.45 - 0.8 * start, shard))
    ignition = whoosh(rng, 0.7, 130, 520, 300, 160) * decay(0.7, 0.3, 0.15)
    return room(rng, layer(*parts, (0.06, 0.4, ignition)), 0.25, 0.25)


def empty(rng: Rng) -> Array:
    return room(rng, layer((0, 0.5, clack(rng, 1700)), (0.04, 1, clack(rng, 950))), 0.15, 0.12)


def hit(rng: Rng) -> Array:
    mark = layer(
        (0, 0.9, clack(rng, 1900)),
        (0, 0.8, thump(260, 110, 0.022)),
        (0, 0.5, burst(rng, 300, 1500, 0.018)),
    )
    return room(rng, mark, 0.1, 0.1)


def impact(rng: Rng) -> Array:
    plaster = layer(
        (0, 1, burst(rng, 500, 4500, 0.011)),
        (0, 0.5, thump(320, 150, 0.015)),
        (0.03, 0.17, crackle(rng, 0.14, 12, 1200, 6000)),
    )
    return room(rng, plaster, 0.25, 0.18)


def bow(rng: Rng) -> Array:
    string = buzz(curve(0.35, 205, 172, 168, 166), 1.3, 3500) * decay(0.35, 0.07)
    arrow = whoosh(rng, 0.3, 3200, 1900, 1100) * decay(0.3, 0.12, 0.04)
    return room(
        rng, layer((0, 1, clack(rng, 480)), (0, 0.6, string), (0.02, 0.25, arrow)), 0.2, 0.2
    )


def cannon(rng: Rng) -> Array:
    pitch = 70 + 1500 * curve(0.4, 1, 0) ** 5
    bolt = sine(pitch * (1 + 0.7 * sine(pitch * 1.41))) * decay(0.4, 0.13)
    return room(rng, drive(layer((0, 1, bolt), (0, 0.7, _shot(rng, 55, 1400, 0.035))), 2), 0.3, 0.3)
