"""A game is its record: lines go in, and the game, its seating and its undo history follow from them."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import chain

from companion.records import header
from companion.records.correctable import CorrectableMove, CorrectableMoves
from companion.records.errors import Fault, RecordError, Unreadable
from companion.records.lines import numbered_lines, read_header
from companion.records.notation import MAX_LINE as MAX_LINE
from companion.records.notation import fold, is_name, name_word, number, pick, split
from companion.records.ruleset import new_game, ruleset_of, write_header
from companion.rules.events import RoundBegan
from companion.rules.game import Bookmark, IllegalMove
from companion.rules.moves import REFEREE, Move
from companion.rules.prompts import MARKING_VERBS, SealedStep
from companion.rules.setup import Setup

MAX_BYTES = 4_000_000
MAX_RETRACED = 100_000  # steps, over all of a record's undos: each plays its turn again from the start
MAX_PLACE = 14  # at which a latecomer can wait
ARGUMENTS = {"silence": 0, "@lapse": 0, "@undo": 0, "@bot": 2, "@read": 2, "@crown": 1}  # how many words follow


class Record:
    """A record is a game's lines so far, with the game and the seating that follow from them."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.game = new_game(setup)
        self.notation = ruleset_of(setup).notation(setup)
        self.lines = write_header(setup)
        self.places = tuple(seat + 1 for seat in setup.seats)
        self.bots: dict[int, str] = {}  # seat: level
        self.read: set[tuple[int, int, int]] = set()  # dismissed clues: the round, the seat and its clue's number
        self.closing_partner: int | None = None  # whom the winner has named in the closing act
        self.left: set[int] = set()  # seats whose players have gone, and are not in the next deal
        self.minded: set[int] = set()  # seats that a bot plays until their players are back
        self.replaced: set[int] = set()  # seats that a bot has taken over from a person
        self.latecomers: dict[int, str] = {}  # by place, those who wait for the next deal
        self.guesses: dict[tuple[int, int, int], str] = {}  # by round, who guessed and about whom
        self.right_guesses: set[tuple[int, int, int]] = set()  # those that named the card that was held at the time
        self.last_round: int | None = None  # as the players count; after it the leader wins
        self.earlier_rounds = 0  # of the same game, in records with other seats
        self.date: datetime | None = None  # when it began, if that was known
        self.before_last_move = 0  # the length of the log before a seat last moved
        self._undoable: list[tuple[Bookmark, Move]] = []
        self._retraced = 0  # counts towards MAX_RETRACED
        self._correctable = CorrectableMoves(self.game)

    @property
    def begun(self) -> bool:
        """Whether the record may stop here: after its first deal, if the game has cards."""
        return bool(self.game.state.round) or not self.setup.edition.has_deals

    @property
    def last_move(self) -> str | None:
        """The line that an undo would take back. Nothing goes back past an event that showed something new.

        The line may be secret.
        """
        if not self._undoable or self._retraced > MAX_RETRACED:
            return None
        _, move = self._undoable[-1]
        return self.notation.write(move)

    @property
    def last_mover(self) -> int | None:
        """The seat whose move an undo would take back, which is no secret."""
        if self.last_move is None:
            return None
        _, move = self._undoable[-1]
        return move.seat

    @property
    def correctable_moves(self) -> dict[str, CorrectableMove]:
        """What `@correct move` and `@correct answer` would take back, in a game that allows them."""
        return self._correctable.latest() if self._retraced <= MAX_RETRACED else {}

    def add(self, line: str) -> None:
        """Play one line. Raises Unreadable or IllegalMove, and then nothing has changed."""
        if words := split(line):
            self._add(words)

    def _add(self, words: list[str]) -> None:
        key = fold(words[0])
        logged = len(self.game.log)
        self._check_argument_count(key, words[1:])
        match [key, *words[1:]]:
            case ["silence"]:
                self.game.silence()
            case ["@lapse"]:
                self.game.lapse()
            case ["@undo"]:
                self._undo()
            case ["@places", *places]:
                self.places = self._read_places(places)
            case ["@bot", name, level]:
                self._seat_bot(self.notation.seat(name), level)
            case ["@read", name, clue]:
                self.read.add((self.game.state.round, self.notation.seat(name), number(clue)))
            case ["@crown", name]:  # format 1 spells every closing act so
                self.closing_partner = self.notation.seat(name)
            case ["@correct", what] if fold(what) in self.correctable_moves:
                self._correct(self.correctable_moves[fold(what)])
            case _ if key in header.KEYS:
                raise Unreadable(Fault.LATE_HEADER, key)
            case _ if key.startswith("@") and key not in self.notation.referee_lines:
                with suppress(Unreadable, IllegalMove):  # then it is another program's note, which format 1 allows
                    self._add_note([key, *words[1:]])
            case _:
                logged = self._play(self.notation.read(words))
        if self.last_round is not None and self.earlier_rounds + self.game.state.round >= self.last_round:
            self.game.call_time()
        if self.game.revealed_since(logged):
            self._undoable.clear()
        self.lines.append(" ".join(words))

    def _seat_bot(self, seat: int, level: str) -> None:
        levels = ruleset_of(self.setup).bot_levels(self.setup)
        if not levels:
            raise Unreadable(Fault.NO_BOTS)
        taken_over = self.begun and seat not in self.bots
        self.bots[seat] = pick(level, levels)
        if taken_over:
            self.replaced.add(seat)

    def _add_note(self, words: list[str]) -> None:
        """Take in an `@` line that need not be understood. One that fits no case is passed over."""
        seat = self.notation.seat
        match words:
            case ["@left", name]:
                self.left.add(seat(name))
            case ["@minded", name] if seat(name) in self.bots:
                self.minded.add(seat(name))
                self.replaced.discard(seat(name))
            case ["@replaced", name] if seat(name) in self.bots:
                self.minded.discard(seat(name))
                self.replaced.add(seat(name))
            case ["@back", name] if seat(name) in self.minded | self.replaced:
                self.minded.discard(seat(name))
                self.replaced.discard(seat(name))
                del self.bots[seat(name)]
            case ["@back", name]:
                self.left.discard(seat(name))
            case ["@queue", place, *name]:
                self._queue(number(place), " ".join(name))
            case ["@guess", name, target, role]:
                self._guess(seat(name), seat(target), pick(role, self.setup.roles))
            case ["@guess", name, target, role, "was", card]:
                self._guess(seat(name), seat(target), pick(role, self.setup.roles), pick(card, self.setup.roles))
            case ["@correct", _, *_] if self.setup.correctable:
                self._play(self.notation.correction(words[1:]))
            case ["@date", date]:
                with suppress(ValueError):
                    self.date = datetime.fromisoformat(date)
            case ["@rounds", count]:
                self.earlier_rounds = number(count)
            case ["@last", "round", count] if self.setup.goal:
                self.last_round = number(count)

    def _queue(self, place: int, name: str) -> None:
        """Note that a latecomer waits at this place or, with no name, waits no longer."""
        self.latecomers.pop(place, None)
        staying = [seat for seat in self.setup.seats if seat not in self.left]
        names = [*(self.setup.names[seat] for seat in staying), *self.latecomers.values()]
        place_is_free = 1 <= place <= MAX_PLACE and all(self.places[seat] != place for seat in staying)
        name_is_free = fold(name_word(name)) not in (fold(name_word(other)) for other in names)
        if place_is_free and name_is_free and is_name(name_word(name)):
            self.latecomers[place] = name

    def _guess(self, seat: int, target: int, role: str, card: str = "") -> None:
        """Note a seat's guess, and whether it names this card or else the one that the target holds."""
        guess = self.game.state.round, seat, target
        self.guesses[guess] = role
        if role == (card or self.game.state.roles[target]):
            self.right_guesses.add(guess)
        else:
            self.right_guesses.discard(guess)

    def _check_argument_count(self, key: str, arguments: list[str]) -> None:
        wanted = ARGUMENTS.get(key, len(arguments))
        if len(arguments) > wanted:
            raise Unreadable(Fault.EXTRA_WORD, arguments[wanted])
        if len(arguments) < wanted:
            expected: tuple[str, ...] = ()
            if not arguments:
                expected = self.setup.names
            elif key == "@bot":
                expected = ruleset_of(self.setup).bot_levels(self.setup)
            last_word = arguments[-1] if arguments else key
            raise Unreadable(Fault.MISSING_WORD, last_word, expected)

    def _play(self, move: Move) -> int:
        """Play a move, and return the length of the log at the point that an undo would come back to."""
        game = self.game
        mark = game.mark()
        logged = len(game.log)
        game.approach(move)
        if game.revealed_since(logged):  # closing the windows showed something, which stays, as after `@lapse`
            game.rewind(mark)
            game.lapse()
            self._undoable.clear()
            return self._play(move)
        if self.setup.correctable:
            self._correctable.note(move)
        continues = game.prompt is not None and game.prompt.topic.continues_move
        game.play(move)
        if move.seat != REFEREE:
            self.before_last_move = logged
        if move.seat != REFEREE and not continues:
            self._undoable.append((mark, move))
        return logged

    def _undo(self) -> None:
        if self.last_move is None:
            raise Unreadable(Fault.NOTHING_TO_UNDO)
        mark, _ = self._undoable.pop()
        self._rewind(mark)

    def _correct(self, move: CorrectableMove) -> None:
        """Take back a move that has already shown."""
        self._rewind(move.before)
        self._undoable.clear()
        self.closing_partner = None
        round_start = self._round_start()
        self._forget_lost_clues(round_start)
        self._retraced += len(self.game.log) - round_start + len(self.read)

    def _round_start(self) -> int:
        """The index in the log at which this round began."""
        log = self.game.log
        return next(index for index in reversed(range(len(log))) if isinstance(log[index][0], RoundBegan))

    def _forget_lost_clues(self, round_start: int) -> None:
        """Forget the reading of clues that a correction has taken back, since their numbers will be used again."""
        this_round = self.game.state.round
        for seat in self.setup.seats:
            clues = sum(event.is_clue_for(seat) for event in self.game.seen_by(seat, round_start))
            self.read -= {
                (in_round, reader, clue)
                for in_round, reader, clue in self.read
                if in_round == this_round and reader == seat and clue > clues
            }

    def _rewind(self, mark: Bookmark) -> None:
        self._retraced += mark.answered
        self.game.rewind(mark)
        self._correctable.forget_undone()

    def _read_places(self, words: list[str]) -> tuple[int, ...]:
        """The places on a `@places` line, which must give a different one for each seat."""
        places = tuple(map(number, words))
        if len(set(places)) != len(places) or len(places) != len(self.places) or 0 in places:
            raise Unreadable(Fault.BAD_PLACES)
        return places


