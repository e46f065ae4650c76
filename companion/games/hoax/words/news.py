"""One sentence for each event."""

from companion.games.hoax.rules import events as ev
from companion.games.hoax.rules.setup import HoaxSetup
from companion.games.hoax.words.names import ROLES, amount, roles
from companion.games.hoax.words.powers import deed, swap_sources
from companion.rules.events import CardsShown, Dealt, Event, GameWon, RoundBegan, RoundWon, Tallied, Voted
from companion.rules.moves import Word
from companion.words.names import points
from companion.words.text import N, Phrase, T, join, sentences
from companion.words.votes import Verdicts, own_thumb, thumbs_of

VERDICTS = Verdicts(fails=T("The claim stands"), passes=T("Voted down!"))

_TOASTS = {
    "start": T("A toast: everyone drinks to the game!"),
    "caught": T("A toast: {who} drinks to being caught!"),
    "caller": T("A toast: {who} drinks to doubting the truth!"),
    "out": T("A toast: {who} drinks to a fond farewell!"),
    "round": T("A toast: everyone drinks to {who}!"),
    "king": T("A toast: long live {who}!"),
}


def tell(setup: HoaxSetup, event: Event) -> Phrase:
    """The sentence for an event, for whoever saw it."""
    return _cards(setup, event) or _claims(setup, event) or _secrets(setup, event) or _standing(setup, event)


def opened(who: str, clues: tuple[str, ...]) -> Phrase:
    """The news of the clues that one of the last two has given the other."""
    return T("Clues are now open: {who} is not {roles}", who=who, roles=roles(clues))


def inherited(heir: str, loser: str) -> Phrase:
    """The news that a player who is out has handed over all their tokens."""
    return T("{who} gets {whom}'s tokens", who=heir, whom=loser)


def paid(setup: HoaxSetup, event: ev.Moved, demand: Word) -> Phrase:
    """The news that the court's demand, a fine or a pardon, has been met."""
    assert event.source is not None and event.target is not None
    sentence = T("{who} pays {whom} a fine of {tokens}")
    if demand == "pardon":
        sentence = T("{who} pays {whom} {tokens} for a pardon")
    return sentence(
        who=setup.names[event.source], whom=setup.names[event.target], tokens=amount(event.count, event.kind)
    )


def shared(setup: HoaxSetup) -> Phrase:
    """The reason why the Judge keeps only one token of a fine of two."""
    return T("Half goes to the {role}", role=ROLES[setup.answers["illegal"]])


def unbeaten(who: str) -> Phrase:
    """The news that a player has left the round by a proof."""
    return T("{who} leaves the round unbeaten", who=who)


def verdict(result: Tallied) -> Phrase:
    return VERDICTS.of(result.passed)


def why_vote(result: ev.Judged) -> Phrase:
    """The count behind a verdict, as far as the table may see it."""
    if result.unopposed:
        return T("With two left, the call alone decides")
    if result.tally:
        return N("{n} voted ▼, {needed} needed", "{n} voted ▼, {needed} needed", result.tally[1], needed=result.needed)
    if result.passed:
        return T("Thumbs down: at least the {needed} needed", needed=result.needed)
    return T("Thumbs down: fewer than the {needed} needed", needed=result.needed)


def why_accusation(setup: HoaxSetup, event: ev.Accused) -> Phrase:
    who = setup.names[event.accuser]
    whom = setup.names[event.target]
    if event.right:
        return T("{who} named {whom}'s true role, so {whom} is out", who=who, whom=whom)
    return T("{whom} is not the role that {who} named, so {who} is out", who=who, whom=whom)


def _cards(setup: HoaxSetup, event: Event) -> Phrase:
    """The sentence for an event about cards and covers; empty for any other."""
    names = setup.names
    match event:
        case RoundBegan():
            return T("The cards are dealt") if setup.cards == "deal" else T("Deal the cards")
        case Dealt(seat, role):
            return T("{who} holds the {role}", who=names[seat], role=ROLES[role])
        case ev.Misdealt():
            return T("Those cards cannot all be right: tell me again")
        case ev.CardsTold():
            return T("All cards are in")
        case ev.CoversShown():
            return T("The covers are turned up")
        case ev.Covered(seat, covered):
            return T("{who} covers {roles}", who=names[seat], roles=roles(covered))
        case ev.Uncovered(seat):
            return T("{who}'s covers go back", who=names[seat])
        case ev.Redrew(seat):
            return T("{who} plays on with a new card", who=names[seat])
        case CardsShown(cards):
            known = (join([name, ROLES[card]], ": ") for name, card in zip(names, cards, strict=True) if card)
            return sentences(T("The cards are shown"), join(known))
    return ""


