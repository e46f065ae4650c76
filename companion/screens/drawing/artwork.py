"""The looks and pictures that the games bring, beside the console's own."""

from collections.abc import Collection, Mapping
from importlib.resources.abc import Traversable
from typing import NamedTuple

from companion import registry
from companion.scenes.page import PLAIN
from companion.screens.drawing import icons
from companion.screens.drawing.art import Colour, Sketch
from companion.screens.drawing.looks import PLAIN_LOOK, Look


class Artwork(NamedTuple):
    """A game's looks and pictures, which its `artwork.py` has as `ARTWORK`.

    No two games may use the same key for different pictures.
    """

    looks: Mapping[str, Look]
    motifs: Mapping[str, tuple[Sketch, Colour]] = {}  # of each role, with the colour of the field behind it
    tokens: Mapping[str, Sketch] = {}
    badges: Mapping[str, Sketch] = {}  # they take the pen's ink
    casts: Mapping[str, Collection[str]] = {}  # the roles of each look that does not have them all
    panel_emblems: Traversable | None = None  # a sheet of the roles and tokens as an OLED shows them


_OWN = Artwork({PLAIN: PLAIN_LOOK}, badges=icons.BADGES)


def artworks() -> list[Artwork]:
    return [*registry.parts("artwork").values(), _OWN]


@registry.cached
def artwork_of(look: str) -> Artwork:
    """The artwork that a look belongs to."""
    return next(artwork for artwork in artworks() if look in artwork.looks)


@registry.cached
def looks() -> Mapping[str, Look]:
    return {name: look for artwork in artworks() for name, look in artwork.looks.items()}


@registry.cached
def motifs() -> Mapping[str, tuple[Sketch, Colour]]:
    return {role: motif for artwork in artworks() for role, motif in artwork.motifs.items()}


@registry.cached
def badge_icons() -> Mapping[str, Sketch]:
    return {key: sketch for artwork in artworks() for key, sketch in artwork.badges.items()}


@registry.cached
def token(kind: str) -> Sketch:
    """The picture of a kind of token, or a plain counter."""
    return next((artwork.tokens[kind] for artwork in artworks() if kind in artwork.tokens), icons.counter)
