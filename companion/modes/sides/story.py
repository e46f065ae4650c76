"""The story and the commentary of a game in which the console is the narrator."""

from collections.abc import Iterator, Sequence

from companion.engine.observation import TableObservation
from companion.engine.story import Story
from companion.modes.commentary import Commentary
from companion.rules.events import Event, Tallied
from companion.scenes.cues import Cue
from companion.scenes.speech import Sentence
from companion.words.text import Phrase


class SidesStory(Story):
    """A story in which several headlines may come at one moment. The earlier ones become details of the last.

    So does a vote's verdict, which would otherwise be gone with its reveal.
    """

    _stale_details = 0  # how many were there before this step
    _is_verdict = False  # the headline is

    def begin_step(self) -> None:
        super().begin_step()
        self._stale_details = len(self.details)

    def lead(self, headline: Phrase, *details: Phrase) -> None:
        earlier = self.details[self._stale_details :]
        if self._headlined or self._is_verdict:
            earlier = [self.headline, *self.details]
        self._is_verdict = False
        super().lead(headline, *earlier, *details)

    def see(self, event: Event) -> None:
        is_vote = isinstance(event, Tallied)
        self._is_verdict = self._is_verdict and not is_vote
        super().see(event)
        self._is_verdict = self._is_verdict or is_vote

    def sound(self, event: Event) -> Cue | None:
        """The cue that goes with one event."""
        return None

    def cue(self, events: Sequence[Event], hurry: bool) -> Cue | None:
        """The cue of the last event that has one."""
        return next(filter(None, map(self.sound, reversed(events))), None)


class Narrator(Commentary):
    """A commentary that says every headline, since no person at the table runs the game."""

    has_turns = True

    def is_said(self, event: Event) -> bool:
        """Whether an event is narrated. A vote's verdict is left to the reveal."""
        return isinstance(event, self.wording.headlines) and not isinstance(event, Tallied)

    def is_lasting(self, event: Event) -> bool:
        """Whether an event is still worth saying when the game has gone on."""
        return isinstance(event, self.wording.big_news)

    def tell(self, event: Event) -> Iterator[Sentence]:
        if self.is_said(event) and self.wording.tell(event):
            yield self.sentence(self.clauses(event), lasting=self.is_lasting(event))

    def news(self, table: TableObservation, told: Sequence[Event]) -> list[Sentence]:
        return [sentence for event in told for sentence in self.tell(event)]
