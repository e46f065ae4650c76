"""Secret Hitler at the table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from companion.engine.hand import Clue
from companion.engine.observation import TableObservation
from companion.games.secret_hitler.menus import (
    AIMS,
    ElectionBallot,
    Seen,
    briefing,
    last_policies,
    moves_of,
    parties_seen,
)
from companion.games.secret_hitler.rules import events as ev
from companion.games.secret_hitler.rules.setup import (
    FASCIST,
    LIBERAL,
    POLICIES,
    SECRET_HITLER,
    TO_WIN,
    TRACKER,
    SecretHitlerSetup,
)
from companion.games.secret_hitler.rules.view import Government, SecretHitlerView
from companion.games.secret_hitler.story import SecretHitlerNarrator, SecretHitlerStory
from companion.games.secret_hitler.vocabulary import POLICY_NAMES, POWER_NAMES, ROLES, VERDICTS, counted
from companion.modes.options import Choices
from companion.modes.sides.history import Entry, thumb_cells
from companion.modes.sides.mode import SidesMode
from companion.modes.sides.secrets import SecretPage
from companion.modes.surroundings import Submit
from companion.rules.setup import Edition
from companion.scenes.board import Board
from companion.scenes.menu import Item
from companion.scenes.widgets import Badge, Seat, Track, counter_track
from companion.words.names import in_pairs
from companion.words.text import Phrase, Say, T, join
from companion.words.vocabulary import title_of
from companion.words.votes import thumbs_of

Table: TypeAlias = TableObservation[SecretHitlerView, SecretHitlerStory]

_RULES: list[Phrase] = [
    T("Most of you are Liberals. The rest hide"),
    T("The President names a Chancellor. All vote"),
    T("Once elected, the two get three policies"),
    T("One discards, and the other enacts"),
    T("They may lie about what they saw"),
    T("Five Liberal policies win for the Liberals"),
    T("So does executing Hitler"),
    T("Six Fascist policies win for the Fascists"),
    T("After three, so does electing Hitler"),
    T("Fascist policies give the President powers"),
    T("After five, the two may agree on a veto"),
    T("Three failed votes enact the top policy"),
    T("Nobody is Chancellor twice in a row"),
    T("Nor just after presiding, if six are alive"),
]


class SecretHitlerMode(SidesMode[SecretHitlerView, SecretHitlerStory]):
    name = SECRET_HITLER.name
    ballot = ElectionBallot
    commentary = SecretHitlerNarrator
    roles = ROLES
    aims = AIMS
    legend = T("President"), T("Chancellor")

    def edition(self, choices: Choices) -> Edition:
        return SECRET_HITLER

    def setup(self, choices: Choices, names: Sequence[str], first: int = 0) -> SecretHitlerSetup:
        return SecretHitlerSetup(SECRET_HITLER, tuple(names), first=first, mode=self.name)

    # At a seat

    def secrets(self, seen: Seen) -> list[SecretPage]:
        return [*briefing(seen), *parties_seen(seen), *last_policies(seen)]

    def clue_pages(self, seen: Seen, clue: Clue[SecretHitlerView]) -> list[SecretPage]:
        match clue.event:
            case ev.Glimpsed(policies=(top, *_) as policies):
                return [(T("The next three"), counted(policies)), (T("On top"), POLICY_NAMES[top])]
            case ev.PartySeen(target=target, party=party):
                return [(seen.table.setup.names[target], ROLES[party])]
        return briefing(seen)

    def steps(self, seen: Seen, submit: Submit) -> list[Item]:
        return moves_of(seen, submit)

    def rules(self, table: Table) -> list[Phrase]:
        return _RULES

    def standing(self, table: Table) -> list[Phrase]:
        view = table.view
        return [
            join([T("Liberal policies"), f"{view.enacted[LIBERAL]}/{TO_WIN[LIBERAL]}"], ": "),
            join([T("Fascist policies"), f"{view.enacted[FASCIST]}/{TO_WIN[FASCIST]}"], ": "),
            join([T("Election tracker"), f"{view.tracker}/{TRACKER}"], ": "),
            _pile(view),
        ]

    # What everybody sees

    def title(self, table: Table) -> Phrase:
        return join([title_of(self.name), _pile(table.view) if table.view.pile and not table.end else ""], " · ")

    def story_board(self, table: Table, say: Say) -> Board:
        """A policy's card has its party's emblem."""
        board = super().story_board(table, say)
        policies = ((say(name), str(policy)) for policy, name in POLICY_NAMES.items())
        return replace(board, emblems=(*board.emblems, *policies))

    def hint(self, table: Table) -> Phrase:
        """A line for the shared screen, until each step has been seen once."""
        view = table.view
        if table.end or table.reveal or table.suspense or any(view.enacted.values()):
            return ""
        if view.governments and view.governments[-1].elected:
            return T("The pile holds 6 Liberal and 11 Fascist policies. No talking until one is enacted")
        if view.governments:
            return ""
        if table.vote:
            return T("An elected pair chooses the next policy in secret. Do you trust them?")
        return T("Liberals need five Liberal policies. The Fascists hide among you")

    def seat(self, table: Table, seat: int, shown: Seat, say: Say) -> Seat:
        view = table.view
        badges = []
        notes = []
        if seat == view.president:
            badges.append(Badge("president", say(T("President"))))
        elif seat == view.chancellor:
            badges.append(Badge("chancellor", say(T("Chancellor"))))
        elif view.chancellor is None and seat in view.term_limited:
            notes.append(T("Term limit"))
        if seat in view.not_hitler:
            notes.append(T("Not Hitler"))
        return replace(shown, turn=seat == view.president, badges=tuple(badges), note=say(join(notes)))

    def tracks(self, table: Table, say: Say) -> tuple[Track, ...]:
        view = table.view
        powers = [say(POWER_NAMES.get(power, "")) for power in view.setup.powers]
        return (
            counter_track(say(T("Liberal policies")), view.enacted[LIBERAL], TO_WIN[LIBERAL], "up"),
            counter_track(say(T("Fascist policies")), view.enacted[FASCIST], TO_WIN[FASCIST], "down", powers),
            counter_track(say(T("Election tracker")), view.tracker, TRACKER, "down"),
        )

    def history(self, table: Table) -> list[Entry]:
        return [_entry(table.view, number, government) for number, government in enumerate(table.view.governments, 1)]

    def epilogue(self, table: Table) -> list[tuple[Phrase, Phrase]]:
        """The sessions in which somebody had a choice, and the investigations."""
        view = table.view
        names = view.setup.names
        outcomes = [government.outcome for government in view.governments if government.elected]
        told: list[tuple[Phrase, Phrase]] = []
        for number, (session, outcome) in enumerate(zip(view.sessions, outcomes, strict=False), 1):
            heading = T("Session {n}", n=number)
            (discarded,) = (Counter(session.drawn) - Counter(session.passed)).elements()
            if len(set(session.drawn)) == 1:
                told.append((heading, T("{who} had no choice", who=names[session.president])))
                continue
            told.append((heading, _discard(names[session.president], discarded)))
            if len(set(session.passed)) > 1 and outcome in POLICIES:
                told.append((heading, _discard(names[session.chancellor], FASCIST if outcome == LIBERAL else LIBERAL)))
        for seat, target, party in view.parties:
            told.append((T("{who} learned", who=names[seat]), join([names[target], ROLES[party]], ": ")))
        return told


def _pile(view: SecretHitlerView) -> Phrase:
    return T("Pile: {n}", n=len(view.pile))


def _discard(who: str, policy: str) -> Phrase:
    return T("{who} discarded Liberal", who=who) if policy == LIBERAL else T("{who} discarded Fascist", who=who)


def _entry(view: SecretHitlerView, number: int, government: Government) -> Entry:
    names = view.setup.names
    cells = thumb_cells(view.setup.seats, government.thumbs, government.president, [government.chancellor])
    lines = [
        T("President: {who}", who=names[government.president]),
        T("Chancellor: {who}", who=names[government.chancellor]),
        *in_pairs(thumbs_of(names, government.thumbs)),
    ]
    entry = Entry(str(number), T("Vote {n}", n=number), VERDICTS.of(government.elected), cells, lines)
    if government.outcome in POLICIES:
        return entry._replace(
            outcome=POLICY_NAMES[government.outcome], state="up" if government.outcome == LIBERAL else "down"
        )
    return entry._replace(outcome=T("Vetoed"), foot="–") if government.outcome else entry


MODES = (SecretHitlerMode(),)
