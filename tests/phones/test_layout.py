"""What a phone puts under the table, behind the menu and on the plates, and what it leaves out."""

import pytest
from playwright.sync_api import expect

from companion.settings import timing
from tests.dealt.playing import play
from tests.gallery.tour_votes import AVALON as AVALON_PRESET
from tests.games.presets import script
from tests.phones.album import DEALT_AVALON, DEALT_HITLER, DEALT_WEREWOLF
from tests.phones.fixtures import browser, phone
from tests.phones.served import ServedTable

__all__ = ["browser", "phone"]

THREE = "edition ffg\nseats Ann Ben Cy\ndeal lover gardener butler\nposition"
SECOND_QUEST = "Ann propose Ann Ben; votes +; votes +"


def dealt(hosted, *lines, **how):
    table = hosted("\n".join(play(*lines).lines), **how)
    table.read_all()
    return table


def plates(buttons):
    return {button["label"]: button["place"] for button in buttons if button["place"]}


@pytest.mark.parametrize(
    ("record", "labels"),
    [
        ("edition vote\nseats Ann Ben Cy", ["Call a vote", "Team vote"]),
        (script("avalon", 5), ["Name a team of 2"]),
        (script("werewolf", 5), ["Start the vote", "I am out"]),
        ("\n".join(play(DEALT_AVALON).lines), ["See your role", "Rules"]),
        (THREE, ["Claim", "Accuse"]),
    ],
    ids=["vote", "avalon", "werewolf", "dealt", "hoax"],
)
def test_only_the_things_to_do_now_are_under_the_table_and_the_rest_is_behind_the_menu(hosted, record, labels):
    ann = hosted(record)["Ann"]
    more = ann.sheet["more"]
    assert (ann.labels, bool(more)) == (labels, True)
    ann.menu()
    assert ann.labels[: len(more) + 1] == [*more, "Pause"]


def test_a_turn_with_more_than_two_moves_names_the_others_as_behind_the_menu(table):
    ann = table["Ann"]
    assert (ann.labels, ann.sheet["more"], ann.sheet["names_more"]) == (
        ["Claim", "Investigate"],
        ["Accuse", "Look up"],
        True,
    )
    assert not table["Cy"].sheet["names_more"]
    ann.choose("Accuse", "Cy", "Butler")
    assert table.record.lines[-1] == "Ann accuse Cy butler"


@pytest.mark.parametrize(("more", "may_wait"), [("", True), ("\nDi pardon grain", False)])
def test_a_defence_says_that_waiting_is_enough_only_if_it_is(hosted, more, may_wait):
    start = "edition erben\nseats Ann Ben Cy Di\ndeal farmer baron judge thief\nposition"
    ann = hosted(f"{start}\nAnn claim farmer take grain\nBen illegal\nCy fine 2 grain{more}")["Ann"]
    assert ("Or wait" in ann.button("Defend")["detail"]) == may_wait


def test_the_clock_stops_in_the_menu_only_while_a_move_that_it_times_is_there(table):
    table.say("Ann claim ex take cash")
    table["Cy"].menu()
    assert table.board.clock.since is not None
    table["Ann"].menu()
    assert table.board.clock.since is None
    table.wait(timing.LEFT_ON_OBJECTION)
    assert table.board.clock.since is not None


@pytest.mark.parametrize(
    ("story", "moves"), [("on", ["Cy calls Hoax on Ann.", "Ann, as Ex, takes 1 cash."]), ("off", [])]
)
def test_the_latest_moves_are_on_the_page_unless_story_is_off(hosted, story, moves):
    table = hosted(THREE)
    table.console.table.evening._preferences.choose({"story": story})
    table.say("Ann claim ex take cash", "Cy hoax")
    assert table["Ben"].view["board"]["moves"][:2] == moves


def test_a_secret_cannot_be_dismissed_unread(hosted):
    ann = hosted("\n".join(play(DEALT_AVALON).lines))["Ann"]
    ann.choose("See your role", "Got it")
    assert (ann.sheet["notice"], ann.offers("read")) == ("Read it here first", True)
    assert ann.peek("veil")[2:] == ["These are evil:", "Di, Eve, Gus"]
    ann.choose("Got it")
    assert not ann.offers("read")


