"""Types, seeding and curves shared by pictures and sounds."""

import zlib
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.floating]
Rng: TypeAlias = np.random.Generator

TAU = 2 * np.pi


def seeded(name: str) -> Rng:
    """Give each asset its own generator, so that editing one leaves the others unchanged."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def smoothstep(start: float, end: float, x: Array) -> Array:
    """Ease from 0 at `start` to 1 at `end`, which may be the smaller of the two."""
    t = np.clip((x - start) / (end - start), 0, 1)
    eased: Array = t * t * (3 - 2 * t)
    return eased


def bell(x: Array, width: float | Array) -> Array:
    """A Gaussian that is 1 at zero and 1/e at `width`."""
    return np.exp(-((x / width) ** 2))
