"""The words of a vote on a claim."""

from dataclasses import replace

from companion.games.hoax.rules import events as ev
from companion.games.hoax.rules.claims import Doubt
from companion.games.hoax.words.names import ROLES
from companion.games.hoax.words.news import VERDICTS
from companion.modes.ballot import BallotWords
from companion.rules.events import Tallied
from companion.scenes.widgets import Vote
from companion.words.names import points
from companion.words.text import Loud, Phrase, Say, T, join


def at_stake(name: str, wins: bool, score: int) -> Phrase:
    """What the claimant gets if the claim is voted down and proves true. With no points, a round is the whole game."""
    if wins and not score:
        return T("If true, {who} wins", who=name)
    return T("If true: {who} +{n}", who=name, n=score)


class BelieveOrHoax(BallotWords):
    """The ballot on a doubted claim, in which a thumb down says that it is a hoax."""

    up = T("Believe")
    down = T("Hoax")
    passes_on = "down"
    verdicts = VERDICTS
    question: Doubt

    def title(self) -> Phrase:
        return T("{what}?", what=join([self._claimant, Loud(ROLES[self.question.role])], ": "))

    def rows(self) -> tuple[Phrase, Phrase]:
        return self.openness, self._stake

    def lines(self) -> tuple[Phrase, ...]:
        stake = self._stake
        score = points(self.question.points)
        if self.question.wins and self.question.points:
            stake = T("If true, {who} wins the round and {points}", who=self._claimant, points=score)
        elif self.question.points:
            stake = T("If true, {who} scores {points}", who=self._claimant, points=score)
        return (
            T("Is {who} really the {role}?", who=self._claimant, role=ROLES[self.question.role]),
            T("Thumbs down needed: {n}", n=self.question.needed),
            join([stake, self.openness], " · "),
        )

    def why_no_thumb(self, seat: int) -> Phrase:
        return T("Your call is your vote") if seat == self.question.caller else super().why_no_thumb(seat)

    @classmethod
    def reveal(cls, result: Tallied, since: float, say: Say) -> Vote:
        assert isinstance(result, ev.Judged)
        needed = say(T("Thumbs down needed: {n}", n=result.needed))
        return replace(super().reveal(result, since, say), lines=(needed,))

    @property
    def _claimant(self) -> str:
        return self.names[self.question.claimant]

    @property
    def _stake(self) -> Phrase:
        return at_stake(self._claimant, self.question.wins, self.question.points)
