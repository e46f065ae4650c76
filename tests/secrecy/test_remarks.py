"""The bots' remarks, in twin games whose claims are the same and whose cards are not."""

from dataclasses import replace
from random import Random

import pytest

from companion.evening.play import Play
from companion.games.hoax import remarks
from companion.games.hoax.bots.temperaments import TEMPERAMENTS
from companion.settings.memory import Comfort
from companion.settings.settings import Settings
from tests.secrecy.modes import plant
from tests.secrecy.pairs import Leak
from tests.secrecy.twins import Twins

DEALS = "peasant king thief", "peasant thief king"  # Ann, the observer, has the same card in both
TAKES = {"king": "gold", "judge": "wine", "peasant": "grain"}
REMARKS = {  # by the roles that Ann, Ben and Bolt claim in turn
    "peasant king": "",
    "peasant peasant king peasant king": "Bolt says “King? That was my line!”",
    "peasant king peasant peasant king peasant judge king": "Bolt says “King again, Ben?”",
    "peasant peasant peasant peasant judge peasant judge king": "Bolt says “Three roles already, Ben?”",
}


def remark(folder, claims, devices="dark pods", **settings):
    seats = ("Ann", "Ben", "Bolt")
    lines = [f"{seats[turn % 3]} claim {role} take {TAKES[role]}" for turn, role in enumerate(claims.split())]
    records = [
        "\n".join(["edition eon", "seats Ann Ben Bolt", "@bot Bolt honest", f"deal {deal}", *lines]) for deal in DEALS
    ]
    with Twins(folder, devices, 0, Random(0), [Comfort()]) as twins:
        twins.begin(records, Settings(**settings))
        return twins.first.board.toast


@pytest.mark.parametrize("devices", ["dark pods", "phones"])
@pytest.mark.parametrize("claims", REMARKS)
def test_a_remark_follows_from_the_claims_alone(tmp_path, claims, devices):
    assert remark(tmp_path, claims, devices) == REMARKS[claims]


def test_with_story_off_no_bot_remembers_for_the_table(tmp_path):
    assert remark(tmp_path, list(REMARKS)[-1], story=False) == ""


def test_a_bot_that_speaks_up_only_when_it_holds_the_role_is_caught(tmp_path, monkeypatch):
    def only_as_king(real, self, say):
        board = real(self, say)
        return board if self._engine.observe(2).hand.view.roles[2] == "king" else replace(board, toast="")

    plant(monkeypatch, Play, "board", only_as_king)
    with pytest.raises(Leak):
        remark(tmp_path, list(REMARKS)[1])


def test_every_temperament_has_its_line():
    assert remarks.TEMPERAMENTS.keys() == TEMPERAMENTS.keys()
