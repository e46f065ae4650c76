"""Hoax, Eon, 1981."""

from companion.games.hoax.rules import events as ev
from companion.games.hoax.rules import topics
from companion.games.hoax.rules.court import Court
from companion.games.hoax.rules.powers import Bewitch, Collect, Role, Steal, Take, Tax
from companion.games.hoax.rules.setup import HoaxEdition
from companion.rules.moves import DONE, Tree, Word, one_of
from companion.rules.prompts import Flow, Topic
from companion.rules.setup import Option

ROLES = (
    Role("king", (Take(1, ("wine", "gold")), Collect()), reaction="illegal"),
    Role("judge", (Take(1, ("wine", "grain")),), reaction="fine"),
    Role("vicar", (Tax(),), reaction="pardon"),
    Role("wizard", (Bewitch(),), defends=("tax", "collect", "bewitch", "court")),
    Role("thief", (Steal(mixed=True),)),
    Role("peasant", (Take(2, ("grain",)),)),
)

EON = HoaxEdition(
    name="eon",
    seats=range(3, 13),
    roles=ROLES,
    kinds=("gold", "wine", "grain"),
    options={"covers": Option("shown", ("shown", "hidden")), "doubt-reactions": Option("on")},
    deck=lambda options: tuple(role.name for role in ROLES) * 2,
    trios=True,
    vetoes=True,
)


class Eon(Court):
    """The referee of the 1981 edition."""

    def turn(self) -> Flow[None]:
        """Tell a turn: one claim, which the court may veto, and at most one purchase before or after it."""
        view = self.view
        seat = self.view.due()
        self.tell(ev.TurnBegan(seat))
        yield from self._challenges(seat, may_buy=False)
        if seat not in view.live:
            return
        action: Tree = {"claim": view.claims(seat)}
        words = yield from self.ask(Topic.TURN, seat, {**action, **self.inquiries(seat, view.trios(seat))})
        bought = words[0] == "buy"
        if bought:
            yield from self.inquire(seat, words)
            yield from self._challenges(seat, may_buy=False)
            if seat not in view.live:
                return
            words = yield from self.ask(Topic.TURN, seat, {"claim": view.claims(seat)})
        role = str(words[1])
        deed = words[2:]
        if (yield from self.claim(seat, role, deed)):
            if (yield from self.court(seat)):
                self.tell(ev.Vetoed(seat))
            else:
                yield from self.act(seat, role, deed)
        yield from self._challenges(seat, may_buy=not bought)

    def _challenges(self, seat: int, may_buy: bool) -> Flow[None]:
        """Hold the window in which the others may accuse the seat whose turn it is.

        It comes at each end of a turn and after a purchase.
        """
        accusation: Tree = {"accuse": {seat: one_of(self.setup.roles)}}
        while seat in self.view.live:
            offers = dict.fromkeys(self.view.others(seat), accusation)
            if may_buy and (purchases := self.inquiries(seat, self.view.trios(seat))):
                offers[seat] = purchases
            move = yield from self.window(topics.ASIDE, offers)
            if move is None:
                return
            if move.seat == seat:
                may_buy = False
                yield from self.inquire(seat, move.words)
            else:
                yield from self.accuse(move.seat, move.words)

    def inquiries(self, seat: int, trios: int) -> Tree:
        return {"buy": one_of(self.view.others(seat), {"1": DONE})} if trios else DONE

    def judge(self, accuser: int, target: int, right: bool) -> None:
        victor, loser = (accuser, target) if right else (target, accuser)
        self.put_out(loser)
        self.move_all(loser, victor)
        if len(self.view.live) == 1:
            self.win_round(victor)

    def doubters(self, claimant: int) -> list[int]:
        if self.setup.on("doubt-reactions") or claimant == self.view.turn:
            return super().doubters(claimant)
        return []

    def stakes(self, claimant: int) -> tuple[bool, int]:
        return True, 0

    def may_react(self, seat: int, reaction: Word, standing: list[Word]) -> bool:
        return reaction not in standing

    def may_defend(self, seat: int, standing: int) -> bool:
        return not standing
