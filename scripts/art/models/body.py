"""A body's description: joints, the solids that are its flesh, and thin trims such as teeth.

Lengths are metres. x is to its left, y is up and z is ahead, as in the game.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, TypeAlias

import numpy as np

from art.common import TAU, Array

Place: TypeAlias = Sequence[float] | Array
"""x, y and z, and then a radius where one is needed."""
Effect: TypeAlias = Literal["add", "carve", "stain"]

SIDES = ((1, "L"), (-1, "R"))


def vec(place: Place) -> Array:
    return np.array(place[:3], dtype=float)


def ball(place: Place, radius: float) -> Array:
    return np.append(vec(place), radius)


def rotation(degrees: Place) -> Array:
    """Roll to its right, then pitch forward, then yaw to its left: the angles about z, x and y."""
    (cx, cy, cz), (sx, sy, sz) = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    pitch = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    yaw = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    roll = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    turned: Array = yaw @ pitch @ roll
    return turned


@dataclass(frozen=True)
class Paint:
    colour: tuple[int, int, int]
    blotch: tuple[int, int, int] | None = None
    """A second colour, in patches and veins."""
    glows: bool = False
    is_halo: bool = False

    def is_plain_light(self) -> bool:
        """It is drawn without the texture, in which a small light would blur away with distance."""
        return self.glows and self.blotch is None


BLACK = Paint((5, 4, 4))
IVORY = Paint((205, 195, 160), (120, 100, 65))


@dataclass
class Solid:
    """An ellipsoid, a rounded box, or the cone between two balls."""

    kind: Literal["cone", "lump", "block"]
    bone: str
    first: Array
    second: Array
    turn: Array
    paint: Paint
    effect: Effect
    blend: float
    """The width of the fillet where it meets what is there already."""

    def bounds(self, margin: float) -> tuple[Array, Array]:
        if self.kind == "cone":
            ends, reach = np.array([self.first, self.second]), margin + self.blend
            low, high = ends[:, :3] - ends[:, 3:], ends[:, :3] + ends[:, 3:]
            return low.min(0) - reach, high.max(0) + reach
        half = np.abs(self.turn) @ self.second + margin + self.blend
        return self.first - half, self.first + half

    def distance(self, points: Array) -> Array:
        """From each point to its surface. Inside, it is negative."""
        offset = points - self.first[:3].astype(points.dtype)
        if self.kind == "cone":
            axis = (self.second - self.first).astype(points.dtype)
            along = np.clip(offset @ axis[:3] / (float(axis[:3] @ axis[:3]) + 1e-9), 0, 1)
            found = length(offset - along[..., None] * axis[:3]) - self.first[3] - along * axis[3]
        elif self.kind == "lump":
            scaled = offset @ (self.turn / self.second).astype(points.dtype)
            size = length(scaled) + 1e-6
            found = size * (size - 1) / (length(scaled / self.second) + 1e-6)
        else:
            past = np.abs(offset @ self.turn) - self.second + 0.02
            found = length(np.maximum(past, 0)) + np.minimum(past.max(-1), 0) - 0.02
        return np.asarray(found)


def length(vectors: Array) -> Array:
    found: Array = np.sqrt(np.einsum("...i,...i", vectors, vectors))
    return found


@dataclass
class Trim:
    """What is too thin to sculpt, and so is built of its own few faces."""

    points: list[Array]
    bones: list[str]
    faces: list[tuple[int, ...]]
    paint: Paint
    piece: str
    """The mesh that it is part of. A prefab can hide any but the body."""


@dataclass
class Limb:
    """Three bones, of which the first two bend to put the third where a pose wants it."""

    bones: tuple[str, str, str]
    is_planted: bool


@dataclass
class Body:
    skin: Paint
    joints: dict[str, tuple[str | None, Array]] = field(default_factory=dict)
    """Each bone's parent and place, parents first."""
    limbs: list[Limb] = field(default_factory=list)
    solids: list[Solid] = field(default_factory=list)
    trims: list[Trim] = field(default_factory=list)
    face: Array = field(default_factory=lambda: np.zeros(4))
    """The ball that gets more than its share of triangles and texels."""

    def joint(self, name: str, parent: str | None, place: Place) -> None:
        self.joints[name] = (parent, vec(place))

    def at(self, bone: str) -> Array:
        return self.joints[bone][1]

    def flesh(
        self,
        bone: str,
        balls: Sequence[Place],
        paint: Paint | None = None,
        blend: float = 0.02,
        effect: Effect = "add",
    ) -> None:
        for first, second in pairwise(np.array(each, dtype=float) for each in balls):
            self.solids.append(
                Solid("cone", bone, first, second, np.eye(3), paint or self.skin, effect, blend)
            )

    def lump(
        self,
        bone: str,
        centre: Place,
        radii: Place,
        paint: Paint | None = None,
        turn: Place = (0, 0, 0),
        blend: float = 0.03,
        effect: Effect = "add",
        kind: Literal["lump", "block"] = "lump",
    ) -> None:
        paint = paint or self.skin
        self.solids.append(
            Solid(kind, bone, vec(centre), vec(radii), rotation(turn), paint, effect, blend)
        )

    def stain(self, balls: Sequence[Place], paint: Paint, blur: float = 0.006) -> None:
        self.flesh("", balls, paint, blur, "stain")

    def spike(
        self,
        bone: str | Sequence[str],
        balls: Sequence[Place],
        paint: Paint | None = None,
        sides: int = 3,
        piece: str = "Body",
    ) -> None:
        """A tube through the balls, which comes to a point wherever a radius is 0."""
        path = np.array(balls, dtype=float)
        trim, rings = Trim([], [], [], paint or self.skin, piece), []
        across = np.array([0.13, 0.21, 1.0])
        for index, (centre, way) in enumerate(zip(path, np.gradient(path, axis=0), strict=True)):
            way = way[:3] / length(way[:3])
            across = across - way * (across @ way)
            across = across / length(across)
            angles = np.arange(sides if centre[3] else 1) * TAU / sides
            ring = np.outer(np.cos(angles), across) + np.outer(
                np.sin(angles), np.cross(way, across)
            )
            rings.append([len(trim.points) + step % len(ring) for step in range(sides + 1)])
            trim.points += list(centre[:3] + ring * centre[3])
            trim.bones += [bone if isinstance(bone, str) else bone[index]] * len(ring)
        for low, high in pairwise(rings):
            for side in range(sides):
                corners = (low[side], low[side + 1], high[side + 1], high[side])
                trim.faces.append(tuple(dict.fromkeys(corners)))
        self.trims.append(trim)

    def bead(self, bone: str, centre: Place, radii: Place, paint: Paint, roll: float = 0) -> None:
        """A low dome that faces ahead: an eye."""
        angles = np.arange(6) * TAU / 6
        rim = np.stack([np.cos(angles), np.sin(angles), np.zeros(6)], 1)
        points = np.vstack([rim, [[0, 0, 1]]]) * vec(radii) @ rotation((0, 0, roll)).T + vec(centre)
        faces: list[tuple[int, ...]] = [(side, (side + 1) % 6, 6) for side in range(6)]
        self.trims.append(Trim(list(points), [bone] * 7, faces, paint, "Body"))

    def halo(self, bone: str, centre: Place, radius: float, glow: Paint) -> None:
        """A soft light that faces ahead, and shows from further than an eye does."""
        corners = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]) * radius + vec(centre)
        paint = Paint(glow.colour, glows=True, is_halo=True)
        self.trims.append(Trim(list(corners), [bone] * 4, [(0, 1, 2, 3)], paint, "Body"))

    def sheet(
        self,
        rows: Sequence[tuple[str, Sequence[Place]]],
        paint: Paint | None = None,
        piece: str = "Body",
    ) -> None:
        """Cloth or a wing, with two sides. Each row of places follows one bone."""
        wide = len(rows[0][1])
        points = [vec(place) for _, row in rows for place in row]
        bones = [bone for bone, row in rows for _ in row]
        corners = [row * wide + step for row in range(len(rows) - 1) for step in range(wide - 1)]
        quads = [(a, a + 1, a + wide + 1, a + wide) for a in corners]
        front: list[tuple[int, ...]] = [
            half for a, b, c, d in quads for half in ((a, b, c), (a, c, d))
        ]
        for faces in (front, [face[::-1] for face in front]):
            self.trims.append(Trim(points, bones, faces, paint or self.skin, piece))
