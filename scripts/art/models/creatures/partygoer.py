"""A stained yellow costume with something too tall inside. Its left hand holds a string."""

import numpy as np

from art.models.anatomy import (
    Head,
    arms,
    legs,
    neck,
    spine,
    starved_trunk,
    tatters,
)
from art.models.body import BLACK, SIDES, Body, Paint
from art.models.motion import (
    Moves,
    layers,
    steps,
    twitch,
    wave,
)

COSTUME = Paint((196, 166, 52), (104, 78, 30))
CRAYON = Paint((70, 10, 12))
HAT = Paint((130, 34, 40), (60, 24, 30))
GLOW = Paint((255, 60, 40), glows=True)


def build() -> Body:
    body = Body(COSTUME)
    spine(body, (0, 1.0, -0.08), (0, 1.25, -0.1), (0, 1.76, -0.02), (-0.04, 1.84, 0.13))
    starved_trunk(body, 0.17, 0.12, 5)
    skirts = [("Chest", (0, 1.42, -0.07, 0.12)), ("Hips", (0, 1.1, -0.07, 0.18))]
    tatters(body, [*skirts, ("Hips", (0, 0.6, -0.04, 0.25))], COSTUME, strips=10)
    neck(body, 0.04)
    holding = [(0.21, 1.72, -0.03, 0.05), (0.42, 1.25, -0.08, 0.036), (0.45, 1.42, 0.3, 0.026)]
    trailing = [(-0.21, 1.68, -0.03, 0.05), (-0.33, 1.1, -0.12, 0.038), (-0.33, 0.52, 0.05, 0.028)]
    arms(
        body,
        [*holding, (0.45, 1.46, 0.37, 0.038)],
        0.3,
        right=[*trailing, (-0.33, 0.4, 0.07, 0.04)],
    )
    # It stays where the prefab has the balloon's string.
    body.limbs[0].is_planted = True
    shanks = [(0.1, 0.96, -0.08, 0.07), (0.08, 0.54, 0.08, 0.045), (0.19, 0.09, -0.08, 0.04)]
    legs(body, [*shanks, (0.15, 0.04, 0.13, 0.04)])
    tatters(body, [("Chest", (0, 1.82, 0.02, 0.05)), ("Chest", (0, 1.66, 0.02, 0.24))], HAT)

    head = Head(body, (-0.06, 1.94, 0.2), 0.16, (10, 0, 17))
    body.joint("Jaw", "Head", head.at((0, -0.2, -0.3)))
    head.lump((0, 0.2, 0), (0.95, 1.05, 0.95))
    head.lump((0, -0.62, 0.15), (0.78, 0.72, 0.75), bone="Jaw")
    across = np.linspace(-1, 1, 9)
    smile = [
        (0.8 * x, -0.75 + 0.68 * x * x, 0.9 - 0.38 * x * x, 0.26 - 0.2 * x * x) for x in across
    ]
    body.stain(head.balls([(x, y, z, r + 0.07) for x, y, z, r in smile]), CRAYON)
    body.flesh("", head.balls(smile), BLACK, 0.008, "carve")
    body.stain(head.balls(smile), BLACK)
    head.teeth("Head", (0, -0.48, 0.36), (0.72, 0.52), -0.26, 12, grin=0.36)
    head.teeth("Jaw", (0, -1.0, 0.34), (0.62, 0.48), 0.24, 10, grin=0.52)
    for side, _ in SIDES:
        head.hollow((side * 0.36, 0.3, 0.92), (0.17, 0.36 + 0.05 * side, 0.35))
        drip = [(side * 0.36, 0.3, 0.8, 0.24), (side * 0.38, -0.3, 0.85, 0.04)]
        body.stain(head.balls(drip), BLACK, 0.012)
        head.eye((side * 0.35, 0.25, 0.72), (0.075, 0.075), GLOW)
    cone = [(0.15, 1.0, 0, 0.52), (0.32, 1.9, -0.05, 0.22), (0.85, 2.5, 0, 0)]
    body.spike("Head", head.balls(cone), HAT, 6)
    return body


MOVES = Moves(
    stand=layers(
        wave({"Hips": (0, 0, 3), "Head": (0, 0, -16)}),
        twitch({"HandR": (25, 0, 0), "Jaw": (5, 0, 0)}, 12),
    ),
    walk=layers(
        steps({"ThighL": 0, "ThighR": 0.35}, 1.6, 0.25, 0.5),
        {"shift": (0, -0.07, 0)},
        wave({"shift": (0, 0.06, 0), "Head": (0, 0, 24), "Chest": (0, 0, -6), "ArmR": (0, 0, 0.3)}),
    ),
    run=layers(
        steps({"ThighL": 0, "ThighR": 0.5}, 2.8, 0.5, 0.34),
        {
            "shift": (0, -0.08, 0),
            "Chest": (20, 0, 0),
            "Head": (-25, 0, 50),
            "ArmR": (0.1, 1.0, 0.95),
        },
        wave({"shift": (0, 0.05, 0), "Head": (6, 0, 10), "Jaw": (8, 0, 0)}, 2),
    ),
    warn={
        "Chest": (-10, -25, 0),
        "ArmR": (-0.4, 2.0, -0.1),
        "Head": (0, 25, -60),
        "Jaw": (22, 0, 0),
    },
    strike={
        "shift": (0, -0.1, 0.2),
        "Chest": (28, 25, 0),
        "ArmR": (0.45, 0.8, 1.0),
        "Head": (-25, -25, 0),
    },
    hit={"Chest": (-12, 0, -10), "Head": (0, 70, 0)},
    stagger={"Chest": (-15, 0, 12), "Head": (0, 150, 0), "ArmR": (-0.4, 0.6, 0)},
    fallen={
        "shift": (0, -0.84, -0.2),
        "Hips": (35, 0, 0),
        "Chest": (50, 0, 10),
        "Head": (0, 170, 0),
        "ArmL": (0.2, -1.35, 0.3),
        "ArmR": (-0.4, 0.9, 0.4),
    },
)
