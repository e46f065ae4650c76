"""Hoax's staged moments: an accusation, a proof, going out, a showdown, and a round won beside the box."""

from companion.engine.staging import Staging
from companion.games.hoax.rules import events as ev
from companion.games.hoax.rules.view import HoaxView
from companion.games.hoax.words import news
from companion.games.hoax.words.names import ROLES
from companion.rules.events import Event, RoundWon
from companion.words.text import Phrase, T


def accusation(view: HoaxView, accuser: int, target: int, detail: Phrase) -> Staging:
    """An accusation before its result."""
    return Staging("card", (accuser, target), news.tell(view.setup, ev.Accusing(accuser, target)), detail)


def proof(caller: int, event: ev.Proven, verdict: Phrase) -> Staging:
    """The card of a claimant who was voted down, turned up before the one who called Hoax."""
    seats = caller, event.seat
    return Staging("card", seats, verdict, stamp=T("PROVEN"), tone="up", card=ROLES[event.role], cue="success")


def staging(view: HoaxView, event: Event, verdict: Phrase) -> Staging | None:
    """The stamp for an event that the view has just seen. `verdict` is the news of a claim that was tested, if any."""
    setup = view.setup
    match event:
        case ev.Accused(accuser, target, right):
            return Staging(
                "card",
                (accuser, target),
                caption=news.tell(setup, event),
                detail=news.why_accusation(setup, event),
                stamp=T("RIGHT") if right else T("WRONG"),
                tone="up" if right else "down",
                cue="success" if right else "failure",
            )
        case ev.WentOut(seat):
            return Staging("out", (seat,), verdict or news.tell(setup, event), stamp=T("OUT"), tone="down", cue="out")
        case ev.Showdown():
            rule = T("The clues that they give each other are open to all")
            return Staging("duel", view.live, news.tell(setup, event), rule, stamp=T("SHOWDOWN"), cue="showdown")
        case RoundWon(seats) if setup.beside:  # the whole game has its recap
            caption = news.tell(setup, event)
            return Staging("win", tuple(seats), caption, verdict, stamp=T("WINNER"), tone="up", cue="win", lasting=True)
    return None
