"""A mode in which the console deals hidden roles, and one side wins."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

from companion.engine.hand import Clue
from companion.engine.observation import Observation, TableObservation
from companion.engine.type_variables import StoryT, ViewT
from companion.modes.board import PLAY_AGAIN, detail, waiting_for
from companion.modes.commentary import Commentary
from companion.modes.mode import Mode
from companion.modes.news import news_item
from companion.modes.read_back import read_back_items
from companion.modes.sides.history import Entry, grid, history_list
from companion.modes.sides.secrets import SecretPage, peek_item, reading_list
from companion.modes.sides.story import Narrator
from companion.modes.surroundings import Submit, Surroundings
from companion.modes.talk import retract_items, timer_item
from companion.rules.moves import Word
from companion.rules.setup import Edition
from companion.scenes.board import Board
from companion.scenes.menu import Item, Menu, ThumbPage, reading
from companion.scenes.widgets import Badge, Listing, Seat, Track
from companion.words.text import Gesture, Phrase, Say, T, join, on_phones
from companion.words.vocabulary import title_of


class SidesMode(Mode[ViewT, StoryT]):
    """Its lists and its board are the same in every such game. A subclass brings the words and the moves."""

    commentary: ClassVar[type[Commentary]] = Narrator
    plays_on_without = True
    always_hints = True
    roles: ClassVar[Mapping[Word, Phrase]]
    aims: ClassVar[Mapping[Word, Phrase]]  # what each role is out to do, in one row of an OLED
    legend: ClassVar[tuple[Phrase, Phrase]] = "", ""  # of the grid: the words for its leader and its members

    def look(self, edition: Edition) -> str:
        return edition.name

    # What a subclass says

    @abstractmethod
    def secrets(self, seen: Observation[ViewT, StoryT]) -> list[SecretPage]:
        """All that a seat knows, with its role first."""

    @abstractmethod
    def clue_pages(self, seen: Observation[ViewT, StoryT], clue: Clue[ViewT]) -> list[SecretPage]:
        """What a seat has just learned. Its first clue is its role."""

    @abstractmethod
    def steps(self, seen: Observation[ViewT, StoryT], submit: Submit) -> list[Item]:
        """The moves that a seat can make now, outside a sealed step."""

    @abstractmethod
    def rules(self, table: TableObservation[ViewT, StoryT]) -> list[Phrase]:
        """The rules, in lines that each fill a page of an OLED."""

    @abstractmethod
    def history(self, table: TableObservation[ViewT, StoryT]) -> list[Entry]: ...

    @abstractmethod
    def epilogue(self, table: TableObservation[ViewT, StoryT]) -> list[tuple[Phrase, Phrase]]:
        """Who did what, once the game is over: a heading and a sentence for each secret."""

    def title(self, table: TableObservation[ViewT, StoryT]) -> Phrase:
        return title_of(self.name)

    def seat(self, table: TableObservation[ViewT, StoryT], seat: int, shown: Seat, say: Say) -> Seat:
        """A seat's plate, with whatever the game adds to it."""
        return shown

    def tracks(self, table: TableObservation[ViewT, StoryT], say: Say) -> tuple[Track, ...]:
        return ()

    def standing(self, table: TableObservation[ViewT, StoryT]) -> list[Phrase]:
        """The tracks in words, for a table with no shared screen."""
        return []

    # At a seat

    def menu(self, seen: Observation[ViewT, StoryT], submit: Submit, around: Surroundings) -> Menu | ThumbPage:
        table = seen.table
        name = table.setup.names[seen.seat]
        look_up = self._look_up(seen)
        if table.end:
            return Menu(name, [*self._ways_on(seen, around), self._epilogue_item(table), look_up], "end")
        if seen.unread:
            clue = seen.unread[-1]
            items = [self._clue_item(seen, clue, submit), *self._for_newcomers(table), look_up]
            return Menu(name, items, ("clue", clue.number))
        news = news_item(table, around, self._status(seen))
        if not table.vote:
            first = self._own_steps(seen, submit, around) or [news]
            return Menu(
                name, [*first, *self._for_newcomers(table), timer_item(table, submit), look_up], about=table.step
            )
        if seen.seat not in table.view.live:
            return Menu(name, [news, look_up], about=table.step)
        page = self.ballot(table.setup, table.vote).page(seen, submit, around.equipment)
        if isinstance(page, ThumbPage):
            return page
        items = [page]
        if table.vote.started is None:
            question = table.vote.question
            if not around.equipment.has_screen and (question.anyone_starts or seen.seat != question.caller):
                items.insert(0, news)  # else nothing would say who has died, or who is named
            items += [*retract_items(seen, submit), timer_item(table, submit)]
        return Menu(name, [*items, look_up], ("ballot", table.vote.number))

    def _ways_on(self, seen: Observation[ViewT, StoryT], around: Surroundings) -> list[Item]:
        """What may follow the game. A phone has the winning side in its headline, so it says how this seat has done."""
        has_won = seen.seat in seen.table.view.winners
        own_result = on_phones(T("You have won!") if has_won else T("You have lost"))
        return [replace(item, title=Gesture(item.title, own_result)) for item in around.between_rounds]

    def _for_newcomers(self, table: TableObservation[ViewT, StoryT]) -> list[Item]:
        """The rules, which come out of Look up until the first vote."""
        return [] if table.story.votes else [self._rules_item(table)]

    def _rules_item(self, table: TableObservation[ViewT, StoryT]) -> Item:
        pages = partial(reading, T("Rules"), self.rules(table))
        return Item("rules", T("Rules"), T("How to play"), opens=pages, browse=True)

    def _own_steps(self, seen: Observation[ViewT, StoryT], submit: Submit, around: Surroundings) -> list[Item]:
        """A seat's moves. They take the place of the news, so with no shared screen they carry its gist."""
        steps = self.steps(seen, submit) if seen.moves else []
        gist, _ = seen.table.story.brief
        for step in steps:
            step.title = T("Your turn")
            if gist and not around.equipment.has_screen:
                step.detail = gist
        return steps

    def peek(self, seen: Observation[ViewT, StoryT], key: Hashable) -> Item:
        return peek_item(self.secrets(seen))

    def victory(self, table: TableObservation[ViewT, StoryT]) -> Phrase:
        return table.story.headline

    def _status(self, seen: Observation[ViewT, StoryT]) -> Phrase:
        name = seen.table.setup.names[seen.seat]
        return name if seen.seat in seen.table.view.live else T("{who}: out", who=name)

    def _clue_item(self, seen: Observation[ViewT, StoryT], clue: Clue[ViewT], submit: Submit) -> Item:
        is_role = clue.number == 1
        title = T("My card") if is_role else T("You learn")
        done = partial(submit, ("forget", str(clue.number)))
        pages = partial(reading_list, title, self.clue_pages(seen, clue), done)
        return Item("read", T("See your role") if is_role else T("Read it"), T("Shield your screen"), opens=pages)

    def _epilogue_item(self, table: TableObservation[ViewT, StoryT]) -> Item:
        def pages() -> Menu:
            names = table.setup.names
            roles = [(name, self.roles[role]) for name, role in zip(names, table.view.roles, strict=True) if role]
            told = enumerate([*roles, *self.epilogue(table)])
            return Menu("", [Item(number, detail=sentence, title=heading) for number, (heading, sentence) in told])

        return Item("story", T("Who did what"), T("Every secret"), opens=pages, browse=True, aside=True)

    def _look_up(self, seen: Observation[ViewT, StoryT]) -> Item:
        table = seen.table

        def page() -> Menu:
            secrets = partial(reading_list, T("My card"), self.secrets(seen))
            items = [
                Item("card", T("My card"), T("Shield your screen"), opens=secrets),
                self._rules_item(table),
                Item("cast", T("Roles"), T("In this game"), opens=partial(self._cast_list, table)),
            ]
            if standing := self.standing(table):
                items.append(Item("tracks", T("How we stand"), opens=partial(reading, T("How we stand"), standing)))
            if entries := self.history(table):
                items.append(Item("votes", T("Last votes"), opens=partial(history_list, entries)))
            return Menu(T("Look up"), [*items, *read_back_items(table)])

        return Item("look", T("Look up"), T("My card, rules, votes"), opens=page, browse=True, aside=True)

    def _cast(self, table: TableObservation[ViewT, StoryT]) -> list[tuple[Phrase, Phrase]]:
        """Each role in the game with its count, and its aim."""
        counts = Counter(table.setup.deck)
        return [(join([f"{count} ×", self.roles[role]], " "), self.aims[role]) for role, count in counts.items()]

    def _cast_list(self, table: TableObservation[ViewT, StoryT]) -> Menu:
        return Menu(T("Roles"), [Item(role, detail=aim, title=role) for role, aim in self._cast(table)])

    # On the shared screen

    def story_board(self, table: TableObservation[ViewT, StoryT], say: Say) -> Board:
        story = table.story
        setup = table.setup
        board = Board(
            self.look(setup.edition),
            say(self.title(table)),
            say(story.headline or T("Shuffling")),
            detail(story, say),
            seats=tuple(self._plate(table, seat, say) for seat in setup.seats),
            tracks=self.tracks(table, say),
            emblems=tuple((say(self.roles[role]), role) for role in setup.roles),
        )
        if table.view.winners and (epilogue := self.epilogue(table)):
            rows = tuple((say(heading), say(sentence)) for heading, sentence in epilogue)
            return replace(board, listings=(Listing(say(T("Who did what")), rows),))
        history = grid(setup.names, self.history(table), self.legend, say)
        if history or table.vote:
            return replace(board, grid=history)
        return replace(board, listings=(self._cast_listing(table, say),))

    def board(self, table: TableObservation[ViewT, StoryT], say: Say) -> Board:
        board = replace(super().board(table, say), timer=table.timer)
        has_begun = table.story.votes or table.end or (table.vote and not table.vote.question.anonymous)
        if table.reading and not has_begun:
            done = T("Done: {n} of {total}", n=len(table.people) - len(table.reading), total=len(table.people))
            seats = (replace(shown, awaited=seat in table.reading) for seat, shown in enumerate(board.seats))
            prompt = say(join([Gesture(T("▲ shows your role"), T("Everybody reads their role")), done], " · "))
            listings = (self._cast_listing(table, say),)
            if set(table.awaited) <= set(table.reading):  # nobody can make the first move yet
                board = replace(board, headline=say(T("The roles are dealt")), detail="")
            return replace(board, prompt=prompt, seats=tuple(seats), vote=None, listings=listings, moves=())
        if table.big_news and table.big_news not in (table.story.headline, *table.story.details):
            return replace(board, toast=say(table.big_news))
        return board

    def prompt(self, table: TableObservation[ViewT, StoryT], names: Phrase) -> Phrase:
        if table.end:
            return join([PLAY_AGAIN, waiting_for(names)], " · ")
        return super().prompt(table, names)

    def _cast_listing(self, table: TableObservation[ViewT, StoryT], say: Say) -> Listing:
        return Listing(say(T("In this game")), tuple((say(role), say(aim)) for role, aim in self._cast(table)))

    def _plate(self, table: TableObservation[ViewT, StoryT], seat: int, say: Say) -> Seat:
        view = table.view
        role = view.roles[seat]
        shown = Seat(table.places[seat], table.setup.names[seat], card=say(self.roles[role]) if role else "")
        if seat in view.winners:
            return replace(shown, turn=True, badges=(Badge("crown", ""),))
        if seat not in view.live:
            return replace(shown, live=False, note="" if role else say(T("Out")))
        return shown if view.winners else self.seat(table, seat, shown, say)
