"""After a power cut: go on with the saved game, or give it up."""

from functools import partial

from companion.evening.consent import Motion, Stakeholders
from companion.evening.phase import Phase, Requests
from companion.evening.seating import people_of
from companion.modes.catalogue import mode_of
from companion.modes.surroundings import Equipment
from companion.records.record import Record
from companion.scenes.board import Board
from companion.scenes.menu import Action, Item, Menu
from companion.scenes.widgets import Seat
from companion.words.text import Gesture, N, Say, T, Text
from companion.words.vocabulary import title_of


def why_not_resume(record: Record, equipment: Equipment) -> Text | None:
    """Why this build cannot go on with the game: the wiring may have changed since it was saved."""
    if not set(record.places) <= set(equipment.places):
        return N("The saved game needs {n} seat", "The saved game needs {n} seats", max(record.places))
    if mode_of(record.setup).fits(equipment) and (equipment.has_panels or not record.setup.has_secret_pages):
        return None
    return T("The saved game needs the big screen") if equipment.has_panels else T("The saved game needs OLEDs")


class Resume(Phase):
    """Resume is the phase that offers a saved game. Anyone may resume it, but only its players can give it up."""

    def __init__(self, record: Record, damaged: bool, resume: Action, requests: Requests, equipment: Equipment) -> None:
        self._setup = record.setup
        self._scores = record.game.state.scores
        self._players = dict(zip(record.places, record.setup.names, strict=True))
        self.people = people_of(record)
        self._minded = {record.places[seat] for seat in record.minded}
        self._replaced = {record.places[seat]: record.setup.names[seat] for seat in record.replaced}
        self._latecomers = {place: name for place, name in record.latecomers.items() if place in equipment.places}
        self._damaged = damaged
        self._resume = resume
        self._requests = requests

    def name_at(self, place: int) -> str | None:
        return self.people.get(place) or self._replaced.get(place) or self._latecomers.get(place)

    def stakeholders(self) -> Stakeholders:
        return Stakeholders(set(self.people), self._minded, in_game=True)

    def awaited(self) -> set[int]:
        return set(self.people)

    def menu(self, place: int) -> Menu:
        resume = Item("resume", T("Resume"), self.people.get(place, ""), self._resume)
        motion = Motion(T("End the game?"), self._give_up, mover=place, unattended=True)
        new = Item("new", T("New game"), T("Give this one up"), act=partial(self._requests.propose, motion), hold=True)
        return Menu(T("Resume?"), [resume, new])

    def _give_up(self) -> None:
        """Give the game up, and go to the lobby.

        Its players stay seated, apart from those of whom there is no sign: it may be another evening.
        """
        here = {**self.people, **self._latecomers}
        absent = (self.moment.away | self.moment.unreachable) - self.moment.online
        self._requests.to_lobby({place: name for place, name in here.items() if place not in absent}, give_up=True)

    def board(self, say: Say) -> Board:
        edition = self._setup.edition
        goal = self._setup.goal
        people = zip(self._players.items(), self._scores, strict=True)
        seats = tuple(Seat(place, name, score=score if goal else None) for (place, name), score in people)
        damaged = T("The save was damaged: play goes on from its last good line")
        detail = say(damaged if self._damaged else T("A game was under way"))
        prompt = say(Gesture(T("▲ to resume · ▼, then hold ▲, for a new game"), T("Anyone may go on")))
        title = self._setup.title or say(title_of(edition.name))
        return Board(
            look=mode_of(self._setup).look(edition),
            title=title,
            headline=say(T("Resume?")),
            detail=detail,
            prompt=prompt,
            seats=seats,
            goal=goal,
            splash=True,
        )
