"""Menus as values. They are built afresh whenever anything changes."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace

from companion.rules.moves import Words
from companion.words.text import Phrase
from companion.words.vocabulary import setting, value

Action = Callable[[], object]


@dataclass(frozen=True, slots=True)
class NameEntry:
    """Where a seat with a keyboard types a name."""

    taken: Sequence[str]
    keep: Callable[[str], object]
    asks: Phrase = ""  # what is to be named, if it is not the player
    refusal: Phrase = ""  # in place of the reasons why a player's name will not do


@dataclass(slots=True)
class Item:
    """One page of a menu. With no label it is only there to be read, and `detail` may fill both rows."""

    key: Hashable
    label: Phrase = ""
    detail: Phrase = ""
    act: Action | None = None
    opens: Callable[[], Menu] | None = None
    title: Phrase = ""  # in place of the menu's
    verb: Phrase = ""  # what ▲ does, if not the usual
    hold: bool = False  # it cannot be undone, and takes a hold
    objection: bool = False  # the window's clock stops for a seat that is on it or inside it
    fleeting: bool = False  # a cursor that is left on it goes back to the top as soon as from an objection
    browse: bool = False  # no move is built inside it, so a cursor that is left there goes back to the top too
    stay: bool = False  # the cursor stays after it has acted
    about: Hashable = None  # when this changes, the page counts as another one
    boxes: tuple[Phrase, ...] = ()  # a secret, in place of the label and the detail
    barred: bool = False
    emblem: str = ""  # the role or the kind of token that it stands for
    words: Words = ()  # of the move that it makes, or as many of them as are settled once it is opened
    # For a seat that shows a whole list at once:
    pinned: bool = False  # of a top list: it has a button of its own, always in the same place
    aside: bool = False  # of a top list: it is not the thing to do now, so it waits behind the menu
    player: int = 0  # the place of the player whom it openly chooses, whose plate is then its button
    pictured: Phrase = ""  # its detail, with a token's picture for each "[gold]"
    veiled: bool = False  # its boxes show only while held, and its label or verb names what it does
    led: bool = False  # its detail leads into its label, as "Steal from" does into a name
    astray: bool = False  # a lesson wants another item, which the menu's sign names
    paged: bool = False  # its boxes are lines in pages of two, which an OLED shows in turn during a peek
    pod_only: bool = False
    saves: bool = False  # it is a link to the evening's summary as a file
    entry: NameEntry | None = None  # in place of what it does or opens

    @property
    def pages(self) -> list[tuple[Phrase, ...]]:
        """The boxes, as they are grouped."""
        if not self.paged:
            return [self.boxes]
        return [self.boxes[start : start + 2] for start in range(0, len(self.boxes), 2)]

    @property
    def inert(self) -> bool:
        """Whether the item is only there to be read."""
        return not (self.act or self.opens or self.barred)


@dataclass(slots=True)
class Menu:
    """A menu is one list of items, any of which may open another."""

    title: Phrase
    items: Sequence[Item]
    key: Hashable = None  # of a top list: when it changes, the cursor starts again
    about: Hashable = None  # of a top list: when it changes, a cursor that is inside no item goes back to the top
    shuffled: bool = False  # it makes a secret choice, so it starts at a random item
    start: Hashable = None  # the key of the item on which a cursor comes in, if not the first
    withdraw: Action | None = None  # of a top list: what hold ▼ does, in place of opening the table menu
    watched: bool = False  # of a top list: the shared screen may show where a seat is in it
    sign: Phrase = ""  # a lesson's pointer to the item that is not `astray`


@dataclass(slots=True)
class ThumbPage:
    """A page on which each button does what is printed on it, however long it is held."""

    key: Hashable
    title: Phrase
    rows: tuple[Phrase, ...]
    up: tuple[Phrase, Action]
    down: tuple[Phrase, Action]
    pattern: bool = False
    sealed: bool = False  # it never shows what was pressed, so a slip would go unnoticed
    shuffled: bool = False  # a phone shows its buttons in either order, so that the side of a tap tells nothing
    lone: bool = False  # the other seats are in their lists, so a held ▼ is meant for the table menu
    keys: tuple[Hashable, Hashable] = ("up", "down")  # what each button stands for, as an item's key does


def reading(title: Phrase, lines: Sequence[Phrase]) -> Menu:
    """A menu that is only there to be read, with a numbered page for each line."""
    return Menu(title, [Item(index, detail=line) for index, line in enumerate(lines)])


def set_aside(items: Iterable[Item]) -> list[Item]:
    """The same items, as ones that wait behind a phone's menu."""
    return [replace(item, aside=True) for item in items]


def two_at_most(items: Iterable[Item]) -> list[Item]:
    """The same items, of which a phone shows only the first two buttons. The others wait behind its menu."""
    buttons = 0
    laid_out = []
    for item in items:
        is_button = not (item.pinned or item.pod_only or item.aside or item.inert)
        if is_button:
            buttons += 1
        laid_out.append(replace(item, aside=True) if is_button and buttons > 2 else item)
    return laid_out


def dial(option: str, values: Sequence[str], current: str, choose: Callable[[str], object]) -> Item:
    """An item for a setting, which ▲ turns to its next value."""
    following = values[0]
    if current in values:
        following = values[(values.index(current) + 1) % len(values)]
    words = setting(option)
    label = value(option, current)
    return Item(option, label, words.help, act=lambda: choose(following), title=words.name, stay=True, about=current)
