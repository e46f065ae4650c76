"""What happens in a game as time passes: news is told, windows close, queued moves are played and votes are counted."""

from collections.abc import Set
from dataclasses import dataclass

from companion.engine.ballot_box import BallotBox
from companion.engine.bot_seats import BotSeats
from companion.engine.dealer import Dealer
from companion.engine.effects import Notice, Outbox, Sound
from companion.engine.limelight import Limelight
from companion.engine.round_end import RoundEndTracker
from companion.engine.summons import Summons
from companion.engine.talk_timer import TalkTimer
from companion.engine.windows import Pacing, WindowClock
from companion.records.record import Record
from companion.rules.events import Event, RoundBegan
from companion.rules.moves import Move
from companion.rules.prompts import Passable, SealedStep
from companion.settings import timing
from companion.words.text import Phrase, T

_TIME_IS_UP = T("Time is up")


@dataclass(frozen=True, slots=True)
class Conditions:
    """What bears on the game's clock from outside it."""

    pace: str = "normal"
    spoken: bool = False  # a voice tells the bots' moves
    halted: bool = False
    objecting: Set[int] = frozenset()  # seats that are reaching for an objection
    away: Set[int] = frozenset()


class Timekeeper:
    """A timekeeper does whatever is due in an engine's game.

    The engine puts what the seats ask for into its windows, its ballot box and its timer, and observes them.
    """

    def __init__(self, record: Record, dealer: Dealer, outbox: Outbox, scripted: bool) -> None:
        self._record = record
        self._dealer = dealer
        self._outbox = outbox
        self._scripted = scripted
        self._mover: int | None = None  # the seat that made the latest move
        self._news: Phrase = ""  # a big headline
        self._news_until: float = 0
        self.now = 0.0
        self.conditions = Conditions()
        self.step = 0  # counts the moments at which the table was told something
        self.since = 0.0  # the latest of those
        self.idle = False  # everyone has had their time, and nothing more happens by itself
        self.recalled: int | None = None  # the number of an earlier vote that somebody has put on show
        self.limelight = Limelight(dealer, outbox)
        self.summons = Summons()
        self.impatient: set[int] = set()  # the people who have asked the bots to hurry through this round
        self.windows = self._open_windows()
        self.box: BallotBox | None = None
        self.bots = BotSeats(record, dealer, outbox)
        self.round_end = RoundEndTracker(record)
        self.timer = TalkTimer()

    def advance(self, now: float, conditions: Conditions) -> list[Event]:
        """Do all that is due, and give the public events that the table has just been told."""
        self.now = now
        self.conditions = conditions
        told: list[Event] = []
        while self._catch_up(told) or self._move_on():
            pass
        self.limelight.advance(now)
        self._time_talk()
        return told

    @property
    def deadline(self) -> float | None:
        clock = self.box or self.windows
        times = self._dealer.deadline, self.round_end.recap, self._news_until, self.timer.deadline
        return timing.soonest(self.now, *times, clock.deadline(self.now), self.limelight.deadline(self.now))

    # News and notices

    @property
    def big_news(self) -> Phrase:
        """The headline that is to stay up just now, if any."""
        if self.timer.has_run_out:
            return _TIME_IS_UP
        return self._news if self.now < self._news_until else ""

    def _show_big_news(self, headline: Phrase) -> None:
        self._news = headline
        self._news_until = self.now + timing.BIG_NEWS

    def clear_big_news(self) -> None:
        self._news = ""
        self._news_until = 0
        self.limelight.clear()

    def notify_all(self, notice: Phrase) -> None:
        for place in self._record.places:
            self._outbox.send(Notice(place, notice))

    def _time_talk(self) -> None:
        """Run the talk's timer, and tell the table when it is up. A count-in ends the talk."""
        if self.box and self.box.beats:
            self.timer.stop()
            self.recalled = None
        if self.timer.advance(self.now, self.conditions.halted):
            self.notify_all(_TIME_IS_UP)
            self._outbox.send(Sound("alarm"))

    # What has happened

    def _catch_up(self, told: list[Event]) -> bool:
        """Add what the dealer has to tell to `told`, and offer what follows it. True if anything had changed."""
        timed = not self._scripted and self.conditions.pace != "untimed"
        events = self._dealer.tell(self.now, timed)
        if events is None:
            return False
        told += events
        self._begin_step(events)
        self.limelight.follow(events, self.now, self.hurry)
        self._requeue(still_informed=not any(event.final for event in events))
        self._update_box(events)
        if not self._scripted:
            self.windows.thinking |= self.bots.ask()
        return True

    def _begin_step(self, events: list[Event]) -> None:
        """Count a moment at which the table is told something, and clear away what these events make stale."""
        self.step += 1
        self.since = self.now
        self.recalled = None
        self.timer.has_run_out = False
        self.summons.begin_step()
        story = self._dealer.story
        if any(isinstance(event, story.big_news) for event in events):
            self._show_big_news(story.headline)
        if any(isinstance(event, RoundBegan) for event in events):
            self.summons = Summons()
            self.impatient = set()
            self.round_end = RoundEndTracker(self._record)
            self.clear_big_news()

    def _requeue(self, still_informed: bool) -> None:
        """Open the new windows. A person's queued move stays while it means the same, and nothing new has come out."""
        queue = self.windows.queue
        self.windows = self._open_windows()
        for queued in sorted(queue.values()):
            move = queued.move
            if queued.bot or move.seat not in self.people():  # anyone can read a bot's panel
                continue
            if still_informed and self.windows.lookahead.meaning(move, self._dealer.story.view) == queued.meaning:
                self.windows.enqueue(move, queued.meaning)
            else:
                self._outbox.send(Notice(self._record.places[move.seat], T("Your move was dropped")))

    def _open_windows(self) -> WindowClock:
        bots = self._record.bots
        pacing = Pacing(
            after_bot=self._mover in bots,
            spoken=self.conditions.spoken and self._mover in bots,
            alone=len(self.people()) == 1 and not self._record.minded,
            watched=self.watched,
            hurry=self.hurry,
            news_until=0 if self.hurry else max(self._news_until, self.limelight.until),
        )
        return WindowClock(self._dealer.lookahead, self.now, pace=self.conditions.pace, bots=bots, pacing=pacing)

    def _update_box(self, events: list[Event]) -> None:
        """Set out a ballot box for a new sealed step, or put away that of the last one."""
        decision = self._dealer.lookahead.decision
        if not isinstance(decision, SealedStep):
            self.box = None
        elif events or self.box is None:  # else a bot has taken a seat in mid-vote
            self.box = BallotBox(decision, self.step, self.now)

    # What is due

    def _move_on(self) -> bool:
        """Play whatever is due. True if there was something."""
        windows = self.windows
        self.idle = False
        halted = self.conditions.halted or self._dealer.busy
        if not self._scripted:
            windows.pace = self.conditions.pace
            windows.passed |= self._record.left
            windows.update(self.now, urgent=self.conditions.objecting - windows.queue.keys(), halted=halted)
        if self.box:
            return self._run_vote(self.box, halted)
        if moves := windows.ready(self.now):
            self._play(moves, mover=moves[-1].seat)
            return True
        decision = windows.lookahead.decision
        if isinstance(decision, Passable) and decision.seat in self._record.left and not halted:
            self._play([decision.absence], mover=None)
            return True
        if self._scripted or not windows.closed(self.now):
            return False
        if windows.lookahead.lapses and not windows.queue:
            self._dealer.play(["@lapse"])
            return True
        self._summon()
        self.idle = True
        return False

    def _run_vote(self, box: BallotBox, halted: bool) -> bool:
        """Move a sealed step on. True if it has closed, and its answers have been played."""
        if not halted and self._bots_end_talk(box):
            box.start()
        for seat, thumb in self.bots.thumbs.items():
            if not box.has_voted(seat):  # a thumb that its player cast before leaving stays
                box.cast(seat, thumb)
        for seat in self._record.left:
            box.drop(seat)
        beats_before = box.beats
        moves = box.advance(self.now, halted)
        if box.beats > beats_before:
            self._outbox.send(Sound("beat"))
        if moves:
            self._play(moves, mover=None)
        return bool(moves)

    def _bots_end_talk(self, box: BallotBox) -> bool:
        """Whether the talk is over by itself. It has no clock, unless no person has a call or a thumb in the vote."""
        involved = [box.prompt.question.caller, *box.prompt.offers]
        if self._scripted or not self.people().isdisjoint(involved):
            return False
        return self.hurry or self.now >= box.called + timing.BOT_TALK

    def _play(self, moves: list[Move], mover: int | None) -> None:
        self._mover = mover
        self._dealer.play([self._record.notation.write(move) for move in moves])

    def _summon(self) -> None:
        """Call on the seats that must move, once any stamp has landed. If that is news to a person, it chimes."""
        decision = self.windows.lookahead.decision
        if decision is None or decision.topic.open_to_any or self.now < self.limelight.until:
            return
        if self.summons.call(decision.offers) & self.people():
            self._outbox.send(Sound("turn"))

    # Who is there

    def people(self) -> set[int]:
        """The seats that people are playing."""
        return set(self._record.setup.seats) - self._record.bots.keys() - self._record.left

    @property
    def watched(self) -> bool:
        """Whether every person is out, and only bots are playing."""
        people = self.people()
        return bool(people) and not any(map(self._dealer.story.view.has_a_say, people))

    @property
    def hurry(self) -> bool:
        """Whether the bots hurry, which they do only if all who are watching have asked."""
        return self.watched and self.people() <= self.impatient
