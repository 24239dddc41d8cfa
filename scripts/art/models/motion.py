"""Poses, the ways to string them into clips, and the bones' places in each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from art.common import TAU, Array, seeded
from art.models.body import Body, Place, length, rotation, vec

Pose: TypeAlias = Mapping[str, Place]
"""By bone, degrees of pitch forward, yaw to its left and roll to its right.

Two kinds of entry are in metres: "shift" moves the whole body, and a limb's first bone says how far
its hand or foot is from where it rests. A limb that is not planted is carried by its shoulder.
"""
Motion: TypeAlias = Callable[[float], Pose]
"""The pose at each share of a clip."""


def add(*poses: Pose) -> Pose:
    names = dict.fromkeys(name for pose in poses for name in pose)
    return {name: np.sum([vec(p[name]) for p in poses if name in p], axis=0) for name in names}


def times(pose: Pose, share: float) -> Pose:
    return {name: vec(value) * share for name, value in pose.items()}


def both(**left: Place) -> Pose:
    """The same on each side: `both(Arm=...)` gives ArmL, and its mirror image as ArmR."""
    pose: dict[str, Place] = {}
    for name, value in left.items():
        mirror = (-1, 1, 1) if name in ("Arm", "Thigh") else (1, -1, -1)
        pose |= {f"{name}L": value, f"{name}R": vec(value) * mirror}
    return pose


def layers(*parts: Motion | Pose) -> Motion:
    return lambda t: add(*(part(t) if callable(part) else part for part in parts))


def wave(pose: Pose, cycles: int = 1, phase: float = 0) -> Motion:
    return lambda t: times(pose, np.sin(TAU * (t * cycles + phase)))


def keys(*frames: tuple[float, Pose]) -> Motion:
    """Eases from each pose to the next, and holds the first and the last."""

    def at(t: float) -> Pose:
        for (start, before), (end, after) in pairwise(frames):
            if t <= end:
                share = max(t - start, 0) / (end - start)
                share = share * share * (3 - 2 * share)
                return add(times(before, 1 - share), times(after, share))
        return frames[-1][1]

    return at


def twitch(pose: Pose, jerks: int) -> Motion:
    """Snaps from one chance share of the pose to another, with nothing between."""
    shares = {name: seeded(name).uniform(-1, 1, (jerks, 3)) for name in pose}
    return lambda t: {name: vec(pose[name]) * shares[name][int(t * jerks) % jerks] for name in pose}


def steps(phases: Mapping[str, float], stride: float, lift: float, down: float = 0.55) -> Motion:
    """Feet that stay put on the floor for the share `down` of a loop of `stride` metres."""

    def foot(t: float) -> Place:
        if t < down:
            return (0, 0, stride * (down / 2 - t))
        swing = (t - down) / (1 - down)
        return (0, lift * np.sin(np.pi * swing**0.8), -stride * down / 2 * np.cos(np.pi * swing))

    return lambda t: {limb: foot((t + phase) % 1) for limb, phase in phases.items()}


@dataclass
class Clip:
    seconds: float
    frames: int
    motion: Motion


@dataclass
class Moves:
    stand: Motion
    walk: Motion
    run: Motion
    warn: Pose
    strike: Pose
    hit: Pose
    stagger: Pose
    fallen: Pose
    folded: Pose = field(default_factory=dict)
    """How it hides, if it does. It gets a clip in which it unfolds from this."""

    def clips(self) -> dict[str, Clip]:
        rest = self.stand(0)
        shudder = wave({"Head": (2, 3, 5), "Chest": (0, 0, 1.5)}, 3)
        strike = keys((0, self.warn), (0.125, self.strike), (0.4, self.strike), (1, rest))
        bounce = add(self.fallen, {"shift": (0, 0.05, 0), "Head": (-10, 0, 0)})
        fall = ((0.7, self.fallen), (0.8, bounce), (1, self.fallen))
        clips = {
            "Stand": Clip(3, 24, self.stand),
            "Walk": Clip(1, 16, self.walk),
            "Run": Clip(0.5, 12, self.run),
            "Warn": Clip(1, 12, layers(keys((0, rest), (0.55, self.warn)), shudder)),
            "Strike": Clip(2 / 3, 8, strike),
            "Hit": Clip(1 / 3, 4, keys((0, rest), (0.25, add(rest, self.hit)), (1, rest))),
            "Die": Clip(1.25, 10, keys((0, rest), (0.2, self.stagger), (0.4, self.stagger), *fall)),
        }
        if self.folded:
            half = add(times(self.folded, 0.6), times(self.warn, 0.6))
            unfold = keys((0, self.folded), (0.3, half), (0.45, half), (0.7, self.warn), (1, rest))
            clips["Appear"] = Clip(1, 12, layers(unfold, shudder))
        return clips


def frame(along: Array, across: Array) -> Array:
    along, across = along / length(along), across / length(across)
    return np.stack([along, across, np.cross(along, across)], 1)


def bend(rest: list[Array], carried: Array, reach: Array) -> tuple[Array, Array]:
    """How a limb's two long bones turn to span `reach`. Its knee points as it does at rest."""
    upper, lower = rest[1] - rest[0], rest[2] - rest[1]
    a, b, hinge = length(upper), length(lower), np.cross(upper, lower)
    span = np.clip(length(reach), abs(a - b) + 0.02, a + b - 0.002)
    way = reach / length(reach)
    axis = carried @ hinge
    axis = axis - way * (axis @ way)
    along = (a * a - b * b + span * span) / (2 * span)
    knee = way * along + np.cross(way, axis) / length(axis) * np.sqrt(a * a - along * along)
    return (
        frame(knee, axis) @ frame(upper, hinge).T,
        frame(way * span - knee, axis) @ frame(lower, hinge).T,
    )


def turns(body: Body, pose: Pose) -> dict[str, Array]:
    """Each bone's rotation from its parent's."""
    limbs = {limb.bones[0]: limb for limb in body.limbs}
    place: dict[str | None, Array] = {}
    turned: dict[str | None, Array] = {None: np.eye(3)}
    for bone, (parent, rest) in body.joints.items():
        own = vec(pose.get(bone, (0, 0, 0)))
        if parent is None:
            place[bone] = rest + vec(pose.get("shift", (0, 0, 0)))
        else:
            place[bone] = place[parent] + turned[parent] @ (rest - body.at(parent))
        if limb := limbs.get(bone):
            _, middle, end = limb.bones
            reach = body.at(end) + own - (place[bone] if limb.is_planted else rest)
            rests = [body.at(each) for each in limb.bones]
            turned[bone], turned[middle] = bend(rests, turned[parent], reach)
            level = np.eye(3) if limb.is_planted else turned[middle]
            turned[end] = level @ rotation(pose.get(end, (0, 0, 0)))
        elif bone not in turned:
            turned[bone] = turned[parent] @ rotation(own)
    return {bone: turned[parent].T @ turned[bone] for bone, (parent, _) in body.joints.items()}
