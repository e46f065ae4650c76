"""Comings and goings in a game: latecomers, a move to another seat, leavers, and going on between rounds."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from companion.engine.engine import Engine
from companion.evening import seating
from companion.evening.consent import Motion, Stakeholders
from companion.evening.phase import Moment, Player, Requests
from companion.evening.preferences import Preferences
from companion.evening.seat_menus import comfort_item, name_entry, name_menu
from companion.modes.mode import Mode
from companion.scenes.menu import Action, Item, Menu
from companion.words.names import group, points
from companion.words.text import Phrase, T


class Roster:
    """The roster says who is in the game, and starts a new record whenever the players change."""

    def __init__(
        self, engine: Engine, mode: Mode, requests: Requests, preferences: Preferences, places: Sequence[int]
    ) -> None:
        self._places = places
        self._engine = engine
        self._mode = mode
        self._has_deals = engine.table.setup.edition.has_deals
        self._requests = requests
        self._preferences = preferences
        self._moment = Moment()
        self._for_the_lobby: set[int] = set()  # the seats that want it, once everyone has read the game's end

    @property
    def people(self) -> dict[int, str]:
        table = self._engine.table
        return {table.places[seat]: table.setup.names[seat] for seat in table.people}

    @property
    def lobby_is_next(self) -> bool:
        return bool(self._for_the_lobby)

    def name_at(self, place: int) -> str | None:
        """The person at a place: a player, a latecomer, or somebody for whom a bot plays."""
        table = self._engine.table
        if place in table.places:
            seat = table.places.index(place)
            if seat in table.people or seat in table.minded or seat in table.replaced:
                return table.setup.names[seat]
        return table.latecomers.get(place)

    def stakeholders(self) -> Stakeholders:
        table = self._engine.table
        minded = {table.places[seat] for seat in table.minded}
        return Stakeholders(self.people.keys() | minded, minded, in_game=True)

    def follow(self, moment: Moment) -> None:
        """Take note of how things stand. A latecomer who has long been out of reach leaves the queue."""
        self._moment = moment
        if not self._engine.table.view.winners:  # the win may have been taken back
            self._for_the_lobby.clear()
        for place in self._engine.table.latecomers:
            if place not in self._places or place in moment.unreachable & moment.away:
                self._engine.queue(place)

    def deal_if_due(self) -> bool:
        """Go on once all are ready: to the lobby, to a new record or to the next deal.

        This gives True if the same engine has a new round to tell.
        """
        table = self._engine.table
        if not table.idle:
            return False
        all_ready = table.end and table.end.ready >= set(table.people)
        if all_ready and self._for_the_lobby:
            self._to_lobby()
            return False
        players_changed = self._latecomers() or table.left
        due = all_ready or (players_changed and not self._has_deals)
        if not due or self._why_not():
            return False
        if players_changed or table.view.winners:
            self._restart()
            return False
        self._engine.deal()
        return True

    def _latecomers(self) -> dict[int, str]:
        """The latecomers who could be dealt in now, by place."""
        latecomers = self._engine.table.latecomers
        return {place: name for place, name in latecomers.items() if place not in self._moment.unreachable}

    def _players(self, without: Iterable[int] = ()) -> list[Player]:
        """The players of the next deal, if it is `without` these seats."""
        return seating.next_players(self._engine.table, self._latecomers(), without)

    def _why_not(self, without: Iterable[int] = ()) -> Phrase:
        """Why the next deal cannot be played `without` these seats. It is empty if it can."""
        return seating.why_not(self._engine.table, self._players(without))

    def _restart(self, without: Sequence[int] = (), fill_up: bool = False) -> None:
        """Go on in a new record. A latecomer may have gone since this was offered, so the players are counted again."""
        table = self._engine.table
        players = self._players(without)
        if fill_up:
            players = seating.with_bots(table, players, self._preferences.choice("level"))
        if not seating.why_not(table, players):
            self._requests.start_game(seating.next_setup(table, players), players, seating.progress(table))

    def _to_lobby(self, give_up: bool = False) -> None:
        people = {player.place: player.name for player in self._players() if player.minded or not player.level}
        self._requests.to_lobby(people, give_up)

    def _ask(self, seat: int, question: Phrase, action: Action, gone: Iterable[int] = ()) -> Action:
        """The action with which a seat puts this question to the table."""
        places = self._engine.table.places
        motion = Motion(question, action, places[seat], gone=[places[other] for other in gone])
        return partial(self._requests.propose, motion)

    # A place where nobody plays

    def free_place(self, place: int, has_panels: bool) -> Menu:
        """The menu of a place where no person plays: a latecomer's, a bot's or an empty one."""
        table = self._engine.table
        if place in table.latecomers:
            leave = Item("leave", T("Leave the queue"), act=partial(self._engine.queue, place))
            queued = T("You join at the next deal") if self._has_deals else T("You join after this vote")
            return Menu(
                table.latecomers[place],
                [*self._take_over_items(place), Item("queued", detail=queued), leave],
                key="queued",
            )
        for seat in table.bots:
            if table.places[seat] == place:
                return Menu(table.setup.names[seat], [self._bot_item(seat)], key="bot")
        movers = [self._move_item(seat, place) for seat in sorted((*table.people, *table.minded))]
        pick = partial(Menu, T("Players"), movers)
        move = Item("move", T("Move here"), T("If your seat is broken"), opens=pick, pod_only=True)
        items = [
            *self._take_over_items(place),
            self._join_item(place, has_panels),
            move,
            comfort_item(self._preferences, place),
        ]
        return Menu(T("Seat {n}", n=place), items, key="free")

    def _take_over_items(self, place: int) -> list[Item]:
        """The item with which somebody at the place of a player who has left asks for that player's role."""
        table = self._engine.table
        left = [seat for seat in table.left if table.places[seat] == place]
        if not (left and self._mode.plays_on_without) or table.end:
            return []
        name = table.setup.names[left[0]]

        def take_over() -> None:
            self._engine.queue(place)
            self._engine.return_seat(left[0])

        motion = Motion(T("Seat {place} plays on as {who}?", place=place, who=name), take_over, place)
        return [
            Item(
                "take over", T("Play on as {who}", who=name), T("If all agree"), partial(self._requests.propose, motion)
            )
        ]

    def _bot_item(self, seat: int) -> Item:
        """The item at a bot's place.

        A minded seat is its player's for the taking. One that a bot took over is the table's to give back.
        """
        table = self._engine.table
        back = partial(self._engine.return_seat, seat)
        if seat in table.minded:
            return Item("return", T("I am back"), T("A bot minds your seat"), back, hold=True)
        if seat not in table.replaced:
            return Item("bot", detail=T("A bot plays here"))
        question = T("{who} takes over from the bot?", who=table.setup.names[seat])
        ask = partial(self._requests.propose, Motion(question, back, table.places[seat], unattended=True))
        return Item("return", T("I am back"), T("If all agree"), ask, hold=True)

    def is_full(self, place: int) -> bool:
        table = self._engine.table
        players = seating.next_players(table, table.latecomers)
        return not seating.why_not(table, players) and bool(seating.why_not(table, [*players, Player(place, "?")]))

    def _join_item(self, place: int, has_panels: bool) -> Item:
        """The item with which a latecomer queues, unless one more player would be too many."""
        table = self._engine.table
        if self.is_full(place):
            return Item("full", detail=T("The table is full"))
        taken = [player.name for player in seating.next_players(table, table.latecomers)]
        queue = partial(self._engine.queue, place)
        join = Item("join", T("Join"), entry=name_entry(self._preferences, place, taken, queue))
        if has_panels:
            join.detail = T("At the next deal") if self._has_deals else T("Between two votes")
            join.opens = partial(name_menu, self._preferences, place, taken, queue)
        else:
            join.act = partial(queue, self._preferences.free_names(place, taken)[0])
        return join

    def _move_item(self, seat: int, place: int) -> Item:
        """The item that asks the table to move a seat's player to this place."""
        table = self._engine.table
        name = table.setup.names[seat]
        question = T("{who} moves to seat {n}?", who=name, n=place)
        motion = Motion(question, partial(self._engine.move_seat, seat, place), place, owner=table.places[seat])
        return Item(seat, name, T("Who are you?"), partial(self._requests.propose, motion))

    # Leaving

    def table_items(self, seat: int) -> list[Item]:
        """A player's ways to leave, to go on without somebody, and to end the game."""
        table = self._engine.table
        items = []
        if self._mode.has_bots and len(table.people) > 1:
            items.append(Item("minded", T("Back in five"), T("A bot minds your seat"), act=self._mind(seat), hold=True))
        items.append(
            Item("leave", T("Leave"), T("The others play on"), opens=partial(self._without_menu, seat, [seat]))
        )
        others = [self._gone_item(seat, other) for other in sorted((*table.people, *table.minded)) if other != seat]
        if others:
            pick = partial(Menu, T("Players"), others)
            items.append(Item("gone", T("Someone left"), T("Play on without them"), opens=pick))
        coming_round = table.story.round + 1 if table.end else table.story.round
        if table.setup.goal and not table.view.winners and table.last_round != coming_round:
            items.append(self._last_round_item(seat))
        if not table.view.winners:
            items.append(self._end_item(table.places[seat]))
        return items

    def _gone_item(self, mover: int, seat: int) -> Item:
        table = self._engine.table
        ways = partial(self._without_menu, mover, [seat])
        return Item(seat, table.setup.names[seat], T("Who has left?"), opens=ways, player=table.places[seat])

    def _last_round_item(self, seat: int) -> Item:
        if self._engine.table.end:
            question = T("One more round, and the leader wins?")
        else:
            question = T("The leader wins after this round?")
        ask = self._ask(seat, question, self._engine.call_last_round)
        return Item("last round", T("Last round"), T("Then the leader wins"), act=ask)

    def outsider_items(self, place: int) -> list[Item]:
        """The item with which somebody who is not playing clears away a game whose players are all out of reach."""
        if self.stakeholders().players <= self._moment.unreachable:
            return [self._end_item(place)]
        return []

    def _mind(self, seat: int) -> Action:
        """The action that lets a bot mind a seat."""
        return partial(self._engine.mind_seat, seat, self._preferences.choice("level"))

    def _end_item(self, place: int) -> Item:
        motion = Motion(T("End the game?"), partial(self._to_lobby, give_up=True), place, unattended=True)
        ask = partial(self._requests.propose, motion)
        return Item("abandon", T("End the game"), T("Back to the lobby"), ask, hold=True)

    def _without_menu(self, mover: int, seats: list[int]) -> Menu:
        """The ways to go on without these seats."""
        table = self._engine.table
        who = group([table.setup.names[seat] for seat in seats])
        end = self._end_item(table.places[mover])
        if set(table.people) <= set(seats):
            return Menu(who, [end])
        if seats[0] in table.minded:
            hand_over = partial(self._engine.give_up_minded_seat, seats[0])
            ask = self._ask(mover, T("A bot plays for {who}?", who=who), hand_over, gone=seats)
            items = [Item("bot", T("A bot plays on"), T("With the same card"), act=ask, hold=True)]
        else:
            items = self._ways_without(mover, seats, who) or [Item("too few", detail=self._why_not(seats)), end]
        return Menu(T("Without {who}", who=who), items)

    def _ways_without(self, mover: int, seats: list[int], who: Phrase) -> list[Item]:
        """The items that go on without these people. A player may leave unasked, as long as that costs nobody else."""
        table = self._engine.table

        def ask_unless_alone(question: Phrase, action: Action) -> Action:
            return action if seats == [mover] else self._ask(mover, question, action, gone=seats)

        can_deal = not self._why_not(seats)
        in_mid_round = self._has_deals and not table.end
        goes_on = set(seats).isdisjoint(table.view.live) if in_mid_round else can_deal
        items: list[Item] = []
        if goes_on:
            leave = ask_unless_alone(T("Play on without {who}?", who=who), partial(self._engine.release, seats))
            items.append(Item("go on", T("Go on"), self._what_stays(), act=leave, hold=True))
        if self._mode.has_bots:
            hand_over = partial(self._engine.release, seats, self._preferences.choice("level"))
            action = ask_unless_alone(T("A bot plays for {who}?", who=who), hand_over)
            detail = "" if goes_on else T("With the same card")
            items.append(Item("bot", T("A bot plays on"), detail, act=action, hold=True))
        if self._mode.has_bots and len(seats) == 1 and seats != [mover]:
            ask = self._ask(mover, T("A bot minds {who}'s seat?", who=who), self._mind(seats[0]), gone=seats)
            items.append(Item("minded", T("Back in five"), T("Until they return"), act=ask, hold=True))
        if self._mode.plays_on_without and not goes_on:
            ask = self._ask(
                mover, T("Play on without {who}?", who=who), partial(self._engine.release, seats), gone=seats
            )
            items.append(Item("go on", T("Go on"), T("With no more moves"), act=ask, hold=True))
        if can_deal and not goes_on:
            ask = self._ask(mover, T("Deal again without {who}?", who=who), partial(self._restart, seats), gone=seats)
            items.append(
                Item(
                    "redeal", T("Deal again"), T("The scores are kept") if table.setup.goal else "", act=ask, hold=True
                )
            )
        return items

    def _what_stays(self) -> Phrase:
        if not self._has_deals:
            return ""
        return T("The scores are kept") if self._engine.table.end else T("The round goes on")

    # Between rounds

    def between_rounds(self, seat: int, away: set[int]) -> list[Item]:
        """A seat's items once the round is won. While it is in play there are none."""
        table = self._engine.table
        if not table.view.victors:
            return []
        items = self._ways_on(seat, away)
        for item in items:
            item.title = self._mode.victory(table)
        if not table.view.winners and self._why_not():
            items.append(self._end_item(table.places[seat]))
        return items

    def _ways_on(self, seat: int, away: set[int]) -> list[Item]:
        """A seat's ways to play on and, once the game is over, its way to the lobby."""
        table = self._engine.table
        assert table.end
        missing = [other for other in table.people if other not in table.end.ready]
        others_missing = set(missing) - {seat}
        others_away = bool(others_missing) and others_missing <= away
        if not table.view.winners:
            return self._ways_to_play(seat, missing, others_away)
        to_lobby: Action = partial(self._finish_reading, seat)
        if others_away and seat not in missing:
            to_lobby = self._ask(seat, T("Go to the lobby?"), self._to_lobby)
        lobby = Item("lobby", T("To the lobby"), T("Change seats or rules"), to_lobby)
        if self._for_the_lobby and seat in missing:  # playing again would lead there too
            return [replace(lobby, detail=T("Somebody asked for it"))]
        if seat not in self._for_the_lobby:
            return [*self._ways_to_play(seat, missing, others_away), lobby]
        again = Item("again", T("Play again"), T("The game is over"), partial(self._for_the_lobby.remove, seat))
        if others_away:
            return [lobby, again]
        return [Item("waiting", detail=T("The others are still reading")), again]

    def _ways_to_play(self, seat: int, missing: list[int], others_away: bool) -> list[Item]:
        """A seat's ways to the next round or game. The `missing` seats have yet to say that they are ready."""
        table = self._engine.table
        ready = partial(self._engine.submit, seat, ("ready",))
        if why_not := self._why_not():
            items = [Item("too few", detail=why_not)]
            if self._mode.has_bots:
                ask = self._ask(seat, T("Fill up with bots?"), partial(self._restart, fill_up=True))
                items.append(Item("bots", T("Fill up with bots"), T("The scores are kept"), ask))
            return items
        if seat in missing and table.view.winners:
            return [Item("again", T("Play again"), T("The game is over"), ready)]
        if seat in missing:
            score = T("You have {points}", points=points(table.view.scores[seat])) if table.setup.goal else ""
            return [Item("ready", T("Next round"), score, ready)]
        if others_away:
            without = T("Without {who}", who=group([table.setup.names[other] for other in missing]))
            return [Item("without", T("Go on"), without, opens=partial(self._without_menu, seat, missing))]
        return [Item("waiting", detail=T("Waiting for the others"))]

    def _finish_reading(self, seat: int) -> None:
        """Note that a seat wants the lobby. It comes once everyone has chosen a way on, so nobody loses the recap."""
        self._for_the_lobby.add(seat)
        self._engine.submit(seat, ("ready",))
