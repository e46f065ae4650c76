"""A lesson's help on a seat's own screen: the way to a move, the thumb to give, and a tip in the seat's language."""

from collections.abc import Callable
from dataclasses import replace
from textwrap import wrap
from typing import NamedTuple

from companion.rules.moves import Words
from companion.scenes.menu import Item, Menu, ThumbPage
from companion.words.text import Gesture, Phrase, T, fill

ROW = 20  # characters

_GIVE_THUMB = {
    "up": Gesture(T("press ▲"), T("tap the thumb up")),
    "down": Gesture(T("press ▼"), T("tap the thumb down")),
}


class Wanted(NamedTuple):
    """The move that a lesson asks for."""

    words: Words
    same_move: Callable[[Words, Words], bool]

    def is_reached_by(self, item: Item) -> bool:
        """Whether the item makes this move, or is on the way to it."""
        if not item.words:
            return False
        return item.words == self.words[: len(item.words)] or self.same_move(item.words, self.words)


def way_to(menu: Menu, move: Wanted) -> list[Phrase]:
    """The labels that lead to this move, as far as they are no secret."""
    item = _item_towards(menu, move)
    if item is None or menu.shuffled:
        return []
    if item.opens is None:
        return [item.label]
    return [item.label, *way_to(item.opens(), move)]


def signposted(menu: Menu, move: Wanted) -> Menu:
    """The menu with signs: every page that is off the way to this move names the one that is on it."""
    wanted = _item_towards(menu, move)
    if wanted is None:
        return menu
    sign = fill(Gesture(T("▼ to {item}"), T("Choose {item}")), item=wanted.label or wanted.boxes[0])

    def with_sign(item: Item) -> Item:
        if item is not wanted:
            return replace(item, astray=True)
        opens = item.opens
        if opens is None:
            return replace(item, aside=False)
        return replace(item, aside=False, opens=lambda: signposted(opens(), move))

    return replace(menu, items=[with_sign(item) for item in menu.items], sign=sign)


def with_thumb(ballot: ThumbPage, thumb: str) -> ThumbPage:
    """The ballot, with rows that say which thumb the lesson wants."""
    return replace(ballot, rows=(T("For the lesson,"), _GIVE_THUMB[thumb]))


def pages(text: str) -> list[Item]:
    """A text as items to be read, of two rows each."""
    rows = wrap(text, ROW, break_on_hyphens=False)
    return [Item(start, detail=" ".join(rows[start : start + 2])) for start in range(0, len(rows), 2)]


def _item_towards(menu: Menu, move: Wanted) -> Item | None:
    """The item of this list that leads furthest towards the move, if any does."""
    return max(filter(move.is_reached_by, menu.items), key=lambda item: len(item.words), default=None)