def test_my_card_counts_as_reading_a_role(hosted):
    ann = hosted("\n".join(play(DEALT_AVALON).lines))["Ann"]
    ann.peek("card")
    ann.choose("See your role", "Got it")
    assert not ann.offers("read")


def test_my_card_does_not_count_as_reading_the_top_policy(hosted):
    five = "edition secret-hitler; seats Ann Ben Cy Di Eve; deal liberal liberal liberal fascist hitler"
    sessions = (
        f"{president} propose {chancellor}; votes +; {president} discard fascist; {chancellor} enact fascist"
        for president, chancellor in (("Ann", "Di"), ("Ben", "Cy"))
    )
    pile = "shuffle " + "fascist " * 11 + "liberal " * 6
    table = dealt(hosted, five, pile, *sessions, "Cy propose Ann; votes +; Cy discard fascist")
    table.say("Ann enact fascist")
    table.until(lambda: table["Cy"].offers("read"))
    table["Cy"].peek("card")
    table["Cy"].choose("Read it", "Got it")
    assert table["Cy"].sheet["notice"] == "Read it here first"


def test_my_card_does_not_count_as_reading_a_clue_that_it_does_not_show(table):
    table.say("Ann investigate Ben")
    ann = table["Ann"]
    ann.choose("Read it")
    ann.peek("card")
    ann.choose("Forget")
    assert ann.sheet["notice"] == "Read it here first"


def test_a_quests_two_cards_come_in_either_order_and_a_votes_thumbs_do_not(hosted):
    orders = {"team": set(), "quest": set()}
    for seed in range(4):
        table = dealt(hosted, DEALT_AVALON, "Ann propose Ann Di", seed=seed)
        table.open_vote()
        orders["team"] |= {phone.sheet["swapped"] for phone in table.guests}
        table.vote(**dict.fromkeys(table.record.setup.names, "up"))
        table.open_vote()
        before = table["Di"].sheet["swapped"]
        table["Di"].thumb("down")
        assert table["Di"].sheet["swapped"] == before
        orders["quest"] |= {before, table["Ann"].sheet["swapped"]}
    assert orders == {"team": {False}, "quest": {False, True}}


def test_a_finished_game_says_who_has_won_and_offers_no_pause_and_no_end(hosted):
    rejected = (f"{name} propose Ann Ben; votes -" for name in ("Ann", "Ben", "Cy", "Di", "Eve"))
    table = dealt(hosted, DEALT_AVALON, *rejected)
    assert [table[name].sheet["title"] for name in ("Ann", "Di")] == ["You have lost", "You have won!"]
    table["Ann"].menu()
    assert not {"Pause", "End the game", "Speech"} & set(table["Ann"].labels)


def test_a_finished_game_can_be_paused_to_show_a_lost_phone_the_way_in(hosted):
    rejected = (f"{name} propose Ann Ben; votes -" for name in ("Ann", "Ben", "Cy", "Di", "Eve"))
    table = dealt(hosted, DEALT_AVALON, *rejected)
    (ben := table["Ben"]).disconnect()
    table.wait(seconds=10)
    table["Ann"].menu("Pause")
    ben.connect()
    table["Ann"].menu("Go on")
    assert not table.console.table.evening.paused


def test_the_hosts_choices_are_named_under_the_lobbys_buttons(hosted):
    ann, _, _ = hosted().join(Ann=1, Ben=2, Cy=3)
    assert (ann.labels, ann.sheet["more"][:2]) == (["I start", "Learn to play", "Game"], ["Edition", "Bots"])
    ann.menu()
    assert ann.labels.count("My seat") == 1


def test_a_pause_covers_the_moves_behind_the_menu_too(hosted):
    ann = hosted("edition vote\nseats Ann Ben Cy")["Ann"]
    ann.menu("Pause")
    ann.menu()
    assert "Pick a player" not in ann.labels


def test_a_team_is_named_on_the_plates_and_any_of_it_can_be_dropped(hosted):
    table = dealt(hosted, DEALT_AVALON, SECOND_QUEST)
    ben = table["Ben"]
    ben.choose("Name a team of 3", "Eve", "Ann")
    assert plates(ben.sheet["chosen"]) == {"Eve": 5, "Ann": 1}
    ben.take(ben.sheet["chosen"][0])
    assert (plates(ben.sheet["chosen"]), plates(ben.buttons)["Eve"]) == ({"Ann": 1}, 5)
    ben.choose("Cy", "Di")
    assert table.record.lines[-1] == "Ben propose Ann Cy Di"


