"""What a seat can look up on its own OLED: its card, its clues, the roles, the other seats and past votes."""

from collections.abc import Iterator
from functools import partial

from companion.games.hoax.menus.likeliest import listed_roles
from companion.games.hoax.observation import HoaxClue, HoaxHand, HoaxObservation
from companion.games.hoax.rules import events as ev
from companion.games.hoax.rules.setup import HoaxSetup
from companion.games.hoax.rules.view import HoaxView
from companion.games.hoax.story import HoaxStory
from companion.games.hoax.words.names import ROLES, amount, roles
from companion.games.hoax.words.news import verdict
from companion.games.hoax.words.powers import actions, explanations, pictured
from companion.modes.read_back import read_back_items
from companion.modes.surroundings import Surroundings
from companion.rules.events import Tallied
from companion.scenes.menu import Action, Item, Menu, reading
from companion.words.names import in_pairs, points
from companion.words.text import Gesture, Loud, Phrase, T, fill, join
from companion.words.votes import tally, thumbs_of

BOXES = 4  # on a secret page


def card(hand: HoaxHand) -> Item | None:
    """The page that shows a seat its own card, unless the console does not know it."""
    if hand.view.setup.cards == "ask":
        return None
    role = hand.view.roles[hand.seat]
    return Item("card", title=T("You are"), boxes=(ROLES[role] if role else "?",), emblem=role or "", veiled=True)


def clue_subject(hand: HoaxHand, clue: HoaxClue) -> Phrase:
    """Whom a clue is about. This is public, like a clue's title and its number of pages."""
    assert isinstance(clue.event, ev.Shown | ev.Suspected | ev.Named)
    subject = clue.event.seller if isinstance(clue.event, ev.Shown) else clue.event.target
    return T("A secret for you") if subject == hand.seat else T("About {who}", who=hand.view.setup.names[subject])


def clue_pages(hand: HoaxHand, clue: HoaxClue, forget: Action | None = None) -> list[Item]:
    """The secret pages of a clue.

    They always have as many boxes as were paid for, so that their length tells nothing.
    """
    names = hand.view.setup.names
    title: Phrase
    match clue.event:
        case ev.Suspected(seat, target, told) if target == hand.seat:
            who = names[seat]
            title = Gesture(T("{who} sees you as", who=who), T("{who} knows that you are one of", who=who))
            count = BOXES
        case ev.Suspected(_, target, told):
            title = T("{who} is one of", who=names[target])
            count = BOXES
        case ev.Shown(seller, _, told):
            title = T("{who} is not", who=names[seller])
            count = clue.view.paid_for
        case ev.Named(accuser, _, role):
            title = T("{who} said you are", who=names[accuser])
            count = 1
            told = (role,)
    boxes: list[Phrase] = [ROLES[role] for role in told]
    while len(boxes) < count:
        boxes.append("–")
    verb = T("Forget") if count <= BOXES else ""
    return [
        Item(
            (clue.number, start),
            T("Forget"),
            title=title,
            boxes=tuple(boxes[start : start + BOXES]),
            act=forget,
            hold=bool(forget),
            verb=verb,
            veiled=True,
        )
        for start in range(0, count, BOXES)
    ]


def roles_item(setup: HoaxSetup) -> Item:
    """The item that lists the roles, and explains what each can do."""

    def item(role: str) -> Item:
        explained = partial(reading, Loud(ROLES[role]), explanations(setup, role))
        powers = actions(setup, role)
        return Item(role, ROLES[role], powers, opens=explained, emblem=role, pictured=pictured(setup, role))

    def page() -> Menu:
        return Menu(T("Roles"), [item(role) for role in listed_roles(setup)])

    return Item("roles", T("Roles"), T("What each can do"), opens=page)


def look_up(seen: HoaxObservation, around: Surroundings) -> Item:
    """The item of the top list under which all of these are found."""
    story = seen.table.story
    hand = seen.hand
    setup = story.setup

    def page() -> Menu:
        seats = partial(_seats, story.view, hand.seat)
        items = [
            roles_item(setup),
            Item("seats", T("Players"), T("Tokens, covers, scores"), opens=seats, pod_only=True),
        ]
        if mine := card(hand):
            items.insert(0, Item("card", T("My card"), T("Shield your screen"), opens=lambda: Menu("", [mine])))
        if around.choice("notebook") == "on" and hand.clues:
            pages = [page for clue in hand.clues for page in clue_pages(hand, clue)]
            items.append(Item("notebook", T("Notebook"), T("This round's clues"), opens=lambda: Menu("", pages)))
        if around.choice("story") == "on":
            items += read_back_items(seen.table)
        if story.results:
            items.append(Item("votes", T("Last votes"), opens=lambda: _last_votes(story)))
        return Menu(T("Look up"), items)

    contents = Gesture(T("My card, roles, players"), T("Moves, roles, votes"))
    return Item("look", T("Look up"), contents, opens=page, browse=True, aside=True)


def _seats(view: HoaxView, me: int) -> Menu:
    """A few pages about each seat, clockwise from this one."""
    setup = view.setup
    items = []
    for seat in (*setup.seats[me:], *setup.seats[:me]):
        score = points(view.scores[seat]) if setup.goal else ""
        title = join([setup.names[seat], score], ": ")
        items += [Item((seat, index), detail=fact, title=title) for index, fact in enumerate(_facts(view, seat))]
    return Menu("", items)


def _facts(view: HoaxView, seat: int) -> Iterator[Phrase]:
    """What the table knows of a seat, a page at a time."""
    setup = view.setup
    if seat not in view.live:
        yield T("Out")
    elif setup.tracks_tokens:
        yield join(amount(count, kind) for kind, count in view.tokens[seat].items())
    else:
        yield T("In the round")
    if seat == view.hoax_card:
        yield T("Holds the hoax card")
    if not setup.hides_covers:
        covers = setup.in_order(view.covers[seat])
        for start in range(0, len(covers), 2):
            yield T("Not: {roles}", roles=roles(covers[start : start + 2]))


def _last_votes(story: HoaxStory) -> Menu:
    title = Gesture(T("Vote {n}, page"), T("Vote {n}"))  # a pod adds the page's number
    items = [
        Item((age, index), detail=page, title=fill(title, n=story.votes - age))
        for age, result in enumerate(story.results)
        for index, page in enumerate(_vote_pages(story.setup, result))
    ]
    return Menu(T("Last votes"), items or [Item("none", detail=T("No votes yet"))])


def _vote_pages(setup: HoaxSetup, result: Tallied) -> list[Phrase]:
    """A past vote's verdict, and then its thumbs two to a page, if they were shown."""
    thumbs = thumbs_of(setup.names, result.thumbs)
    first = join([verdict(result), tally(result.tally)], " ")
    return [first, *in_pairs(thumbs)]
