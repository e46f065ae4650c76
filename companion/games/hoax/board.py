"""The shared screen in a game of Hoax: each seat's tokens and covers, the chain of claims, and what is awaited."""

from collections.abc import Iterator
from dataclasses import replace

from companion.games.hoax.claims import Claim
from companion.games.hoax.menus.likeliest import listed_roles
from companion.games.hoax.observation import HoaxTable
from companion.games.hoax.rules import topics
from companion.games.hoax.rules.events import Claimed
from companion.games.hoax.rules.view import HoaxView
from companion.games.hoax.story import HoaxStory
from companion.games.hoax.words import news
from companion.games.hoax.words.names import KINDS, ROLES
from companion.games.hoax.words.powers import deed_against
from companion.modes.board import PLAY_AGAIN, detail, whose_move
from companion.rules.prompts import Topic
from companion.scenes.board import Board
from companion.scenes.widgets import Badge, Claims, CribEntry, Flight, Legend, Link, Listing, Pile, Seat
from companion.words.text import Gesture, N, Phrase, Say, T, join
from companion.words.vocabulary import title_of

_STAMPS: dict[str, Phrase] = {"caught": T("CAUGHT"), "proven": T("PROVEN")}
_NEXT_ROUND = Gesture(T("▲ for the next round"), T("Ready for the next round?"))


def story_board(table: HoaxTable, say: Say) -> Board:
    """The board as the story so far leaves it, without the clock, the vote or the prompt."""
    story = table.story
    setup = story.setup
    winner = story.view.winner
    in_progress = winner is None
    round_name = T("Round {n}", n=story.round) if setup.goal and story.view.round else ""
    return Board(
        look=setup.edition.name,
        title=say(join([title_of(setup.edition.name), round_name], " · ")),
        headline=say(story.headline or T("Shuffling")),
        detail=say(join([detail(story, say), _coming_trio(table)], " · ")),
        seats=tuple(_seat(table, seat, say) for seat in setup.seats),
        goal=setup.goal,
        chain=tuple(_link(story, claim, say) for claim in story.chain) if in_progress else (),
        flights=_flights(table),
        listings=(_payout(story, say),) if story.payout else (),
        crib=tuple(_crib(story, say)) if in_progress else (),
        emblems=tuple((say(ROLES[role]), role) for role in setup.roles),
        legend=None if setup.beside else _legend(say),
        toast=say(story.toast),
        crowned=None if winner is None else table.places[winner],
    )


def prompt(table: HoaxTable, names: Phrase) -> Phrase:
    """The line that says whom the table is waiting for, and what to press. `names` are the awaited seats'."""
    view = table.view
    waiting = whose_move(table, names)
    if table.end and table.end.closer is not None:
        return T("{who} names who brings the crown", who=names)
    if table.end:
        go_on = _NEXT_ROUND if view.winner is None else PLAY_AGAIN
        return join([go_on, waiting], " · ")
    if table.held:
        return T("One moment")
    if table.topic is Topic.TURN and view.turn in table.up_next:  # it has claimed, and its turn goes on
        waiting = T("{who}'s turn", who=names)
    if topics.DOUBT in table.windows and _may_still_investigate(table):
        assert view.turn is not None
        return join([waiting, T("{who} may investigate first", who=view.setup.names[view.turn])], " · ")
    if topics.DOUBT in table.windows:
        return join([waiting, Gesture(T("To call Hoax: ▼, then hold ▲"), T("Hoax can still be called"))], " · ")
    if table.topic is topics.COVER:
        return join([waiting, T("Cover a role that is not yours")], " · ")
    if view.turn is None and view.setup.cards == "deal" and view.round:
        peek = Gesture(T("Hold both buttons to see your card"), T("Hold My card to see your role"))
        return join([waiting, peek], " · ")
    return waiting


def _may_still_investigate(table: HoaxTable) -> bool:
    """Whether the next player has been called, while a person whose turn is lapsing could pay for a clue."""
    seat = table.view.turn
    if table.on_turn in (None, seat) or seat not in table.people or Topic.TURN not in table.windows:
        return False
    return not table.view.setup.edition.trios and all(table.ahead.tokens[seat].values())


def _coming_trio(table: HoaxTable) -> Phrase:
    """Why a claimant is about to lose loose tokens, if that is because they will make a trio."""
    story = table.story
    if not (story.chain and story.setup.edition.trios and story.setup.tracks_tokens):
        return ""
    seat = story.chain[0].seat
    if table.ahead.trios(seat) <= story.view.trios(seat):
        return ""
    return T("One of each kind gives {who} a trio, which buys a clue", who=story.setup.names[seat])


def _payout(story: HoaxStory, say: Say) -> Listing:
    rows = zip(story.setup.names, map(str, story.payout), strict=True)
    return Listing(say(T("The pot is paid out")), tuple(rows))


def _crib(story: HoaxStory, say: Say) -> Iterator[CribEntry]:
    for role in listed_roles(story.setup):
        words, pictures, aside = story.crib[role]
        yield CribEntry(say(ROLES[role]), say(words), say(pictures), say(aside))


