"""The narrator of Werewolf: a sentence and a sound for each event."""

from companion.games.werewolf.rules import events as ev
from companion.games.werewolf.rules.setup import WerewolfSetup
from companion.games.werewolf.rules.view import WerewolfView, Whisper
from companion.games.werewolf.vocabulary import ROLES
from companion.modes.sides.story import Narrator, SidesStory
from companion.rules.events import Dealt, Event, PassedOver, RoundBegan, Tallied
from companion.scenes.cues import Cue
from companion.words.names import some
from companion.words.text import Phrase, T, join


class WerewolfStory(SidesStory):
    setup: WerewolfSetup
    view: WerewolfView
    headlines = (
        RoundBegan,
        ev.NightFell,
        ev.NightDeepened,
        ev.Dawned,
        ev.HunterWoke,
        ev.Shot,
        ev.PicksCounted,
        ev.RunOffCalled,
        PassedOver,
        ev.Ended,
    )
    big_news = (ev.Dawned, ev.Shot, ev.Ended)

    def tell(self, event: Event) -> Phrase:
        names = self.setup.names
        match event:
            case RoundBegan():
                return T("The roles are dealt")
            case ev.NightFell():
                return T("Night falls on the village")
            case ev.NightDeepened(step):
                return T("Something stirs in the dark") if step == 2 else T("A cauldron bubbles")
            case ev.Dawned(()):
                return T("Dawn. Everybody is alive")
            case ev.Dawned(dead):
                return T("Dawn. Found dead: {names}", names=join(names[seat] for seat in dead))
            case ev.Died(seat, str(role)):
                return T("{who} was: {role}", who=names[seat], role=ROLES[role])
            case ev.HunterWoke(seat):
                return T("{who} takes a last shot", who=names[seat])
            case ev.Shot(seat, target):
                return T("{who} shoots {whom}", who=names[seat], whom=names[target])
            case ev.PicksCounted():
                return day_verdict(event)
            case ev.RunOffCalled(seats):
                return T("A run-off: {names}", names=some([names[seat] for seat in seats]))
            case PassedOver(seat):
                return T("{who} is passed over", who=names[seat])
            case ev.Ended(wolves_win):
                return T("The wolves win") if wolves_win else T("The village wins")
        return self._secret(event)

    def footnote(self, event: Event) -> Phrase:
        if not isinstance(event, ev.Ended):
            return ""
        return T("The others no longer outnumber the wolves") if event.wolves_win else T("No wolf is left")

    def _secret(self, event: Event) -> Phrase:
        """The sentence for an event that only a seat's own replay tells."""
        names = self.setup.names
        match event:
            case Dealt(seat, role):
                return join([names[seat], ROLES[role]], ": ")
            case ev.Briefed(seat, pack) if pack:
                return T("{who} sees {names}", who=names[seat], names=join(names[wolf] for wolf in pack))
            case ev.Whispered(whisper=Whisper((seat,), bool(wolf))):
                return join([names[seat], nature_of(wolf)], " ")
        return ""

    def verdict_cue(self, result: Tallied) -> None:
        """The village's pick is neither a success nor a failure."""

    def sound(self, event: Event) -> Cue | None:
        match event:
            case ev.NightFell():
                return "werewolf-night"
            case ev.Dawned(dead):
                return "werewolf-death" if dead else "werewolf-dawn"
            case ev.Shot():
                return "werewolf-death"
            case ev.Ended(wolves_win):
                return "werewolf-wolves-win" if wolves_win else "werewolf-village-wins"
        return None


class WerewolfNarrator(Narrator):
    def is_said(self, event: Event) -> bool:
        return isinstance(event, ev.Died) or super().is_said(event)

    def is_lasting(self, event: Event) -> bool:
        return isinstance(event, ev.Died) or super().is_lasting(event)


def day_verdict(result: ev.PicksCounted) -> Phrase:
    if result.passed:
        return T("{who} is voted out", who=result.counts[0][0])
    return T("A tie") if result.tie else T("Nobody is out")


def nature_of(wolf: bool) -> Phrase:
    return T("is a wolf") if wolf else T("is no wolf")


STORY = WerewolfStory
