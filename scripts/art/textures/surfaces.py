"""What the themes' walls, floors and ceilings are made of. All are small, for the download."""

import numpy as np

from art.common import TAU, Array, Rng, bell, smoothstep
from art.textures.fields import (
    blur,
    clouds,
    emboss,
    grid,
    inside,
    mix,
    noise,
    offset,
    with_mean,
)

SIZE = 128


def _joints(x: Array, y: Array, across: float, down: float) -> Array:
    """Distance to the nearest line of a grid."""
    return np.minimum(np.abs(offset(x, across)), np.abs(offset(y, down)))


def _pebbles(rng: Rng, count: int, warp: float) -> tuple[Array, Array]:
    """Splits the picture into cells. Gives the distance to a cell's edge, and a tone for each."""
    x, y = grid(SIZE)
    x, y = x + warp * noise(rng, SIZE, 6), y + warp * noise(rng, SIZE, 6)
    seeds = rng.uniform(0, SIZE, (count, 2))
    away = np.array([np.hypot(offset(x, SIZE, a), offset(y, SIZE, b)) for a, b in seeds])
    nearest = np.sort(away, axis=0)
    return nearest[1] - nearest[0], rng.uniform(-1, 1, count)[away.argmin(axis=0)]


def concrete(rng: Rng) -> Array:
    x, y = grid(SIZE)
    slab = 1 + 0.025 * clouds(rng, SIZE, 12, 0.75) - 0.2 * bell(_joints(x, y, SIZE, SIZE), 0.9)
    return with_mean(slab - 0.1 * smoothstep(2.2, 3, noise(rng, SIZE, 0.6)))


def brick(rng: Rng) -> Array:
    x, y = grid(SIZE)
    row = (y // 16).astype(int)
    x = (x + 16 * (row % 2)) % SIZE
    clay = rng.uniform(0.8, 1.08, (8, 4))[row, (x // 32).astype(int)]
    face = inside(1.2 - _joints(x, y, 32, 16))
    return with_mean(mix(0.62, clay + 0.02 * noise(rng, SIZE, 1.5), face) + 0.18 * emboss(face))


def tiles(rng: Rng) -> Array:
    x, y = grid(SIZE)
    glaze = rng.uniform(0.96, 1.02, (4, 4))[(y // 32).astype(int), (x // 32).astype(int)]
    face = inside(1 - _joints(x, y, 32, 32))
    return with_mean(mix(0.66, glaze, face) + 0.12 * emboss(face), 0.88)


def chequer(_: Rng) -> Array:
    x, y = grid(SIZE)
    return np.where((x // 64 + y // 64) % 2 == 0, 0.95, 0.55)


def plate(_: Rng) -> Array:
    x, y = grid(SIZE)
    edge = _joints(x, y, SIZE, SIZE)
    rivets = inside(np.hypot(offset(x, 16, 8), offset(y, 16, 8)) - 2) * (edge < 12)
    relief = inside(1.2 - edge) + rivets
    return with_mean(0.7 + 0.3 * inside(1.2 - edge) + 0.4 * emboss(relief) - 0.06 * bell(edge, 9))


def rock(rng: Rng) -> Array:
    edge, tone = _pebbles(rng, 14, 2.5)
    height = blur(np.minimum(edge, 7), 0.8) + 0.9 * clouds(rng, SIZE, 6, 0.55)
    return with_mean(1 + 0.06 * tone + 0.15 * emboss(height) - 0.2 * bell(edge, 1.6))


def leaves(rng: Rng) -> Array:
    edge, tone = _pebbles(rng, 260, 0.8)
    return with_mean((1 + 0.28 * tone) * (1 - 0.4 * bell(edge, 1.3)), 0.7)


def siding(_: Rng) -> Array:
    lap = grid(64)[1] % 16
    return with_mean(0.9 + 0.008 * lap - 0.4 * bell(lap, 1.8))


def damask(_: Rng) -> Array:
    x, y = grid(SIZE)

    def flower(across: Array, down: Array) -> Array:
        angle, reach = np.arctan2(across, -down), np.hypot(across * 1.35, down)
        petals = 17 + 7 * np.cos(7 * angle) + 4 * np.cos(2 * angle)
        return inside(reach - petals) * inside(2 - np.abs(reach - 8))

    ink = flower(x - 64, y - 64) + flower(offset(x, SIZE), offset(y, SIZE))
    ogee = np.abs(x - 64) - 32 + 25 * np.cos(TAU * y / SIZE)
    return with_mean(1 + 0.3 * (ink + inside(np.abs(ogee) - 1.3)), 0.74)


def hotel_carpet(_: Rng) -> Array:
    x, y = grid(SIZE)
    across, down = np.abs(x - 64), np.abs(y - 64)
    octagon = np.maximum(np.maximum(across, down), (across + down) * 0.72)
    gold = inside(np.abs(octagon - 50) - 1.6) + inside(across + down - 9)
    gold += inside(118 - across - down)
    dark = inside(np.abs(octagon - 30) - 7) + inside(57 - octagon)
    ground = mix(np.array([0.62, 0.08, 0.09]), np.array([0.36, 0.04, 0.07]), dark[..., None])
    return mix(ground, np.array([0.8, 0.52, 0.2]), gold[..., None])


def water(rng: Rng) -> Array:
    """The net of light that ripples throw."""
    edge, _ = _pebbles(rng, 22, 3.5)
    net = blur(0.75 * bell(edge, 1.5) + 0.3 * bell(edge, 6), 0.6)
    return mix(np.array([0.2, 0.66, 0.74]), np.array([0.86, 1, 1]), _steps(net, 10)[..., None])


def _steps(field: Array, count: int) -> Array:
    stepped: Array = np.round(np.clip(field, 0, 1) * count) / count
    return stepped


def stars(rng: Rng) -> Array:
    light = (rng.random((256, 256)) < 0.0022) * rng.uniform(0.4, 1, (256, 256)) ** 2
    return mix(np.array([0.025, 0.035, 0.09]), np.ones(3), _steps(light, 5)[..., None])


def aurora(rng: Rng) -> Array:
    """The last level's sky."""
    veil = _steps(smoothstep(-1.4, 2.4, clouds(rng, 512, 40, 0.35)), 36)
    stops = np.array([(0.04, 0.04, 0.16), (0.24, 0.12, 0.42), (0.66, 0.28, 0.48), (1, 0.68, 0.42)])
    sky = np.dstack([np.interp(veil, np.linspace(0, 1, 4), channel) for channel in stops.T])
    return np.where(rng.random((512, 512, 1)) < 0.002, 1.0, sky)


def books(rng: Rng) -> Array:
    """Four shelves, full."""
    cloth = np.array(
        [[150, 44, 40], [46, 92, 70], [50, 70, 120], [176, 136, 76], [104, 62, 40], [206, 190, 156]]
    )
    pixels: Array = np.full((256, 256, 3), (30.0, 20.0, 14.0))
    for foot in range(58, 256, 64):
        left = 6
        while left < 252:
            right, top = min(left + int(rng.integers(5, 12)), 256), foot - int(rng.integers(36, 52))
            if rng.random() > 0.06:
                spine = pixels[top:foot, left:right]
                spine[:] = cloth[rng.integers(len(cloth))] * rng.choice([0.75, 1])
                spine[[5, 8, -6], :] = (200, 164, 84)
                spine[:, -1] *= 0.45
            left = right
        pixels[foot : foot + 6] = (134, 90, 52)
    pixels[:, :6] = (116, 76, 44)
    return pixels / 255
