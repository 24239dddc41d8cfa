"""The exit's lit panels: white on black, so that the game can turn them from red to green."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from art.common import Array, Rng
from art.textures.fields import blur, box, grid, inside


def exit_sign(_: Rng) -> Array:
    x, y = grid(256)
    x, y = x[:128], y[:128] - 64

    def bar(left: float, right: float, top: float, bottom: float) -> Array:
        return box(
            x - (left + right) / 2, y - (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2
        )

    cross = np.maximum(np.abs(np.abs(x - 108) - 0.5 * np.abs(y)) - 8.5, np.abs(y) - 40)
    letter_e = [
        bar(24, 39, -40, 40),
        bar(24, 70, -40, -26),
        bar(24, 64, -7, 7),
        bar(24, 70, 26, 40),
    ]
    letter_i = [bar(149, 165, -40, 40)]
    letter_t = [bar(177, 233, -40, -26), bar(197, 213, -40, 40)]
    letters = inside(np.minimum.reduce([*letter_e, cross, *letter_i, *letter_t]))
    border = inside(np.abs(box(x - 128, y, 121, 57, 6)) - 1.2)
    sign: Array = np.maximum(letters, 0.3 * blur(letters, 3)) + 0.45 * border
    return sign


def keypad(_: Rng) -> Array:
    x, y = grid(128)
    x = x - 64
    panel = 0.05 + 0.25 * inside(np.abs(box(x, y - 64, 61, 61, 5)) - 0.8)
    display = box(x, y - 21, 46, 11, 2)
    panel += 0.16 * inside(display) + 0.5 * inside(np.abs(display) - 0.7)
    for dash in (-30, -10, 10, 30):
        panel += 0.8 * inside(box(x - dash, y - 23, 6, 1.8))

    # The digits 1 to 9 and the bottom row, each a 3 by 5 bitmap with one octal digit a line.
    labels = "26227 71747 71717 55711 74717 74757 71111 75757 75717 05250 75557 07070"
    for index, label in enumerate(labels.split()):
        key_x, key_y = (index % 3 - 1) * 33, 48 + index // 3 * 21
        panel += (0.9 - 0.008 * (y - key_y)) * inside(box(x - key_x, y - key_y, 13.5, 8.5, 3))
        bits = np.array([[int(line) >> shift & 1 for shift in (2, 1, 0)] for line in label])
        panel[key_y - 5 : key_y + 5, key_x + 61 : key_x + 67] *= 1 - 0.85 * np.kron(
            bits, np.ones((2, 2))
        )
    return panel


def title_glow(_: Rng) -> Array:
    """The game's name, blurred, to lie behind the title's heading. It is 420 by 105 there."""
    font = Path(__file__).parents[3] / "data/fonts/DejaVuSansMono.ttf"
    letters = Image.new("L", (840, 210))
    face = ImageFont.truetype(font, 128)
    ImageDraw.Draw(letters).text((420, 105), "BACKROOMS", 255, face, "mm", stroke_width=3)

    def blurred(radius: float) -> Array:
        soft = letters.filter(ImageFilter.GaussianBlur(radius)).resize((512, 128))
        return np.asarray(soft, dtype=np.float64) / 255

    alpha = np.minimum(0.55 * blurred(7) + 0.85 * blurred(21), 1)
    return np.dstack([np.ones((*alpha.shape, 3)), alpha])
