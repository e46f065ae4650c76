"""Windows, queued moves and the vote."""

import pytest

from companion.settings import timing
from companion.settings.settings import Settings
from tests.conftest import POSITION

COURT = """
edition erben
seats Ann Ben Cy Di Eve Finn
deal farmer baron judge thief monk merchant
position
has Ann 1 wine
"""


def test_a_shout_in_time_stops_the_theft(table):
    table.seat(1).choose("Claim", "Gardener", "2 cash")
    table.seat(1).choose("End turn")
    table.wait(seconds=1)
    table.seat(3).tap_down()
    assert table.board.prompt == "One moment"
    table.wait(seconds=3)
    table.seat(3).hold_up()
    assert table.headline == "Cy calls Hoax on Ann"
    assert table.seat(1).page.title == "Your move was dropped"
    table.vote(Ben="down", Cy="down", Di="up")
    assert table.headline == "Caught! Ann is not the Gardener"
    assert table.tokens("Ben") == (2, 1, 0)


@pytest.mark.parametrize(
    ("pace", "option", "minimum"),
    [("normal", "off", 3_000), ("normal", "on", 5_000), ("learning", "off", 6_000), ("learning", "on", 10_000)],
)
def test_a_move_that_closes_windows_is_queued_until_the_minimum_has_run(evening, pace, option, minimum):
    table = evening(f"option immunities {option}" + POSITION, settings=Settings(pace=pace))
    table.say("Ann claim gardener steal Ben cash")
    start = table.board.clock.since
    assert [pile.pending for pile in table.card("Ben").piles] == [-1, 0, 0]
    board, others = table.board, [table.seat(place).page for place in (2, 3, 4)]
    table.seat(1).tap_up()
    assert (table.board, [table.seat(place).page for place in (2, 3, 4)]) == (board, others)
    table.wait(start + minimum - table.now - 1)
    assert "Ann end" not in table.saved
    table.wait(2)
    assert table.saved.endswith("Ann end\n")
    assert table.tokens("Ben") == (1, 1, 0)


def test_a_window_stays_open_until_a_later_move(table):
    table.say("Ann claim lover take evidence")
    table.wait(seconds=60)
    table.say("Di hoax")
    assert table.headline == "Di calls Hoax on Ann"


def test_hold_down_withdraws_a_queued_move(table):
    table.say("Ann claim lover take evidence")
    table.seat(1).tap_up()
    table.seat(1).hold_down()
    table.wait(seconds=10)
    assert table.seat(1).label == "End turn"
    assert "Ann end" not in table.saved


def test_one_seat_stops_the_clock_for_fifteen_seconds_at_most(evening):
    table = evening(COURT)
    table.say("Ann claim farmer take grain", "Ben illegal")
    table.seat(3).choose("Fine")
    stopped = table.now
    table.seat(2).make(("claim", "monk", "take", "wine"))
    table.wait(stopped + 14_000 - table.now)
    assert "Ben claim" not in table.saved
    table.wait(seconds=6)
    assert "Ben claim" in table.saved


def test_of_two_queued_moves_the_earlier_window_goes_first(evening):
    table = evening(COURT)
    table.say("Ann claim farmer take grain")
    table.seat(2).make(("claim", "baron", "take", "gold"))
    table.seat(3).make(("illegal",))
    table.wait(seconds=5)
    assert table.record.lines[-1] == "Cy illegal"


def test_a_half_built_menu_outlives_another_seats_move(evening):
    table = evening(COURT)
    table.say("Ann claim farmer take grain")
    table.seat(2).choose("Claim", "Baron")
    table.say("Cy illegal")
    assert table.seat(2).page.title == "As BARON"


def test_the_long_chain_needs_no_press_from_those_with_nothing_to_say(evening):
    table = evening(COURT.replace("Finn", "Finn Gus").replace("merchant", "merchant thief"))
    table.say("Ann claim farmer take grain", "Ben illegal", "Cy fine 2 grain", "Di fine 1 wine")
    table.say("Eve pardon grain", "Finn pardon wine")
    assert [link.fate for link in table.board.chain] == ["stands"] * 5 + ["open"]
    table.say("Ann immune magician", "Cy hoax")
    table.vote(Ben="up", Di="down", Eve="down", Finn="down", Gus="up")
    assert [(link.role, link.demand, link.stamp) for link in table.board.chain] == [
        ("Farmer", False, ""),
        ("Baron", False, ""),
        *[("Judge", True, "")] * 2,
        *[("Monk", True, "")] * 2,
        ("Magician", False, "CAUGHT"),
    ]
    table.seat(1).choose("Pay", "1 wine")
    assert table.record.lines[-1] == "Ann pay Di fine"
    assert table.board.prompt == "Ben's turn"


def test_time_closes_windows_that_lead_to_a_reveal(evening):
    table = evening("""
        edition erben
        seats Ann Ben Cy
        option accuse free
        deal baron farmer thief
        position
        has Ben 1 gold
        Ann claim baron tax gold
        Ben hoax
        Cy vote down""")
    assert table.seat(2).label == "Defend"
    table.wait(seconds=5)
    assert table.headline == "Showdown! Two are left"
    assert table.seat(2).label == "Claim"
    table.say("Cy accuse Ben farmer")  # the window after the reveal is still open
    assert table.state.round_winner == 2


