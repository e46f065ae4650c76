"""A sealed step on the screens: the talk, each voter's page, and the shared screen from the call to the reveal."""

from abc import ABC, abstractmethod
from functools import partial
from typing import ClassVar, Literal

from companion.engine.observation import Observation, Voting
from companion.modes.surroundings import Equipment, Submit
from companion.rules.events import Tallied
from companion.rules.moves import Word, Words
from companion.rules.prompts import marking
from companion.rules.setup import Setup
from companion.scenes.menu import Item, Menu, ThumbPage
from companion.scenes.widgets import Vote
from companion.settings import timing
from companion.words.names import group, some
from companion.words.text import Gesture, Phrase, Say, T
from companion.words.votes import Verdicts


class BallotWords(ABC):
    """The words and pages of a sealed step. A mode's subclass says what its steps are about."""

    up: Phrase = T("Yes")
    down: Phrase = T("No")
    shuffled = False  # a phone shows the thumbs in either order
    passes_on: ClassVar[Literal["up", "down"]] = "up"
    verdicts: ClassVar[Verdicts] = Verdicts()

    def __init__(self, setup: Setup, vote: Voting) -> None:
        self.names = setup.names
        self.vote = vote
        self.question = vote.question
        if self.question.choices:
            self.openness = T("Picks will be shown") if self.question.open else T("Picks stay secret")
        else:
            self.openness = T("Thumbs will be shown") if self.question.open else T("Thumbs stay secret")

    @abstractmethod
    def title(self) -> Phrase:
        """What the step is about, as the title of a voter's page."""

    def rows(self) -> tuple[Phrase, Phrase]:
        """The two rows of a voter who has yet to give a thumb."""
        return self.openness, ""

    def lines(self) -> tuple[Phrase, ...]:
        """What the shared screen says is at stake."""
        return (self.openness,)

    def labels(self) -> dict[Word, Phrase]:
        """All that a voter may pick, each with its name."""
        return {choice: self.names[int(choice)] for choice in self.question.choices}

    def why_no_thumb(self, seat: int) -> Phrase:
        """What a seat is told while others vote."""
        return T("The others are voting")

    def words_for(self, seen: Observation, thumb: str) -> Words:
        """The move that a seat makes with one of its thumbs."""
        return marking(thumb)

    def page(self, seen: Observation, submit: Submit, equipment: Equipment) -> ThumbPage | Item:
        """A voter's thumbs, which never show how the seat voted; or the first item of the seat's list."""
        vote = self.vote
        if vote.started is None:
            return self._talk(seen.seat, submit)
        missing = []
        if not equipment.has_screen and not self.question.anonymous:
            missing = [self.names[seat] for seat in vote.missing]
        if seen.seat not in vote.voters and self.question.anonymous:
            return Item("voting", title=self.title(), detail=done_so_far(vote))
        if seen.seat not in vote.voters:
            waiting = T("Waiting for {names}", names=some(missing, 2)) if missing else self.why_no_thumb(seen.seat)
            return Item("voting", title=self.title(), detail=waiting)
        if not self.question.choices:
            return self._thumbs(seen, submit, missing)
        if not equipment.has_panels:  # the list would show on the shared screen
            return Item("no pick", detail=T("Picking needs OLEDs"), title=self.title())
        return self._pick(seen, submit, missing)

    def _talk(self, seat: int, submit: Submit) -> Item:
        """The item that shows during the talk. For whoever may end the talk, it starts the vote."""
        caller = self.question.caller
        if seat == caller or self.vote.anyone_starts:
            start = partial(submit, ("start",))
            return Item("start", T("Start the vote"), T("Done talking?"), act=start, title=self.title())
        return Item("talk", title=self.title(), detail=T("Talk. {who} starts the vote", who=self.names[caller]))

    def _thumbs(self, seen: Observation, submit: Submit, missing: list[str]) -> ThumbPage:
        rows: tuple[Phrase, ...] = self.rows()
        if seen.answered and missing:
            rows = (T("Waiting for {names}", names=some(missing, 2)),)
        elif seen.answered:
            rows = T("Your vote is in"), Gesture(T("Press to change it"), T("Tap a thumb to change it"))
        counting_in = self.vote.beats < timing.BEATS
        up_label = "..." if counting_in else self.up
        down_label = "..." if counting_in else self.down
        return ThumbPage(
            key=("ballot", self.vote.number),
            title=self.title(),
            rows=rows,
            up=(up_label, partial(submit, self.words_for(seen, "up"))),
            down=(down_label, partial(submit, self.words_for(seen, "down"))),
            sealed=True,
            shuffled=self.shuffled,
        )

    def _pick(self, seen: Observation, submit: Submit, missing: list[str]) -> Item:
        """The item that opens a voter's list of choices, once the count-in is over."""
        if self.vote.beats < timing.BEATS:
            return Item("count-in", detail=T("Get ready to vote"), title=self.title())
        paper = partial(self.pick_pages, seen, submit)
        if not seen.answered:
            return Item("pick", T("Make your pick"), self.openness, opens=paper, title=self.title())
        detail: Phrase = T("Waiting for {names}", names=group(missing)) if missing else T("Your vote is in")
        if self.question.anonymous:
            detail = done_so_far(self.vote)
        return Item("pick", T("Change it"), detail, opens=paper, title=self.title())

    def pick_pages(self, seen: Observation, submit: Submit) -> Menu:
        """The list of every choice. It starts at a random one, so that counting clicks tells nothing."""
        items = [
            Item(choice, boxes=(label,), act=partial(submit, marking(choice)), hold=True)
            for choice, label in self.labels().items()
        ]
        return Menu(self.title(), items, shuffled=True)

    def on_board(self, say: Say) -> Vote:
        """The step as the shared screen shows it, until it closes."""
        vote = self.vote
        lines = tuple(map(say, self.lines()))
        up = "" if self.question.choices else say(self.up)
        down = "" if self.question.choices else say(self.down)
        if vote.started is None:
            return Vote("talk", since=vote.called, lines=lines, up_label=up, down_label=down)
        if vote.open:
            count_in = timing.BEAT * timing.BEATS if self.question.count_in else 0
            return Vote("open", since=vote.started + count_in, lines=lines, up_label=up, down_label=down)
        since = vote.started + (vote.beats - 1) * timing.BEAT
        beat = timing.BEATS + 1 - vote.beats
        return Vote("count-in", since=since, lines=lines, beat=beat, up_label=up, down_label=down)

    @classmethod
    def reveal(cls, result: Tallied, since: float, say: Say) -> Vote:
        """A step's result as the shared screen reveals it."""
        up, down = result.tally or (None, None)
        winner: Literal["", "up", "down"]
        if result.tie:
            winner = ""
        elif result.passed:
            winner = cls.passes_on
        else:
            winner = "down" if cls.passes_on == "up" else "up"
        verdict = say(cls.verdicts.of(result.passed, result.tie))
        return Vote(
            "reveal",
            since=since,
            up_label=say(cls.up),
            down_label=say(cls.down),
            up=up,
            down=down,
            verdict=verdict,
            winner=winner,
        )


def done_so_far(step: Voting) -> Phrase:
    """All that the table learns while an anonymous step is open."""
    return T("Done: {n} of {total}", n=step.answers, total=len(step.voters))
