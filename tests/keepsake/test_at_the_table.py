"""The summary at the table: how it is reached, what a cut leaves of it, and where one evening ends."""

from datetime import UTC, datetime, timedelta

import pytest

from companion.console import calendar, launch
from companion.console.launch import Launch
from companion.records.record import parse
from companion.settings import scrapbook, timing
from tests.conftest import POSITION
from tests.keepsake.games import HOAX, text_of

pytestmark = pytest.mark.dark

WON = text_of(*HOAX)
TONIGHT = datetime(2026, 3, 14, 20, 15, tzinfo=UTC)


def games(table):
    """How many games the summary has. None if there is no summary to be had."""
    summarise = table.console.table.evening.summary()
    return summarise and len(summarise().chapters)


def play_again(table, *places):
    """Sit down, start a game and give it up."""
    table.sit(*places)
    table.seat(places[0]).make(("start",))
    assert games(table) is None
    table.seat(places[0]).menu("End the game")
    table.agree()


def test_the_table_ends_the_evening_turns_through_it_and_begins_another(evening):
    table = evening(WON)
    table.seat(1).menu("The evening", "End the evening")
    table.agree()
    assert table.headline == "The evening belongs to Ben"
    assert [listing.title for listing in table.board.listings] == ["Standings", "Awards"]
    table.seat(3).choose("Next page")
    assert table.headline == "The boldest liar: Cy"
    table.seat(2).choose("To the lobby")
    table.agree()
    assert (table.board.splash, len(table.console.table.evening.people), games(table)) == (True, 5, 1)
    table.seat(1).make(("start",))
    table.seat(1).menu("End the game")
    table.agree()
    assert table.console.table.evening.summary()().standings == ()


def test_the_summary_ends_with_laurels_and_the_way_out(evening):
    table = evening(WON)
    table.seat(1).menu("The evening", "End the evening")
    table.agree()
    for _ in range(3):
        table.seat(1).choose("Next page")
    laurels = table.board.spotlight
    assert (laurels.caption, laurels.detail, laurels.places) == (
        "Thank you for playing",
        "The evening belongs to Ben",
        (2,),
    )
    table.seat(1).tap_down()
    assert table.seat(1).label == "To the lobby"


def test_a_cut_after_the_last_move_loses_nothing_and_counts_nothing_twice(evening):
    table = evening(WON.removesuffix("Ben accuse Cy butler\n"))
    table = evening(state=table.launch.state)
    table.seat(1).choose("Resume")
    table.say("Ben accuse Cy butler")
    table = evening(state=table.launch.state)
    assert (table.board.splash, games(table)) == (True, 1)
    play_again(table, 1, 2, 3)
    table = evening(state=table.launch.state)
    found = table.console.table.evening.summary()()
    assert [chapter.winners for chapter in found.chapters] == [("Ben",), ()]


def test_a_cut_between_the_scrapbook_and_the_first_save_keeps_the_last_game_once(evening):
    table = evening(WON)
    for place in range(1, 6):
        table.seat(place).choose("Play again")
    (table.launch.state / "current.hoax").write_text(WON, "utf-8")
    assert games(evening(state=table.launch.state)) == 1


def test_a_restart_with_other_people_or_after_shutting_down_is_another_evening(evening):
    strangers = evening(state=evening(text_of(*HOAX, names="VWXYZ")).launch.state)
    play_again(strangers, 1, 2, 3)
    table = evening(WON)
    table.seat(1).menu("Shut down")
    table = evening(state=table.launch.state)
    assert games(table) == 1, "it can still be saved"
    play_again(table, 1, 2, 3)
    assert (games(strangers), games(table)) == (1, 1)


@pytest.mark.parametrize(("hours", "count"), [(3, 2), (22, 1)])
def test_a_record_has_its_date_and_another_day_is_another_evening(evening, hours, count):
    class Dated(Launch):
        def calendar(self):
            return TONIGHT + timedelta(hours=hours)

    table = evening(WON + f"@date {TONIGHT.isoformat()}\n", launch=Dated)
    for place in range(1, 6):
        table.seat(place).choose("Play again")
    assert parse(table.saved).date == TONIGHT + timedelta(hours=hours)
    assert len(scrapbook.decode((table.launch.state / scrapbook.FILE).read_bytes()).records) == count


def test_only_a_run_with_no_seed_asks_the_clock(evening, monkeypatch):
    monkeypatch.setattr(launch, "known_time", lambda: TONIGHT)
    assert [evening(seed=seed).launch.calendar() for seed in (1, None)] == [None, TONIGHT]


@pytest.mark.parametrize(
    ("model", "synchronised", "known"),
    [(None, False, True), (b"Raspberry Pi 4 Model B\0", False, False), (b"Raspberry Pi 4 Model B\0", True, True)],
)
def test_a_pi_knows_the_date_only_from_the_network(tmp_path, monkeypatch, model, synchronised, known):
    monkeypatch.setattr(calendar, "MODEL", tmp_path / "model")
    monkeypatch.setattr(calendar, "SYNCHRONISED", tmp_path / "synchronized")
    if model:
        calendar.MODEL.write_bytes(model)
    if synchronised:
        calendar.SYNCHRONISED.touch()
    assert (calendar.known_time() is not None) == known


def test_a_date_that_cannot_be_read_is_a_note_like_any_other():
    assert parse(POSITION + "@date last Friday\n@date 2026-13-01\n@date").date is None


@pytest.mark.parametrize("damage", [b"{", b"\xff", b'{"format": 2}', b'{"x":' + b"[" * 100_000], ids=range(4))
def test_a_damaged_scrapbook_is_set_aside(evening, tmp_path, damage):
    (tmp_path / scrapbook.FILE).write_bytes(damage)
    table = evening(state=tmp_path)
    assert (table.board.alerts, games(table)) == (("Set aside as damaged: evening.json",), None)


def test_a_list_of_guesses_stays_open_while_a_result_shows(evening):
    table = evening(POSITION + "Ann accuse Ben ex\nBen claim ex take cash\nCy hoax")
    table.open_vote()
    table.seat(1).choose("Guess the roles", "Cy")
    table.vote(reveal=False, Cy="down", Di="up")
    table.until(lambda: table.board.vote.stage == "reveal")
    table.seat(1).choose("Butler")
    assert table.saved.endswith("@guess Ann Cy butler\n")


def test_the_recap_says_what_was_guessed(evening):
    table = evening(WON)
    table.wait(timing.RECAP)
    notes = [lane.note for lane in table.board.recap.lanes]
    assert notes == ["1 of 2 guessed", "Last one left\xa0+3 · Taken for: Chef", "Taken for: Gardener", "", ""]
    table.seat(3).choose("Guesses")
    assert "Ben: Chef, right" in " ".join(table.seat(3).page.text())
