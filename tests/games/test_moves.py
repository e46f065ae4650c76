"""The round's moves: told as they happen, and read back under Look up."""

from random import Random

import pytest

from companion.engine.engine import Engine
from companion.engine.story import Told
from companion.settings.settings import Settings
from companion.words.text import say
from tests.conftest import POSITION
from tests.contract.twins import play_twins
from tests.phones.virtual import PhoneTable
from tests.secrecy.modes import plant
from tests.secrecy.pairs import Leak

pytestmark = pytest.mark.dark

ERBEN = "edition erben\nseats Ann Ben Cy Di\ndeal farmer baron judge thief\nposition\n"
FINED = ERBEN + "Ann claim farmer take grain\nBen illegal\nCy fine 2 grain\n"
CAUGHT = "Ann claim thief\nBen hoax\nCy vote down\nDi vote down\n"


def opened(menu, key):
    return next((item.opens() for item in menu.items if item.key == key), None)


def moves_list(table, place=1):
    return opened(opened(table.seat(place).pod.scene.menu, "look"), "moves")


def read_back(table):
    return [say(item.detail, touch=True) for item in moves_list(table).items]


def test_a_phone_reads_the_round_back_in_sentences(tmp_path):
    with PhoneTable(tmp_path, FINED + "Ben claim baron take gold") as table:
        table.seat(4).choose("Look up", "Moves")
        assert [button["detail"] for button in table.seat(4).sheet["buttons"]] == [
            "Ben, as Baron, takes 2 gold.",
            "Ben gets 1 grain from Cy.",
            "Ann pays Cy a fine of 2 grain.",
            "Cy, as Judge, fines 2 grain. Half goes to the Baron.",
            "Ben, as Baron, calls it illegal.",
            "Ann, as Farmer, takes 2 grain.",
            "The cards are dealt.",
        ]


def test_a_reader_at_a_pod_keeps_the_page_as_play_goes_on(evening):
    table = evening(FINED)
    table.seat(4).choose("Look up", "Moves")
    table.seat(4).tap_down()
    rows = table.seat(4).page.rows
    table.say("Ben claim baron take gold")
    assert table.seat(4).page.title.startswith("Ben: BARON")
    assert table.seat(4).page.rows == rows


def test_a_long_round_can_be_read_to_its_start(evening):
    turns = "".join(f"{name} claim ex take cash\n{name} end\n" for name in ("Ann", "Ben", "Cy", "Di"))
    table = evening(POSITION + turns * 16)
    menu, numbers = moves_list(table), []
    while menu:
        assert len(menu.items) <= 40
        numbers += [item.key for item in menu.items if item.inert]
        menu = opened(menu, "earlier")
    assert len(numbers) > 64
    assert numbers == list(reversed(range(len(numbers))))


def test_with_story_off_there_is_no_list(evening):
    assert moves_list(evening(FINED, settings=Settings(story=False))) is None


def test_the_list_does_not_remember_hidden_covers(evening):
    assert "Caught! Ann is not the Thief." in read_back(evening(ERBEN + CAUGHT))
    assert read_back(evening("option covers hidden\n" + ERBEN + CAUGHT))[0] == "Ben calls Hoax on Ann."


def test_the_list_does_not_tell_a_verdict_before_the_reveal_does(evening):
    table = evening(ERBEN + "Ann claim thief\nBen hoax")
    table.vote(Cy="up", Di="up", reveal=False)
    table.until(lambda: table.board.vote.stage == "reveal")
    assert read_back(table)[0] == "Ben calls Hoax on Ann."
    table.until(lambda: not table.board.vote)
    assert read_back(table)[0].startswith("The claim stands")


def test_a_move_that_is_undone_leaves_the_list(evening):
    table = evening(FINED)
    table.seat(1).menu("Undo")
    table.agree()
    assert read_back(table)[0].startswith("Ben, as Baron")


def test_a_dealt_game_has_the_list_too(evening):
    table = evening("edition avalon\nseats Ann Ben Cy Di Eve\ndeal merlin assassin minion servant servant")
    assert read_back(table) == ["Ann names a team of 2.", "The roles are dealt."]


# As they happen


def test_a_fine_that_a_bot_pays_is_told_under_the_next_move(evening):
    table = evening(FINED + "@bot Ann honest\n@bot Ben honest")
    table.until(lambda: table.headline.startswith("Ben, as Baron"))
    assert table.board.detail == "Ann pays Cy a fine of 2 grain (Half goes to the Baron)"


def test_a_call_between_the_last_two_bots_is_told_with_its_result(evening):
    bots = "@bot Cy random\n@bot Di random\n"
    table = evening(f"{ERBEN}{bots}Ann accuse Cy monk\nBen accuse Cy monk")
    table.until(lambda: table.record.lines[-1].endswith(" hoax"), every=500)
    call = "Di calls Hoax on Cy" if table.record.lines[-1] == "Di hoax" else "Cy calls Hoax on Di"
    assert table.headline.startswith("Caught!")
    assert table.board.detail.startswith(call)
    assert f"{call}." in read_back(table)


# Twin games

TWINS = [
    f"{ERBEN.replace('farmer', ann)}has Ben 1 gold 1 wine 1 grain\nAnn claim farmer take grain\nBen buy Cy 1\n"
    f"Cy show {shown}\nCy accuse Ben {named}"
    for ann, shown, named in (("farmer", "monk", "thief"), ("monk", "merchant", "farmer"))
]


def play(folder, devices):
    return play_twins(folder, TWINS, 3, devices, Settings(), Random(1), acts=1)


@pytest.mark.parametrize("devices", ["dark pods", "phones"])
def test_the_list_tells_no_card_clue_or_named_role(tmp_path, devices):
    assert play(tmp_path, devices) > 20


def a_list_with_the_referees_events(real, self, seat):
    story = self.table.story
    told = [story.tell(event) for event, _ in self._record.game.log if type(event).__name__ == "Named"]
    story.moves[:1] = [Told(told[0], told[0])]
    return real(self, seat)


def a_list_that_marks_lies(real, self, seat):
    seen = real(self, seat)
    if self._record.game.state.roles[0] != "farmer":
        seen.table.story.moves[0] = seen.table.story.moves[0]._replace(title="!")
    return seen


@pytest.mark.parametrize("leak", [a_list_with_the_referees_events, a_list_that_marks_lies])
def test_a_leak_in_the_list_is_caught(tmp_path, monkeypatch, leak):
    plant(monkeypatch, Engine, "observe", leak)
    with pytest.raises(Leak):
        play(tmp_path, "phones")
