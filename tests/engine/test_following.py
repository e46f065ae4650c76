"""What a newcomer to Hoax is told: who pays, who scores, where tokens go, and whose move it is."""

import pytest

from companion.games.hoax.rules.editions import EDITIONS
from companion.games.hoax.rules.setup import HoaxSetup
from companion.records.ruleset import write_header
from companion.settings import timing
from tests.conftest import POSITION

pytestmark = pytest.mark.dark

ERBEN = "edition erben\nseats Ann Ben Cy Di\ndeal farmer baron judge thief\nposition\n"
BOTS = "@bot Ben honest\n@bot Cy honest\n@bot Di honest\n"


def stamps(table, seconds):
    """Each stamp that shows in this time, with its detail."""
    seen = []
    for _ in range(2 * seconds):
        if spotlight := table.board.spotlight:
            seen.append((spotlight.stamp, spotlight.detail))
        table.wait(500)
    return [stamp for stamp in dict.fromkeys(seen) if stamp[0]]


def test_a_fine_and_a_pardon_name_whom_they_fall_on(evening):
    table = evening(f"{ERBEN}has Ann 1 gold\nAnn claim farmer take grain\nBen illegal\nCy fine 2 grain")
    assert table.board.chain[-1].text == "fines Ann 2 grain"
    table["Ann"].find_key("immune")
    assert table["Ann"].page.title == "Fined: 2 grain"
    table.say("Di pardon gold")
    assert table.board.chain[-1].text == "pardons Ann for 1 gold"


@pytest.mark.parametrize("action", ["Ann buy Di 1\nDi show monk", "Ann accuse Di thief"], ids=["buy", "accuse"])
def test_a_fine_falls_on_the_actor_when_the_action_was_no_claim(evening, action):
    table = evening(f"{ERBEN}has Ann 3 gold 1 wine 1 grain\n{action}\nBen illegal\nCy fine 2 gold")
    assert table.board.chain[-1].text == "fines Ann 2 gold"
    assert table.board.detail.startswith(f"The action: Ann {action.split()[1]}s")
    table.say("Ben claim farmer take grain")
    assert table.board.detail.startswith("Ann pays")


@pytest.mark.parametrize(("tokens", "told"), [("1 gold 1 wine", True), ("1 gold", False)])
def test_a_claim_that_would_make_a_trio_says_so(evening, tokens, told):
    table = evening(f"{ERBEN}has Ann {tokens}\nAnn claim farmer take grain")
    assert ("gives Ann a trio" in table.board.detail) == told


def test_the_tokens_of_a_player_who_is_out_are_handed_over_in_one_sentence(evening):
    table = evening(POSITION)
    table.say("Ann accuse Ben gardener")
    table.until(lambda: not table.in_suspense)
    assert table.board.detail == "Ann named Ben's true role, so Ben is out · Ann gets Ben's tokens"


def test_a_proven_merchants_swap_is_not_told_as_an_inheritance(evening):
    start = ERBEN.replace("farmer", "merchant")
    table = evening(f"{start}has Ann 3 gold\nhas Ben 2 wine\ncovered Ben magician")
    table.say("Ann claim merchant swap gold wine Ben 1", "Ben hoax")
    table.vote(Cy="down", Di="down")
    assert "Ben gets 1 gold from Ann" in table.board.detail


def test_a_proof_is_stamped_with_its_points_and_not_as_a_defeat(evening):
    table = evening(f"{ERBEN}Ann claim farmer take grain\nBen hoax")
    table.vote(Cy="down", Di="down")
    assert stamps(table, seconds=6) == [("PROVEN", "Ann scores 3 points · Ann leaves the round unbeaten")]


def test_a_proven_player_leaves_unbeaten_on_every_screen(evening):
    table = evening(f"{ERBEN}has Ann 1 gold\nAnn claim farmer take grain\nBen hoax")
    table.vote(Cy="down", Di="down")
    table.wait(timing.STAMP)
    assert (table.card("Ann").note, table["Ann"].page.title) == ("Unbeaten", "Out, and unbeaten")
    assert "Ann leaves the round unbeaten." in table.board.moves
    assert not any(pile.pending for pile in table.card("Ann").piles)


def test_a_proven_player_who_is_put_back_in_and_unmasked_is_no_longer_unbeaten(evening):
    setup = HoaxSetup(EDITIONS["erben"], ("Ann", "Ben", "Cy", "Di"), {"merchant": "off"}, 0, mode="beside", cards="ask")
    proof = "deal", "Ben hoax Ann farmer", "Cy vote down", "Di vote down", "Ann answer yes"
    table = evening(
        "\n".join([*write_header(setup), *proof, "@correct in Ann", "Ben accuse Ann thief", "Ann answer yes"])
    )
    assert table.card("Ann").note == "Out"


def test_the_recap_says_what_each_point_was_for(evening):
    start = ERBEN.replace("position\n", "position\nscore Di 2\nAnn claim farmer take grain\nBen hoax\n")
    table = evening(f"{start}Cy vote down\nDi vote down\nBen accuse Di monk\nCy claim baron take gold")
    table.say("Di accuse Cy judge")
    table.until(lambda: table.board.recap)
    assert [" ".join(lane.note.split()) for lane in table.board.recap.lanes] == [
        "Proof +3",
        "",
        "Last to go out +1",
        "Wrongly accused +1, Accusation +1, Last one left +3",
    ]


