"""The key, as a shape and as the HUD's icon."""

import numpy as np

from art.common import Array, Rng
from art.textures.fields import box, grid, inside


def outline(x: Array, y: Array) -> Array:
    """The distance to a key that lies along x from -1 to 1, with its teeth towards +y."""
    bow = np.abs(np.hypot(x + 0.6, y) - 0.29) - 0.11
    parts = [
        box(x - 0.35, y, 0.65, 0.085, 0.05),
        box(x + 0.1, y, 0.045, 0.16, 0.04),
        box(x - 0.83, y - 0.2, 0.075, 0.2, 0.02),
        box(x - 0.57, y - 0.16, 0.075, 0.16, 0.02),
    ]
    distance: Array = np.minimum.reduce([bow, *parts])
    return distance


def icon(_: Rng) -> Array:
    """White, so that the layout chooses its colour."""
    x, y = grid(96)
    alpha = inside(outline((x - 48) / 46, (y - 24) / 46) * 46)[:48]
    return np.dstack([np.ones((*alpha.shape, 3)), alpha])
