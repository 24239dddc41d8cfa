"""A knot of arms that walks on its hands, with faces sunk in it."""

import numpy as np

from art.common import seeded
from art.models.anatomy import (
    Head,
    fingers,
    limb,
)
from art.models.body import Body, Paint, ball, rotation, vec
from art.models.motion import (
    Moves,
    Pose,
    add,
    layers,
    steps,
    twitch,
    wave,
)

FLESH = Paint((176, 146, 132), (98, 66, 68))
GLOW = Paint((255, 120, 185), glows=True)
MIDDLE = vec((0, 1.0, 0))
FEET = {"Limb1": 40, "Limb2": 135, "Limb3": 225, "Limb4": 320}
"""Degrees round from the front."""
GRASPING = {"Limb5": 75, "Limb6": 290, "Limb7": 170}


def build() -> Body:
    body, rng = Body(FLESH), seeded("clump")
    body.joint("Hips", None, MIDDLE)
    body.joint("Head", "Hips", (0, 1.05, 0.25))
    body.lump("Hips", MIDDLE, (0.38, 0.42, 0.36), Paint((112, 84, 80), (60, 40, 42)))
    for _ in range(15):
        turn = rotation(rng.uniform(0, 360, 3))
        coil = [(0.4, 0.075, -0.7), (0.47, 0.05, -0.2), (0.5, 0.06, 0.2), (0.39, 0.04, 0.8)]
        path = [ball(MIDDLE + turn @ vec((np.sin(a), np.cos(a), 0)) * out, r) for out, r, a in coil]
        body.flesh("Hips", path, blend=0.012)
    walking = [
        (0, 0.95, 0.33, 0.08),
        (0, 0.95, 0.92, 0.05),
        (0, 0.1, 0.74, 0.034),
        (0, 0.04, 0.86, 0.045),
    ]
    raised = [
        (0, 1.25, 0.25, 0.07),
        (0, 1.55, 0.72, 0.045),
        (0, 1.98, 0.45, 0.03),
        (0, 2.08, 0.46, 0.04),
    ]
    for name, angle in (FEET | GRASPING).items():
        turn = rotation((0, angle, 0))
        lean = vec((0, 0, 0)) if name in FEET else vec((0, -angle % 7 * -0.03, 0.22))
        path = [
            ball(turn @ vec(each) + lean * index / 2, each[3])
            for index, each in enumerate(walking if name in FEET else raised)
        ]
        limb(body, (name, f"{name}Elbow", f"{name}Hand"), "Hips", path, name in FEET)
        fingers(body, f"{name}Hand", path[3], 0.22)

    head = Head(body, (0, 1.16, 0.44), 0.15, (0, 0, -24))
    head.skull()
    head.jaw(1.1, 0.5, 0.36, 7)
    head.eyes(GLOW, 0.33, 0.09, scowl=-0.3)
    for place, turn_of in (((0.33, 1.3, 0.3), (-15, 30, 50)), ((-0.33, 0.8, 0.33), (10, -30, 150))):
        sunk = Head(body, place, 0.1, turn_of, bone="Hips")
        sunk.skull()
        sunk.jaw(0.7, 0.35, 0)
        sunk.eyes(GLOW, 0.36, 0.11)
    return body


GROPE = layers(
    *(
        wave({name: (0.15, 0.12, 0.2), f"{name}Hand": (35, 0, 0)}, 2, index / 3)
        for index, name in enumerate(GRASPING)
    )
)
SCUTTLE = {"Limb1": 0, "Limb2": 0.6, "Limb3": 0.15, "Limb4": 0.45}


def grasp(by: tuple[float, float, float]) -> Pose:
    return dict.fromkeys(GRASPING, by)


MOVES = Moves(
    stand=layers(
        GROPE, wave({"Hips": (3, 6, 4), "shift": (0, 0.04, 0)}), twitch({"Head": (0, 0, 14)}, 6)
    ),
    walk=layers(steps(SCUTTLE, 1.1, 0.25, 0.6), GROPE, wave({"Hips": (4, 8, 9)})),
    run=layers(
        steps(SCUTTLE, 2.0, 0.4, 0.4),
        GROPE,
        grasp((0, -0.45, 0.5)),
        {"Hips": (14, 0, 0), "shift": (0, -0.15, 0), "Head": (-14, 0, 0), "Jaw": (14, 0, 0)},
        wave({"Hips": (0, 6, 14)}),
    ),
    warn=add(
        grasp((0, 0.25, -0.4)),
        {"shift": (0, 0.1, -0.3), "Hips": (-20, 0, 0), "Limb1": (0, 0.8, 0), "Jaw": (25, 0, 0)},
    ),
    strike=add(
        grasp((0, -0.6, 0.8)), {"shift": (0, -0.1, 0.5), "Hips": (28, 0, 0), "Head": (-25, 0, 0)}
    ),
    hit=add(grasp((0, -0.25, -0.1)), {"shift": (0, -0.12, -0.08), "Hips": (0, 12, 10)}),
    stagger=add(
        grasp((0, 0.3, 0)), {"shift": (0, 0.15, 0), "Hips": (-10, 25, 0), "Jaw": (30, 0, 0)}
    ),
    fallen=add(grasp((0.1, -1.0, 0.4)), {"shift": (0, -0.58, 0), "Hips": (20, -15, 25)}),
)
