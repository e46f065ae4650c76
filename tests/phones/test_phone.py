"""Playing on a phone: which taps count, what is sent of a secret, and that every game can be played."""

from random import Random

import pytest

from companion.games.vote.presets import shipped
from companion.rules.moves import Move, branch, wander
from companion.settings import timing
from companion.settings.settings import Settings
from tests.conftest import long
from tests.gallery.tour_votes import AVALON

CLAIM = "Ann claim cousin take cash"


def test_a_claim_takes_three_taps_and_every_phone_hears_of_it(table):
    table["Ann"].choose("Claim", "Cousin", "1 cash")
    assert {phone.view["board"]["headline"] for phone in table.guests} == {table.headline}
    assert table.record.lines[-1] == CLAIM


def test_hoax_is_held_and_a_finger_on_it_stops_the_clock(table):
    table.say(CLAIM)
    cy, hoax = table["Cy"], table["Cy"].sheet["pinned"]
    table.wait(timing.GUARD)
    for _ in range(5):
        cy.tap(hoax["id"])
    assert table.board.clock.since is not None
    cy.send("press", hoax["id"])
    assert table.board.clock.since is None
    cy.send("take", hoax["id"], held=hoax["hold"] - 1)
    assert not table.board.vote
    cy.take(hoax)
    assert table.headline == "Cy calls Hoax on Ann"


def test_hoax_can_be_called_from_inside_any_list(table):
    table["Cy"].choose("Look up", "Roles")
    table.say(CLAIM)
    table["Cy"].choose("HOAX")
    assert table.headline == "Cy calls Hoax on Ann"


def test_a_hold_that_began_on_one_claim_does_not_doubt_the_next(table):
    table.say(CLAIM)
    first = table["Di"].sheet["pinned"]
    table.say("Ann end", "Ben claim cousin take cash")
    table["Di"].take(first)
    assert (table.board.vote, table["Di"].sheet["pinned"]["id"] > first["id"]) == (None, True)


def test_a_tap_that_arrives_twice_counts_once(table):
    ann = table["Ann"]
    ann.menu()
    pace = ann.button("Pace")["id"]
    ann.tap(pace)
    ann.tap(pace)
    assert ann.button("Pace")["label"] == "learning"


def test_a_tap_does_nothing_just_after_a_change_that_another_player_caused(table):
    table["Ben"].menu("Pause")
    go_on = table["Ann"].button("Go on")["id"]
    table["Ann"].send("take", go_on)
    assert table.headline == "Paused"
    table["Ann"].choose("Go on")
    assert table.headline != "Paused"


def test_a_phone_can_take_only_what_it_is_offered(table):
    lines, ben = list(table.record.lines), table["Ben"]
    offered = {button["id"] for button in ben.buttons} | {ben.sheet["menu"]}
    table.wait(timing.GUARD)
    for id in set(range(-2, 200)) - offered:
        ben.send("take", id, held=9_000)
    assert (table.record.lines, ben.sheet["depth"], ben.sheet["secret"]) == (lines, 0, [])


@pytest.mark.parametrize("wiring", [None, "6-seats"])
def test_no_phone_is_offered_the_self_test_or_the_switch(hosted, wiring):
    (ann,) = hosted(wiring=wiring).join(Ann=1)
    ann.menu()
    assert "My seat" in ann.labels
    assert not {"Self-test", "Shut down"} & set(ann.labels)


# Secrets


def test_a_card_is_sent_only_while_it_is_held_and_never_for_long(table):
    ann = table["Ann"]
    resting = ann.view
    assert (ann.peek(), ann.view) == (["Lover"], resting)
    ann.send("peek", ann.sheet["card"])
    table.wait(timing.PEEK)
    assert ann.view == resting


def test_a_frame_is_as_long_with_one_card_as_with_another(hosted):
    def held(card):
        ann = hosted(f"edition ffg\nseats Ann Ben Cy\ndeal {card} butler chef\nposition")["Ann"]
        ann.send("peek", ann.sheet["card"])
        return ann.frame

    short, long = held("ex"), held("gardener")
    assert (short != long, len(short)) == (True, len(long))


def test_a_secret_does_not_come_back_with_the_phone(table):
    ann = table["Ann"]
    ann.choose("Accuse", "Ben")
    ann.send("peek", ann.sheet["card"])
    assert (ann.sheet["private"], bool(ann.sheet["secret"])) == (True, True)
    ann.connect()
    assert (ann.sheet["private"], ann.sheet["secret"], ann.sheet["depth"]) == (False, [], 0)


def test_a_clue_is_held_to_be_read_and_then_forgotten(table):
    ann = table["Ann"]
    table.say("Ann investigate Ben")
    ann.choose("Read it")
    assert (ann.labels, ann.sheet["secret"]) == (["Forget"], [])
    clue = ann.peek("veil")
    assert (len(clue), "Gardener" in clue) == (4, True)
    ann.choose("Forget")
    assert "Read it" not in ann.labels


