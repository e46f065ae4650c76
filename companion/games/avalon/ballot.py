"""The words of a vote on a team, and of a team's own cards."""

from dataclasses import replace
from typing import ClassVar

from companion.engine.observation import Observation, Voting
from companion.games.avalon.rules import events as ev
from companion.games.avalon.rules.referee import TeamQuestion
from companion.games.avalon.rules.setup import EVIL
from companion.games.avalon.vocabulary import TEAM_VERDICTS, TERMS, Terms
from companion.modes.ballot import BallotWords
from companion.rules.events import Tallied
from companion.rules.moves import Words
from companion.rules.prompts import marking
from companion.rules.setup import Setup
from companion.scenes.widgets import Vote
from companion.words.names import some
from companion.words.text import Gesture, N, Phrase, Say, T, join


def fails_needed(count: int) -> Phrase:
    return N("It takes {n} fail to sink it", "It takes {n} fails to sink it", count)


class AvalonBallot(BallotWords):
    question: TeamQuestion
    verdicts = TEAM_VERDICTS
    terms: ClassVar[Terms] = TERMS["avalon"]

    def __init__(self, setup: Setup, vote: Voting) -> None:
        super().__init__(setup, vote)
        self._team = [self.names[seat] for seat in self.question.team]
        if self.question.on_quest:
            self.up = T("Success")
            self.down = T("Fail")
            self.shuffled = True
        self._only_success = Gesture(self.terms.only_success, T("A good player's card always counts as Success"))

    def title(self) -> Phrase:
        return T("Success or fail?") if self.question.on_quest else T("Approve the team?")

    def rows(self) -> tuple[Phrase, Phrase]:
        if self.question.on_quest:
            return Gesture(self.openness, T("Shield your screen")), self._only_success
        return self.openness, Gesture(some(self._team, 2), T("The team: {names}", names=join(self._team)))

    def lines(self) -> tuple[Phrase, ...]:
        team = T("The team: {names}", names=join(self._team))
        if self.question.on_quest:
            return team, fails_needed(self.question.fails_needed), self._only_success
        return team, T("More than half must approve")

    def words_for(self, seen: Observation, thumb: str) -> Words:
        """A good seat has both buttons, and both mean success."""
        is_good = seen.hand.view.roles[seen.seat] not in EVIL
        return marking("up" if self.question.on_quest and is_good else thumb)

    @classmethod
    def reveal(cls, result: Tallied, since: float, say: Say) -> Vote:
        vote = super().reveal(result, since, say)
        if not isinstance(result, ev.QuestCounted):
            return vote
        verdict = say(cls.terms.verdicts.of(result.passed))
        return replace(vote, up_label=say(T("Success")), down_label=say(T("Fail")), verdict=verdict)


class ResistanceBallot(AvalonBallot):
    terms = TERMS["resistance"]
