"""No one player decides for all: whoever stands to lose is asked, and is told what is at stake."""

import pytest

from companion.settings import timing
from companion.settings.settings import Settings
from tests.conftest import POSITION

WON = "Ann claim lover take evidence\nBen hoax\nBen vote down\nCy vote down\nDi vote down\n"
ANN_IS_OUT = POSITION + "Ann accuse Ben ex\n"


def names(table):
    return [seat.name for seat in table.board.seats if seat.name]


def refuse(table, place):
    table.wait(timing.GUARD)
    table.seat(place).tap_down()
    table.wait(timing.NOTICE)


@pytest.mark.parametrize(
    ("labels", "question"),
    [(("End the game",), "End the game?"), (("Leave", "Deal again"), "Deal again without Cy?")],
)
@pytest.mark.parametrize("objector", ["playing", "out", "minded"])
def test_whoever_has_a_seat_in_the_game_can_keep_it_from_being_discarded(evening, labels, question, objector):
    table = evening(ANN_IS_OUT if objector == "out" else POSITION, dark=True)
    if objector == "minded":
        table.seat(1).menu("Back in five")
    table.seat(3).menu(*labels)
    assert (table.headline, table.asked) == (question, [1, 2, 3, 4])
    refuse(table, 1)
    assert (names(table), table.seat(3).peek().boxes) == (["Ann", "Ben", "Cy", "Di"], ("Butler",))


@pytest.mark.parametrize("others", ["silent for long", "minded", "unplugged"])
def test_one_seat_alone_ends_nothing_before_the_others_have_had_the_whole_wait(evening, others):
    table = evening("edition ffg\nseats Ann Ben Cy\n@bot Cy honest\ndeal lover gardener butler\nposition")
    if others == "minded":
        table.seat(1).menu("Back in five")
    table.plug(1, others != "unplugged")
    table.wait(2 * timing.ABSENT)
    table.seat(2).menu("End the game")
    table.wait(timing.ABSENT - 1_000)
    assert table.headline == "End the game?"
    table.wait(1_000)
    assert table.board.splash


def test_the_only_person_in_a_game_ends_it_at_once(evening):
    table = evening("edition ffg\nseats Ann Ben Cy\n@bot Ben easy\n@bot Cy easy\ndeal lover gardener butler\nposition")
    table.seat(1).menu("End the game")
    assert table.headline == "1 player at the table"


def test_a_game_that_was_given_up_is_taken_up_again_as_it_was(evening):
    table = evening(POSITION + "score Cy 2\nAnn claim ex take cash\n", dark=True)
    table.seat(1).menu("End the game")
    table.agree()
    assert table.board.hint == "The table ended the last game. Its players can go back to it"
    table.seat(2).choose("The last game")
    table.agree()
    assert (table.card("Cy").score, table.seat(3).peek().boxes) == (2, ("Butler",))
    later = evening(state=table.launch.state)
    later.seat(1).choose("Resume")
    assert (later.card("Cy").score, later.card("Ann").claims[0].role) == (2, "Ex")


def test_a_game_is_not_taken_up_while_somebody_else_sits_at_a_players_pod(evening):
    table = evening(POSITION, dark=True)
    table.seat(1).menu("End the game")
    table.agree()
    table.seat(3).choose("Stand up")
    table.seat(3).choose("Sit here", "Eve")
    table.seat(2).choose("The last game")
    assert (table.asked, table.seat(2).page.rows[0]) == ([], "Cy sat at seat 3")


def test_nor_if_somebody_sits_down_there_while_the_table_is_being_asked(evening):
    table = evening(POSITION, dark=True)
    table.seat(1).menu("End the game")
    table.agree()
    table.seat(3).choose("Stand up")
    table.seat(2).choose("The last game")
    table.seat(3).choose("Sit here", "Eve")
    table.agree()
    assert (table.board.splash, table.seat(3).peek().boxes) == (True, ())


def test_a_finished_game_is_not_offered_again(evening):
    table = evening(f"option goal 1{POSITION}{WON}", dark=True)
    for place in (1, 2, 3, 4):
        table.seat(place).choose("To the lobby")
    assert table.board.splash
    assert not table.seat(1).offers("take up")


