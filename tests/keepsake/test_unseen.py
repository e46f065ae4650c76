"""What the record holds, but the table has yet to be shown, is in no summary and decides no guess."""

import pytest

from companion.engine.dealer import Dealer
from companion.evening import keeper
from companion.modes.keepsake.summary import summary_of
from companion.records.record import parse
from companion.settings import scrapbook, timing
from companion.words.text import say
from tests.conftest import POSITION, remembered
from tests.keepsake.games import HOAX, summary, text_of

pytestmark = pytest.mark.dark

LAST_TWO = text_of(*HOAX[:-1])
TRUE_CLAIM = POSITION.replace("deal", "option goal 1\ndeal") + "Ann claim lover take evidence\nBen hoax"


def result(table):
    (chapter,) = table.console.table.evening.summary()().chapters
    return chapter.winners, any(score for _, score in chapter.scores), bool(chapter.passages[-1].cast)


def in_suspense(evening):
    table = evening(LAST_TWO)
    table["Ben"].make(("accuse", 2, "butler"))
    table.until(lambda: table.in_suspense)
    return table


def in_reveal(evening, record=TRUE_CLAIM):
    table = evening(record)
    table.vote(reveal=False, Ben="down", Cy="down", Di="down")
    table.until(lambda: table.board.vote.stage == "reveal")
    return table


@pytest.fixture(params=[in_suspense, in_reveal])
def given_up(request, evening):
    """A game that was cleared away while its win was kept back, as a passer-by may if its players are out of reach."""
    table = request.param(evening)
    assert table.state.winners
    cleared = table.console.table.evening
    cleared.to_lobby(dict(cleared.people), give_up=True)
    table.wait(seconds=10)
    return table


def test_a_win_that_was_never_shown_is_not_in_the_summary_even_after_a_restart(given_up, evening):
    assert result(given_up) == ((), False, False)
    assert result(evening(state=given_up.launch.state)) == ((), False, False)


def test_a_summary_of_the_whole_record_would_have_told_it(given_up, monkeypatch):
    monkeypatch.setattr(Dealer, "shown", None)
    assert all(result(given_up))


def test_the_table_can_go_back_to_see_the_win_which_then_counts(given_up):
    given_up.seat(1).make(("take up",))
    given_up.agree()
    assert all(result(given_up))
    assert sum(fame.wins for fame in remembered(given_up).fame.values()) == 1


@pytest.mark.parametrize(("seconds", "seen"), [(0, False), (10, True)])
def test_a_round_won_just_before_a_cut_and_then_given_up_is_told_only_if_it_was_shown(evening, seconds, seen):
    table = in_reveal(evening, TRUE_CLAIM.replace("goal 1", "goal 2"))
    table.wait(seconds=seconds)
    table = evening(state=table.launch.state)
    table.seat(1).choose("New game")
    table.agree()
    assert result(table) == ((), seen, seen)


def vote_cut_in_its_reveal(evening):
    table = evening(text_of("edition vote; seats A B C; A call"))
    table.vote(Ann="up", Ben="up", Cy="down")
    table["Ann"].make(("call",))
    table.vote(reveal=False, Ann="down", Ben="down", Cy="down")
    table.until(lambda: table.board.vote.stage == "reveal")
    table = evening(state=table.launch.state)
    table.seat(1).choose("New game")
    table.agree()
    (chapter,) = table.console.table.evening.summary()().chapters
    return [say(passage.outcome) for passage in chapter.passages]


def test_a_vote_whose_reveal_was_cut_is_left_out_and_the_one_before_is_not(evening):
    assert len(vote_cut_in_its_reveal(evening)) == 1


def test_a_keeper_that_trusts_the_record_would_have_told_that_vote(evening, monkeypatch):
    monkeypatch.setattr(keeper, "_up_to_last_move", lambda record: None)
    assert len(vote_cut_in_its_reveal(evening)) == 2


def test_shutting_down_in_a_reveal_keeps_its_result_out_of_the_summary(evening, monkeypatch):
    monkeypatch.setattr(timing, "REVEAL", 60_000)  # time to get through the menu
    table = evening(text_of("edition vote; seats A B C; A call"))
    table.vote(reveal=False, Ann="up", Ben="up", Cy="down")
    table.until(lambda: table.board.vote.stage == "reveal")
    table.seat(1).menu("Shut down")
    book = scrapbook.decode((table.launch.state / scrapbook.FILE).read_bytes())
    (kept,) = book.records
    assert summary_of(book) == summary(text_of("edition vote; seats A B C; A call")) != summary(kept.text)


@pytest.mark.parametrize("right", [True, False])
def test_a_guess_during_a_reveal_is_about_the_first_of_two_lives(evening, monkeypatch, right):
    monkeypatch.setattr(timing, "REVEAL", 60_000)
    start = "edition erben; seats A B C D; option two-lives on; deal farmer baron judge thief; position"
    table = evening(text_of(start, "A accuse D thief; B claim baron take gold; A hoax"))
    table.vote(reveal=False, Cy="down")
    table.until(lambda: table.board.vote.stage == "reveal")
    second = table.state.roles[1]
    assert second != "baron"
    table["Di"].choose("Guess the roles", "Ben", "Baron" if right else second.title())
    record = parse(table.saved)
    assert (len(record.guesses), bool(record.right_guesses)) == (1, right)
