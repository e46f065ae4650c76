"""A table that is photographed as it is played: whatever shows something new is kept, in every language."""

import re
from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import NamedTuple

from companion.scenes.board import Board
from companion.scenes.menu import Menu
from companion.scenes.page import Page
from companion.sim.driver import SimulatedTable
from companion.words.text import LANGUAGES

NAMES = (
    *("Wolfgang", "Mohammed", "Gwenaële", "Domenico", "Raymonde", "Hermione", "Emmanuel"),
    *("Mercedes", "Edmundas", "Amandine", "Waldemar", "Giuseppe", "Rosamund", "Madeline"),
)
_NAME = re.compile("|".join(NAMES))
_SHORT = re.compile(r"\b(cash|gold|wine|grain)\b")  # kinds that take much the same room in every language
_ALIKE = str.maketrans("0123456789", "0" * 10)


class Shot(NamedTuple):
    scene: str
    takes: dict[str, Page] | dict[str, Board]  # by language


def renamed(value, name):
    """A page or a board on which every player has this name."""
    if isinstance(value, str):
        return _NAME.sub(name, value)
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(renamed(part, name) for part in value)
    if is_dataclass(value):
        return replace(value, **{part.name: renamed(getattr(value, part.name), name) for part in fields(value)})
    return value


def gist(text):
    """Texts that differ only in who and how many take the same room."""
    return _NAME.sub("@", text).translate(_ALIKE)


def page_features(page):
    """Each text, with what decides the room that it has."""
    frame = bool(page.boxes), page.pattern
    yield "title", frame, gist(page.title)
    yield "legend", frame, page.up, page.down, page.bar is None
    yield "rows", frame, tuple(map(gist, page.rows[: -1 if page.item else None]))
    if page.item:
        yield "item", gist(page.rows[-1]), len(page.counter)
    for box in page.boxes:
        yield "box", gist(box), len(page.boxes), page.barred


def board_features(board):
    vote, recap = board.vote, board.recap
    yield board.look, len(board.seats), board.flat, board.splash, vote and vote.stage, bool(recap), bool(board.coach)
    yield "chain", len(board.chain), len(board.seats)
    yield "crib", board.crib, len(board.seats)
    yield "tracks", len(board.tracks), bool(board.timer), bool(board.invitation), bool(board.hint), len(board.seats)
    yield "story", max((len(seat.claims) for seat in board.seats), default=0) > 3, len(board.seats), bool(vote)
    yield "crowned", board.look, board.crowned is None, bool(board.inset)
    texts = [board.headline, board.coach, board.hint, board.toast, *board.alerts]
    texts += [*board.detail.split(" · "), *board.prompt.split(" · "), *board.title.split(" · ")]
    texts += [f"{link.text} {link.stamp}" for link in board.chain]
    texts += [text for seat in board.seats for text in (seat.note, *(badge.text for badge in seat.badges))]
    texts += [text for listing in board.listings for row in listing.rows for text in (listing.title, *row)]
    texts += [*vote.lines, vote.verdict, *(label for label, _ in vote.picks)] if vote else []
    texts += [text for track in board.tracks for step in track.steps for text in (track.title, step.note)]
    texts += [staged.caption, staged.detail, staged.stamp] if (staged := board.spotlight) else []
    texts += [board.invitation.caption] if board.invitation else []
    texts += [lane.note for lane in recap.lanes] if recap else []
    texts += [text for highlight in recap.highlights for text in highlight] if recap else []
    yield from (_SHORT.sub("#", gist(text)) for text in texts)


@dataclass
class Album:
    pages: list[Shot] = field(default_factory=list)
    boards: list[Shot] = field(default_factory=list)
    _seen: set = field(default_factory=set)

    def is_new(self, shown):
        if shown in self._seen:
            return False
        features = set(page_features(shown) if isinstance(shown, Page) else board_features(shown))
        new = not features <= self._seen
        self._seen |= {shown, *features}
        return new

    def thin(self):
        """Drop each board that shows nothing which later ones do not."""
        later = Album()
        self.boards = [shot for shot in reversed(self.boards) if later.is_new(shot.takes["en"])][::-1]


class Visit(SimulatedTable):
    """An evening in English, whose screens are also worded in each other language whenever there is news."""

    def __init__(self, album, title, state, record=None, **how):
        self.album, self.title, self._shot = album, title, None
        super().__init__(state, record, dark=True, **how)

    def wait(self, ms=0, seconds=0):
        """In slices that end at each deadline, so that nothing passes unseen."""
        end = self.now + ms + seconds * 1000
        while True:
            due = self.console.deadline
            super().wait(min(end, due if due and due > self.now else end) - self.now)
            self._look()
            if self.now >= end:
                return

    def _look(self):
        last, self._shot = self._shot, self.scene
        if last is self.scene:
            return
        if self.launch.screen and (last is None or last.board is not self.board) and self.album.is_new(self.board):
            self.album.boards.append(Shot(self.title, {language: self._board(language) for language in LANGUAGES}))
        for place, page in self.scene.pages.items():
            if self.launch.wiring.has_panels and (last is None or last.pages[place] != page):
                self._keep(self.seat(place).pod)

    def browse(self, seat, depth=9):
        """Turn to every page of the seat's present menu, and choose nothing."""
        pod, entered = seat.pod, set()
        cursor = pod.cursor

        def turn(move):
            move()
            pod.show(pod.scene, own=True)

        def leaf_through(depth):
            for _ in cursor.menu.items:
                page, item = self._keep(pod), cursor.item
                way = depth, gist(page.title), *map(gist, page.rows)
                if depth and item.opens and item.key != ("spell",) and way not in entered:
                    entered.add(way)
                    turn(lambda: cursor.enter(cursor.item))
                    leaf_through(depth - 1)
                    turn(cursor.leave)
                turn(cursor.step)

        if isinstance(pod.showing, Menu):
            leaf_through(depth)

    def peek(self, place):
        """Look at a seat's secret, unless both buttons would open its table menu."""
        if isinstance(self.pod(place).showing, Menu):
            self.seat(place).peek()

    def _keep(self, pod):
        page = pod.page()
        if self.album.is_new(page):
            self.album.pages.append(Shot(self.title, {language: in_language(pod, language) for language in LANGUAGES}))
        return page

    def _board(self, language):
        table = self.console.table
        inset = next(
            (in_language(pod, language) for pod in table.pods.values() if pod.page() == self.board.inset), None
        )
        return replace(table.evening.board(language), inset=inset)


def in_language(pod, language):
    scene = pod.scene
    pod.show(replace(scene, language=language), own=True)
    page = pod.page()
    pod.show(scene, own=True)
    return page