def test_at_resume_only_the_players_decide_and_they_stay_seated(evening, table):
    later = evening(state=table.launch.state, dark=True)
    later.seat(7).choose("New game")
    assert later.asked == [1, 2, 3, 4]
    later.wait(2 * timing.ABSENT)
    assert later.headline == "Resume?"
    later.seat(7).choose("New game")
    later.agree()
    assert (later.headline, names(later)) == ("4 players at the table", ["Ann", "Ben", "Cy", "Di"])


def test_on_another_evening_the_players_who_never_answer_are_not_seated(evening, table):
    later = evening(state=table.launch.state, dark=True)
    later.seat(2).choose("New game")
    later.agree(silent=[1, 4])
    assert names(later) == ["Ben", "Cy"]


def test_the_others_finish_reading_before_the_lobby_comes(evening):
    table = evening(f"option goal 1{POSITION}{WON}", dark=True)
    table.wait(timing.RECAP)
    for place in (1, 2, 3):
        table.seat(place).choose("To the lobby")
        table.wait(seconds=20)
        assert table.board.recap
    table.seat(4).choose("To the lobby")
    assert table.headline == "4 players at the table"


def test_whoever_chose_the_lobby_can_play_again_after_all(evening):
    table = evening(f"option goal 1{POSITION}{WON}", dark=True)
    table.seat(1).choose("To the lobby")
    for place in (1, 2, 3, 4):
        table.seat(place).choose("Play again")
    assert table.headline == "The cards are dealt"


def test_a_minded_seat_can_move_to_a_free_pod_or_be_left_to_its_bot(table):
    table.seat(4).menu("Back in five")
    table.seat(5).choose("Move here", "Di")
    table.agree()
    assert table.seat(5).label == "I am back"
    table.seat(1).menu("Someone left", "Di", "A bot plays on")
    table.agree(silent=[5])
    table.seat(1).menu("Last round")
    assert (table.card("Di").badges[0].text, table.asked) == ("Bot", [1, 2, 3])


def test_the_lobby_does_not_wait_for_ever_for_a_reader(evening):
    table = evening(f"option goal 1{POSITION}{WON}", dark=True)
    for place in (1, 2, 3):
        table.seat(place).choose("To the lobby")
    table.wait(timing.ABSENT)
    table.seat(1).choose("To the lobby")
    assert table.headline == "Go to the lobby?"
    table.agree(silent=[4])
    assert table.headline == "4 players at the table"


def test_a_player_who_is_out_is_asked_before_a_call_that_gave_it_points_is_taken_back(evening):
    table = evening(
        """@beside deal
        edition erben
        seats Ann Ben Cy Di
        deal thief farmer baron monk
        position
        Ann hoax Ben farmer
        Cy vote down
        Di vote down"""
    )
    assert (table.card("Ben").live, table.card("Ben").score > 0) == (False, True)
    table.seat(3).menu("Put right", "Take it back")
    assert table.asked == [1, 2, 3, 4]


@pytest.mark.parametrize("mover", [1, 2])
def test_the_count_does_not_tell_that_a_player_who_is_out_has_asked(evening, mover):
    table = evening(ANN_IS_OUT, dark=True)
    table.seat(mover).menu("Last round")
    assert table.board.prompt.startswith("Agreed: 1 of 4")


@pytest.mark.parametrize("labels", [("Back in five",), ("Leave", "A bot plays on")])
@pytest.mark.parametrize("thumb", ["up", "down"])
def test_a_thumb_that_was_cast_stays_when_a_bot_takes_the_seat(evening, labels, thumb):
    table = evening(POSITION + "Ann claim ex take cash\nBen hoax", dark=True)
    table.vote(reveal=False, Cy=thumb)
    table.seat(3).menu(*labels)
    table.vote(Ben="up", Di="up")
    assert f"Cy vote {thumb}" in table.record.lines


def test_the_table_gives_back_a_seat_that_a_bot_took_over(evening):
    table = evening(POSITION + "score Di 2", dark=True)
    table.seat(1).menu("Someone left", "Di", "A bot plays on")
    table.agree(silent=[4])
    table.seat(4).choose("I am back")
    assert (table.headline, table.seat(4).peek().boxes) == ("Di takes over from the bot?", ())
    table.agree()
    assert (table.seat(4).peek().boxes, table.card("Di").score, table.card("Di").badges) == (("Chef",), 2, ())


