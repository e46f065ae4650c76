"""The page's files, and the colours and pictures that it takes from the shared screen's looks.

All of a look's emblems are one picture, so that no request and no cache tells which of them a phone has shown.
"""

from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache, partial
from html import escape
from importlib.resources import files
from io import BytesIO
from string import Template

from PIL import Image, ImageChops

from companion import registry
from companion.phones.wording import FIRST_WORDS
from companion.screens.drawing import faces, icons
from companion.screens.drawing.art import Colour, Drawing, Sketch, gradient
from companion.screens.drawing.artwork import badge_icons, looks
from companion.screens.drawing.emblems import emblem, emblem_keys
from companion.screens.drawing.looks import Look
from companion.settings.cue_files import cue_files
from companion.words.text import say

INDEX = "index.html"
TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "webp": "image/webp",
    "png": "image/png",
    "mp4": "video/mp4",
    "webm": "video/webm",
    "wav": "audio/wav",
}
_EMBLEM = 120  # pixels, as are the next two
_ICON = 72
_SCENERY = 900, 260
_FAVICON_GOLD = (232, 192, 104)


@registry.cached
def catalogue() -> dict[str, Callable[[], bytes]]:
    """The function that gives each file's bytes, by name. A picture is drawn once, when it is first wanted."""
    folder = files("companion.phones") / "page"
    stored = {file.name: file.read_bytes for file in folder.iterdir() if file.name.rpartition(".")[2] in TYPES}
    stored |= {f"{cue}.wav": file.read_bytes for cue, file in cue_files().items()}
    made: dict[str, Callable[[], bytes]] = {"looks.css": _styles, "icons.webp": _icons, "icon.png": _favicon}
    made["faces.webp"] = _faces
    for name in looks():
        made[f"{name}-scenery.webp"] = partial(_scenery, name)
        if emblem_keys(name):
            made[f"{name}.webp"] = partial(_emblems, name)
    return {name: cache(make) for name, make in (stored | made).items()}


@cache
def index(language: str) -> bytes:
    """The page itself, with the words that it needs before any script has run."""
    words = {key: escape(say(phrase, language)) for key, phrase in FIRST_WORDS.items()}
    return Template(catalogue()[INDEX]().decode()).substitute(words, language=language).encode()


def _icon_sketches() -> dict[str, Sketch]:
    return {**badge_icons(), "up": icons.thumb(True), "down": icons.thumb(False), "mask": icons.mask}


def _styles() -> bytes:
    """Write looks.css, which has each look's colours and the place of each icon and emblem in its picture."""
    rules = [f".icon{{--count:{len(_icon_sketches())}}}"]
    rules += [f".icon.{key}{{--index:{index}}}" for index, key in enumerate(_icon_sketches())]
    rules.append(f".face{{--faces:{len(faces.ANIMALS)}}}")
    for name, look in looks().items():
        rules += _emblem_styles(name)
        declarations = [f"--{key.replace('_', '-')}:rgb{colour}" for key, colour in _colours(look)]
        declarations += [f"--emblems:url({name}.webp)", f"--scenery:url({name}-scenery.webp)", look.page_style]
        rules.append(f"html[data-look={name}]{{{';'.join(declarations)}}}")
    return "\n".join(rules).encode()


def _emblem_styles(look: str) -> list[str]:
    """The rules that say where each of a look's emblems is in its picture."""
    keys = emblem_keys(look)
    places = [f"[data-look={look}] .emblem.{key}{{--index:{index}}}" for index, key in enumerate(keys)]
    return [f"[data-look={look}] .emblem{{--count:{len(keys)}}}", *places]


def _colours(look: Look) -> list[tuple[str, Colour]]:
    return [(field.name, getattr(look, field.name)) for field in fields(look) if field.type == Colour]


def _emblems(look: str) -> bytes:
    strip = _strip(emblem(key, look, _EMBLEM - 4) for key in emblem_keys(look))
    return _encode(strip, "webp", quality=60, alpha_quality=60)


def _icons() -> bytes:
    """Draw all the icons as one mask, which the page fills with any colour."""
    strip = _strip(Drawing(sketch).paint((_ICON, _ICON)) for sketch in _icon_sketches().values())
    mask = Image.new("RGBA", strip.size)
    mask.putalpha(ImageChops.multiply(strip.convert("L"), strip.getchannel("A")))
    return _encode(mask, "webp", alpha_quality=60)


def _faces() -> bytes:
    """Draw every place's face in one row, and its bot's in a second."""
    places = range(1, len(faces.ANIMALS) + 1)
    side = _ICON - 4
    people, bots = (_strip(faces.Face(place, bot).paint((side, side)) for place in places) for bot in (False, True))
    sheet = Image.new("RGBA", (people.width, 2 * people.height))
    sheet.paste(people)
    sheet.paste(bots, (0, people.height))
    return _encode(sheet, "webp", quality=60, alpha_quality=60)


def _scenery(name: str) -> bytes:
    look = looks()[name]
    sky = gradient(_SCENERY, *look.sky).convert("RGBA")
    sky.alpha_composite(Drawing(look.landscape).paint(_SCENERY))
    return _encode(sky.convert("RGB"), "webp", quality=70)


def _favicon() -> bytes:
    return _encode(Drawing(icons.mask, _FAVICON_GOLD).paint((64, 64)), "png")


def _strip(pictures: Iterable[Image.Image]) -> Image.Image:
    """Put square pictures side by side, with a margin that keeps a neighbour from bleeding in."""
    cells = list(pictures)
    side = cells[0].width + 4
    strip = Image.new("RGBA", (side * len(cells), side))
    for index, cell in enumerate(cells):
        strip.paste(cell, (index * side + 2, 2))
    return strip


def _encode(picture: Image.Image, kind: str, **options: int) -> bytes:
    buffer = BytesIO()
    picture.save(buffer, kind, **options)
    return buffer.getvalue()
