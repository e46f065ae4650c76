"""The dealer adds lines to the record, and tells each event to those who may see it, once that is saved."""

from collections.abc import Callable
from random import Random

from companion.engine.effects import Outbox, Start
from companion.engine.hand import Clue, Hand
from companion.engine.lookahead import Lookahead
from companion.engine.staging import Staging
from companion.engine.story import Story, new_story
from companion.records.record import Record
from companion.records.ruleset import new_view
from companion.rules.events import Event, RoundBegan, Tallied
from companion.settings import timing


class Dealer:
    """A dealer stands between the record and what is known of it: the public story, and each seat's hand."""

    story: Story
    hands: list[Hand]
    lookahead: Lookahead
    _kept_back: int  # the index in the log of the latest event that has had its suspense
    suspense: tuple[Staging, float] | None  # what is on show while a result is kept back, and since when

    def __init__(self, record: Record, cards: Random, outbox: Outbox | None) -> None:
        """Tell all that the record holds so far. With no outbox, nothing is saved."""
        self.reveal: tuple[Tallied, float] | None = None  # the result that is on show, and since when
        self._record = record
        self._cards = cards
        self._outbox = outbox
        self._ticket = 0  # of the save that the untold events wait for
        self._changed = True
        self._retell()

    @property
    def busy(self) -> bool:
        """Whether the game is ahead of what the table has been told."""
        return self._changed or self.reveal is not None or self.suspense is not None

    @property
    def deadline(self) -> float | None:
        """When the suspense, or the result that is on show, has had its time."""
        if self.suspense:
            _, since = self.suspense
            return since + timing.SUSPENSE
        if self.reveal is None:
            return None
        _, since = self.reveal
        return since + timing.REVEAL

    @property
    def shown(self) -> int | None:
        """How many public events the table has been shown, if not all. A result counts once its reveal is over."""
        log = self._record.game.log
        if self._told == len(log) and not self.reveal:
            return None
        told = sum(audience is None for _, audience in log[: self._told])
        return told - 1 if self.reveal else told

    def unread(self, seat: int) -> list[Clue]:
        """The clues that a seat has yet to dismiss, the latest first."""
        hand = self.hands[seat]
        return [clue for clue in reversed(hand.clues) if (hand.view.round, seat, clue.number) not in self._record.read]

    def note(self, line: str) -> None:
        """Put a line on the record that changes nothing in the game."""
        self._record.add(line)
        self._save([line])

    def play(self, lines: list[str], deal: bool = False, start: Start = "") -> None:
        """Play these lines and all the chance that follows them. If they reveal anything, it waits for the disk.

        The first save is the whole record with its deal, so that no cut finds a header alone.
        """
        record = self._record
        logged = len(record.game.log)
        for line in lines:
            record.add(line)
        lines = [*lines, *self._roll_chances(deal)]
        ticket = self._save(record.lines if start else lines, start)
        if record.game.revealed_since(logged):
            self._ticket = ticket
            if self._outbox:
                self._outbox.wait_for(ticket)
        self._changed = True

    def _roll_chances(self, deal: bool) -> list[str]:
        """Play each chance that is due, and give its line. Only with `deal` may the first of them open a round."""
        lines = []
        while chance := self._record.game.chance():
            if chance.opens_round and not deal:
                break
            line = self._record.notation.write(chance.roll(self._cards))
            self._record.add(line)
            lines.append(line)
            deal = False
        return lines

    def rewind(self, line: str) -> None:
        """Add a line that takes something back, and tell the game again without that."""
        self.note(line)
        self._retell()

    def tell(self, now: float, timed: bool) -> list[Event] | None:
        """Tell what may be told by now, and give the public part of it. None if nothing has changed.

        At a `timed` pace, silence may stand for a move that a prompt names.
        """
        game = self._record.game
        show_ends = self.deadline
        if show_ends is not None and now >= show_ends:
            self.reveal = None
            self.suspense = None
            self._changed = True
        if self.reveal or self.suspense or not self._changed or (self._outbox and self._outbox.awaits(self._ticket)):
            return None
        told: list[Event] = []
        self.story.begin_step()
        while self._told < len(game.log) and not self.reveal and not self._keep_back(now):
            if event := self._tell_next(self.story.see):
                told.append(event)
                if isinstance(event, Tallied) and event.staged:
                    self.reveal = event, now
        if self.reveal or self.suspense:
            self.lookahead = Lookahead()
        else:
            self.lookahead = self._look_ahead(timed)
        self._changed = False
        return told

    def _look_ahead(self, timed: bool) -> Lookahead:
        """The lookahead from where the game stands. A bot does not cut short a turn that is worth a wait."""
        game = self._record.game
        bots = self._record.bots.keys()
        ahead = Lookahead.of(game, turn_may_lapse=timed and self.story.turn_may_lapse)
        if ahead.decision and ahead.decision.offers.keys() <= bots:
            lapsing = (stage.prompt for stage in ahead.windows if stage.prompt.lapse)
            if any(bots.isdisjoint(prompt.offers) and self.story.is_worth_a_wait(prompt) for prompt in lapsing):
                return Lookahead.of(game)
        return ahead

    def _keep_back(self, now: float) -> bool:
        """Begin the suspense if the next public event has one. The secrets that lead up to it wait as well."""
        log = self._record.game.log
        public = (index for index in range(self._told, len(log)) if log[index][1] is None)
        index = next(public, None)
        if index is None or index == self._kept_back:
            return False
        event, _ = log[index]
        if staging := self.story.suspense(event):
            self.suspense = staging, now
            self._kept_back = index
        return staging is not None

    def _save(self, lines: list[str], start: Start = "") -> int:
        """Send lines to the disk, and give the save's ticket. That is 0 if nothing is saved."""
        return self._outbox.save(lines, start) if self._outbox and lines else 0

    def _retell(self) -> None:
        """Build every view afresh, with no fanfare."""
        setup = self._record.setup
        log = self._record.game.log
        self.story = new_story(setup, self._record.earlier_rounds)
        self.hands = [Hand(seat, new_view(setup)) for seat in setup.seats]
        self._told = 0
        self.suspense = None
        self._kept_back = -1
        latest_deal = max((index for index, (event, _) in enumerate(log) if type(event) is RoundBegan), default=0)
        while self._told < len(log):
            self.story.begin_step()
            self._tell_next(self.story.see if self._told >= latest_deal else self.story.skim)
        self.story.begin_step()
        self.lookahead = Lookahead.of(self._record.game)
        self._changed = True

    def _tell_next(self, tell_table: Callable[[Event], None]) -> Event | None:
        """Tell the log's next event to its audience, and give it back if it is public."""
        event, audience = self._record.game.log[self._told]
        self._told += 1
        seats = self._record.setup.seats if audience is None else audience
        for seat in seats:
            self.hands[seat].see(event)
        if audience is not None:
            return None
        tell_table(event)
        return event
