"""Colours a body's texels. The game draws texture times light, so fine shape is painted on."""

import numpy as np
from numpy.typing import NDArray

from art.common import Array, Rng, smoothstep
from art.models.body import Body, Paint
from art.models.sculpting import OUTSIDE, Field, melt

PALEST = 0.72


def noise(points: Array, scale: float | Array, rng: Rng) -> Array:
    """From about -1 to 1, changing over 1 / `scale` metres."""
    ways = rng.normal(size=(2, 3, 9))
    bent = points * scale @ ways[0] + np.sin(points * scale @ ways[1]) + rng.uniform(0, 7, 9)
    found: Array = np.sin(bent).sum(1) / 3.5
    return found


def halo() -> NDArray[np.uint8]:
    """White, fading out from the middle, as RGBA."""
    out = np.hypot(*np.meshgrid(*[np.linspace(-1, 1, 16)] * 2))
    alpha = np.clip(1 - out, 0, 1) ** 2
    return (np.dstack([np.ones((16, 16, 3)), alpha]) * 255).astype(np.uint8)


def swatch(paint: Paint) -> Array:
    """Its colour, its blotches' colour, and 1 if it glows."""
    parts = [*paint.colour, *(paint.blotch or paint.colour), 255 * paint.glows]
    return np.array([part / 255 for part in parts])


def colours(body: Body, field: Field, points: Array, trims: Array, rng: Rng) -> Array:
    """sRGB for each point. `trims` has the index of the trim that it is on, or -1 on the flesh."""
    is_flesh = trims < 0
    points = points.copy()
    for _ in range(2):
        on = points[is_flesh]
        points[is_flesh] = on - field.normals(on) * np.clip(field.at(on), -0.02, 0.02)[:, None]
    paints = np.array([*(swatch(trim.paint) for trim in body.trims), swatch(body.skin)])
    paints = paints[trims.astype(int)]
    lay_solids(body, points, is_flesh, paints)

    patches = 0.7 * noise(points, 9, rng) + 0.5 * noise(points, 30, rng)
    veins = smoothstep(0.09, 0.0, np.abs(noise(points, np.array([24, 11, 24]), rng)))
    blotched = np.maximum(smoothstep(-0.35, 0.9, patches), 0.6 * veins)[:, None]
    colour = paints[:, :3] + (paints[:, 3:6] - paints[:, :3]) * blotched

    grain = 1 + 0.07 * noise(points, 110, rng) + 0.1 * noise(points, np.array([60, 7, 60]), rng)
    shade = grain * (0.7 + 0.3 * smoothstep(0.0, 0.9, points[:, 1]))
    on = points[is_flesh]
    crease, hollow = field.crowding(on, 0.018), field.crowding(on, 0.07)
    shade[is_flesh] *= (
        np.clip(1 - 3.2 * (crease - 0.44), 0.15, 1.15)
        * np.clip(1 - 1.9 * (hollow - 0.33), 0.2, 1.05)
        * (0.92 + 0.25 * field.normals(on)[:, 1])
    )
    shade[~is_flesh] *= 0.65 + 0.3 * smoothstep(0.0, 0.035, field.at(points[~is_flesh]))
    shaded = colour * shade[:, None]
    # Under a lamp, anything paler would burn out to white.
    shaded /= (1 + (shaded.max(1, keepdims=True) / PALEST) ** 4) ** 0.25
    lit: Array = shaded + (colour - shaded) * paints[:, 6:]
    return lit


def lay_solids(body: Body, points: Array, is_flesh: NDArray[np.bool_], paints: Array) -> None:
    """Gives each point the paint of the solid that shaped it, and then the stains."""
    distance = np.full(len(points), OUTSIDE)
    for solid in sorted(body.solids, key=lambda solid: solid.effect == "stain"):
        low, high = solid.bounds(0.02)
        near = np.all((points > low) & (points < high), axis=1)
        # A stain lies on trims too, but leaves what glows alone unless it glows itself.
        takes = (paints[:, 6] > 0.5) == solid.paint.glows if solid.effect == "stain" else is_flesh
        near = np.flatnonzero(near & takes)
        own = solid.distance(points[near])
        if solid.effect == "stain":
            share = smoothstep(solid.blend, -solid.blend, own)
        else:
            sign = 1 if solid.effect == "add" else -1
            soft = min(solid.blend, 0.012)
            share = smoothstep(soft, -soft, own - sign * distance[near])
            distance[near] = sign * melt(sign * distance[near], own, solid.blend)
        paints[near] += (swatch(solid.paint) - paints[near]) * share[:, None]
