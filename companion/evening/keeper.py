"""Which records belong to this evening, and when another evening begins."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from msgspec.structs import replace

from companion.engine.effects import KeepEvening, Outbox
from companion.evening.seating import people_of
from companion.records.record import Record
from companion.rules.events import RoundBegan
from companion.settings.scrapbook import MOST_RECORDS, Kept, Scrapbook

Calendar = Callable[[], datetime | None]  # gives the date and time with their zone, if they are known

NIGHT = timedelta(hours=10)  # two games that begin further apart are not of one evening


class Keeper:
    """The keeper collects the evening's records in a scrapbook, and has each change to it saved.

    The game in play is written when it begins and when the table leaves it. In between, its own save is enough.
    """

    def __init__(self, book: Scrapbook, outbox: Outbox, calendar: Calendar) -> None:
        self._saved = book
        self._outbox = outbox
        self._calendar = calendar
        self._record: Record | None = None  # the latest in the scrapbook, which may have gone on since it was saved
        self._shown: Callable[[], int | None] | None = None  # asks the engine that plays or played that record
        self._restarted = True  # nothing has been played since the console started

    @property
    def book(self) -> Scrapbook:
        """The scrapbook as things stand."""
        if self._record is None:
            return self._saved
        *earlier, last = self._saved.records
        shown = self._shown() if self._shown else last.shown
        return replace(self._saved, records=(*earlier, replace(last, text=_text(self._record), shown=shown)))

    @property
    def has_unseen_result(self) -> bool:
        """Whether the latest record is ahead of what the table was shown."""
        return self._shown is not None and self._shown() is not None

    def date(self, record: Record) -> None:
        """Write the date into a new record, if it is known."""
        if now := self._calendar():
            record.add(f"@date {now.isoformat(timespec='minutes')}")

    def recover(self, record: Record, round_unseen: bool) -> None:
        """Find the saved game in the scrapbook. A cut may have come between writing one and the other.

        `round_unseen` says that the cut came before the table was shown how the latest round ended. In mid-round
        nothing says whether it saw what came of the last move, so that counts as unseen.
        """
        text = _text(record)
        records = self._saved.records
        if len(records) > 1 and records[-2].text == text != records[-1].text:  # its successor was never saved
            self._saved = replace(self._saved, records=records[:-1])
            self._record = record
        elif records and (text.startswith(records[-1].text) or records[-1].text.startswith(text)):
            self._record = record
        if self._record is not record:
            return
        if round_unseen:
            self._shown = partial(_up_to_latest_deal, record)
        elif not record.game.state.victors and self._saved.records[-1].text != text:
            self._shown = partial(_up_to_last_move, record)

    def follow(self, record: Record, shown: Callable[[], int | None], in_play: bool) -> None:
        """Note that the table plays this record now. `in_play` says that it comes straight from another.

        `shown` tells how much of the record the table has seen, as `Kept` has it.
        """
        if record is self._record:
            self._shown = shown
        records = self.book.records
        if record is not self._record:
            goes_on = in_play and self._record is not None and not self._record.game.state.winners
            kept = Kept(_text(record), goes_on, tuple(people_of(record).values()), record.date)
            records = (kept,) if self._is_another_evening(kept) else (*records, kept)[-MOST_RECORDS:]
        self._record = record
        self._shown = shown
        self._restarted = False
        self._save(Scrapbook(records=records))

    def _is_another_evening(self, kept: Kept) -> bool:
        """Whether a game begins a new evening. With no dates to tell by, a restart with other people does."""
        if self._saved.closed or not self._saved.records:
            return True
        if kept.goes_on:
            return False
        last = self._saved.records[-1]
        if kept.date and last.date:
            return abs(kept.date.timestamp() - last.date.timestamp()) > NIGHT.total_seconds()
        return self._restarted and set(kept.people).isdisjoint(last.people)

    def keep(self) -> None:
        """Save the latest record as far as it has come."""
        self._save(self.book)

    def close(self) -> None:
        """End the evening. Its summary stays until the next game begins."""
        if self._saved.records:
            self._save(replace(self.book, closed=True))

    def _save(self, book: Scrapbook) -> None:
        if book != self._saved:
            self._saved = book
            self._outbox.send(KeepEvening(book))


def _up_to_latest_deal(record: Record) -> int:
    """How many public events there were when the latest round had just begun."""
    events = enumerate(record.game.seen_by(None), 1)
    return max((count for count, event in events if isinstance(event, RoundBegan)), default=0)


def _up_to_last_move(record: Record) -> int:
    """How many public events there were before a seat last moved."""
    return sum(audience is None for _, audience in record.game.log[: record.before_last_move])


def _text(record: Record) -> str:
    return "".join(f"{line}\n" for line in record.lines)
