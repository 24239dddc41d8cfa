"""Every texture, with the step in 255 that its values are rounded to."""

from collections.abc import Callable
from pathlib import Path

from art import png
from art.common import Array, Rng, seeded
from art.textures import decals, fronts, props, room, signs, sprites, surfaces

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
    "ghost": (sprites.ghost, 8),
    "flame": (sprites.flame, 3),
    "flash": (sprites.flash, 1),
    "smoke": (sprites.smoke, 3),
    "sparkle": (sprites.sparkle, 3),
    "bubble": (sprites.bubble, 3),
    "confetti": (sprites.confetti, 5),
    "parts/particle": (sprites.particle, 1),
    "ring": (sprites.ring, 1),
    "crosshair": (sprites.crosshair, 1),
    "arrow": (sprites.arrow, 8),
    "hitmarker": (sprites.hitmarker, 1),
    "hurt_edge": (sprites.hurt_edge, 1),
    "damage_arc": (sprites.damage_arc, 1),
    "bullet_hole": (sprites.bullet_hole, 3),
    "scorch": (sprites.scorch, 3),
    "shadow": (sprites.shadow, 1),
    "themes/concrete": (surfaces.concrete, 7),
    "themes/brick": (surfaces.brick, 9),
    "themes/tiles": (surfaces.tiles, 4),
    "themes/chequer": (surfaces.chequer, 1),
    "themes/plate": (surfaces.plate, 6),
    "themes/rock": (surfaces.rock, 14),
    "themes/leaves": (surfaces.leaves, 24),
    "themes/siding": (surfaces.siding, 2),
    "themes/damask": (surfaces.damask, 12),
    "themes/hotel_carpet": (surfaces.hotel_carpet, 16),
    "themes/water": (surfaces.water, 1),
    "themes/stars": (surfaces.stars, 1),
    "themes/aurora": (surfaces.aurora, 1),
    "themes/books": (surfaces.books, 1),
    "themes/door": (fronts.door, 1),
    "themes/drawers": (fronts.drawers, 1),
    "themes/window": (fronts.window, 1),
    "themes/switchgear": (fronts.switchgear, 1),
    "themes/rack": (fronts.rack, 1),
    "themes/portrait": (fronts.portrait, 1),
    "themes/notices": (fronts.notices, 1),
    "themes/abyss": (fronts.abyss, 1),
    "themes/snow": (fronts.snow, 1),
    "themes/puddle": (decals.puddle, 17),
    "themes/streaks": (decals.streaks, 17),
    "themes/chevron": (decals.chevron, 51),
    "themes/warning": (decals.scrawl("IT HEARS", "YOU COUNT"), 85),
    "themes/sums": (decals.scrawl("x² + 1 = 0", "√49 = 7 ?"), 85),
    "themes/farewell": (decals.scrawl("ONE LAST", "QUESTION"), 85),
}


def write(name: str, folder: Path) -> Path:
    paint, step = ASSETS[name]
    path = folder / f"{name}.png"
    path.parent.mkdir(exist_ok=True)
    png.save(paint(seeded(name)), path, step)
    return path
