"""One drawing for each item. Each has its own main colour, to be told apart at a glance."""

from art.common import Array
from art.icons.canvas import INK, Canvas

STEEL = "#b9c2cc"
GUNMETAL = "#7b8694"
WOOD = "#cf7c35"
OLIVE = "#7fa03f"
RED = "#e63c2f"
GOLD = "#ffc933"


def _trigger(c: Canvas, x: float, y: float) -> None:
    c.line(GUNMETAL, 2.6, x, y + 9, x + 10, y + 9, x + 13, y + 6, x + 13, y, flat=False)
    c.line(STEEL, 2, x + 5, y, x + 5, y + 3, x + 7, y + 5)


def _flame(c: Canvas, x: float, y: float, size: float) -> None:
    """An upright flame whose base is at (x, y)."""
    across = (0, -5, -8, -9, -7, -5, -4, -1, 2, 2, 4, 7, 9, 8, 5)
    up = (0, 1, 4, 9, 16, 13, 19, 24, 27, 21, 16, 19, 10, 4, 1)
    for colour, scale in (("#ff5a1a", 1), ("#ffb321", 0.68), ("#fff3a8", 0.36)):
        k = size * scale
        points = [v for a, u in zip(across, up, strict=True) for v in (x + a * k, y - u * k)]
        c.polygon(colour, *points, flat=scale < 1)


def _pistol(slide: str, frame: str, grip: str, *, extended: bool) -> Array:
    c = Canvas()
    c.box(GUNMETAL, (84, 25, 98 if extended else 93, 34))
    if extended:
        c.polygon(GUNMETAL, 12, 76, 31, 76, 28, 91, 8, 91)
    c.box(GUNMETAL, (15, 16, 22, 23))
    c.box(GUNMETAL, (81, 16, 85, 23))
    c.line(frame, 4, 38, 59, 55, 59, 60, 55, 61, 44, flat=False)
    c.line(STEEL, 3, 47, 45, 47, 50, 50, 54)
    c.polygon(frame, 9, 36, 88, 36, 87, 46, 43, 47, 39, 56, 34, 82, 7, 82, 16, 50, 14, 45, 8, 42)
    c.polygon(grip, 20, 53, 34, 53, 30, 76, 13, 76, flat=True)
    c.box(slide, (10, 21, 90, 38), 3)
    for x in (17, 22, 27):
        c.line(INK, 1.6, x + 1, 26, x, 34)
    c.box(grip, (46, 23, 61, 29), flat=True)
    return c.finish(12)


def glock_15() -> Array:
    return _pistol("#c3cad2", "#868f9b", "#565e69", extended=False)


def glock_19() -> Array:
    return _pistol(GOLD, "#cfa467", "#8a622e", extended=True)


def assault_rifle() -> Array:
    c = Canvas()
    c.box(STEEL, (76, 42, 104, 47))
    c.polygon(GUNMETAL, 92, 43, 95, 33, 98, 33, 99, 43)
    c.box(GUNMETAL, (66, 36, 87, 40))
    c.polygon(WOOD, -2, 43, 25, 40, 25, 51, 0, 63, -2, 61)
    c.polygon(WOOD, 27, 50, 37, 50, 32, 72, 22, 70)
    _trigger(c, 35, 51)
    c.polygon("#f09a3a", 48, 50, 60, 50, 62, 62, 70, 73, 60, 81, 51, 67)
    c.line("#9a5418", 1.6, 54, 56, 57, 66, 62, 74)
    c.box(GUNMETAL, (53, 33, 59, 39))
    c.polygon(STEEL, 22, 41, 27, 36, 63, 36, 63, 53, 22, 53)
    c.box(WOOD, (62, 37, 81, 52), 3)
    c.line(INK, 2, 40, 43, 55, 43)
    return c.finish(35)


def sniper() -> Array:
    c = Canvas()
    c.line(GUNMETAL, 2.8, 80, 68, 72, 52, 66, 69, flat=False)
    c.box(STEEL, (50, 43, 105, 48))
    c.box(GUNMETAL, (98, 41, 108, 50))
    _trigger(c, 31, 54)
    for x in (34, 49):
        c.box(GUNMETAL, (x, 35, x + 5, 45))
    c.box(STEEL, (27, 41, 60, 49))
    stock = (-4, 45, 16, 44, 22, 48, 77, 47, 75, 55, 34, 57, 29, 67, 21, 65, 20, 58, -4, 66)
    c.polygon("#4fb08a", *stock)
    c.polygon(STEEL, 21, 27, 30, 29, 53, 29, 60, 25, 68, 25, 68, 39, 60, 39, 53, 36, 30, 36, 21, 38)
    c.box(GUNMETAL, (40, 24, 46, 30))
    c.oval("#4fd2ff", (65, 25, 72, 39))
    return c.finish(38)