def decode(data: bytes) -> str:
    """The text of a record's file. Raises RecordError if it is too large, or is not UTF-8."""
    if len(data) > MAX_BYTES:
        raise RecordError(1, Unreadable(Fault.TOO_LARGE))
    try:
        return data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = len(data[: error.end].splitlines())
        raise RecordError(line, Unreadable(Fault.NOT_UTF8)) from None


def replay(text: str) -> Iterator[Record]:
    """The record after its header and then after each line. Raises RecordError at the first bad one."""
    lines = numbered_lines(text)
    setup, early, index = read_header(lines)
    record = Record(setup)
    yield record
    for index, words in chain(early, lines):
        try:
            record._add(words)
        except (Unreadable, IllegalMove) as error:
            raise RecordError(index, error, setup) from None
        yield record
    if not record.begun:
        raise RecordError(index, Unreadable(Fault.MISSING_LINE, "deal"))


def parse(text: str) -> Record:
    """Play a whole record."""
    *_, record = replay(text)
    return record


def without_open_step(record: Record) -> Record:
    """The record without the answers to a sealed step that has yet to close, which is then taken again."""
    step = record.game.prompt
    if not isinstance(step, SealedStep) or not step.answered:
        return record
    lines = list(record.lines)
    for _ in range(step.answered):
        if not _is_marking(lines[-1]):
            break
        lines.pop()
    return parse("\n".join(lines))


def _is_marking(line: str) -> bool:
    """Whether a line is an answer in a sealed step."""
    words = line.split()
    return len(words) > 1 and words[1] in MARKING_VERBS


def salvage(data: bytes) -> tuple[Record | None, bool]:
    """As much of a save as can be trusted, and whether that is all of it.

    A line counts only with its line end, since the start of a torn line can be another legal move. Nothing counts after
    a byte that is not text, since the damage may have swallowed lines.
    """
    readable = data[:MAX_BYTES].partition(b"\0")[0]
    try:
        readable.decode()
    except UnicodeDecodeError as error:
        readable = readable[: error.start]
    whole = readable[: readable.rfind(b"\n") + 1]
    intact = not data[len(whole) :].strip()
    record = None
    try:
        for record in replay(whole.decode()):  # noqa: B007
            pass
    except RecordError:
        intact = False
    if record and record.begun:
        return record, intact
    return None, False
