"""Parts that several bodies are built from."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from art.common import TAU, Array, seeded
from art.models.body import (
    BLACK,
    IVORY,
    SIDES,
    Body,
    Limb,
    Paint,
    Place,
    ball,
    length,
    rotation,
    vec,
)


def mirrored(balls: Sequence[Place], side: int) -> list[Array]:
    return [np.array([side * each[0], *each[1:]], dtype=float) for each in balls]


def spine(body: Body, hips: Place, waist: Place, neck: Place, head: Place) -> None:
    """The four joints that every body has."""
    body.joint("Hips", None, hips)
    body.joint("Chest", "Hips", waist)
    body.joint("Neck", "Chest", neck)
    body.joint("Head", "Neck", head)


def neck(body: Body, girth: float, paint: Paint | None = None) -> None:
    """With the tendons standing out."""
    foot, top = body.at("Neck"), body.at("Head")
    body.flesh("Neck", [ball(foot, girth * 1.15), ball(top, girth)], paint, 0.03)
    for side, _ in SIDES:
        cord = [ball(foot + vec((side * 0.015, -0.03, girth * 1.3)), 0.013)]
        body.flesh("Neck", [*cord, ball(top + vec((side * girth, 0, 0)), 0.013)], paint, 0.012)


def starved_trunk(body: Body, wide: float, deep: float, ribs: int = 6) -> None:
    """Hip bones, a waist that is little but backbone, and ribs under the skin."""
    hips, waist, top = body.at("Hips"), body.at("Chest"), body.at("Neck")
    up = (top - waist) / length(top - waist)
    ahead, left = np.cross((1, 0, 0), up), np.array([1, 0, 0])
    tilt = (np.degrees(np.arctan2(up[2], up[1])), 0, 0)
    tall = float(length(top - waist)) / 2
    middle = waist + up * tall * 1.05
    body.lump("Hips", hips, (wide * 0.72, wide * 0.45, deep * 0.55))
    body.flesh("Hips", [ball(hips, wide * 0.45), ball(waist, wide * 0.33)], blend=0.04)
    body.flesh("Chest", [ball(waist, wide * 0.33), ball(top, wide * 0.4)], blend=0.04)
    body.lump("Chest", middle, (wide, tall * 0.95, deep), turn=tilt, blend=0.05)
    for side, _ in SIDES:
        crest = hips + vec((side * wide * 0.62, wide * 0.35, deep * 0.3))
        body.flesh("Hips", [ball(crest, 0.026), ball(crest - vec((0, 0, deep * 0.6)), 0.026)])
        for level in np.linspace(-0.62, 0.55, ribs):
            out = np.sqrt(1 - level * level) * 0.98
            rib = [
                middle
                + up * (level * tall - 0.035 * np.sin(angle) ** 2)
                + (left * side * wide * np.sin(angle) + ahead * deep * np.cos(angle)) * out
                for angle in np.linspace(0.2 + max(-level, 0), 2.8, 6)
            ]
            body.flesh("Chest", [ball(place, 0.012) for place in rib], blend=0.008)
    for level in np.linspace(-0.9, 0.9, 8):
        knob = middle + up * level * tall - ahead * deep * max(np.sqrt(1 - level * level), 0.55)
        body.lump("Chest", knob, (0.02, 0.02, 0.026), blend=0.015)


def limb(
    body: Body,
    bones: tuple[str, str, str],
    parent: str,
    balls: Sequence[Place],
    is_planted: bool,
    paint: Paint | None = None,
) -> None:
    """Through four balls: shoulder or hip, elbow or knee, wrist or ankle, and the end."""
    top, knee, ankle, end = (np.array(each, dtype=float) for each in balls)
    for bone, above, place in zip(bones, (parent, *bones), (top, knee, ankle), strict=False):
        body.joint(bone, above, place)
    body.limbs.append(Limb(bones, is_planted))

    def shaft(start: Array, stop: Array, share: float, girth: float) -> Array:
        return ball(start + (stop - start) * share, girth)

    # Cloth hangs straight, and bare limbs are wasted between their joints.
    thin = 1.0 if paint else 0.72
    body.flesh(bones[0], [top, shaft(top, knee, 0.78, knee[3] * thin), knee], paint, 0.012)
    calf = [shaft(knee, ankle, 0.3, knee[3] * 0.9), shaft(knee, ankle, 0.85, ankle[3] * 0.85)]
    body.flesh(bones[1], [knee, *calf, ankle], paint, 0.008)
    body.flesh(bones[2], [ankle, end], blend=0.01)


def fingers(
    body: Body, bone: str, palm: Place, long: float, count: int = 4, paint: Paint | None = None
) -> None:
    """They fan out from the palm, away from the wrist, and hook at the ends."""
    way = vec(palm) - body.at(bone)
    way /= length(way)
    across = np.cross(way, (0, 0, 1) if abs(way[1]) > 0.7 else (0, 1, 0))
    across /= length(across)
    hook = np.cross(way, across) * (1 if abs(way[1]) <= 0.7 else -1)
    girth = min(0.008 + long * 0.025, 0.02)
    for fan in np.linspace(-1, 1, count):
        reach = long * (1 - 0.2 * fan * fan)
        root = vec(palm) + across * fan * palm[3] * 0.6
        knuckle = root + (way + across * fan * 0.38 - hook * 0.2) * reach * 0.55
        tip = knuckle + (way + across * fan * 0.1 + hook * 0.5) * reach * 0.5
        body.spike(bone, [ball(root, girth), ball(knuckle, girth), ball(tip, 0)], paint)


def arms(
    body: Body,
    left: Sequence[Place],
    claws: float,
    is_planted: bool = False,
    paint: Paint | None = None,
    right: Sequence[Place] | None = None,
) -> None:
    for side, name in SIDES:
        balls = right if right and side < 0 else mirrored(left, side)
        collar = [ball(body.at("Neck") - vec((0, 0.03, 0)), balls[0][3] * 0.8), balls[0]]
        body.flesh("Chest", collar, paint, 0.03)
        bones = (f"Arm{name}", f"Forearm{name}", f"Hand{name}")
        limb(body, bones, "Chest", balls, is_planted, paint)
        fingers(body, bones[2], balls[3], claws)


def legs(body: Body, left: Sequence[Place], toes: float = 0, paint: Paint | None = None) -> None:
    for side, name in SIDES:
        balls = mirrored(left, side)
        limb(body, (f"Thigh{name}", f"Shin{name}", f"Foot{name}"), "Hips", balls, True, paint)
        if toes:
            fingers(body, f"Foot{name}", balls[3], toes, 3)


def tatters(
    body: Body,
    rings: Sequence[tuple[str, Place]],
    paint: Paint,
    arc: tuple[float, float] = (0, 1),
    strips: int = 12,
    piece: str = "Body",
) -> None:
    """Cloth that hangs through rings, in folds, to a torn hem. `arc` is in turns from ahead."""
    rng, rows = seeded(f"{paint}"), []
    angles = np.linspace(*arc, strips + 1) * TAU
    for index, (bone, ring) in enumerate(rings):
        down = index / (len(rings) - 1)
        folds = 1 + 0.14 * down * (-1) ** np.arange(strips + 1)
        torn = rng.uniform(0.4, 1, strips + 1) * (np.arange(strips + 1) % 2) * (down == 1)
        drop = (rings[-2][1][1] - rings[-1][1][1]) * 0.7
        out = ring[3] * folds
        row = np.stack([np.sin(angles) * out, torn * drop, np.cos(angles) * out * 0.8], 1)
        rows.append((bone, list(row + vec(ring))))
    body.sheet(rows, paint, piece)


@dataclass
class Head:
    """Builds a head in its own measure: 1 is half its width, and 0 is between the eyes' backs."""

    body: Body
    centre: Place
    size: float
    turn: Place = (0, 0, 0)
    paint: Paint | None = None
    bone: str = "Head"

    def __post_init__(self) -> None:
        if self.bone == "Head":
            self.body.face = ball(self.at((0, -0.4, 0.7)), self.size * 1.6)

    def at(self, place: Place) -> Array:
        found: Array = vec(self.centre) + rotation(self.turn) @ vec(place) * self.size
        return found

    def balls(self, balls: Sequence[Place]) -> list[Array]:
        return [ball(self.at(each), each[3] * self.size) for each in balls]

    def lump(self, centre: Place, radii: Place, paint: Paint | None = None, bone: str = "") -> None:
        size, paint = vec(radii) * self.size, paint or self.paint
        self.body.lump(bone or self.bone, self.at(centre), size, paint, self.turn, self.size * 0.25)

    def hollow(self, centre: Place, radii: Place, paint: Paint = BLACK, roll: float = 0) -> None:
        turn, size = vec(self.turn) + vec((0, 0, roll)), vec(radii) * self.size
        self.body.lump("", self.at(centre), size, paint, turn, self.size * 0.14, "carve")

    def ridge(self, balls: Sequence[Place], bone: str = "") -> None:
        """On both sides."""
        for side, _ in SIDES:
            path = self.balls(mirrored(balls, side))
            self.body.flesh(bone or self.bone, path, self.paint, self.size * 0.16)

    def skull(self) -> None:
        """All but the lower jaw: dome, brows, cheekbones and upper jaw."""
        self.lump((0, 0.35, -0.1), (0.98, 1.08, 1.15))
        self.lump((0, -0.5, 0.42), (0.6, 0.62, 0.6))
        self.ridge([(0.12, 0.22, 0.92, 0.15), (0.68, 0.42, 0.68, 0.15)])
        self.ridge([(0.52, -0.42, 0.74, 0.17), (0.84, -0.25, 0.2, 0.13)])

    def eyes(
        self, glow: Paint, socket: float, pupil: float, run: float = 0, scowl: float = 0
    ) -> None:
        """Points of light far back in black sockets, from which stains may `run` down.

        The brows come down over them by `scowl`, or droop in grief if that is negative.
        """
        for side, _ in SIDES:
            uneven = 1 + 0.08 * side
            radii = (socket, socket * uneven, 0.42)
            self.hollow((side * 0.42, -0.03, 0.92), radii, roll=side * 20)
            smudge = [(side * 0.4, -0.05, 0.6, socket), (side * 0.5, -0.16, 0.65, socket * 0.9)]
            self.body.stain(self.balls(smudge), BLACK, self.size * 0.22)
            if run:
                tear = [(side * 0.45, -0.3, 0.85, 0.15), (side * 0.42, -0.3 - run, 0.85, 0.07)]
                self.body.stain(self.balls(tear), BLACK, self.size * 0.08)
            self.eye(
                (side * 0.41, -0.04, 0.7),
                (pupil, pupil * (1 - abs(scowl))),
                glow,
                side * scowl * 60,
            )
        if scowl:
            self.ridge(
                [(0.1, 0.3 - scowl * 0.6, 0.98, 0.13), (0.74, 0.26 + scowl * 0.4, 0.7, 0.14)]
            )

    def eye(self, place: Place, radii: Place, glow: Paint, roll: float = 0) -> None:
        size = np.array([radii[0], radii[1], min(radii[:2])]) * self.size
        self.body.bead(self.bone, self.at(place), size, glow, roll + self.turn[2])
        self.body.halo(self.bone, self.at(vec(place) + vec((0, 0, 0.42))), size[0] * 4.5, glow)

    def nostrils(self) -> None:
        for side, _ in SIDES:
            self.hollow((side * 0.08, -0.45, 1.0), (0.07, 0.17, 0.2), roll=side * 15)

    def jaw(self, drop: float, wide: float = 0.42, teeth: float = 0.3, count: int = 6) -> None:
        """A mouth that hangs open by `drop`, with skin stretched down each side of it."""
        bone, chin = "Jaw" if self.bone == "Head" else self.bone, -1.05 - drop
        if self.bone == "Head":
            self.body.joint(bone, "Head", self.at((0, -0.5, -0.1)))
        self.lump((0, chin / 2 - 0.4, 0.35), (wide + 0.14, drop / 2 + 0.5, 0.5), bone=bone)
        self.ridge([(0.62, -0.6, 0, 0.15), (wide * 0.8, chin, 0.45, 0.15)], bone)
        self.ridge([(wide * 0.8, chin, 0.45, 0.15), (0.08, chin - 0.15, 0.8, 0.17)], bone)
        self.hollow((0, -0.95 - drop / 2, 0.85), (wide, drop / 2 + 0.12, 0.72))
        if teeth:
            self.teeth(self.bone, (0, -0.8, 0.55), (wide, 0.38), -teeth, count)
            self.teeth(bone, (0, chin - 0.05, 0.48), (wide * 0.8, 0.32), teeth, count - 1)

    def teeth(
        self,
        bone: str,
        centre: Place,
        radii: Place,
        long: float,
        count: int,
        paint: Paint = IVORY,
        grin: float = 0,
    ) -> None:
        """A curved row that points up, or down if `long` is negative. `grin` lifts its ends."""
        rng = seeded(f"{bone}{count}")
        girth = min(radii[0] * 1.5 / count, abs(long) * 0.3)
        for angle in np.linspace(-1.25, 1.25, count):
            across = np.sin(angle)
            root = vec(centre) + vec(
                (across * radii[0], grin * across**2, np.cos(angle) * radii[1])
            )
            reach = long * rng.uniform(0.7, 1.25) * (1 - 0.35 * across**2)
            tip = root + vec((rng.uniform(-0.12, 0.12) * long, reach, 0.04))
            self.body.spike(bone, self.balls([ball(root, girth), ball(tip, 0)]), paint)