@pytest.mark.parametrize(("held", "fine", "shared"), [("", "2 grain", True), ("has Ann 1 gold\n", "1 gold", False)])
def test_a_fine_of_two_says_where_its_other_half_goes(evening, held, fine, shared):
    table = evening(f"{ERBEN}{held}Ann claim farmer take grain\nBen illegal\nCy fine {fine}")
    assert ("Half goes to the Baron" in table.board.detail) == shared
    table.say("Ben claim farmer take grain")
    assert table.board.detail == f"Ann pays Cy a fine of {fine}" + " (Half goes to the Baron)" * shared


def test_a_fine_that_is_not_paid_is_not_said_to_be_shared(evening):
    table = evening(f"{ERBEN}has Ann 1 gold\nAnn claim farmer take grain\nBen illegal\nCy fine 1 gold\nDi fine 2 grain")
    table.say("Ann pay Cy fine")
    assert table.board.detail == "Ann pays Cy a fine of 1 gold"


def test_a_pod_says_whom_the_court_is_against_after_a_purchase(evening):
    table = evening(f"{ERBEN}has Ann 1 gold 1 wine 1 grain\nAnn buy Di 1\nDi show monk")
    table["Cy"].find_key("illegal")
    assert table["Cy"].page.title == "Against Ann"


def test_a_proof_that_wins_the_game_is_staged_before_the_crown(evening):
    table = evening(f"option goal 1{POSITION}Ann claim lover take evidence\nBen hoax")
    table.vote(Ben="down", Cy="down", Di="down")
    shown = table.board.spotlight
    assert (shown.places, shown.card, shown.stamp, table.board.crowned) == ((2, 1), "Lover", "PROVEN", None)
    table.wait(timing.STAMP)
    assert table.board.crowned == 1


def test_a_right_accusation_is_stamped_with_its_point(evening):
    table = evening(ERBEN)
    table.say("Ann accuse Ben baron")
    assert "Ann scores 1 point" in " ".join(detail for _, detail in stamps(table, seconds=8))


def test_the_last_accusation_of_a_round_is_told_once(evening):
    table = evening("edition ffg\nseats Ann Ben Cy\ndeal lover gardener butler\nposition\nAnn accuse Ben chef")
    table.say("Ben accuse Cy butler")
    table.until(lambda: table.board.recap or table.headline == "Ben wins the round")
    assert table.board.detail == "Ben named Cy's true role, so Cy is out"


def test_the_next_players_call_says_who_may_still_investigate(table):
    table.say("Ann claim ex take cash")
    table.wait(seconds=10)
    assert table.board.prompt == "Ben's turn · Ann may investigate first"
    assert "Or ▼▼: Investigate" in table["Ann"].page.rows


@pytest.mark.parametrize(("tokens", "waits"), [("1 cash 1 prestige", True), ("1 cash", False)])
def test_a_bot_waits_for_a_person_who_can_pay_for_a_clue(evening, tokens, waits):
    table = evening(
        f"edition ffg\nseats Ann Ben Cy Di\n{BOTS}deal lover gardener butler chef\nposition\nhas Ann {tokens}"
    )
    table.say("Ann claim lover take evidence")
    table.wait(seconds=4)
    assert (table.record.lines[-1] == "Ann claim lover take evidence") == waits
    assert table.board.prompt.startswith("Ann's turn") == waits


def test_a_caller_who_has_no_thumb_is_told_why(evening):
    table = evening(f"{ERBEN}Ann claim farmer take grain\nBen hoax")
    table.open_vote()
    assert " ".join(table["Ben"].page.rows) == "Your call is your vote"


def test_liars_who_tie_share_the_highlight(evening):
    claims = "Ann claim ex take cash\nAnn end\nBen claim ex take cash\nBen accuse Cy butler\nBen end"
    start = "edition ffg\nseats Ann Ben Cy\ndeal lover gardener butler\nposition"
    table = evening(f"{start}\n{claims}\nAnn accuse Ben gardener")
    table.until(lambda: table.board.recap)
    assert ("Biggest liars", "Ann, Ben: 1 lie each") in table.board.recap.highlights


def test_once_somebody_wants_the_lobby_nobody_is_offered_another_game(evening):
    table = evening(f"option goal 1{POSITION}Ann claim lover take evidence\nBen hoax")
    table.vote(Ben="down", Cy="down", Di="down")
    table.wait(timing.STAMP)
    table["Ann"].choose("To the lobby")
    assert table.board.prompt == "The lobby is next · Waiting for Ben, Cy, Di"
    assert (table["Ben"].offers("again"), table["Ben"].label) == (False, "To the lobby")


def test_a_wish_for_the_lobby_does_not_hide_the_coronation(evening):
    table = evening(f"option goal 1\n{ERBEN}Ann claim farmer take grain\nBen hoax")
    table.vote(Cy="down", Di="down")
    table.wait(timing.STAMP)
    table["Ben"].choose("To the lobby")
    assert table.board.prompt == "Ann names who brings the crown"


@pytest.mark.parametrize(("accused", "asked"), [("Di judge", False), ("Di thief", True)])
def test_a_lone_player_is_asked_to_start_only_a_vote_that_waits_for_them(evening, accused, asked):
    start = f"edition erben\nseats Ann Ben Cy Di Ed\n{BOTS}@bot Ed honest\ndeal farmer baron judge thief monk\nposition"
    table = evening(f"{start}\nAnn accuse {accused}\nBen claim baron take gold\nCy hoax")
    assert (table.board.prompt == "Start the vote when you are ready") == asked


def test_a_lone_player_fills_the_table_with_one_choice(evening):
    table = evening()
    table.sit(1)
    table.seat(1).choose("Fill up with bots")
    assert (table.headline, table.seat(1).offers("fill up")) == ("4 players at the table", False)
    assert table.seat(1).offers("start")
