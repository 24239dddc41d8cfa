"""Tall and folding, with a chest's planks on its back and a face that is not its own."""

import numpy as np

from art.models.anatomy import (
    Head,
    arms,
    legs,
    mirrored,
    neck,
    spine,
    starved_trunk,
    tatters,
)
from art.models.body import BLACK, IVORY, SIDES, Body, Paint, ball, rotation, vec
from art.models.motion import (
    Moves,
    add,
    both,
    layers,
    steps,
    twitch,
    wave,
)

UNDER = Paint((104, 80, 68), (44, 32, 30))
STOLEN = Paint((205, 180, 155), (150, 114, 100))
SLACK = Paint((150, 122, 102), (84, 60, 52))
WOOD = Paint((104, 70, 40), (52, 34, 20))
BRASS = Paint((130, 108, 56), (60, 48, 28))
GLOW = Paint((255, 255, 245), glows=True)


def build() -> Body:
    body = Body(UNDER)
    spine(body, (0, 1.3, -0.12), (0, 1.55, -0.15), (0, 2.12, 0.02), (0.02, 2.16, 0.24))
    starved_trunk(body, 0.19, 0.14, 7)
    neck(body, 0.04)
    folded = [(0.25, 2.06, 0, 0.055), (0.46, 1.32, -0.08, 0.04), (0.33, 1.72, 0.5, 0.026)]
    arms(body, [*folded, (0.33, 1.62, 0.58, 0.034)], 0.42)
    stilts = [(0.11, 1.27, -0.12, 0.075), (0.24, 0.74, 0.14, 0.046), (0.17, 0.1, -0.14, 0.028)]
    legs(body, [*stilts, (0.19, 0.03, 0.06, 0.03)], 0.14)
    tatters(
        body, [("Hips", (0, 1.42, -0.12, 0.13)), ("Hips", (0, 0.85, -0.06, 0.25))], SLACK, strips=8
    )
    for side, name in SIDES:
        # The two halves of a lid stand open round its head, like jaws.
        lid, turn = vec((side * 0.3, 2.08, -0.02)), (16, side * -52, side * -8)
        body.lump("Chest", lid, (0.2, 0.46, 0.026), WOOD, turn, 0.01, kind="block")
        for level in (-0.3, 0.3):
            band = lid + rotation(turn) @ vec((0, level, 0))
            body.lump("Chest", band, (0.21, 0.028, 0.036), BRASS, turn, 0.005, kind="block")
        for index, level in enumerate(np.linspace(-0.4, 0.42, 7)):
            root, tip = (
                lid + rotation(turn) @ vec((side * 0.19, level, out))
                for out in (0, 0.2 + 0.07 * (index % 2))
            )
            body.spike("Chest", [ball(root, 0.034), ball(tip, 0)], IVORY)
        hung = mirrored([(0.14, 1.95, 0), (0.1, 1.6, -0.1), (0.14, 0.95, -0.1)], side)
        slack = mirrored([(0.27, 2.0, 0), (0.3, 1.5, -0.05), (0.26, 1.28, -0.08)], side)
        edge = mirrored([(0.36, 1.7, -0.04), (0.46, 1.32, -0.08), (0.44, 1.2, -0.08)], side)
        body.sheet([("Chest", hung), ("Chest", slack), (f"Arm{name}", edge)], SLACK)

    head = Head(body, (0.03, 2.2, 0.3), 0.115, (12, 0, -14), STOLEN)
    head.lump((0, 0.5, -0.55), (1.05, 1.15, 1.2), UNDER)
    head.lump((0, -0.1, 0.35), (0.9, 1.35, 0.68))
    head.lump((0, -0.35, 1.0), (0.13, 0.32, 0.18))
    head.jaw(1.0, 0.26, 0)
    head.eyes(GLOW, 0.27, 0.085)
    head.hollow((-0.45, -0.42, 0.95), (0.2, 0.5, 0.3), roll=8)
    for angle in np.linspace(-1.9, 1.9, 11):
        seam = [
            (np.sin(angle) * out, np.cos(angle) * out * 1.3, 0.62, 0.045) for out in (0.7, 0.95)
        ]
        body.stain(head.balls(seam), BLACK, 0.003)
    return body


MOVES = Moves(
    stand=layers(
        wave({"Chest": (3, 0, 2)}), twitch({"Head": (8, 0, 25), **both(Hand=(30, 0, 0))}, 7)
    ),
    walk=layers(
        steps({"ThighL": 0, "ThighR": 0.5}, 2.0, 0.42),
        {"shift": (0, -0.1, 0)},
        wave({"Chest": (7, 0, 0), "Neck": (-12, 0, 0), "shift": (0, 0.03, 0.06)}, 2),
        twitch({"Head": (0, 0, 20), "ArmL": (0, 0.1, 0.1), "ArmR": (0, 0.1, 0.1)}, 4),
    ),
    run=layers(
        steps({"ThighL": 0, "ThighR": 0.5}, 3.6, 0.5, 0.36),
        {"shift": (0, -0.2, 0), "Hips": (28, 0, 0), "Head": (-32, 0, 0), "Jaw": (12, 0, 0)},
        both(Arm=(0.25, 0.1, 0.3)),
        wave({"ArmL": (0, 0.25, 0.25), "ArmR": (0, -0.25, -0.25), "Chest": (0, 10, 6)}),
    ),
    warn=add(
        both(Arm=(0.7, 0.45, 0.1)), {"Chest": (-12, 0, 0), "Head": (15, 0, 35), "Jaw": (20, 0, 0)}
    ),
    strike=add(
        both(Arm=(-0.25, 0, 0.75)),
        {"shift": (0, -0.3, 0.2), "Hips": (35, 0, 0), "Head": (-35, 0, 0)},
    ),
    hit={"Chest": (-14, 15, 0), "Head": (-10, 0, 50)},
    stagger=add(both(Arm=(0.5, -0.5, -0.2)), {"Chest": (-30, 0, 0), "Head": (-30, 0, 60)}),
    fallen=add(
        both(Arm=(0.6, 0.35, -0.1)),
        {"shift": (0, -1.1, -0.3), "Hips": (70, 0, 8), "Head": (0, 60, 0)},
    ),
    folded=add(
        both(Arm=(-0.1, 0.2, -0.3)),
        {"shift": (0, -1.05, -0.3), "Hips": (45, 0, 0), "Chest": (45, 0, 0), "Neck": (50, 0, 0)},
    ),
)
