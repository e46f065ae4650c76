"""The claims of a round as the whole table has heard them, and what became of each."""

from dataclasses import dataclass

from companion.engine.story import Story
from companion.games.hoax.rules import events as ev
from companion.games.hoax.rules.setup import HoaxSetup
from companion.games.hoax.rules.view import HoaxView
from companion.games.hoax.words.names import amount
from companion.rules.events import CardsShown, Event, RoundBegan
from companion.rules.moves import Words
from companion.scenes.widgets import Fate
from companion.words.text import Phrase

ANSWERS = ("immune", "pardon", "fine", "illegal")  # to an action, the most pressing first


@dataclass(slots=True)
class Claim:
    """One claim of this round, and what became of it."""

    seat: int
    role: str
    deed: Words
    fate: Fate = "open"
    caller: int | None = None  # of Hoax on it
    result: ev.Judged | None = None  # if it was doubted
    loot: int = 0  # tokens that it brought in
    card: str | None = None  # what the seat held at the time, once that has been turned up

    @property
    def is_reaction(self) -> bool:
        """Whether it answers an action, as a defence or in the court."""
        return bool(self.deed) and self.deed[0] in ANSWERS

    @property
    def is_lie(self) -> bool:
        """Whether the claim was false. This is known only once the card is turned up."""
        return self.card != self.role


class ClaimsStory(Story):
    """The part of Hoax's story that follows each claim. `HoaxStory` adds the words."""

    setup: HoaxSetup
    view: HoaxView

    def __init__(self, setup: HoaxSetup, earlier_rounds: int = 0) -> None:
        super().__init__(setup, earlier_rounds)
        self.claims: list[Claim] = []  # of this round
        self.chain: list[Claim] = []  # of the latest action
        self.actor = 0  # who made that action, which need not have been a claim

    def bluffs(self, seat: int) -> int:
        if not self.has_recap:
            return 0
        return sum(claim.seat == seat and claim.fate != "caught" for claim in self.lies)

    @property
    def latest_fine(self) -> Phrase:
        """What the court's latest fine for the present action demands, if there is one."""
        fines = [claim.deed for claim in self.chain if claim.deed[:1] == ("fine",) and claim.fate != "caught"]
        return amount(*fines[-1][1:]) if fines else ""

    @property
    def lies(self) -> list[Claim]:
        """The claims that were false. They are known only once the cards are turned up."""
        return [claim for claim in self.claims if claim.is_lie]

    @property
    def has_recap(self) -> bool:
        """Whether the round's story can be told. Beside the physical game the console hears too few of the claims."""
        return bool(self.claims) and not self.setup.beside

    def _has_just_proven(self, seat: int) -> bool:
        return bool(self.chain) and (self.chain[-1].seat, self.chain[-1].fate) == (seat, "proven")

    def _follow_claims(self, event: Event) -> None:
        """Keep the round's claims and the present chain up to date."""
        latest = self.claims[-1] if self.claims else None
        if latest and latest.fate == "open" and isinstance(event, ev.Claimed | ev.Moved | ev.TurnBegan):
            latest.fate = "stands"
        match event:
            case RoundBegan():
                self.claims = []
                self.chain = []
            case ev.Claimed(seat, role, words):
                claim = Claim(seat, role, words)
                self.claims.append(claim)
                if claim.is_reaction:
                    self.chain = [*self.chain, claim]
                else:
                    self.chain = [claim]
                    self.actor = seat
            case ev.Investigated(seat) | ev.Bought(seat) | ev.Accusing(seat) | ev.Accused(seat):
                self.chain = []
                self.actor = seat
            case ev.Challenged() | ev.Corrected():
                self.chain = []
            case ev.Doubted(caller) if latest:
                latest.caller = caller
            case ev.Judged() if latest:
                latest.result = event
                latest.fate = "open" if event.passed else "stands"
            case ev.Caught() if latest:
                latest.fate = "caught"
            case ev.Proven(seat, role) if latest:
                latest.fate = "proven"
                self._turn_up(seat, role)
            case CardsShown(roles):
                for seat, card in enumerate(roles):
                    self._turn_up(seat, card)
            case ev.Moved() if self.chain and event.target == self.chain[0].seat:
                self.chain[0].loot += event.count

    def _turn_up(self, seat: int, card: str | None) -> None:
        """Write a card that has been turned up into the claims that were made under it."""
        for claim in self.claims:
            if claim.seat == seat and claim.card is None:
                claim.card = card
