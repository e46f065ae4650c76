"""A seat's top list: its ordinary next step, then HOAX, then the rest."""

from dataclasses import replace
from functools import partial

from companion.games.hoax.claims import ANSWERS
from companion.games.hoax.guesses import guesses_item
from companion.games.hoax.menus import lookups
from companion.games.hoax.menus.ballot import BelieveOrHoax
from companion.games.hoax.menus.moves import HoaxMoves
from companion.games.hoax.observation import HoaxClue, HoaxObservation
from companion.modes.news import news_item
from companion.modes.surroundings import Submit, Surroundings
from companion.rules.moves import Word, one_of
from companion.rules.prompts import Topic
from companion.scenes.menu import Item, Menu, ThumbPage, two_at_most
from companion.words.names import group
from companion.words.text import Gesture, Phrase, T


class HoaxTopList:
    """The builder of one seat's top list, for one observation."""

    def __init__(self, seen: HoaxObservation, submit: Submit, around: Surroundings, moves: type[HoaxMoves]) -> None:
        self.seen = seen
        self.submit = submit
        self.around = around
        self.moves = moves(seen, submit)
        self.table = seen.table
        self.story = seen.table.story
        self.view = seen.table.view
        self.setup = self.view.setup
        self.seat = seen.seat
        self.name = self.setup.names[seen.seat]

    def menu(self) -> Menu | ThumbPage:
        """The seat's top list or, while it votes, its thumbs."""
        steps = [*self._waiting(), *(self._coronation() or self.around.between_rounds)]
        if self.table.vote:
            page = BelieveOrHoax(self.setup, self.table.vote).page(self.seen, self.submit, self.around.equipment)
            if isinstance(page, ThumbPage):
                return page
            steps.append(page)
        if not self.seen.queued:
            steps += [self._step(verb) for verb in self.seen.moves if self.moves.verbs[verb].step]
        answers = [self._other(verb) for verb in ANSWERS if verb in self.seen.moves]
        fresh_clues, old_clues = self._unread_clues()
        first, *rest = self._pressing(steps, answers, fresh_clues)
        hoax = replace(self._hoax(), pinned=True)
        look_up = lookups.look_up(self.seen, self.around)
        return Menu(
            self.name,
            two_at_most([first, hoax, *rest, *self._optional_moves(), *old_clues, *self._hurrying(), look_up]),
            key=self.view.round,
            withdraw=partial(self.submit, ("withdraw",)) if self.seen.queued else None,
            about=len(self.story.claims) if self.view.has_a_say(self.seat) else None,
        )

    def _pressing(self, steps: list[Item], answers: list[Item], clues: list[Item]) -> list[Item]:
        """The items that head the list. With nothing to do, the only one is the latest news."""
        items = [*steps, *answers, *clues]
        guessing = self._guessing()
        if not items and (self.table.reveal or self.table.suspense or not guessing):
            return [news_item(self.table, self.around, self._status(), len(self.story.claims)), *guessing]
        items += guessing
        first, *rest = items
        if first in clues:  # a peek at rest always shows the card
            first.key = "read"
        elif rest and first.key in ("claim", "end") and rest[0] in (*answers, *clues):
            first.detail = _or_else(rest[0].label, first.detail)
        elif first.key == "end" and "investigate" in self.seen.moves and not rest:
            first.detail = _or_else(self.moves.verbs["investigate"].label, first.detail)
        return items

    def _optional_moves(self) -> list[Item]:
        """The moves that are neither the seat's next step, nor an answer to an action, nor HOAX."""
        verbs = [verb for verb in self.seen.moves if verb != "hoax" and verb not in ANSWERS]
        return [self._other(verb) for verb in verbs if not self.moves.verbs[verb].step]

    def _unread_clues(self) -> tuple[list[Item], list[Item]]:
        """The items of the clues that have come since the latest claim, and those of the older ones."""
        if self.table.end:
            return [], []
        heard = len(self.story.claims)
        fresh = [self._clue(clue) for clue in self.seen.unread if clue.view.claims_heard == heard]
        old = [self._clue(clue) for clue in self.seen.unread if clue.view.claims_heard != heard]
        return fresh, old

    def _status(self) -> Phrase:
        """The title for a seat that has nothing to do."""
        table = self.table
        if self.seat not in self.view.live:
            return T("{who}: out", who=self.name)
        if self._fresh_deal():
            return Gesture(pod=T("Hold ▲+▼: your card"))
        if table.topic is not Topic.FLOOR and len(table.deciding) == 1 and not self.around.equipment.has_screen:
            return T("Waiting for {names}", names=self.setup.names[table.deciding[0]])
        return self.name

    def _fresh_deal(self) -> bool:
        """Whether the console has dealt this round's cards, and nobody has claimed or gone out since."""
        view = self.view
        dealt = self.setup.cards == "deal" and view.round > 0 and view.round_winner is None
        return dealt and not self.story.claims and len(view.live) == len(self.setup.names)

    def _step(self, verb: Word) -> Item:
        """The item of the seat's next step. While the others have their time to answer a claim, that is its title."""
        item = self.moves.top(verb)
        claims = self.story.claims
        news, _ = self.story.brief
        if self.table.on_turn == self.seat:
            item.title = T("Your turn")
            if self._fresh_deal():  # a pod has only the title in which to say how the card is seen
                item.title = Gesture(pod=self._status(), touch=item.title)
                item.detail = Gesture(pod=T("Your turn"), touch=item.detail)
        elif claims and claims[-1].seat != self.seat and self.table.windows and news and not self.table.summoned:
            item.title = Gesture(pod=news)
            if verb == "claim":
                item.detail = T("You are next")
        elif self._fresh_deal():
            item.title = self._status()
        elif verb == "end" and self.table.on_turn is not None:
            item.title = T("{who}'s turn", who=self.setup.names[self.table.on_turn])
            item.detail = T("Yours is still open")
        elif verb == "claim" and self.seat in self.table.up_next:
            item.detail = T("You are next")
        else:
            item.title = T("{who}, your move", who=self.name)
        return item

    def _other(self, verb: Word) -> Item:
        """The item of a move that is not the seat's next step. On a pod, an objection has the claim for its title."""
        item = self.moves.top(verb)
        if verb in self.seen.objections:
            item.objection = True
            against = T("Against {who}", who=self.setup.names[self.story.actor]) if verb in ANSWERS else ""
            item.title = Gesture(pod=self.story.brief[0] or against)
            item.about = len(self.story.claims) if item.act else None
        if verb == "immune" and (fine := self.story.latest_fine):
            item.title = T("Fined: {tokens}", tokens=fine)
        return item

    def _hoax(self) -> Item:
        """The HOAX item. A pod always has it, and it says why when it cannot be used."""
        if "hoax" in self.seen.moves:
            return self.moves.hoax()
        is_silenced = self.seat not in self.view.live and not self.view.voices[self.seat]
        if is_silenced:
            why_not = T("You are out")
        elif self.view.hoax_card == self.seat and self.view.round_winner is None:
            why_not = T("You hold the hoax card")
        else:
            why_not = T("Nothing to doubt")
        is_dead = bool(is_silenced or self.table.end or self.table.vote or self.table.reveal or self.table.staged)
        return Item("no hoax", T("HOAX"), why_not, fleeting=True, pod_only=is_dead)

    def _clue(self, clue: HoaxClue) -> Item:
        hand = self.seen.hand
        pages = lookups.clue_pages(hand, clue, forget=partial(self.submit, ("forget", str(clue.number))))
        return Item(
            ("clue", clue.number),
            T("Read it"),
            lookups.clue_subject(hand, clue),
            opens=lambda: Menu("", pages),
            title=self.story.brief[0],
            verb=T("Open"),
            words=("forget",),
        )

    def _guessing(self) -> list[Item]:
        """The item with which a player who is out guesses the cards or, after the round, all read the guesses."""
        view = self.view
        if self.table.end and self.table.end.guessed:
            return [guesses_item(self.setup.names, self.table.end.guessed)]
        hidden = [seat for seat in view.live if view.roles[seat] is None]
        if self.seat in view.live or self.table.end or self.setup.beside or not hidden:
            return []
        unguessed = [seat for seat in hidden if seat not in self.seen.guessed]
        start = ("guess", unguessed[0]) if unguessed else None
        players = partial(Menu, T("Whose role?"), [self._guess(seat) for seat in hidden], start=start)
        title = T("Out, and unbeaten") if self.seat in self.story.unbeaten else T("You are out")
        return [Item("guess", T("Guess the roles"), T("Answers at the end"), opens=players, title=title, browse=True)]

    def _guess(self, seat: int) -> Item:
        name = self.setup.names[seat]
        title = T("{who} is the...", who=name)
        roles = partial(self.moves.secret_list, title, ("guess", seat), one_of(self.setup.roles), picks=1)
        detail = T("Guessed. Change it?") if seat in self.seen.guessed else T("Not guessed yet")
        return Item(("guess", seat), name, detail, opens=roles, led=True, player=self.table.places[seat])

    def _hurrying(self) -> list[Item]:
        """The item with which a person who is out has the bots hurry to the round's end, or stop hurrying."""
        table = self.table
        if not table.watched or table.end:
            return []
        if self.seat not in table.impatient:
            return [Item("hurry", T("Hurry the bots"), T("To the round's end"), partial(self.submit, ("hurry", "on")))]
        patient = [self.setup.names[seat] for seat in table.people if seat not in table.impatient]
        detail = T("Waiting for {names}", names=group(patient)) if patient else T("The bots are hurrying")
        return [Item("no hurry", T("No hurry"), detail, partial(self.submit, ("hurry", "off")))]

    def _waiting(self) -> list[Item]:
        """The item of a seat whose move is queued, or that is asked to pass."""
        if queued := self.seen.queued:
            return [Item("queued", title=self.moves.verbs[queued[0]].label, detail=T("Waiting for objections"))]
        if self.seat not in self.table.to_pass:
            return []
        keep_silent = partial(self.submit, ("pass",))
        title = self.story.brief[0]
        return [Item("pass", T("Pass"), T("Nothing to say?"), keep_silent, title=title, about=self.table.step)]

    def _coronation(self) -> list[Item]:
        """The item with which the winner names who brings the crown."""
        if self.table.end is None or self.table.end.closer != self.seat:
            return []
        title = T("{who} wins", who=self.name)
        crowners = [
            Item(
                other,
                name,
                T("Who crowns you?"),
                partial(self.submit, ("close", other)),
                player=self.table.places[other],
            )
            for other, name in enumerate(self.setup.names)
            if other != self.seat
        ]
        return [
            Item("crown", T("Be crowned"), T("The throne is yours"), opens=lambda: Menu(title, crowners), title=title)
        ]


def _or_else(label: Phrase, detail: Phrase) -> Phrase:
    """The detail of a first item. A pod shows one item at a time, so there it points to the one that follows HOAX."""
    return Gesture(T("Or ▼▼: {item}", item=label), detail)
