"""The job application form that ends a run, for a tall screen and for a wide one."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from art.common import Array, Rng

FONT = Path(__file__).parents[3] / "data/fonts/DejaVuSansMono.ttf"
# The game-over layout's background has the paper's colour, so that the form has no edge there.
PAPER = np.array([240, 232, 208]) / 255
INKS = {"print": (32, 32, 40), "pen": (24, 56, 168), "stamp": (200, 40, 40)}
SCALE = 3
# Few shades of ink keep the file small.
SHADES = 3

QUESTIONS = [
    ("Current address", "2nd dead end on the left"),
    ("Position wanted", "anything with a window"),
    ("Key achievements", "please don't say 'key'"),
    ("Where will you be in 60 seconds?", "right here, probably"),
    ("References", "a door (we don't talk)"),
]
SKILLS = [
    ("Walking into walls", True),
    ("Thinking in the box", True),
    ("Same box, twice", True),
    ("Time management", False),
]


class Sheet:
    """A mask for each ink."""

    def __init__(self, rng: Rng, width: int, height: int) -> None:
        self.rng, self.width = rng, width
        self.masks = {ink: Image.new("L", (width * SCALE, height * SCALE)) for ink in INKS}

    def text(
        self, ink: str, x: float, y: float, size: int, text: str, *, centred: bool = False
    ) -> None:
        font, bold = ImageFont.truetype(FONT, size * SCALE), size // 11
        draw = ImageDraw.Draw(self.masks[ink])
        # On whole pixels, every copy of a letter is the same, and compresses.
        pitch = round(size * 0.6)
        left = round(x - pitch * len(text) / 2 if centred else x)
        for index, letter in enumerate(text):
            place = ((left + pitch * index) * SCALE, round(y) * SCALE)
            draw.text(place, letter, 255, font, "ls", stroke_width=bold)

    def line(self, ink: str, width: float, *points: float) -> None:
        path = [value * SCALE for value in points]
        ImageDraw.Draw(self.masks[ink]).line(path, 255, round(width * SCALE), "curve")

    def frame(self, ink: str, width: float, x: float, y: float, across: float, down: float) -> None:
        corners = [value * SCALE for value in (x, y, x + across, y + down)]
        ImageDraw.Draw(self.masks[ink]).rectangle(corners, outline=255, width=round(width * SCALE))

    def heading(self, y: float, size: int) -> None:
        self.text("print", self.width / 2, y, size, "JOB APPLICATION", centred=True)
        reason = "Since the maze did not work out"
        self.text("print", self.width / 2, y + 32, 21, reason, centred=True)
        self.line("print", 4, 28, y + 48, self.width - 28, y + 48)

    def question(self, x: float, y: float, width: float, asked: str, answer: str) -> None:
        self.text("print", x, y, 21, asked)
        self.line("print", 1, x, y + 40.5, x + width, y + 40.5)
        for index, letter in enumerate(answer):
            wander = 1.5 * np.sin(index / 2.5 + y) + self.rng.uniform(-0.8, 0.8)
            self.text("pen", x + 14 + 16 * index, y + 33 + wander, 27, letter)

    def skills(self, x: float, y: float) -> None:
        self.text("print", x, y, 21, "Skills (tick all that apply)")
        for row, (skill, ticked) in enumerate(SKILLS):
            top = y + 14 + 32 * row
            self.frame("print", 2, x + 12, top, 22, 22)
            self.text("print", x + 48, top + 19, 21, skill)
            if ticked:
                self.line("pen", 3.5, x + 15, top + 9, x + 22, top + 19, x + 39, top - 4)

    def stamp(self, x: float, y: float) -> None:
        self.frame("stamp", 4, x - 88, y - 50, 176, 100)
        self.text("stamp", x, y + 2, 48, "HIRED", centred=True)
        self.text("stamp", x, y + 33, 20, "start: NOW", centred=True)
        self.masks["stamp"] = self.masks["stamp"].rotate(11, center=(x * SCALE, y * SCALE))

    def finish(self) -> Array:
        picture: Array = PAPER
        for ink, colour in INKS.items():
            cover = np.asarray(self.masks[ink].reduce(SCALE), dtype=np.float64)[..., None] / 255
            picture = (
                picture + (np.array(colour) / 255 - picture) * np.round(cover * SHADES) / SHADES
            )
        return picture


def tall(rng: Rng) -> Array:
    sheet = Sheet(rng, 540, 720)
    sheet.frame("print", 2, 8, 8, 524, 704)
    sheet.heading(68, 48)
    for row, (asked, answer) in enumerate(QUESTIONS):
        sheet.question(32, 152 + 76 * row, 476, asked, answer)
    sheet.skills(32, 536)
    sheet.stamp(428, 636)
    return sheet.finish()


def wide(rng: Rng) -> Array:
    sheet = Sheet(rng, 1024, 448)
    sheet.frame("print", 2, 8, 8, 1008, 432)
    sheet.heading(62, 48)
    for row, (asked, answer) in enumerate(QUESTIONS):
        sheet.question(32 + 500 * (row // 4), 146 + 76 * (row % 4), 456, asked, answer)
    sheet.skills(532, 222)
    sheet.stamp(906, 370)
    return sheet.finish()
