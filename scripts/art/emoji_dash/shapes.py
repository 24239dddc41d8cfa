"""White shapes that the layouts tint. The engine's own rounded corners are not smoothed."""

import colorsys
from itertools import pairwise

import numpy as np

from art.common import Array

# Pixels for one unit of a layout.
DENSITY = 2


def _places(width: int, height: int) -> tuple[Array, Array]:
    """Each pixel's place in units, from the middle."""
    rows, columns = np.mgrid[: height * DENSITY, : width * DENSITY]
    return (columns + 0.5) / DENSITY - width / 2, (rows + 0.5) / DENSITY - height / 2


def _white(alpha: Array) -> Array:
    return np.dstack([np.ones_like(alpha)] * 3 + [alpha])


def _within(distance: Array) -> Array:
    """White where a signed distance is negative."""
    return _white(np.clip(0.5 - distance * DENSITY, 0, 1))


def _from_plate(width: int, height: int, radius: float) -> Array:
    x, y = _places(width, height)
    across, down = np.abs(x) - width / 2 + radius, np.abs(y) - height / 2 + radius
    outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
    distance: Array = outside + np.minimum(np.maximum(across, down), 0) - radius
    return distance


def plate(width: int, height: int, radius: float) -> Array:
    return _within(_from_plate(width, height, radius))


def rim(side: int, radius: float, thickness: float) -> Array:
    return _within(np.abs(_from_plate(side, side, radius) + thickness / 2) - thickness / 2)


def strokes(*paths: tuple[complex, ...]) -> Array:
    """Round-ended lines through points on a square of 28 units."""
    x, y = _places(28, 28)
    places, distance = x + 1j * y, np.full(x.shape, np.inf)
    for path in paths:
        for start, end in pairwise(path):
            along = np.clip(((places - start) / (end - start)).real, 0, 1)
            distance = np.minimum(distance, np.abs(places - start - along * (end - start)))
    return _within(distance - 1.7)


def chevron(towards: complex) -> Array:
    return strokes(tuple(point * towards for point in (-4 - 8.5j, 4.5, -4 + 8.5j)))


def restart() -> Array:
    arc = tuple(complex(point) for point in 9 * np.exp(1j * np.linspace(-2.5, 2.6, 24)))
    return strokes(arc, (arc[0] - 1 - 5.2j, arc[0] - 1 + 1j, arc[0] + 5.2 + 1j))


def ramp() -> Array:
    """From solid at the left to clear."""
    return _white(np.tile(np.linspace(1, 0, 256), (4, 1)))


def hues() -> Array:
    row = [colorsys.hsv_to_rgb(hue, 1, 1) for hue in np.linspace(0, 1, 256)]
    return np.tile(np.array(row), (4, 1, 1))
