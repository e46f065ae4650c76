"""What is kept of a game of Avalon or The Resistance: the teams, who sank them, and who saw through them."""

from collections.abc import Iterator

from companion.games.avalon.rules import events as ev
from companion.games.avalon.rules.setup import EVIL
from companion.games.avalon.rules.view import AvalonView, Proposal
from companion.games.avalon.story import AvalonStory
from companion.modes.sides.chronicle import SidesChronicle
from companion.rules.events import Tallied
from companion.scenes.summary import Award, Lie
from companion.words.text import N, T

SABOTEUR = Award(T("Saboteur"), N("{n} fail", "{n} fails", 0))
JUDGE = Award(T("Best judge"), N("{n} wise vote", "{n} wise votes", 0))


class AvalonChronicle(SidesChronicle[AvalonView, AvalonStory]):
    kept = (ev.TeamNamed, Tallied, ev.Examined, ev.Assassinated, ev.Ended)

    def feats(self) -> Iterator[tuple[Award, int]]:
        """Each fail, and each good player's vote for a clean team or against a tainted one.

        A player who gave every team the same thumb has judged none of them.
        """
        for failers in self.view.failers:
            yield from ((SABOTEUR, seat) for seat in failers)
        given = {vote for proposal in self.view.proposals for vote in proposal.thumbs}
        judges = {seat for seat, _ in given if {(seat, "up"), (seat, "down")} <= given and not self._is_evil(seat)}
        for proposal in self.view.proposals:
            wise = "down" if any(map(self._is_evil, proposal.team)) else "up"
            yield from ((JUDGE, seat) for seat, thumb in proposal.thumbs if thumb == wise and seat in judges)

    def lies(self) -> Iterator[Lie]:
        """Each quest that an evil player was sent on. It is the bolder, the more of the good had approved."""
        quests = [proposal for proposal in self.view.proposals if proposal.fails is not None]
        for quest, failers in zip(quests, self.view.failers, strict=False):
            when = self.story.terms.quest(n=quest.quest)
            trust = self._trust(quest)
            for seat in filter(self._is_evil, quest.team):
                if seat in failers:
                    yield Lie(self.names[seat], T("Was trusted, and played a fail"), 40 + trust + quest.quest, when)
                else:
                    yield Lie(self.names[seat], T("Played a success, only to look good"), 30 + trust, when)

    def _trust(self, proposal: Proposal) -> int:
        """The share of the good who approved a team, from 0 to 40."""
        good = [seat for seat in self.view.setup.seats if not self._is_evil(seat)]
        return 40 * sum((seat, "up") in proposal.thumbs for seat in good) // len(good)

    def _is_evil(self, seat: int) -> bool:
        return self.view.roles[seat] in EVIL


CHRONICLE = AvalonChronicle
