"""An office worker, nearly. The neck and arms are too long, and the face never came."""

from art.models.anatomy import Head, arms, legs, mirrored, neck, spine
from art.models.body import SIDES, Body, Paint
from art.models.motion import Moves, add, both, keys, layers, steps, twitch, wave

WAX = Paint((212, 196, 178), (170, 150, 140))
SHIRT = Paint((150, 150, 138), (84, 78, 60))
SUIT = Paint((44, 46, 54), (22, 22, 26))
TIE = Paint((92, 22, 22), (45, 14, 14))
BENEATH = Paint((170, 240, 228), glows=True)


def build() -> Body:
    body = Body(WAX)
    spine(body, (0, 1.05, 0), (0, 1.22, 0), (0, 1.62, -0.02), (-0.045, 1.83, 0.05))
    body.lump("Hips", (0, 1.04, 0), (0.145, 0.12, 0.095), SUIT)
    body.flesh("Chest", [(0, 1.16, 0, 0.09), (0, 1.3, 0, 0.085)], SHIRT)
    body.lump("Chest", (0, 1.43, -0.015), (0.165, 0.22, 0.105), SHIRT, blend=0.06)
    for side, _ in SIDES:
        for level in (1.2, 1.29, 1.38):
            fold = [(0.02, level - 0.04, 0.085, 0.009), (0.11, level + 0.05, 0.05, 0.011)]
            body.flesh("Chest", mirrored(fold, side), SHIRT, 0.012)
        collar = [(0.035, 1.59, 0.075, 0.014), (0.055, 1.66, -0.02, 0.02)]
        body.flesh("Chest", mirrored(collar, side), SHIRT, 0.006)
    body.flesh(
        "Chest",
        [(0, 1.6, 0.07, 0.017), (0.005, 1.48, 0.09, 0.014), (0.02, 1.2, 0.1, 0.026)],
        TIE,
        0.005,
    )
    left = [(0.2, 1.6, -0.02, 0.052), (0.26, 1.16, -0.07, 0.04), (0.26, 0.72, 0.02, 0.028)]
    right = [(-0.19, 1.53, -0.02, 0.052), (-0.25, 1.07, -0.07, 0.04), (-0.25, 0.6, 0.02, 0.028)]
    left, right = [*left, (0.26, 0.61, 0.03, 0.03)], [*right, (-0.25, 0.49, 0.03, 0.03)]
    arms(body, left, 0.22, paint=SHIRT, right=right)
    trousers = [(0.085, 1.0, 0, 0.078), (0.09, 0.55, 0.05, 0.054), (0.11, 0.09, -0.02, 0.044)]
    legs(body, [*trousers, (0.08, 0.035, 0.15, 0.034)], paint=SUIT)
    neck(body, 0.034)
    for side, _ in SIDES:
        body.stain(mirrored([(0.11, 0.04, -0.02, 0.09), (0.08, 0.03, 0.15, 0.07)], side), SUIT)

    head = Head(body, (-0.075, 1.92, 0.075), 0.105, (6, 0, 22))
    body.joint("Jaw", "Head", head.at((0, -0.4, -0.2)))
    head.lump((0, 0.3, -0.05), (0.95, 1.1, 1.08))
    head.lump((0, -0.75, 0.25), (0.68, 1.0, 0.7), bone="Jaw")
    for side, _ in SIDES:
        head.hollow((side * 0.45, 0.05, 1.25), (0.42, 0.36, 0.38), WAX)
        head.eye((side * 0.4, 0.04, 0.89), (0.08, 0.03), BENEATH)
    return body


MOVES = Moves(
    stand=layers(
        wave({"Hips": (1.5, 0, 1)}),
        keys(
            (0.6, {}),
            (0.63, {"Neck": (0, 0, 28), "Jaw": (14, 0, 0)}),
            (0.75, {"Neck": (0, 0, 25)}),
            (1, {}),
        ),
    ),
    walk=layers(
        steps({"ThighL": 0, "ThighR": 0.5}, 1.4, 0.07),
        {"shift": (0, -0.05, 0), "Hips": (-4, 0, 0)},
        wave({"Hips": (0, 0, 4), "Neck": (0, 0, -7)}),
        wave({"shift": (0, 0.02, 0)}, 2, -0.25),
    ),
    run=layers(
        steps({"ThighL": 0, "ThighR": 0.5}, 2.6, 0.32, 0.36),
        {"shift": (0, -0.1, 0), "Hips": (6, 0, 0), "Neck": (55, 0, 0), "Head": (-55, 0, 30)},
        twitch({"ArmL": (0.06, 0.1, 0.14), "ArmR": (0.06, 0.1, 0.14), "Chest": (4, 8, 8)}, 6),
        twitch({"Head": (8, 10, 40), "Jaw": (14, 0, 0)}, 12),
    ),
    warn=add(
        both(Arm=(0.3, 0.5, 0.35), Hand=(-30, 0, 0)),
        {"Chest": (-22, 0, 0), "Neck": (35, 0, 30), "Head": (0, 0, 85), "Jaw": (24, 0, 0)},
    ),
    strike=add(
        both(Arm=(-0.14, 0.9, 0.85)),
        {"shift": (0, -0.1, 0.2), "Hips": (24, 0, 0), "Head": (-24, 0, -30)},
    ),
    hit={"Neck": (-50, 0, 0), "Chest": (-8, 0, 0)},
    stagger={"shift": (0, -0.45, 0.1), "Neck": (-55, 0, 0), **both(Thigh=(0, 0, -0.3))},
    fallen=add(
        both(Arm=(0.35, 0.85, -0.3), Thigh=(0.05, 0, 0.2)),
        {"shift": (0, -0.92, -0.3), "Hips": (-88, 0, 0), "Head": (0, 60, 0)},
    ),
)
