"""Looking back on the evening: at one seat between games, or all together at its end."""

from dataclasses import replace
from functools import partial

from companion.engine.effects import Outbox, Quit
from companion.evening.consent import Motion
from companion.evening.keeper import Keeper
from companion.evening.phase import Moment, Phase, Requests
from companion.modes.keepsake.pages import boards, seat_items
from companion.modes.keepsake.summary import summary_of
from companion.scenes.board import Board
from companion.scenes.menu import Item, Menu, ThumbPage, set_aside
from companion.scenes.summary import Summary
from companion.words.keepsake import EVENING
from companion.words.text import Gesture, Phrase, Say, T, join


def evening_items(keeper: Keeper, requests: Requests, place: int) -> list[Item]:
    """A player's item for the summary, if anything has been played."""

    def end() -> None:
        keeper.close()
        requests.look_back()

    def page() -> Menu:
        book = keeper.book
        show = partial(requests.propose, Motion(T("Look back on the evening?"), requests.look_back, place))
        items = [*seat_items(summary_of(book)), Item("show", T("Show everyone"), T("If all agree"), show)]
        if not book.closed:
            ask = partial(requests.propose, Motion(T("End the evening?"), end, place))
            items.insert(0, Item("end", T("End the evening"), T("If all agree"), ask))
        return Menu(EVENING, items)

    item = Item("evening", EVENING, T("Standings, awards, lies"), opens=page, browse=True)
    return [item] if keeper.book.records else []


def shut_down_item(keeper: Keeper, outbox: Outbox, requests: Requests, place: int, by_consent: bool) -> Item:
    """The item that ends the evening and switches the console off: at once from a pod, or else if all agree."""

    def power_off() -> None:
        keeper.close()
        outbox.send(Quit(power_off=True))

    if by_consent:
        motion = Motion(T("Shut down?"), power_off, mover=place, detail=T("The game is kept"))
        return Item("off", T("Shut down"), T("If all agree"), act=partial(requests.propose, motion), hold=True)
    return Item("off", T("Shut down"), T("The game is kept"), act=power_off, hold=True, pod_only=True)


class Finale(Phase):
    """The finale is the phase in which the table turns through the summary. People sit down as in the lobby."""

    def __init__(self, summary: Summary, lobby: Phase, requests: Requests) -> None:
        self.people = lobby.people
        self._summary = summary
        self._lobby = lobby
        self._requests = requests
        self._boards = boards(summary)
        self._page = 0

    @property
    def between_games(self) -> bool:
        return True

    def is_full(self, place: int) -> bool:
        return self._lobby.is_full(place)

    def advance(self, moment: Moment) -> None:
        self.moment = moment
        self._lobby.advance(moment)
        if not self.people:
            self._leave()

    def menu(self, place: int) -> Menu | ThumbPage:
        if place not in self.people:
            return self._lobby.menu(place)
        turn = Item("turn", T("Next page"), self._counter(), self._turn, about=self._page)
        ask = partial(self._requests.propose, Motion(T("Go to the lobby?"), self._leave, place))
        leave = Item("lobby", T("To the lobby"), T("If all agree"), ask)
        save, *readings = seat_items(self._summary)
        items = [turn, save, *set_aside([leave, *readings])]
        if self._page == len(self._boards) - 1:
            turn.label = T("From the start")
            items = [turn, leave, save, *set_aside(readings)]
        return Menu(EVENING, items, key="finale")

    def board(self, say: Say) -> Board:
        board = self._boards[self._page](say)
        how = Gesture(T("▲ turns the page"), T("Your phone can save all this as a page"))
        return replace(board, prompt=say(join([self._counter(), how], " · ")))

    def _counter(self) -> Phrase:
        return T("Page {n} of {total}", n=self._page + 1, total=len(self._boards))

    def _turn(self) -> None:
        self._page = (self._page + 1) % len(self._boards)

    def _leave(self) -> None:
        self._requests.to_lobby(self.people)