def test_a_role_that_is_barred_looks_like_the_rest_until_the_card_is_held(hosted):
    def cover_list(card):
        table = hosted(f"edition erben\nseats Ann Ben Cy\ndeal {card} monk judge")
        table["Ann"].choose("Cover a role")
        return table, table["Ann"]

    (table, thief), (_, farmer) = cover_list("thief"), cover_list("farmer")
    assert thief.frame == farmer.frame
    assert thief.peek() == ["Thief", "Thief"]
    thief.choose("Thief")
    assert (thief.sheet["notice"].startswith("Not that one."), thief.sheet["private"]) == (True, True)
    assert "cover" not in table.saved


def test_a_ballot_is_the_same_whichever_thumb_was_pressed(hosted, table):
    def voted(table, thumb):
        table.say(CLAIM, "Cy hoax")
        table.vote(False, Ben=thumb)
        return table["Ben"]

    up, down = voted(hosted(table.saved), "up"), voted(table, "down")
    assert (up.frame, up.sheet["lines"][0]) == (down.frame, "Your vote is in")


# Every game


@pytest.mark.parametrize(("edition", "language"), [("ffg", "de"), ("erben", "fr"), ("eon", "it")])
def test_a_whole_game(hosted, edition, language):
    table = hosted(settings=Settings(edition=edition, language=language), bots=1)
    ann, *_ = table.join(Ann=1, Ben=2, Cy=5)
    if edition != "eon":
        ann.follow("length")
    ann.follow("start")
    table.play_to_the_end(Random(1))
    assert all(phone.view["board"]["crowned"] for phone in table.guests)


@pytest.mark.parametrize("cards", [long("deal"), "told", "ask"])
def test_a_round_beside_the_box(hosted, cards):
    table, rng = hosted(settings=Settings(edition="erben"), mode="beside"), Random(2)
    ann, *_ = table.join(Ann=1, Ben=2, Cy=3)
    ann.follow(*["cards"][: cards != "deal"])
    ann.follow(*["cards"][: cards == "ask"])
    ann.follow("start")
    for _ in range(400):
        if not table.state.victors:
            table.play_on(rng)
    assert (table.record.setup.cards, not table.state.victors) == (cards, False)


@pytest.mark.parametrize("preset", shipped())
def test_a_preset_is_played_from_the_lobby(hosted, preset):
    table, rng = hosted(preset=preset), Random(1)
    table.join(Ann=1, Ben=2, Cy=3, Di=4, Eve=5)[0].follow("start")
    for _ in range(14):
        table.play_on(rng, the_next_step)
    assert len(table.state.past_votes) >= 3
    assert {len(phone.view["board"]["tracks"]) for phone in table.guests} == {len(table.board.tracks)} != {0}


def test_a_title_that_all_items_share_is_said_once_and_any_other_stays_with_its_item(hosted, table):
    table["Ann"].choose("Claim")
    assert (table["Ann"].sheet["title"], {each["title"] for each in table["Ann"].buttons}) == ("Claim a role", {""})
    ann = hosted(AVALON)["Ann"]
    ann.choose("Last votes")
    assert (ann.sheet["title"], ann.buttons[0]["title"]) == ("Last votes", "Vote 5 · Quest 3")


def the_next_step(lookahead, people, rng):
    (stage,) = lookahead.stages
    verbs = "runoff", "next", "propose", "policy", "appoint", "execute", "restart"
    verb, seat, tree = next((v, seat, tree) for v in verbs for seat, tree in stage.prompt.offers.items() if v in tree)
    return Move(seat, (verb, *wander(branch(tree, verb), rng)))


@pytest.mark.parametrize("edition", ["ffg", "erben", "eon"])
def test_a_lesson_is_followed_by_what_the_phones_say(hosted, edition):
    table = hosted(settings=Settings(edition=edition))
    phones = table.join(Ann=1, Ben=2)
    phones[0].choose("Learn to play")
    for _ in range(300):
        table.wait(timing.GUARD + timing.LATE_ANSWER)
        if not any(table.board.splash or do_as_told(phone) for phone in phones) and table.board.vote:
            table.wait(1_000)
    assert table.board.splash, table.board.text()


def do_as_told(phone):
    sheet, tip = phone.sheet, phone.view["board"]["coach"]
    signs = [button["label"] for button in sheet["buttons"] if button["pointed"]]
    signs += ["HOAX"] * (sheet["title"] == "Choose HOAX")
    if sheet["thumbs"] and sheet["lines"][-1].startswith("tap the thumb"):
        phone.thumb(sheet["lines"][-1].split()[-1])
    elif sheet["veil"]:
        phone.peek("veil")
        phone.choose("Forget")
    elif wanted := [label for label in ("Go on", "Start the vote") if label in phone.labels] + signs:
        phone.choose(wanted[0])
    elif "Read it" in tip and "Read it" in phone.labels:
        phone.choose("Read it")
    elif phone.place in [seat["place"] for seat in phone.view["board"]["seats"] if seat["awaited"]] and phone.labels:
        phone.take(sheet["buttons"][0])  # the only way on
    else:
        return False
    return True


def test_each_phone_has_its_own_language(table):
    table["Ben"].menu("My seat", "Language")
    table.say(CLAIM)
    ann, ben = (table[name].view for name in ("Ann", "Ben"))
    assert (ann["board"]["headline"], ann["words"]["card"]) == (table.headline, "My card")
    assert (ben["board"]["headline"], ben["words"]["card"]) == (
        table.console.table.evening.board("de").headline,
        "Meine Karte",
    )
