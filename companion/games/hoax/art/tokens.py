"""Hoax's tokens and badges, on a field 100 units square."""

import math

from companion.screens.drawing.art import Pen, Sketch, mix
from companion.screens.drawing.icons import CRIMSON, GOLD, GOLD_DARK, GOLD_LIGHT, OUTLINE, WHITE, leaf

_GRAIN = (150, 196, 84)


def _cash(pen: Pen) -> None:
    green = (132, 208, 140)
    dark = (28, 98, 62)
    pen.block(OUTLINE, 10, 14, 89, 58, 8)
    pen.block(mix(green, dark, 0.45), 13, 17, 83, 52, 5)
    pen.block(OUTLINE, 1, 28, 89, 58, 8)
    pen.block(green, 4, 31, 83, 52, 5)
    pen.block(dark, 10, 37, 71, 40, 3)
    pen.block(green, 13, 40, 65, 34, 2)
    pen.oval(dark, 45.5, 57, 13, 14)
    pen.shape(green, 45.5, 48, 52, 57, 45.5, 66, 39, 57)
    pen.oval(dark, 22, 57, 3.5)
    pen.oval(dark, 69, 57, 3.5)


def _prestige(pen: Pen) -> None:
    pen.shape(OUTLINE, 24, 12, 76, 12, 100, 40, 50, 96, 0, 40)
    pen.shape((176, 128, 240), 26, 16, 74, 16, 95, 40, 50, 90, 5, 40)
    pen.shape((214, 184, 255), 26, 16, 74, 16, 95, 40, 5, 40)
    pen.shape((246, 236, 255), 50, 16, 68, 40, 32, 40)
    pen.shape((246, 236, 255), 26, 16, 32, 40, 5, 40)
    pen.shape((204, 168, 252), 32, 40, 68, 40, 50, 90)
    pen.shape((128, 78, 200), 68, 40, 95, 40, 50, 90)


def _evidence(pen: Pen) -> None:
    pen.stroke(OUTLINE, 22, 64, 64, 87, 87)
    pen.stroke((226, 122, 66), 15, 66, 66, 87, 87)
    pen.oval(OUTLINE, 41, 41, 39)
    pen.oval((240, 226, 200), 41, 41, 36)
    pen.oval(OUTLINE, 41, 41, 28)
    pen.oval((104, 188, 232), 41, 41, 26)
    pen.stroke(WHITE, 6, 24, 42, 27, 32, 33, 26, 41, 24)


def _gold(pen: Pen) -> None:
    pen.oval(OUTLINE, 50, 50, 46)
    pen.oval(GOLD_DARK, 50, 50, 43)
    pen.oval(GOLD_LIGHT, 48.5, 48, 40)
    pen.oval(GOLD_DARK, 50, 50, 34)
    pen.oval(GOLD, 51, 51, 32)
    pen.shape(GOLD_DARK, 33, 66, 29, 38, 41, 49, 51, 31, 61, 49, 73, 38, 69, 66)


def _wine(pen: Pen) -> None:
    for colour, grow in ((OUTLINE, 3), ((232, 226, 220), 0)):
        pen.oval(colour, 50, 32, 32 + grow, 32 + grow)
        pen.block(colour, 45 - grow, 58, 10 + 2 * grow, 30)
        pen.block(colour, 27 - grow, 86 - grow, 46 + 2 * grow, 9 + 2 * grow, 5)
    pen.oval(CRIMSON, 50, 32, 27)
    pen.block(None, 0, -5, 100, 19)
    pen.oval(OUTLINE, 50, 15, 31, 11)
    pen.oval((232, 226, 220), 50, 15, 28, 8.5)
    pen.oval(mix(CRIMSON, WHITE, 0.2), 50, 16, 24, 6)
    pen.stroke(mix(CRIMSON, WHITE, 0.7), 5, 32, 32, 35, 43, 41, 49)


