"""Every page and board of the tour fits, in every language, with long names."""

import gettext
import os
import re
from dataclasses import replace

import pytest

from companion.scenes.board import Board
from companion.scenes.page import Page
from companion.screens import page, shared
from companion.words import text
from companion.words.text import LANGUAGES
from tests.conftest import long
from tests.gallery.album import renamed
from tests.gallery.tour import tour
from tests.screens.looking import lines
from tests.words.catalogues import forms, messages, only_on_phones

WIDEST = "W" * 12
SMALLEST, FULL_HD = (800, 480), (1920, 1080)

# Sentences for events that the table shows in another way: as a badge, a secret page or a card turned up.
NEVER_SHOWN = {
    "Shuffling",  # only while a slow disk holds up the first deal
    "The cards are shown",
    "{names} win",  # each of the console's games that has several winners names their side
    "{who} holds the {role}",
    "{who} is asked about the {role}",
    "{who} is exhausted",
    "{who} is out",
    "{who} is one of: {roles}",
    "{who} returns {tokens}",
    "{who} sees {names}",
    "{who} takes the hoax card",
    "{who} votes: {thumb}",
    "{who}'s covers go back",
}


class Listener(gettext.NullTranslations):
    """A catalogue that notes what is looked up in it."""

    def __init__(self, catalogue):
        super().__init__()
        self.add_fallback(catalogue)
        self.heard = set()

    def gettext(self, message):
        self.heard.add(message)
        return super().gettext(message)

    def ngettext(self, singular, plural, n):
        self.heard.add(singular)
        return super().ngettext(singular, plural, n)


@pytest.fixture(scope="module")
def toured(tmp_path_factory):
    """The album, and the messages that were looked up in German for it."""
    german, catalogue = Listener(text._catalogue("de")), text._catalogue
    text.say.cache_clear()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda descriptor: None)
        patch.setattr(text, "_catalogue", lambda language: german if language == "de" else catalogue(language))
        album = tour(tmp_path_factory.mktemp("tour"))
    return album, german.heard


@pytest.fixture(scope="module", params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def pages(toured, language):
    return [(shot.scene, renamed(shot.takes[language], WIDEST)) for shot in toured[0].pages]


def test_the_tour_shows_every_message(toured):
    album, looked_up = toured
    shown = "\n".join(" ".join(shot.takes["en"].text()) for shot in album.pages + album.boards)

    def seen(message):
        """It was worded for a picture, and in one of its forms it is in one."""
        worded = forms(message)[0] in looked_up
        return worded and any(all(part in shown for part in re.split("{.*?}", form)) for form in forms(message))

    written = messages(but=("words/spoken.py", "games/hoax/words/spoken.py", "phones/", "cli/", "screens/keepsake/"))
    assert {forms(message)[0] for message in written if not seen(message)} - NEVER_SHOWN - only_on_phones() == set()


@pytest.mark.parametrize("large", [False, True], ids=["normal", "large"])
def test_every_page_fits(pages, large):
    assert not {f"{scene}: {fault}" for scene, shown in pages for fault in page.faults(replace(shown, large=large))}


def shrunk(shown):
    """Each text that large type does not make taller, or makes narrower. The item and a secret must grow by a third."""
    bare = replace(shown, marks=(), following="")  # large type has dashes for these
    usual, large = (page.writings(replace(bare, large=large)) for large in (False, True))
    chief = shown.boxes or (shown.rows[-1:] if shown.item else ())
    for small, big in zip(usual, large, strict=True):
        least = small.height * 4 / 3 if small.text in chief and small.text != shown.title else small.height + 1
        if big.text != small.text or big.width < small.width or big.height < least:
            yield f"{small} becomes {big}"


def test_large_type_makes_every_text_larger(toured, language):
    assert not {fault for shot in toured[0].pages for fault in shrunk(shot.takes[language])}


def test_every_secret_gives_off_the_same_light(pages):
    rows = 0, page.SECRET_ROWS.start, page.WIDTH, page.SECRET_ROWS.stop
    secrets = [shown for _, shown in pages if shown.boxes]
    assert len({page.render(shown).crop(rows).histogram()[0] for shown in secrets}) == 1


@pytest.mark.parametrize(
    ("language", "size"),
    [
        *((language, SMALLEST) for language in LANGUAGES),
        *((language, FULL_HD) if language == "de" else long(language, FULL_HD) for language in LANGUAGES),
    ],
    ids=str,
)
def test_every_board_fits(toured, language, size):
    boards = [(shot.scene, renamed(shot.takes[language], WIDEST)) for shot in toured[0].boards]
    assert not {f"{scene}: {fault}" for scene, board in boards for fault in shared.faults(board, size)}


def test_every_line_of_help_that_a_board_has_is_drawn(toured):
    def not_drawn(board):
        drawn = set(" ".join(lines(board)).split())
        said = (board.prompt, board.coach, board.hint, board.toast, *board.alerts)
        return [line for line in said if not set(line.split()) - {"·"} <= drawn]

    boards = [shot.takes["en"] for shot in toured[0].boards]
    kinds = {(bool(it.coach), bool(it.hint), bool(it.toast), bool(it.alerts), bool(it.vote)): it for it in boards}
    assert not [line for board in kinds.values() for line in not_drawn(board)]


@pytest.mark.parametrize("words", ["far too long " * 30, "日本"])
def test_what_does_not_fit_is_found(words):
    assert page.faults(Page(rows=(words,)))
    assert shared.faults(Board("plain", headline=words), (800, 480))
