"""Avalon and The Resistance at the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, Literal, TypeAlias

from companion.engine.hand import Clue
from companion.engine.observation import Observation, TableObservation
from companion.games.avalon.ballot import AvalonBallot, ResistanceBallot, fails_needed
from companion.games.avalon.guide import ADVICE, AIMS, advice, rules_of, sight_heading
from companion.games.avalon.rules import events as ev
from companion.games.avalon.rules.referee import TeamQuestion
from companion.games.avalon.rules.setup import AVALON, MOST_REJECTIONS, OPTIONAL_ROLES, RESISTANCE, SEATS, AvalonSetup
from companion.games.avalon.rules.view import AvalonView, Proposal
from companion.games.avalon.story import AvalonNarrator, AvalonStory, side_of
from companion.games.avalon.vocabulary import ROLES, TEAM_VERDICTS
from companion.modes.ballot import BallotWords
from companion.modes.options import SWITCH, Choices, choice_dial, more_item, option_dial
from companion.modes.sides.history import Entry, thumb_cells
from companion.modes.sides.mode import SidesMode
from companion.modes.sides.moves import naming_item
from companion.modes.sides.secrets import BLANK, SecretPage, name_pages
from companion.modes.surroundings import Company, Submit
from companion.rules.setup import Edition
from companion.scenes.board import Board
from companion.scenes.menu import Item, dial
from companion.scenes.widgets import Badge, Seat, Step, Track, counter_track
from companion.words.names import in_pairs, pairs_of
from companion.words.text import Gesture, N, Phrase, Say, T, join, sentences
from companion.words.vocabulary import title_of
from companion.words.votes import thumbs_of

Table: TypeAlias = TableObservation[AvalonView, AvalonStory]
Seen: TypeAlias = Observation[AvalonView, AvalonStory]

# The special roles that suit each size of table.
SUGGESTED = {
    5: ("percival", "morgana"),
    6: ("percival", "morgana"),
    7: ("percival", "morgana", "oberon"),
    8: ("percival", "morgana"),
    9: ("percival", "morgana", "mordred"),
    10: ("percival", "morgana", "mordred", "oberon"),
}


class ResistanceMode(SidesMode[AvalonView, AvalonStory]):
    name = RESISTANCE.name
    ballot: ClassVar[type[BallotWords]] = ResistanceBallot
    commentary = AvalonNarrator
    roles = ROLES
    aims = AIMS
    legend = T("Leader"), T("On the team")

    def edition(self, choices: Choices) -> Edition:
        return RESISTANCE

    def setup(self, choices: Choices, names: Sequence[str], first: int = 0) -> AvalonSetup:
        return AvalonSetup(
            self.edition(choices), tuple(names), self._options(choices, len(names)), first, mode=self.name
        )

    def _options(self, choices: Choices, players: int) -> dict[str, str]:
        return {}

    # At a seat

    def secrets(self, seen: Seen) -> list[SecretPage]:
        return [*self._briefing(seen), *self._loyalties(seen)]

    def clue_pages(self, seen: Seen, clue: Clue[AvalonView]) -> list[SecretPage]:
        return self._briefing(seen) if isinstance(clue.event, ev.Briefed) else self._loyalties(seen)

    def _briefing(self, seen: Seen) -> list[SecretPage]:
        view = seen.hand.view
        role = view.roles[seen.seat]
        if role is None:
            return [(BLANK, BLANK)]
        shown = [view.setup.names[seat] for seat in view.sights[seen.seat]]
        most = view.setup.evil_seats if "merlin" in view.setup.deck else view.setup.evil_seats - 1
        aim = Gesture(AIMS[role], sentences(AIMS[role], ADVICE[role]))
        return [(ROLES[role], aim), *name_pages(sight_heading(role), shown, most)]

    def _loyalties(self, seen: Seen) -> list[SecretPage]:
        view = seen.hand.view
        return [(view.setup.names[target], side_of(evil)) for seat, target, evil in view.loyalties if seat == seen.seat]

    def steps(self, seen: Seen, submit: Submit) -> list[Item]:
        view = seen.table.view
        if "examine" in seen.moves:
            return [naming_item(seen, submit, "examine", T("Ask the Lady"), T("Learn the side of"))]
        if "assassinate" in seen.moves:
            asks = Gesture(T("Who is Merlin?"), T("One guess decides the game"))
            return [naming_item(seen, submit, "assassinate", T("Name Merlin"), asks)]
        label = T("Name a team of {n}", n=view.setup.team_sizes[view.quest - 1])
        return [naming_item(seen, submit, "propose", label, T("You may go yourself"), hold=False)]

    def rules(self, table: Table) -> list[Phrase]:
        return rules_of(table.view.setup)

    def standing(self, table: Table) -> list[Phrase]:
        view = table.view
        marks = ["▲" if won else "▼" for won in view.results]
        to_come = map(str, view.setup.team_sizes[len(marks) :])
        return [
            *_team_lines(view, view.team),
            join([table.story.terms.quests, " ".join([*marks, *to_come])], ": "),
            join([T("Rejected teams"), f"{view.rejections}/{MOST_REJECTIONS}"], ": "),
        ]

    # What everybody sees

    def title(self, table: Table) -> Phrase:
        over = table.view.winners or table.view.assassin is not None
        return join([title_of(self.name), "" if over else table.story.terms.quest(n=table.view.quest)], " · ")

    def board(self, table: Table, say: Say) -> Board:
        board = super().board(table, say)
        view = table.view
        terms = table.story.terms
        if board.grid:
            board = replace(board, grid=replace(board.grid, rounds=say(terms.quests), feet=say(T("Fails"))))
        if table.reveal and board.vote and isinstance(table.reveal[0], ev.QuestCounted):
            headline = join([terms.quest(n=view.quest), T("The cards are in")], ": ")
            needed = say(fails_needed(view.setup.fails_needed(view.quest)))
            return replace(board, headline=say(headline), vote=replace(board.vote, lines=(needed,)))
        if table.vote and isinstance(table.vote.question, TeamQuestion) and table.vote.question.on_quest:
            headline = join([terms.quest(n=view.quest), T("The team plays its cards")], ": ")
            return replace(board, headline=say(headline), detail=say(join([board.headline, board.detail], " · ")))
        if view.rejections == MOST_REJECTIONS - 1 and not table.reveal:
            return replace(board, toast=say(join([board.toast, T("One more rejection, and evil wins")], " · ")))
        return board

    def hint(self, table: Table) -> Phrase:
        question = table.vote.question if table.vote else None
        if table.end or table.reveal:
            return ""
        return advice(table.view, question if isinstance(question, TeamQuestion) else None)

    def seat(self, table: Table, seat: int, shown: Seat, say: Say) -> Seat:
        view = table.view
        if view.assassin is not None:
            return replace(shown, turn=seat == view.assassin)
        badges = []
        if seat == view.leader:
            badges.append(Badge("leader", say(T("Leader"))))
        if seat in view.team:
            badges.append(Badge("ready", say(T("On the team"))))
        if seat in view.ladies[-1:]:
            badges.append(Badge("lady", say(T("Lady"))))
        return replace(shown, turn=seat == view.leader, badges=tuple(badges))

    def tracks(self, table: Table, say: Say) -> tuple[Track, ...]:
        view = table.view
        quests = []
        for quest, size in enumerate(view.setup.team_sizes, 1):
            note = say(T("2 to fail")) if view.setup.fails_needed(quest) == 2 else ""
            quests.append(Step(str(size), _quest_state(view, quest), note))
        rejections = counter_track(say(T("Rejected teams")), view.rejections, MOST_REJECTIONS, "down")
        title = join([table.story.terms.quests, T("team sizes")], ": ")
        return Track(say(title), tuple(quests)), rejections

    def history(self, table: Table) -> list[Entry]:
        return [_entry(table, proposal) for proposal in table.view.proposals]

    def epilogue(self, table: Table) -> list[tuple[Phrase, Phrase]]:
        view = table.view
        names = view.setup.names
        told: list[tuple[Phrase, Phrase]] = []
        for quest, failers in enumerate(view.failers, 1):
            who = T("Won despite {names}") if view.results[quest - 1] else T("Failed by {names}")
            pairs = pairs_of([names[seat] for seat in failers])
            outcomes = [who(names=pair) for pair in pairs] or [T("Nobody failed it")]
            told += ((table.story.terms.quest(n=quest), outcome) for outcome in outcomes)
        for seat, target, evil in view.loyalties:
            told.append((T("{who} learned", who=names[seat]), join([names[target], side_of(evil)], " ")))
        if view.victim is not None:
            told.append((T("Named as Merlin"), names[view.victim]))
        return told


class AvalonMode(ResistanceMode):
    """Avalon is The Resistance with special roles."""

    name = AVALON.name
    ballot = AvalonBallot

    def edition(self, choices: Choices) -> Edition:
        return AVALON

    def _options(self, choices: Choices, players: int) -> dict[str, str]:
        options = choices.options(AVALON)
        if choices.choice("cast") == "suggested":
            suggested = SUGGESTED[min(max(players, SEATS[0]), SEATS[-1])]
            options |= {role: "on" if role in suggested else "off" for role in OPTIONAL_ROLES}
        return options

    def lobby_items(self, choices: Choices, company: Company) -> list[Item]:
        options = self._options(choices, company.players)

        def choose_role(role: str, word: str) -> None:
            """The table's own set starts from the one that it sees."""
            chosen = {f"{AVALON.name}.{name}": value for name, value in (options | {role: word}).items()}
            choices.choose({**chosen, "cast": "own"})

        roles = [dial(role, SWITCH, options[role], partial(choose_role, role)) for role in OPTIONAL_ROLES]
        lady = option_dial(choices, AVALON, "lady")
        cast = choice_dial(choices, "cast", ("suggested", "own"))
        if choices.choice("cast") == "own":
            cast.detail = T("Pick them under More")
        return [cast, more_item([*roles, lady])]

    def lobby_rows(self, choices: Choices, company: Company) -> list[tuple[str, str]]:
        chosen = [(name, word) for name, word in self._options(choices, company.players).items() if word == "on"]
        return [("cast", choices.choice("cast")), *chosen]


