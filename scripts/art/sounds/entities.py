"""Entity calls. Each kind has its own register and rhythm, to be known from round a corner.

An attack is the player's cue to dodge, so it is loud at once and rises until the strike.
"""

from art.common import Array, Rng
from art.sounds.dsp import RATE, buzz, curve, decay, drift, drive, gate, layer, noise, room, sine
from art.sounds.sources import (
    burst,
    chime,
    clack,
    crackle,
    creak,
    flutter,
    ring,
    throat,
    thump,
    whoosh,
)

WARNING = 0.48


def _far(rng: Rng, *parts: tuple[float, float, Array]) -> Array:
    return room(rng, layer(*parts), 0.35, 0.3)


def _near(rng: Rng, *parts: tuple[float, Array]) -> Array:
    mixed = drive(layer(*((0, gain, signal) for gain, signal in parts)), 2)
    return room(rng, mixed * gate(len(mixed) / RATE, 0.004, 0.03), 0.2, 0.14)


def smiler_voice(rng: Rng) -> Array:
    """A breathy, sinking snigger, doubled more than an octave below."""
    parts = []
    for i in range(7):
        pitch = 520 * 0.94**i
        high = throat(rng, 0.1, (pitch * 1.1, pitch), "ie", size=0.8, breath=0.55)
        low = throat(rng, 0.11, (pitch * 0.37, pitch * 0.33), "e", size=1.3, rasp=0.4)
        parts += [(0.145 * i, 1 - 0.07 * i, high), (0.145 * i, 0.4, low)]
    return _far(rng, *parts)


def smiler_attack(rng: Rng) -> Array:
    cackle = throat(rng, WARNING, (560, 760, 1250), "ei", size=0.72, rasp=0.35, breath=0.35)
    return _near(rng, (1, cackle * (0.3 + flutter(WARNING, 11, 22))))


def hound_voice(rng: Rng) -> Array:
    """A rolling growl, then two pants."""
    growl = throat(rng, 0.85, (68, 88, 76, 62), "oao", size=1.25, rasp=0.9, attack=0.1)
    pant = throat(rng, 0.12, (120, 100), "a", breath=0.9)
    return _far(
        rng,
        (0, 1, growl * (0.4 + flutter(0.85, 22, 29, 19))),
        (0.87, 0.4, pant),
        (1.07, 0.35, pant),
    )


def hound_attack(rng: Rng) -> Array:
    bark = throat(rng, 0.14, (240, 390, 220), "oau", rasp=0.7, attack=0.005)
    snarl = throat(rng, 0.36, (150, 240, 420), "aae", rasp=1) * (0.5 + flutter(0.36, 28, 40))
    return _near(rng, (1, layer((0, 1.3, bark), (0.12, 0.9, snarl))))


def skin_stealer_voice(rng: Rng) -> Array:
    """A borrowed "hello?" from two throats that disagree."""
    parts = [(0.0, 0.3, throat(rng, 0.16, (130, 130), "e", breath=1, attack=0.06))]
    for ratio, size in ((1, 1), (0.69, 1.25)):
        first = throat(rng, 0.3, (150 * ratio, 165 * ratio, 140 * ratio), "eeu", size=size)
        bend = [pitch * ratio for pitch in (135, 112, 118, 175)]
        second = throat(rng, 0.75, bend, "oou", size=size, rasp=0.3, vibrato=0.02, attack=0.05)
        parts += [(0.1, ratio, first), (0.35, ratio, second)]
    return _far(rng, *parts, (0.2, 0.2, crackle(rng, 0.8, 25, 600, 3000)))


def skin_stealer_attack(rng: Rng) -> Array:
    man = throat(rng, WARNING, (170, 230, 350), "oaa", rasp=0.5)
    thing = throat(rng, WARNING, (115, 160, 250), "oae", size=1.3, rasp=0.8)
    return _near(rng, (1, man), (0.8, thing), (0.8, crackle(rng, 0.42, 45, 700, 4000)))


def lurker_voice(rng: Rng) -> Array:
    """A dry rattle in the throat, over slow breath."""
    rattle = creak(rng, 1.15, (11, 24, 34, 16, 9), 380, 940, 1750)
    breath = throat(rng, 1.1, (60, 50), "uo", size=1.3, breath=0.85, attack=0.4)
    return _far(rng, (0, 1, rattle), (0, 0.12, breath))


