"""Learn to play: a real game that is fed a script, in which each learner has a seat and a card."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from random import Random

from companion.engine.effects import Notice, Outbox
from companion.engine.engine import Conditions, Engine
from companion.evening.lesson import signposts
from companion.evening.lesson.syllabus import LEAD, Syllabus, Task
from companion.evening.phase import Moment, Phase, Requests
from companion.evening.preferences import Preferences
from companion.modes.mode import Mode
from companion.modes.surroundings import Equipment, Surroundings
from companion.rules.moves import Move, Words
from companion.scenes.board import Board
from companion.scenes.menu import Item, Menu, ThumbPage
from companion.words.text import Gesture, Phrase, Say, T, fill, join, say, sentences


class Lesson(Phase):
    """A lesson is the phase that leads the learners through a syllabus, one task at a time."""

    def __init__(
        self,
        mode: Mode,
        people: dict[int, str],
        place: int,
        requests: Requests,
        preferences: Preferences,
        equipment: Equipment,
        outbox: Outbox,
        cards: Random,
    ) -> None:
        script = mode.lesson(preferences)
        assert script
        syllabus = Syllabus(script, mode.edition(preferences), people, place)
        self._tips = script.tips
        self._same_move = script.same_move
        self._tasks = syllabus.tasks
        self._index = 0
        self._places = syllabus.places  # of the learners, by seat
        self._notation = syllabus.record.notation
        self._engine = Engine(syllabus.record, cards, outbox, scripted=True)
        self._mode = mode
        self.people = people
        self._requests = requests
        self._outbox = outbox
        self._preferences = preferences
        self.look = mode.look(self._engine.table.setup.edition)
        self._around = Surroundings(equipment, choice=preferences.choice, alerts=())
        self._ready: set[int] = set()  # places that have said "Go on" to this task
        self._explained: list[Phrase] = []
        self._powers: list[Phrase] = []  # those that have just come up for the first time

    @property
    def _task(self) -> Task:
        return self._tasks[self._index]

    def awaited(self) -> set[int]:
        task = self._task
        vote = self._engine.table.vote
        if vote:
            return {place for seat, place in enumerate(self._places) if vote.open and seat in vote.missing}
        if task.for_all:
            return set(self._places) - self._ready if self._ready else set()
        return {self._places[task.move.seat if task.move else LEAD]}

    def advance(self, moment: Moment) -> None:
        self.moment = moment
        engine = self._engine
        if self._task.for_all and self._ready and self.awaited() <= moment.away:
            self._go_on()
        voting = engine.table.vote
        if voting:
            self._vote_for_the_absent()
        callers = set(engine.table.setup.seats)  # with none of them counted as there, anyone starts a vote
        engine.advance(moment.now, Conditions(self._preferences.choice("pace"), away=callers))
        if voting and not engine.table.vote:
            self._go_on()

    def _vote_for_the_absent(self) -> None:
        """Give the script's thumb for each bot, and for each learner who is away."""
        for seat, thumb in self._task.thumbs.items():
            is_bot = seat >= len(self._places)
            if is_bot or self._places[seat] in self.moment.away:
                self._engine.submit(seat, ("vote", thumb))

    @property
    def deadline(self) -> float | None:
        return self._engine.deadline

    # A seat

    def menu(self, place: int) -> Menu | ThumbPage:
        task = self._task
        table = self._engine.table
        title = T("Lesson {n}/{total}", n=self._index + 1, total=len(self._tasks))
        if place not in self._places:
            return Menu(title, [Item("watch", detail=Gesture(pod=T("Follow the big screen")))])
        seat = self._places.index(place)
        awaited = self.awaited()
        if table.busy or (table.vote and table.vote.started is not None):
            return self._game_menu(seat)
        tip = self._translated_tip(place)
        go_on = Item("go on", T("Go on"), "" if tip else Gesture(pod=T("Follow the big screen")), about=self._index)
        if table.vote or (task.move and place in awaited):
            go_on.act = partial(self._ready.add, place)
            return Menu(title, [*tip, go_on], key=self._index) if tip else self._game_menu(seat)
        if task.for_all and place not in self._ready:
            go_on.act = partial(self._ready.add, place)
        elif not task.for_all and (place in awaited or awaited <= self.moment.away):
            go_on.act = self._go_on
        else:
            go_on = Item("wait", detail=T("Waiting for {names}", names=self.people[min(awaited)]))
        return Menu(title, [*tip, go_on], key=self._index if tip else None)

    def _translated_tip(self, place: int) -> list[Item]:
        """The tip as pages, for a learner who has yet to read it and whose language is not the shared screen's.

        A phone needs none, since it shows the board in its own language.
        """
        if place in self._ready or place in self.moment.online:
            return []
        language = self._preferences.comfort(place, self.people[place]).language
        if language in ("", self._preferences.choice("language")):
            return []
        return signposts.pages(say(sentences(self._tip(), *self._powers), language))

    def _game_menu(self, seat: int) -> Menu | ThumbPage:
        """The seat's menu in the game, with signs to whatever the task asks of it."""
        task = self._task
        seen = self._engine.observe(seat)
        menu = self._mode.menu(seen, partial(self._submit, seat), self._around)
        if isinstance(menu, ThumbPage):
            to_vote = seen.table.vote and seat in seen.table.vote.missing
            return signposts.with_thumb(menu, task.thumbs[seat]) if to_vote else menu
        if task.move and task.move.seat == seat:
            return signposts.signposted(menu, signposts.Wanted(task.move.words, self._same_move))
        return menu

    def peek(self, place: int, key: Hashable) -> Item | None:
        if place not in self._places:
            return None
        seat = self._places.index(place)
        return self._mode.peek(self._engine.observe(seat), key)

    def table_items(self, place: int) -> list[Item]:
        if place not in self.people:
            return []
        return [Item("stop", T("End the lesson"), T("Back to the lobby"), self._end)]

    def _submit(self, seat: int, words: Words) -> None:
        """Take a learner's words. Of its moves and thumbs, only the one that the lesson asks for counts."""
        task = self._task
        wanted = task.move.words if task.move and task.move.seat == seat else ()
        if words in (("start",), ("vote", task.thumbs.get(seat))):
            self._engine.submit(seat, words)
        elif self._same_move(words, wanted) or words[:1] == wanted == ("forget",):
            self._go_on()
        elif words[0] == "forget":
            self._engine.submit(seat, words)
        else:
            self._outbox.send(Notice(self._places[seat], T("Not in this lesson")))

    # The table

    def board(self, say: Say) -> Board:
        table = self._engine.table
        board = replace(self._mode.board(table, say), clock=None, recap=None)
        if table.busy:
            return replace(board, prompt="")
        prompt = board.prompt if table.vote else ""
        hint = say(join([T("New"), *self._powers], " · ")) if self._powers else ""
        tip = self._tip()
        if table.vote and table.vote.started is not None:
            tip = T("For the lesson, your own screen says how to vote.")
        elif move := self._task.move:
            seats = (replace(shown, awaited=seat == move.seat) for seat, shown in enumerate(board.seats))
            board = replace(board, seats=tuple(seats))
        return replace(board, coach=say(tip), hint=hint, prompt=prompt)

    def _tip(self) -> Phrase:
        """The task's tip or, for a move that has none, the way to it through the menus."""
        task = self._task
        if task.tip or not task.move:
            return task.tip
        seat, words = task.move
        who = self.people[self._places[seat]]
        if words in self._tips:
            return fill(self._tips[words], who=who)
        menu = self._game_menu(seat)
        way = signposts.way_to(menu, signposts.Wanted(words, self._same_move)) if isinstance(menu, Menu) else []
        return sentences(T("{who}, your move. Your own screen shows the way: {way}", who=who, way=join(way)))

    def _go_on(self) -> None:
        """Play the task's moves and go on to the next task or, after the last, to the lobby."""
        task = self._task
        engine = self._engine
        if self._index == len(self._tasks) - 1:
            self._end()
            return
        played = [task.move, *task.then] if task.move else task.then
        if task.move and task.move.words == ("forget",):
            played = task.then
            for clue in engine.observe(LEAD).unread:
                engine.submit(LEAD, ("forget", str(clue.number)))
        if played:
            engine.play([*map(self._notation.write, played)])
        self._index += 1
        self._ready.clear()
        self._explain([*played, self._task.move])

    def _explain(self, moves: list[Move | None]) -> None:
        """Show what these moves do, as far as that has not been explained before."""
        powers = dict.fromkeys(self._mode.explain(self._engine.table, move.words) for move in moves if move)
        self._powers = [power for power in powers if power and power not in self._explained]
        self._explained += self._powers

    def _end(self) -> None:
        self._requests.to_lobby(self.people)
