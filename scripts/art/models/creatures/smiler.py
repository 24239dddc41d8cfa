"""A grin and two eyes, on a shape that is hardly there."""

from art.models.anatomy import Head, arms, neck, spine, starved_trunk, tatters
from art.models.body import SIDES, Body, Paint
from art.models.motion import Moves, Pose, add, both, keys, layers, twitch, wave

DARK = Paint((13, 12, 15), (4, 4, 5))
SHINE = Paint((245, 242, 222), glows=True)


def build() -> Body:
    body = Body(DARK)
    spine(body, (0, 1.15, -0.3), (0, 1.45, -0.33), (0, 1.98, -0.12), (0, 1.86, 0.1))
    body.joint("Tail", "Hips", (0, 0.8, -0.32))
    starved_trunk(body, 0.22, 0.17)
    neck(body, 0.07)
    reach = [(0.3, 1.95, -0.14, 0.07), (0.52, 1.4, -0.3, 0.04), (0.48, 0.9, 0.02, 0.026)]
    arms(body, [*reach, (0.48, 0.78, 0.06, 0.036)], 0.45)
    rings = [("Hips", (0, 1.25, -0.3, 0.12)), ("Hips", (0, 0.85, -0.3, 0.22))]
    tatters(body, [*rings, ("Tail", (0, 0.08, -0.42, 0.2))], DARK)

    head = Head(body, (0, 1.76, 0.2), 0.25)
    body.joint("Jaw", "Head", head.at((0, -0.1, -0.3)))
    head.lump((0, 0.15, 0), (1.0, 0.85, 0.78))
    head.lump((0, -0.5, 0.05), (0.85, 0.55, 0.68), bone="Jaw")
    head.teeth("Head", (0, -0.2, 0.22), (0.98, 0.62), -0.36, 19, SHINE, grin=0.46)
    head.teeth("Jaw", (0, -0.8, 0.2), (0.92, 0.6), 0.34, 18, SHINE, grin=0.78)
    for side, _ in SIDES:
        head.eye((side * 0.4, 0.42, 0.69), (0.1 + 0.012 * side, 0.075), SHINE, side * 30)
    return body


DRIFT = layers(wave({"shift": (0, 0.04, 0)}), wave({"Tail": (10, 0, 8), "Hips": (0, 0, 3)}, 1, 0.3))
TILT: Pose = {"Head": (0, 0, 62)}

MOVES = Moves(
    stand=layers(DRIFT, keys((0, {}), (0.25, {}), (0.7, TILT), (0.9, TILT), (0.96, {}))),
    walk=layers(DRIFT, {"Hips": (10, 0, 0), "Tail": (20, 0, 0), "Head": (-10, 0, -18)}),
    run=layers(
        {"Hips": (42, 0, 0), "Tail": (25, 0, 0), "Neck": (-25, 0, 0), "Head": (-20, 0, 0)},
        both(Arm=(0.25, 0.75, 0.55), Hand=(-20, 0, 0)),
        wave({"Tail": (12, 0, 10), "ArmL": (0, 0.08, 0), "ArmR": (0, -0.08, 0)}),
        twitch({"Head": (0, 0, 14), "Jaw": (7, 0, 0)}, 6),
    ),
    warn=add(
        both(Arm=(0.6, 0.6, 0.35), Hand=(20, 0, 0)),
        {"Chest": (-14, 0, 0), "Head": (8, 0, 0), "Jaw": (26, 0, 0)},
    ),
    strike=add(
        both(Arm=(-0.3, 0.75, 0.9)),
        {"shift": (0, -0.05, 0.3), "Hips": (24, 0, 0), "Head": (-26, 0, 20), "Jaw": (-6, 0, 0)},
    ),
    hit={"shift": (0, 0.05, -0.15), "Head": (-15, 20, -35)},
    stagger=add(both(Arm=(0.4, 0.9, 0)), {"Head": (-35, 0, 90), "Jaw": (40, 0, 0)}),
    fallen=add(
        both(Arm=(0.4, 0.9, 0.3)),
        {"shift": (0, -1.0, -0.3), "Hips": (68, 0, 0), "Head": (-70, 0, 160), "Jaw": (15, 0, 0)},
    ),
)