def lurker_attack(rng: Rng) -> Array:
    hiss = whoosh(rng, WARNING, 1500, 2400, 4600) * gate(WARNING, 0.01, 0.08)
    return _near(rng, (1, creak(rng, WARNING, (45, 80, 190), 420, 1000, 1900)), (0.2, hiss))


def faceling_voice(rng: Rng) -> Array:
    """Three notes, hummed without a mouth."""
    notes = ((0, 0.35, 262), (0.32, 0.33, 220), (0.62, 0.55, 233))
    hummed = [
        (at, 1.0, throat(rng, length, (p * 0.97, p, p), "mu", vibrato=0.012, attack=0.08))
        for at, length, p in notes
    ]
    return _far(rng, *hummed)


def faceling_attack(rng: Rng) -> Array:
    gagged = throat(rng, WARNING, (260, 350, 560), "mmu", size=0.8, rasp=0.3, vibrato=0.04)
    return _near(rng, (1, gagged))


def clump_voice(rng: Rng) -> Array:
    """Several groans at once, and limbs slapping the floor."""
    parts = []
    for i, pitch in enumerate((54, 73, 97)):
        groan = throat(rng, 0.9, (pitch, pitch * 1.2, pitch * 0.85), "uou", size=1.5, attack=0.2)
        parts.append((0.13 * i, 0.5, groan * (1 + 0.4 * drift(rng, 0.9, 14))))
    for i in range(7):
        slap = layer((0, 1, burst(rng, 400, 2400, 0.014)), (0, 0.6, thump(200, 80, 0.025)))
        parts.append((0.15 * i + rng.uniform(0, 0.08), 0.8, slap))
    return _far(rng, *parts)


def clump_attack(rng: Rng) -> Array:
    roars = [
        (0.7, throat(rng, WARNING, (p, p * 1.3, p * 1.9), "oa", size=1.55, rasp=0.6))
        for p in (58, 77, 104)
    ]
    return _near(rng, *roars, (1, thump(140, 50, 0.07)))


def wings(rng: Rng, seconds: float, *rates: float) -> Array:
    membrane = noise(rng, seconds, 160, 1300) + 0.8 * buzz(5 * curve(seconds, *rates), 1.2, 3000)
    return membrane * flutter(seconds, *rates)


def deathmoth_voice(rng: Rng) -> Array:
    """Papery wingbeats and a chirr."""
    chirr = sine(curve(0.16, 2900, 3500, 3200)) * flutter(0.16, 70, 60) * gate(0.16, 0.02, 0.05)
    beats = wings(rng, 1.15, 21, 32, 24, 35, 20) * gate(1.15, 0.15, 0.35)
    return _far(rng, (0, 0.5, beats), (0.3, 0.6, chirr), (0.56, 0.5, chirr))


def deathmoth_attack(rng: Rng) -> Array:
    shrill = buzz(curve(WARNING, 1500, 2000, 3100), 1.5, 8000) * flutter(WARNING, 55, 95)
    return _near(rng, (1, wings(rng, WARNING, 34, 62)), (0.8, shrill))


def horn(rng: Rng, seconds: float, *pitches: float) -> Array:
    reed = buzz(curve(seconds, *pitches) * (1 + 0.012 * drift(rng, seconds, 50)), 0.6, 5000)
    return drive(reed, 2.5) * (1 - 0.3 * flutter(seconds, 33, 40)) * gate(seconds, 0.012, 0.06)


def partygoer_voice(rng: Rng) -> Array:
    """A playground taunt on a sour music box, and a party horn running out of air."""
    notes = [(0.16 * i, 1.0, chime(p, 0.11)) for i, p in enumerate((784, 650, 892, 770, 640))]
    return _far(rng, *notes, (0.75, 0.4, horn(rng, 0.42, 360, 450, 440, 410, 290)))


def partygoer_attack(rng: Rng) -> Array:
    whee = throat(rng, WARNING, (480, 640, 990), "uii", size=0.75, vibrato=0.03)
    return _near(rng, (1, horn(rng, WARNING, 370, 480, 740)), (0.6, whee))


