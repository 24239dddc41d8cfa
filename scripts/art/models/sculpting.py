"""Melts a body's solids into one surface, and says which bones pull each part of it."""

from dataclasses import dataclass

import numpy as np

from art.common import Array
from art.models.body import Body

VOXEL = 0.007
"""Metres between samples."""
OUTSIDE = 0.06
"""The greatest distance from the surface that is kept."""
JOINT_SOFTNESS = 0.012


def melt(one: Array, other: Array, blend: float) -> Array:
    """The lesser of two distances, rounded where they are within `blend` of each other."""
    near = np.maximum(blend - np.abs(one - other), 0) / blend
    melted: Array = np.minimum(one, other) - near * near * blend / 4
    return melted


@dataclass
class Field:
    """The distance to the flesh, on a grid."""

    corner: Array
    distances: Array

    @classmethod
    def of(cls, body: Body) -> "Field":
        solids = [solid for solid in body.solids if solid.effect != "stain"]
        bounds = np.array([solid.bounds(2 * VOXEL) for solid in solids])
        corner = bounds[:, 0].min(0)
        size = np.ceil((bounds[:, 1].max(0) - corner) / VOXEL).astype(int) + 1
        distances = np.full(size, OUTSIDE, np.float32)
        for solid, (low, high) in zip(solids, ((bounds - corner) / VOXEL).astype(int), strict=True):
            box = tuple(slice(first, last + 1) for first, last in zip(low, high, strict=True))
            points = (np.moveaxis(np.mgrid[box], 0, -1) * VOXEL + corner).astype(np.float32)
            sign = 1 if solid.effect == "add" else -1
            distances[box] = sign * melt(sign * distances[box], solid.distance(points), solid.blend)
        return cls(corner, distances)

    def at(self, points: Array) -> Array:
        place = np.clip((points - self.corner) / VOXEL, 0, np.array(self.distances.shape) - 1.001)
        first = place.astype(int)
        shares = (1 - (place - first), place - first)
        found: Array = np.zeros(len(points))
        for x, y, z in np.ndindex(2, 2, 2):
            share = shares[x][:, 0] * shares[y][:, 1] * shares[z][:, 2]
            found += share * self.distances[first[:, 0] + x, first[:, 1] + y, first[:, 2] + z]
        return found

    def normals(self, points: Array) -> Array:
        steps = np.eye(3) * VOXEL * 0.7
        slope = np.stack([self.at(points + step) - self.at(points - step) for step in steps], 1)
        found: Array = slope / (np.linalg.norm(slope, axis=1, keepdims=True) + 1e-9)
        return found

    def crowding(self, points: Array, reach: float) -> Array:
        """The share of a sphere round each point that is in the flesh: a half where it is flat."""
        count, last = 20, np.array(self.distances.shape) - 1
        inside: Array = np.zeros(len(points))
        for index in range(count):
            up, around = 1 - (2 * index + 1) / count, index * 2.39996
            way = np.array([np.cos(around), 0, np.sin(around)]) * np.sqrt(1 - up * up) + (0, up, 0)
            x, y, z = np.clip((points + way * reach - self.corner) / VOXEL + 0.5, 0, last).T
            found = self.distances[x.astype(int), y.astype(int), z.astype(int)]
            inside += np.clip(0.5 - found / min(reach, 0.03), 0, 1)
        return inside / count


def weights(body: Body, points: Array) -> Array:
    """For each point, the pull of each bone: in eighths, from the two whose flesh is nearest."""
    bones = list(body.joints)
    nearest = np.full((len(points), len(bones)), 9.0)
    for solid in body.solids:
        if solid.effect == "add":
            bone = bones.index(solid.bone)
            nearest[:, bone] = np.minimum(nearest[:, bone], solid.distance(points))
    first, second = np.argsort(nearest, axis=1)[:, :2].T
    rows = np.arange(len(points))
    lead = (nearest[rows, second] - nearest[rows, first]) / JOINT_SOFTNESS
    share = np.round(8 / (1 + np.exp(-lead))) / 8
    pulls = np.zeros_like(nearest)
    pulls[rows, first], pulls[rows, second] = share, 1 - share
    return pulls
