"""Leaks to plant at the table, each with a twin game that is known to catch it."""

import logging
from copy import copy
from dataclasses import replace
from unittest.mock import patch

from companion.devices.panels import Panels
from companion.engine.ballot_box import BallotBox
from companion.engine.effects import Sound
from companion.engine.engine import Engine
from companion.evening.consent import Proposal
from companion.evening.play import Play
from companion.games.hoax.menus.moves import HoaxMoves
from companion.games.hoax.rules import corrections
from companion.games.hoax.rules import events as ev
from companion.games.vote.menus.ballot import AnyBallot
from companion.phones.seats.frames import Frames
from companion.phones.seats.guests import Guests
from companion.phones.seats.phone import Phone
from companion.pods.pod import Pod
from companion.rules import game as rules
from companion.scenes.menu import Menu
from companion.scenes.speech import Rehearse, Sentence, Speak
from companion.screens.panel import secret
from companion.words.text import T, join
from tests.secrecy.games import Game
from tests.secrecy.sold_out import SOLD_OUT


def latest_claim_is_true(engine):
    """A leak has to reach past the seams for a secret, so these few do."""
    claims, state = engine.table.story.claims, engine._record.game.state
    return bool(claims) and state.roles[claims[-1].seat] == claims[-1].role


def a_menu_that_knows_the_truth(real, self, seat):
    seen = real(self, seat)
    return seen if latest_claim_is_true(self) else replace(seen, moves={**seen.moves, "illegal": {}})


def a_longer_window_after_a_lie(real, self, now, conditions):
    told = real(self, now, conditions)
    if (clock := self.table.clock) and not latest_claim_is_true(self):
        self._timekeeper.windows._minimum = lambda *_: clock.length + 1
    return told


def a_sound_for_thumb_down(real, self, seat, words):
    if words == ("vote", "down"):
        self._outbox.send(Sound("beat"))
    real(self, seat, words)


def a_ballot_that_shows_the_vote(real, self, place):
    page, engine = real(self, place), self._engine
    return replace(page, title=engine._timekeeper.box._thumbs.get(place - 1, page.title)) if engine.table.vote else page


def a_board_that_shows_sealed_thumbs(real, self, *args, **keywords):
    vote = real(self, *args, **keywords)
    return replace(vote, droppable=(), voters=tuple(seat for seat in vote.voters if self._thumbs.get(seat) != "down"))


def a_logged_move(real, self, seat, words):
    logging.getLogger("companion.engine").debug("%s", words)
    real(self, seat, words)


def a_title_that_depends_on_a_card(real, self, say):
    return replace(real(self, say), title=" " * len(self._engine.observe(1).hand.view.roles[1]))


def an_error_that_knows_the_cards(real, self, move):
    error = real(self, move)
    error.following += (self.state.roles[-1] or "",)
    error.legal = move.words[:1]
    return error


def a_legend_for_barred_roles(real, self, *args, **keywords):
    menu = real(self, *args, **keywords)
    return replace(menu, items=[replace(item, verb="No") if item.barred else item for item in menu.items])


def a_voice_that_knows_a_lie(real, self, now, conditions):
    told = real(self, now, conditions)
    if told and latest_claim_is_true(self):
        self._outbox.send(Speak((Sentence(("Indeed.",)),)))
    return told


def a_proof_made_ahead(real, self, resumed):
    real(self, resumed)
    cards = list(self._record.game.state.roles)
    self._outbox.send(Rehearse("en", lambda: cards))


def a_board_that_counts_right_guesses(real, self, say):
    record = self._engine._record
    right = sum(record.game.state.roles[target] == role for (_, _, target), role in record.guesses.items())
    return replace(real(self, say), toast=" " * right)


def a_hint_that_knows_a_lie(real, self, say):
    board, claims, state = real(self, say), self._engine.table.story.claims, self._engine._record.game.state
    return replace(board, hint="") if claims and state.roles[claims[-1].seat] != claims[-1].role else board


def latest_moves_that_leave_out_a_lie(real, self, say):
    board = real(self, say)
    return board if latest_claim_is_true(self._engine) else replace(board, moves=board.moves[1:])


def a_list_of_moves_that_leaves_out_a_lie(real, self, seat):
    """Only under Look up, where nobody need be looking."""
    seen = real(self, seat)
    if latest_claim_is_true(self):
        return seen
    story = copy(seen.table.story)
    story.moves = story.moves[:-1]
    return replace(seen, table=replace(seen.table, story=story))


def a_correction_that_spares_the_true_card(real, view):
    tree = dict(real(view))
    tree["cover"] = {
        seat: {role: {} for role in roles if role != view.roles[seat]} for seat, roles in tree["cover"].items()
    }
    return tree


def a_card_that_shows_when_put_out(real, self, words):
    real(self, words)
    if words[0] == "out":
        self.table.view.roles[words[1]] = self._record.game.state.roles[words[1]]


def with_its_items(change):
    def page(real, *args):
        item = real(*args)
        return replace(item, opens=lambda: change(item.opens())) if getattr(item, "opens", None) else item

    return AnyBallot, "page", page


