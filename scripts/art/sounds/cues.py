"""What warns of each entity's rule. None is a voice's call or an attack, so none is mistaken."""

from art.common import Array, Rng
from art.sounds.dsp import buzz, curve, decay, drive, gate, layer, noise, room, sine
from art.sounds.entities import horn, wings
from art.sounds.sources import burst, clack, crackle, creak, flutter, ring, throat, thump, whoosh


def _placed(rng: Rng, *parts: tuple[float, float, Array]) -> Array:
    """Nearly dry, as the game adds each level's own reverb."""
    return room(rng, layer(*parts), 0.2, 0.2)


def smiler(rng: Rng) -> Array:
    """A tube stutters and pings, and its hum sinks away into a grin's breath."""
    parts = []
    for start, seconds in (0, 0.07), (0.13, 0.04), (0.22, 0.11):
        arc = buzz(curve(seconds, 120, 120), 0.5, 5000) * gate(seconds, 0.003, 0.01)
        parts += [(start, 0.4, arc), (start, 0.5, ring(2900, 0.02))]
    dying = buzz(curve(0.9, 120, 78, 48, 30), 0.8, 1800) * decay(0.9, 0.4, 0.004)
    grin = throat(rng, 0.5, (90, 70), "ii", size=1.1, breath=0.95, attack=0.25)
    return _placed(
        rng, *parts, (0.4, 1, thump(190, 50, 0.05)), (0.4, 0.5, dying), (0.85, 0.3, grin)
    )


def hound(rng: Rng) -> Array:
    """Quick wet sniffs, a wait, two more, and a snort."""
    parts = []
    for start in 0, 0.15, 0.3, 0.72, 0.85:
        sniff = whoosh(rng, 0.11, 1100, 2100, 3300) + 0.5 * noise(rng, 0.11, 250, 700)
        parts.append((start, rng.uniform(0.35, 0.5), sniff * gate(0.11, 0.07, 0.015)))
    snort = throat(rng, 0.32, (70, 50), "ou", size=1.4, rasp=1, breath=0.55)
    return _placed(rng, *parts, (1.05, 1, snort * (0.3 + flutter(0.32, 34, 24))))


def skin_stealer(rng: Rng) -> Array:
    """One slow breath through wood, and the lid that it lifts."""
    inwards = throat(rng, 0.65, (70, 90), "uo", size=1.2, breath=0.9, attack=0.45)
    outwards = throat(rng, 0.8, (62, 44), "ou", size=1.45, rasp=0.9, breath=0.6, attack=0.12)
    lid = creak(rng, 0.4, (20, 55), 330, 720)
    return _placed(rng, (0, 0.6, inwards), (0.25, 0.35, lid), (0.8, 1, outwards))


def lurker(rng: Rng) -> Array:
    """Dry joints that take the strain and crack, one after another."""
    parts = []
    for start, seconds, size in (0, 0.34, 1), (0.42, 0.2, 1.4), (0.68, 0.42, 0.8):
        parts.append((start, 0.7, creak(rng, seconds, (25, 60, 150), 420 * size, 1150 * size)))
        for n in range(3):
            parts.append((start + seconds + 0.022 * n, 1, clack(rng, rng.uniform(500, 1100))))
    return _placed(rng, *parts)


def faceling(rng: Rng) -> Array:
    """Ringing in the ears that climbs, over a scream with no mouth to leave by."""
    seconds = 1.5
    pitch = curve(seconds, 620, 760, 1050, 1750)
    whine = sine(pitch) + sine(pitch * 1.059) + 0.4 * sine(pitch * 1.41)
    gagged = throat(rng, seconds, (150, 190, 270, 440), "mm", rasp=0.4, vibrato=0.03)
    swell = curve(seconds, 0.15, 0.3, 0.6, 1) * gate(seconds, 0.08, 0.04)
    return _placed(rng, (0, 1, (0.4 * whine + gagged) * swell))


def clump(rng: Rng) -> Array:
    """Many nails rake the floor three times, each sooner, under a gathering groan."""
    parts = []
    for start, seconds in (0, 0.34), (0.42, 0.27), (0.74, 0.22):
        grit = whoosh(rng, seconds, 1900, 900, 450) * (0.3 + flutter(seconds, 70, 45))
        parts += [
            (start, 0.5, grit * gate(seconds, 0.02, 0.08)),
            (start, 0.9, thump(130, 50, 0.04)),
        ]
    groan = throat(rng, 1.05, (48, 56, 84), "uoa", size=1.6, rasp=0.9, attack=0.6)
    return _placed(rng, *parts, (0, 0.6, groan))


