"""Which of a menu's items a phone shows where: under the table, behind the menu, or on the players' plates."""

from dataclasses import replace
from itertools import takewhile

from companion.scenes.menu import Item, Menu
from companion.scenes.navigation import Trail
from companion.scenes.seat import SeatScene
from companion.words.text import Phrase, Say

_A_FEW = 3


def shown(menu: Menu, say: Say) -> list[Item]:
    """The items that a phone lists. A line that only carries on a pod's page has no words here."""
    items = [item for item in menu.items if not (item.pod_only or item.pinned or item.aside)]
    return [item for item in items if item.label or item.boxes or say(item.detail)]


def behind_the_menu(scene: SeatScene) -> list[Item]:
    """The items that the seat's own list has set aside. A pause covers them, as it does the rest of that list."""
    if scene.pause or not isinstance(scene.menu, Menu):
        return []
    return [item for item in scene.menu.items if item.aside and not item.pod_only]


def is_worth_naming(aside: list[Item]) -> bool:
    """Whether the page should say what is behind the menu: a move, or more than the usual few things."""
    return len(aside) > _A_FEW or any(item.words for item in aside)


def whole_menu(table_menu: Menu, scene: SeatScene) -> Menu:
    """The table menu, after all that was set aside. An item that is in both comes once."""
    own = [replace(item, aside=False) for item in behind_the_menu(scene)]
    keys = {item.key for item in own}
    return replace(table_menu, items=[*own, *(item for item in table_menu.items if item.key not in keys)])


def with_summary(menu: Menu, scene: SeatScene) -> Menu:
    """The seat's own list. Once a game is over, the evening's summary comes out from behind the menu."""
    if not any(item.key in ("again", "lobby") and not item.aside for item in menu.items):
        return menu
    return replace(menu, items=[*menu.items, *(item for item in scene.table_menu().items if item.key == "evening")])


def pinned(scene: SeatScene) -> Item | None:
    """The item that has a button of its own, unless something has come over its list."""
    if scene.pause or scene.question or not isinstance(scene.menu, Menu):
        return None
    return next((item for item in scene.menu.items if item.pinned and not item.pod_only), None)


def name_of(item: Item) -> Phrase:
    """What an item is called. A dial's label is only its value."""
    return item.title if item.stay else item.label


def way_on(items: list[Item]) -> list[Item]:
    """The one button that goes with a list's veiled pages, if any of them leads somewhere."""
    for item in items:
        if item.veiled and not item.inert:
            return [Item(item.key, item.label or item.verb, act=item.act, opens=item.opens, hold=item.hold)]
    return []


def named(trail: Trail) -> list[Item]:
    """The items of the players who have just been chosen one after another, as for a team."""
    return list(takewhile(lambda item: item.player, reversed(trail.entered)))[::-1]


def drop(trail: Trail, root: Menu, place: int) -> None:
    """Take one player out of those who are `named`, and name the others again."""
    places = [item.player for item in named(trail)]
    for _ in places:
        trail.leave()
    for other in places:
        trail.follow(root)
        item = next((item for item in trail.menu.items if item.player == other and item.opens), None)
        if item and other != place:
            trail.enter(item)
