"""The one clock that open windows share, and the moves that are queued behind it."""

from collections import defaultdict
from collections.abc import Container, Set
from typing import NamedTuple

from companion.engine.lookahead import Lookahead
from companion.rules.moves import Move
from companion.scenes.widgets import Clock
from companion.settings import timing

_SLACK = 1e-6  # sums of float times may fall this far short of a deadline


class QueuedMove(NamedTuple):
    """A move that waits until the others have had their time.

    They sort in the order in which they go: the earlier window first, then people before bots, then the earlier press.
    """

    stage: int
    bot: bool
    order: int
    move: Move
    meaning: object  # as the lookahead gave it


class Pacing(NamedTuple):
    """What makes the pauses after one move longer or shorter than usual."""

    after_bot: bool = False  # nobody has said the latest move aloud
    spoken: bool = False  # but the voice is doing so
    alone: bool = False  # one person plays against bots
    watched: bool = False  # every person is out
    hurry: bool = False  # and has asked the bots to hurry
    news_until: float = 0  # bots keep still while big news is up


class WindowClock:
    """A window clock gives each seat its time to speak, and holds moves back meanwhile.

    It lives from one move to the next.
    """

    def __init__(self, lookahead: Lookahead, now: float, pace: str, bots: Container[int], pacing: Pacing) -> None:
        self.lookahead = lookahead
        self.pace = pace  # the table may change it at any time
        self.queue: dict[int, QueuedMove] = {}
        self.passed: set[int] = set()  # at the untimed pace
        self.thinking: set[int] = set()  # bots that have yet to answer
        self.holders: Set[int] = set()  # seats for whom the clock has stopped
        self._bots = bots
        self._pacing = pacing
        self._stage_count = len(lookahead.stages)
        self._speakers = lookahead.speakers(self._stage_count)
        self._elapsed_before = 0.0  # ms on the clock at `_since`
        self._since = now
        self._halted = False
        self._held: dict[int, float] = defaultdict(float)  # by seat, the ms for which it had held the clock at `_since`
        self._presses = 0

    @property
    def untimed(self) -> bool:
        return self.pace == "untimed"

    @property
    def _brisk(self) -> bool:
        """Whether the windows are short. The only person need not wait for a table to react, and can stop the clock."""
        return self._pacing.alone and self.pace == "normal"

    @property
    def _minimums(self) -> tuple[int, int]:
        """The time that people have in an ordinary window, and in one for a reaction."""
        if self._brisk:
            ordinary, defence = map(self._long_enough_to_hear, timing.ALONE)
            return ordinary, defence
        ordinary, reaction = timing.MINIMUM[self.pace]
        extra = timing.HEAR_A_BOT if self._pacing.after_bot else 0
        return ordinary + extra, reaction + extra

    def enqueue(self, move: Move, meaning: object = None) -> None:
        """Queue a move in place of its seat's last one. A move that is legal at no stage is ignored."""
        stage = self.lookahead.stage_of(move)
        if stage is None:
            return
        self._presses += 1
        by_bot = move.seat in self._bots
        self.queue[move.seat] = QueuedMove(stage, bot=by_bot, order=self._presses, move=move, meaning=meaning)

    def update(self, now: float, urgent: Set[int], halted: bool) -> None:
        """Stop the clock, or let it run on. The `urgent` seats may each hold it for a limited time."""
        spent = {seat for seat in self._held if self._time_held(seat, now) + _SLACK >= timing.LONGEST_STOP}
        holders = (urgent & self._speakers) - spent
        if holders == self.holders and halted == self._halted:
            return
        self._elapsed_before = self._elapsed(now)
        for seat in {*self.holders, *holders}:
            self._held[seat] = self._time_held(seat, now)
        self._since = now
        self.holders = holders
        self._halted = halted

    def ready(self, now: float) -> list[Move]:
        """Take the queued move that may be played now, after those that silence stands for."""
        if not self.queue or self._halted:
            return []
        stage, bot, _, move, _ = min(self.queue.values())
        closes = stage + 1 if bot else stage  # a bot lets people speak first in its own window too
        speakers = self.lookahead.speakers(closes) - {move.seat}
        if bot:
            speakers -= {seat for seat in self.queue if seat not in self._bots}
        if (bot or speakers) and not self._have_had_time(now, speakers, closes, pause=self._pause(stage), bot=bot):
            return []
        del self.queue[move.seat]
        return [*self.lookahead.stages[stage].implied, move]

    def closed(self, now: float) -> bool:
        """Whether everyone has had their time."""
        pause = self._bot_turn if self._speakers else 0
        return not self._halted and self._have_had_time(now, self._speakers, self._stage_count, pause)

    def silent(self) -> list[int]:
        """The people who have yet to pass, at the untimed pace."""
        return sorted(self._yet_to_pass(self._speakers)) if self.untimed else []

    def clock(self, now: float) -> Clock | None:
        """The clock as the screens show it, or None if no person's time is running down."""
        people = any(seat not in self._bots for seat in self._speakers)
        minimum = self._minimum(self._stage_count, self._speakers)
        if self.untimed or not people or self._elapsed(now) >= minimum:
            return None
        return Clock(minimum, left=minimum - self._elapsed_before, since=None if self._stopped else self._since)

    def deadline(self, now: float) -> float | None:
        if self._halted:
            return None
        if self.holders:
            hold_ends = (self._since + timing.LONGEST_STOP - self._held[seat] for seat in self.holders)
            return timing.soonest(now, *hold_ends)
        waits = (timing.BOT_HURRY, timing.BOT_CHORE, self._bot_turn, *self._minimums)
        wait_ends = (self._since + wait - self._elapsed_before for wait in waits)
        return timing.soonest(now, self._pacing.news_until, *wait_ends)

    def _minimum(self, before: int, speakers: Set[int]) -> float:
        """The time that these seats have in the windows before this stage."""
        ordinary, reaction = self._minimums
        if self._brisk:
            people = {seat for seat in speakers if seat not in self._bots}
            return reaction if self.lookahead.has_defences(before, people) else ordinary
        return reaction if self.lookahead.has_reactions(before, speakers) else ordinary

    def _have_had_time(self, now: float, speakers: Set[int], before: int, pause: float, bot: bool = False) -> bool:
        """Whether these seats have had their time in the windows before a stage. Bots alone need only the `pause`."""
        if self.holders or self.thinking & speakers or (bot and now < self._pacing.news_until):
            return False
        if self.untimed:
            return not self._yet_to_pass(speakers) and self._elapsed(now) >= pause
        people = any(seat not in self._bots for seat in speakers)
        return self._elapsed(now) >= (self._minimum(before, speakers) if people else pause)

    def _yet_to_pass(self, speakers: Set[int]) -> set[int]:
        return {seat for seat in speakers if seat not in self._bots} - self.passed - set(self.queue)

    def _pause(self, stage: int) -> float:
        """How long a bot waits before its move at this stage."""
        if self._pacing.hurry:
            return timing.BOT_HURRY
        chore = self.lookahead.stages[stage].prompt.topic.chore
        return timing.BOT_CHORE if chore and not self._speakers else self._bot_turn

    @property
    def _bot_turn(self) -> float:
        """How long the latest move stays up when no person may answer it."""
        if self._pacing.hurry:
            return timing.BOT_HURRY
        if self._pacing.watched:
            return self._long_enough_to_hear(timing.BOT_WATCHED)
        return timing.BOT_AFTER_BOT if self._pacing.after_bot else timing.BOT_TURN

    def _long_enough_to_hear(self, wait: int) -> int:
        """A short wait, lengthened if the next move would cut the voice off."""
        return max(wait, timing.SPOKEN) if self._pacing.spoken else wait

    @property
    def _stopped(self) -> bool:
        return bool(self.holders) or self._halted

    def _time_held(self, seat: int, now: float) -> float:
        """How long a seat has held the clock in all. Time in which play is halted does not count."""
        if seat in self.holders and not self._halted:
            return self._held[seat] + (now - self._since)
        return self._held[seat]

    def _elapsed(self, now: float) -> float:
        """How long the clock has run."""
        return self._elapsed_before + (0 if self._stopped else now - self._since) + _SLACK
