"""Flat pictures for the fronts of the themes' furniture, where parts would cost too much."""

import numpy as np
from PIL import Image, ImageDraw

from art.common import Array, Rng


def _sheet(width: int, height: int, colour: str) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (width, height), colour)
    return image, ImageDraw.Draw(image)


def _pixels(image: Image.Image) -> Array:
    return np.asarray(image, dtype=np.float64) / 255


def _panel(pen: ImageDraw.ImageDraw, left: int, top: int, right: int, bottom: int) -> None:
    """A grey panel, sunk in and lit from above."""
    pen.rectangle((left, top, right, bottom), "#c4c4c4", "#808080", 2)
    pen.line((left, bottom, right, bottom), "#f4f4f4", 2)


def door(_: Rng) -> Array:
    image, pen = _sheet(64, 128, "#a0a0a0")
    pen.rectangle((4, 4, 59, 130), "#d8d8d8", "#484848")
    for left in (11, 35):
        _panel(pen, left, 28, left + 17, 66)
        _panel(pen, left, 80, left + 17, 118)
    pen.rectangle((25, 13, 38, 19), "#ffffff", "#606060")
    pen.ellipse((50, 70, 56, 76), "#ffffff", "#404040")
    return _pixels(image)


def drawers(_: Rng) -> Array:
    image, pen = _sheet(64, 64, "#d0d0d0")
    pen.rectangle((0, 0, 63, 63), None, "#585858", 2)
    pen.rectangle((22, 14, 41, 24), "#ffffff", "#707070")
    pen.rectangle((19, 34, 44, 38), "#484848")
    return _pixels(image)


def window(_: Rng) -> Array:
    image, pen = _sheet(256, 256, "#ffffff")
    for side in (0, 255):
        inwards = 4 if side == 0 else -4
        drape = [(0, 0), (26, 0), (19, 24), (9, 40), (12, 63), (0, 63)]
        pen.polygon([(side + inwards * x, 4 * y) for x, y in drape], "#b09880")
    pen.rectangle((0, 0, 255, 255), None, "#302c28", 12)
    pen.line((127, 0, 127, 255), "#302c28", 7)
    pen.line((0, 120, 255, 120), "#302c28", 7)
    return _pixels(image)


def switchgear(_: Rng) -> Array:
    image, pen = _sheet(64, 128, "#8c9a94")
    pen.rectangle((1, 1, 62, 126), None, "#39423f", 2)
    for left, colour in ((9, "#ff4030"), (35, "#50ff70")):
        pen.ellipse((left, 9, left + 19, 28), "#f4f0dc", "#202424", 2)
        pen.line((left + 9, 21, left + 14, 13), "#b02018")
        pen.ellipse((left + 6, 34, left + 13, 41), colour, "#202424")
    pen.polygon([(32, 49), (49, 80), (15, 80)], "#f4c818", "#181818", 2)
    pen.line((34, 59, 29, 68, 35, 68, 30, 77), "#181818", 2)
    for top in range(92, 120, 5):
        pen.line((11, top, 52, top), "#2c3432", 2)
    return _pixels(image)


def rack(rng: Rng) -> Array:
    image, pen = _sheet(64, 128, "#0c0e12")
    for top in range(4, 120, 10):
        pen.rectangle((4, top, 59, top + 7), "#242a34")
        pen.line((32, top + 3, 55, top + 3), "#0c0e12", 2)
        for left in range(8, 28, 5):
            colour = ("#40ff80", "#50b8ff", "#ffb030", "#101418", "#101418")[rng.integers(5)]
            pen.rectangle((left, top + 3, left + 1, top + 4), colour)
    return _pixels(image)


def portrait(_: Rng) -> Array:
    image, pen = _sheet(64, 64, "#27301f")
    pen.ellipse((12, 40, 51, 90), "#0e0c10")
    pen.polygon([(27, 40), (36, 40), (32, 54)], "#c8c0a8")
    pen.ellipse((22, 11, 41, 34), "#1c120c")
    pen.ellipse((24, 16, 39, 40), "#cdb592")
    for left in (27, 34):
        pen.rectangle((left, 25, left + 2, 28), "#100808")
    pen.rectangle((0, 0, 63, 63), None, "#5c4014", 6)
    pen.rectangle((1, 1, 62, 62), None, "#c89c3c", 3)
    return _pixels(image)


def notices(rng: Rng) -> Array:
    image, pen = _sheet(128, 64, "#9c7444")
    pen.rectangle((0, 0, 127, 63), None, "#4c3824", 3)
    for index, left in enumerate(range(8, 110, 23)):
        top = int(rng.integers(7, 28))
        pen.rectangle(
            (left, top, left + 18, top + 27), ("#f0ece0", "#f0dc78", "#c0dcec")[index % 3]
        )
        for line in range(top + 7, top + 24, 4):
            pen.line((left + 3, line, left + int(rng.integers(9, 16)), line), "#606068")
        pen.point((left + 9, top + 2), "#c02020")
    return _pixels(image)


def abyss(_: Rng) -> Array:
    """Deep water, and a shark."""
    image, pen = _sheet(256, 128, "#000000")
    for row in range(128):
        depth = row // 4 / 32
        pen.line(
            (0, row, 255, row),
            (int(30 - 28 * depth), int(170 - 135 * depth), int(190 - 115 * depth)),
        )
    back = [(22, 66), (44, 54), (92, 45), (118, 16), (124, 45), (170, 54), (206, 62), (238, 28)]
    belly = [(226, 66), (234, 94), (206, 72), (160, 80), (112, 86), (122, 110), (88, 87), (40, 82)]
    pen.polygon([*back, *belly, (60, 73), (32, 72)], "#041420")
    pen.ellipse((46, 60, 50, 64), "#e0fff0")
    return _pixels(image)


def snow(rng: Rng) -> Array:
    """A screen with no signal."""
    return rng.integers(1, 5, (32, 32)) / 4