def deathmoth(rng: Rng) -> Array:
    """Wings far too large, that batter at a lamp."""
    beats = wings(rng, 1.2, 8, 12, 17, 24) * gate(1.2, 0.25, 0.25)
    knocks = [(start, 0.7, ring(rng.uniform(1500, 1900), 0.025)) for start in (0.55, 0.78, 0.9)]
    return _placed(rng, (0, 0.6, beats), *knocks)


def partygoer(rng: Rng) -> Array:
    """Fingers wring a balloon, tighter each time."""
    parts = []
    for start, seconds, pitch in (0, 0.26, 420), (0.32, 0.2, 560), (0.6, 0.5, 700):
        rates = (pitch * 0.3, pitch, pitch * 0.8, pitch * 1.6)
        parts.append((start, 1.0, creak(rng, seconds, rates, 2 * pitch, 3.1 * pitch, 3300)))
    return _placed(rng, *parts)


def wretch(rng: Rng) -> Array:
    """A count to three, whispered by three throats that are not quite together."""
    parts = []
    for n, (onset, vowels) in enumerate(((0, "uam"), (3800, "uu"), (5200, "eii"))):
        for late, size in (0, 1), (0.05, 0.8), (0.11, 1.25):
            start = 0.48 * n + late
            word = throat(rng, 0.3, (110, 90), vowels, size=size, breath=0.95, attack=0.05)
            parts.append((start + 0.04, 1 - 4 * late, word))
            if onset:
                parts.append((start, 0.3, burst(rng, onset, 8000, 0.02, 0.008)))
    return _placed(rng, *parts)


def snatcher(rng: Rng) -> Array:
    """A child's giggle, whose last notes run down like a tape."""
    notes = ((0, 900), (0.1, 1020), (0.2, 960), (0.3, 880), (0.41, 800), (0.56, 560), (0.76, 300))
    parts = []
    for start, pitch in notes:
        seconds, size = 0.05 + 30 / pitch, (480 / pitch) ** 0.5
        laugh = throat(rng, seconds, (pitch * 1.12, pitch), "ie", size=size, breath=0.35)
        parts.append((start, 1.0, laugh))
    return _placed(rng, *parts)


def bower(rng: Rng) -> Array:
    """Wood and a string under a strain that keeps growing."""
    seconds = 1.1
    wood = creak(rng, seconds, (14, 30, 55, 110), 310, 760, 1500)
    string = buzz(curve(seconds, 140, 210, 330), 1.4, 3000) * gate(seconds, 0.9, 0.05)
    return _placed(rng, (0, 0.9, clack(rng, 620)), (0.06, 1, wood), (0.06, 0.14, string))


def gunner(rng: Rng) -> Array:
    """An iron plate is dragged, and set down twice."""
    drag = creak(rng, 0.35, (180, 320), 640, 1490, 2480)
    clank = drive(layer((0, 1, ring(185, 0.16)), (0, 0.7, ring(437, 0.1))), 3)
    blow = layer((0, 1, clank), (0, 1, thump(140, 55, 0.04)), (0, 0.6, clack(rng, 900)))
    return _placed(rng, (0, 0.35, drag), (0.32, 1, blow), (0.55, 0.6, blow))


def balloon_pop(rng: Rng) -> Array:
    bang = layer((0, 1.4, burst(rng, 500, 8000, 0.009, 0.0003)), (0, 0.8, thump(420, 140, 0.015)))
    rags = noise(rng, 0.14, 700, 2500) * flutter(0.14, 70, 40) * decay(0.14, 0.05)
    return _placed(rng, (0, 1, drive(bang, 4)), (0.03, 0.15, rags))


def party_horn(rng: Rng) -> Array:
    """Three horns a sour chord apart, which all sag at the end."""
    blasts = [
        (0.05 * n, 1.0, horn(rng, 0.95, 0.8 * pitch, pitch, pitch, pitch, 0.62 * pitch))
        for n, pitch in enumerate((392, 415, 554))
    ]
    return _placed(rng, *blasts)


def thud(rng: Rng) -> Array:
    """A great weight meets a wall, and plaster comes down."""
    blow = layer((0, 1.3, thump(150, 40, 0.09)), (0, 1, burst(rng, 90, 900, 0.05)))
    return _placed(rng, (0, 1, drive(blow, 3)), (0.1, 0.25, crackle(rng, 0.45, 26, 700, 5000)))
