"""A hunched weight of stone-grey back, with its face hung low between its hands."""

from art.models.anatomy import Head, arms, legs, mirrored, neck, spine, starved_trunk
from art.models.body import IVORY, SIDES, Body, Paint, ball, rotation, vec
from art.models.motion import Moves, add, both, layers, steps, twitch, wave

STONE = Paint((136, 142, 132), (58, 66, 60))
GLOW = Paint((255, 190, 60), glows=True)


def build() -> Body:
    body = Body(STONE)
    spine(body, (0, 0.85, -0.42), (0, 1.15, -0.38), (0, 1.52, 0.18), (0, 1.3, 0.4))
    starved_trunk(body, 0.29, 0.25, 7)
    neck(body, 0.06)
    reach = [(0.36, 1.56, 0.06, 0.1), (0.76, 1.08, -0.14, 0.058), (0.56, 0.4, 0.36, 0.04)]
    arms(body, [*reach, (0.55, 0.3, 0.45, 0.055)], 0.36, is_planted=True)
    squat = [(0.15, 0.82, -0.42, 0.1), (0.36, 0.6, 0.06, 0.058), (0.26, 0.12, -0.4, 0.036)]
    legs(body, [*squat, (0.3, 0.04, -0.18, 0.04)], 0.14)
    for side, _ in SIDES:
        blade = [(0.2, 1.5, -0.2, 0.09), (0.3, 1.82, -0.1, 0.025)]
        body.flesh("Chest", mirrored(blade, side), blend=0.06)
    for index in range(7):
        way = rotation((-85 + index * 17, 0, 14 * (-1) ** index)) @ vec((0, 1, 0))
        root = vec((0, 1.36, -0.1)) + way * 0.24
        tip = root + way * (0.42 - 0.05 * abs(index - 4)) + vec((0, 0, -0.06))
        body.spike("Chest", [ball(root, 0.04), ball(tip, 0)], IVORY)

    head = Head(body, (0, 1.27, 0.47), 0.14, (-6, 0, 8), Paint((176, 180, 165), (96, 106, 96)))
    head.skull()
    head.jaw(0.85, 0.55, 0.5, 8)
    head.eyes(GLOW, 0.36, 0.13, run=0.5, scowl=0.4)
    head.nostrils()
    return body


CRAWL = {"ArmL": 0, "ThighR": 0.05, "ArmR": 0.5, "ThighL": 0.55}

MOVES = Moves(
    stand=layers(
        {"ArmR": (-0.05, 0.85, 0.65), "HandR": (-110, 0, 0)}, twitch({"HandR": (6, 0, 4)}, 3)
    ),
    walk=layers(
        steps(CRAWL, 1.4, 0.35),
        both(Arm=(0, -0.1, 0), Hand=(-25, 0, 0)),
        {"shift": (0, -0.15, 0), "Hips": (12, 0, 0), "Head": (-12, 0, 0)},
        wave({"Chest": (0, -12, 12), "Head": (0, 12, -12)}, 1, 0.25),
    ),
    run=layers(
        steps({"ThighL": 0, "ThighR": 0.5}, 2.6, 0.3, 0.35),
        both(Arm=(0, 0.85, 0.6), Hand=(-75, 0, 0)),
        {"shift": (0, -0.05, 0), "Jaw": (14, 0, 0)},
        twitch({"ArmL": (0.25, 0.5, 0.15), "ArmR": (0.25, 0.5, 0.15), "Head": (0, 0, 35)}, 4),
    ),
    warn=add(
        both(Arm=(0.55, 1.35, 0.1), Hand=(-70, 0, 0)),
        {"shift": (0, 0.15, 0), "Hips": (-24, 0, 0), "Head": (20, 0, 0), "Jaw": (22, 0, 0)},
    ),
    strike=add(
        both(Arm=(-0.35, 0.6, 1.0), Hand=(-40, 0, 0)),
        {"shift": (0, 0, 0.35), "Hips": (12, 0, 0), "Neck": (-35, 0, 0), "Head": (15, 0, 0)},
    ),
    hit={"shift": (0, -0.06, -0.08), "Neck": (20, 0, 0), "Chest": (0, -10, 0)},
    stagger=add(both(Arm=(-0.35, 0.9, 0.1), Hand=(-150, 0, 0)), {"Neck": (-20, 0, 0)}),
    fallen=add(
        both(Arm=(0.3, -0.25, 0.5), Hand=(-45, 0, 0)),
        {"shift": (0, -0.62, 0), "Hips": (42, 0, 0), "Neck": (-60, 0, 0), "Head": (0, 0, 70)},
    ),
)