def _quest_state(view: AvalonView, quest: int) -> Literal["", "now", "up", "down"]:
    if quest < view.quest:
        return "up" if view.results[quest - 1] else "down"
    is_open = quest == view.quest and not view.winners and view.assassin is None
    return "now" if is_open else ""


def _team_lines(view: AvalonView, team: Sequence[int]) -> list[Phrase]:
    return in_pairs([view.setup.names[seat] for seat in team], lambda two: T("The team: {names}", names=two))


def _entry(table: Table, proposal: Proposal) -> Entry:
    view = table.view
    names = view.setup.names
    terms = table.story.terms
    cells = thumb_cells(view.setup.seats, proposal.thumbs, proposal.leader, proposal.team)
    lines = [
        T("Led by {who}", who=names[proposal.leader]),
        *_team_lines(view, proposal.team),
        *in_pairs(thumbs_of(names, proposal.thumbs)),
    ]
    entry = Entry(str(proposal.quest), terms.quest(n=proposal.quest), TEAM_VERDICTS.of(proposal.approved), cells, lines)
    if proposal.fails is None:
        return entry
    succeeded = view.results[proposal.quest - 1]
    return entry._replace(
        outcome=terms.verdicts.of(succeeded),
        lines=[N("{n} fail", "{n} fails", proposal.fails), *lines],
        state="up" if succeeded else "down",
        foot=str(proposal.fails),
    )


MODES = (AvalonMode(), ResistanceMode())
