"""Starved and bent, with a scream that never shuts. It drags one foot."""

from art.models.anatomy import Head, arms, legs, neck, spine, starved_trunk, tatters
from art.models.body import Body, Paint
from art.models.motion import Motion, Moves, layers, steps, twitch, wave

ASH = Paint((186, 170, 150), (104, 70, 62))
RAG = Paint((70, 62, 48), (30, 26, 22))
GLOW = Paint((255, 185, 60), glows=True)


def build() -> Body:
    body = Body(ASH)
    spine(body, (0, 0.88, -0.12), (0, 1.08, -0.15), (0, 1.47, 0.06), (0.03, 1.5, 0.22))
    starved_trunk(body, 0.145, 0.115)
    neck(body, 0.03)
    hanging = [(0.18, 1.4, 0.05, 0.04), (0.26, 0.96, -0.02, 0.032), (0.24, 0.54, 0.16, 0.02)]
    clutched = [(-0.17, 1.48, 0.03, 0.04), (-0.3, 1.08, -0.02, 0.032), (-0.14, 1.2, 0.34, 0.02)]
    arms(
        body,
        [*hanging, (0.24, 0.45, 0.18, 0.028)],
        0.22,
        right=[*clutched, (-0.12, 1.13, 0.4, 0.028)],
    )
    shanks = [(0.085, 0.85, -0.12, 0.052), (0.08, 0.48, 0.08, 0.04), (0.16, 0.08, -0.12, 0.024)]
    legs(body, [*shanks, (0.13, 0.028, 0.04, 0.027)], 0.08)
    tatters(
        body, [("Hips", (0, 0.95, -0.12, 0.12)), ("Hips", (0, 0.52, -0.07, 0.2))], RAG, strips=10
    )

    head = Head(body, (0.04, 1.57, 0.27), 0.108, (-8, 0, -16))
    head.skull()
    head.jaw(1.7, 0.36, 0.26)
    head.eyes(GLOW, 0.37, 0.09, run=0.4, scowl=-0.25)
    head.nostrils()
    return body


def limping(stride: float, lift: float) -> Motion:
    return layers(
        steps({"ThighR": 0}, stride, lift, 0.5),
        steps({"ThighL": 0.5}, stride * 0.7, 0.01, 0.4),
        {"shift": (0, -0.09, 0), "ThighL": (0.05, 0.05, -0.2), "FootL": (35, 40, 0)},
        wave(
            {
                "shift": (-0.04, 0.06, 0),
                "Chest": (-9, 8, 13),
                "Head": (8, 0, -18),
                "ArmL": (0, 0, 0.2),
            }
        ),
    )


MOVES = Moves(
    stand=layers(
        wave({"Chest": (7, 0, 0), "Head": (-7, 0, 0)}, 3),
        twitch({"Head": (4, 6, 12), "HandR": (20, 0, 0)}, 24),
    ),
    walk=limping(1.3, 0.12),
    run=layers(
        limping(1.9, 0.26),
        {"Hips": (18, 0, 0), "Head": (-22, 0, 0), "ArmR": (-0.05, 0.25, 0.45), "Jaw": (10, 0, 0)},
    ),
    warn={
        "shift": (0, -0.15, -0.05),
        "Chest": (-18, 30, 0),
        "Head": (10, -30, 35),
        "Jaw": (20, 0, 0),
        "ArmL": (0.45, 1.15, -0.2),
        "HandL": (60, 0, 0),
        "ArmR": (0, 0.2, 0.3),
    },
    strike={
        "shift": (0, -0.1, 0.25),
        "Hips": (25, 0, 0),
        "Head": (-30, 0, 0),
        "ArmL": (-0.15, 0.7, 0.7),
        "ArmR": (0, 0, 0.45),
    },
    hit={"Chest": (-20, -25, 0), "Head": (-20, 0, 25), "shift": (0, -0.04, -0.08)},
    stagger={
        "shift": (0, -0.35, 0),
        "Chest": (-35, 0, 0),
        "Head": (-30, 0, 0),
        "ArmR": (0, 0.9, 0),
    },
    fallen={
        "shift": (0.2, -0.74, -0.2),
        "Hips": (55, 0, -55),
        "Head": (20, 0, 0),
        "ArmL": (0.3, 0.85, 0.4),
        "ArmR": (0.2, 0, 0),
    },
)
