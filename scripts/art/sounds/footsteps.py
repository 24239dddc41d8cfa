"""One footfall of each entity. Each is short and dry, and is known by what the foot is made of."""

from art.common import Array, Rng
from art.sounds.dsp import curve, decay, gate, layer, noise, sine
from art.sounds.sources import burst, clack, crackle, creak, ring, thump, whoosh


def soft_padding(rng: Rng) -> Array:
    return layer((0, 0.6, thump(150, 80, 0.02)), (0, 1, burst(rng, 150, 700, 0.035, 0.015)))


def claws_clicking(rng: Rng) -> Array:
    claws = [
        (0.014 * n + 0.07 * (n > 2), 0.6, clack(rng, rng.uniform(1500, 2300))) for n in range(6)
    ]
    return layer((0, 0.7, thump(170, 90, 0.016)), (0.11, 0.5, thump(160, 85, 0.016)), *claws)


def wet_steps(rng: Rng) -> Array:
    suck = whoosh(rng, 0.16, 500, 1900) * gate(0.16, 0.1, 0.03)
    slap = layer((0, 1, burst(rng, 500, 3000, 0.014)), (0, 0.7, thump(170, 70, 0.025)))
    return layer((0, 1, slap), (0.06, 0.13, suck), (0.05, 0.4, crackle(rng, 0.16, 14, 600, 3000)))


def bony_steps(rng: Rng) -> Array:
    knock = ring(310, 0.03, (1, 2.7, 4.9))
    return layer((0, 1, knock), (0, 0.4, clack(rng, 700)), (0.1, 0.3, clack(rng, 1250)))


def slow_shoes(rng: Rng) -> Array:
    heel = layer((0, 1, thump(210, 100, 0.018)), (0, 0.6, burst(rng, 400, 1800, 0.01)))
    return layer((0, 1, heel), (0.12, 0.6, burst(rng, 600, 2600, 0.018, 0.004)))


def slapping_limbs(rng: Rng) -> Array:
    slaps = [(rng.uniform(0, 0.22), 0.7, burst(rng, 350, 2200, 0.013)) for _ in range(5)]
    return layer((0, 1, thump(120, 45, 0.05)), *slaps)


def wingbeat(rng: Rng) -> Array:
    beat = whoosh(rng, 0.13, 700, 220) * gate(0.13, 0.04, 0.07)
    return layer((0, 1, beat), (0.13, 0.7, beat), (0.02, 0.4, burst(rng, 1800, 5000, 0.02, 0.01)))


def squeaky_shoes(rng: Rng) -> Array:
    squeak = sine(curve(0.13, 900, 1500, 1150)) + 0.3 * noise(rng, 0.13, 1500, 3500)
    return layer((0, 1, thump(180, 90, 0.02)), (0.03, 0.3, squeak * gate(0.13, 0.03, 0.05)))


def dragging_feet(rng: Rng) -> Array:
    drag = whoosh(rng, 0.3, 500, 1100, 700) * gate(0.3, 0.12, 0.12)
    return layer((0, 1, thump(150, 75, 0.022)), (0.08, 0.22, drag))


def scampering(rng: Rng) -> Array:
    pats = [(0.055 * n, 1 - 0.15 * n, burst(rng, 600, 2400, 0.008)) for n in range(4)]
    return layer((0, 0.3, thump(300, 170, 0.01)), *pats)


def creaking_boots(rng: Rng) -> Array:
    leather = creak(rng, 0.17, (70, 140), 560, 1300)
    return layer((0, 1, thump(160, 70, 0.025)), (0.04, 0.45, leather))


def iron_boots(rng: Rng) -> Array:
    chain = noise(rng, 0.16, 3000, 6500) * decay(0.16, 0.04)
    return layer((0, 1, thump(130, 50, 0.04)), (0, 0.8, ring(260, 0.06)), (0.05, 0.08, chain))


def clicking_heels(rng: Rng) -> Array:
    """A steel tip, with far too much weight on it."""
    return layer((0, 1, clack(rng, 1050)), (0, 0.5, ring(520, 0.03)), (0, 0.8, thump(95, 40, 0.06)))