def wretch_voice(rng: Rng) -> Array:
    """A wheeze in, and broken sobs out."""
    wheeze = throat(rng, 0.36, (620, 820), "ei", breath=0.8, attack=0.2)
    sobs = throat(rng, 0.75, (340, 300, 250, 190), "aeu", size=0.9, rasp=0.35, vibrato=0.05)
    return _far(rng, (0, 0.45, wheeze), (0.4, 1, sobs * (0.25 + flutter(0.75, 6.5, 4))))


def wretch_attack(rng: Rng) -> Array:
    shriek = throat(rng, WARNING, (340, 430, 400, 620, 780), "eaa", size=0.85, rasp=0.9, breath=0.4)
    return _near(rng, (1, shriek))


def snatcher_voice(rng: Rng) -> Array:
    """Nails drumming on the wall, and a whisper."""
    taps = [
        (start + 0.05 * finger, 1.0, clack(rng, rng.uniform(850, 1400)))
        for start in (0, 0.3, 0.95)
        for finger in range(4)
    ]
    hiss = noise(rng, 0.22, 3800, 7000) * gate(0.22, 0.08, 0.1)
    whisper = throat(rng, 0.35, (200, 200), "iea", breath=1, attack=0.06)
    return _far(rng, *taps, (0.45, 0.12, hiss), (0.6, 0.35, whisper))


def snatcher_attack(rng: Rng) -> Array:
    whistle = sine(curve(WARNING, 750, 1150, 2300)) + 0.6 * whoosh(rng, WARNING, 800, 1500, 3800)
    knuckles = layer(*((0.3 * (i / 7) ** 0.8, 1, clack(rng, 800 + 130 * i)) for i in range(8)))
    return _near(rng, (0.45, whistle), (1, knuckles))


def bower_voice(rng: Rng) -> Array:
    """A hunter's two-note whistle, and an idly plucked string."""

    def whistle(seconds: float, *pitches: float) -> Array:
        tone = sine(curve(seconds, *pitches) * (1 + 0.006 * drift(rng, seconds, 12)))
        return (tone + 0.12 * whoosh(rng, seconds, *pitches)) * gate(seconds, 0.05, 0.1)

    pluck = buzz(curve(0.4, 116, 110, 110), 1.2, 3000) * decay(0.4, 0.1)
    first, second = whistle(0.3, 1050, 1400, 1420), whistle(0.5, 1300, 1010, 990, 930)
    return _far(rng, (0, 0.5, first), (0.34, 0.5, second), (0.8, 0.5, pluck))


def bower_attack(rng: Rng) -> Array:
    limbs = creak(rng, WARNING, (55, 110, 260), 620, 1350, 2400)
    string = buzz(curve(WARNING, 220, 300, 520), 1.4, 4000)
    return _near(rng, (1, limbs), (0.22, string), (0.8, clack(rng, 600)))


def gunner_voice(rng: Rng) -> Array:
    """Servos, an iron tread and a mutter through a broken radio."""
    servo = buzz(curve(0.3, 260, 520, 540, 380), 1, 4000) * gate(0.3, 0.04, 0.06)
    tread = layer((0, 1, thump(120, 50, 0.05)), (0, 0.9, ring(190, 0.07)))
    mutter = throat(rng, 0.7, (72, 72, 64), "oeaou", size=1.15) * sine(curve(0.7, 310, 310))
    return _far(
        rng, (0, 0.2, servo), (0.28, 0.9, tread), (0.47, 1, mutter * (0.3 + flutter(0.7, 7, 6)))
    )


def gunner_attack(rng: Rng) -> Array:
    charge = buzz(curve(WARNING, 190, 420, 1150), 1.1) * (0.5 + flutter(WARNING, 16, 48))
    mains = buzz(curve(WARNING, 60, 110), 1, 1500)
    return _near(rng, (0.5, charge), (0.3, mains), (1.2, ring(260, 0.04)))


def entity_death(rng: Rng) -> Array:
    wail = throat(rng, 0.9, (390, 300, 140, 55), "aaou", size=1.15, rasp=0.7)
    vapour = whoosh(rng, 0.9, 3200, 1200, 300) * gate(0.9, 0.3, 0.5)
    fall = thump(120, 45, 0.07)
    return _far(rng, (0, 1, wail * curve(0.9, 1, 0.8, 0.3)), (0.1, 0.1, vapour), (0.5, 0.6, fall))
