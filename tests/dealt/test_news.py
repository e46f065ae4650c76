"""What a table of hidden sides is shown and told: staged cards, the dead's pages, and news with no shared screen."""

import pytest

from companion.settings import timing
from companion.settings.settings import Settings
from tests.dealt.playing import play

AVALON = "edition avalon; seats Ann Ben Cy Di Eve; deal merlin servant servant assassin minion"
HITLER = "edition secret-hitler; seats Ann Ben Cy Di Eve; deal liberal liberal liberal fascist hitler"
MIXED_PILE = "shuffle fascist liberal " + "fascist " * 10 + "liberal " * 5
FASCIST_PILE = "shuffle " + "fascist " * 11 + "liberal " * 6
WEREWOLF = "edition werewolf; seats Ann Ben Cy Di Eve Fay; deal werewolf seer villager villager villager villager"


@pytest.fixture
def playing(evening):
    def switch_on(*lines, **how):
        table = evening(play(*lines), dark=True, settings=Settings(speech="all"), **how)
        table.read_all()
        table.listen()
        return table

    return switch_on


def sessions(*pairs):
    session = "{0} propose {1}; votes +; {0} discard fascist; {1} enact fascist"
    return [session.format(*pair.split()) for pair in pairs]


@pytest.mark.parametrize(
    ("policy", "stamp", "tone"), [("liberal", "A Liberal policy", "up"), ("fascist", "A Fascist policy", "down")]
)
def test_a_policy_lies_face_down_and_is_then_stamped(playing, policy, stamp, tone):
    table = playing(HITLER, MIXED_PILE, "Ann propose Cy; votes +; Ann discard fascist")
    tracks = table.board.tracks
    table["Cy"].make(("enact", policy))
    hidden = table.board.spotlight
    assert (hidden.caption, hidden.stamp, hidden.card, hidden.tone) == ("Cy enacts a policy", "", "", "")
    assert (table.board.tracks, table.listen()) == (tracks, [])
    table.until(lambda: not table.in_suspense)
    shown = table.board.spotlight
    assert (shown.places, shown.stamp, shown.tone) == ((1, 3), stamp, tone)
    table.wait(timing.STAMP)
    assert (table.board.spotlight, table["Eve"].page.title) == (None, stamp)


def test_a_peek_is_stamped_after_its_policy_and_shows_no_card(playing):
    table = playing(HITLER, FASCIST_PILE, *sessions("Ann Cy", "Ben Di"), "Cy propose Ann; votes +; Cy discard fascist")
    table.say("Ann enact fascist")
    table.wait(timing.STAMP)
    shown = table.board.spotlight
    assert (shown.caption, shown.stamp, shown.card) == ("Cy looks at three policies", "Peek", "")


def test_the_policy_of_a_chaos_is_staged_with_no_government(playing):
    table = playing(HITLER, MIXED_PILE, "Ann propose Cy; votes -; Ben propose Cy; votes -; Cy propose Di")
    table.vote(Ann="down", Ben="down", Cy="down", Di="down", Eve="down")
    table.until(lambda: not table.in_suspense)
    shown = table.board.spotlight
    assert (shown.caption, shown.places, shown.stamp) == ("Chaos!", (), "A Fascist policy")


@pytest.mark.parametrize(
    ("target", "stamp", "card"), [("Ben", "Not Hitler", ""), ("Eve", "That was Hitler!", "Hitler")]
)
def test_an_execution_is_stamped_and_shows_no_card_but_hitlers(playing, target, stamp, card):
    lines = sessions("Ann Cy", "Ben Di", "Cy Ann")
    table = playing(HITLER, FASCIST_PILE, *lines, "Di propose Ben; votes +; Di discard fascist; Ben enact fascist")
    table.say(f"Di execute {target}")
    assert (table.board.spotlight.stamp, table.board.spotlight.card) == (stamp, card)
    assert any("is not Hitler" in sentence for sentence in table.listen()) == (target == "Ben")


def test_the_next_president_learns_the_policy_with_no_shared_screen(playing):
    table = playing(HITLER, MIXED_PILE, "Ann propose Cy; votes +; Ann discard fascist", screen=False)
    table.say("Cy enact liberal")
    assert "A Liberal policy" in table["Ben"].text


def test_a_quests_fails_are_counted_on_the_pods_and_aloud(playing):
    table = playing(AVALON, "Ann propose Ann Di; votes +", screen=False)
    table.vote(reveal=False, Ann="up", Di="down")
    table.until(lambda: table.board.vote.stage == "reveal")
    assert table["Cy"].page.text()[:2] == ["1 fail", "The quest fails"]
    table.wait(timing.REVEAL)
    assert table.listen()[:2] == ["The quest fails.", "1 fail."]


