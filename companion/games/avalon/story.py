"""A sentence and a sound for each event of Avalon and The Resistance."""

from companion.engine.observation import TableObservation
from companion.engine.staging import Staging
from companion.games.avalon.rules import events as ev
from companion.games.avalon.rules.setup import AvalonSetup
from companion.games.avalon.rules.view import AvalonView
from companion.games.avalon.vocabulary import ROLES, TEAM_VERDICTS, TERMS, Terms
from companion.modes.sides.story import Narrator, SidesStory
from companion.rules.events import Dealt, Event, PassedOver, RoundBegan, Tallied
from companion.scenes.cues import Cue
from companion.scenes.speech import Sentence
from companion.words.text import N, Phrase, T, join
from companion.words.votes import tally

_REASONS: dict[ev.Ending, Phrase] = {
    "quests won": T("Three successes"),
    "deadlock": T("Five teams in a row were rejected"),
    "merlin found": T("Evil has found Merlin"),
    "merlin safe": T("Evil has missed Merlin"),
}


class AvalonStory(SidesStory):
    setup: AvalonSetup
    view: AvalonView
    headlines = (
        RoundBegan,
        ev.Leads,
        ev.TeamNamed,
        Tallied,
        ev.LadyCalled,
        ev.Examined,
        ev.AssassinCalled,
        ev.Assassinated,
        PassedOver,
        ev.Ended,
    )
    big_news = (ev.AssassinCalled, ev.Assassinated, ev.Ended)

    @property
    def terms(self) -> Terms:
        return TERMS[self.setup.edition.name]

    def narrate(self, event: Event) -> None:
        """A seat's own screen has the number of fails over a quest's verdict."""
        super().narrate(event)
        if isinstance(event, ev.QuestCounted):
            self.brief = self.footnote(event), self.headline

    def tell(self, event: Event) -> Phrase:
        names = self.setup.names
        match event:
            case RoundBegan():
                return T("The roles are dealt")
            case ev.Leads(seat, size):
                return T("{who} names a team of {n}", who=names[seat], n=size)
            case ev.TeamNamed(leader, team):
                return T("{who} names {names}", who=names[leader], names=join(names[seat] for seat in team))
            case ev.QuestCounted(passed):
                return self.terms.verdicts.of(passed)
            case Tallied(passed):
                return TEAM_VERDICTS.of(passed)
            case ev.LadyCalled(seat):
                return T("{who} holds the Lady of the Lake", who=names[seat])
            case ev.Examined(seat, target):
                return T("{who} learns {whom}'s side", who=names[seat], whom=names[target])
            case ev.AssassinCalled(seat):
                return T("{who} is evil, and may still win by naming Merlin", who=names[seat])
            case ev.Assassinated(seat, target):
                return T("{who} names {whom} as Merlin", who=names[seat], whom=names[target])
            case PassedOver(seat):
                return T("{who} is passed over", who=names[seat])
            case ev.Ended():
                return self.terms.good_wins if event.good_wins else self.terms.evil_wins
        return self._secret(event)

    def _secret(self, event: Event) -> Phrase:
        """The sentence for an event that only a seat's own replay tells."""
        names = self.setup.names
        match event:
            case Dealt(seat, role):
                return join([names[seat], ROLES[role]], ": ")
            case ev.Briefed(seat, sees) if sees:
                return T("{who} sees {names}", who=names[seat], names=join(names[other] for other in sees))
            case ev.LoyaltySeen(_, target, evil):
                return join([names[target], side_of(evil)], " ")
        return ""

    def footnote(self, event: Event) -> Phrase:
        match event:
            case ev.QuestCounted(tally=(_, fails)):
                return N("{n} fail", "{n} fails", fails)
            case Tallied():
                return tally(event.tally)
            case ev.AssassinCalled():
                return _REASONS["quests won"]
            case ev.Ended("quests lost"):
                return self.terms.three_lost
            case ev.Ended(why):
                return _REASONS[why]
        return ""

    def suspense(self, event: Event) -> Staging | None:
        if isinstance(event, ev.Assassinated):
            return Staging("card", (event.seat, event.target), self.tell(event))
        return None

    def staging(self, event: Event) -> Staging | None:
        view = self.view
        if not isinstance(event, ev.Ended) or view.assassin is None or view.victim is None:
            return None
        return Staging(
            "card",
            (view.assassin, view.victim),
            caption=self.tell(event),
            stamp=T("That is not Merlin") if event.good_wins else T("That is Merlin!"),
            tone="up" if event.good_wins else "down",
            card="" if event.good_wins else ROLES["merlin"],
            cue=self.sound(event),
        )

    def sound(self, event: Event) -> Cue | None:
        match event:
            case RoundBegan():
                return "avalon-deal"
            case ev.QuestSettled(succeeded):
                return "avalon-success" if succeeded else "avalon-failure"
            case ev.AssassinCalled():
                return "avalon-assassin"
            case ev.Ended():
                return "avalon-good-wins" if event.good_wins else "avalon-evil-wins"
        return None


class AvalonNarrator(Narrator):
    def verdict(self, table: TableObservation) -> list[Sentence]:
        """A quest's cards are counted as fails, and not as thumbs."""
        assert table.reveal
        result, _ = table.reveal
        if not isinstance(result, ev.QuestCounted):
            return super().verdict(table)
        said = [self.sentence((table.story.headline,), lasting=True)]
        if self.voice.everything:
            said.append(self.sentence((self.wording.footnote(result),)))
        return said


def side_of(evil: bool) -> Phrase:
    return T("is evil") if evil else T("is good")


STORY = AvalonStory