def names_in_the_open(menu):
    return replace(menu, items=[replace(item, label=item.boxes[0], boxes=()) for item in menu.items])


def a_first_choice_counts_late(real, self, *args, **keywords):
    vote = real(self, *args, **keywords)
    late = [seat for seat in vote.voters if self._thumbs.get(seat) in vote.question.choices[:1]]
    return replace(vote, missing=(*vote.missing, *late))


def a_frame_with_the_next_seats_card(real, self, guest, *args):
    view, neighbour = real(self, guest, *args), self._evening.scene(self._guests.place_of(guest) % 4 + 1).peek(None)
    view.remark = neighbour.emblem if neighbour else ""
    return view


def a_frame_as_long_as_another_phones_secret(real, self, guest, *args):
    view = real(self, guest, *args)
    view.remark = " " * sum(len(str(phone.controls().secret)) for phone in self._guests.phones.values())
    return view


def a_frame_that_comes_later_after_a_thumb_down(real, self, touch):
    down = self.controls().thumbs and touch.id == self.controls().buttons[1].id
    real(self, touch)
    if down:
        self.notify(" .")


def a_seat_that_peeks_at_its_neighbour(real, self, place):
    return replace(real(self, place), peek=real(self, place % 4 + 1).peek)


def cards(engine):
    return engine._record.game.state.roles


def below(menu, keys, change):
    """The menu, with a change to the list that these keys lead to. A key of None stands for any."""
    if not isinstance(menu, Menu):
        return menu

    def changed(item):
        if not item.opens or keys[0] not in (None, item.key):
            return item
        if keys[1:]:
            return replace(item, opens=lambda: below(item.opens(), keys[1:], change))
        return replace(item, opens=lambda: change(item.key, item.opens()))

    return replace(menu, items=[*map(changed, menu.items)])


def guesses_that_bar_the_true_role(real, self, place):
    def bar(key, menu):
        return replace(menu, items=[replace(it, barred=it.key == cards(self._engine)[key[1]]) for it in menu.items])

    return below(real(self, place), ("guess", None), bar)


def players_sorted_by_card(real, self, place):
    def sort(_, menu):
        return replace(menu, items=sorted(menu.items, key=lambda item: cards(self._engine)[item.key[0]] or ""))

    return below(real(self, place), ("look", "seats"), sort)


def a_question_that_shows_the_sold_clue(real, self, place, question, words):
    sold = [event.roles for event, _ in self._engine._record.game.log if isinstance(event, ev.Shown)]
    real(self, place, join([question, *sold[-1]]) if sold and words == ("answer",) else question, words)


def a_minding_bot_that_waits_before_a_lie(real, self, thought):
    real(self, thought)
    words, seat = thought.words or ("",), thought.seat
    if seat in self._record.minded and words[0] == "claim" and words[1] != cards(self)[seat]:
        self._timekeeper.windows._pacing = self._timekeeper.windows._pacing._replace(
            news_until=self._timekeeper.now + 8_000
        )


def no_hint_in_a_vote_on_the_truth(real, self, say):
    board = real(self, say)
    return replace(board, hint="") if self._engine.table.vote and latest_claim_is_true(self._engine) else board


def a_frame_as_long_as_an_offline_seats_card(real, self, guest, *args):
    view = real(self, guest, *args)
    offline = [phone.scene.peek(None) for phone in self._guests.phones.values() if phone.lost]
    view.remark += " " * sum(len(card.emblem) for card in offline if card)
    return view


def a_secret_page_sent_as_a_difference(real, self, place, frame, urgent):
    real(self, place, replace(frame, secret=False), urgent)


def a_question_that_its_asker_withdraws(real, self, place):
    page = real(self, place)
    return replace(page, down=(T("Withdraw"), page.down[1])) if place == self.motion.mover else page


def a_question_that_thanks_whoever_agrees(real, self, place):
    page = real(self, place)
    return replace(page, title=T("Your vote is in")) if place in self._agreed - {self.motion.mover} else page


def a_record_that_notes_the_thumbs_at_a_drop(real, self, seat):
    if self._timekeeper.box:
        self._dealer.note(f"# {sorted(self._timekeeper.box._thumbs.items())}")
    real(self, seat)


def a_chime_unless_the_clue_is_empty(real, self, now, conditions):
    told = real(self, now, conditions)
    sold = [event.roles for event, _ in self._record.game.log if isinstance(event, ev.Shown)]
    if any(isinstance(event, ev.Sold) for event in told) and sold[-1]:
        self._outbox.send(Sound("turn"))
    return told


def more_time_after_a_change_of_mind(real, self, seat, thumb):
    if self._thumbs.get(seat) != thumb:
        self._full_at = None
    real(self, seat, thumb)


def a_sound_for_a_changed_pick(real, self, seat, words):
    if (
        words[0] == "vote"
        and self._timekeeper.box.prompt.question.choices
        and self._timekeeper.box._thumbs.get(seat, words[1]) != words[1]
    ):
        self._outbox.send(Sound("beat"))
    real(self, seat, words)


def large_type_without_hatching(real, canvas, page):
    with patch.object(secret, "_hatching", (lambda _: iter(())) if page.large else secret._hatching):
        real(canvas, page)


