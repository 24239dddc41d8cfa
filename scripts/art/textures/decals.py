"""Marks on walls and floors: white with an alpha, so that a material can colour them."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from art.common import Array, Rng, bell, smoothstep
from art.textures.fields import centred, clouds, inside, noise

FONT = Path(__file__).parents[3] / "data/fonts/DejaVuSansMono.ttf"


def _mark(alpha: Array) -> Array:
    return np.dstack([np.ones((*alpha.shape, 3)), np.clip(alpha, 0, 1)])


def puddle(rng: Rng) -> Array:
    x, y = centred(64)
    shore = np.hypot(x, y) + 0.09 * clouds(rng, 64, 6) - 0.7
    return _mark((0.7 * inside(shore, 0.06) + 0.3 * bell(shore, 0.06)) * _fade(x, y))


def streaks(rng: Rng) -> Array:
    """Damp that has run down from the ceiling."""
    x, y = centred(64)
    reach = y + 0.35 * noise(rng, 64, 1.1, 30) + 0.6 - 1.6 * x**2
    return _mark(smoothstep(0, 1.4, reach) * smoothstep(1, 0.8, np.abs(x)) * _fade(0 * x, y))


def _fade(x: Array, y: Array) -> Array:
    return smoothstep(1, 0.92, np.maximum(np.abs(x), np.abs(y)))


def chevron(_: Rng) -> Array:
    x, y = centred(64)
    return _mark(inside(np.abs(y + np.abs(x) - 0.4) - 0.28, 0.04) * inside(np.abs(x) - 0.85, 0.04))


def scrawl(*lines: str) -> Callable[[Rng], Array]:
    """Two lines of up to twelve letters, in an unsteady hand."""

    def write(rng: Rng) -> Array:
        sheet = Image.new("L", (256, 128))
        pen, font = ImageDraw.Draw(sheet), ImageFont.truetype(FONT, 33)
        for row, line in enumerate(lines):
            for column, letter in enumerate(line):
                x = 128 + 20 * (column - (len(line) - 1) / 2)
                pen.text((x, 40 + 46 * row + rng.normal(0, 1.6)), letter, 255, font, "mm")
        rows, columns = np.indices((128, 256))
        shake = np.round(0.9 * noise(rng, 256, 4)[:128]).astype(int)
        ink = np.asarray(sheet, dtype=np.float64)[rows, (columns + shake) % 256]
        return _mark(ink / 200)

    return write
