"""A phone as a seat controller: where it is in its menus, which taps count, and when it is shown a secret."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from msgspec import structs

from companion.phones.seats import lists, names
from companion.phones.seats.controls import Button, Controls, Panel, listed, panel, panels
from companion.phones.signals import SUMMARY_PATH, Touch
from companion.phones.wording import for_touch
from companion.scenes.menu import Action, Item, Menu, ThumbPage
from companion.scenes.navigation import Layers, Trail
from companion.scenes.seat import SeatScene
from companion.settings import timing
from companion.words.text import Phrase, T, join

_BACK = Item("back")
_MENU = Item("menu")
_CARD = Item("card")
_VEIL = Item("veil")
_DROP = "drop"  # with a place, the key of a plate that has been chosen


@dataclass(frozen=True, slots=True)
class _Offer:
    """A button that is on offer. It keeps its id while it stands in the same list, and until any tap has counted."""

    id: int
    ready: float
    item: Item


class _Finger(NamedTuple):
    """A finger on a button, and the time until which it counts as being there."""

    button: int = 0
    until: float = 0


class _Notice(NamedTuple):
    """A passing message, and the time until which it is shown."""

    text: Phrase = ""
    until: float = 0


class Phone:
    """A phone is the `SeatController` of one seat. It lays a scene out as buttons, and turns taps into actions."""

    scene: SeatScene
    stuck = False

    def __init__(self, rng: Random) -> None:
        """Start with nothing showing. `rng` picks where secret lists start."""
        self.lost = False  # it is offline
        self._rng = rng
        self._now = self._seen = self._touched = self._ready = 0.0
        self._ids = count(1)
        self._offers: dict[Hashable, _Offer] = {}
        self._before: dict[Hashable, _Offer] = {}
        self._controls = Controls()
        self._taken: Action | None = None
        self._notice = _Notice()
        self._root: Hashable = None
        self._layers = Layers()
        self._trail = Trail()
        self._watched = False
        self._top = self._trail.menu  # the list in which the trail starts
        self._items: list[Item] = []  # of the open list
        self._first: Hashable = None  # of a secret list
        self._swapped: bool | None = None  # of thumbs that come in either order
        self._looked = False  # the open list's secret has been held open
        self._on_card: set[Phrase] = set()  # the lines of a paged card, once that has been held open
        self._held = _Finger()  # on the button that shows a secret
        self._reached = _Finger()  # on an objection

    def set_time(self, now: float, seen: float) -> None:
        self._now = now
        self._seen = seen

    def notify(self, notice: Phrase) -> None:
        self._notice = _Notice(notice, self._now + timing.NOTICE)

    @property
    def objecting(self) -> bool:
        """The menu's first page is the way to any objection that it has, and counts as one until it is left alone."""
        in_menu = self._now < self._menu_left_alone()
        within_reach = self._trail.entered[:1] or (self._items if in_menu else [])
        return self._lasting(self._reached) is not None or any(item.objection for item in within_reach)

    @property
    def pointer(self) -> tuple[Hashable, ...]:
        """A phone shows a whole list at once, so it is on no one item."""
        return (*self._trail.path, None) if self._watched else ()

    @property
    def deadline(self) -> float | None:
        fingers = self._held.until, self._reached.until
        return timing.soonest(self._now, self._notice.until, *fingers, self._left_alone(), self._menu_left_alone())

    def poll(self) -> Action | None:
        limit = self._left_alone()
        if limit and self._now >= limit:
            self._trail.reset()
            self.show(self.scene, own=False)
        taken = self._taken
        self._taken = None
        return taken

    def _left_alone(self) -> float | None:
        """The time at which a forgotten list closes. A half-built move waits for ever, unless it is a secret one."""
        return self._touched + timing.LEFT_ON_SECRET if self._controls.private and self._trail.path else None

    def _menu_left_alone(self) -> float:
        """The time from which an open menu no longer stops the clock."""
        return self._touched + timing.LEFT_ON_OBJECTION if self._layers.in_table_menu else 0

    # What is showing

    def show(self, scene: SeatScene, own: bool) -> None:
        """Lay a scene out. Unless the change is this seat's `own`, new buttons ignore taps for a moment."""
        self.scene = scene
        self._say = for_touch(scene.language)
        layer, showing = self._layers.top(scene)
        if layer == "table" and isinstance(showing, Menu):
            showing = lists.whole_menu(showing, scene)
        elif isinstance(showing, Menu):
            showing = lists.with_summary(showing, scene)
        self._watched = isinstance(showing, Menu) and showing.watched
        root = scene.phase, self._layers.in_table_menu, layer, showing.key
        if root != self._root:
            self._root = root
            self._trail.reset()
            self._first = None
            self._swapped = None
            self._looked = False
            self._on_card = set()
        self._before = self._offers
        self._offers = {}
        self._ready = self._now if own else self._seen + timing.GUARD
        self._trail.entered = []
        self._items = []
        controls = self._thumbs(showing, own) if isinstance(showing, ThumbPage) else self._list(showing)
        self._controls = controls
        if pinned := lists.pinned(scene):
            controls.pinned = self._button("pinned", pinned)
        controls.card = self._offer("card", _CARD) if scene.peek(None) else 0
        controls.menu = 0 if scene.question else self._offer("menu", _MENU)
        controls.no_holds = scene.comfort.holds == "none"
        controls.large = scene.comfort.large == "on"

    def controls(self) -> Controls:
        """The controls as they stand now, with any notice and any secret that is being held open."""
        notice = self._say(self._notice.text) if self._now < self._notice.until else ""
        return structs.replace(self._controls, notice=notice, secret=self._secret())

    def _thumbs(self, page: ThumbPage, own: bool) -> Controls:
        """Lay out a question that is answered up or down."""
        if page.sealed and not own:
            self._ready += timing.LATE_ANSWER
        thumbs = [Item(index, label, act=action) for index, (label, action) in enumerate((page.up, page.down))]
        buttons = [self._button(self._root, thumb) for thumb in thumbs]
        texts = (*page.rows, page.title) if page is self.scene.question else (page.title, *page.rows)  # question first
        lines = [self._say(text) for text in texts[1:] if text]
        if page.shuffled and self._swapped is None:
            self._swapped = self._rng.random() < 0.5
        return Controls(self._say(texts[0]), lines, buttons, thumbs=True, swapped=bool(self._swapped))

    def _list(self, root: Menu) -> Controls:
        """Lay out the list that the seat has reached from the root menu."""
        self._top = root
        self._trail.follow(root)
        menu = self._trail.menu
        self._items = lists.shown(menu, self._say)
        items = self._from_random_start(self._items) if menu.shuffled else self._items
        where = self._root, tuple(self._trail.path), tuple(item.key for item in items)
        veiled = next((item for item in items if item.veiled), None)
        entry = next((item for item in items if item.entry), None)
        items = [item for item in items if not (item.veiled or item.entry)]
        items += lists.way_on(self._items)
        if menu.withdraw:
            items.append(Item("withdraw", T("Withdraw"), act=menu.withdraw))
        private = any(item.boxes for item in items)
        if private:
            items = [replace(item, player=0) if item.player else item for item in items]
        button = partial(self._button, where)
        controls = listed(items, menu, self._heading(items), top=not self._trail.path, button=button, say=self._say)
        controls.in_menu = self._layers.in_table_menu
        controls.depth = len(self._trail.path) + controls.in_menu
        controls.private = private
        if any(item.player for item in items):
            controls.chosen = [button(_dropping(item)) for item in lists.named(self._trail)]
        if not controls.depth:
            aside = lists.behind_the_menu(self.scene)
            controls.more = [self._say(lists.name_of(item)) for item in aside]
            controls.names_more = lists.is_worth_naming(aside)
        if items and items[0] is menu.items[0] and not (controls.private or items[0].stay or items[0].emblem):
            controls.buttons[0].main = not controls.depth or (len(items) == 1 and not items[0].player)
        controls.entry = self._button(where, entry) if entry else None
        controls.veil = self._offer(where, _VEIL) if veiled else 0
        controls.back = self._offer(where, _BACK) if controls.depth else 0
        return controls

    def _heading(self, items: list[Item]) -> Phrase:
        """The title of the open list. At the top that is its first item's, as on a pod at rest."""
        menu = self._trail.menu
        if self._trail.entered:
            return menu.title or self._trail.entered[-1].label
        if items and not (items[0].stay or self._layers.in_table_menu):
            return items[0].title or menu.title
        return menu.title

    def _from_random_start(self, items: list[Item]) -> list[Item]:
        """Rotate a secret list, so that the place of a tap tells nothing. The start is kept until a tap counts."""
        if self._first is None:
            self._first = self._rng.choice(items).key
        start = next((index for index, item in enumerate(items) if item.key == self._first), 0)
        return items[start:] + items[:start]

    def _button(self, where: Hashable, item: Item) -> Button:
        """Make an item's button. A barred item looks like any other."""
        return Button(
            id=0 if item.inert else self._offer(where, item),
            label=self._say(join(item.boxes, " · ") if item.boxes else item.label),
            detail="" if item.boxes else self._say(item.detail),
            pictured=self._say(item.pictured),
            title=self._say(item.entry.asks) if item.entry else "",
            emblem=item.emblem,
            hold=self._hold(item),
            opens=bool(item.opens and not item.boxes),
            dial=item.stay,
            place=item.player,
            link=f"{SUMMARY_PATH}?language={self.scene.language}" if item.saves else "",
        )

    def _offer(self, where: Hashable, item: Item) -> int:
        """Put an item on offer, and return the id by which the page names it."""
        identity = self.scene.phase, where, item.key, item.about
        old = self._before.get(identity)
        self._offers[identity] = replace(old, item=item) if old else _Offer(next(self._ids), self._ready, item)
        return self._offers[identity].id

    def _hold(self, item: Item) -> int:
        """The time in ms for which an item's button must be held."""
        if not item.hold:
            return 0
        if self.scene.comfort.holds == "long":
            return timing.COMMIT * timing.LONG_HOLDS
        return timing.COMMIT

    def _secret(self) -> list[Panel]:
        """The secret that a finger is holding open, if there is one."""
        held = self._lasting(self._held)
        if held is _VEIL:
            return panels([item for item in self._items if item.veiled], self._say)
        card = self.scene.peek(None) if held is _CARD else None
        if not card:
            return []
        shown = panels([card], self._say)
        barred = [item.boxes[0] for item in self._items if item.barred]
        if barred:
            shown.append(panel(T("Not on offer"), barred, self._say))
        return shown

    def _find(self, number: int) -> _Offer | None:
        return next((offer for offer in self._offers.values() if offer.id == number), None)

    def _lasting(self, finger: _Finger) -> Item | None:
        """The item under a finger, as long as the finger counts and the item is on offer."""
        offer = self._find(finger.button) if self._now < finger.until else None
        return offer.item if offer else None

    # Touches

    def feel(self, touch: Touch) -> None:
        """Act on a touch. Any touch ends a peek, and one on a button that has gone does nothing else."""
        now = self._now
        offer = self._find(touch.id)
        self._touched = now
        self._held = _Finger()
        if offer is None:
            return
        if touch.do == "peek":
            self._held = _Finger(offer.id, now + timing.PEEK)
            self._note_reading(offer.item)
        elif touch.do == "press" and offer.item.objection:
            self._reached = _Finger(offer.id, now + timing.LEFT_ON_OBJECTION)
        elif touch.do == "take" and now >= offer.ready and touch.held >= self._hold(offer.item):
            self._take(offer.item, names.tidy(touch.name))

    def _note_reading(self, held: Item) -> None:
        """Note which secret a finger has opened, since none may be dismissed unread."""
        if held is _VEIL:
            self._looked = True
        elif held is _CARD and (card := self.scene.peek(None)) and card.paged:
            self._on_card = set(card.boxes)

    def _has_read(self) -> bool:
        """Whether the open list's secret has been seen, there or on the seat's card."""
        return self._looked or all(self._on_card.issuperset(item.boxes) for item in self._items if item.veiled)

    def hide(self) -> None:
        """Note that the page has gone from sight.

        Nothing secret comes back by itself, and the clock is not kept waiting.
        """
        if self._controls.private or self._controls.veil or self.objecting:
            self._trail.reset()
            self._layers.in_table_menu = False
        self._offers = {}
        self.show(self.scene, own=True)

    def _take(self, item: Item, name: str) -> None:
        """Carry out a tap that has counted. `name` is what was typed, for an item that takes a name."""
        self._offers = {}
        self._notice = _Notice()
        self._first = None
        if item is _BACK:
            self._layers.in_table_menu = self._layers.in_table_menu and bool(self._trail.path)
            self._trail.leave()
        elif item is _MENU:
            self._layers.in_table_menu = not self._layers.in_table_menu
        elif item.key == (_DROP, item.player):
            lists.drop(self._trail, self._top, item.player)
        elif item.barred:
            self.notify(T("Not that one. Hold My card to see which are not on offer"))
        elif item.act and self._controls.veil and not self._has_read():
            self.notify(T("Read it here first"))
        elif item.entry:
            if why_not := names.refusal(name, item.entry.taken):
                self.notify(item.entry.refusal or why_not)
            else:
                self._taken = partial(item.entry.keep, name)
        elif item.opens:
            if item.pinned:
                self._trail.reset()
            self._trail.enter(item)
            self._looked = False
        else:
            self._taken = item.act
            if not item.stay:
                self._trail.reset()
                self._layers.in_table_menu = False
        if self._taken is None:  # else the table is about to show what comes of it
            self.show(self.scene, own=True)


def _dropping(item: Item) -> Item:
    """The item that takes back the choice of a player."""
    return Item((_DROP, item.player), item.label, opens=item.opens, player=item.player)