def test_a_plate_is_found_by_its_place_at_the_table(hosted):
    ann, _, _ = hosted().join(Ann=2, Ben=5, Cy=7)
    ann.choose("I start")
    ann.menu("Someone left")
    assert plates(ann.buttons) == {"Ben": 5, "Cy": 7}


def test_whom_one_accuses_is_chosen_on_a_plate_and_the_role_is_not(table):
    ann = table["Ann"]
    ann.choose("Accuse")
    assert plates(ann.buttons) == {"Ben": 2, "Cy": 3, "Di": 4}
    ann.choose("Cy")
    assert (ann.sheet["private"], plates(ann.buttons), ann.sheet["chosen"]) == (True, {}, [])


def test_a_nights_pick_is_a_secret_list_for_every_role(hosted):
    table = dealt(hosted, DEALT_WEREWOLF)
    table.open_vote()
    for player in table.guests:
        player.choose("Make your pick", "Go on")
        assert (player.sheet["private"], len(player.buttons), plates(player.buttons)) == (True, 7, {})


def test_a_finger_on_a_plate_names_the_chancellor(hosted, phone):
    table = dealt(hosted, DEALT_HITLER, "shuffle " + "fascist " * 11 + "liberal " * 6, kind=ServedTable)
    ann = table.browse(page := phone(width=320, height=568)).sit(1, "Ann")
    table.agree()
    ann.choose("Name a Chancellor")
    expect(page.locator(".seat:has(button) .name")).to_have_text(["Ben", "Cy", "Di", "Eve", "Flo", "Gus"])
    assert page.locator(".choice").count() == 0
    ann.choose("Gus")
    assert table.record.lines[-1] == "Ann propose Gus"


def test_hoax_is_not_offered_to_a_player_who_is_out_or_once_the_round_is_over(hosted):
    table = hosted(THREE)
    table.say("Ann accuse Ben chef")
    table.until(lambda: table["Ann"].offers("guess") and not table.board.spotlight)
    assert [bool(each.sheet["pinned"]) for each in table.guests] == [False, True, True]
    table.say("Ben accuse Cy butler")
    table.until(lambda: table["Ben"].offers("ready"))
    assert [each.sheet["pinned"] for each in table.guests] == [None] * 3


def test_the_menu_has_no_button_that_does_nothing(hosted):
    ann = hosted("edition vote\nseats Ann Ben Cy")["Ann"]
    ann.menu()
    assert all(button["id"] for button in ann.buttons)
    assert not {"Undo", "Last votes"} & set(ann.labels)


def test_a_past_vote_is_not_cut_into_a_pods_pages(hosted, table):
    table.say("Ann claim cousin take cash", "Cy hoax")
    table.vote(Ben="up", Cy="down", Di="up")
    table["Ben"].choose("Look up", "Last votes")
    assert table["Ben"].buttons[0]["title"] == "Vote 1"
    ann = hosted(AVALON_PRESET)["Ann"]
    ann.choose("Last votes")
    ann.take(ann.buttons[0])
    teams = [button["detail"] for button in ann.buttons if button["detail"].startswith("The team")]
    assert [team.count(",") for team in teams] == [2]


@pytest.mark.parametrize("stopped", [False, True])
def test_the_phone_shakes_when_the_talks_timer_runs_out_but_not_when_it_is_stopped(hosted, phone, stopped):
    table = hosted("edition vote\nseats Ann Ben Cy", kind=ServedTable)
    ann = table.browse(page := phone()).sit(1, "Ann")
    table.agree()
    ann.choose("Talk timer", "1 minute")
    ann.catch_up()
    page.evaluate("window.shakes = []; navigator.vibrate = (pattern) => shakes.push(pattern); null")
    if stopped:
        ann.choose("Stop the timer")
    table.wait(seconds=60)
    table.wait(timing.BIG_NEWS)
    ann.catch_up()
    expected = 0 if stopped else 1
    assert (page.evaluate("shakes.length"), page.locator(".time-up").count()) == (expected, expected)
