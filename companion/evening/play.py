"""A game at the table, in any mode: it joins an engine to the places, and to its mode's menus and board."""

from collections.abc import Hashable, Iterable, Set
from dataclasses import replace
from functools import partial

from companion.engine.effects import Thought
from companion.engine.engine import Conditions, Engine
from companion.evening.announcer import Announcer
from companion.evening.consent import Motion, Stakeholders
from companion.evening.phase import Moment, Phase, Requests
from companion.evening.preferences import Preferences
from companion.evening.roster import Roster
from companion.modes.board import waiting_for
from companion.modes.catalogue import mode_of
from companion.modes.options import options_in_play
from companion.modes.surroundings import Equipment, Surroundings
from companion.rules.events import CardsShown, Event, OptionSet
from companion.rules.moves import Words
from companion.scenes.board import Board
from companion.scenes.menu import Action, Item, Menu, ThumbPage
from companion.scenes.widgets import Seat
from companion.settings import timing
from companion.words.names import some
from companion.words.text import Phrase, Say, T, join


class Play(Phase):
    """Play is the phase in which a game is on."""

    pausable = True

    def __init__(
        self, engine: Engine, requests: Requests, preferences: Preferences, equipment: Equipment, announcer: Announcer
    ) -> None:
        self._announcer = announcer
        self._engine = engine
        self._mode = mode_of(engine.table.setup)
        self.look = self._mode.look(engine.table.setup.edition)
        self._requests = requests
        self._preferences = preferences
        self._equipment = equipment
        self._roster = Roster(engine, self._mode, requests, preferences, equipment.places)
        self.people = self._roster.people

    # Places and seats

    def name_at(self, place: int) -> str | None:
        return self._roster.name_at(place)

    def is_full(self, place: int) -> bool:
        return self._roster.is_full(place)

    def _seat(self, place: int) -> int | None:
        """The seat of the person who plays at a place, if any."""
        table = self._engine.table
        seat = table.places.index(place) if place in table.places else None
        return seat if seat in table.people else None

    def _seats(self, places: Set[int]) -> set[int]:
        """The seats of the people who play at these places."""
        table = self._engine.table
        return {seat for seat in table.people if table.places[seat] in places}

    @property
    def between_games(self) -> bool:
        table = self._engine.table
        return bool(table.end and table.view.winners) and not table.busy

    def stakeholders(self) -> Stakeholders:
        return self._roster.stakeholders()

    def awaited(self) -> set[int]:
        table = self._engine.table
        if table.end and not table.end.ready:  # nobody is kept waiting yet
            return set()
        return {table.places[seat] for seat in table.awaited if seat in table.people}

    # Time

    def advance(self, moment: Moment) -> None:
        self.moment = moment
        conditions = Conditions(
            pace=self._preferences.choice("pace"),
            spoken=self._equipment.has_voice and self._announcer.wanted,
            halted=moment.halted,
            objecting=self._seats(moment.objecting),
            away=self._seats(moment.away),
        )
        self._roster.follow(moment)
        told = self._engine.advance(moment.now, conditions)
        self._announcer.follow(self._engine.table, told, moment)
        for event in told:
            self._remember(event)
        self.people = self._roster.people
        if self._roster.deal_if_due():
            self.advance(moment)

    def _remember(self, event: Event) -> None:
        """Put a round's result, or a changed option, into the console's memory."""
        table = self._engine.table
        match event:
            case CardsShown():
                self._preferences.count_round(table)
            case OptionSet(option, value):
                self._preferences.choose({f"{table.setup.edition.name}.{option}": value})

    def hear(self, thought: Thought) -> None:
        self._engine.hear(thought)

    @property
    def deadline(self) -> float | None:
        return timing.soonest(self.moment.now, self._engine.deadline, self._announcer.deadline)

    # Screens

    def menu(self, place: int) -> Menu | ThumbPage:
        seat = self._seat(place)
        if seat is None:
            return self._roster.free_place(place, self._equipment.has_panels)
        around = Surroundings(
            equipment=self._equipment,
            choice=self._preferences.choice,
            alerts=self.moment.alerts,
            between_rounds=self._roster.between_rounds(seat, self._seats(self.moment.away)),
            propose=partial(self._propose, place),
            remedies=self._remedies(seat),
        )
        return self._mode.menu(self._engine.observe(seat), partial(self._engine.submit, seat), around)

    def peek(self, place: int, key: Hashable) -> Item | None:
        seat = self._seat(place)
        return None if seat is None else self._mode.peek(self._engine.observe(seat), key)

    def board(self, say: Say) -> Board:
        table = self._engine.table
        board = self._mode.board(table, say)
        board = self._mode.as_chosen(board, self._preferences)
        if not board.toast and (remark := self._mode.remark(table, self._preferences)):
            board = replace(board, toast=say(remark))
        if self._roster.lobby_is_next and table.end and table.end.closer is None:
            readers = some([table.setup.names[seat] for seat in table.awaited])
            board = replace(board, prompt=say(join([T("The lobby is next"), waiting_for(readers)], " · ")))
        if table.latecomers:
            waiting = (Seat(place, name, note=say(T("Joins next"))) for place, name in table.latecomers.items())
            board = replace(board, seats=_with_seats(board.seats, waiting))
        if self._mode.always_hints or self._preferences.choice("pace") == "learning":
            board = replace(board, hint=say(self._mode.hint(table)))
        return board

    def table_items(self, place: int) -> list[Item]:
        table = self._engine.table
        seat = self._seat(place)
        if seat is None:
            return self._roster.outsider_items(place)
        items = self._remedies(seat)
        if not (items or (table.vote and table.vote.question.anonymous)):
            items.append(Item("no undo", self._undo_label(), T("Nothing to undo"), pod_only=True))
        droppable = table.vote.droppable if table.vote else ()
        voters = [other for other in table.people if other in droppable and other != seat]
        if voters:
            pick = partial(Menu, T("Players"), [self._drop_item(place, voter) for voter in voters])
            items.append(Item("drop", T("Drop a voter"), T("For this vote"), opens=pick))
        if table.passable is not None and table.passable != seat:
            items.append(self._pass_over_item(place, table.passable))
        items += self._mode.table_items(table, self._preferences)
        if rows := self._mode.rows_in_play(table, self._preferences):
            items.append(options_in_play(rows))
        if not (table.reveal or table.suspense):  # else the scores are about to change
            items += self._roster.table_items(seat)
        return items

    def _remedies(self, seat: int) -> list[Item]:
        """The items that mend a slip: an undo, and the mode's corrections."""
        table = self._engine.table
        items = []
        if table.last_mover is not None:
            items.append(self._undo_item(seat, table.setup.names[table.last_mover]))
        return items + self._mode.corrections(table, partial(self._propose_correction, table.places[seat]))

    def _undo_label(self) -> Phrase:
        return T("Call off the vote") if self._engine.table.vote else T("Undo")

    def _undo_item(self, seat: int, mover: str) -> Item:
        """The item that takes back the last move. All must agree, unless the mode lets a vote's caller call it off."""
        table = self._engine.table
        label = self._undo_label()
        if table.vote and self._mode.caller_calls_off and table.vote.question.caller == seat:
            return Item("undo", label, act=self._engine.undo)
        question = T("Call off the vote?") if table.vote else T("Undo {who}'s last move?", who=mover)
        ask = partial(self._propose, table.places[seat], question, self._engine.undo)
        return Item("undo", label, T("If all agree"), act=ask)

    def _propose(self, place: int, question: Phrase, action: Action, detail: Phrase = "") -> None:
        self._requests.propose(Motion(question, action, place, detail))

    def _propose_correction(self, place: int, question: Phrase, words: Words) -> None:
        """Ask the table for a correction. One after a round's end takes that round out of the hall of fame."""

        def correct() -> None:
            table = self._engine.table
            if table.end:
                self._preferences.count_round(table, times=-1)
            self._engine.correct(words)

        self._propose(place, question, correct)

    def _pass_over_item(self, mover: int, seat: int) -> Item:
        """The item with which the place `mover` asks the table to go on without a seat's move."""
        table = self._engine.table
        name = table.setup.names[seat]
        pass_over = partial(self._engine.pass_over, seat)
        motion = Motion(T("Pass over {who}?", who=name), pass_over, mover, gone=[table.places[seat]])
        player = Item(seat, name, T("If all agree"), partial(self._requests.propose, motion), player=table.places[seat])
        return Item("pass over", T("Pass over"), T("For this move"), opens=partial(Menu, T("Players"), [player]))

    def _drop_item(self, mover: int, seat: int) -> Item:
        """The item with which the place `mover` asks the table to vote without a seat."""
        table = self._engine.table
        drop = partial(self._engine.drop_voter, seat)
        question = T("Vote without {who}?", who=table.setup.names[seat])
        ask = partial(self._requests.propose, Motion(question, drop, mover, gone=[table.places[seat]]))
        return Item(seat, table.setup.names[seat], T("If all agree"), ask, player=table.places[seat])


def _with_seats(seats: Iterable[Seat], more: Iterable[Seat]) -> tuple[Seat, ...]:
    """The seats in their order round the table. A latecomer may have the place of a player who has left."""
    by_place = {seat.place: seat for seat in (*seats, *more)}
    return tuple(by_place[place] for place in sorted(by_place))
