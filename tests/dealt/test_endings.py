"""Each game is played to each of its endings on pods and phones, with a power cut in a secret step."""

import pytest

from companion.rules.moves import REFEREE
from companion.rules.prompts import SealedStep
from tests.conftest import remembered
from tests.dealt.playing import RiggedTable, cards_for, perform, short_games

ENDINGS = {
    ("avalon", "percival morgana lady"): {
        "quests lost": "Evil wins",
        "deadlock": "Evil wins",
        "merlin found": "Evil wins",
        "merlin safe": "Good wins",
    },
    ("resistance", ""): {"quests won": "The rebels win", "quests lost": "The spies win", "deadlock": "The spies win"},
    ("secret-hitler", ""): {
        "liberal policies": "The Liberals win",
        "hitler executed": "The Liberals win",
        "fascist policies": "The Fascists win",
        "hitler elected": "The Fascists win",
    },
    ("werewolf", "doctor hunter witch"): {"village": "The village wins", "wolves": "The wolves win"},
}
CASES = [
    pytest.param(
        *(edition, options, seats, ending, headline),
        id=f"{edition}-{seats}-{ending}",
        marks=() if seats == 5 or ending == "merlin found" else pytest.mark.long,
    )
    for (edition, options), endings in ENDINGS.items()
    for ending, headline in endings.items()
    for seats in (5, 14 if edition == "werewolf" else 10)
]


def is_secret(prompt):
    if isinstance(prompt, SealedStep):
        return not prompt.question.open
    return any("enact" in tree for tree in prompt.offers.values())


def begin_in_secret(table, step):
    """Give one sealed answer, or look at one hand, and no more."""
    table.until(lambda: not (table.board.vote and table.board.vote.stage == "reveal") and not table.in_suspense)
    table.read_all()
    seat, (_, word) = step[0].seat, (*step[0].words, "")[:2]
    if isinstance(table.record.game.prompt, SealedStep):
        table.vote(reveal=False, **{table.record.setup.names[seat]: word})
    else:
        table.seat(seat + 1).choose("See your policies")


@pytest.mark.parametrize(("edition", "options", "seats", "ending", "headline"), CASES)
def test_a_game_comes_to_this_ending(tmp_path, edition, options, seats, ending, headline):
    header, (deal, *steps), winners = short_games(edition, seats, options)[ending]
    cards = cards_for(steps)
    table = RiggedTable(tmp_path, f"{header}\ndeal {' '.join(deal[0].words[1:])}", cards, seats)
    moves = [step for step in steps if step[0].seat != REFEREE]
    was_cut = False
    for step in moves:
        if not was_cut and (is_secret(table.record.game.prompt) or step is moves[-1]):
            begin_in_secret(table, step)
            saved = table.saved
            table.__exit__()
            table = RiggedTable(tmp_path, None, cards, seats)
            table.seat(2).choose("Resume")
            assert table.saved == saved
            was_cut = True
        perform(table, step)
    with table:
        table.until(lambda: not table.in_suspense)
        table.wait(seconds=1)
        assert (table.headline, table.state.winners) == (headline, winners)
        assert all(seat.card for seat in table.board.seats)
        assert [fame.wins for fame in remembered(table).fame.values()] == [seat in winners for seat in range(seats)]
        assert table.seat(1).offers("again") and table.seat(2).offers("story")
