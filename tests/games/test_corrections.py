"""Beside the box, whatever was keyed in can be put right."""

from random import Random

import pytest

from companion.games.hoax.rules.corrections import corrections
from companion.games.hoax.rules.editions import EDITIONS
from companion.games.hoax.rules.setup import HoaxSetup
from companion.records.record import Record, parse
from companion.records.report import report
from companion.rules.moves import wander
from companion.rules.prompts import Chance, Topic
from companion.settings import timing
from tests.conftest import remembered

ASK = "edition ffg\nseats Ann Ben Cy Di\noption goal 1\n@beside ask\ndeal\n"
TOLD = (
    "edition ffg\nseats Ann Ben Cy Di\n@beside told\ndeal\nAnn card ex\nBen card chef\nCy card lover\nDi card butler\n"
)
ERBEN = "edition erben\nseats Ann Ben Cy Di\n@beside deal\ndeal thief farmer baron monk\nposition\ncovered Ben judge\n"


def put_right(table, *labels):
    table.seat(1).menu("Put right", *labels)
    question = table.headline
    table.agree()
    return question


def after_a_cut(evening, table):
    table = evening(state=table.launch.state)
    table.seat(1).choose("Resume")
    return table


def test_a_card_that_was_told_wrongly_is_told_again_and_checked_against_nobodys(evening):
    table = evening(TOLD)
    assert put_right(table, "A card", "Ben") == "Ben tells the card again?"
    assert table.headline == "Put right: Ben tells the card again"
    table.say("Ben card lover")
    assert (table.headline, after_a_cut(evening, table).seat(2).peek().boxes) == ("All cards are in", ("Lover",))


def test_a_wrong_answer_that_won_the_game_is_given_again_and_leaves_the_hall_of_fame(evening):
    table = evening(ASK)
    table.say("Ben hoax Ann chef")
    table.vote(Ben="down", Cy="down", Di="down")
    table.say("Ann answer yes")
    table.until(lambda: not table.board.spotlight)
    assert (table.board.crowned, remembered(table).fame["Ann"].wins) == (1, 1)
    assert put_right(table, "Answer again") == "Let Ann answer again?"
    assert (table.board.crowned, remembered(table).fame["Ann"].wins) == (None, 0)
    table = after_a_cut(evening, table)
    table.say("Ann answer no")
    assert (table.card("Ann").covers, table.card("Ann").score) == (("Chef",), 0)


def test_an_accusation_of_the_wrong_player_is_taken_back_and_the_next_clue_is_read_afresh(evening):
    table = evening(TOLD)
    table.say("Ann accuse Ben lover")
    table.seat(2).choose("Read it")
    table.seat(2).hold_up()
    assert put_right(table, "Take it back") == "Take back? Ann: the accusation"
    assert table.card("Ann").live
    table.say("Cy investigate Ben")
    assert after_a_cut(evening, table).seat(2).label == "Read it"


def test_covers_scores_and_who_is_out_are_put_right_in_the_open(evening):
    table = evening(ERBEN)
    assert put_right(table, "Add a cover", "Cy", "Baron") == "Cy covers Baron?"  # its own card: no check may tell
    assert put_right(table, "Lift a cover", "Ben", "Judge") == "Ben uncovers Judge?"
    assert put_right(table, "A score", "Di", "3 points") == "Di has 3 points?"
    assert put_right(table, "Somebody is out", "Ann") == "Ann is out?"
    put_right(table, "Somebody is out", "Ben")
    assert put_right(table, "Somebody is in", "Ann") == "Ann is back in?"
    seats = [(seat.live, seat.covers, seat.score, seat.card) for seat in after_a_cut(evening, table).board.seats]
    assert seats == [(True, (), 0, ""), (False, (), 0, ""), (True, ("Baron",), 0, ""), (True, (), 3, "")]


def test_one_thumb_down_stops_a_correction(evening):
    table = evening(ERBEN)
    table.seat(1).menu("Put right", "A score", "Ann", "5 points")
    table.wait(timing.GUARD)
    table.seat(3).tap_down()
    assert (table.card("Ann").score, table.asked) == (0, [])


