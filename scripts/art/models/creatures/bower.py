"""A stag's skull in a rotted cloak. Its bow is a piece of its own, which a prefab can hide."""

from art.models.anatomy import Head, arms, legs, mirrored, neck, spine, starved_trunk, tatters
from art.models.body import SIDES, Body, Paint, ball, vec
from art.models.motion import Moves, Pose, add, keys, layers, steps, wave

BARK = Paint((96, 92, 74), (40, 42, 32))
CLOAK = Paint((44, 60, 42), (16, 22, 17))
BONE = Paint((206, 200, 176), (130, 124, 96))
GLOW = Paint((130, 255, 140), glows=True)


def build() -> Body:
    body = Body(BARK)
    spine(body, (0, 1.08, -0.05), (0, 1.28, -0.07), (0, 1.76, 0), (0, 1.85, 0.14))
    body.joint("Hem", "Hips", (0, 0.9, -0.08))
    starved_trunk(body, 0.16, 0.12)
    neck(body, 0.045, CLOAK)
    holding = [(0.21, 1.7, 0, 0.045), (0.36, 1.27, -0.08, 0.033), (0.33, 1.15, 0.36, 0.022)]
    drawing = [(-0.21, 1.7, 0, 0.045), (-0.33, 1.26, -0.12, 0.033), (-0.3, 0.84, 0.08, 0.022)]
    arms(body, [*holding, (0.33, 1.14, 0.44, 0.03)], 0.2, right=[*drawing, (-0.3, 0.75, 0.1, 0.03)])
    shanks = [(0.09, 1.04, -0.05, 0.06), (0.12, 0.6, 0.1, 0.038), (0.12, 0.1, -0.1, 0.024)]
    legs(body, [*shanks, (0.13, 0.03, 0.05, 0.03)])
    rings = [
        ("Chest", (0, 1.86, -0.03, 0.1)),
        ("Chest", (0, 1.7, -0.04, 0.3)),
        ("Hips", (0, 1.05, -0.1, 0.29)),
    ]
    tatters(body, [*rings, ("Hem", (0, 0.12, -0.14, 0.38))], CLOAK, (0.13, 0.87), 10)
    tatters(
        body, [("Hips", (0, 1.2, -0.05, 0.12)), ("Hem", (0, 0.35, -0.02, 0.28))], CLOAK, strips=8
    )
    grip = vec((0.33, 1.14, 0.45))
    stave = [(-0.85, -0.14, 0), (-0.68, -0.16, 0.018), (-0.35, 0.02, 0.026), (0, 0, 0.02)]
    stave += [(-up, out, girth) for up, out, girth in stave[2::-1]]
    body.spike(
        "HandL", [ball(grip + vec((0, up, out)), girth) for up, out, girth in stave], BONE, 4, "Bow"
    )
    body.joint("Nock", "HandL", grip + vec((0, 0.68, -0.16)))
    string = [ball(grip + vec((0, up, -0.17)), 0.005) for up in (-0.68, 0, 0.68)]
    body.spike(["HandL", "Nock", "HandL"], string, GLOW, 3, "Bow")

    head = Head(body, (0, 1.93, 0.2), 0.105, (10, 0, 0), BONE)
    head.lump((0, 0.3, -0.6), (1.3, 1.35, 1.2), CLOAK)
    head.skull()
    head.ridge([(0.25, -0.4, 0.7, 0.42), (0.12, -1.9, 1.35, 0.22)])
    head.hollow((0, -1.45, 1.5), (0.14, 0.55, 0.3))
    head.eyes(GLOW, 0.36, 0.13, run=0.7, scowl=0.4)
    head.teeth("Head", (0, -1.95, 1.1), (0.32, 0.4), -0.45, 5, grin=0.3)
    for side, _ in SIDES:
        beam = [
            (0.55, 1.0, 0, 0.2),
            (1.9, 1.9, -0.3, 0.17),
            (2.9, 3.1, 0, 0.13),
            (2.6, 4.6, 0.5, 0),
        ]
        tines = [
            [(1.3, 1.5, -0.2, 0.13), (1.0, 3.1, 0.6, 0)],
            [(2.3, 2.4, -0.2, 0.12), (1.8, 3.9, 0.2, 0)],
        ]
        for branch in (beam, *tines, [(2.6, 2.7, -0.1, 0.12), (4.0, 3.3, 0.3, 0)]):
            body.spike("Head", head.balls(mirrored(branch, side)), BONE)
    return body


AIM: Pose = {
    "Chest": (0, -40, 0),
    "Head": (0, 40, -10),
    "ArmL": (-0.25, 0.5, 0.5),
    "HandL": (20, 0, 0),
}

MOVES = Moves(
    stand=layers(
        wave({"Hem": (3, 0, 3), "Chest": (2, 0, 0)}),
        keys((0.3, {}), (0.35, {"Head": (0, 0, -28)}), (0.8, {"Head": (0, 0, -32)}), (1, {})),
    ),
    walk=layers(
        steps({"ThighL": 0, "ThighR": 0.5}, 1.6, 0.3, 0.62),
        {"shift": (0, -0.12, 0), "Chest": (10, 0, 0), "Head": (-10, 0, 0), "Hem": (8, 0, 0)},
        wave({"Hem": (0, 8, 5), "Hips": (0, 6, 0), "Head": (0, -6, 0)}),
    ),
    run=layers(
        steps({"ThighL": 0, "ThighR": 0.3}, 3.0, 0.4, 0.33),
        {"shift": (0, -0.12, 0), "Hips": (24, 0, 0), "Head": (-15, 0, 0), "Hem": (8, 0, 0)},
        wave({"shift": (0, -0.07, 0), "Hem": (12, 0, 0)}),
    ),
    warn=add(AIM, {"ArmR": (0.3, 0.85, 0.15), "Nock": (32, 0, 0), "shift": (0, -0.08, 0)}),
    strike=add(AIM, {"ArmR": (-0.2, 0.9, -0.35), "Chest": (-6, 0, 0)}),
    hit={"Chest": (-12, 12, 0), "Head": (-25, 0, -20), "Hem": (-10, 0, 0)},
    stagger={
        "Chest": (-20, 0, 0),
        "Head": (-55, 0, 0),
        "ArmR": (-0.3, 0.6, 0),
        "ArmL": (0.3, 0.2, 0),
    },
    fallen={
        "shift": (0, -0.9, -0.2),
        "Hips": (72, 0, 0),
        "Hem": (15, 0, 0),
        "Head": (-20, 50, 0),
        "ArmL": (0.3, 0.4, 0),
        "HandL": (0, 0, 80),
        "ArmR": (-0.4, 0.75, 0),
    },
)
