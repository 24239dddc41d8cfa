"""Gown, mortarboard and cane, stooped under the ceiling, with a long white face."""

from art.models.anatomy import Head, arms, mirrored, neck, spine, tatters
from art.models.body import SIDES, Body, Paint
from art.models.motion import Moves, add, both, keys, layers, twitch, wave

CHALK = Paint((226, 220, 204), (160, 152, 142))
GOWN = Paint((38, 36, 44), (12, 12, 15))
CANE = Paint((120, 84, 44), (60, 40, 22))
GLOW = Paint((255, 40, 20), glows=True)


def build() -> Body:
    body = Body(CHALK)
    spine(body, (0, 1.35, -0.15), (0, 1.6, -0.18), (0, 2.26, 0), (0, 2.3, 0.26))
    body.joint("Hem", "Hips", (0, 1.0, -0.15))
    body.flesh("Hips", [(0, 1.2, -0.15, 0.15), (0, 1.6, -0.17, 0.13)], GOWN)
    body.lump("Chest", (0, 1.98, -0.11), (0.23, 0.38, 0.17), GOWN, (14, 0, 0), 0.06)
    sleeves = [(0.3, 2.24, -0.04, 0.07), (0.46, 1.64, -0.16, 0.05), (0.42, 1.12, 0.16, 0.03)]
    arms(body, [*sleeves, (0.42, 1.0, 0.21, 0.036)], 0.4, paint=GOWN)
    neck(body, 0.036)
    rings = [
        ("Chest", (0, 2.2, -0.06, 0.25)),
        ("Hips", (0, 1.45, -0.15, 0.24)),
        ("Hem", (0, 0.6, -0.17, 0.36)),
    ]
    tatters(body, [*rings, ("Hem", (0, 0.02, -0.22, 0.48))], GOWN, strips=14)
    for side, name in SIDES:
        seam = mirrored([(0.3, 2.24, -0.08), (0.46, 1.64, -0.18), (0.43, 1.25, 0.06)], side)
        hem = mirrored([(0.15, 1.5, -0.2), (0.42, 0.75, -0.3), (0.3, 1.2, -0.1)], side)
        body.sheet([(f"Arm{name}", seam[:2]), ("Chest", hem[:2])], GOWN)
        body.sheet([(f"Forearm{name}", seam[1:]), ("Chest", hem[1:])], GOWN)
        body.spike(
            "Chest",
            mirrored(
                [(0.02, 2.2, 0.08, 0.025), (0.04, 2.0, 0.12, 0.035), (0.04, 1.9, 0.11, 0)], side
            ),
        )
    body.spike(
        "HandR",
        [(-0.42, 1.1, 0.16, 0.014), (-0.44, 0.5, 0.62, 0.012), (-0.45, 0.15, 0.88, 0)],
        CANE,
        4,
    )

    head = Head(body, (0, 2.33, 0.34), 0.135, (14, 0, 0))
    head.skull()
    head.jaw(2.0, 0.36, 0.42, 7)
    head.eyes(GLOW, 0.34, 0.11, run=0.9, scowl=0.35)
    head.nostrils()
    head.lump((0, 0.95, -0.15), (1.02, 0.55, 1.15), GOWN)
    corners = [[(-2.5, 1.4, 0), (0, 1.3, 2.3)], [(0, 1.65, -2.4), (2.5, 1.55, 0)]]
    body.sheet([("Head", [head.at(each) for each in row]) for row in corners], GOWN)
    tassel = [
        (2.3, 1.55, 0.1, 0.04),
        (2.3, 0.3, 0.4, 0.04),
        (2.3, 0, 0.45, 0.16),
        (2.3, -0.9, 0.65, 0),
    ]
    body.spike("Head", head.balls(tassel), Paint((130, 20, 18)))
    return body


MOVES = Moves(
    stand=layers(
        wave({"Hem": (2, 0, 2), "Chest": (2, 0, 0)}),
        wave({"HandR": (-12, 0, 0)}, 6),
        keys((0.2, {}), (0.7, {"Head": (0, 0, 38)}), (0.92, {"Head": (0, 0, 38)}), (0.96, {})),
    ),
    walk=layers(
        {"Hem": (7, 0, 0), "ArmL": (-0.15, 0.35, 0.25)},
        wave({"Hem": (0, 6, 3), "Neck": (0, 22, 0), "HandR": (-10, 0, 0)}),
    ),
    run=layers(
        {
            "Hips": (20, 0, 0),
            "Hem": (8, 0, 0),
            "Neck": (-8, 0, 0),
            "Head": (-20, 0, 0),
            "Jaw": (10, 0, 0),
        },
        {"shift": (0, -0.06, 0), "ArmL": (0, 0.8, 0.85), "ArmR": (-0.45, 0.35, -0.3)},
        wave({"Hem": (4, 8, 4)}, 2),
        twitch({"Head": (0, 0, 16)}, 6),
    ),
    warn={
        "Chest": (-10, -25, 0),
        "Head": (10, 25, 20),
        "Jaw": (18, 0, 0),
        "ArmR": (-0.35, 1.5, 0),
        "ArmL": (0, 0.7, 0.75),
    },
    strike={
        "shift": (0, -0.1, 0.25),
        "Hips": (18, 0, 0),
        "Hem": (-12, 0, 0),
        "Chest": (18, 25, 0),
        "Head": (-35, -25, 0),
        "ArmR": (0.5, 0.55, 0.8),
    },
    hit={"Chest": (-12, 0, 0), "Head": (-30, 0, -25), "ArmL": (-0.3, 1.0, 0.3)},
    stagger=add(
        both(Arm=(0.6, 1.2, 0)), {"Chest": (-25, 0, 0), "Head": (-45, 0, 0), "Jaw": (25, 0, 0)}
    ),
    fallen=add(
        both(Arm=(0, 1.9, 0.2)), {"shift": (0, -2.1, 0), "Head": (-70, 0, 0), "Jaw": (30, 0, 0)}
    ),
)
