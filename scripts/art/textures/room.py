"""Walls, floor and ceiling."""

import numpy as np

from art.common import TAU, Array, Rng, bell, smoothstep
from art.textures.fields import (
    blur,
    box,
    clouds,
    emboss,
    grid,
    inside,
    mix,
    noise,
    offset,
    scratches,
    with_mean,
)


def wallpaper(rng: Rng) -> Array:
    size, repeat = 512, 512 / 6
    x, y = grid(size)
    wide = np.abs(offset(x, repeat, repeat / 2))
    narrow = np.abs(offset(x, repeat))

    def chevron(across: Array, period: float, at: float, reach: float, weight: float) -> Array:
        arm = np.abs(offset(y - 1.15 * across, period, at))
        return inside(arm - weight, 1.1) * inside(across - reach)

    # The broad band outlives the motifs in the mipmaps, so far walls still look striped.
    ink = 0.26 * inside(narrow - 13, 1.2)
    ink += 0.50 * bell(narrow - 14.5, 1.1) + 0.26 * bell(narrow - 19, 0.8)
    ink += 0.42 * chevron(narrow, 16, 0, 6.5, 2)
    ink += 0.90 * chevron(wide, 64, 8, 13, 3.8) + 0.62 * chevron(wide, 64, 20, 10, 2.2)
    ink += 0.70 * inside(wide * 1.7 + np.abs(offset(y, 64, 41)) - 8.5, 1.3)
    ink += 0.40 * inside(wide - 0.8) * inside(np.abs(offset(y, 64, 55)) - 5)
    ink *= 1 + 0.09 * clouds(rng, size, 12, 0.8)

    paper = 1 - 0.21 * blur(ink, 0.45) + 0.035 * emboss(ink)
    paper += 0.010 * noise(rng, size, 0.4, 1.6) + 0.006 * noise(rng, size, 0.6)
    paper += 0.006 * noise(rng, size, 3, 50) + 0.005 * clouds(rng, size, 24)
    seam = offset(x, size, 2 * repeat + 23)
    lift = 1 + 0.35 * noise(rng, size, 20)
    paper += lift * (0.04 * bell(seam - 1.6, 0.9) - 0.09 * bell(seam, 0.8) - 0.015 * bell(seam, 6))
    return with_mean(paper)


def carpet(rng: Rng) -> Array:
    size = 512
    x, y = grid(size)
    row, column = (y // 4).astype(int), (x // 4).astype(int)
    loop_x, loop_y = column * 4 + 2.0, row * 4 + 2.0
    loops = np.cos(TAU * (y / 4 + column / 2) + 0.6 * noise(rng, size, 2))

    # The pattern is sampled once a loop, which gives it the stepped edge of a weave.
    diamond = np.abs(offset(loop_x, 64)) + np.abs(offset(loop_y, 64))
    weave = -bell(diamond - 32, 4) + 0.45 * bell(np.abs(diamond - 32) - 11, 3)
    weave -= 0.9 * inside(diamond - 10) + 0.45 * inside(58 - diamond)

    pile = 1 + 0.062 * blur(weave, 0.7) + 0.026 * loops
    pile += 0.016 * rng.standard_normal((size // 4, size // 4))[row, column]
    pile += 0.040 * noise(rng, size, 0.55) + 0.016 * clouds(rng, size, 10, 0.8)
    return with_mean(pile)


def ceiling(rng: Rng) -> Array:
    size = 256
    x, y = grid(size)
    edge = np.minimum(np.abs(offset(x, size)), np.abs(offset(y, size)))
    pinholes = blur((rng.random((size, size)) < 0.022) * rng.uniform(0.5, 1, (size, size)), 0.5)
    fissures = scratches(rng, size, 330, 5, 0.45)
    tile = 0.86 + 0.008 * clouds(rng, size, 16, 0.85) - 0.30 * pinholes - 0.22 * fissures
    tile -= 0.06 * emboss(fissures)
    tile *= 1 - 0.40 * bell(edge - 4.5, 1.3) - 0.10 * np.exp(-edge / 11)
    bar = 0.88 + 0.008 * noise(rng, size, 4) - 0.025 * edge
    return with_mean(mix(tile, bar, inside(edge - 3.2)))


def grime(rng: Rng) -> Array:
    size = 256
    damp = clouds(rng, size, 11, 0.4)
    # Dividing by the slope keeps a tide mark equally thin on steep and shallow shores.
    slope = np.hypot(emboss(damp), emboss(damp.T).T) + 0.02
    tide = 0.4 + 0.6 * smoothstep(-1, 1, noise(rng, size, 7))
    stain = 0.09 * smoothstep(-0.3, 1.8, damp) + 0.04 * smoothstep(0, 2.5, clouds(rng, size, 6))
    for level, depth in ((1.1, 0.11), (1.7, 0.08)):
        shore = (damp - level) / slope
        stain += depth * (tide * bell(shore, 1.0) + 0.3 * inside(-shore, 1))
    stain += 0.2 * smoothstep(1.7, 3.2, damp + 0.25 * noise(rng, size, 1.2))
    stain = blur(stain, 0.45)
    return 1 - 0.45 * stain / float(stain.max())


def lamp(_: Rng) -> Array:
    x, y = grid(128)
    x, y = x - 64, y - 64
    tubes = bell(offset(y, 36), 8) * inside(np.abs(y) - 52, 4) * inside(np.abs(x) - 52, 7)
    prisms = np.cos(TAU * (x + y) / 8) * np.cos(TAU * (x - y) / 8)
    opening = box(x, y, 59, 58, 2)
    diffuser = 0.85 + 0.18 * tubes + 0.025 * prisms - 0.12 * bell(opening, 6)
    frame = 0.66 - 0.24 * bell(opening - 0.5, 1.1) - 0.14 * bell(box(x, y, 64, 64), 1.5)
    return mix(frame, diffuser, inside(opening))
