"""A wasted clerk under a television. A Prefect also shows the piece named Regalia."""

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
from art.models.body import BLACK, SIDES, Body, Paint
from art.models.motion import (
    Motion,
    Moves,
    add,
    both,
    layers,
    steps,
    twitch,
    wave,
)

GREY = Paint((160, 162, 158), (84, 90, 96))
UNIFORM = Paint((50, 54, 66), (22, 24, 30))
CASE = Paint((150, 142, 118), (72, 64, 48))
CAPE = Paint((84, 20, 28), (34, 10, 14))
GOLD = Paint((190, 150, 60), (100, 76, 30))
SCREEN = Paint((140, 200, 188), (30, 78, 78), glows=True)


def build() -> Body:
    body = Body(GREY)
    spine(body, (0, 0.96, -0.06), (0, 1.14, -0.09), (0, 1.54, 0), (0, 1.64, 0.1))
    starved_trunk(body, 0.15, 0.11)
    body.lump("Hips", (0, 0.98, -0.06), (0.15, 0.13, 0.095), UNIFORM)
    body.stain([(0, 0.95, -0.06, 0.17), (0, 1.0, -0.06, 0.16)], UNIFORM)
    neck(body, 0.03)
    sleeves = [(0.2, 1.5, 0, 0.05), (0.3, 1.08, -0.08, 0.038), (0.29, 0.66, 0.08, 0.028)]
    arms(body, [*sleeves, (0.29, 0.56, 0.1, 0.03)], 0.26, paint=UNIFORM)
    trousers = [(0.08, 0.92, -0.06, 0.068), (0.09, 0.51, 0.06, 0.047), (0.13, 0.09, -0.06, 0.036)]
    legs(body, [*trousers, (0.12, 0.035, 0.1, 0.033)], paint=UNIFORM)
    tatters(
        body,
        [
            ("Chest", (0, 1.54, -0.01, 0.17)),
            ("Chest", (0, 1.25, -0.06, 0.19)),
            ("Hips", (0, 0.72, -0.08, 0.2)),
        ],
        UNIFORM,
        (0.1, 0.9),
        8,
    )

    head = Head(body, (0, 1.82, 0.14), 0.2, (8, 0, -9))
    body.lump("Head", head.at((0, 0, 0.2)), (0.25, 0.21, 0.12), CASE, head.turn, kind="block")
    body.lump(
        "Head", head.at((0, 0, -0.6)), (0.17, 0.15, 0.12), CASE, head.turn, 0.05, kind="block"
    )
    body.lump(
        "", head.at((0, 0.04, 0.9)), (0.21, 0.165, 0.06), BLACK, head.turn, 0.008, "carve", "block"
    )
    rows = [
        ("Head", [head.at((x, y, 0.72 - 0.06 * (x * x + y * y))) for x in (-1, 0, 1)])
        for y in (-0.74, 0.04, 0.82)
    ]
    body.sheet(rows, SCREEN)
    unlit = Paint((2, 8, 8), glows=True)
    for side, _ in SIDES:
        body.stain(
            head.balls([(side * 0.42, 0.36, 0.7, 0.25), (side * 0.36, 0.22, 0.7, 0.2)]),
            unlit,
            0.012,
        )
        body.stain(
            head.balls([(side * 0.42, 0.2, 0.7, 0.07), (side * 0.48, -0.6, 0.68, 0.02)]), unlit
        )
        head.eye((side * 0.39, 0.3, 0.73), (0.045, 0.045), Paint((255, 255, 255), glows=True))
        cable = [(0.5, -0.5, -0.9, 0.07), (0.9, -1.3, -1.5, 0.07), (0.4, -2.2, -1.2, 0.07)]
        body.spike(["Head", "Neck", "Chest"], head.balls(mirrored(cable, side)), BLACK)
        aerial = [(0.2, 0.95, 0, 0.06), (0.7, 1.9, 0, 0.045), (1.4, 2.5, 0.1, 0)]
        body.spike("Head", head.balls(mirrored(aerial, side)), GOLD, piece="Regalia")
    for level in np.linspace(-0.66, 0.74, 11):
        body.stain(
            head.balls(
                [(x, level, 0.7 - 0.06 * (x * x + level * level), 0.012) for x in (-1, 0, 1)]
            ),
            unlit,
            0.008,
        )
    body.stain(head.balls([(0, -0.2, 0.7, 0.16), (0.02, -0.52, 0.7, 0.22)]), unlit, 0.01)
    cape = [
        ("Chest", (0, 1.6, -0.02, 0.12)),
        ("Chest", (0, 1.5, -0.04, 0.3)),
        ("Hips", (0, 0.3, -0.16, 0.38)),
    ]
    tatters(body, cape, CAPE, (0.2, 0.8), 8, "Regalia")
    sash = [(0.16, 1.55, 0.06, 0.025), (0.02, 1.34, 0.11, 0.03), (-0.15, 1.05, 0.03, 0.025)]
    body.spike(["Chest", "Chest", "Hips"], sash, GOLD, piece="Regalia")
    return body


def puppet(stride: float, lift: float) -> Motion:
    """As if the head were carried, and the rest hung from it."""
    return layers(
        steps({"ThighL": 0, "ThighR": 0.5}, stride, lift),
        {"shift": (0, -0.05, 0), **both(Foot=(18, 0, 0))},
        wave({"shift": (0.06, 0, 0), "Hips": (0, 8, 7), "Head": (0, -8, -7)}),
        twitch({"ArmL": (0.08, 0.12, 0.2), "ArmR": (0.08, 0.12, 0.2), "Head": (0, 0, 8)}, 4),
    )


MOVES = Moves(
    stand=layers(
        wave({"Hips": (0, 0, 2)}), twitch({"Head": (4, 0, 14), **both(Hand=(25, 0, 0))}, 6)
    ),
    walk=puppet(1.0, 0.1),
    run=layers(puppet(1.5, 0.22), both(Arm=(0, 0.45, 0.45), Hand=(50, 0, 0))),
    warn=add(
        both(Arm=(0.45, 0.55, 0.2), Hand=(50, 0, 0)),
        {"shift": (0, -0.15, 0), "Chest": (-18, 0, 0), "Neck": (35, 0, 0), "Head": (-15, 0, 40)},
    ),
    strike=add(
        both(Arm=(-0.1, 0.6, 0.7)),
        {"shift": (0, -0.08, 0.2), "Chest": (30, 0, 0), "Head": (-20, 0, 0)},
    ),
    hit={"Head": (-15, 35, 20), "Chest": (-8, 0, 0)},
    stagger=add(both(Arm=(-0.05, 1.05, 0.15)), {"Head": (-20, 0, -40), "shift": (0, -0.1, 0)}),
    fallen=add(
        both(Arm=(0.3, 0.8, -0.4), Thigh=(0, 0, -0.6)),
        {"shift": (0, -0.8, 0), "Hips": (78, 0, 0), "Head": (0, 45, 0)},
    ),
)
