"""A seat's secrets as pages. Each page has two lines, and how many pages there are never depends on a secret."""

from collections.abc import Callable, Sequence

from companion.scenes.menu import Action, Item, Menu
from companion.words.text import Gesture, Phrase, T, join

SecretPage = tuple[Phrase, Phrase]

BLANK = "–"
NAMES_ON_A_PAGE = 2


def name_pages(heading: Phrase, names: Sequence[str], most: int) -> list[SecretPage]:
    """The pages that show these names. A pod has as many as `most` names would take, and a phone has one."""
    on_a_phone = _name_page(heading, names, T("You see nobody"))
    nobody = T("You see nobody else") if names else T("You see nobody")
    pages: list[SecretPage] = []
    for start in range(0, most, NAMES_ON_A_PAGE):
        top, bottom = _name_page(heading, names[start : start + NAMES_ON_A_PAGE], nobody)
        whole_top, whole_bottom = ("", "") if start else on_a_phone
        pages.append((Gesture(top, whole_top), Gesture(bottom, whole_bottom)))
    return pages


def _name_page(heading: Phrase, names: Sequence[str], nobody: Phrase) -> SecretPage:
    return (heading, join(names)) if names else (nobody, BLANK)


def peek_item(pages: Sequence[SecretPage]) -> Item:
    lines = tuple(line for page in pages for line in page)
    return Item("card", title=T("You are"), boxes=lines, veiled=True, paged=True)


def reading_list(title: Phrase, pages: Sequence[SecretPage], done: Action | None = None) -> Menu:
    """The pages to step through. If there is something to be `done`, the last page does it."""
    items = [Item(number, title=title, boxes=page, veiled=True, paged=True) for number, page in enumerate(pages)]
    if done:
        items[-1].act = done
        items[-1].verb = T("Got it")
    return Menu(title, items)


def secret_then_list(title: Phrase, page: SecretPage, choices: Callable[[], Menu]) -> Menu:
    """One secret page, from which a list opens. The list itself is the same whatever the secret is."""
    secret = Item("go on", title=title, boxes=page, veiled=True, paged=True, opens=choices, verb=T("Go on"))
    return Menu(title, [secret])
