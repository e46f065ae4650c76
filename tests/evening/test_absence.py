"""Who must agree, and who counts as away."""

import os
from random import Random

import pytest

from companion.engine.lookahead import Lookahead
from companion.evening.presence import Presence
from companion.games.hoax.ruleset import RULESET
from companion.records.record import parse
from companion.scenes.widgets import Badge
from companion.settings import timing
from companion.settings.settings import Settings
from companion.sim.driver import random_move
from tests.conftest import POSITION, long

BOT = Badge("bot", "Bot")
FIVE = "edition ffg\nseats Ann Ben Cy Di Eve\ndeal lover gardener butler chef ex\nposition\n"
WON = "Ann claim lover take evidence\nBen hoax\nBen vote down\nCy vote down\nDi vote down\n"


def names(table):
    return [seat.name for seat in table.board.seats if seat.name]


def taps(table, *places, button="up"):
    table.wait(timing.GUARD)
    for place in places:
        table.seat(place).stroke(button, 80)


# Consent


@pytest.mark.parametrize(("answer", "card"), [("up", ("Butler",)), ("down", ())])
def test_a_card_moves_only_as_its_owner_says(table, answer, card):
    table.seat(5).choose("Move here", "Cy")
    taps(table, 1, 2, 4)
    table.wait(seconds=20)
    assert table.seat(5).peek().boxes == ()
    taps(table, 3, button=answer)
    assert table.seat(5).peek().boxes == card


def test_an_owner_who_was_slow_to_move_is_still_given_the_whole_wait(table):
    table.wait(timing.ABSENT)
    table.seat(5).choose("Move here", "Ann")
    taps(table, 2, 3, 4)
    table.wait(seconds=25)
    assert table.seat(5).peek().boxes == ()
    table.wait(seconds=5)
    assert table.seat(5).peek().boxes == ("Lover",)


def test_a_free_seat_takes_no_card_from_an_empty_room(table):
    for _ in range(2):
        table.seat(5).choose("Move here", "Cy")
        table.wait(2 * timing.ABSENT)
    assert table.seat(5).peek().boxes == ()


def test_no_screen_tells_who_has_agreed(evening):
    scenes = []
    for mover, seconder in ((1, 2), (3, 4)):
        table = evening(POSITION + "Ann claim ex take cash")
        table.seat(mover).menu("Undo")
        taps(table, seconder)
        scenes.append(table.scene)
    assert scenes[0] == scenes[1]
    assert table.board.prompt.startswith("Agreed: 2 of 4")


def test_somebody_who_is_said_to_have_left_can_say_otherwise(table):
    table.seat(1).menu("Someone left", "Di", "A bot plays on")
    taps(table, 2, 3)
    taps(table, 4, button="down")
    table.wait(timing.ABSENT)
    assert table.seat(4).peek().boxes == ("Chef",)


def test_those_present_carry_it_when_two_have_walked_off(evening):
    table = evening(FIVE)
    table.seat(1).menu("Someone left", "Di", "Deal again")
    taps(table, 2, 3)
    table.wait(timing.ABSENT)
    assert names(table) == ["Ann", "Ben", "Cy", "Eve"]
    table.seat(1).menu("Someone left", "Eve", "Deal again")
    taps(table, 2, 3)
    table.wait(timing.LAST_WORD)
    assert names(table) == ["Ann", "Ben", "Cy"]


def test_anyone_starts_the_vote_of_a_caller_whose_panel_is_lost(table):
    table.say("Ann claim ex take cash", "Cy hoax")
    table.plug(3, False)
    table.wait(seconds=3)
    assert table.seat(2).label == "Start the vote"


# The lobby


@pytest.mark.parametrize("how", ["unplugged", "silent"])
def test_the_choosing_passes_on_from_a_host_who_is_away(evening, how):
    table = evening()
    table.sit(1, 2, 3, 4)
    table.plug(1, how == "silent")
    table.wait(timing.ABSENT if how == "silent" else 3_000)
    table.seat(2).set("Edition", "Hoax 1981")
    assert (table.board.title, table.board.detail) == ("Hoax 1981", "Anyone picks the game with ▼")


def test_the_lobby_goes_on_without_somebody_who_left(evening):
    table = evening()
    table.sit(1, 2, 3)
    table.seat(2).menu("Someone left", "Ann")
    table.agree(silent=[1])
    assert (names(table), table.board.detail) == (["Ben", "Cy"], "Ben picks the game with ▼")


def test_a_latecomer_is_seated_in_the_lobby_when_the_game_is_ended(table):
    table.seat(6).choose("Join", "Finn")
    table.seat(1).menu("End the game")
    table.agree()
    assert names(table) == ["Ann", "Ben", "Cy", "Di", "Finn"]


