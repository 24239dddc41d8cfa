"""Key Hunt's own pictures and sounds. It borrows the rest from the campaign."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from art import png
from art.common import Array, Rng, seeded
from art.key_hunt import corridor, form, key, sounds
from art.sounds import master, vorbis
from art.sounds.catalogue import QUALITY, Sound

PHOTOGRAPHS: dict[str, Callable[[Rng], Array]] = {"start": corridor.start}
DRAWINGS: dict[str, Callable[[Rng], Array]] = {
    "form_tall": form.tall,
    "form_wide": form.wide,
    "key_icon": key.icon,
}
SOUNDS = {
    "chest_close": Sound(sounds.chest_close, -17),
    "key": Sound(sounds.key, -15),
    "clock": Sound(sounds.clock, -17),
    "lose": Sound(sounds.lose, -15),
}
ASSETS = [*PHOTOGRAPHS, *DRAWINGS, *SOUNDS]


def write(name: str, folder: Path) -> Path:
    rng = seeded(name)
    if name in PHOTOGRAPHS:
        path = folder / f"{name}.jpg"
        pixels = np.round(np.clip(PHOTOGRAPHS[name](rng), 0, 1) * 255).astype(np.uint8)
        Image.fromarray(pixels).save(path, quality=44, optimize=True, progressive=True)
    elif name in DRAWINGS:
        path = folder / f"{name}.png"
        png.save(DRAWINGS[name](rng), path, 8)
    else:
        path = folder / f"{name}.ogg"
        signal = master.one_shot(SOUNDS[name].make(rng), SOUNDS[name].decibels)
        path.write_bytes(vorbis.encode(signal, QUALITY))
    return path