def test_no_correction_ends_a_round_or_starts_a_showdown():
    record = parse(ERBEN + "Ann buy Ben 1\nBen show monk\n@correct out Cy\n@correct out Di\n")
    state = record.game.state
    assert (state.live, state.covers[1], "out" in corrections(state)) == ((0, 1), {"judge"}, False)
    assert str(state.setup.goal) not in corrections(state)["score"][0]


@pytest.mark.parametrize("line", ["@correct", "@correct move", "@correct the deal", "@correct in Ann", "@correct out"])
def test_a_line_that_corrects_nothing_is_a_note_as_it_always_was(line):
    assert report(parse(ERBEN + line).game) == report(parse(ERBEN).game)


@pytest.mark.parametrize("cards", ["deal", "told", "ask"])
@pytest.mark.parametrize("edition", ["ffg", "erben", "eon"])
def test_play_goes_on_after_any_corrections_and_the_record_replays(edition, cards):
    rng, taken_back = Random(edition + cards), 0
    for _ in range(6):
        record = Record(HoaxSetup(EDITIONS[edition], ("Ann", "Ben", "Cy", "Di"), mode="beside", cards=cards))
        for _ in range(250):
            game, spell = record.game, record.notation.spell
            game.silence()
            if record.correctable_moves and rng.random() < 0.1:
                record.add(f"@correct {rng.choice([*record.correctable_moves])}")
                taken_back += 1
            elif game.prompt is None:
                break
            elif isinstance(game.prompt, Chance):
                record.add(record.notation.write(game.prompt.roll(rng)))
            elif game.prompt.topic is Topic.FLOOR and rng.random() < 0.5:
                logged = len(game.log)
                record.add(f"@correct {spell(wander(corrections(game.state), rng))}")
                assert len(game.log) > logged and not game.state.victors
            else:
                seat, tree = rng.choice([*game.prompt.offers.items()])
                record.add(spell((seat, *wander(tree, rng))))
        assert report(parse("\n".join(record.lines)).game) == report(record.game)
    assert taken_back


def test_the_claimant_names_the_role_and_the_ballot_names_both(evening):
    table = evening(ASK, screen=False)
    table.seat(3).choose("HOAX")
    assert table.seat(1).page.title == "Cy calls Hoax"
    table.seat(1).choose("Chef")
    table.open_vote()
    assert [table.seat(place).page.title for place in (1, 2, 3, 4)] == ["Ann: CHEF?"] * 4


def test_no_tap_calls_hoax_and_a_call_can_be_dropped(evening):
    table = evening(ASK)
    table.seat(3).find("HOAX")
    table.seat(3).tap_up()
    assert "hoax" not in table.saved
    table.seat(3).hold_up()
    table.seat(3).choose("Never mind")
    assert (table.headline, table.card("Cy").badges) == ("Cy takes back the call", ())


def test_a_list_that_is_open_at_rest_crosses_nothing_out_and_ignores_a_second_tap(evening):
    table = evening("edition erben\nseats Ann Ben Cy\n@beside told\ndeal\nAnn card monk\nBen card thief")
    table.seat(3).find("Judge")
    table.seat(3).tap_up()
    table.seat(3).tap_up()
    assert table.saved.endswith("Cy card judge\n")
    table.seat(1).find("Monk")
    assert not table.seat(1).page.barred
    table.seat(1).choose("Monk")
    assert (table.seat(1).page.boxes, "cover" in table.saved) == (("You are", "Monk"), False)


def test_put_right_is_in_the_top_list_and_warns_once_the_cards_have_been_seen(evening):
    table = evening(TOLD + "Ben hoax Ann ex")
    table.vote(Ben="down", Cy="down", Di="down")
    table.wait(timing.BIG_NEWS)
    table["Cy"].choose("Put right", "Take it back")
    assert table.headline == "The cards have been seen. Take it back?"
