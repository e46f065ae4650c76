"""The evening as a whole: which phase it is in, the pause, the open question, and what every place is offered."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from companion.engine.effects import Notice, Outbox, Shelve, Thought
from companion.engine.engine import Engine
from companion.evening import overlays
from companion.evening.announcer import Announcer
from companion.evening.consent import Motion, Proposal, Stakeholders
from companion.evening.finale import Finale, evening_items, shut_down_item
from companion.evening.keeper import Keeper
from companion.evening.lesson.lesson import Lesson
from companion.evening.lobby import Lobby
from companion.evening.phase import Moment, Phase, Player, Progress
from companion.evening.play import Play
from companion.evening.preferences import Preferences
from companion.evening.presence import Presence, SeatStates
from companion.evening.resume import Resume, why_not_resume
from companion.evening.seating import in_order, new_record, people_of
from companion.evening.selftest import SelfTest
from companion.evening.table_menu import pause_item, self_test_item, setting_items
from companion.modes.keepsake.summary import summary_of
from companion.modes.mode import Mode
from companion.modes.surroundings import Equipment
from companion.records.record import Record
from companion.rules.setup import Setup
from companion.scenes.board import Board
from companion.scenes.menu import Action, Item, Menu, ThumbPage
from companion.scenes.seat import SeatScene
from companion.scenes.summary import Summary
from companion.settings import timing
from companion.words.text import Phrase, Say, T, say


class Evening:
    """An evening leads a table from phase to phase, starting in the lobby.

    Whatever is asked of it shows after the next `advance`.
    """

    def __init__(
        self,
        equipment: Equipment,
        preferences: Preferences,
        outbox: Outbox,
        cards: Random,
        remarks: Iterable[Phrase],
        keeper: Keeper,
        pods: int | None = None,
    ) -> None:
        """Open an empty lobby. With phones, only the first so many places have `pods`."""
        self._pods = pods
        self._remarks = list(remarks)  # on what the start found; they show until a game begins
        self.last_test: SelfTest | None = None
        self._equipment = equipment
        self._preferences = preferences
        self._outbox = outbox
        self._cards = cards
        self._keeper = keeper
        self._summary_items = partial(evening_items, keeper, self)
        self._presence = Presence()
        self._now = 0.0
        self._phase: Phase = Lobby(self, preferences, equipment, {}, {}, self._summary_items)
        self._phase_count = 0
        self._interrupted: Phase | None = None  # by the self-test
        self._sitting_order: list[int] = []  # of the lobby that the game came from, which keeps its host
        self._paused = False
        self._names: tuple[str, ...] = ()  # of everybody at the table
        self._record: Record | None = None  # of the game in play or, in the lobby, of the one that was given up
        self.proposal: Proposal | None = None  # the open question
        self.games_taken_up = 0

    @property
    def people(self) -> dict[int, str]:
        return self._phase.people

    @property
    def language(self) -> str:
        return self._preferences.choice("language")

    @property
    def paused(self) -> bool:
        return self._paused

    @property
    def testing(self) -> bool:
        return self._interrupted is not None

    @property
    def stakeholders(self) -> Stakeholders:
        return (self._interrupted or self._phase).stakeholders()

    @property
    def unreachable(self) -> set[int]:
        return self._presence.unreachable

    def name_at(self, place: int) -> str | None:
        """The name of whoever is at a place, also while the self-test runs."""
        return (self._interrupted or self._phase).name_at(place)

    def is_full(self, place: int) -> bool:
        return self._phase.is_full(place)

    # From phase to phase

    def to_lobby(self, people: dict[int, str], give_up: bool = False) -> None:
        """Go to the lobby with these people. With `give_up`, the saved game is put away."""
        self._keeper.keep()
        if give_up:
            self._outbox.send(Shelve())
        if self._record and self._record.game.state.winners and not self._keeper.has_unseen_result:
            self._record = None
        last_players = people_of(self._record) if self._record else {}
        seated = in_order(people, self._sitting_order)
        self._enter(Lobby(self, self._preferences, self._equipment, seated, last_players, self._summary_items))

    def look_back(self) -> None:
        """Show the whole table the evening's summary."""
        if not isinstance(self._phase, Lobby):
            self.to_lobby(people_of(self._record) if self._record else self.people)
        self._enter(Finale(summary_of(self._keeper.book), self._phase, self))

    def summary(self) -> Callable[[], Summary] | None:
        """The function that gives the summary as things stand, on any thread. There is none during a game."""
        book = self._keeper.book if self._phase.between_games else None
        return partial(summary_of, book) if book and book.records else None

    def restore_sitting_order(self, places: Sequence[int]) -> None:
        """Put these places first, as they were before a restart, so that the lobby has the same host."""
        self._sitting_order = list(places)
        if isinstance(self._phase, Lobby):
            self._phase.people = in_order(self._phase.people, places)

    def take_up(self) -> None:
        """Go back to the game that was given up."""
        assert self._record
        self.games_taken_up += 1
        self.play(self._record)

    def start_game(self, setup: Setup, players: list[Player], progress: Progress | None = None) -> None:
        """Start a new record. With `progress`, it goes on with a game that had other players."""
        if setup.edition.has_deals and setup.edition.starter == "chance":
            setup = replace(setup, first=self._cards.randrange(len(players)))
        if progress is None:
            length = self._preferences.choice("length")
            progress = Progress(earlier_rounds=0, last_round=None if length == "full" else int(length))
        record = new_record(setup, players, progress)
        self._keeper.date(record)
        self.play(record)

    def start_lesson(self, mode: Mode, people: dict[int, str], learner: int) -> None:
        lesson = Lesson(
            mode,
            people,
            learner,
            requests=self,
            preferences=self._preferences,
            equipment=self._equipment,
            outbox=self._outbox,
            cards=self._cards,
        )
        self._enter(lesson)

    def play(self, record: Record, resumed: bool = False) -> None:
        """Play a game from where its record stands. A `resumed` record is on disk already."""
        engine = Engine(record, self._cards, self._outbox)
        self._keeper.follow(record, engine.shown, in_play=isinstance(self._phase, Play))
        engine.begin(resumed)
        if (resumed or record is self._record) and self._preferences.has_uncounted_round(engine.table.view):
            self._preferences.count_round(engine.table)
        self._record = record
        self._preferences.count_from(engine.table.view)
        self._remarks.clear()
        announcer = Announcer(self._preferences, self._outbox)
        self._enter(Play(engine, self, self._preferences, self._equipment, announcer))

    def find_save(self, record: Record, damaged: bool) -> Phrase | None:
        """Offer to resume a saved game, or show the result that a cut hid. If that cannot be done, give the reason."""
        self._keeper.recover(record, round_unseen=self._preferences.has_uncounted_round(record.game.state))
        over = bool(record.game.state.winners)
        if over and not self._preferences.has_uncounted_round(record.game.state):
            return None
        if reason := why_not_resume(record, self._equipment):
            self._remarks.append(reason)
        elif over:
            self.play(record, resumed=True)
        else:
            self._record = record
            resume = partial(self.play, record, resumed=True)
            self._enter(Resume(record, damaged, resume, requests=self, equipment=self._equipment))
        return reason

    def self_test(self, done: Action | None = None) -> None:
        """Run the self-test. Unless there is something else to be `done`, the evening then goes on, a game paused."""
        before = self._phase

        def back() -> None:
            self._enter(before)
            self._paused = before.pausable

        before.advance(replace(before.moment, now=self._now, halted=before.pausable))  # stops its clock
        wired = self._equipment.places[: self._pods]
        self.last_test = SelfTest(replace(self._equipment, places=wired), self._outbox, done or back)
        self._enter(self.last_test)
        self._interrupted = before

    def _enter(self, phase: Phase) -> None:
        """Go to another phase, which ends the pause and sweeps away the open question."""
        if isinstance(self._phase, Lobby):
            self._sitting_order = list(self.people)
        self._phase = phase
        self._phase_count += 1
        self._paused = False
        self.proposal = None
        self._interrupted = None

    # Asking the table

    def propose(self, motion: Motion) -> None:
        """Put a motion to the table, unless another is open."""
        if self.proposal:
            self._outbox.send(Notice(motion.mover, T("The table is busy")))
            return
        if motion.since is None:
            self._presence.hear(motion.owner, self._now)  # an owner is always given the whole wait
        self.proposal = Proposal(motion, self._phase.stakeholders(), self._now)

    def withdraw(self, motion: Motion) -> None:
        if self.proposal and self.proposal.motion is motion:
            self.proposal = None

    def _settle_proposal(self) -> None:
        """Close the open question once the table has decided, and run its action if it is carried."""
        proposal = self.proposal
        if proposal is None:
            return
        carried = proposal.carried(self._now, self._presence)
        if carried is None:
            return
        self.proposal = None
        proposal.decided = True
        if carried:
            self._phase.moment = self._moment()  # the action may depend on who has turned out to be away
            proposal.motion.action()
            return
        for place in {*proposal.asked, proposal.motion.mover}:
            self._outbox.send(Notice(place, T("Not agreed")))

    def asking_menu(self, motion: Motion) -> Menu:
        """What a device shows while it waits for the table's answer, if it has no say itself."""
        withdraw = partial(self.withdraw, motion)
        cancel = Item("cancel", T("Never mind"), T("The table is being asked"), act=withdraw, hold=True)
        return Menu(T("One moment"), [cancel], key="asking")

    # What comes in

    def take(self, action: Action, now: float) -> None:
        """Run an action that a seat was offered."""
        self._now = now
        action()

    def hear_from(self, place: int, now: float) -> bool:
        """Note that somebody is at a place. True if that is news."""
        return self._presence.hear(place, now)

    def hear(self, thought: Thought) -> None:
        (self._interrupted or self._phase).hear(thought)

    def advance(self, now: float, states: SeatStates) -> None:
        """Do all that is due."""
        self._now = now
        self._outbox.advance(now)
        self._presence.advance(now, states)
        self._settle_proposal()
        phase = None
        while phase is not self._phase:  # a phase may hand over to another
            phase = self._phase
            phase.advance(self._moment())
        self._outbox.advance(now)
        self._presence.wait_for(self._awaited(), now)
        self._names = tuple(filter(None, map(self._phase.name_at, self._equipment.places)))

    def _awaited(self) -> set[int]:
        """The places that the table is waiting for."""
        if self.proposal:
            return self.proposal.waiting
        if self._paused:
            return set()
        return self._phase.awaited()

    def _moment(self) -> Moment:
        states = self._presence.states
        return Moment(
            self._now,
            halted=self._paused or self.proposal is not None,
            objecting=states.objecting,
            away=self._presence.away,
            lost=states.lost,
            alerts=self._alerts(),
            remarks=self._remarks,
            unreachable=self._presence.unreachable,
            online=states.online,
            pointers=states.pointers,
        )

    @property
    def deadline(self) -> float | None:
        proposal = self.proposal.deadline(self._now) if self.proposal else None
        return timing.soonest(self._now, self._phase.deadline, self._outbox.deadline, self._presence.deadline, proposal)

    # What goes out

    def suggest_language(self, place: int, language: str) -> None:
        """Start a player's seat in this language, unless the player has chosen one or it is the table's anyway."""
        name = self.name_at(place)
        if language not in ("", self.language) and not self._preferences.comfort(place, name).language:
            self._preferences.set_comfort(place, name, "language", language)

    def audible(self) -> bool:
        return self._preferences.choice("sound") == "on"

    def scene(self, place: int) -> SeatScene:
        """All that one place is offered just now."""
        phase = self._phase
        proposal = self.proposal
        name = self.people.get(place)
        comfort = self._preferences.comfort(place, phase.name_at(place))
        return SeatScene(
            phase=self._phase_count,
            menu=self._menu(place),
            question=proposal.page(place) if proposal and place in proposal.asked else None,
            pause=Menu(T("Paused"), [pause_item(self._paused, self._toggle_pause)]) if self._paused and name else None,
            table_menu=partial(self._table_menu, place),
            peek=partial(phase.peek, place),
            comfort=comfort,
            language=comfort.language or self.language,
            look=phase.look,
            face=place if name else 0,
            names=self._names,
        )

    def _menu(self, place: int) -> Menu | ThumbPage:
        """A place's menu. One that has no say in the open question can do nothing that would sweep it away."""
        proposal = self.proposal
        if proposal and place not in proposal.asked:
            if place == proposal.motion.mover:
                return self.asking_menu(proposal.motion)
            if place in self.people:
                return Menu(T("One moment"), [Item("wait", detail=T("The table is being asked"))], key="asked")
        return self._phase.menu(place)

    def board(self, language: str = "") -> Board:
        """The shared screen in the table's language, unless another is given."""
        return self.worded_board(partial(say, language=language or self.language))

    def worded_board(self, words: Say) -> Board:
        """The shared screen, with each phrase as `words` says it."""
        board = overlays.with_faults(self._phase.board(words), self._presence.broken, words)
        board = replace(board, alerts=tuple(map(words, self._alerts())), flat=self._equipment.flat_screen)
        if self.proposal:
            return overlays.with_proposal(board, self.proposal, words)
        if self._paused:
            return overlays.with_pause(board, words)
        return board

    def _alerts(self) -> list[Phrase]:
        """What is wrong with the console."""
        alerts: list[Phrase] = [T("Not saving")] if self._outbox.failing else []
        return [*alerts, *self._remarks, *overlays.hardware_alerts(self._presence.states, self.people)]

    def _table_menu(self, place: int) -> Menu:
        items = []
        if self._may_pause() and self.people.get(place):
            items.append(pause_item(self._paused, self._toggle_pause))
        items += self._phase.table_items(place)
        if isinstance(self._phase, Play) and self._phase.between_games and place in self.people:
            items += self._summary_items(place)
        items += setting_items(self._preferences, place, self._phase.name_at(place), self._equipment.has_voice)
        if not self._interrupted:
            items.append(self_test_item(self.self_test))
        by_consent = self._equipment.phones_may_shut_down and place in self.people
        items.append(shut_down_item(self._keeper, self._outbox, self, place, by_consent))
        return Menu(T("Table menu"), items)

    def _may_pause(self) -> bool:
        """Whether a pause is of use. After a game it only shows a player who has dropped out the way back in."""
        if self._phase.between_games and not self._paused and self.unreachable.isdisjoint(self.people):
            return False
        return self._phase.pausable

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
