"""Mostly arms and hands, on a bird's legs, with a sack of skin on its back."""

from art.models.anatomy import Head, arms, legs, mirrored, neck, spine, starved_trunk
from art.models.body import SIDES, Body, Paint
from art.models.motion import Moves, add, both, layers, steps, twitch, wave

BRUISE = Paint((122, 116, 134), (52, 46, 64))
SACK = Paint((140, 122, 112), (70, 52, 60))
GLOW = Paint((140, 255, 240), glows=True)


def build() -> Body:
    body = Body(BRUISE)
    spine(body, (0, 1.15, -0.3), (0, 1.32, -0.26), (0, 1.62, 0.08), (0, 1.56, 0.36))
    starved_trunk(body, 0.14, 0.11, 5)
    neck(body, 0.032)
    for place, size in (
        ((0, 1.66, -0.3), 0.21),
        ((0.12, 1.5, -0.44), 0.15),
        ((-0.12, 1.74, -0.2), 0.13),
    ):
        body.lump("Chest", place, (size, size * 1.1, size), SACK, blend=0.04)
    spider = [(0.17, 1.62, 0.04, 0.045), (0.72, 2.08, -0.1, 0.036), (0.62, 1.08, 0.42, 0.024)]
    arms(body, [*spider, (0.61, 0.94, 0.47, 0.05)], 0.55)
    hocks = [(0.09, 1.12, -0.3, 0.065), (0.17, 0.66, -0.62, 0.036), (0.15, 0.08, -0.16, 0.024)]
    legs(body, [*hocks, (0.16, 0.035, -0.06, 0.028)], 0.2)

    head = Head(body, (0, 1.58, 0.43), 0.11, (8, 0, 0), Paint((165, 160, 175), (84, 76, 104)))
    head.skull()
    head.jaw(0.75, 0.5, 0.55, 8)
    head.eyes(GLOW, 0.33, 0.15, scowl=0.5)
    for side, _ in SIDES:
        head.hollow((side * 0.3, 0.68, 0.92), (0.2, 0.2, 0.25))
        head.eye((side * 0.3, 0.66, 0.8), (0.1, 0.05), GLOW, side * 35)
        horn = [(0.6, 0.9, 0, 0.26), (1.2, 1.9, -0.6, 0.17), (0.9, 3.2, -0.5, 0)]
        body.spike("Head", head.balls(mirrored(horn, side)), sides=4)
    return body


MOVES = Moves(
    stand=layers(
        twitch({"Neck": (14, 30, 0), "Head": (0, 0, 50)}, 8),
        wave(both(Hand=(22, 0, 0), Arm=(0.05, 0, 0)), 4),
    ),
    walk=layers(
        steps({"ThighL": 0, "ThighR": 0.5}, 1.7, 0.36),
        both(Arm=(-0.25, 0.2, 0)),
        {"shift": (0, -0.1, 0)},
        wave({"Neck": (22, 0, 0), "Head": (-22, 0, 0), "shift": (0, 0, 0.05)}, 2),
    ),
    run=layers(
        steps({"ThighL": 0, "ThighR": 0.5}, 3.4, 0.45, 0.3),
        both(Arm=(-0.3, 0.3, 0.3), Hand=(-40, 0, 0)),
        {"shift": (0, -0.2, 0), "Hips": (24, 0, 0), "Head": (-26, 0, 0)},
        wave({"Hips": (0, 10, 6), "Neck": (0, -10, 0), "ArmL": (0, 0.1, 0.1)}),
    ),
    warn=add(
        both(Arm=(0.9, 0.9, -0.1), Hand=(-50, 0, 0)),
        {"shift": (0, -0.25, -0.1), "Head": (0, 0, 80), "Jaw": (25, 0, 0)},
    ),
    strike=add(
        both(Arm=(-0.5, 0.4, 1.35), Hand=(-20, 0, 0)),
        {"shift": (0, -0.1, 0.4), "Hips": (18, 0, 0), "Head": (-18, 0, 0)},
    ),
    hit=add(both(Arm=(-0.35, 0.5, 0.1)), {"shift": (0, -0.12, -0.1), "Neck": (25, 0, 0)}),
    stagger=add(both(Arm=(0.4, 1.5, -0.2)), {"Hips": (-30, 0, 0), "Jaw": (25, 0, 0)}),
    fallen=add(
        both(Arm=(0.6, 0.45, 0.5)),
        {"shift": (0, -0.98, 0), "Hips": (45, 0, 0), "Head": (-30, 0, 70)},
    ),
)
