"""A sentence and a sound for each event of Secret Hitler."""

from dataclasses import replace

from companion.engine.staging import Staging
from companion.games.secret_hitler.rules import events as ev
from companion.games.secret_hitler.rules.setup import FASCIST, HITLER, LIBERAL, SecretHitlerSetup
from companion.games.secret_hitler.rules.view import SecretHitlerView
from companion.games.secret_hitler.vocabulary import POLICY_NAMES, POWER_NAMES, ROLES, VERDICTS
from companion.modes.sides.story import Narrator, SidesStory
from companion.rules.events import Dealt, Event, PassedOver, RoundBegan, Tallied
from companion.scenes.cues import Cue
from companion.scenes.spotlight import Tone
from companion.words.text import Phrase, T, join
from companion.words.votes import tally

_POWERS = {
    "investigate": T("{who} looks at a party card"),
    "peek": T("{who} looks at three policies"),
    "appoint": T("{who} names the next President"),
    "execute": T("{who} must execute a player"),
}
_REASONS: dict[ev.Ending, Phrase] = {
    "liberal policies": T("Five Liberal policies"),
    "hitler executed": T("Hitler has been executed"),
    "fascist policies": T("Six Fascist policies"),
    "hitler elected": T("The Chancellor is Hitler!"),
}


class SecretHitlerStory(SidesStory):
    setup: SecretHitlerSetup
    view: SecretHitlerView
    headlines = (
        RoundBegan,
        ev.Presides,
        ev.Nominated,
        Tallied,
        ev.Drew,
        ev.Passed,
        ev.VetoAsked,
        ev.VetoAnswered,
        ev.Enacted,
        ev.PowerGranted,
        ev.Investigated,
        ev.Executed,
        PassedOver,
        ev.Ended,
    )
    big_news = (ev.Enacted, ev.Executed, ev.Ended)

    _policy: Phrase = ""  # that has been enacted in this step
    _execution: Staging | None = None  # of this step, which the next event stamps

    def begin_step(self) -> None:
        super().begin_step()
        self._policy = ""
        self._execution = None

    def narrate(self, event: Event) -> None:
        """A seat's own screen has the policy over whatever follows from it."""
        super().narrate(event)
        if isinstance(event, ev.Enacted):
            self._policy = POLICY_NAMES[event.policy]
        elif self._policy:
            self.brief = self._policy, self.headline

    def tell(self, event: Event) -> Phrase:
        return self._election(event) or self._session(event) or self._secret(event)

    def _election(self, event: Event) -> Phrase:
        names = self.setup.names
        match event:
            case RoundBegan():
                return T("The roles are dealt")
            case ev.Presides(seat):
                return T("{who} names a Chancellor", who=names[seat])
            case ev.Nominated(president, chancellor):
                return T("President {who}, Chancellor {whom}", who=names[president], whom=names[chancellor])
            case Tallied(passed):
                return VERDICTS.of(passed)
            case ev.NotHitler(seat):
                return T("{who} is not Hitler", who=names[seat])
            case PassedOver(seat):
                return T("{who} is passed over", who=names[seat])
            case ev.Ended():
                return T("The Liberals win") if event.party == LIBERAL else T("The Fascists win")
        return ""

    def _session(self, event: Event) -> Phrase:
        names = self.setup.names
        match event:
            case ev.Drew(seat):
                return T("{who} draws three policies", who=names[seat])
            case ev.Passed(seat):
                return T("{who} holds two policies", who=names[seat])
            case ev.VetoAsked(seat):
                return T("{who} asks for a veto", who=names[seat])
            case ev.VetoAnswered(seat, agreed):
                return T("Vetoed") if agreed else T("{who} refuses the veto", who=names[seat])
            case ev.Enacted(policy, chaos):
                return join([T("Chaos!") if chaos else "", POLICY_NAMES[policy]], " ")
            case ev.PowerGranted(seat, power):
                return _POWERS[power](who=names[seat])
            case ev.Investigated(seat, target):
                return T("{who} investigates {whom}", who=names[seat], whom=names[target])
            case ev.Executed(_, target):
                return T("{who} is executed", who=names[target])
        return ""

    def _secret(self, event: Event) -> Phrase:
        """The sentence for an event that only a seat's own replay tells."""
        names = self.setup.names
        match event:
            case Dealt(seat, role) | ev.PartySeen(_, seat, role):
                return join([names[seat], ROLES[role]], ": ")
            case ev.Briefed(_, fascists, hitler):
                known = [join([names[seat], ROLES[FASCIST]], ": ") for seat in fascists]
                if hitler is not None:
                    known.append(join([names[hitler], ROLES[HITLER]], ": "))
                return join(known) if known else ""
            case ev.Held(seat, policies):
                return join([names[seat], join(ROLES[policy] for policy in policies)], ": ")
        return ""

    def footnote(self, event: Event) -> Phrase:
        match event:
            case Tallied():
                return tally(event.tally)
            case ev.Presides(special=True):
                return T("A special election")
            case ev.Ended(why):
                return _REASONS[why]
        return ""

    def suspense(self, event: Event) -> Staging | None:
        match event:
            case ev.Enacted(chaos=True):
                return Staging("card", (), T("Chaos!"), T("The top policy is enacted"))
            case ev.Enacted():
                pair = self.view.governments[-1]
                caption = T("{who} enacts a policy", who=self.setup.names[pair.chancellor])
                return Staging("card", (pair.president, pair.chancellor), caption)
            case ev.Executed(president, target):
                return Staging("card", (president, target), self.tell(event))
        return None

    def staging(self, event: Event) -> Staging | None:
        """The card that lay face down in the suspense gets its stamp. So does a peek, which has no move of its own."""
        if isinstance(event, ev.PowerGranted) and event.power == "peek":
            return Staging("card", (event.seat,), self.tell(event), stamp=POWER_NAMES[event.power])
        face_down = self.suspense(event)
        if face_down and isinstance(event, ev.Enacted):
            name = POLICY_NAMES[event.policy]
            tone: Tone = "up" if event.policy == LIBERAL else "down"
            return replace(face_down, stamp=name, tone=tone, card=name, cue=self.sound(event))
        if face_down:
            self._execution = replace(face_down, cue=self.sound(event))
        elif self._execution and isinstance(event, ev.NotHitler):
            return replace(self._execution, stamp=T("Not Hitler"))
        elif self._execution and isinstance(event, ev.Ended):
            return replace(self._execution, stamp=T("That was Hitler!"), tone="up", card=ROLES[HITLER])
        return None

    def sound(self, event: Event) -> Cue | None:
        match event:
            case RoundBegan():
                return "hitler-deal"
            case ev.Enacted(policy, chaos):
                return "hitler-chaos" if chaos else f"hitler-{policy}"
            case ev.Executed():
                return "hitler-execution"
            case ev.Ended():
                return f"hitler-{event.party}s-win"
        return None


class SecretHitlerNarrator(Narrator):
    def is_said(self, event: Event) -> bool:
        return isinstance(event, ev.NotHitler) or super().is_said(event)


STORY = SecretHitlerStory
