"""A moth as wide as a corridor, with a skull for a face and a person's arms."""

import numpy as np

from art.models.anatomy import (
    Head,
    arms,
    mirrored,
    spine,
)
from art.models.body import BLACK, SIDES, Body, Paint, ball, vec
from art.models.motion import (
    Motion,
    Moves,
    add,
    both,
    layers,
    twitch,
    wave,
)

FUR = Paint((112, 94, 74), (44, 34, 30))
WING = Paint((128, 110, 86), (54, 42, 36))
PALE = Paint((205, 195, 170), (140, 125, 100))
GLOW = Paint((225, 140, 255), glows=True)


def build() -> Body:
    body = Body(FUR)
    spine(body, (0, 1.5, -0.12), (0, 1.55, -0.1), (0, 1.8, 0.06), (0, 1.8, 0.16))
    body.joint("Tail", "Hips", (0, 1.25, -0.2))
    body.lump("Chest", (0, 1.68, -0.04), (0.17, 0.22, 0.17))
    for ring in range(8):
        girth = 0.145 * np.sin(0.9 + ring * 0.26)
        place = (0, 1.46 - ring * 0.085, -0.14 - 0.1 * np.sin(ring * 0.52))
        paint = WING if ring % 2 else FUR
        body.lump("Hips" if ring < 3 else "Tail", place, (girth, 0.06, girth), paint, blend=0.012)
    body.spike("Tail", [(0, 0.87, -0.1, 0.035), (0, 0.72, 0, 0.02), (0, 0.68, 0.2, 0)], BLACK)
    thin = [(0.13, 1.66, 0.07, 0.035), (0.3, 1.33, 0.02, 0.026), (0.2, 1.12, 0.3, 0.018)]
    arms(body, [*thin, (0.2, 1.05, 0.33, 0.024)], 0.22)
    head = Head(body, (0, 1.8, 0.21), 0.115, (5, 0, 0), PALE)
    head.skull()
    head.jaw(1.0, 0.34, 0.7, 4)
    head.eyes(GLOW, 0.4, 0.15, scowl=0.35)
    head.nostrils()
    for side, name in SIDES:
        wing, tip = f"Wing{name}", f"Tip{name}"
        body.joint(wing, "Chest", (side * 0.1, 1.75, -0.12))
        body.joint(tip, wing, (side * 0.55, 1.85, -0.12))
        angles = np.radians(np.linspace(48, -72, 13))
        spans = np.array([1.15, 1.2, 1.0, 1.08, 0.84, 0.92, 0.5, 0.78, 0.7, 0.88, 0.68, 1.05, 0.5])
        ways = np.stack([side * np.cos(angles), np.sin(angles), 0 * angles], 1) * spans[:, None]
        root = body.at(wing)
        body.sheet(
            [(b, list(root + ways * out)) for b, out in ((wing, 0.03), (wing, 0.5), (tip, 1))], WING
        )
        for way in ways[1::2]:
            body.stain([ball(root + way * 0.15, 0.008), ball(root + way, 0.012)], BLACK, 0.01)
        spot = root + ways[2] * 0.68
        for radius, paint in ((0.19, BLACK), (0.15, PALE), (0.11, BLACK)):
            body.stain(
                [ball(spot, radius), ball(spot - (side * 0.1, 0.07, 0), radius * 0.6)], paint
            )
        body.bead(tip, spot + vec((0, 0, 0.012)), (0.022, 0.055, 0.02), GLOW)
        feeler = [(0.3, 1.1, 0.4, 0.12), (1.0, 2.6, 0.9, 0.16), (2.3, 3.3, 1.6, 0)]
        body.spike("Head", head.balls(mirrored(feeler, side)))
        for tuft in np.linspace(0.2, 2.2, 5):
            way = vec((side * np.sin(tuft), np.cos(tuft), 0.1))
            base = vec((0, 1.78, 0.07))
            body.spike("Chest", [ball(base + way * 0.08, 0.05), ball(base + way * 0.28, 0)])
    return body


def flap(beats: int, degrees: float) -> Motion:
    return layers(
        wave(both(Wing=(0, degrees, 8)), beats),
        wave(both(Tip=(0, degrees * 0.7, 0)), beats, -0.2),
        wave({"shift": (0, 0.035, 0), "Tail": (8, 0, 0)}, beats, 0.25),
    )


MOVES = Moves(
    stand=layers(
        flap(6, 30),
        wave({"shift": (0.08, 0, 0), "Hips": (0, 0, 6)}),
        twitch({"Head": (0, 0, 25)}, 4),
    ),
    walk=layers(flap(4, 36), {"Hips": (16, 0, 0), "Head": (-16, 0, 0)}, wave({"Hips": (0, 0, 12)})),
    run=layers(
        flap(3, 44),
        {"Hips": (38, 0, 0), "Head": (-38, 0, 0)},
        both(Arm=(0.05, 0.4, 0.25)),
        wave({"Hips": (0, 0, 16)}),
    ),
    warn=add(
        both(Wing=(0, -8, 18), Arm=(0.3, 0.55, 0)),
        {"shift": (0, 0.3, -0.1), "Tail": (-45, 0, 0), "Jaw": (20, 0, 0)},
    ),
    strike=add(
        both(Wing=(0, -55, 0), Tip=(0, -40, 0)),
        {"shift": (0, 0, 0.6), "Hips": (-40, 0, 0), "Tail": (-55, 0, 0), "Head": (40, 0, 0)},
    ),
    hit=add(both(Wing=(0, 55, 0)), {"shift": (0, -0.15, -0.15), "Hips": (0, 0, 28)}),
    stagger={"shift": (0, 0.1, 0), "Hips": (-20, 40, 40), "WingL": (0, 70, 0), "WingR": (0, 30, 0)},
    fallen=add(
        both(Arm=(-0.1, 0.75, -0.3), Tip=(0, -25, 0)),
        {"shift": (0, -1.3, 0), "Hips": (-95, 30, 0), "Tail": (-50, 0, 0)},
    ),
)
