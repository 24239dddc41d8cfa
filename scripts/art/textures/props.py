"""Surfaces of furniture, doors and bodies."""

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

SIZE = 256


def _grain(rng: Rng) -> Array:
    """Timber whose fibres run along x."""
    _, y = grid(SIZE)
    rings = np.sin(TAU * (y / 8 + 0.9 * noise(rng, SIZE, 38, 9)))
    fibres = 0.028 * noise(rng, SIZE, 9, 0.45) + 0.025 * noise(rng, SIZE, 40, 4)
    return 1 - 0.12 * smoothstep(0.2, 1, rings) + fibres


def _nail(x: Array, y: Array) -> Array:
    head: Array = (
        1 - 0.5 * inside(np.hypot(x, y) - 2.6) + 0.35 * bell(np.hypot(x + 0.5, y + 0.7), 1.1)
    )
    return head


def _planks(rng: Rng, count: int) -> Array:
    _, y = grid(SIZE)
    width = SIZE / count
    boards: Array = np.zeros((SIZE, SIZE))
    for index in range(count):
        boards = np.where(y // width == index, _grain(rng) * rng.uniform(0.92, 1.05), boards)
    gap = offset(y, width)
    shaded: Array = boards * (
        1 - 0.5 * bell(gap, 1.4) - 0.08 * bell(gap, 5) + 0.12 * bell(gap - 2.5, 1)
    )
    return shaded


def wood(rng: Rng) -> Array:
    x, y = grid(SIZE)
    joint = offset(x - np.array([40, 170, 95, 220])[(y // 64).astype(int)], SIZE)
    boards = _planks(rng, 4) * (1 - 0.4 * bell(joint, 1))
    boards *= _nail(np.abs(joint) - 8, offset(y, 32, 16))
    return with_mean(boards - 0.1 * scratches(rng, SIZE, 25, 20, 0.02))


def crate(rng: Rng) -> Array:
    x, y = grid(SIZE)
    x, y = x - 128, y - 128
    face = 0.86 * _planks(rng, 6).T

    def batten(under: Array, distance: Array, timber: Array) -> Array:
        cover = inside(distance)
        shaded = under * (1 - 0.45 * np.exp(-np.maximum(distance, 0) / 4))
        return mix(shaded, timber + 0.3 * emboss(blur(cover, 1)), cover)

    rows, columns = np.indices((SIZE, SIZE))
    slanted = _grain(rng)[(rows + columns + 128) % SIZE, (columns - rows) // 2 % SIZE]
    face = batten(face, np.abs(x + y) / np.sqrt(2) - 16, slanted)
    face = batten(face, 98 - np.abs(x), _grain(rng).T)
    face = batten(face, 98 - np.abs(y), 1.03 * _grain(rng))
    for nail_x, nail_y in ((118, 107), (106, 119), (0, 113), (113, 0)):
        face *= _nail(np.abs(x) - nail_x, np.abs(y) - nail_y)
    face *= _nail(np.abs(x - y) - 164, x + y)
    return with_mean(face * (1 - 0.25 * bell(box(x, y, 128, 128), 2.5)))


def metal(rng: Rng) -> Array:
    steel = 1 + 0.026 * noise(rng, SIZE, 16, 0.4) + 0.022 * clouds(rng, SIZE, 20, 0.6)
    steel += 0.20 * scratches(rng, SIZE, 50, 26, 0.015) - 0.25 * scratches(rng, SIZE, 60, 9, 0.06)
    steel -= 0.13 * smoothstep(1.2, 2.8, clouds(rng, SIZE, 8, 0.85))
    return with_mean(steel)


def fabric(rng: Rng) -> Array:
    x, y = grid(128)
    twill = 0.05 * np.sin(TAU * (x + y) / 4)
    threads = 0.025 * (noise(rng, 128, 5, 0.5) + noise(rng, 128, 0.5, 5))
    return with_mean(1 + twill + threads + 0.022 * clouds(rng, 128, 10))


def skin(rng: Rng) -> Array:
    hide = 1 + 0.05 * clouds(rng, SIZE, 12, 0.7) + 0.012 * noise(rng, SIZE, 0.6)
    for radius, depth in ((16, 0.22), (8, 0.12)):
        veins = bell(clouds(rng, SIZE, radius, 0.35), 0.08)
        hide -= depth * blur(veins, 0.6) * smoothstep(-1, 1, noise(rng, SIZE, 16))
    folds = np.sqrt(np.abs(noise(rng, SIZE, 15, 2.5)))
    hide += (0.2 * emboss(folds) + 0.07 * (folds - 1)) * smoothstep(-0.6, 1.2, noise(rng, SIZE, 20))
    hide -= 0.15 * smoothstep(2, 3.2, noise(rng, SIZE, 2))
    return with_mean(hide)


def hazard(rng: Rng) -> Array:
    x, y = grid(128)
    stripe = inside(np.abs(offset(x + y + 0.4 * noise(rng, 128, 1.5), 64)) - 16, 1)
    paint = mix(np.array([0.08, 0.075, 0.07]), np.array([0.95, 0.75, 0.08]), stripe[..., None])
    chips = smoothstep(1.6, 2, clouds(rng, 128, 4, 0.85)) + scratches(rng, 128, 26, 12, 0.04)
    worn = mix(paint, np.array([0.42, 0.40, 0.36]), 0.85 * np.clip(chips, 0, 1)[..., None])
    return worn * (0.93 + 0.045 * clouds(rng, 128, 10, 0.7))[..., None]
