"""Colour emoji, as small pictures of the glyphs of Noto Color Emoji."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

FONT = Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")
# The font holds bitmaps of this one size.
STRIKE = 109
COLOURS = 56


def save(character: str, side: int, path: Path) -> None:
    if not FONT.exists():
        raise SystemExit(f"{FONT} was not found: install fonts-noto-color-emoji")
    sheet = Image.new("RGBA", (160, 160))
    font = ImageFont.truetype(FONT, STRIKE)
    ImageDraw.Draw(sheet).text((10, 10), character, font=font, embedded_color=True)
    # Drawing on a clear sheet has multiplied the colours by their alpha.
    glyph = Image.frombytes("RGBa", sheet.size, sheet.tobytes()).crop(sheet.getbbox())
    extent = max(glyph.size) + 4
    square = Image.new("RGBa", (extent, extent))
    square.paste(glyph, ((extent - glyph.width) // 2, (extent - glyph.height) // 2))
    small = square.resize((side, side), Image.Resampling.HAMMING).convert("RGBA")
    _with_palette(small).save(path, optimize=True)


def _with_palette(image: Image.Image) -> Image.Image:
    """Cluster the colours. Pillow's own quantiser for pictures with alpha leaves coarse bands."""
    pixels = np.asarray(image, dtype=np.float64).reshape(-1, 4)
    clear = pixels[:, 3] < 12
    shown = pixels[~clear]
    palette = shown[:1]
    while True:
        errors = ((shown[:, None] - palette[None]) ** 2).sum(axis=2)
        nearest = errors.argmin(axis=1)
        if len(palette) == COLOURS:
            break
        groups = [shown[nearest == index] for index in np.unique(nearest)]
        worst = groups.pop(
            int(np.argmax([group.var(axis=0).sum() * len(group) for group in groups]))
        )
        channel = worst[:, worst.var(axis=0).argmax()]
        groups += [worst[channel <= channel.mean()], worst[channel > channel.mean()]]
        palette = np.array([group.mean(axis=0) for group in groups])
    # Clear pixels take the colour of the edge, or filtering would darken it.
    edge = [*shown[shown[:, 3] < 250, :3].mean(axis=0), 0]
    indices = np.full(len(pixels), COLOURS, dtype=np.uint8)
    indices[~clear] = nearest
    result = Image.frombytes("P", image.size, indices.tobytes())
    result.putpalette(np.round(np.vstack([palette, edge])).astype(np.uint8).tobytes(), "RGBA")
    return result
