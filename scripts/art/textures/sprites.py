"""Effect and HUD sprites, as RGBA."""

import numpy as np

from art.common import Array, Rng, bell, smoothstep
from art.textures.fields import box, centred, clouds, grid, inside, noise


def _white(alpha: Array) -> Array:
    # Clear pixels keep the colour too, or filtering would draw a dark fringe.
    return np.dstack([np.ones((*alpha.shape, 3)), alpha])


def _black(alpha: Array) -> Array:
    return np.dstack([np.zeros((*alpha.shape, 3)), alpha])


def _polar(size: int) -> tuple[Array, Array]:
    """Radius, and the angle clockwise from straight up."""
    x, y = centred(size)
    return np.hypot(x, y), np.arctan2(x, y)


def _spikes(rng: Rng, angle: Array, count: int, sharpness: float) -> Array:
    """Uneven peaks from 0 to 1 round a circle."""
    knots = np.linspace(-np.pi, np.pi, count, endpoint=False) + rng.uniform(-1, 1, count) / count
    peaks = [
        rng.uniform(0.55, 1) * np.exp(-sharpness * np.arccos(np.cos(angle - knot)))
        for knot in knots
    ]
    tallest: Array = np.maximum.reduce(peaks)
    return tallest


def glow(_: Rng) -> Array:
    radius, _angle = _polar(128)
    return _white(
        (0.55 * bell(radius, 0.25) + 0.45 * bell(radius, 0.6)) * inside(radius - 0.7, 0.3)
    )


def beam(_: Rng) -> Array:
    x, y = centred(64)
    across = (0.45 * bell(x, 0.2) + 0.55 * bell(x, 0.65)) * smoothstep(1, 0.5, np.abs(x))
    return _white(across * smoothstep(1, -0.9, y))


def ghost(_: Rng) -> Array:
    """A sheet with a wavy hem, brightest at its rim. The eyes stay dark under any tint."""
    x, y = centred(96)
    x = x * 0.5
    above = np.maximum(y - 0.55, 0)
    outline = np.hypot(x, above) - 0.34 - 0.085 * np.maximum(0.55 - y, 0)
    outline = np.maximum(outline, 0.06 * np.cos(x * 27) - 0.88 - y)
    rim = bell(outline, 0.07)
    eyes = inside(np.hypot(np.abs(x) - 0.125, (y - 0.55) * 0.6) - 0.058, 0.012)
    sheet = inside(outline, 0.015) * (0.55 + 0.45 * rim) * (0.45 + 0.55 * smoothstep(-1, 0.2, y))
    shade = 1 - 0.95 * eyes
    return np.dstack([shade, shade, shade, np.maximum(sheet, eyes)])


def flame(rng: Rng) -> Array:
    x, y = centred(128)
    height = (y + 1) / 2
    sway = x + height * (0.10 * noise(rng, 128, 9, 11) + 0.045 * noise(rng, 128, 3, 6))
    width = 1.75 * np.sqrt(height) * (1 - height) ** 1.1 + 0.01
    heat = 1 - np.abs(sway) / width + 0.42 * height * noise(rng, 128, 2.5, 10) - 0.25 * height
    edge = smoothstep(1, 0.85, np.abs(x)) * smoothstep(1, 0.8, y) * smoothstep(-1, -0.65, y)
    return _white(smoothstep(-0.05, 0.7, heat) * edge)


def sparkle(_: Rng) -> Array:
    """Three four-pointed stars, with nothing in the middle that could pass for a flash."""
    x, y = centred(128)
    stars = ((-0.3, 0.25, 0.62), (0.5, -0.15, 0.42), (-0.15, -0.62, 0.3))
    shapes = [np.sqrt(np.abs(x - a) / r) + np.sqrt(np.abs(y - b) / r) for a, b, r in stars]
    return _white(smoothstep(1.05, 0.9, np.minimum.reduce(shapes)))


def bubble(_: Rng) -> Array:
    x, y = centred(128)
    radius = np.hypot(x, y)
    film = (0.16 + 0.8 * smoothstep(0.6, 0.92, radius) ** 2) * smoothstep(0.97, 0.92, radius)
    return _white(np.clip(film + bell(np.hypot(x + 0.35, y - 0.42), 0.14), 0, 1))


