"""Writes palette PNGs where the colours allow, since they are the smallest."""

from pathlib import Path

import numpy as np
from PIL import Image

from art.common import Array


def save(pixels: Array, path: Path, step: int = 1) -> None:
    """Save grey, RGB or RGBA values of 0 to 1, rounded to multiples of `step` in 255.

    Grain hides a coarse step, and a coarse step is what lets grain compress.
    """
    if pixels.ndim == 2:
        pixels = np.dstack([pixels] * 3)
    levels = np.clip(np.round(pixels * 255 / step) * step, 0, 255).astype(np.uint8)
    height, width, channels = levels.shape
    colours, indices = np.unique(levels.reshape(-1, channels), axis=0, return_inverse=True)
    if len(colours) > 256:
        image = Image.fromarray(levels)
        # The octree quantiser averages alpha, which would leave clear pixels faintly visible.
        if channels == 3:
            image = image.quantize(128, dither=Image.Dither.NONE)
    else:
        image = Image.frombytes("P", (width, height), indices.astype(np.uint8).tobytes())
        image.putpalette(colours.tobytes(), "RGB" if channels == 3 else "RGBA")
    image.save(path, optimize=True)
