"""Something that was a person, on all fours, with skin grown over most of its eyes."""

from art.models.anatomy import Head, arms, legs, mirrored, neck, spine, starved_trunk
from art.models.body import BLACK, IVORY, SIDES, Body, Paint, ball, vec
from art.models.motion import Moves, add, both, layers, steps, twitch, wave

HIDE = Paint((150, 140, 132), (70, 56, 58))
HAIR = Paint((22, 19, 18), (8, 7, 7))
CLOUDED = Paint((235, 150, 135), glows=True)


def build() -> Body:
    body = Body(HIDE)
    spine(body, (0, 0.92, -0.55), (0, 0.95, -0.25), (0, 0.8, 0.3), (0, 0.8, 0.5))
    starved_trunk(body, 0.16, 0.18, 7)
    neck(body, 0.05)
    fore = [(0.18, 0.84, 0.22, 0.065), (0.52, 0.72, -0.06, 0.042), (0.4, 0.08, 0.34, 0.028)]
    arms(body, [*fore, (0.41, 0.04, 0.45, 0.036)], 0.22, is_planted=True)
    hind = [(0.11, 0.9, -0.56, 0.08), (0.3, 0.55, -0.16, 0.045), (0.24, 0.28, -0.72, 0.03)]
    legs(body, [*hind, (0.25, 0.03, -0.6, 0.028)], 0.1)
    for index in range(7):
        root = vec((0, 1.06 - 0.004 * index**2, -0.2 + index * 0.075))
        body.spike(
            "Chest", [ball(root - (0, 0.07, 0), 0.028), ball(root + vec((0, 0.1, -0.06)), 0)], IVORY
        )

    head = Head(body, (0, 0.86, 0.58), 0.125, (-12, 0, 0))
    head.skull()
    head.lump((0, -0.5, 0.85), (0.58, 0.36, 0.7))
    body.joint("Jaw", "Head", head.at((0, -0.6, -0.2)))
    head.ridge(
        [(0.62, -0.6, -0.1, 0.22), (0.5, -1.55, 0.6, 0.17), (0.12, -1.95, 1.25, 0.17)], "Jaw"
    )
    head.lump((0, -1.3, 0.3), (0.5, 0.7, 0.45), BLACK, "Jaw")
    head.teeth("Head", (0, -0.68, 0.85), (0.54, 0.62), -0.55, 9)
    head.teeth("Jaw", (0, -1.85, 0.75), (0.46, 0.55), 0.5, 8, grin=0.35)
    for side, _ in SIDES:
        head.hollow((side * 0.45, 0.02, 1.0), (0.3, 0.13, 0.25), roll=side * 20)
        head.eye((side * 0.44, 0.02, 0.84), (0.16, 0.06), CLOUDED, side * 20)
        head.hollow((side * 0.14, -0.3, 1.45), (0.1, 0.16, 0.25))
        for lock in range(5):
            back = 0.35 - lock * 0.3
            fall = [(0.1, 1.36, back, 0.14), (0.95, 0.85, back, 0.2), (1.15, -0.4, back, 0.16)]
            end = (1.0 + 0.1 * lock, -2.9 + 0.6 * (lock % 3), back, 0)
            body.spike("Head", head.balls(mirrored([*fall, end], side)), HAIR)
    return body


MOVES = Moves(
    stand=layers(
        wave({"Chest": (2, 0, 0), "shift": (0, 0.012, 0), "Jaw": (5, 0, 0)}, 4),
        twitch({"Neck": (16, 35, 0), "Head": (10, 10, 45)}, 5),
    ),
    walk=layers(
        steps({"ArmL": 0, "ThighR": 0.1, "ArmR": 0.5, "ThighL": 0.6}, 1.2, 0.16, 0.6),
        {"shift": (0, -0.1, 0), "Neck": (18, 0, 0), "Head": (-8, 0, 0)},
        wave({"Hips": (0, 9, 5), "Chest": (0, -16, -10), "Neck": (0, 22, 0)}, 1, 0.25),
    ),
    run=layers(
        steps({"ArmL": 0, "ArmR": 0.12, "ThighL": 0.5, "ThighR": 0.6}, 3.0, 0.3, 0.3),
        {"shift": (0, -0.1, 0), "Jaw": (14, 0, 0)},
        wave({"shift": (0, -0.07, 0), "Hips": (10, 0, 0), "Chest": (-8, 0, 0)}),
    ),
    warn={"shift": (0, -0.25, -0.22), "Hips": (14, 0, 0), "Head": (-32, 0, 25), "Jaw": (28, 0, 0)},
    strike=add(
        both(Arm=(-0.1, 1.0, 0.85), Hand=(-40, 0, 0)),
        {"shift": (0, 0.05, 0.35), "Hips": (-34, 0, 0), "Head": (25, 0, 0), "Jaw": (-22, 0, 0)},
    ),
    hit={"shift": (0.08, -0.1, -0.1), "Chest": (0, 18, 15), "Neck": (-25, 20, 0)},
    stagger={"Hips": (-25, 0, 10), "ArmL": (0, 0.6, 0), "Neck": (-35, 0, 0), "Jaw": (25, 0, 0)},
    fallen=add(
        {"shift": (0, -0.74, 0), "Hips": (-6, 0, 70), "Neck": (25, 0, 0), "ArmL": (-0.2, 0.4, 0)},
        {"ThighL": (0, 0.3, 0), "ArmR": (0.7, 0, 0), "ThighR": (0.6, 0, 0)},
    ),
)
