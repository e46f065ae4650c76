"""What is kept of a game of Hoax: each round's recap, with its calls and accusations."""

from collections.abc import Iterator

from companion.engine.round_end import count_guesses
from companion.games.hoax import guesses
from companion.games.hoax.claims import Claim
from companion.games.hoax.recap import highlights
from companion.games.hoax.rules import events as ev
from companion.games.hoax.rules.view import HoaxView
from companion.games.hoax.story import HoaxStory
from companion.games.hoax.words.names import ROLES
from companion.modes.keepsake.chronicle import UNFINISHED, Chronicle
from companion.scenes.summary import Award, Lie, Part, Passage, Pretence
from companion.words.text import N, Phrase, T

LIAR = Award(T("Biggest liar"), N("{n} lie", "{n} lies", 0))
LIE_DETECTOR = Award(T("Lie detector"), N("{n} lie caught", "{n} lies caught", 0))
UNMASKER = Award(T("Sharpest eye"), N("{n} unmasking", "{n} unmaskings", 0))
DETECTIVE = Award(T("Best detective"), N("{n} right guess", "{n} right guesses", 0))


class HoaxChronicle(Chronicle[HoaxView, HoaxStory]):
    kept = (ev.Doubted, ev.Judged, ev.Caught, ev.Proven, ev.Accused, ev.Showdown)

    @property
    def heading(self) -> Phrase:
        return T("Round {n}", n=self.story.round)

    @property
    def outcome(self) -> Phrase:
        victors = self.view.round_winners or self.view.winners
        return T("{who} wins", who=self.names[min(victors)]) if victors else UNFINISHED

    @property
    def result(self) -> Phrase:
        return self.mode.victory(self.table) if self.view.winners else UNFINISHED

    def role_name(self, role: str) -> Phrase:
        return ROLES[role]

    def passages(self) -> Iterator[Passage]:
        """Nothing is told of an unfinished round: it may be taken up again, and the table may play from memory."""
        if not self.finished:
            yield Passage(self.heading, self.outcome)
            return
        notes = highlights(self.story, count_guesses(self.guesses)) if self.story.has_recap else []
        notes += guesses.by_guesser(self.names, self.guesses)
        yield Passage(self.heading, self.outcome, tuple(map(self._with_claims, self.cast())), self.beats(), (*notes,))

    def _with_claims(self, part: Part) -> Part:
        own = (claim for claim in self._claims if self.names[claim.seat] == part.name)
        claims = (Pretence(ROLES[claim.role], claim.is_lie, claim.fate == "caught") for claim in own)
        return part._replace(claims=tuple(claims))

    @property
    def _claims(self) -> list[Claim]:
        """The claims that the recap has shown to be true or false. Beside the box it shows none."""
        return self.story.claims if self.story.has_recap else []

    def feats(self) -> Iterator[tuple[Award, int]]:
        yield from ((LIAR, claim.seat) for claim in self._claims if claim.is_lie)
        caller = None
        for event in self.events:
            match event:
                case ev.Doubted():
                    caller = event.caller
                case ev.Caught() if caller is not None:
                    yield LIE_DETECTOR, caller
                case ev.Accused(accuser, _, True):
                    yield UNMASKER, accuser
        yield from ((DETECTIVE, guess.seat) for guess in self.guesses if guess.right)

    def lies(self) -> Iterator[Lie]:
        for claim in self._claims:
            if claim.is_lie:
                deed, boldness = _daring(claim)
                yield Lie(self.names[claim.seat], deed, boldness, self.heading)


def _daring(lie: Claim) -> tuple[Phrase, int]:
    """What came of a lie, and how bold that makes it."""
    role = ROLES[lie.role]
    if lie.fate == "caught":
        return T("{role}: a lie that was caught", role=role), 5
    if lie.result:
        return T("{role}: a lie that won the vote", role=role), min(75 + 4 * lie.loot, 100)
    if lie.loot:
        deed = N("{role}: a lie worth {n} token", "{role}: a lie worth {n} tokens", lie.loot, role=role)
        return deed, min(25 + 8 * lie.loot, 74)
    return T("{role}: a lie that nobody doubted", role=role), 20


CHRONICLE = HoaxChronicle