# Between rounds


@pytest.mark.parametrize(("goal", "title"), [(1, "Round 1"), (4, "Round 2")])
def test_the_rest_go_on_without_somebody_who_never_gets_ready(evening, goal, title):
    table = evening(f"option goal {goal}{POSITION}{WON}")
    taps(table, 1, 2, 3)
    table.wait(timing.ABSENT)
    table.seat(2).choose("Go on", "Go on")
    table.agree(silent=[4])
    assert (names(table), table.board.title) == (["Ann", "Ben", "Cy"], f"Hoax 2016 · {title}")


def test_whoever_is_ready_to_play_again_can_still_go_to_the_lobby(evening):
    table = evening(f"option goal 1{POSITION}{WON}")
    taps(table, 1, 2, 3)
    table.seat(1).choose("To the lobby")
    table.seat(4).choose("To the lobby")
    assert table.headline == "4 players at the table"


@pytest.mark.parametrize("header", ["", "@beside deal"])
def test_a_player_who_is_out_leaves_and_the_round_goes_on(evening, header):
    table = evening(f"{header}\nedition ffg\nseats Ann Ben Cy Di\ndeal lover gardener butler chef\nposition")
    table.say("Ann accuse Ben ex")
    table.seat(1).menu("Leave", "Go on")
    assert (table.card("Ann").note, table.seat(1).peek().boxes) == ("Has left", ())
    later = evening(state=table.launch.state)
    later.seat(2).choose("Resume")
    later.say("Ben accuse Cy ex", "Cy accuse Di ex")
    taps(later, 2, 3, 4)
    assert (names(later), later.board.title) == (["Ben", "Cy", "Di"], "Hoax 2016 · Round 2")
    assert "@bot" not in later.saved


def test_no_vote_waits_for_a_ghost_who_has_left(evening):
    table = evening("edition erben\nseats Ann Ben Cy Di\noption ghosts on\ndeal thief monk baron judge\nposition")
    table.say("Ann accuse Ben thief")
    table.seat(1).menu("Leave", "Go on")
    table.say("Ben claim thief", "Cy hoax")
    table.vote(Di="down")
    assert table.headline == "Caught! Ben is not the Thief"
    assert "Ann vote away" in parse(table.saved).lines


def test_bots_make_up_the_number_when_too_few_are_left(evening):
    table = evening("edition ffg\nseats Ann Ben Cy\ndeal lover gardener butler\nposition\nAnn accuse Ben ex")
    table.seat(1).menu("Leave", "Go on")
    table.say("Ben accuse Cy butler")
    assert table.seat(2).page.rows == ("This game takes", "3 to 6 players")
    table.seat(2).choose("Fill up with bots")
    table.agree()
    assert [(seat.name, seat.score) for seat in table.board.seats] == [("Bolt", 0), ("Ben", 3), ("Cy", 0)]


def test_the_rounds_count_on_through_a_join_a_leave_and_a_cut(evening):
    table = evening(POSITION + WON)
    table.seat(6).choose("Join", "Finn")
    taps(table, 1, 2, 3, 4)
    assert table.board.title.endswith("Round 2")
    table.seat(2).menu("Leave", "Deal again")
    table.agree()
    later = evening(state=table.launch.state)
    later.seat(1).choose("Resume")
    assert later.board.title.endswith("Round 2")


# Any seats, at any moment


class Stayers:
    """Those who are left. They read their screens, and never end the game unless too few are there to play it."""

    def __init__(self, table, here, gone):
        self.table, self.here, self.gone = table, here, gone
        self.first = table.seat(here[0])

    def labels(self):
        seen = []
        for _ in range(16):
            seen.append(self.first.label)
            self.first.tap_down()
        return seen

    def take_any(self, *labels):
        self.table.wait(timing.GUARD)
        offered = self.labels()
        wanted = next((label for label in labels if label in offered), None)
        if wanted:
            self.first.choose(wanted)
        return wanted

    def calm_down(self):
        """Sit out a question, a self-test or a reveal, and leave a pause, a lesson or "Resume?"."""
        table = self.table
        table.wait(seconds=130)
        for _ in range(3):
            if self.first.label in ("Done", "Go on", "Resume") and not table.board.coach:
                self.first.choose(self.first.label)
        if table.board.coach:
            self.first.menu("End the lesson")

    def drop_the_absent(self):
        for _ in range(12):
            seated = (seat for seat in self.table.board.seats if seat.name and seat.note != "Has left")
            absent = [seat.name for seat in seated if seat.place in self.gone and BOT not in seat.badges]
            if not absent:
                return
            self.first.menu()
            if self.take_any("Someone left") and self.take_any(absent[0]) and not self.table.board.splash:
                self.take_any("Go on", "Deal again", "A bot plays on", "End the game")
            if self.table.board.prompt.startswith("Agreed"):
                taps(self.table, *self.here)
            self.table.wait(timing.ABSENT + 1_000)
        raise AssertionError(f"stuck with {absent} at {self.table.board.text()}")


