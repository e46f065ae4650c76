"""A seat's part of the page, as plain values in its reader's language, and a menu laid out as one."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from companion.scenes.menu import Item, Menu
from companion.words.text import Phrase, Say
from companion.words.vocabulary import role_emblems


class Button(Struct):
    """One button on a phone."""

    id: int  # 0 if it is only there to be read
    label: str
    detail: str = ""
    pictured: str = ""  # the detail, with a token's picture for each "[gold]"
    title: str = ""
    emblem: str = ""
    hold: int = 0  # ms
    opens: bool = False
    dial: bool = False
    main: bool = False  # it is the seat's usual next step
    led: bool = False  # its detail comes first, as in "Steal from" and a name
    pointed: bool = False  # a lesson asks for it
    place: int = 0  # it is the plate of the player at this place
    link: str = ""  # the address of a file that it saves


class Panel(Struct):
    """A secret: its title, and the words and emblem of each box."""

    title: str
    boxes: list[tuple[str, str]]
    prose: bool = False  # the boxes are lines to be read in turn, and not roles side by side


class Controls(Struct):
    """The controls are a seat's own part of the page.

    Of the fields from `back` to `veil`, each is the id of a button, or 0 if there is no such button just now.
    """

    title: str = ""
    lines: list[str] = []
    buttons: list[Button] = []
    thumbs: bool = False  # the two buttons are up and down
    swapped: bool = False  # down is on the left
    depth: int = 0  # how many times Back would go back
    private: bool = False  # a list for a secret choice: no button stands out, and a tap leaves no mark
    pinned: Button | None = None
    entry: Button | None = None  # it takes a name
    back: int = 0
    menu: int = 0
    card: int = 0
    veil: int = 0
    secret: list[Panel] = []
    notice: str = ""
    no_holds: bool = False
    large: bool = False
    chosen: list[Button] = []  # the plates of the players who are named so far; a tap drops one
    in_menu: bool = False
    more: list[str] = []  # the names of what this list has put behind the menu
    names_more: bool = False  # a line under the list says what that is


def panel(title: Phrase, boxes: Sequence[Phrase], say: Say, prose: bool = False) -> Panel:
    return Panel(say(title), [(say(box), role_emblems().get(box, "")) for box in boxes], prose)


def panels(secrets: Sequence[Item], say: Say) -> list[Panel]:
    """A panel for each page of these secrets. A title that the page before has too is left out.

    So is a page that only carries on a pod's, and has no words here.
    """
    shown = []
    before: Phrase = ""
    for item in secrets:
        for page in filter(lambda page: any(map(say, page)), item.pages):
            shown.append(panel("" if item.title == before else item.title, page, say, prose=item.paged))
            before = item.title
    return shown


def listed(
    items: Sequence[Item], menu: Menu, heading: Phrase, top: bool, button: Callable[[Item], Button], say: Say
) -> Controls:
    """Lay some of a menu's items out as buttons. `top` says that the menu is inside no other.

    A pod repeats a title and a detail on each item's page. Here, what all the items share is said once.
    """
    controls = Controls(say(menu.sign or heading), buttons=[button(item) for item in items])
    previous = shared = say(heading)
    for item, each in zip(items, controls.buttons, strict=True):
        title = say(item.title)
        if title not in (previous, shared) and (each.dial or not top):
            each.title = title
        each.led = item.led and not (top or each.title or each.emblem or each.dial)
        each.pointed = bool(menu.sign) and not item.astray
        previous = title
    _lift_shared_detail(controls)
    return controls


def _lift_shared_detail(controls: Controls) -> None:
    """Move a detail that every button has, or every plate, to a line above them."""
    plates = [each for each in controls.buttons if each.place]
    buttons = plates or controls.buttons
    if (plates or len(buttons) > 1) and all(each.label and each.detail == buttons[0].detail for each in buttons):
        controls.lines = [buttons[0].detail] if buttons[0].detail else []
        for each in buttons:
            each.detail = ""
