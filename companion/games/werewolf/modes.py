"""Werewolf at the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from companion.engine.hand import Clue
from companion.engine.observation import TableObservation
from companion.games.werewolf.night import Seen, VillageBallot, briefing, memories
from companion.games.werewolf.rules.referee import most_picked
from companion.games.werewolf.rules.setup import WEREWOLF, WOLF, WerewolfSetup
from companion.games.werewolf.rules.view import DayVote, Night, WerewolfView
from companion.games.werewolf.story import WerewolfNarrator, WerewolfStory
from companion.games.werewolf.vocabulary import AIMS, ROLES
from companion.modes.options import Choices, more_item, option_dial
from companion.modes.sides.history import Entry
from companion.modes.sides.mode import SidesMode
from companion.modes.sides.moves import naming_item
from companion.modes.sides.secrets import BLANK, SecretPage
from companion.modes.surroundings import Company, Submit
from companion.rules.setup import Edition
from companion.scenes.board import Board
from companion.scenes.menu import Item
from companion.scenes.widgets import Cell
from companion.words.names import some
from companion.words.text import N, Phrase, Say, T, join
from companion.words.vocabulary import title_of

Table: TypeAlias = TableObservation[WerewolfView, WerewolfStory]

_RULES: list[Phrase] = [
    T("Wolves hide among the villagers"),
    T("Each night they kill one player"),
    T("Eyes stay open. Everybody picks"),
    T("Each day you talk, and vote one out"),
    T("A tie has one run-off"),
    T("The village wins when no wolf is left"),
    T("The wolves win once they are half"),
    T("The dead keep silent"),
]
_ROLE_RULES: dict[str, Phrase] = {
    "seer": T("The Seer learns if a player is a wolf"),
    "doctor": T("The Doctor saves a player from the wolves"),
    "hunter": T("The Hunter takes a player along"),
    "witch": T("The Witch may cure once, and poison once"),
}


class WerewolfMode(SidesMode[WerewolfView, WerewolfStory]):
    name = WEREWOLF.name
    ballot = VillageBallot
    commentary = WerewolfNarrator
    roles = ROLES
    aims = AIMS
    legend = "", T("Voted out")

    def edition(self, choices: Choices) -> Edition:
        return WEREWOLF

    def setup(self, choices: Choices, names: Sequence[str], first: int = 0) -> WerewolfSetup:
        return WerewolfSetup(WEREWOLF, tuple(names), choices.options(WEREWOLF), first, mode=self.name)

    def lobby_items(self, choices: Choices, company: Company) -> list[Item]:
        usual = [option_dial(choices, WEREWOLF, role) for role in ("doctor", "hunter", "witch")]
        rare = [option_dial(choices, WEREWOLF, name) for name in ("wolves", "seer", "unmask")]
        return [*usual, more_item(rare)]

    # At a seat

    def secrets(self, seen: Seen) -> list[SecretPage]:
        return [*briefing(seen), *memories(seen)]

    def clue_pages(self, seen: Seen, clue: Clue[WerewolfView]) -> list[SecretPage]:
        return briefing(seen)

    def steps(self, seen: Seen, submit: Submit) -> list[Item]:
        return [naming_item(seen, submit, "shoot", T("Take your shot"), T("Who dies with you?"))]

    def rules(self, table: Table) -> list[Phrase]:
        return [*_RULES, *(rule for role, rule in _ROLE_RULES.items() if table.setup.on(role))]

    def standing(self, table: Table) -> list[Phrase]:
        view = table.view
        dead = [seat for seat in view.setup.seats if seat not in view.live]
        return [join([view.setup.names[seat], ROLES.get(view.roles[seat] or "", T("Out"))], ": ") for seat in dead]

    # What everybody sees

    def title(self, table: Table) -> Phrase:
        view = table.view
        time = T("Night {n}", n=view.night) if view.dark else T("Day {n}", n=view.night)
        return join([title_of(self.name), time if view.night else ""], " · ")

    def story_board(self, table: Table, say: Say) -> Board:
        board = super().story_board(table, say)
        return replace(board, look="werewolf-night") if table.view.dark else board

    def hint(self, table: Table) -> Phrase:
        """A line for the shared screen, in the first night and day."""
        view = table.view
        if view.night > 1 or view.votes or table.end or table.reveal:
            return ""
        if view.dark:
            return T("Keep your eyes open and your screen shielded. It tells you what to do")
        return T("Who is a wolf? Anybody may claim any role. The dead keep silent")

    def history(self, table: Table) -> list[Entry]:
        return [_entry(table.view, vote) for vote in table.view.votes]

    def epilogue(self, table: Table) -> list[tuple[Phrase, Phrase]]:
        view = table.view
        told = [
            (T("Night {n}", n=number), deed)
            for number, night in enumerate(view.nights, 1)
            for deed in _deeds(view.setup.names, night)
        ]
        return [*_best_nose(view), *told]


def _deeds(names: Sequence[str], night: Night) -> Iterator[Phrase]:
    yield T("The wolves chose {who}", who=names[night.victim])
    if night.looked_at is not None:
        yield T("The Seer checked {who}", who=names[night.looked_at])
    if night.protected is not None:
        yield T("The Doctor guarded {who}", who=names[night.protected])
    if night.healed:
        yield T("The Witch cured {who}", who=names[night.victim])
    if night.poisoned is not None:
        yield T("The Witch poisoned {who}", who=names[night.poisoned])


def _best_nose(view: WerewolfView) -> list[tuple[Phrase, Phrase]]:
    """The villagers whose suspect was most often a wolf."""
    suspicions = (pair for night in view.nights for pair in night.suspicions)
    right = [seat for seat, suspect in suspicions if view.roles[suspect] == WOLF]
    best = most_picked(right)
    if not best:
        return []
    who = some([view.setup.names[seat] for seat in best], 2)
    return [(T("Best detective"), N("{who}: {n} right", "{who}: {n} right", right.count(best[0]), who=who))]


def _entry(view: WerewolfView, vote: DayVote) -> Entry:
    names = view.setup.names
    picks = {seat: BLANK if pick is None else names[pick] for seat, pick in vote.picks}
    cells = tuple(Cell(text=picks.get(seat, ""), member=seat == vote.chosen) for seat in view.setup.seats)
    lines = [join([names[seat], pick], ": ") for seat, pick in picks.items()]
    outcome = T("Nobody is out") if vote.chosen is None else T("{who} is out", who=names[vote.chosen])
    return Entry(str(vote.day), T("Day {n}", n=vote.day), outcome, cells, lines or [outcome])


MODES = (WerewolfMode(),)