def rpg() -> Array:
    c = Canvas()
    c.polygon(WOOD, 47, 53, 56, 53, 54, 73, 45, 72)
    c.polygon(WOOD, 29, 53, 37, 53, 35, 69, 27, 68)
    c.box(GUNMETAL, (46, 33, 55, 45), 2)
    c.box(STEEL, (6, 44, 68, 55))
    c.polygon(GUNMETAL, -4, 38, 11, 44, 11, 55, -4, 61)
    c.box(WOOD, (18, 41, 43, 58), 3)
    c.polygon(OLIVE, 62, 45, 75, 36, 85, 36, 101, 46, 101, 53, 85, 63, 75, 63, 62, 54)
    c.box(GOLD, (77, 36, 82, 63), 0, flat=True)
    c.polygon(RED, 94, 42, 108, 49.5, 94, 57)
    return c.finish(38)


def flamethrower() -> Array:
    c = Canvas()
    c.line(GOLD, 3.5, 30, 70, 20, 77, 9, 75, 4, 66, 7, 53, flat=False)
    c.polygon(GUNMETAL, 13, 52, 24, 52, 21, 70, 11, 69)
    c.line(GUNMETAL, 3.5, 16, 43, 20, 33, 36, 33, 40, 43, flat=False)
    c.box(RED, (28, 56, 64, 78), 10)
    c.box(GOLD, (42, 56, 49, 78), 0, flat=True)
    c.box(STEEL, (42, 43, 72, 54))
    c.box("#f08a2c", (4, 41, 46, 56), 4)
    for x in (52, 58, 64):
        c.oval(INK, (x - 1.5, 47, x + 1.5, 50), flat=True)
    c.polygon(GUNMETAL, 68, 43, 77, 39, 77, 58, 68, 54)
    _flame(c, 88, 55, 1.6)
    return c.finish(12)


def bandage() -> Array:
    c = Canvas()
    c.box("#f3b57c", (0, 30, 100, 70), 18)
    for x in (11, 20, 80, 89):
        for y in (41, 50, 59):
            c.oval("#b0713f", (x - 1.7, y - 1.7, x + 1.7, y + 1.7), flat=True)
    c.box("#fffaf0", (29, 30, 71, 70), 2)
    # Drawn as a saltire, which the tilt turns into an upright cross.
    c.line("#21b14e", 9, 42, 42, 58, 58)
    c.line("#21b14e", 9, 58, 42, 42, 58)
    return c.finish(45)


def molotov() -> Array:
    c = Canvas()
    _flame(c, 52, 24, 1.5)
    shoulders = (44, 26, 56, 26, 57, 42, 67, 52, 68, 94, 64, 99, 36, 99, 32, 94, 33, 52, 43, 42)
    c.polygon("#3cb35c", *shoulders)
    c.box("#f5a524", (36, 62, 64, 95), 3, flat=True)
    c.box("#fbf0d2", (32.5, 68, 67.5, 85), 0)
    c.polygon(RED, 50, 70, 56, 78, 50, 83, 44, 78, flat=True)
    c.line("#d3ffdc", 2.5, 39, 60, 39, 54, 45, 48)
    c.box("#3cb35c", (42, 25, 58, 31), 2)
    c.polygon("#f6ead0", 45, 25, 46, 17, 56, 16, 63, 25, 68, 41, 61, 43, 56, 26)
    return c.finish(-25)


def grenade() -> Array:
    c = Canvas()
    c.box(GUNMETAL, (39, 20, 59, 36))
    c.oval(OLIVE, (19, 29, 79, 98))
    groove = "#33471a"
    for y, half in ((46, 25), (62, 29), (78, 26)):
        c.line(groove, 2.6, 49 - half, y, 39, y + 3.5, 59, y + 3.5, 49 + half, y)
    for side in (-1, 1):
        c.line(groove, 2.6, 49 + 6 * side, 31, 49 + 11 * side, 48, 49 + 12 * side, 66)
        c.line(groove, 2.6, 49 + 12 * side, 66, 49 + 11 * side, 82, 49 + 6 * side, 96)
    c.line("#d3e79c", 3, 29, 43, 34, 38)
    c.polygon(STEEL, 36, 11, 62, 11, 78, 28, 88, 54, 87, 76, 81, 76, 81, 55, 71, 33, 60, 23, 36, 23)
    pin = (40, 20, 37, 28, 29, 32, 21, 28, 18, 20, 21, 13, 29, 9, 37, 13, 40, 20)
    c.line(GOLD, 3.6, *pin, flat=False)
    return c.finish(-10)