def test_at_the_untimed_pace_everyone_who_may_speak_taps(evening):
    table = evening(POSITION, settings=Settings(pace="untimed"))
    table.say("Ann claim lover take evidence")
    table.seat(1).tap_up()
    table.seat(2).choose("Pass")
    table.seat(3).choose("Pass")
    table.wait(seconds=60)
    assert table.board.prompt.startswith("Waiting for Di")
    table.seat(4).choose("Pass")
    assert table.saved.endswith("Ann end\n")


def test_a_pause_takes_two_presses_and_stops_the_clock(table):
    table.say("Ann claim lover take evidence")
    table.seat(1).tap_up()
    table.seat(4).hold_down()
    table.seat(4).tap_up()
    table.wait(seconds=60)
    assert table.headline == "Paused"
    table.seat(2).tap_up()
    assert "Ann end" not in table.saved
    table.wait(seconds=2)
    assert "Ann end" in table.saved


# The vote


@pytest.fixture
def called(table):
    table.say("Ann claim ex take cash", "Cy hoax")
    table.wait(timing.GUARD)
    return table


def test_talk_has_no_clock_and_only_the_caller_starts_the_vote_at_first(called):
    called.seat(2).tap_up()
    called.wait(seconds=20)
    assert called.board.vote.stage == "talk"
    called.wait(seconds=11)
    called.sounds.clear()
    called.seat(2).tap_up()
    called.seat(4).tap_down()  # too early to be a vote
    called.wait(seconds=2)
    assert [cue for _, cue in called.sounds] == ["beat"] * 3
    assert [seat.thumb for seat in called.board.seats] == ["", "open", "open", "open"]
    assert called.seat(4).page.text() == ["Ann: EX?", "Thumbs stay secret", "If true: Ann +1", "▲ Believe  ▼ Hoax"]


def test_silence_is_never_a_vote_and_a_vote_never_ends_early(called):
    called.vote(Ben="down", Cy="down", reveal=False)
    called.wait(seconds=100)
    assert called.board.prompt == "Waiting for Di"


def test_a_vote_can_be_changed_until_a_second_after_the_last_is_in(called):
    called.vote(Ben="down", Cy="down", Di="up", reveal=False)
    called.wait(500)
    called.seat(2).tap_up()
    called.wait(400)
    called.seat(3).tap_up()
    assert called.record.lines[-3:] == ["Ben vote up", "Cy vote down", "Di vote up"]


def test_on_a_ballot_a_long_press_is_a_vote_and_a_chord_is_the_table_menu(called):
    called.open_vote()
    called.seat(2).stroke("down", 25_000)
    assert called.card("Ben").thumb == "cast"
    called.seat(3).menu()
    assert (called.seat(3).label, called.card("Cy").thumb) == ("Pause", "open")


def test_a_ballot_closes_the_table_menu(called):
    called.seat(4).hold_down()
    called.open_vote()
    assert called.seat(4).page.title == "Ann: EX?"


@pytest.mark.parametrize(
    ("reveal", "tally", "thumbs"),
    [("tally", (1, 2), [""] * 4), ("seats", (1, 2), ["", "down", "down", "up"]), ("verdict", (None, None), [""] * 4)],
)
def test_the_reveal_shows_what_the_setting_says(evening, reveal, tally, thumbs):
    table = evening(f"@reveal {reveal}" + POSITION)
    table.say("Ann claim ex take cash", "Cy hoax")
    table.vote(Ben="down", Cy="down", Di="up", reveal=False)
    table.wait(seconds=2)
    vote = table.board.vote
    assert (vote.stage, vote.verdict, (vote.up, vote.down)) == ("reveal", "Voted down!", tally)
    assert [seat.thumb for seat in table.board.seats] == thumbs
    assert table.card("Ann").covers == ()
    table.wait(seconds=3)
    assert table.card("Ann").covers == ("Ex",)
    assert "2 needed" in table.board.detail


def test_a_late_refusal_does_not_change_a_sealed_vote(called):
    called.vote(Ben="up", Cy="up", reveal=False)
    called.seat(1).menu("Call off the vote")
    called.wait(timing.GUARD)
    called.seat(2).tap_down()
    called.wait(400)
    called.seat(3).tap_down()
    called.wait(seconds=1)
    called.vote(Di="up")
    assert "vote down" not in called.saved


def test_a_pause_makes_no_voter_absent(called):
    called.open_vote()
    called.seat(1).menu("Pause")
    called.wait(seconds=60)
    called.seat(1).choose("Go on")
    called.seat(1).menu("Call off the vote")
    called.wait(2 * timing.LAST_WORD)
    assert called.asked == [1, 2, 3, 4]


def test_the_ballot_shows_its_thumbs_from_the_beat_on_which_they_count(called):
    called.seat(3).tap_up()
    assert called.seat(2).page.up == "▲ ..."
    called.until(lambda: called.seat(2).page.up == "▲ Believe")
    called.seat(2).tap_up()
    assert called.card("Ben").thumb == "cast"


def test_a_bots_call_puts_no_clock_on_the_talk(evening):
    table = evening(POSITION + "@bot Cy easy\nAnn claim ex take cash\nCy hoax")
    table.wait(seconds=60)
    assert table.board.vote.stage == "talk"