def _claims(setup: HoaxSetup, event: Event) -> Phrase:
    """The sentence for an event about turns, claims and votes; empty for any other."""
    names = setup.names
    match event:
        case ev.TurnBegan(seat):
            return T("{who}'s turn", who=names[seat])
        case ev.Claimed(seat, role, words):
            return T("{who}, as {role}, {deed}", who=names[seat], role=ROLES[role], deed=deed(setup, role, words))
        case ev.Exhausted(seat):
            return T("{who} is exhausted", who=names[seat])
        case ev.Challenged(caller, dropped=True):
            return T("{who} takes back the call", who=names[caller])
        case ev.Challenged(caller):
            return T("{who} calls Hoax", who=names[caller])
        case ev.Doubted(caller, claimant):
            return T("{who} calls Hoax on {whom}", who=names[caller], whom=names[claimant])
        case ev.TookHoaxCard(seat):
            return T("{who} takes the hoax card", who=names[seat])
        case Voted(seat, thumb):
            return own_thumb(names[seat], thumb)
        case ev.Judged():
            return sentences(verdict(event), why_vote(event), join(thumbs_of(names, event.thumbs)))
        case ev.VoiceSpent(seat):
            return T("{who} spends a voice", who=names[seat])
        case ev.Caught(seat, role):
            return T("Caught! {who} is not the {role}", who=names[seat], role=ROLES[role])
        case ev.Proven(seat, role):
            return T("Proven! {who} really is the {role}", who=names[seat], role=ROLES[role])
        case ev.Vetoed(seat):
            return T("The veto cancels {who}'s claim", who=names[seat])
    return ""


def _secrets(setup: HoaxSetup, event: Event) -> Phrase:
    """The sentence for an event about clues and accusations; empty for any other."""
    names = setup.names
    match event:
        case ev.Investigated(seat, target):
            return T("{who} investigates {whom}", who=names[seat], whom=names[target])
        case ev.Suspected(_, target, four):
            return T("{who} is one of: {roles}", who=names[target], roles=roles(four))
        case ev.Bought(buyer, seller, _, clues):
            return N(
                "{who} buys a clue from {whom}",
                "{who} buys {n} clues from {whom}",
                clues,
                who=names[buyer],
                whom=names[seller],
            )
        case ev.Sold(seller, buyer):
            return T("{who} has answered {whom}", who=names[seller], whom=names[buyer])
        case ev.Shown(seller, _, ()):
            return T("{who} has nothing left to show", who=names[seller])
        case ev.Shown(seller, _, shown):
            return T("{who} is not: {roles}", who=names[seller], roles=roles(shown))
        case ev.Named(accuser, target, role):
            return T("{who} says that {whom} is the {role}", who=names[accuser], whom=names[target], role=ROLES[role])
        case ev.Asked(seat, role):
            return T("{who} is asked about the {role}", who=names[seat], role=ROLES[role])
        case ev.Accusing(accuser, target):
            return T("{who} accuses {whom}", who=names[accuser], whom=names[target])
        case ev.Accused(accuser, target, True):
            return T("{who} accuses {whom}, and is right!", who=names[accuser], whom=names[target])
        case ev.Accused(accuser, target):
            return T("{who} accuses {whom}, and is wrong!", who=names[accuser], whom=names[target])
    return ""


def _standing(setup: HoaxSetup, event: Event) -> Phrase:
    """The sentence for an event about tokens, scores and who is out; empty for any other."""
    names = setup.names
    match event:
        case ev.Moved(None, int(target), kind, count):
            return T("{who} takes {tokens}", who=names[target], tokens=amount(count, kind))
        case ev.Moved(int(source), None, kind, count):
            return T("{who} returns {tokens}", who=names[source], tokens=amount(count, kind))
        case ev.Moved(int(source), int(target), kind, count):
            return T(
                "{whom} gets {tokens} from {who}", who=names[source], whom=names[target], tokens=amount(count, kind)
            )
        case ev.WentOut(seat):
            return T("{who} is out", who=names[seat])
        case ev.Corrected():
            return join([T("Put right"), correction(setup, event)], ": ")
        case ev.Showdown():
            return T("Showdown! Two are left")
        case ev.Scored(seat, _, True):
            return T("{who} gets a consolation point", who=names[seat])
        case ev.Scored(seat, count):
            return T("{who} scores {points}", who=names[seat], points=points(count))
        case ev.Toast(why, seat):
            return _TOASTS[why](who="" if seat is None else names[seat])
        case RoundWon(seats):
            return T("{who} wins the round", who=names[min(seats)])
        case GameWon(seats):
            return T("{who} wins the game!", who=names[min(seats)])
        case ev.PaidOut(amounts):
            shares = join(f"{who} {share}" for who, share in zip(names, amounts, strict=True))
            return join([T("The pot is paid out"), shares], ": ")
    return ""


def correction(setup: HoaxSetup, event: ev.Corrected) -> Phrase:
    who = setup.names[event.seat]
    match event.what:
        case "card":
            return T("{who} tells the card again", who=who)
        case "cover":
            return T("{who} covers {roles}", who=who, roles=ROLES[event.word])
        case "uncover":
            return T("{who} uncovers {role}", who=who, role=ROLES[event.word])
        case "hoax-card":
            return T("{who} takes the hoax card", who=who)
        case "no-hoax-card":
            return T("{who} returns the hoax card", who=who)
        case "score":
            return T("{who} has {points}", who=who, points=points(int(event.word)))
        case "out":
            return T("{who} is out", who=who)
    return T("{who} is back in", who=who)


def footnote(setup: HoaxSetup, event: Event) -> Phrase:
    """What an event's sentence has no room for."""
    match event:
        case ev.Claimed(deed=("swap", _, _, *sources)) if len(sources) > 2:  # more than one, each with its count
            return T("With {sources}", sources=swap_sources(setup, sources))
        case ev.Claimed(deed=("fine", "2", _)):
            return shared(setup)
    return ""