def confetti(rng: Rng) -> Array:
    x, y = centred(128)
    colours = ((1, 0.3, 0.4), (1, 0.85, 0.2), (0.3, 0.85, 0.45), (0.3, 0.7, 1), (0.85, 0.45, 1))
    picture = _white(np.zeros_like(x))
    for piece in range(40):
        reach = 0.88 * np.sqrt(rng.random())
        way, tilt = rng.uniform(0, 2 * np.pi, 2)
        across, up = x - reach * np.cos(way), y - reach * np.sin(way)
        along = np.abs(across * np.cos(tilt) + up * np.sin(tilt))
        aside = np.abs(up * np.cos(tilt) - across * np.sin(tilt))
        picture[(along < 0.06) & (aside < 0.035)] = (*colours[piece % len(colours)], 1)
    return picture


def flash(rng: Rng) -> Array:
    radius, angle = _polar(128)
    reach = 0.22 + 0.9 * _spikes(rng, angle, 7, 5) + 0.16 * _spikes(rng, angle, 23, 20)
    star = smoothstep(1, 0.35, radius / reach) + 0.4 * bell(radius, 0.5)
    return _white(np.minimum(star, 1) * smoothstep(1, 0.8, radius))


def smoke(rng: Rng) -> Array:
    radius, _ = _polar(128)
    puff = smoothstep(0.95, 0.1, radius + 0.10 * clouds(rng, 128, 8))
    return _white(puff * (0.76 + 0.11 * clouds(rng, 128, 6)) * smoothstep(1, 0.8, radius))


def particle(_: Rng) -> Array:
    """White on black, since the engine's particles show as much as their texture is red."""
    radius, _angle = _polar(64)
    return np.dstack([np.sqrt(smoothstep(0.95, 0.1, radius))] * 3 + [np.ones_like(radius)])


def ring(_: Rng) -> Array:
    radius, _angle = _polar(256)
    halo = 0.75 * bell(radius - 0.8, 0.02) + 0.4 * np.exp(-np.abs(radius - 0.8) / 0.075)
    return _white(halo * smoothstep(1, 0.88, radius))


def crosshair(_: Rng) -> Array:
    radius, _angle = _polar(32)
    dot = inside(radius - 0.62, 0.06)
    return np.dstack([dot, dot, dot, inside(radius - 0.86, 0.07) * (0.75 + 0.25 * dot)])


def hitmarker(_: Rng) -> Array:
    x, y = centred(64)
    along, across = (np.abs(x) + np.abs(y)) / np.sqrt(2), (np.abs(x) - np.abs(y)) / np.sqrt(2)
    return _white(inside(box(along - 0.8, across, 0.36, 0.085, 0.05), 0.025))


def hurt_edge(_: Rng) -> Array:
    x, y = centred(128)
    return _white(1 - 0.75 * ((1 - np.abs(x) ** 3) * (1 - np.abs(y) ** 3)) ** 1.3)


def damage_arc(_: Rng) -> Array:
    radius, angle = _polar(128)
    side = np.abs(angle)
    outer = 0.74 + 0.11 * (1 - (side / 0.66) ** 2) + 0.13 * np.maximum(1 - side / 0.16, 0)
    wedge = inside(radius - outer, 0.015) * smoothstep(0.68, 0.78, radius)
    return _white(wedge * smoothstep(0.66, 0.35, side))


def bullet_hole(rng: Rng) -> Array:
    radius, angle = _polar(64)
    hole = inside(radius - 0.24 - 0.025 * noise(rng, 64, 2), 0.05)
    cracks = smoothstep(1, 0.6, radius / (0.3 + 0.8 * _spikes(rng, angle, 9, 9)))
    dust = bell(radius, 0.58) * (0.5 + 0.12 * noise(rng, 64, 0.8))
    return _black(np.maximum(hole, 0.4 * cracks + dust) * smoothstep(1, 0.75, radius))


def scorch(rng: Rng) -> Array:
    radius, angle = _polar(128)
    reach = 0.72 + 0.36 * _spikes(rng, angle, 21, 8)
    soot = smoothstep(1, 0.2, radius / reach + 0.07 * clouds(rng, 128, 5, 0.7))
    return _black(0.94 * soot * smoothstep(1, 0.85, radius))


def shadow(_: Rng) -> Array:
    radius, _angle = _polar(64)
    return _black(smoothstep(1, 0.1, radius))


def arrow(_: Rng) -> Array:
    """The player as seen from above, facing up: white, with a dark edge."""
    x, y = grid(48)
    across = np.abs(x - 24)
    distance = np.maximum(across * 0.91 - (y - 6) * 0.41, (y - 32) * 0.89 - across * 0.45)
    return np.dstack([*[inside(distance)] * 3, inside(distance - 2.5)])