def test_the_team_is_on_the_pods_with_no_shared_screen(playing):
    table = playing(AVALON, "Ann propose Ben Di", screen=False)
    assert "Ann names Ben, Di" in table["Cy"].text
    assert table["Ann"].label == "Start the vote"
    table["Cy"].choose("Look up", "How we stand")
    assert "The team: Ben, Di" in table["Cy"].text


def test_the_pods_say_who_has_died_with_no_shared_screen(playing):
    table = playing(WEREWOLF, "picks Eve", screen=False)
    table.vote(Ann=4, Ben=4, Cy=4, Di=4, Eve=4, Fay=4)
    assert "Found dead: Eve" in " ".join(table["Cy"].page.text())
    assert table["Cy"].offers("start")


def test_a_dead_player_is_told_so_and_cannot_end_the_talk(playing):
    table = playing(WEREWOLF, "picks Eve; picks Eve")
    assert (table["Eve"].page.title, table["Eve"].offers("start")) == ("Eve: out", False)


def test_the_role_of_whoever_is_voted_out_is_still_up_at_nightfall(playing):
    table = playing(WEREWOLF, "picks Eve; picks Eve")
    table.vote(Ann=1, Ben=0, Cy=1, Di=1, Fay=1)
    assert (table.headline, table.board.detail) == ("Night falls on the village", "Ben is voted out · Ben was: Seer")


def test_a_seat_that_missed_the_first_step_is_told_what_to_do_in_the_second(playing):
    table = playing(WEREWOLF, "picks Eve away Eve Eve Eve Eve")
    table["Ben"].choose("Make your pick")
    assert table["Ben"].page.boxes == ("Seer", "Pick a suspect")


def test_a_verdict_stays_under_the_next_headline(playing):
    table = playing(AVALON, "Ann propose Ann Di")
    table.vote(Ann="up", Ben="down", Cy="down", Di="up", Eve="down")
    assert (table.headline, table.board.detail) == ("Ben names a team of 2", "Team rejected · ▲ 2   ▼ 3")
    table.say("Ben propose Ann Di")
    table.vote(Ann="up", Ben="up", Cy="up", Di="up", Eve="up")
    table.vote(reveal=False, Ann="up", Di="down")
    table.until(lambda: table.board.vote.stage == "reveal")
    assert (table.headline, table.board.vote.lines) == ("Quest 1: The cards are in", ("It takes 1 fail to sink it",))
    table.until(lambda: not table.board.vote)
    assert (table.headline, table.board.detail) == ("Cy names a team of 3", "The quest fails · 1 fail")


@pytest.mark.parametrize(("leaders", "warned"), [("Ann Ben Cy", False), ("Ann Ben Cy Di", True)])
def test_the_last_team_is_announced_before_it_is_named(playing, leaders, warned):
    table = playing(AVALON, *(f"{leader} propose Ann Ben; votes -" for leader in leaders.split()))
    assert (table.board.toast == "One more rejection, and evil wins") == warned


def test_a_slow_reader_does_not_hide_the_first_vote(evening):
    table = evening(play(AVALON), dark=True)
    for name in ("Ann", "Ben", "Cy", "Di"):
        table[name].read()
    table.say("Ann propose Ann Ben")
    table.vote(False, Ann="up", Ben="up", Cy="up", Di="up")
    assert (table.headline, table.board.prompt) == ("Ann names Ann, Ben", "Waiting for Eve")


def test_a_quest_is_announced_and_the_end_names_all_who_failed_it(playing):
    seven = "edition resistance; seats Ann Ben Cy Di Eve Fay Gus; deal rebel rebel rebel rebel spy spy spy"
    table = playing(seven, "Ann propose Eve Fay; votes +")
    assert table.headline == "Mission 1: The team plays its cards"
    assert table.board.detail.startswith("Team approved")
    quests = (
        "Ann propose Eve Fay; votes +; votes - +",
        *(f"{leader} propose Eve Fay Gus; votes +; votes -" for leader in ("Ben", "Cy")),
    )
    (listing,) = playing(seven, *quests).board.listings
    assert listing.rows[1:3] == (("Mission 2", "Failed by Eve, Fay"), ("Mission 2", "Failed by Gus"))


def test_a_quest_that_succeeded_with_a_fail_is_not_called_failed(playing):
    seven = "edition resistance; seats Ann Ben Cy Di Eve Fay Gus; deal rebel rebel rebel rebel spy spy spy"
    quests = (
        "Ann propose Ann Ben; votes +; votes +",
        "Ben propose Ann Ben Eve; votes +; votes + + -",
        "Cy propose Ann Ben Cy; votes +; votes +",
        "Di propose Ann Ben Cy Eve; votes +; votes + + + -",
    )
    (listing,) = playing(seven, *quests).board.listings
    assert listing.rows[1::2] == (("Mission 2", "Failed by Eve"), ("Mission 4", "Won despite Eve"))