def test_that_way_back_outlives_a_change_of_players_and_a_cut(evening):
    table = evening(POSITION + "@bot Di easy", dark=True)
    table.seat(3).menu("Leave", "Deal again")
    table.agree()
    later = evening(state=table.launch.state, dark=True)
    later.seat(1).choose("Resume")
    assert later.seat(4).label == "I am back"


def test_nobody_is_offered_the_seat_of_a_bot_that_was_never_a_person(evening):
    table = evening("edition ffg\nseats Ann Ben Cy\n@bot Cy easy\ndeal lover gardener butler\nposition", dark=True)
    assert not table.seat(3).offers("return")


def test_the_table_puts_an_absent_players_seat_on_back_in_five(table):
    table.seat(1).menu("Someone left", "Di", "Back in five")
    table.agree(silent=[4])
    assert table.card("Di").badges[0].text == "Back soon"
    table.seat(4).choose("I am back")
    assert table.seat(4).peek().boxes == ("Chef",)


def test_a_pod_that_has_asked_for_a_seat_can_think_better_of_it(table):
    table.seat(5).choose("Move here", "Cy")
    table.seat(5).choose("Never mind")
    assert (table.asked, table.seat(3).peek().boxes) == ([], ("Butler",))


def test_a_second_question_is_told_that_the_table_is_busy(table):
    table.seat(1).menu("Last round")
    table.seat(5).choose("Move here", "Cy")
    assert table.seat(5).page.title == "The table is busy"


# Choices that must take effect, and be seen


def test_the_bots_dial_stops_at_the_free_seats(evening):
    table = evening(bots=5, dark=True)
    table.sit(1, 2, 3, 4)
    host = table.seat(1)
    host.find_key("bots")
    seen = []
    for _ in range(4):
        seen.append(host.label)
        host.tap_up()
    assert seen == ["2", "0", "1", "2"]


def test_a_full_table_is_called_full(evening):
    table = evening(dark=True)
    table.sit(1, 2, 3, 4, 5, 6)
    assert table.headline == "6 players at the table · The table is full"
    table.seat(1).choose("I start")
    assert " ".join(table.seat(7).page.rows).strip() == "The table is full"


def test_a_latecomer_is_shown_to_the_table_and_is_still_in_the_queue_after_a_cut(evening, table):
    table.seat(6).choose("Join", "Finn")
    assert table.card("Finn").note == "Joins next"
    later = evening(state=table.launch.state)
    later.seat(1).choose("Resume")
    assert (later.card("Finn").note, later.seat(6).page.title) == ("Joins next", "Finn")


def test_the_lobby_lists_every_choice_that_is_not_as_usual(evening):
    table = evening(settings=Settings(edition="erben", reveal="seats", story=False, notebook=True), dark=True)
    table.sit(1)
    table.seat(1).choose("More")
    for title in ("Toasts", "Ghosts", "Two lives", "Open cards"):
        table.seat(1).set(title, "on")
    listed = dict(table.board.listings[0].rows)
    assert {"Toasts", "Ghosts", "Two lives", "Open cards", "Reveal", "Story", "Notebook"} <= listed.keys()


def test_any_player_looks_the_options_up_in_play(evening):
    table = evening("@reveal seats\noption immunities on" + POSITION, dark=True)
    table.seat(3).menu("Options")
    table.seat(3).set("Immunities", "on")
    table.seat(3).set("Reveal", "each seat")
    assert table.seat(3).pod.cursor.item.inert


def test_a_right_guess_stays_right_when_its_target_draws_a_second_life(evening):
    table = evening(
        """edition erben
        seats Ann Ben Cy Di
        option two-lives on
        deal thief farmer baron monk
        position
        Ann accuse Ben judge
        @guess Ann Ben farmer
        Ben claim farmer take grain
        Cy hoax
        Di vote down
        draw judge
        Cy accuse Ben thief
        Di accuse Ben thief""",
        dark=True,
    )
    table.wait(timing.RECAP)
    assert table.board.recap.lanes[0].note == "1 of 1 guessed"
