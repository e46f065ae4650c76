"""What the table is shown beside the box: the history, the policy's entry, the badges and named options."""

import pytest
from msgspec.structs import replace

from companion.records.errors import RecordError
from companion.records.record import parse
from companion.words.text import say
from tests.games.presets import script, shipped

pytestmark = pytest.mark.dark

YES, NO = "votes + + + + - - -", "votes - - - - + + +"
GOVERNMENTS = (
    f"Ann adjust fascist 4; Ann propose Ben; {YES}; Ann policy fascist; Ann execute Gus",
    "Ann adjust tracker 2; Ben propose Cy; votes + + + + + + .; Ben call; @result passed 6 0; Ben policy veto",
    "Ben policy liberal",
)
FOLLOWED = ["2. A Liberal policy", "2. Chaos", "2. Vetoed", "1. Gus is executed", "1. A Fascist policy"]


def labels(seat):
    return [say(item.label) for item in seat.pod.cursor.menu.items]


def followed(table):
    return [label for label, _ in table.board.listings[0].rows]


def test_a_grid_counts_no_fails_where_only_the_verdict_is_revealed(evening):
    avalon = shipped()["avalon"]
    discreet = replace(avalon, quests=replace(avalon.quests, team_reveal="verdict"))
    moves = "Ann propose Ann Ben; votes + + + + - - -; Ann next; @result failed"
    (column,) = evening(script(discreet, 7, moves)).board.grid.columns
    assert (column.state, column.foot) == ("down", "")


def test_a_grid_has_each_team_with_its_quest(evening):
    moves = f"Ann propose Ann Ben; {NO}; Ben propose Ben Cy; {YES}; Ben next; @result failed 1 1"
    grid = evening(script("avalon", 7, moves)).board.grid
    assert [(column.head, column.state, column.foot) for column in grid.columns] == [("1", "", ""), ("1", "down", "1")]
    ann, ben, cy, *_, gus = grid.columns[1].cells
    assert (ann.leads, ben.leads, ann.member, cy.member, ann.thumb, gus.thumb) == (0, 1, 0, 1, "up", "down")


def test_policies_vetoes_and_executions_are_in_the_history_and_outlive_a_change_of_players(evening):
    table = evening(script("secret-hitler", 7, *GOVERNMENTS))
    assert followed(table) == FOLLOWED
    assert [(column.state, column.foot) for column in table.board.grid.columns] == [("down", ""), ("", "–")]
    table["Gus"].menu("Leave", "Go on")
    later = evening(state=table.launch.state)
    later.seat(1).choose("Resume")
    assert (len(later.board.grid.names), followed(later)) == (6, FOLLOWED)


def test_a_vote_that_is_taken_back_takes_its_policy_with_it(evening):
    table = evening(script("secret-hitler", 7, f"Ann propose Ben; {YES}; Ann policy liberal; Ann void"))
    assert (table.board.grid, followed(table)) == (None, ["1. Void · Ann names Ben"])


def test_a_new_game_starts_a_history_of_its_own(evening):
    table = evening(script("avalon", 7, f"Ann propose Ann Ben; {NO}; Ann restart"))
    assert (table.board.grid, table.board.listings) == (None, ())
    table = evening(script("avalon", 7, f"Ann propose Ann Ben; {NO}; Ann restart; Ben propose Cy Di; {YES}"))
    assert len(table.board.grid.columns) == 1
    table["Di"].choose("Last votes")
    assert labels(table["Di"])[:2] == ["Team approved", "Game 1"]
    table["Di"].choose("Game 1")
    assert labels(table["Di"])[0] == "Team rejected"


def test_no_seat_rests_on_a_policy_that_has_not_been_entered(evening):
    table = evening(script("secret-hitler", 7, f"Ann propose Ben; {YES}"))
    assert table["Cy"].page.rows == ("President: Ann", "Enter the policy")


def test_the_president_enters_a_veto(evening):
    table = evening(script("secret-hitler", 7, f"Ann adjust fascist 5; Ann propose Ben; {YES}"))
    assert table.board.prompt.startswith("Ann enters the policy or a veto")
    table["Ann"].choose("Enter the policy", "Vetoed")
    assert (table.headline, table.state.standing.refusals) == ("Vetoed", 1)


def test_nobody_leads_a_game_that_is_over(evening):
    table = evening(script("avalon", 7, f"Ann adjust rejected 4; Ann propose Ann Ben; {NO}"))
    assert table.headline == "No team agreed: the traitors win"
    assert not any(seat.badges or seat.turn for seat in table.board.seats)


NAMED = "edition vote\nseats Ann Ben\nAnn poll add Pizza\nBen poll add Thai_curry\nAnn poll add Soup\n"


def test_named_options_keep_their_names_in_a_run_off_and_letters_drop_them():
    tie = NAMED + "Ann poll named\n@result picks 0 1 1\n"
    assert parse(tie + "Ann runoff\n@result picks 2 0").game.state.past_votes[-1].top == ("Thai curry",)
    by_letters = NAMED + "Ann poll 5\n@result picks 0 0 0 1 1\nAnn runoff\n@result picks 0 2"
    assert parse(by_letters).game.state.past_votes[-1].top == ("E",)


@pytest.mark.parametrize(
    "lines",
    [
        "Ann poll add PIZZA",
        "Ann poll add Thirteen_long",
        "Ann poll add _",
        "Ann poll add",
        "Ann poll add Two words",
        "Ann poll add D\nAnn poll add E\nAnn poll add F\nAnn poll add G",
        "Ann poll forget\nAnn poll named",
        "Ann poll 5\n@result picks 0 0 0 1 1\nAnn poll add Rice\nAnn runoff",
    ],
)
def test_a_name_that_will_not_do_is_refused_at_its_line(lines):
    with pytest.raises(RecordError) as refused:
        parse(NAMED + lines)
    assert refused.value.line == len((NAMED + lines).splitlines())
