"""Chooses seams. Each adds vertices for the game to bend, so there are few."""

from collections import defaultdict
from itertools import pairwise

import numpy as np

from art.common import Array

SMOOTHING = 5


def seams(points: Array, faces: list[tuple[int, ...]], pulls: Array) -> set[tuple[int, int]]:
    """The edges that cut the flesh into a front and a back for each bone, lesser vertex first."""
    corners, beside = np.array(faces), defaultdict(list)
    for index, face in enumerate(faces):
        for a, b in pairwise((*face, face[0])):
            beside[min(a, b), max(a, b)].append(index)
    pairs = np.array([both for both in beside.values() if len(both) == 2])

    def smoothed(values: Array, rounds: int) -> Array:
        for _ in range(rounds):
            summed = values.copy()
            np.add.at(summed, pairs.ravel(), values[pairs[:, ::-1].ravel()])
            values = summed / 4
        return values

    first, second, third = points[corners].transpose(1, 0, 2)
    normals = np.cross(second - first, third - first)
    normals = smoothed(normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12), 2)
    bones = pulls[corners].sum(1).argmax(1)
    charts = bones * 2
    for bone in np.unique(bones):
        own = bones == bone
        along = np.linalg.svd(first[own] - first[own].mean(0), full_matrices=False)[2][0]
        front = np.eye(3)[2 if abs(along[2]) < 0.8 else 1]
        charts[own] += normals[own] @ (front - along * (along @ front)) > 0
    for _ in range(SMOOTHING):
        charts = smoothed(np.eye(charts.max() + 1)[charts], 1).argmax(1)
    return {edge for edge, both in beside.items() if len(set(charts[both])) > 1}
