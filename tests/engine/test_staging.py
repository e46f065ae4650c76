"""Staged moments at the table: their order, their sounds, and who has to wait for them."""

import pytest

from companion.settings import timing
from companion.sim.driver import SimulatedTable

ERBEN = "edition erben\nseats Ann Ben Cy\ndeal thief monk baron\nposition"
BESIDE = "edition erben\nseats Ann Ben Cy\n@beside deal\ndeal monk thief baron\nposition\nAnn accuse Ben thief"


def has_a_clue(table, place):
    return table.seat(place).offers("read") or table.seat(place).offers(("clue", 1))


def accuse(table, role):
    table.seat(1).make(("accuse", 1, role))
    table.until(lambda: table.in_suspense, every=20)


@pytest.mark.parametrize(
    ("role", "stamp", "out", "cue"), [("monk", "RIGHT", 2, "success"), ("judge", "WRONG", 1, "failure")]
)
def test_an_accusation_going_out_and_the_showdown_follow_each_other(tmp_path, role, stamp, out, cue):
    with SimulatedTable(tmp_path, ERBEN, dark=True) as table:
        accuse(table, role)
        assert table.headline == "Ann accuses Ben"
        assert all(seat.live for seat in table.board.seats)
        assert not has_a_clue(table, 2)  # the role that was named would tell Ben the result
        table.wait(timing.SUSPENSE)
        assert has_a_clue(table, 2)
        shown = []
        while spotlight := table.board.spotlight:
            shown.append((spotlight.stamp, spotlight.places))
            table.wait(timing.STAMP)
        assert shown == [(stamp, (1, 2)), ("OUT", (out,)), ("SHOWDOWN", (3 - out, 3))]
        assert [name for _, name in table.sounds if name != "turn"][-4:] == ["suspense", cue, "out", "showdown"]


def test_a_persons_move_cuts_the_stamps_short(tmp_path):
    with SimulatedTable(tmp_path, ERBEN.replace("Cy", "Cy Di").replace("baron", "baron judge"), dark=True) as table:
        table.say("Ann accuse Ben monk")
        assert table.board.spotlight.stamp == "RIGHT"
        table.say("Cy claim farmer take grain")
        assert table.board.spotlight is None


def test_a_win_beside_the_box_stays_until_the_next_deal(tmp_path):
    with SimulatedTable(tmp_path, BESIDE, dark=True) as table:
        table.say("Ann accuse Cy baron")
        table.wait(seconds=20)
        assert (table.board.spotlight.stamp, table.board.spotlight.places) == ("WINNER", (1,))
        for place in (1, 2, 3):
            table.seat(place).make(("ready",))
        assert table.board.spotlight is None


def test_a_plug_pulled_in_the_suspense_loses_nothing(tmp_path):
    with SimulatedTable(tmp_path, ERBEN, dark=True) as table:
        accuse(table, "monk")
        assert "Ann accuse Ben monk" in table.saved


@pytest.mark.parametrize(
    ("role", "thumb", "cues"),
    [("thief", "up", ["success"]), ("monk", "down", ["failure", "failure"]), ("thief", "down", ["failure", "success"])],
)
def test_a_verdict_sounds_like_its_result_once_it_has_landed(tmp_path, role, thumb, cues):
    claim = "Ann claim thief steal Ben gold" if role == "thief" else "Ann claim farmer take grain"
    record = (
        f"edition erben\nseats Ann Ben Cy Di\ndeal thief monk baron judge\nposition\nhas Ben 1 gold\n{claim}\nBen hoax"
    )
    with SimulatedTable(tmp_path, record, dark=True) as table:
        table.vote(Cy=thumb, Di=thumb)
        names = [name for _, name in table.sounds]
        (began, _), (landed, _) = table.sounds[names.index("verdict") :][:2]
        assert landed - began == timing.LANDING
        assert [name for name in names[names.index("verdict") + 1 :] if name != "turn"] == cues