def _grain(pen: Pen) -> None:
    straw = (236, 206, 122)
    pen.stroke(OUTLINE, 11, 50, 40, 50, 94)
    pen.stroke(_GRAIN, 6, 50, 40, 50, 94)
    ears = [(44, 0.0), *((y, side * 46.0) for y in (50, 68, 86) for side in (-1, 1))]
    for y, degrees in ears:
        sin = math.sin(math.radians(degrees))
        cos = math.cos(math.radians(degrees))
        leaf(pen, OUTLINE, 50 - 2 * sin, y + 2 * cos, 47, degrees, 0.26)
        leaf(pen, _GRAIN if y > 80 else straw, 50 + 3 * sin, y - 3 * cos, 37, degrees, 0.25)


def _trio(pen: Pen) -> None:
    """Draw one tile of each kind, stacked."""
    for y, colour in ((68, (92, 170, 84)), (47, (214, 48, 92)), (26, GOLD)):
        pen.shape(OUTLINE, 50, y - 25, 97, y - 3, 97, y + 10, 50, y + 32, 3, y + 10, 3, y - 3)
        pen.shape(mix(colour, OUTLINE, 0.12), 6, y - 1, 50, y, 50, y + 28.5, 6, y + 8)
        pen.shape(mix(colour, OUTLINE, 0.36), 94, y - 1, 50, y, 50, y + 28.5, 94, y + 8)
        pen.shape(mix(colour, WHITE, 0.2), 50, y - 21.5, 94, y - 1, 50, y + 19.5, 6, y - 1)
    for x, y in ((50, 18), (37, 28), (63, 28)):
        pen.oval(GOLD_DARK, x, y, 8, 4.4)


def _any(pen: Pen) -> None:
    """Draw a counter in three colours, which stands for a token of any kind."""
    pen.oval(OUTLINE, 50, 50, 48)
    pen.oval(WHITE, 50, 50, 45)
    for third, colour in enumerate((GOLD, _GRAIN, (176, 110, 220))):
        rim: list[float] = []
        for degrees in range(120 * third, 120 * third + 121, 10):
            rim += [50 + 37 * math.sin(math.radians(degrees)), 50 - 37 * math.cos(math.radians(degrees))]
        pen.shape(colour, 50, 50, *rim)
        pen.stroke(WHITE, 5, 50, 50, *rim[:2])
        pen.stroke(WHITE, 5, 50, 50, *rim[-2:])


TOKENS: dict[str, Sketch] = {
    "cash": _cash,
    "prestige": _prestige,
    "evidence": _evidence,
    "gold": _gold,
    "wine": _wine,
    "grain": _grain,
    "trio": _trio,
    "any": _any,
}


def _hoax_card(pen: Pen) -> None:
    pen.block(pen.ink, 17, 4, 66, 92, 10)
    pen.stroke(None, 14, 50, 24, 50, 54)
    pen.oval(None, 50, 76, 8)


def _exhausted(pen: Pen) -> None:
    pen.oval(pen.ink, 48, 52, 42)
    pen.oval(None, 68, 38, 34)
    pen.stroke(pen.ink, 7, 60, 20, 84, 20, 60, 46, 84, 46)


def _voices(pen: Pen) -> None:
    pen.oval(pen.ink, 50, 42, 36)
    pen.shape(pen.ink, 14, 42, 86, 42, 86, 94, 72, 80, 61, 94, 50, 80, 39, 94, 28, 80, 14, 94)
    pen.oval(None, 37, 42, 7, 10)
    pen.oval(None, 63, 42, 7, 10)


def _stake(pen: Pen) -> None:
    pen.oval(pen.ink, 50, 50, 45)
    for index in range(6):
        sin = math.sin(index * math.pi / 3)
        cos = math.cos(index * math.pi / 3)
        pen.stroke(None, 10, 50 + 36 * sin, 50 + 36 * cos, 50 + 46 * sin, 50 + 46 * cos)
    pen.oval(None, 50, 50, 26)
    pen.oval(pen.ink, 50, 50, 20)


BADGES: dict[str, Sketch] = {"hoax-card": _hoax_card, "exhausted": _exhausted, "voices": _voices, "stake": _stake}
