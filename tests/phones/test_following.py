"""What lets a player follow the table from a phone alone, and what must not tell a result before its time."""

import pytest
from playwright.sync_api import expect

from companion.games.hoax.rules.editions import EDITIONS
from companion.games.hoax.words.names import ROLES
from companion.screens.drawing.emblems import emblem_keys
from companion.words.text import LANGUAGES, say
from companion.words.vocabulary import role_emblems
from tests.dealt.playing import play
from tests.games.presets import script
from tests.phones.album import DEALT_AVALON
from tests.phones.fixtures import ben, browser, phone
from tests.phones.served import ServedTable

__all__ = ["ben", "browser", "phone"]

_BAR_AFTER = """(ms) => {
  for (const animation of document.getAnimations()) animation.currentTime = ms;
  return getComputedStyle(document.querySelector(".picks li"), "::before").opacity;
}"""


def test_the_crib_draws_tokens_and_keeps_its_words_for_a_screen_reader(ben):
    row = ben.page.locator(".crib dl > div", has_text="Butler")
    expect(row.locator(".unseen")).to_contain_text("you and a guest +1")
    expect(row.locator(".powers")).to_contain_text("you and a guest +")
    expect(row.locator(".powers .emblem.any")).to_have_count(1)
    expect(ben.page.locator(".crib .powers .emblem.cash").first).to_be_attached()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("edition", EDITIONS)
def test_an_editions_picture_has_the_emblem_that_each_of_its_roles_names_leads_to(edition, language):
    by_name = {say(name, language): key for name, key in role_emblems().items()}
    wanted = {by_name[say(ROLES[role.name], language)] for role in EDITIONS[edition].roles}
    assert wanted <= set(emblem_keys(edition))


def test_the_phone_buzzes_once_when_its_turn_is_called_and_not_before(ben):
    table, page = ben.table, ben.page
    ben.catch_up()
    page.evaluate("window.shakes = []; navigator.vibrate = (pattern) => shakes.push(pattern); null")
    table.say("Ann claim cousin take cash")
    ben.catch_up()
    assert page.evaluate("shakes.length") == 0
    table.say(*["Ann end"] * table["Ann"].offers("end"))
    table.until(lambda: table.card("Ben").awaited)
    ben.shows("Your turn")
    ben.follow("claim")
    ben.catch_up()
    assert page.evaluate("shakes.length") == 1


def test_at_a_large_table_a_claim_has_its_claimants_earlier_claims_beside_it(hosted, phone):
    lap = "\n".join(f"{name} claim peasant take grain" for name in ("Ann", "Ben", "Cy", "Di", "Eve"))
    start = "edition eon\nseats Ann Ben Cy Di Eve\ndeal king judge vicar thief wizard"
    table = hosted(f"{start}\n{lap}\nAnn claim king take gold", kind=ServedTable)
    ben = table.browse(page := phone()).sit(2, "Ben")
    table.agree()
    ben.catch_up()
    expect(page.locator(".claim .told")).to_have_text(["Peasant", "King"])


def test_neither_a_screen_reader_nor_a_page_without_motion_tells_a_result_early(hosted, phone):
    table = hosted(script("werewolf", 5), kind=ServedTable)
    ann = table.browse(page := phone(reduced_motion="reduce")).sit(1, "Ann")
    table.agree()
    ann.follow("next")
    table.vote(False, Ann=2, Ben=2, Cy=1, Di=2, Eve=2)
    table.until(lambda: table.board.vote.stage == "reveal")
    ann.catch_up()
    verdict = table.board.vote.verdict
    assert verdict not in page.locator("#news").text_content()
    assert [page.evaluate(_BAR_AFTER, ms) for ms in (900, 1300)] == ["0", "1"]
    page.clock.run_for(1500)
    expect(page.locator("#news")).to_contain_text(verdict)


def test_the_evenings_summary_is_in_sight_once_the_game_is_over(hosted):
    rejected = "; ".join(f"{name} propose Ann Ben; votes -" for name in ("Ann", "Ben", "Cy", "Di"))
    table = hosted("\n".join(play(DEALT_AVALON, rejected).lines))
    table.read_all()
    table.say("Eve propose Ann Ben")
    ann = table["Ann"]
    assert "The evening" not in ann.labels
    table.vote(**dict.fromkeys(table.record.setup.names, "down"))
    ann.choose("The evening")
    assert not ann.sheet["in_menu"]
    assert [button["label"] for button in ann.buttons if button["link"]] == ["Save as a page"]
