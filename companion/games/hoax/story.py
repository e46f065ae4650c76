"""A game of Hoax as the whole table has seen it: the headline, its details and the tokens in flight."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from companion.engine.staging import Staging
from companion.engine.story import Told
from companion.games.hoax import stagings
from companion.games.hoax.claims import ClaimsStory
from companion.games.hoax.rules import events as ev
from companion.games.hoax.rules.setup import HoaxSetup
from companion.games.hoax.words import moves, news
from companion.games.hoax.words.names import ROLES
from companion.games.hoax.words.powers import actions, deed, out_of_turn, pictured
from companion.rules.events import Event, GameWon, RoundBegan, RoundWon, Tallied
from companion.rules.moves import Words
from companion.rules.prompts import Prompt
from companion.scenes.cues import Cue
from companion.words.text import Loud, Phrase, T, join, sentences

_HEADLINES = (
    RoundBegan,
    ev.Misdealt,
    ev.CardsTold,
    ev.CoversShown,
    ev.Claimed,
    ev.Challenged,
    ev.Doubted,
    ev.Corrected,
    ev.Caught,
    ev.Proven,
    ev.Investigated,
    ev.Bought,
    ev.Accusing,
    ev.Accused,
)
_DETAILS = (
    ev.Moved,
    ev.Covered,
    ev.Sold,
    ev.Shown,
    ev.Named,
    ev.Redrew,
    ev.Vetoed,
    ev.VoiceSpent,
    ev.WentOut,
)


class HoaxStory(ClaimsStory):
    """The public story of a game of Hoax, in sentences, stamps and cues."""

    headlines = _HEADLINES
    big_news = (ev.Accused, ev.Proven, ev.Caught, ev.Showdown)
    animated = (ev.Moved,)
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        GameWon: "win",
        RoundWon: "win",
        ev.Proven: "success",
        ev.WentOut: "out",
        ev.Caught: "failure",
        ev.Doubted: "hoax",
        ev.Claimed: "claim",
    }
    routine = (ev.Claimed,)

    def __init__(self, setup: HoaxSetup, earlier_rounds: int = 0) -> None:
        super().__init__(setup, earlier_rounds)
        self.toast: Phrase = ""
        self.inquiries: Counter[tuple[int, int]] = Counter()  # of this round, by who asked and whom
        self.unbeaten: set[int] = set()  # those who have left this round by a proof
        self.earned: Counter[tuple[int, Phrase]] = Counter()  # the points of this round, by who scored and for what
        self.moved: list[ev.Moved] = []  # in the latest step
        self.fresh_covers: dict[int, tuple[str, ...]] = {}  # made in the latest step, by seat
        self.clues = 0  # in the latest purchase
        self.payout: tuple[int, ...] = ()
        self._why_vote: Phrase = ""  # why the latest vote went as it did
        self._why_out: Phrase = ""  # how the latest accusation went
        self._call: Phrase = ""  # of Hoax, in this step
        self._action: Phrase = ""  # the latest that was no claim, for a chain that answers it
        self._payment: Phrase = ""  # of a fine or a pardon, until a headline has had it as a detail

    @cached_property
    def crib(self) -> dict[str, tuple[Phrase, Phrase, Phrase]]:
        """What each role can do: in words, with its tokens as pictures, and out of turn."""
        setup = self.setup
        crib: dict[str, tuple[Phrase, Phrase, Phrase]] = {}
        for role in setup.roles:
            aside = out_of_turn(setup, role)
            crib[role] = join([actions(setup, role), aside], " · "), pictured(setup, role), aside
        return crib

    def tell(self, event: Event) -> Phrase:
        return news.tell(self.setup, event)

    def footnote(self, event: Event) -> Phrase:
        return news.footnote(self.setup, event)

    def verdict_cue(self, result: Tallied) -> Cue:
        """The cue is the claim's, which has failed if the vote has passed."""
        return "failure" if result.passed else "success"

    def suspense(self, event: Event) -> Staging | None:
        if not isinstance(event, ev.Accused):
            return None
        named = self.details[-1] if self.setup.on("open-cards") and self.details else ""
        return stagings.accusation(self.view, event.accuser, event.target, named)

    def staging(self, event: Event) -> Staging | None:
        tested = self.chain[-1] if self.chain else None
        verdict: Phrase = ""
        if tested and tested.fate in ("caught", "proven"):
            kind = ev.Caught if tested.fate == "caught" else ev.Proven
            verdict = self.tell(kind(tested.seat, tested.role))
        if isinstance(event, ev.Proven) and tested and tested.caller is not None:
            return stagings.proof(tested.caller, event, verdict)
        if isinstance(event, ev.WentOut) and self._has_just_proven(event.seat):
            return None  # it is no defeat
        return stagings.staging(self.view, event, verdict)

    def is_worth_a_wait(self, prompt: Prompt) -> bool:
        """A turn is, if its seat can pay for a clue."""
        return any("investigate" in offers for offers in prompt.offers.values())

    @property
    def turn_may_lapse(self) -> bool:
        """Whether silence may end the turn. It may not if the seat has just been given something to read or weigh."""
        return bool(self.chain)

    def begin_step(self) -> None:
        if self._headlined:
            self._payment = ""
        super().begin_step()
        self.moved = []
        self.fresh_covers = {}
        self._call = ""

    def narrate(self, event: Event) -> None:
        self._follow_claims(event)
        sentence = news.tell(self.setup, event)
        if isinstance(event, ev.Bought | ev.Accused):
            self._action = T("The action: {deed}", deed=sentence)
        match event:
            case ev.Judged():
                self._why_vote = news.why_vote(event)
                self.lead(news.verdict(event), self._why_vote)
                self.brief = self.headline, self._why_vote
            case ev.Doubted():
                self._call = sentence
                self.lead(sentence)
            case ev.Caught() | ev.Proven():  # with two left, the call and its result come at the same moment
                self.lead(sentence, self._call, self._why_vote)
            case ev.Moved() if payment := self._as_payment(event):
                self._note_payment(payment, event.count)
            case ev.Accused():
                named = self.details[-1:] if self.setup.on("open-cards") else []
                self._why_out = news.why_accusation(self.setup, event)
                self.lead(sentence, *named, self._why_out)
            case ev.Claimed(seat, role, words):
                answered = self._action if self.chain[0].is_reaction else ""
                self.lead(sentence, answered, news.footnote(self.setup, event))
                self.brief = join([self.setup.names[seat], Loud(ROLES[role])], ": "), deed(self.setup, role, words)
            case RoundWon() | ev.Showdown() if self._headlined:
                self.lead(sentence, *self._what_led_to_it())
            case RoundWon() | ev.Showdown():
                self.lead(sentence)
            case ev.Covered(seat, roles) if self.headline == news.tell(self.setup, ev.Showdown()):
                self.details.append(news.opened(self.setup.names[seat], roles))
            case GameWon(seats):
                self.lead(sentence, *self._why_won(min(seats)))
            case ev.TurnBegan() if not self._headlined and not self.moved:
                self.lead(sentence)
                self.chain = []
            case ev.Moved(target=None):
                pass  # a price, which the headline has explained
            case ev.Moved(int(source), int(target)) if source not in self.view.live and not self.chain:
                self._add_once(news.inherited(self.setup.names[target], self.setup.names[source]))
            case ev.WentOut() if not self.chain:
                pass  # likewise, after an accusation
            case ev.WentOut(seat) if self._has_just_proven(seat):
                self._add_to_stamp(news.unbeaten(self.setup.names[seat]))
            case ev.Scored(seat, consolation=True) if seat not in self.view.live:
                self._add_to_stamp(T("{who} was the last to go out, which scores 1", who=self.setup.names[seat]))
            case ev.Scored():
                self._add_to_stamp(sentence)
            case ev.Toast():
                self.toast = sentence
            case ev.PaidOut(amounts):
                self.payout = amounts
            case _ if isinstance(event, _HEADLINES):
                self.lead(sentence)
            case _ if isinstance(event, _DETAILS):
                self.details.append(sentence)
        self._note(event)

    def _note_payment(self, payment: Phrase, count: int) -> None:
        """Put a payment first among the details. What was said of a fine that is not paid no longer holds."""
        shared = news.shared(self.setup)
        self._payment = join([payment, " (", shared, ")"], "") if count == 2 else payment
        self.details = [self._payment, *(detail for detail in self.details if detail != shared)]

    def _add_to_stamp(self, detail: Phrase) -> None:
        """Add a detail to the news, and to the latest staging, which hides the news while it is on show."""
        self.details.append(detail)
        if self.stagings:
            latest = self.stagings[-1]
            self.stagings[-1] = replace(latest, detail=join([latest.detail, detail], " · "))

    def _add_once(self, detail: Phrase) -> None:
        if detail not in self.details:
            self.details.append(detail)

    def lead(self, headline: Phrase, *details: Phrase) -> None:
        """Put up a new headline. A fine is often paid only as the next move is made, and then stays under that."""
        if not self._headlined:
            self.toast = ""
        super().lead(headline, *(detail for detail in details if detail != self._payment), self._payment)

    def recount(self, event: Event) -> list[Told]:
        match event:
            case ev.Moved() if payment := self._as_payment(event):
                return [Told(sentences(payment), payment)]
            case ev.WentOut(seat) if self._has_just_proven(seat):
                sentence = news.unbeaten(self.setup.names[seat])
                return [Told(sentences(sentence), sentence)]
            case ev.Moved(None, target) if self.chain and target == self.chain[0].seat:
                return []  # the claim has said what it takes
        return moves.recount(self.setup, event)

    def _as_payment(self, event: ev.Moved) -> Phrase:
        """The sentence for tokens that meet a demand of the court; empty for any others."""
        if event.source != self.actor:
            return ""
        demands: list[Words] = [("fine", str(event.count), event.kind)]
        if event.count == 1:
            demands.append(("pardon", event.kind))
        for claim in self.chain:
            if claim.seat == event.target and claim.fate != "caught" and claim.deed in demands:
                return news.paid(self.setup, event, claim.deed[0])
        return ""

    def _what_led_to_it(self) -> list[Phrase]:
        """The latest news, as the details of a headline that follows from it. An accusation's reason tells it all."""
        if self._why_out in self.details:
            return self.details[: self.details.index(self._why_out) + 1]
        return [self.headline, *self.details[:1]]

    def _why_won(self, winner: int) -> list[Phrase]:
        """The details that go under the news that the game is won."""
        scores = self.view.scores
        if scores[winner] < (self.setup.goal or 0):
            if scores.count(scores[winner]) > 1:
                return [T("A tie goes to the round's winner, or the next player clockwise")]
            return [T("{who} leads after the last round", who=self.setup.names[winner])]
        if self.view.round_winner is not None:
            return self.details
        return [self.headline]

    def _note(self, event: Event) -> None:
        """Keep the facts that the board and the menus need besides the sentences."""
        match event:
            case ev.Moved():
                self.moved.append(event)
            case ev.Covered(seat, roles):
                self.fresh_covers[seat] = roles
            case ev.Bought(buyer, seller, _, clues):
                self.clues = clues
                self.inquiries[buyer, seller] += clues
            case ev.Investigated(seat, target):
                self.inquiries[seat, target] += 1
            case ev.WentOut(seat) if self._has_just_proven(seat):
                self.unbeaten.add(seat)
            case ev.WentOut(seat) | ev.Corrected(seat=seat, what="out"):  # it may have been put back in since
                self.unbeaten.discard(seat)
            case ev.Scored(seat, count) if reason := self._why_scored(event):
                self.earned[seat, reason] += count
            case RoundBegan():
                self.inquiries.clear()
                self.unbeaten.clear()
                self.earned.clear()

    def _why_scored(self, event: ev.Scored) -> Phrase:
        """What these points are for. Those that a record starts with have no reason."""
        if event.consolation:
            return T("Wrongly accused") if event.seat in self.view.live else T("Last to go out")
        if self._has_just_proven(event.seat):
            return T("Proof")
        if len(self.view.live) == 1 and event.points > 1:
            return T("Last one left")
        return T("Accusation") if self._why_out else ""


STORY = HoaxStory