def some_moment(evening, rng, mode):
    settings = Settings(edition=rng.choice(["ffg", "erben", "eon"]))
    table = evening(settings=settings, mode=mode, seed=rng.random())
    table.sit(1, 2, 3, 4, 5)
    phase = rng.choice(["lobby", "lesson", "play", "play", "play", "vote", "interval", "end"])
    if phase == "lesson" and mode == "game":
        table.seat(1).choose("Learn to play", "Go on")
    if phase in ("lobby", "lesson"):
        return table
    table.seat(1).make(("start",))
    reached = {
        "vote": lambda: table.board.vote,
        "interval": lambda: table.state.victors,
        "end": lambda: table.state.winners,
    }.get(phase, lambda: False)
    for _ in range(rng.randrange(8) if phase == "play" or mode == "vote" else 60):
        if reached() or table.state.winners:
            break
        table.play_on(rng, accusing if phase in ("interval", "end") else None)
    match rng.choice(["", "", "Pause", "Undo", "Self-test", "cut", "ballot", "untimed"]):
        case "cut" if not table.state.winners:
            return evening(state=table.launch.state, settings=settings, mode=mode)
        case "ballot" if table.board.vote:
            table.open_vote()
        case "untimed" if mode == "game":
            table.seat(1).menu()
            table.seat(1).set("Pace", "untimed")
        case "Undo" if not table.board.vote and (mode != "beside" or table.record.last_mover is not None):
            table.seat(rng.randint(1, 5)).menu("Undo")
        case "Pause" | "Self-test" as item if item == "Self-test" or not table.state.winners:
            table.seat(rng.randint(1, 5)).menu(item)
    return table


def accusing(lookahead, people, rng):
    moves = (random_move(lookahead, people, rng, RULESET.random_play) for _ in range(20))
    return max(moves, key=lambda move: bool(move and move.words[0] == "accuse"))


QUICK_SEEDS = range(3)
LONG_SEEDS = range(QUICK_SEEDS.stop, int(os.environ.get("HOAX_ABSENCES", "12")))


@pytest.mark.parametrize("seed", [*QUICK_SEEDS, *map(long, LONG_SEEDS)])
@pytest.mark.parametrize("mode", ["game", "beside", "vote"])
def test_whoever_falls_silent_or_loses_a_panel_the_rest_reach_a_game_or_the_lobby(evening, mode, seed):
    walk_off(evening, mode, seed)


def test_a_table_that_waits_for_ever_is_caught(evening, monkeypatch):
    monkeypatch.setattr(Presence, "advance", lambda *_: None)
    with pytest.raises(AssertionError, match="stuck"):
        for seed in QUICK_SEEDS:
            walk_off(evening, "game", seed)


def walk_off(evening, mode, seed):
    rng = Random(f"{mode} {seed}")
    table = some_moment(evening, rng, mode)
    gone = rng.sample(range(1, 6), rng.randint(1, 4))
    for place in gone:
        table.plug(place, rng.random() < 0.5)
    stayers = Stayers(table, [place for place in range(1, 6) if place not in gone], gone)
    stayers.calm_down()
    stayers.drop_the_absent()
    if table.board.splash:
        stayers.first.set("Language", "Deutsch")  # one of the host's choices
        assert table.headline.endswith("am Tisch")
        return
    saved, patience = table.saved, iter(range(5))
    while table.saved == saved and not table.board.splash:
        assert next(patience, None) is not None, table.board.text()
        if table.state.victors:
            table.wait(timing.REVEAL)
            for place in stayers.here:
                Stayers(table, [place], gone).take_any(
                    "Next round", "Play again", "Fill up with bots", "To the lobby", "End the game"
                )
                if table.asked:
                    table.agree(silent=gone)
        elif table.board.vote:
            table.play_on(rng)
        else:
            if move := random_move(Lookahead.of(table.record.game), table.people, rng, RULESET.random_play):
                table.seat(table.record.places[move.seat]).make(move.words)
            taps(table, *(place for place in stayers.here if table.seat(place).label == "Pass"))
            table.wait(seconds=7)
