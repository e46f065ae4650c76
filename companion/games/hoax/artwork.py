"""Each edition's look, and the pictures that go with them."""

from importlib.resources import files

from companion.games.hoax.art import scenery, tokens
from companion.games.hoax.art.motifs import MOTIFS
from companion.games.hoax.rules.editions import EDITIONS
from companion.screens import fonts
from companion.screens.drawing.artwork import Artwork
from companion.screens.drawing.looks import Look

LOOKS = {
    "ffg": Look(
        wall=(9, 17, 21),
        wallpaper=scenery.fans,
        cloth=(20, 86, 80),
        cloth_edge=(8, 44, 46),
        rim=(22, 24, 28),
        rim_edge=(110, 90, 50),
        panel=(30, 42, 50),
        panel_foot=(15, 23, 29),
        night=(9, 16, 20),
        text=(248, 243, 228),
        muted=(172, 194, 190),
        accent=(232, 192, 104),
        up=(120, 222, 170),
        down=(255, 128, 112),
        paper=(253, 248, 232),
        paper_foot=(236, 222, 186),
        ink=(22, 32, 38),
        sky=((10, 26, 44), (34, 104, 104)),
        landscape=scenery.mansion,
        corner="cut",
        panel_corner=((0, 0), (1, 0), (0, 1)),
        page_style="--round:0.4rem",
        display=fonts.ROBOTO_BOLD,
    ),
    "erben": Look(
        wall=(26, 14, 16),
        wallpaper=scenery.lilies,
        cloth=(116, 28, 44),
        cloth_edge=(58, 12, 26),
        rim=(84, 52, 28),
        rim_edge=(38, 22, 12),
        panel=(62, 42, 32),
        panel_foot=(36, 23, 19),
        night=(26, 12, 14),
        text=(253, 242, 216),
        muted=(222, 192, 166),
        accent=(244, 194, 84),
        up=(164, 220, 128),
        down=(255, 142, 112),
        paper=(250, 236, 200),
        paper_foot=(228, 200, 148),
        ink=(54, 28, 18),
        sky=((52, 20, 56), (226, 108, 64)),
        landscape=scenery.castle,
        corner="scoop",
        panel_corner=((0, 0), (1, 0), (0, 1), (1, 1)),
        display=fonts.SOURCE_BLACK,
    ),
    "eon": Look(
        wall=(238, 214, 166),
        wallpaper=scenery.sprigs,
        cloth=(255, 250, 232),
        cloth_edge=(248, 232, 194),
        rim=(44, 122, 124),
        rim_edge=(50, 40, 62),
        panel=(255, 253, 244),
        panel_foot=(250, 238, 210),
        night=(255, 250, 234),
        text=(50, 38, 60),
        muted=(108, 88, 96),
        accent=(196, 70, 36),
        up=(28, 118, 88),
        down=(190, 44, 52),
        paper=(255, 222, 112),
        paper_foot=(250, 192, 72),
        ink=(50, 38, 60),
        sky=((112, 188, 204), (226, 240, 214)),
        landscape=scenery.storybook,
        corner="round",
        panel_corner=((0, 0),),
        page_style="--round:1.1rem;--slant:italic",
        display=fonts.SOURCE_BLACK_ITALIC,
    ),
}

ARTWORK = Artwork(
    looks=LOOKS,
    motifs=MOTIFS,
    tokens=tokens.TOKENS,
    badges=tokens.BADGES,
    casts={name: [role.name for role in edition.roles] for name, edition in EDITIONS.items()},
    panel_emblems=files(__package__) / "art" / "emblems.txt",
)
