"""Whom the table calls on and when, and how fast the bots play."""

import pytest

from companion.settings import timing
from companion.settings.settings import Settings
from tests.conftest import POSITION
from tests.phones.virtual import PhoneTable

pytestmark = pytest.mark.dark

FOUR = "seats Ann Ben Cy Di\n"
ERBEN = f"edition erben\n{FOUR}deal farmer baron judge thief\nposition\nhas Ann 1 wine\n"
EON = f"edition eon\n{FOUR}deal peasant king judge thief\nposition\n"
BOTS = "@bot Ben honest\n@bot Cy honest\n@bot Di honest\n"


def chimes(table):
    return [cue for _, cue in table.sounds].count("turn")


def lit(table):
    return [seat.name for seat in table.board.seats if seat.awaited]


def moves_within(table, seconds):
    count = len(table.record.lines)
    table.wait(seconds=seconds)
    return len(table.record.lines) - count


@pytest.mark.parametrize(
    ("record", "claim"),
    [(POSITION, "lover take evidence"), (ERBEN, "farmer take grain"), (EON, "peasant take grain")],
    ids=["ffg", "erben", "eon"],
)
def test_the_next_player_is_called_when_the_bar_has_run_out_and_a_late_call_counts(evening, record, claim):
    table = evening(record)
    table.say(f"Ann claim {claim}")
    table.sounds.clear()
    clock = table.board.clock
    table.wait(clock.since + clock.left - table.now - 10)
    assert table.board.prompt.startswith("Ben is next")
    assert (lit(table), chimes(table)) == ([], 0)
    table.wait(20)
    assert table.board.prompt.startswith("Ben's turn")
    assert [seat.name for seat in table.board.seats if seat.turn] == ["Ben"]
    assert (lit(table), chimes(table), table.seat(2).page.title) == (["Ben"], 1, "Your turn")
    table.seat(3).tap_down()  # Cy reaches for HOAX, and thinks better of it
    table.wait(seconds=20)
    assert (lit(table), chimes(table)) == (["Ben"], 1)
    table.say("Di hoax")
    assert table.headline == "Di calls Hoax on Ann"


def test_no_other_pod_says_that_it_is_to_move_once_a_turn_is_called(table):
    table.say("Ann claim ex take cash")
    table.wait(seconds=20)
    assert [table.seat(place).page.title for place in (1, 2)] == ["Ben's turn", "Your turn"]
    assert table.seat(1).offers("end")


def test_after_a_vote_the_next_players_pod_agrees_with_the_shared_screen(table):
    table.say("Ann claim ex take cash", "Cy hoax")
    table.vote(Ben="down", Cy="down", Di="down")
    assert table.board.prompt == "Ben is next"
    assert "You are next" in table.seat(2).text
    assert "your move" not in table.seat(2).text


def test_a_phone_is_called_at_the_same_moment(tmp_path):
    with PhoneTable(tmp_path, ERBEN) as table:
        table.say("Ann claim farmer take grain")
        ben = table.seat(2)
        assert not ben.view["board"]["seats"][1]["awaited"]
        table.wait(seconds=5)
        assert ben.view["board"]["seats"][1]["awaited"]  # at which the page buzzes
        assert ben.sheet["title"] == "Your turn"
        assert table.seat(3).sheet["title"] != "Your turn"


def test_a_player_who_owes_a_payment_is_called_too(evening):
    table = evening(ERBEN + "Ann claim farmer take grain\nBen illegal\nCy fine 2 grain")
    table.say("Di pardon wine")
    table.sounds.clear()
    table.wait(seconds=6)
    assert table.board.prompt.startswith("Waiting for Ann")
    assert (lit(table), chimes(table), table.seat(1).page.title) == (["Ann"], 1, "Ann, your move")


def test_a_lone_player_is_called_on_every_turn(evening):
    table = evening(ERBEN + BOTS)
    for turn in (1, 2, 3):
        table.until(lambda: table.board.prompt.startswith("Ann's turn"), most=200_000, every=500)
        assert chimes(table) >= turn
        table.say("Ann claim farmer take grain")


