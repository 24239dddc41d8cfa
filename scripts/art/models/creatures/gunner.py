"""A hulk behind a shield of its own ribs, with a bare back. Its cannon is a piece of its own."""

import numpy as np

from art.models.anatomy import (
    Head,
    arms,
    legs,
    mirrored,
    neck,
    spine,
    starved_trunk,
)
from art.models.body import SIDES, Body, Paint, ball, vec
from art.models.motion import (
    Motion,
    Moves,
    Pose,
    add,
    both,
    layers,
    steps,
    wave,
)

HIDE = Paint((122, 124, 130), (58, 58, 72))
PLATE = Paint((92, 90, 84), (62, 40, 26))
RIB = Paint((176, 170, 150), (96, 84, 64))
IRON = Paint((52, 56, 62), (30, 24, 22))
GLOW = Paint((120, 200, 255), glows=True)


def build() -> Body:
    body = Body(HIDE)
    spine(body, (0, 0.98, -0.2), (0, 1.2, -0.22), (0, 1.85, 0), (0, 1.88, 0.18))
    starved_trunk(body, 0.33, 0.25)
    body.lump("Chest", (0, 1.88, -0.16), (0.3, 0.22, 0.22), blend=0.08)
    neck(body, 0.07)
    bearing = [(0.4, 1.78, -0.04, 0.14), (0.58, 1.28, 0.02, 0.09), (0.24, 1.18, 0.38, 0.08)]
    aiming = [(-0.4, 1.78, -0.04, 0.13), (-0.62, 1.36, -0.14, 0.085), (-0.58, 1.42, 0.25, 0.075)]
    arms(
        body, [*bearing, (0.14, 1.16, 0.42, 0.08)], 0.1, right=[*aiming, (-0.58, 1.43, 0.34, 0.06)]
    )
    pillars = [(0.17, 0.94, -0.2, 0.14), (0.3, 0.54, 0, 0.095), (0.3, 0.12, -0.2, 0.075)]
    legs(body, [*pillars, (0.33, 0.06, 0, 0.065)], 0.12)
    body.lump("HandL", (0.06, 1.0, 0.47), (0.5, 0.8, 0.085), PLATE)
    body.flesh(
        "HandL", [(0.06, 0.22, 0.52, 0.03), (0.06, 1.0, 0.57, 0.045), (0.06, 1.72, 0.52, 0.03)], RIB
    )
    for level in np.linspace(-0.55, 0.6, 7):
        out = 0.5 * np.sqrt(1 - (level / 0.85) ** 2)
        for side, _ in SIDES:
            rib = [(0, 0, 0.555, 0.025), (out * 0.55, 0.02, 0.54, 0.028), (out, 0.1, 0.49, 0.028)]
            path = [each + ball((0.06, 0.96 + level, 0), 0) for each in mirrored(rib, side)]
            body.flesh("HandL", path, RIB, 0.012)
            body.spike("HandL", [path[2], ball(path[2][:3] + vec((side * 0.1, 0.1, 0.08)), 0)], RIB)
    for x, y in ((0.12, 1.62), (-0.14, 1.5), (0.02, 1.4), (-0.05, 1.76)):
        body.spike("Chest", [(x, y, -0.3, 0.08), (x, y, -0.42, 0.055), (x, y, -0.47, 0)], GLOW, 5)
    barrel = [(0.15, 0.09), (0.3, 0.125), (0.5, 0.09), (0.82, 0.085), (0.86, 0.115), (0.84, 0.06)]
    body.spike("HandR", [(-0.58, 1.43, z, girth) for z, girth in barrel], IRON, 6, "Cannon")
    body.spike("HandR", [(-0.58, 1.43, 0.84, 0.075), (-0.58, 1.43, 0.88, 0)], GLOW, 6, "Cannon")

    head = Head(body, (0, 1.98, 0.26), 0.125, (8, 0, 0), RIB)
    head.skull()
    head.ridge([(0.3, 0.9, 0.6, 0.2), (0.45, 1.35, -0.2, 0.22), (0.4, 0.9, -1.1, 0.2)])
    head.jaw(0.7, 0.5, 0.45, 7)
    head.eyes(GLOW, 0.32, 0.14, scowl=0.45)
    head.nostrils()
    return body


def trudge(stride: float, lift: float) -> Motion:
    return layers(
        steps({"ThighL": 0, "ThighR": 0.5}, stride, lift, 0.5),
        {"shift": (0, -0.09, 0), "ArmL": (0, 0.08, 0)},
        wave({"shift": (0.07, 0, 0), "Hips": (0, 5, -5), "Head": (0, 0, 6)}),
        wave({"shift": (0, -0.04, 0), "Head": (5, 0, 0)}, 2),
    )


BRACED: Pose = {
    "shift": (0, -0.14, 0),
    "Chest": (6, 12, 0),
    "Head": (-6, -12, 0),
    "ArmR": (0.08, 0.3, 0.15),
    "HandR": (32, 0, 0),
}

MOVES = Moves(
    stand=wave({"Chest": (3, 0, 0), "shift": (0, -0.02, 0), "Jaw": (8, 0, 0)}, 2),
    walk=trudge(1.3, 0.12),
    run=layers(trudge(1.9, 0.2), {"Chest": (10, 0, 0), "Head": (-10, 0, 0)}),
    warn=add(BRACED, {"Jaw": (20, 0, 0), "Neck": (8, 0, 0)}),
    strike=add(BRACED, {"shift": (0, 0, -0.14), "Chest": (-12, -25, 0), "ArmR": (0, 0.15, -0.2)}),
    hit={"Neck": (22, 0, 0), "ArmL": (0, 0.12, -0.04), "shift": (0, -0.05, -0.04)},
    stagger={
        "shift": (0, -0.3, 0),
        "Chest": (-20, 0, 0),
        "ArmL": (0.4, 0.3, -0.1),
        "Jaw": (25, 0, 0),
    },
    fallen=add(
        both(Thigh=(0, 0, 0.3)),
        {
            "shift": (0, -0.72, -0.3),
            "Hips": (-85, 0, 0),
            "ArmL": (0, 0.95, -0.1),
            "ArmR": (-0.3, 0.3, -0.3),
        },
    ),
)
