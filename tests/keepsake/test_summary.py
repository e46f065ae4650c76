"""What the summary says of each game, and of an evening of them."""

from collections import Counter
from random import Random

import pytest

from companion import registry
from companion.modes.keepsake.pages import boards
from companion.modes.keepsake.summary import summary_of
from companion.settings.scrapbook import Kept, Scrapbook
from companion.words.text import say
from tests.contract.cases import CASES, TOY
from tests.keepsake.games import AVALON, HITLER, HOAX, VOTES, WEREWOLF, Reading, page, summary, text_of


def awards(found):
    return {say(each.title): f"{', '.join(each.names)}: {say(each.reason)}" for each in found.honours}


def lies(found):
    return [f"{lie.name}: {say(lie.deed)}" for _, lie in found.lies]


def test_hoax_has_its_liars_its_detectives_and_what_was_guessed():
    found = summary(text_of(*HOAX))
    assert awards(found) == {
        "Lie detector": "Ben: 1 lie caught",
        "Sharpest eye": "Ben: 1 unmasking",
        "Best detective": "Ann: 1 right guess",
    }, "four tie for the biggest liar, so nobody is"
    assert lies(found) == [
        "Cy: Ex: a lie that won the vote",
        "Di: Ex: a lie worth 1 token",
        "Ben: Gardener: a lie that nobody doubted",
        "Eve: Ex: a lie that was caught",
    ]
    assert "Ben: Chef, right · Cy: Gardener, wrong" in Reading(page(text_of(*HOAX))).words


@pytest.mark.parametrize(
    ("game", "result", "honours", "boldest"),
    [
        (AVALON, "Evil wins", {"Saboteur": "Di: 2 fails", "Best judge": "Ann: 2 wise votes"}, "Di: Was trusted"),
        (HITLER, "The Fascists win", {"Most trusted": "Ann: 3 terms in office"}, "Eve: Was Hitler"),
        (WEREWOLF, "The wolves win", {"Wolf hunter": "Finn: 1 good vote"}, "Ben: A wolf who voted against a wolf"),
    ],
    ids=["avalon", "secret-hitler", "werewolf"],
)
def test_a_dealt_game_brings_its_own_awards_and_lies(game, result, honours, boldest):
    found = summary(text_of(*game))
    assert (say(found.chapters[0].result), awards(found)) == (result, honours)
    assert lies(found)[0].startswith(boldest)


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (AVALON, "Three quests have failed"),
        (HITLER, "The Chancellor is Hitler!"),
        (WEREWOLF, "The others no longer outnumber the wolves"),
    ],
    ids=["avalon", "secret-hitler", "werewolf"],
)
def test_a_dealt_games_outline_says_why_it_ended(game, reason):
    (chapter,) = summary(text_of(*game)).chapters
    assert tuple(map(say, chapter.outline[0])) == ("How it ended", reason)


def test_a_player_who_approves_every_team_is_no_judge():
    quests = (
        f"{leader} propose {team}; votes +; votes +"
        for leader, team in zip("ABC", ("A B", "A B C", "A B"), strict=True)
    )
    found = summary(text_of("edition resistance; seats A B C D E; deal rebel rebel rebel spy spy", *quests))
    assert (found.chapters[0].winners, found.honours) == (("Ann", "Ben", "Cy"), ())


def test_the_boldest_lies_are_not_all_the_same_one():
    found = summary(*[text_of(*AVALON)] * 5)
    assert max(Counter(lie.deed for _, lie in found.lies).values()) == 2


def test_just_vote_has_its_votes_and_no_standings():
    found = summary(text_of(VOTES))
    assert (found.standings, awards(found)) == ((), {"Free spirit": "Di: 1 lone vote"})
    assert "Di ▼" in Reading(page(text_of(VOTES))).words


def test_the_standings_go_by_wins_and_then_points_and_equals_share_a_rank():
    found = summary(text_of(*HOAX), text_of(*AVALON))
    places = [(each.rank, each.name, each.wins) for each in found.standings]
    assert places == [(1, "Ben", 1), (2, "Di", 1), (2, "Eve", 1), (4, "Ann", 0), (4, "Cy", 0)]
    assert say(found.headline) == "The evening belongs to Ben"


@pytest.mark.parametrize(("places", "crowned"), [("4 5 6", ["Ann", "Zoe"]), ("1 2 3", [])])
def test_the_farewell_crowns_both_of_two_winners_or_neither(places, crowned):
    def won_by(name):
        start = f"edition ffg; option goal 1; seats {name} Ben Cy; deal lover chef butler; position"
        moves = f"{name} claim lover take evidence; Ben hoax; Ben vote down; Cy vote down"
        return f"{start}; {moves}".replace("; ", "\n")

    games = won_by("Ann"), won_by("Zoe").replace("deal", f"@places {places}\ndeal")
    found = summary_of(Scrapbook(records=tuple(Kept(game, False, ()) for game in games)))
    assert say(found.headline, "en") == "The evening belongs to Ann, Zoe"
    assert [seat.name for seat in boards(found)[-1](lambda phrase: say(phrase, "en")).seats] == crowned


def test_a_game_that_went_on_with_other_players_is_one_game():
    first = text_of(HOAX[0].replace("option goal 1", "option goal 9"), *HOAX[1:])
    second = text_of("edition ffg; seats A B F; option goal 9; @scores 0 5 0; @rounds 1; deal lover chef ex")
    (chapter,) = summary_of(Scrapbook(records=(Kept(first), Kept("damaged"), Kept(second, goes_on=True)))).chapters
    assert [tuple(map(say, note)) for note in chapter.outline] == [("Round 1", "Ben wins"), ("Round 2", "Not finished")]
    assert (chapter.scores[0], len(chapter.players), len(chapter.lies)) == (("Ben", 5), 6, 4)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_every_registered_game_makes_a_page(case):
    with registry.registered(TOY):
        record = case.game(Random(str(case)), 200)
        text = "\n".join(record.lines)
        (chapter,) = summary(text).chapters
        assert chapter.winners == tuple(record.setup.names[seat] for seat in sorted(record.game.state.winners))
        assert say(chapter.result, "de") in Reading(page(text, "de")).words


@pytest.mark.parametrize("game", [HOAX, AVALON, (VOTES,)], ids=["hoax", "avalon", "vote"])
def test_names_stay_text_and_the_page_asks_for_nothing(game):
    names = ("<script>", "</style><img/src=x>", "שרה", "\u202eevil\u2069", '"&lt{who}')
    html = page(text_of(*game, names=names))
    found = Reading(html)
    assert {*names[:3], "evil"} <= found.isolated
    assert found.tags.isdisjoint({"script", "img", "link", "a", "iframe"})
    assert found.attributes <= {"class", "lang", "charset", "name", "content", "http-equiv"}
    assert html.count("url(") == html.count("url(data:image/webp;base64,") > 0
    assert "\u202e" not in html
    assert html.count("<bdi>") == html.count("</bdi>")
