"""A seat's pages in Secret Hitler: the ballot, the hand, the powers and what it knows."""

from functools import partial
from typing import TypeAlias

from companion.engine.observation import Observation
from companion.games.secret_hitler.rules.referee import Election
from companion.games.secret_hitler.rules.setup import FASCIST, HITLER, LIBERAL, POLICIES
from companion.games.secret_hitler.rules.view import SecretHitlerView
from companion.games.secret_hitler.story import SecretHitlerStory
from companion.games.secret_hitler.vocabulary import POLICY_NAMES, ROLES, VERDICTS, counted
from companion.modes.ballot import BallotWords
from companion.modes.sides.moves import naming_item
from companion.modes.sides.secrets import BLANK, SecretPage, name_pages, secret_then_list
from companion.modes.surroundings import Submit
from companion.rules.moves import Word
from companion.scenes.menu import Item, Menu
from companion.words.text import Phrase, T

Seen: TypeAlias = Observation[SecretHitlerView, SecretHitlerStory]

AIMS: dict[Word, Phrase] = {
    LIBERAL: T("Find and stop Hitler"),
    FASCIST: T("Get Hitler elected"),
    HITLER: T("Pass as a Liberal"),
}
_NAMINGS: dict[Word, tuple[Phrase, Phrase]] = {
    "propose": (T("Name a Chancellor"), T("You are President")),
    "investigate": (T("Investigate"), T("See the party of")),
    "appoint": (T("Name a President"), T("For one election")),
    "execute": (T("Execute a player"), T("It cannot be undone")),
}


class ElectionBallot(BallotWords):
    question: Election
    verdicts = VERDICTS

    def title(self) -> Phrase:
        return T("Elect them?")

    def rows(self) -> tuple[Phrase, Phrase]:
        president = T("President: {who}", who=self.names[self.question.caller])
        return president, T("Chancellor: {who}", who=self.names[self.question.chancellor])

    def lines(self) -> tuple[Phrase, ...]:
        lines: list[Phrase] = [T("More than half must approve")]
        if self.question.hitler_would_win:
            lines.append(T("If {who} is Hitler, the Fascists win", who=self.names[self.question.chancellor]))
        if self.question.chaos_is_next:
            lines.append(T("If this fails, the top policy is enacted"))
        return tuple(lines)


def moves_of(seen: Seen, submit: Submit) -> list[Item]:
    if "refuse" in seen.moves:
        return [
            Item("veto", T("Agree to the veto"), T("Discard both policies"), partial(submit, ("veto",)), hold=True),
            Item("refuse", T("Refuse the veto"), T("One must be enacted"), partial(submit, ("refuse",)), hold=True),
        ]
    if "discard" in seen.moves:
        return [_hand_item(seen, submit, "discard", T("See your policies"), T("Discard one"))]
    if "enact" in seen.moves:
        items = [_hand_item(seen, submit, "enact", T("See your policies"), T("Enact one"))]
        if "veto" in seen.moves:
            ask = partial(submit, ("veto",))
            items.append(Item("veto", T("Ask for a veto"), T("Discard both policies"), ask, hold=True))
        return items
    (verb,) = seen.moves
    return [naming_item(seen, submit, str(verb), *_NAMINGS[verb], hold=verb != "propose")]


def _hand_item(seen: Seen, submit: Submit, verb: str, label: Phrase, task: Phrase) -> Item:
    """The hand, and then a list of both kinds. With no choice, either item plays the one kind that the seat holds."""
    held = seen.hand.view.held

    def kinds() -> Menu:
        items = []
        for policy in POLICIES:
            words = verb, policy if policy in held else held[0]
            items.append(Item(policy, boxes=(POLICY_NAMES[policy],), act=partial(submit, words), hold=True))
        return Menu(task, items, shuffled=True)

    page = counted(held), task if len(set(held)) > 1 else T("You have no choice")
    return Item(verb, label, T("Shield your screen"), opens=partial(secret_then_list, T("Your hand"), page, kinds))


def briefing(seen: Seen) -> list[SecretPage]:
    view = seen.hand.view
    names = view.setup.names
    role = view.roles[seen.seat]
    if role is None:
        return [(BLANK, BLANK)]
    fascists, hitler = view.allies[seen.seat]
    pages: list[SecretPage] = [(ROLES[role], AIMS[role])]
    allies = [names[seat] for seat in fascists]
    if hitler is None:
        pages += name_pages(T("On your side:"), allies, most=1)
    else:
        pages.append((T("Hitler is:"), names[hitler]))
    if not view.setup.hitler_sees:
        pages += name_pages(T("On your side:"), allies, most=view.setup.fascists - 1)
    return pages


def parties_seen(seen: Seen) -> list[SecretPage]:
    view = seen.hand.view
    return [(view.setup.names[target], ROLES[party]) for seat, target, party in view.parties if seat == seen.seat]


def last_policies(seen: Seen) -> list[SecretPage]:
    """The policies that a seat saw last. Whether it has seen any is public."""
    held = seen.hand.view.held
    return [(T("You last saw"), counted(held))] if held else []
