"""The messages in the source, and the catalogues that translate them. `make catalogues` runs this module.

The console has one catalogue for each language, and so has each game.
"""

import ast
from functools import cache
from importlib.resources import files
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import companion
from companion import registry
from companion.words.text import LANGUAGES

SOURCE = Path(companion.__file__).parent
TRANSLATED = [language for language in LANGUAGES if language != "en"]
CORE = "words"
POD, TOUCH = 0, 1  # the two sides of a gesture
FOLDERS = [CORE, *(Path(files(folder)).relative_to(SOURCE).as_posix() for folder in registry.folders())]


@cache
def extracted():
    """Each message with its file. A message is a string, or a singular and a plural."""
    return [(file, message) for file, _, message, _, _ in extract_from_dir(SOURCE, keywords={"T": None, "N": (1, 2)})]


def messages(but=()):
    """Those of the whole source. `but` are files and folders to leave out."""
    return {message for file, message in extracted() if not file.startswith(but)}


def messages_of(folder):
    """Those that one folder's catalogues hold, each with its files."""
    found = {}
    for file, message in extracted():
        if file.startswith(f"{folder}/") if folder != CORE else not file.startswith("games/"):
            found.setdefault(message, {})[file] = None
    return found


def messages_in(source, but=None):
    """The messages of some code, `but` for those that stand on one side of a gesture."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    gestures = ([*call.args, *(it.value for it in call.keywords)] for call in calls if _calls(call, "Gesture"))
    gestures = [*gestures, *([ast.Pass(), *call.args] for call in calls if _calls(call, "on_phones"))]
    left_out = {
        node for sides in gestures for side, words in enumerate(sides) if side == but for node in ast.walk(words)
    }
    return {call.args[0].value for call in calls if _calls(call, "T", "N") and call not in left_out}


def _calls(call, *names):
    return isinstance(call.func, ast.Name) and call.func.id in names


def only_on_phones():
    """The messages that no pod is shown, outside the phones' own package."""
    sources = [file.read_text("utf-8") for file in SOURCE.rglob("*.py") if not file.is_relative_to(SOURCE / "phones")]
    every = {message for source in sources for message in messages_in(source)}
    return every - {message for source in sources for message in messages_in(source, but=TOUCH)}


def forms(message):
    return (message,) if isinstance(message, str) else tuple(message)


def path(folder, language, suffix):
    return SOURCE / folder / "locale" / language / "LC_MESSAGES" / f"hoax.{suffix}"


def catalogue(folder, language):
    with path(folder, language, "po").open("rb") as file:
        return read_po(file, abort_invalid=True)


@cache
def entries(language):
    """The messages of all catalogues."""
    return [entry for folder in FOLDERS for entry in catalogue(folder, language) if entry.id]


def known(language):
    """Every translation that any catalogue has."""
    present = [folder for folder in FOLDERS if path(folder, language, "po").exists()]
    found = (entry for folder in reversed(present) for entry in catalogue(folder, language))
    return {entry.id: entry.string for entry in found if entry.id and all(forms(entry.string))}


def update(language, translations):
    """Write and compile each folder's catalogue. A message that has no translation yet is left empty."""
    model = catalogue(CORE, language)
    for folder in FOLDERS:
        fresh = Catalog(header_comment=model.header_comment, fuzzy=False)
        fresh.mime_headers = model.mime_headers
        for message, sources in messages_of(folder).items():
            empty = "" if isinstance(message, str) else ("", "")
            fresh.add(message, translations.get(message, empty), [(source, None) for source in sources])
        path(folder, language, "po").parent.mkdir(parents=True, exist_ok=True)
        with path(folder, language, "po").open("wb") as file:
            write_po(file, fresh, width=120, include_lineno=False)
        with path(folder, language, "mo").open("wb") as file:
            write_mo(file, fresh)


if __name__ == "__main__":
    for each in TRANSLATED:
        update(each, known(each))
