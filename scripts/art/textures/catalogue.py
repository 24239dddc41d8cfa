"""Every texture, with the step in 255 that its values are rounded to."""

from collections.abc import Callable
from pathlib import Path

from art import png
from art.common import Array, Rng, seeded
from art.textures import props, room, signs, sprites

ASSETS: dict[str, tuple[Callable[[Rng], Array], int]] = {
    "wallpaper": (room.wallpaper, 3),
    "carpet": (room.carpet, 10),
    "ceiling": (room.ceiling, 3),
    "grime": (room.grime, 1),
    "lamp": (room.lamp, 1),
    "wood": (props.wood, 5),
    "crate": (props.crate, 5),
    "metal": (props.metal, 4),
    "fabric": (props.fabric, 6),
    "skin": (props.skin, 5),
    "hazard": (props.hazard, 5),
    "exit_sign": (signs.exit_sign, 3),
    "keypad": (signs.keypad, 3),
    "title_glow": (signs.title_glow, 2),
    "glow": (sprites.glow, 1),
    "beam": (sprites.beam, 1),
    "flame": (sprites.flame, 3),
    "flash": (sprites.flash, 1),
    "smoke": (sprites.smoke, 3),
    "ring": (sprites.ring, 1),
    "crosshair": (sprites.crosshair, 1),
    "arrow": (sprites.arrow, 8),
    "hitmarker": (sprites.hitmarker, 1),
    "hurt_edge": (sprites.hurt_edge, 1),
    "damage_arc": (sprites.damage_arc, 1),
    "bullet_hole": (sprites.bullet_hole, 3),
    "scorch": (sprites.scorch, 3),
    "shadow": (sprites.shadow, 1),
}


def write(name: str, folder: Path) -> Path:
    paint, step = ASSETS[name]
    path = folder / f"{name}.png"
    png.save(paint(seeded(name)), path, step)
    return path
