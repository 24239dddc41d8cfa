"""The start picture: a key over an open chest, in a corridor that ends at the door.

It is square, with all that matters near the middle, because a screen of any shape crops it.
"""

import numpy as np
from PIL import Image, ImageDraw

from art.common import TAU, Array, Rng, bell, smoothstep
from art.key_hunt.key import outline
from art.textures.fields import blur, box, inside

SIZE = 768
# In metres: the corridor's half width, the eye above the floor and below the ceiling, its length.
HALF_WIDTH, EYE, HEADROOM, LENGTH = 1.9, 1.25, 1.5, 15.0
LAMP_GAP = 3.2
FOCAL = 0.62 * SIZE
GOLD = np.array([1.0, 0.76, 0.2])


def _over(under: Array, colour: Array, amount: Array) -> Array:
    mixed: Array = under + (colour - under) * amount[..., None]
    return mixed


def _room(u: Array, v: Array) -> Array:
    """Follow each pixel's ray, which goes `u` across and `v` down for each metre ahead."""
    to_wall = HALF_WIDTH / np.abs(u)
    to_level = np.where(v > 0, EYE, HEADROOM) / np.abs(v)
    z = np.minimum(np.minimum(to_wall, to_level), LENGTH)
    x, height = u * z, EYE - v * z
    blur_width = z * z / FOCAL / 2 + 0.01

    def lines(metres: Array, gap: float, width: float) -> Array:
        off = np.abs((metres / gap) % 1 - 0.5) * gap
        strength: Array = bell(off, width + blur_width) * width / (width + blur_width)
        return strength

    paper = 1 - 0.16 * lines(z, 0.4, 0.05) - 0.55 * (height < 0.16)
    colour = paper[..., None] * np.array([0.8, 0.7, 0.27])
    # Side passages, left and right in turn.
    side = (z + np.where(u > 0, 0, 4.2) - 5.4) % 8.4
    colour *= 1 - 0.8 * ((side < 1.9) * (1 - side / 5))[..., None]
    tiles = 1 - 0.4 * np.maximum(lines(x, 0.8, 0.015), lines(z, 0.8, 0.015))
    ceiling = (to_level < to_wall) * (v < 0) * 1.0
    colour = _over(colour, tiles[..., None] * np.array([0.56, 0.52, 0.36]), ceiling)
    colour = _over(colour, np.array([0.56, 0.44, 0.19]), (to_level < to_wall) * (v > 0) * 1.0)
    colour = _over(colour, np.array([0.62, 0.53, 0.2]), (z >= LENGTH) * 1.0)

    corners = smoothstep(-0.5, 0.9, np.hypot(HALF_WIDTH - np.abs(x), 1.4 - np.abs(height - 1.38)))
    light = (0.72 + 0.2 * np.cos(TAU * z / LAMP_GAP)) * (0.45 + 0.55 * corners) * np.exp(-z / 13)
    along = (z + LAMP_GAP / 2) % LAMP_GAP - LAMP_GAP / 2
    lamps = ceiling * (z > 5) * (z < LENGTH) * inside(box(x, along, 0.55, 0.3) / blur_width)
    glow = lamps + 0.7 * blur(lamps, 14)
    lit: Array = colour * light[..., None] + glow[..., None] * np.array([0.8, 0.78, 0.6])
    return lit


def _chest() -> Array:
    """RGBA, drawn at twice the size and in hundredths of the picture from its middle."""
    image = Image.new("RGBA", (2 * SIZE, 2 * SIZE))
    draw = ImageDraw.Draw(image)

    def slab(colour: str, top: float, bottom: float, *spans: float) -> None:
        """A trapezium and its mirror image: the top's two ends, then the bottom's."""
        corners = [(spans[0], top), (spans[1], top), (spans[3], bottom), (spans[2], bottom)]
        for side in (-1, 1):
            points = [(SIZE * (1 + side * x / 50), SIZE * (1 + y / 50)) for x, y in corners]
            draw.polygon(points, colour)

    slab("#3a2410", 2.6, 9.5, 0, 10.2, 0, 9.2)
    slab("#a86f24", 3.4, 9.5, 0, 9.3, 0, 8.4)
    for y in (5.3, 7.4):
        slab("#7c4e18", y, y + 0.22, 0, 8.8, 0, 8.8)
    slab("#4b3016", 9.5, 12.4, 0, 9.2, 0, 11)
    slab("#ffe9a0", 10, 11.9, 0, 8.5, 0, 9.7)
    for plank, colour in enumerate(("#6b421c", "#5b3717", "#4a2c13")):
        top, inset = 12.4 + 2.7 * plank, 0.15 * plank
        slab("#24150a", top, top + 2.7, 0, 11 - inset, 0, 10.85 - inset)
        slab(colour, top, top + 2.45, 0, 11 - inset, 0, 10.85 - inset)
    slab("#26262a", 12.4, 20.5, 6.2, 7.9, 6, 7.7)
    slab("#1b1b1e", 20.1, 21.1, 0, 11, 0, 11)
    slab("#e0a92e", 12.4, 15.8, 0, 1.5, 0, 1.2)
    slab("#24150a", 13.4, 15, 0, 0.22, 0, 0.4)
    return np.asarray(image.reduce(2), dtype=np.float64) / 255


def start(_: Rng) -> Array:
    y, x = np.mgrid[:SIZE, :SIZE] + 0.5 - SIZE / 2
    picture = _room(x / FOCAL, y / FOCAL)
    x, y = x * 100 / SIZE, y * 100 / SIZE
    picture *= 1 - 0.75 * (bell(x, 14) * bell(y - 21, 2.4))[..., None]
    chest = _chest()
    picture = _over(picture, chest[..., :3], chest[..., 3])

    rays = 0.75 + 0.25 * np.cos(17 * np.arctan2(x, 22 - y))
    beam = bell(x / np.maximum(22 - y, 1), 0.6) * smoothstep(12, 10, y) * bell(y - 12, 15)
    shine = 0.5 * beam * rays + 0.28 * bell(np.hypot(x, y + 3), 11)
    picture += shine[..., None] * GOLD

    tilt, size = -0.42, 9.0
    along = (x + 1j * (y + 3.6)) * np.exp(-1j * tilt) / size
    distance = outline(along.real, along.imag) * size * SIZE / 100
    dome = np.sqrt(np.clip(-distance / 9, 0, 1))
    shade = 0.95 + 2.2 * np.gradient(blur(dome, 1.5), axis=0)
    picture = _over(picture, np.array([0.2, 0.11, 0.02]), inside(distance - 3))
    picture = _over(picture, shade[..., None] * GOLD + 0.12 * dome[..., None], inside(distance))
    vignette: Array = picture * (0.16 + 0.84 * bell(np.hypot(x, y), 40))[..., None]
    return vignette