def _legend(say: Say) -> Legend:
    return Legend(
        claimed=say(T("claimed")),
        twice=say(T("claimed twice")),
        doubted=say(T("doubted")),
        caught=say(T("caught")),
        proven=say(T("proven")),
        covered=say(T("covered")),
    )


def _flights(table: HoaxTable) -> tuple[Flight, ...]:
    """The tokens that have just moved, from place to place."""
    place: dict[int | None, int] = dict(enumerate(table.places))
    return tuple(
        Flight(table.since, place.get(moved.source), place.get(moved.target), moved.kind, moved.count)
        for moved in table.story.moved
    )


def _seat(table: HoaxTable, seat: int, say: Say) -> Seat:
    story = table.story
    setup = story.setup
    view = story.view
    live = seat in view.live or seat == view.winner
    covers = story.fresh_covers.get(seat, ()) if setup.hides_covers else setup.in_order(view.covers[seat])
    card = view.roles[seat]
    turn = view.turn if table.on_turn is None else table.on_turn
    ahead = table.ahead if seat in view.live else view  # a seat that is out shows no tokens to come
    return Seat(
        place=table.places[seat],
        name=setup.names[seat],
        live=live,
        turn=turn == seat and not view.victors,
        piles=tuple(_piles(view, ahead, seat, say)) if setup.tracks_tokens else (),
        bundles=_trios(view, ahead, seat, say) if setup.tracks_tokens and setup.edition.trios else None,
        covers=tuple(say(ROLES[role]) for role in covers),
        score=view.scores[seat] if setup.goal else None,
        card=say(ROLES[card]) if card else "",
        badges=tuple(_badges(story, seat, live, say)),
        note="" if live else say(T("Unbeaten") if seat in story.unbeaten else T("Out")),
        claims=() if setup.beside else tuple(_claims(story, seat, say)),
    )


def _piles(view: HoaxView, ahead: HoaxView, seat: int, say: Say) -> Iterator[Pile]:
    """A seat's loose tokens of each kind. `ahead` is the table as it will be if nobody objects."""
    loose = view.loose(seat)
    coming = ahead.loose(seat)
    for kind in view.kinds:
        count = loose.get(kind, 0)
        yield Pile(kind, say(KINDS[kind]), count, pending=coming.get(kind, 0) - count)


def _trios(view: HoaxView, ahead: HoaxView, seat: int, say: Say) -> Pile:
    count = view.trios(seat)
    return Pile("trio", say(T("Trios")), count, pending=ahead.trios(seat) - count)


def _badges(story: HoaxStory, seat: int, live: bool, say: Say) -> Iterator[Badge]:
    view = story.view
    if view.hoax_card == seat:
        yield Badge("hoax-card", say(T("Hoax card")))
    if live and seat in view.exhausted:
        yield Badge("exhausted", say(T("Exhausted")))
    if view.voices[seat]:
        yield Badge("voices", say(N("{n} voice", "{n} voices", view.voices[seat])))
    stake = story.setup.number("stake")
    if stake and not story.payout:
        yield Badge("stake", str(view.scores[seat] * stake))


def _claims(story: HoaxStory, seat: int, say: Say) -> Iterator[Claims]:
    """A seat's claims of each role. Where covers are hidden, so is which doubts caught a lie."""
    made = _under_present_card(story, seat)
    for role in dict.fromkeys(claim.role for claim in made):
        of_role = [claim for claim in made if claim.role == role]
        tested = [claim.fate for claim in of_role if claim.result]
        caught = 0 if story.setup.hides_covers else tested.count("caught")
        proven = tested.count("proven")
        doubted = len(tested) - caught - proven
        yield Claims(say(ROLES[role]), times=len(of_role), doubted=doubted, caught=caught, proven=proven)


def _under_present_card(story: HoaxStory, seat: int) -> list[Claim]:
    """The claims that a seat has made in this round or, in its second life, since its proof."""
    made = [claim for claim in story.claims if claim.seat == seat]
    if seat in story.view.redrawn:
        for index, claim in enumerate(made):
            if claim.fate == "proven":
                return made[index + 1 :]
    return made


def _link(story: HoaxStory, claim: Claim, say: Say) -> Link:
    setup = story.setup
    return Link(
        who=setup.names[claim.seat],
        role=say(ROLES[claim.role]),
        text=say(deed_against(setup, claim.role, claim.deed, actor=story.actor)),
        fate=claim.fate,
        stamp=say(_STAMPS.get(claim.fate, "")),
        demand=bool(claim.deed) and claim.deed[0] in ("fine", "pardon"),
        sentence=say(news.tell(setup, Claimed(claim.seat, claim.role, claim.deed))),
    )


def without_story(board: Board) -> Board:
    """The board without the round's claims, for a table that wants to remember them by itself."""
    return replace(board, legend=None, moves=(), seats=tuple(replace(seat, claims=()) for seat in board.seats))