def test_a_bot_that_has_called_hoax_leaves_the_talk_to_the_people(evening):
    assert lit(evening(POSITION + "@bot Cy easy\nAnn claim ex take cash\nCy hoax")) == ["Ben", "Di"]


def test_a_leader_in_a_dealt_game_is_called(evening):
    table = evening("edition avalon\nseats Ann Ben Cy Di Eve\ndeal merlin assassin minion servant servant")
    table.read_all()
    assert (table.board.prompt, lit(table), table.seat(1).page.title) == ("Ann's turn", ["Ann"], "Your turn")


def test_nobody_is_called_in_the_night(evening):
    table = evening("edition werewolf\nseats Ann Ben Cy Di Eve\ndeal werewolf seer villager villager villager")
    table.read_all()
    table.wait(seconds=10)
    assert table.board.prompt.startswith("Done: 0")
    assert (lit(table), chimes(table)) == ([], 0)


# The bots' pace


@pytest.mark.parametrize(
    ("others", "pace", "move", "length"),
    [
        (BOTS, "normal", "baron take gold", 2_500),
        (BOTS, "normal", "baron tax wine", 4_000),
        (BOTS, "learning", "baron take gold", 10_000),
        (BOTS.replace("@bot Di honest\n", ""), "normal", "baron take gold", 5_000),
        (BOTS + "@minded Di\n", "normal", "baron take gold", 5_000),
    ],
    ids=["alone", "to defend", "learning", "with a friend", "whose seat is minded"],
)
def test_only_a_lone_player_has_short_windows(evening, others, pace, move, length):
    table = evening(f"{ERBEN}{others}Ann claim farmer take grain\nBen claim {move}", settings=Settings(pace=pace))
    assert table.board.clock.length == length


@pytest.mark.parametrize(("speech", "length"), [("some", 4_500), ("off", 2_500)])
def test_a_lone_players_pace_lets_the_voice_finish(evening, speech, length):
    table = evening(f"{ERBEN}{BOTS}Ann claim farmer take grain", settings=Settings(speech=speech), voice=True)
    table.until(lambda: table.headline.startswith("Ben, as Baron"))
    assert table.board.clock.length == length


def test_bots_hurry_only_while_the_person_who_is_out_asks_them_to(evening):
    table = evening(POSITION + BOTS + "Ann accuse Ben ex")
    table.wait(seconds=25)
    assert moves_within(table, 5) <= 4
    table.seat(1).choose("Hurry the bots")
    table.wait(timing.BOT_WATCHED)
    assert moves_within(table, 2) >= 7
    table.seat(1).choose("No hurry")
    table.wait(timing.BOT_HURRY)
    assert moves_within(table, 5) <= 4


def test_one_watcher_does_not_hurry_the_bots_for_another(evening):
    table = evening(POSITION + "@bot Cy honest\n@bot Di honest\nAnn accuse Ben ex")
    assert not table.seat(1).offers("hurry")
    table.say("Ben accuse Cy ex")
    table.seat(1).choose("Hurry the bots")
    table.wait(seconds=5)
    assert moves_within(table, 5) <= 4
    table.seat(2).choose("Hurry the bots")
    table.wait(timing.BOT_WATCHED)
    assert moves_within(table, 2) >= 7


# What a vote is for


@pytest.mark.parametrize(
    ("record", "claim", "short", "long"),
    [
        (POSITION, "ex take cash", "If true: Ann +1", "If true, Ann wins the round and 1 point"),
        (EON, "peasant take grain", "If true, Ann wins", "If true, Ann wins"),
    ],
    ids=["ffg", "eon"],
)
def test_a_ballot_promises_a_win_only_if_the_game_is_at_stake(evening, record, claim, short, long):
    table = evening(f"{record}Ann claim {claim}\nBen hoax")
    table.open_vote()
    assert table.seat(3).page.rows[1] == short
    assert table.board.vote.lines[-1].startswith(long)
