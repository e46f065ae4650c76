"""The game as the whole table has seen it: the public view, and the latest news in words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from companion import registry
from companion.engine.staging import Staging
from companion.records.ruleset import folder_of, new_view
from companion.rules.events import Event, GameWon, RoundBegan, Tallied
from companion.rules.prompts import Prompt
from companion.rules.setup import Setup
from companion.scenes.cues import Cue
from companion.words.text import Phrase, sentences

RESULTS_KEPT = 6


class Told(NamedTuple):
    """One entry in a round's list of moves."""

    sentence: Phrase
    brief: Phrase  # the same for an OLED
    title: Phrase = ""  # which has this above it


class Story(ABC):
    """A story is told the public events, and nothing else. A game's `story.py` has its subclass as `STORY`."""

    headlines: ClassVar[tuple[type[Event], ...]]  # any other event that has a sentence is a detail of the last one
    big_news: ClassVar[tuple[type[Event], ...]] = ()  # their headlines stay up for a while, whatever follows
    animated: ClassVar[tuple[type[Event], ...]] = ()  # the board shows them moving, so they cannot share a reveal
    cues: ClassVar[Mapping[type[Event], Cue]] = {GameWon: "win"}  # of several at one moment, the first here is played
    routine: ClassVar[tuple[type[Event], ...]] = ()  # they have no cue while bots hurry

    def __init__(self, setup: Setup, earlier_rounds: int = 0) -> None:
        self.setup = setup
        self.view = new_view(setup)
        self.headline: Phrase = ""  # until something has happened
        self.details: list[Phrase] = []
        self.brief: tuple[Phrase, Phrase] = "", ""  # the same news for an OLED: a title and a body
        self.results: list[Tallied] = []  # the latest first
        self.votes = 0
        self.stagings: list[Staging] = []  # of this step
        self.moves: list[Told] = []  # of this round, the earliest first
        self.earlier_moves = 0  # how many of them came before this step
        self._earlier_rounds = earlier_rounds
        self._headlined = False  # in this step

    @property
    def round(self) -> int:
        """The round as the players count, whoever has come or gone."""
        return self._earlier_rounds + self.view.round

    # Wording, which depends on the setup alone

    @abstractmethod
    def tell(self, event: Event) -> Phrase:
        """The sentence for an event, public or secret. It is empty if there is nothing to say."""

    def footnote(self, event: Event) -> Phrase:
        """What an event's sentence has no room for."""
        return ""

    def prologue(self) -> list[Phrase]:
        """What a replay tells before the first event."""
        return []

    # Following the game

    def begin_step(self) -> None:
        """Start on what is to be shown at one moment."""
        self._headlined = False
        self.stagings = []
        self.earlier_moves = len(self.moves)

    def see(self, event: Event) -> None:
        """Take in the next public event."""
        event.apply(self.view)
        if isinstance(event, Tallied):
            self.results = [event, *self.results[: RESULTS_KEPT - 1]]
            self.votes += 1
        self.narrate(event)
        if staging := self.staging(event):
            self.stagings.append(staging)
        if isinstance(event, RoundBegan):
            self.moves = []
        self.moves += self.recount(event)

    def skim(self, event: Event) -> None:
        """Take in an event of an earlier round, of which only the scores and the votes are still told."""
        if isinstance(event, Tallied):
            self.see(event)
        else:
            event.apply(self.view)

    def narrate(self, event: Event) -> None:
        """Put an event, which the view has just seen, into the headline or under it."""
        sentence = self.tell(event)
        if isinstance(event, self.headlines):
            self.lead(sentence, self.footnote(event))
        elif sentence:
            self.details.append(sentence)

    def recount(self, event: Event) -> list[Told]:
        """What the list of moves keeps of an event that has just been narrated."""
        sentence = self.tell(event)
        return [Told(sentences(sentence, self.footnote(event)), sentence)] if sentence else []

    def lead(self, headline: Phrase, *details: Phrase) -> None:
        """Put up a new headline, with these details under it."""
        self.headline = headline
        self.details = [detail for detail in details if detail]
        self.brief = "", headline
        self._headlined = True

    def cue(self, events: Sequence[Event], hurry: bool) -> Cue | None:
        """The sound for the events of one moment."""
        kinds = {type(event) for event in events if not (hurry and isinstance(event, self.routine))}
        for kind, cue in self.cues.items():
            if kind in kinds:
                return cue
        return None

    def verdict_cue(self, result: Tallied) -> Cue | None:
        """The sound with which a vote's verdict lands, if it is a success or a failure."""
        if result.tie:
            return None
        return "success" if result.passed else "failure"

    def suspense(self, event: Event) -> Staging | None:
        """What is staged before an event is told, while play stands still. It must not depend on the result."""
        return None

    def staging(self, event: Event) -> Staging | None:
        """What is staged for an event that has just been narrated."""
        return None

    # What the table asks of it

    @property
    def turn_may_lapse(self) -> bool:
        """Whether silence may now stand for a prompt's `lapse`."""
        return True

    def is_worth_a_wait(self, prompt: Prompt) -> bool:
        """Whether a bot waits for a person to answer a prompt that could lapse, as people would if asked."""
        return False

    @property
    def has_recap(self) -> bool:
        """Whether there is something to look back on when the round ends."""
        return False

    def bluffs(self, seat: int) -> int:
        """How many of a seat's lies have stood in this round, for the hall of fame."""
        return 0


def new_story(setup: Setup, earlier_rounds: int = 0) -> Story:
    """A story of the setup's game, which has yet to be told anything."""
    kind: type[Story] = registry.required(folder_of(setup.mode), "story")
    return kind(setup, earlier_rounds)
