"""A supersampled drawing surface that gives all icons the same shading and outline."""

from typing import TypeAlias

import numpy as np
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from art.common import Array

Corners: TypeAlias = tuple[float, float, float, float]

SIZE = 96
SCALE = 4
# Room round the 100-unit drawing area, so that a tilted icon is not cut off.
MARGIN = 25
EXTENT = (100 + 2 * MARGIN) * SCALE
INK = "#16130f"
RIM = "#f2e9c8"


def _pixels(coordinates: tuple[float, ...]) -> list[float]:
    return [(value + MARGIN) * SCALE for value in coordinates]


def _grow(mask: Image.Image, pixels: float) -> Image.Image:
    """Dilate with round corners, by keeping everything within two deviations of a blur."""
    return mask.filter(ImageFilter.GaussianBlur(pixels / 2)).point(lambda v: 255 * (v > 6))


class Canvas:
    """Shapes go back to front, in units from 0 to 100 with y downwards."""

    def __init__(self) -> None:
        self._image = Image.new("RGBA", (EXTENT, EXTENT))

    def polygon(self, colour: str, *points: float, flat: bool = False) -> None:
        mask = Image.new("L", self._image.size)
        ImageDraw.Draw(mask).polygon(_pixels(points), fill=255)
        self._paint(mask, colour, flat)

    def box(self, colour: str, corners: Corners, radius: float = 1, *, flat: bool = False) -> None:
        mask = Image.new("L", self._image.size)
        ImageDraw.Draw(mask).rounded_rectangle(_pixels(corners), radius * SCALE, fill=255)
        self._paint(mask, colour, flat)

    def oval(self, colour: str, corners: Corners, *, flat: bool = False) -> None:
        mask = Image.new("L", self._image.size)
        ImageDraw.Draw(mask).ellipse(_pixels(corners), fill=255)
        self._paint(mask, colour, flat)

    def line(self, colour: str, width: float, *points: float, flat: bool = True) -> None:
        mask = Image.new("L", self._image.size)
        draw, path = ImageDraw.Draw(mask), _pixels(points)
        draw.line(path, fill=255, width=round(width * SCALE))
        for centre in zip(path[::2], path[1::2], strict=True):
            draw.circle(centre, width * SCALE / 2 - 0.5, fill=255)
        self._paint(mask, colour, flat)

    def _paint(self, mask: Image.Image, colour: str, flat: bool) -> None:
        if flat:
            self._image.paste(colour, mask)
            return
        self._image.paste(INK, _grow(mask, 1.1 * SCALE))
        base = Image.new("RGBA", mask.size, ImageColor.getrgb(colour))
        self._image.paste(base, mask)
        for tone, amount, shift in (("black", 0.27, -2.4), ("white", 0.38, 1.7)):
            bevel = ImageChops.subtract(mask, ImageChops.offset(mask, 0, round(shift * SCALE)))
            self._image.paste(Image.blend(base, Image.new("RGBA", mask.size, tone), amount), bevel)

    def finish(self, tilt: float = 0) -> Array:
        """Tilt anticlockwise, fill the frame, and add a pale rim that shows on a black slot."""
        art = self._image.rotate(tilt, Image.Resampling.BICUBIC)
        art = art.crop(art.getbbox())
        side = SIZE * SCALE
        zoom = (SIZE - 7) * SCALE / max(art.size)
        art = art.resize((round(art.width * zoom), round(art.height * zoom)))
        frame = Image.new("RGBA", (side, side))
        frame.paste(art, ((side - art.width) // 2, (side - art.height) // 2))
        icon = Image.new("RGBA", frame.size, RIM)
        icon.putalpha(_grow(frame.getchannel("A"), 1.7 * SCALE))
        icon.alpha_composite(frame)
        pixels = np.asarray(icon.reduce(SCALE), dtype=np.float64) / 255
        # Clear pixels take the rim's colour, or filtering would darken the edge.
        pixels[pixels[..., 3] == 0, :3] = np.array(ImageColor.getrgb(RIM)) / 255
        return pixels
