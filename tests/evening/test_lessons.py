"""Learn to play, and the hints of the Learning pace."""

import pytest

from companion.games.hoax.lessons import SCRIPTS
from companion.games.hoax.lessons.steps import same_move
from companion.settings import timing
from companion.settings.settings import Settings
from companion.words.text import say
from tests.conftest import POSITION, follow_lesson, long, remembered


def lesson(evening, *places, edition="ffg", **settings):
    table = evening(settings=Settings(edition=edition, **settings), wiring="14-seats", dark=True)
    table.sit(*places)
    table.seat(places[0]).choose("Learn to play")
    return table


def go_on(table, *places):
    for place in places:
        table.seat(place).make(("go on",))


@pytest.mark.parametrize(
    ("edition", "learners"),
    [("ffg", 1), ("erben", 1), ("eon", 1), ("ffg", 6), ("erben", 2), long("erben", 14), ("eon", 3), ("eon", 12)],
)
def test_a_lesson_can_be_followed_to_a_win_by_the_real_goal_and_saves_nothing(evening, edition, learners):
    table, boards = lesson(evening, learners, *range(1, learners), edition=edition), []
    follow_lesson(table, lambda: boards.append(table.board))
    premise, how_to_win, *_ = dict.fromkeys(board.coach for board in boards)
    last = boards[-1]
    (lead,) = (seat for seat in last.seats if seat.place == learners)
    assert "may pose as" in premise
    assert how_to_win.startswith(f"How to win: be first to {last.goal} " if last.goal else "How to win: one round")
    outcomes = {"ffg": (1, 4, None), "erben": (4, 10, None), "eon": (None, None, learners)}
    assert (lead.score, last.goal, last.crowned) == outcomes[edition]
    on_cards = {link.role for board in boards for link in board.chain}
    claimed = {claims.role for board in boards for seat in board.seats for claims in seat.claims}
    explained = {hint.partition(":")[0] for board in boards for hint in board.hint.split(" · ")[1:]}
    assert on_cards | claimed == explained == {role for role, _ in last.emblems}
    assert not (table.launch.state / "current.hoax").exists()
    assert not remembered(table).fame


@pytest.mark.parametrize("name", ["{a}", "A;b,c", "Bolt"])
def test_a_learners_name_stays_text_and_is_no_bots(evening, name):
    table = lesson(evening, 1, names=(name,))
    assert [seat.name for seat in table.board.seats].count(name) == 1
    follow_lesson(table)


def test_each_learner_has_a_card_and_moves_of_their_own(evening):
    table = lesson(evening, 1, 2, 3, 4, 5)
    assert [table.seat(place).peek().boxes for place in range(1, 6)] == [
        (role,) for role in ("Lover", "Gardener", "Butler", "Chef", "Ex")
    ]
    go_on(table, *[*range(1, 6)] * 3)
    table.seat(1).choose("Take a token", "1 cash")
    assert table.board.coach == "Ben, your move. Your own screen shows the way: Take a token, 1 prestige."
    assert table.seat(1).page.rows == ("Waiting for Ben",)


def test_a_seventh_learner_of_a_game_for_six_watches(evening):
    table = lesson(evening, *range(1, 8))
    assert (len(table.board.seats), table.seat(7).page.rows) == (6, ("Follow the big screen",))


def test_a_learner_reads_each_tip_in_their_own_language(evening):
    table = evening(dark=True)
    table.sit(1, 2)
    table.seat(2).choose("My seat")
    table.seat(2).get_ready()
    table.seat(2).tap_up()
    table.seat(1).choose("Learn to play")
    table.wait(timing.GUARD)
    read = []
    while not table.seat(2).page.item:
        read += table.seat(2).page.rows
        table.seat(2).tap_down()
    assert " ".join(read) == say(SCRIPTS["ffg"].steps[0].tip, "de") != table.board.coach
    follow_lesson(table)


def test_a_lesson_marks_whose_move_it_is_and_drops_its_tip_once_the_vote_has_started(evening):
    table, boards = lesson(evening, 1, 2, 3, edition="erben"), []
    follow_lesson(table, lambda: boards.append(table.board))
    called = [board for board in boards if ", your move" in board.coach]
    assert {(board.coach.partition(",")[0], *(it.name for it in board.seats if it.awaited)) for board in called} == {
        ("Ben", "Ben"),
        ("Cy", "Cy"),
    }
    started = {board.coach for board in boards if board.vote and board.vote.stage in ("count-in", "open")}
    assert started == {"For the lesson, your own screen says how to vote."}


def test_each_power_is_explained_as_it_first_comes_up(evening):
    table, hints = lesson(evening, 1, edition="erben"), []
    follow_lesson(table, lambda: hints.extend(table.board.hint.split(" · ")))
    assert list(dict.fromkeys(filter(None, hints)))[:7] == [
        "New",
        "Farmer: Take 2 grain from the supply",
        "Baron: Out of turn: call an action illegal",
        "Judge: After an illegal: fine the actor",
        "Monk: After a fine: ask just 1 instead",
        "Magician: Defends against all but the Thief",
        "Thief: Steal 1 or 2 of one kind from a seat",
    ]


@pytest.mark.parametrize("edition", SCRIPTS)
def test_signs_point_to_the_clue(evening, edition):
    table, signs = lesson(evening, 1, edition=edition), []

    def look():
        if "Read it" in table.board.coach:
            signs.extend(say(item.label) for item in table.seat(1).pod.cursor.menu.items if not item.astray)

    follow_lesson(table, look)
    assert set(signs) == {"Read it"}


def test_only_the_tokens_of_a_theft_may_come_in_any_order():
    assert same_move(("claim", "thief", "steal", 2, "gold", "wine"), ("claim", "thief", "steal", 2, "wine", "gold"))
    assert not same_move(("claim", "thief", "steal", 2, "gold"), ("claim", "thief", "steal", 1, "gold"))
    swap = ("claim", "merchant", "swap")
    assert not same_move((*swap, "gold", "wine", "supply", "1"), (*swap, "wine", "gold", "supply", "1"))


def test_a_lesson_takes_only_the_move_that_it_asks_for(evening):
    table = lesson(evening, 1)
    go_on(table, 1, 1, 1)
    table.seat(1).choose("Take a token", "1 prestige")
    assert (table.seat(1).page.title, table.tokens("Ann")) == ("Not in this lesson", (0, 0, 0))


def test_the_others_go_on_for_a_learner_who_has_walked_off(evening):
    table = lesson(evening, 1, 2)
    go_on(table, 1)
    assert table.board.coach.startswith("A rich old swindler")
    table.wait(seconds=31)
    go_on(table, 1, 1)
    table.seat(1).choose("Take a token", "1 cash")
    assert table.board.coach.startswith("Ben, your move")
    go_on(table, 1)
    assert table.tokens("Ben") == (0, 1, 0)


def test_only_the_learning_pace_gives_hints(evening):
    usual, table = evening(POSITION), evening(POSITION, settings=Settings(pace="learning"))
    assert (usual.board.hint, table.board.hint) == ("", "Ann has one token of each kind, which buys a clue")
    table.say("Ann claim gardener steal Ben cash")
    assert table.board.hint == "Gardener: Steal 1 or 2 of one kind from a seat"
    table.wait(seconds=7)
    assert table.board.hint == "Claim the role whose power you want. It need not be yours"
