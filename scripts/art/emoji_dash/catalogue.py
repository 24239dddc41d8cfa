"""Every file of Emoji Dash that is not a layout or a licence."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from art import png
from art.common import Array, Rng, seeded
from art.emoji_dash import emoji, font, shapes, tunes
from art.sounds import master, vorbis

QUALITY = -1

# Each emoji, and the side of its picture in pixels.
EMOJI = {
    "hopeful": ("🥺", 80),
    "pleased": ("😊", 80),
    "delighted": ("😀", 80),
    "doubtful": ("😒", 80),
    "frustrated": ("😣", 80),
    "furious": ("🤬", 80),
    "near_home": ("🤗", 80),
    "home": ("🥳", 128),
    "cat": ("🐱", 80),
    "dog": ("🐶", 80),
    "panda": ("🐼", 80),
    "fox": ("🦊", 80),
    "frog": ("🐸", 80),
    "house": ("🏠", 80),
    "star": ("⭐", 80),
    "bulb": ("💡", 64),
    "die": ("🎲", 64),
    "palette": ("🎨", 64),
    "trophy": ("🏆", 64),
}
SHAPES: dict[str, Callable[[], Array]] = {
    "key": partial(shapes.plate, 60, 60, 8),
    "key_rim": partial(shapes.rim, 60, 8, 2),
    "plate_76": partial(shapes.plate, 76, 52, 12),
    "plate_104": partial(shapes.plate, 104, 52, 12),
    "plate_160": partial(shapes.plate, 160, 52, 12),
    "plate_264": partial(shapes.plate, 264, 52, 12),
    "card": partial(shapes.plate, 300, 260, 14),
    "switch": partial(shapes.plate, 52, 30, 15),
    "disc": partial(shapes.plate, 32, 32, 15.5),
    "disc_rim": partial(shapes.rim, 24, 12, 3),
    "up": partial(shapes.chevron, -1j),
    "right": partial(shapes.chevron, 1),
    "down": partial(shapes.chevron, 1j),
    "left": partial(shapes.chevron, -1),
    "menu": partial(shapes.strokes, *((-9 + y, 9 + y) for y in (-7j, 0, 7j))),
    "restart": shapes.restart,
    "ramp": shapes.ramp,
    "hues": shapes.hues,
}
# Each sound, and its loudness in decibels below full scale.
SOUNDS: dict[str, tuple[Callable[[Rng], Array], float]] = {
    "music": (tunes.music, -21),
    "step": (tunes.step, -25),
    "bump": (tunes.bump, -21),
    "hint": (tunes.hint, -20),
    "fanfare": (tunes.home, -16),
}
ASSETS = [*EMOJI, *SHAPES, *SOUNDS, "Inter"]


def _sound(name: str) -> bytes:
    make, decibels = SOUNDS[name]
    signal = make(seeded(name))
    if name == "music":
        return vorbis.encode_loop(master.loop(signal, decibels), QUALITY)
    return vorbis.encode(master.one_shot(signal, decibels), QUALITY)


def _place(folder: Path, file: str) -> Path:
    folder.mkdir(exist_ok=True)
    return folder / file


def write(name: str, folder: Path) -> Path:
    if name in EMOJI:
        path = _place(folder / "emoji", f"{name}.png")
        emoji.save(*EMOJI[name], path)
    elif name in SHAPES:
        path = _place(folder / "shapes", f"{name}.png")
        png.save(SHAPES[name](), path)
    elif name in SOUNDS:
        path = _place(folder / "sounds", f"{name}.ogg")
        path.write_bytes(_sound(name))
    else:
        path = _place(folder / "font", f"{name}.otf")
        font.save(path)
    return path
