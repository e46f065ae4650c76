"""The moves of Hoax, and the pages on which a seat builds each."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import ClassVar

from companion.games.hoax.menus.ballot import at_stake
from companion.games.hoax.menus.likeliest import appeal, listed_roles
from companion.games.hoax.observation import HoaxObservation
from companion.games.hoax.rules.editions import referee_for
from companion.games.hoax.rules.powers import Take
from companion.games.hoax.rules.setup import HoaxSetup
from companion.games.hoax.words.names import KINDS, ROLES, amount
from companion.games.hoax.words.powers import actions, illegal_effect, loot, pictured, source, swap_total, taken
from companion.modes.moves import MoveMenu, Verb, Wording
from companion.rules.moves import DONE, Tree, Word, Words, branch, leaves
from companion.scenes.menu import Item, Menu
from companion.words.text import Gesture, Loud, N, Phrase, T, join, on_phones

_EFFECTS: dict[Word, Phrase] = {
    "immune": on_phones(T("Or wait, and let it happen")),
    "fine": on_phones(T("Demand tokens")),
    "pardon": on_phones(T("Ask to be paid instead")),
}


class HoaxMoves(MoveMenu):
    """The pages on which a seat builds its moves in Hoax."""

    seen: HoaxObservation
    setup: HoaxSetup
    verbs: ClassVar[dict[Word, Verb]] = {
        "claim": Verb(T("Claim"), T("Any role, true or not"), step=True),
        "end": Verb(T("End turn"), T("Nothing more to do?"), step=True),
        "take": Verb(T("Take a token"), T("From the supply"), step=True),
        "give": Verb(T("Give"), T("You must pay 1 token"), step=True),
        "pay": Verb(T("Pay"), T("Meet one demand"), step=True),
        "share": Verb(T("Share"), T("Half goes to a Baron"), step=True),
        "cover": Verb(T("Cover a role"), T("One that you are not"), step=True),
        "show": Verb(T("Give a clue"), T("A role that you are not"), step=True),
        "guess": Verb(T("Guess the roles")),
        "hoax": Verb(T("HOAX"), hold=True),
        "immune": Verb(T("Defend")),
        "illegal": Verb(T("Illegal!")),
        "fine": Verb(T("Fine")),
        "pardon": Verb(T("Pardon")),
        "investigate": Verb(T("Investigate"), T("Costs 1 of each kind"), hold=True),
        "buy": Verb(T("Buy a clue"), T("Costs a trio"), hold=True),
        "accuse": Verb(T("Accuse"), T("If wrong, you are out"), hold=True),
    }

    def top(self, word: Word) -> Item:
        if word == "immune":
            (role,) = branch(self.seen.moves, word)
            defend = partial(self.submit, (word, role))
            detail = self._answer_detail(word, role)
            return Item(word, self.verbs[word].label, detail, act=defend, emblem=str(role), words=(word, role))
        item = super().top(word)
        if word == "show":  # also with nothing left to show
            return replace(item, act=None, opens=partial(self.page, (word,), branch(self.seen.moves, word)))
        claimed = self.setup.answers.get(str(word))
        if not claimed:
            return item
        return replace(item, detail=self._answer_detail(word, claimed), emblem=claimed)

    def _answer_detail(self, word: Word, role: Word) -> Phrase:
        """The role that an answer to an action claims and, where a phone has room, what it is good for."""
        effect = on_phones(illegal_effect(self.setup)) if word == "illegal" else _EFFECTS[word]
        if word == "immune" and ("pay" in self.seen.moves or "give" in self.seen.moves):
            effect = ""  # nothing happens until the seat has chosen
        return join([_as_role(role), effect], " · ")

    def hoax(self) -> Item:
        """The item that calls Hoax on the latest claim."""
        claims = self.seen.table.story.claims
        latest = claims[-1]
        name = self.names[latest.seat]
        referee = referee_for(self.setup)(self.seen.table.view, log=[])
        wins, points = referee.stakes(latest.seat)
        return Item(
            "hoax",
            T("HOAX"),
            at_stake(name, wins, points),
            act=partial(self.submit, ("hoax",)),
            title=join([name, Loud(ROLES[latest.role])], ": "),
            hold=True,
            objection=True,
            about=len(claims),
            words=("hoax",),
        )

    def page(self, words: Words, tree: Tree) -> Menu:
        match words:
            case ("claim",):  # always from the top, so that each role keeps its number of taps
                roles = (self._role(role, branch(tree, role)) for role in listed_roles(self.setup) if role in tree)
                return Menu(T("Claim a role"), [self.item(words, *role) for role in roles])
            case ("accuse", int(target)):
                return self.secret_list(T("{who} is the...", who=self.names[target]), words, tree, picks=1)
            case ("cover",):
                return self.secret_list(T("Cover: I am not"), words, tree, picks=len(next(leaves(tree))))
            case ("show",):
                table = self.seen.table
                picks = min(table.story.clues, len(table.view.uncovered(self.seen.seat)) - 1)
                return self.secret_list(T("Clue: I am not"), words, tree, picks=max(picks, 1))
        return super().page(words, tree)

    def appeal(self, words: Words, rest: Tree) -> float:
        return appeal(self.seen.table.story, self.seen.table.ahead, self.seen.seat, words, rest)

    def secret_list(self, title: Phrase, words: Words, tree: Tree, picks: int) -> Menu:
        """A list of every role, from a random start, with the barred ones inert, so that counting clicks tells nothing.

        `picks` is public. A seller with fewer roles left than that goes through the same motions for nothing.
        """
        items = [self._secret_item(role, words, tree, picks) for role in listed_roles(self.setup)]
        return Menu(title, items, shuffled=True)

    def _secret_item(self, role: str, words: Words, tree: Tree, picks: int) -> Item:
        hold = picks == 1 and self.verbs[words[0]].hold
        item = Item(role, boxes=(ROLES[role],), emblem=role, hold=hold, verb="" if hold else T("Choose"))
        item.words = (*words, role)
        rest = DONE
        if role in tree:
            words = (*words, role)
            rest = branch(tree, role)
        elif tree:
            item.barred = True
            return item
        else:
            item.boxes += (T("None left"),)
        if picks == 1:
            item.act = partial(self.submit, words)
        else:
            item.opens = partial(self.secret_list, T("And I am not"), words, rest, picks - 1)
        return item

    def choices(self, words: Words, tree: Tree) -> Iterator[tuple[Words, Tree]]:
        if words[2:3] == ("steal",) and len(words) == 4:  # the whole loot on one page, the largest first
            loots = {tuple(sorted(loot)): loot for loot in leaves(tree)}
            return (((*words, *loot), DONE) for loot in sorted(loots.values(), key=len, reverse=True))
        if words == ("buy",) and all(len(branch(tree, seller)) == 1 for seller in tree):  # one trio: only whom to ask
            return ((("buy", seller, "1"), DONE) for seller in tree)
        return super().choices(words, tree)

    def _role(self, role: str, forms: Tree) -> tuple[Words, Tree]:
        """The choice of a role, with what follows it. A role that can only ever do one thing needs no second page."""
        match self.setup.roles[role].powers:
            case (Take(kinds=(kind,)),):
                return ("claim", role, "take", kind), DONE
        return ("claim", role), forms

    def item(self, before: Words, words: Words, rest: Tree) -> Item:
        item = super().item(before, words, rest)
        if words != before and words[-1] in self.setup.edition.kinds:
            item.emblem = str(words[-1])
        match words:
            case ("claim", role, *deed) if before == ("claim",):
                title, detail, label = self.wording(("claim", role))
                item = replace(item, title=title, detail=detail, label=label, emblem=str(role))
                item.pictured = pictured(self.setup, str(role))
                if not deed and not rest:  # a bare claim gets a page that says that it would do nothing
                    return replace(item, act=None, opens=partial(self.page, words, rest))
            case ("claim", _, "steal", int(victim)):
                thefts = [theft for theft, _ in self.choices(words, rest)]
                if len(thefts) == 1:
                    return replace(self._only_theft(thefts[0], victim), words=thefts[0])
            case ("buy", int(seller), trios):
                cost, gain = self._price(seller, int(trios))
                if before == ("buy",):
                    return replace(item, title=self.verbs["buy"].help, boxes=(self.names[seller], gain))
                return replace(item, boxes=(cost, gain))
        return item

    def _only_theft(self, theft: Words, victim: int) -> Item:
        """A whole theft in one item, for a victim from whom there is only one thing to steal."""
        wording = self.wording(theft)
        detail = T("Steal {tokens} from", tokens=wording.label)
        steal = partial(self.submit, theft)
        place = self.seen.table.places[victim]
        return Item(theft, self.names[victim], detail, steal, title=wording.title, led=True, player=place)

    def shares_a_page(self, words: Words) -> bool:
        match words:
            case ("claim", _, "take" | "tax") | ("fine" | "pay", _):
                return True
        return False

    def wording(self, words: Words) -> Wording:
        setup = self.setup
        verb = self.verbs[words[0]]
        match words:
            case ("claim", role):
                return Wording(T("Claim a role"), actions(setup, str(role)), ROLES[role])
            case ("claim", role, *deed):
                return Wording(_as_role(role), *_deed(setup, role, tuple(deed)))
            case ("take" | "give", kind):
                return Wording(verb.label, verb.help, amount(1, kind))
            case ("fine", count, kind):
                return Wording(_as_role(setup.answers["fine"]), T("Demand a fine of"), amount(count, kind))
            case ("pardon", kind):
                return Wording(_as_role(setup.answers["pardon"]), T("Offer a pardon for"), amount(1, kind))
            case ("pay", int(seat), word):
                return Wording(verb.label, *self._demand(seat, word))
            case ("buy", int(seat), _):
                return Wording(T("Buy from {who}", who=self.names[seat]), "", "")
        return super().wording(words)

    def _demand(self, seat: int, word: Word) -> tuple[Phrase, Phrase]:
        """Whose fine or pardon this is, and what it asks for."""
        chain = reversed(self.seen.table.story.chain)
        deed = next(claim.deed for claim in chain if claim.seat == seat and claim.deed[:1] == (word,))
        if word == "fine":
            _, count, kind = deed
            return T("{who}'s fine", who=self.names[seat]), amount(count, kind)
        _, kind = deed
        return T("{who}'s pardon", who=self.names[seat]), amount(1, kind)

    def ending(self, words: Words) -> Wording:
        match words:
            case ("claim", role, "swap", out, wanted, *rest):
                swap = T("{tokens} for {kind}", tokens=amount(swap_total(rest), out), kind=KINDS[wanted])
                return Wording(_as_role(role), swap, T("That's all"))
        return Wording(_as_role(words[1]), T("Nothing to be had"), T("Claim anyway"))

    def _price(self, seller: int, trios: int) -> tuple[Phrase, ...]:
        """What a purchase costs and what it brings.

        How many clues are left to be had is the buyer's secret, so the warning is on a secret page.
        """
        left = len(self.seen.hand.view.unshown(seller, self.seen.seat)) - 1
        clues = trios * self.setup.number("clues-per-trio", 1)
        gain = N("{n} clue", "{n} clues", clues) if clues <= left else T("Only {n} left!", n=max(left, 0))
        return N("{n} trio", "{n} trios", trios), gain


def _as_role(role: Word) -> Phrase:
    return T("As {role}", role=Loud(ROLES[role]))


def _deed(setup: HoaxSetup, role: Word, deed: Words) -> tuple[Phrase, Phrase]:
    """The detail and the label of the item that offers the last word of a deed."""
    names = setup.names
    match deed:
        case ("take", kind):
            return T("From the supply"), taken(setup, role, kind)
        case ("tax", kind):
            return T("All others pay 1"), T("Tax {kind}", kind=KINDS[kind])
        case ("collect",):
            return T("Payers pick the kind"), T("Collect")
        case ("steal", int(victim)):
            return T("Steal from"), names[victim]
        case ("steal", int(victim), *kinds):
            return T("From {whom} take", whom=names[victim]), loot(tuple(kinds))
        case ("bewitch", int(victim)):
            return Gesture(T("Take all loose from"), T("Take all but the trios of")), names[victim]
        case ("treat", int(guest)):
            return T("Your guest is"), names[guest]
        case ("treat", int(guest), kind):
            return T("Treat {whom}, take", whom=names[guest]), amount(1, kind)
        case ("swap",):
            return T("One kind for another"), T("Swap")
        case ("swap", out):
            return T("Swap away your"), KINDS[out]
        case ("swap", out, wanted):
            return T("Swap {kind} for", kind=KINDS[out]), KINDS[wanted]
        case ("swap", _, wanted, *rest) if len(rest) % 2:
            return T("Get {kind} from", kind=KINDS[wanted]), source(setup, rest[-1])
    _, out, wanted, *_, who, count = deed
    given = T("{whom} gets {tokens}", whom=source(setup, who), tokens=amount(count, out))
    return given, T("for {tokens}", tokens=amount(count, wanted))
