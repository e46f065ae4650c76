"""A role's emblem: its motif on a medal in the game's look. Pillow alone draws it, so it needs no display."""

import math
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageFilter

from companion.screens.drawing.art import Colour, Drawing, Pen, Size, mix
from companion.screens.drawing.artwork import artwork_of, looks, motifs, token
from companion.screens.drawing.looks import Look

DARK = (34, 22, 26)  # of outlines
_MOTIF, _SMALL_MOTIF = 0.74, 0.86  # as a share of the medal
_MASTERS = 120, 320  # pixels


def emblem_keys(look: str) -> tuple[str, ...]:
    """The roles and tokens that may be shown in a look. Roles with one motif may have one name, so they go together."""
    artwork = artwork_of(look)
    cast = [artwork.motifs[role] for role in artwork.casts.get(look, artwork.motifs)]
    return (*(role for role, motif in artwork.motifs.items() if motif in cast), *artwork.tokens)


def emblem(key: str, look: str, size: int) -> Image.Image:
    """A square RGBA picture of a role or a kind of token."""
    art = Emblem(key, looks()[look]) if key in motifs() else Drawing(token(key))
    return art.paint((size, size))


@dataclass(frozen=True, slots=True)
class Emblem:
    """The recipe for a role's emblem in a look."""

    role: str
    look: Look

    def paint(self, size: Size) -> Image.Image:
        """Paint it by reducing one of a few masters. A small emblem gives more of its room to the motif."""
        master = next((master for master in _MASTERS if master >= 2 * size[1]), max(_MASTERS[-1], size[1]))
        share = _SMALL_MOTIF if master == _MASTERS[0] else _MOTIF
        return _master(self, master, share).resize(size, Image.Resampling.HAMMING)


@lru_cache(maxsize=24)
def _master(emblem: Emblem, side: int, share: float) -> Image.Image:
    """Paint an emblem at a master's size. The motif takes this share of the side, and is given an outline."""
    size = (side, side)
    margin = round(side * (1 - share) / 2)
    sketch, field = motifs()[emblem.role]
    pen = Pen(size, emblem.look.accent, field)
    draw_medal = {"cut": _octagon, "scoop": _seal, "round": _button}[emblem.look.corner]
    draw_medal(pen)
    medal = pen.picture()
    motif = Image.new("RGBA", size)
    outline = Image.new("RGBA", size, DARK)
    motif.paste(Drawing(sketch).paint((side - 2 * margin, side - 2 * margin)), (margin, margin))
    spread = motif.getchannel("A").filter(ImageFilter.GaussianBlur(side / 70))
    outline.putalpha(spread.point(lambda value: min(255, max(0, value - 8) * 6)))
    medal.alpha_composite(outline)
    medal.alpha_composite(motif)
    return medal


def _round_the_middle(reach: float, angles: list[float]) -> list[float]:
    """The points that lie at these angles, this far from the middle of the field."""
    points = []
    for angle in angles:
        points += [50 + reach * math.sin(angle), 50 + reach * math.cos(angle)]
    return points


def _polygon(pen: Pen, colour: Colour, reach: float) -> None:
    angles = [math.radians(22.5 + 45 * corner) for corner in range(8)]
    pen.shape(colour, *_round_the_middle(reach, angles))


def _octagon(pen: Pen) -> None:
    """Draw an art deco medal, with a gilt edge and a sunburst."""
    for colour, reach in ((DARK, 54), (pen.ink, 52), (pen.ground, 48)):
        _polygon(pen, colour, reach)
    for ray in range(8):
        angles = [math.radians(45 * ray + side) for side in (-9, 9)]
        tips = _round_the_middle(44.6, angles)
        pen.shape(mix(pen.ground, (255, 255, 255), 0.12), 50, 50, *tips)


def _seal(pen: Pen) -> None:
    """Draw a scalloped seal, as on a charter."""
    for colour, radius in ((DARK, 9), (pen.ink, 7.4)):
        for angle in (math.pi * lobe / 9 for lobe in range(18)):
            pen.oval(colour, 50 + 41 * math.sin(angle), 50 + 41 * math.cos(angle), radius)
    pen.oval(mix(pen.ground, DARK, 0.5), 50, 50, 44)
    pen.oval(pen.ground, 50, 50, 42)


def _button(pen: Pen) -> None:
    """Draw a storybook's medal: flat colour in a line of ink."""
    pen.oval(DARK, 50, 50, 49.5)
    pen.oval((255, 250, 232), 50, 50, 47)
    pen.oval(mix(pen.ground, (255, 250, 232), 0.14), 50, 50, 43.5)