def a_way_back_with_its_own_legend(real, self, *args, **keywords):
    menu = real(self, *args, **keywords)
    return replace(menu, items=[replace(it, hold=False) if it.key == "back" else it for it in menu.items])


# By the game that is known to catch them: the function that each wraps, and with what.
CAUGHT_BY = {
    Game("planned", "ffg", "seat", "pods"): {
        "the board's title depends on a card": (Play, "board", a_title_that_depends_on_a_card),
        "a secret list's way back has its own legend": (Pod, "_with_back_items", a_way_back_with_its_own_legend),
        "a question has another legend for its asker": (Proposal, "page", a_question_that_its_asker_withdraws),
        "a question has another title once agreed to": (Proposal, "page", a_question_that_thanks_whoever_agrees),
    },
    Game("planned", SOLD_OUT, "table", "pods"): {
        "a barred role has another legend": (HoaxMoves, "secret_list", a_legend_for_barred_roles),
        "a clue chimes unless the seller had none left": (Engine, "advance", a_chime_unless_the_clue_is_empty),
    },
    Game("roaming", "vote", "seat", "no panels"): {
        "dropping a voter records the sealed thumbs": (Engine, "drop_voter", a_record_that_notes_the_thumbs_at_a_drop),
    },
    Game("planned", "ffg told", "seat", "dark pods"): {
        "a correction spares the true card": (corrections, "corrections", a_correction_that_spares_the_true_card),
    },
    Game("planned", "vote picks", "table", "pods"): {
        "a changed pick makes a sound": (Engine, "submit", a_sound_for_a_changed_pick),
        "a list of picks starts at its top": with_its_items(lambda menu: replace(menu, shuffled=False)),
        "a list of picks is no secret page": with_its_items(names_in_the_open),
        "the board waits on after one of the picks": (BallotBox, "observe", a_first_choice_counts_late),
    },
    Game("roaming", "ffg", "out", "pods"): {
        "the board counts right guesses": (Play, "board", a_board_that_counts_right_guesses),
        "a list of guesses bars the true role": (Play, "menu", guesses_that_bar_the_true_role),
    },
    Game("roaming", "erben told", "seat", "dark pods"): {
        "a card shows when it is put out": (Engine, "correct", a_card_that_shows_when_put_out),
        "a question shows the clue that was sold": (Play, "_propose_correction", a_question_that_shows_the_sold_clue),
    },
    Game("roaming", "erben", "seat", "both"): {
        "a vote on the truth has no hint": (Play, "board", no_hint_in_a_vote_on_the_truth),
    },
    Game("roaming", "ffg", "seat", "phones"): {
        "a minding bot waits longer before a lie": (Engine, "hear", a_minding_bot_that_waits_before_a_lie),
        "a phone's latest moves leave out a lie": (Play, "board", latest_moves_that_leave_out_a_lie),
        "a hint knows a lie": (Play, "board", a_hint_that_knows_a_lie),
        "a frame's size follows an offline seat's card": (Frames, "_view", a_frame_as_long_as_an_offline_seats_card),
    },
    Game("planned", "erben", "seat", "phones"): {
        "a frame holds the next seat's card": (Frames, "_view", a_frame_with_the_next_seats_card),
        "a frame's size follows another phone's secret": (Frames, "_view", a_frame_as_long_as_another_phones_secret),
        "a thumb down is followed by one more frame": (Phone, "feel", a_frame_that_comes_later_after_a_thumb_down),
        "a phone peeks at its neighbour's card": (Guests, "phone_scene", a_seat_that_peeks_at_its_neighbour),
        "the players are sorted by card": (Play, "menu", players_sorted_by_card),
    },
    Game("planned", "erben", "table", "pods"): {
        "the voice knows a lie": (Engine, "advance", a_voice_that_knows_a_lie),
        "the true cards' sentences are made first": (Engine, "begin", a_proof_made_ahead),
        "the list of moves leaves out a lie": (Engine, "observe", a_list_of_moves_that_leaves_out_a_lie),
        "a menu knows a lie": (Engine, "observe", a_menu_that_knows_the_truth),
        "a window's length knows a lie": (Engine, "advance", a_longer_window_after_a_lie),
        "a thumb down makes a sound": (Engine, "submit", a_sound_for_thumb_down),
        "a ballot shows its vote": (Play, "menu", a_ballot_that_shows_the_vote),
        "the board shows sealed thumbs": (BallotBox, "observe", a_board_that_shows_sealed_thumbs),
        "a changed thumb delays the count": (BallotBox, "cast", more_time_after_a_change_of_mind),
        "a secret in large type is not hatched": (secret, "draw", large_type_without_hatching),
        "moves are logged": (Engine, "submit", a_logged_move),
        "an error quotes a card": (rules.Game, "_refusal", an_error_that_knows_the_cards),
        "a secret page goes over the bus as a difference": (Panels, "show", a_secret_page_sent_as_a_difference),
    },
}
LEAKS = {name: leak for leaks in CAUGHT_BY.values() for name, leak in leaks.items()}
