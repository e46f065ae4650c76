"""The referee of Avalon and The Resistance."""

from dataclasses import dataclass
from typing import NoReturn

from companion.games.avalon.rules import events as ev
from companion.games.avalon.rules.setup import (
    AVALON,
    EVIL,
    KNIFE_BEARERS,
    MOST_REJECTIONS,
    QUESTS_TO_WIN,
    AvalonSetup,
    sees,
)
from companion.games.avalon.rules.view import AvalonView
from companion.rules.moves import Tree, one_of, some_of
from companion.rules.prompts import Flow, Question
from companion.rules.referee import Referee

LADY_AFTER = (2, 3, 4)  # quests


@dataclass(frozen=True, kw_only=True)
class TeamQuestion(Question):
    """A vote on a team or, `on_quest`, that team's own cards."""

    team: tuple[int, ...]
    on_quest: bool = False
    fails_needed: int = 1


class Avalon(Referee):
    view_type = AvalonView
    view: AvalonView
    setup: AvalonSetup

    def open_round(self) -> Flow[None]:
        yield from self.deal()
        for seat in self.setup.seats:
            shown = (other for other in self.setup.seats if other != seat and sees(self._role(seat), self._role(other)))
            self.tell(ev.Briefed(seat, tuple(shown)), to=(seat,))
        self._lead(self.view.starter)

    def turn(self) -> Flow[None]:
        """One leader names a team, and all that follows from it."""
        view = self.view
        leader = view.leader
        size = self.setup.team_sizes[view.quest - 1]
        words = yield from self.ask_or_pass(leader, {"propose": some_of(self.setup.seats, size)})
        if words:
            team = tuple(sorted(map(int, words[1:])))
            self.tell(ev.TeamNamed(leader, team))
            if (yield from self._vote_on(team)):
                yield from self._quest(team)
                yield from self._after_quest()
        self._lead((leader + 1) % len(self.setup.names))

    def _lead(self, seat: int) -> None:
        self.tell(ev.Leads(seat, self.setup.team_sizes[self.view.quest - 1]))

    def _vote_on(self, team: tuple[int, ...]) -> Flow[bool]:
        view = self.view
        question = TeamQuestion(caller=view.leader, team=team, talk=True, retractable=True, open=True)
        result = yield from self.open_vote(self.setup.seats, question)
        self.tell(ev.TeamSettled(result.passed, result.thumbs))
        if view.rejections == MOST_REJECTIONS:
            self._end("deadlock")
        return result.passed

    def _quest(self, team: tuple[int, ...]) -> Flow[None]:
        """A good seat cannot fail. A seat that is away counts as a success, whatever its side."""
        needed = self.setup.fails_needed(self.view.quest)
        offers: dict[int, Tree] = {}
        for seat in team:
            offers[seat] = {"vote": one_of(("up", "down") if self._is_evil(seat) else ("up",))}
        question = TeamQuestion(caller=self.view.leader, team=team, on_quest=True, fails_needed=needed)
        cards = yield from self.seal(offers, question, optional=team)
        failers = tuple(seat for seat, card in cards.items() if card == "down")
        succeeded = len(failers) < needed
        self.tell(ev.CardsPlayed(failers), to=())
        self.tell(ev.QuestCounted(succeeded, tally=(len(team) - len(failers), len(failers))))
        self.tell(ev.QuestSettled(succeeded, len(failers)))

    def _after_quest(self) -> Flow[None]:
        results = self.view.results
        if results.count(False) == QUESTS_TO_WIN:
            self._end("quests lost")
        if results.count(True) == QUESTS_TO_WIN:
            if self.setup.edition is AVALON:
                yield from self._assassination()
            self._end("quests won")
        if self.view.ladies and len(results) in LADY_AFTER:
            yield from self._lady_of_the_lake()

    def _lady_of_the_lake(self) -> Flow[None]:
        """Nobody who has held her can be examined."""
        ladies = self.view.ladies
        holder = ladies[-1]
        self.tell(ev.LadyCalled(holder))
        others = one_of(seat for seat in self.setup.seats if seat not in ladies)
        words = yield from self.ask_or_pass(holder, {"examine": others})
        if words:
            target = int(words[1])
            self.tell(ev.Examined(holder, target))
            self.tell(ev.LoyaltySeen(holder, target, self._is_evil(target)), to=(holder,))

    def _assassination(self) -> Flow[None]:
        """If the Assassin is passed over, the knife goes to the next evil seat."""
        seats = self.setup.seats
        bearers = sorted(filter(self._is_evil, seats), key=lambda seat: KNIFE_BEARERS.index(self._role(seat)))
        for bearer in bearers:
            self.tell(ev.AssassinCalled(bearer))
            words = yield from self.ask_or_pass(
                bearer, {"assassinate": one_of(seat for seat in seats if seat != bearer)}
            )
            if words:
                target = int(words[1])
                self.tell(ev.Assassinated(bearer, target))
                self._end("merlin found" if self._role(target) == "merlin" else "merlin safe")

    def _end(self, why: ev.Ending) -> NoReturn:
        ended = ev.Ended(why, self.view.failers, self.view.loyalties)
        self.tell(ended)
        self.end_game(seat for seat in self.setup.seats if self._is_evil(seat) != ended.good_wins)

    def _role(self, seat: int) -> str:
        return str(self.view.roles[seat])

    def _is_evil(self, seat: int) -> bool:
        return self._role(seat) in EVIL
