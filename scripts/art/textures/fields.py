"""Noise and shapes as arrays of pixels. The noise wraps, so whatever is built of it tiles."""

import numpy as np

from art.common import TAU, Array, Rng, smoothstep


def grid(size: int) -> tuple[Array, Array]:
    """Pixel centres, as x rightwards and y downwards."""
    axis = np.arange(size) + 0.5
    x, y = np.meshgrid(axis, axis)
    return x, y


def centred(size: int) -> tuple[Array, Array]:
    """Coordinates that are exactly -1 and 1 on the outermost pixels, with y upwards."""
    axis = np.linspace(-1, 1, size)
    x, y = np.meshgrid(axis, -axis)
    return x, y


def offset(x: Array, period: float, at: float = 0) -> Array:
    """Signed distance to the nearest of the lines that repeat every `period` from `at`."""
    return (x - at + period / 2) % period - period / 2


def inside(distance: Array, soft: float = 0.7) -> Array:
    """Anti-aliased coverage of the shape where `distance` is negative."""
    return smoothstep(soft, -soft, distance)


def box(x: Array, y: Array, half_width: float, half_height: float, radius: float = 0) -> Array:
    """Signed distance to a rounded rectangle about the origin."""
    dx, dy = np.abs(x) - half_width + radius, np.abs(y) - half_height + radius
    outer: Array = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
    return outer + np.minimum(np.maximum(dx, dy), 0) - radius


def mix(under: Array | float, over: Array | float, amount: Array) -> Array:
    return under * (1 - amount) + over * amount


def blur(field: Array, across: float, down: float | None = None) -> Array:
    """Gaussian blur that wraps round the edges."""
    fx = np.fft.rfftfreq(field.shape[1])[None, :] * across
    fy = np.fft.fftfreq(field.shape[0])[:, None] * (across if down is None else down)
    return np.fft.irfft2(np.fft.rfft2(field) * np.exp(-(TAU**2) / 2 * (fx**2 + fy**2)))


def noise(rng: Rng, size: int, across: float, down: float | None = None) -> Array:
    """Smooth noise of zero mean and unit deviation, with features of the given radius."""
    field = blur(rng.standard_normal((size, size)), across, down)
    return (field - float(field.mean())) / float(field.std())


def clouds(rng: Rng, size: int, radius: float, roughness: float = 0.5) -> Array:
    """Octaves of noise from `radius` down to a pixel, of unit deviation."""
    field: Array = np.zeros((size, size))
    for octave in range(int(np.log2(radius)) + 1):
        field += roughness**octave * noise(rng, size, radius / 2**octave)
    return field / float(field.std())


def emboss(height: Array) -> Array:
    """Shading of a relief lit from above, where the lamps are."""
    return (np.roll(height, -1, 0) - np.roll(height, 1, 0)) / 2


def scratches(rng: Rng, size: int, count: int, length: float, wander: float) -> Array:
    """Hairlines that taper at both ends; `wander` turns straight scuffs into worm trails."""
    field = np.zeros((size, size))
    for _ in range(count):
        steps = int(length * rng.uniform(0.8, 3)) + 3
        heading = rng.uniform(0, TAU) + np.cumsum(rng.normal(0, wander, steps))
        x = (rng.uniform(0, size) + np.cumsum(np.cos(heading)) / 2).astype(int) % size
        y = (rng.uniform(0, size) + np.cumsum(np.sin(heading)) / 2).astype(int) % size
        field[y, x] = np.sin(np.linspace(0.3, np.pi - 0.3, steps)) * rng.uniform(0.4, 1)
    return blur(field, 0.5)


def with_mean(field: Array, mean: float = 0.8) -> Array:
    """Bring tinted surfaces to one brightness, so that a palette's colours mean the same on all."""
    return field * (mean / float(field.mean()))
