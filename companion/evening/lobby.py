"""The lobby: people sit down, the first of them picks the game, and the seat that is to start says so."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import partial

from companion.evening.consent import Motion
from companion.evening.phase import Phase, Player, Requests
from companion.evening.preferences import Preferences
from companion.evening.programme import GAME_KEY, Programme
from companion.evening.seat_menus import bot_names, comfort_item, name_entry, name_menu, spell_item
from companion.modes.mode import Mode
from companion.modes.options import choice_dial
from companion.modes.surroundings import Company, Equipment
from companion.rules.setup import BadSetup
from companion.scenes.board import Board
from companion.scenes.menu import Action, Item, Menu, set_aside
from companion.scenes.navigation import Trail
from companion.scenes.widgets import Badge, Listing, Seat
from companion.settings.memory import Fame
from companion.words.text import LANGUAGES, Gesture, N, Phrase, Say, T, fill, join
from companion.words.vocabulary import setting, title_of, value

FAMOUS_ROWS = 8
GOOD_TABLE = 4  # players, up to which bots fill a table that is too small

_STARTERS = {
    "youngest": T("The youngest starts"),
    "eldest": T("The eldest starts"),
    "chance": T("Is everyone seated?"),
    "leader": T("The starter leads"),
}


class Lobby(Phase):
    """The lobby is the phase before a game, in which people sit down and choose what to play."""

    def __init__(
        self,
        requests: Requests,
        preferences: Preferences,
        equipment: Equipment,
        people: dict[int, str],
        last_players: Mapping[int, str],
        summary_items: Callable[[int], list[Item]],
    ) -> None:
        """Open a lobby with these people. `last_players` are the people of a game that was given up, by place."""
        self._requests = requests
        self._last_players = last_players
        self._summary_items = summary_items
        self._preferences = preferences
        self._equipment = equipment
        self.people = people  # in the order in which they sat down: the first is the host
        self._programme = Programme(preferences, equipment)

    @property
    def between_games(self) -> bool:
        return True

    def awaited(self) -> set[int]:
        """The host's place, if there are others who wait for the host to pick the game."""
        return {next(iter(self.people))} if len(self.people) > 1 else set()

    # What is chosen

    @property
    def _mode(self) -> Mode:
        return self._programme.mode

    @property
    def _company(self) -> Company:
        return Company(self._equipment, len(self._players()), self._free_seats())

    def _chooser(self) -> int | None:
        """The place that picks the game, which is the host's. None while the host is away: then anyone does."""
        return None if self.awaited() & self.moment.away else next(iter(self.people))

    def _players(self) -> list[Player]:
        """The people, and bots in the free places that follow the host's."""
        players = [Player(place, name) for place, name in self.people.items()]
        if self._mode.has_bots:
            players += self._bots()
        return sorted(players)

    def _bots(self) -> list[Player]:
        places = self._equipment.places
        host = next(iter(self.people), places[0])
        free = [place for place in places if place not in self.people and place != host]
        free.sort(key=lambda place: place < host)  # clockwise from the host
        count = min(int(self._preferences.choice("bots")), self._free_seats())
        level = self._preferences.choice("level")
        names = bot_names(self.people.values())
        return [Player(place, next(names), level) for place in free[:count]]

    def _free_seats(self) -> int:
        """How many more could play the chosen game, besides its host."""
        most = min(self._mode.most_players(self._preferences), len(self._equipment.places))
        return max(most - max(len(self.people), 1), 0)

    def _why_not(self) -> Phrase:
        """Why these players cannot play the chosen game. It is empty if they can."""
        try:
            self._mode.setup(self._preferences, [player.name for player in self._players()])
        except BadSetup as error:
            return self._mode.refusal(error)
        return ""

    def _start(self, place: int) -> None:
        """Start the game, with the player at this place as its first."""
        if self._why_not():  # somebody has sat down while the table was being asked
            return
        players = self._players()
        first = [player.place for player in players].index(place)
        setup = self._mode.setup(self._preferences, [player.name for player in players], first)
        self._requests.start_game(setup, players)

    # Menus

    def menu(self, place: int) -> Menu:
        if place not in self.people:
            return self._free_place(place)
        name = self.people[place]
        items = [self._start_item(place)]
        if name in self._last_players.values():
            items.append(self._take_up_item(place))
        if self._mode.lesson(self._preferences):
            learn = partial(self._requests.start_lesson, self._mode, self.people, place)
            items.append(Item("learn", T("Learn to play"), T("A guided round"), act=learn))
        chooses = self._chooser() in (place, None)
        if chooses:
            items += [*self._fill_up_items(), *self._host_items()]
        items += self._summary_items(place)
        stand_up = Item("stand", T("Stand up"), act=partial(self.people.pop, place, None))
        items += set_aside([comfort_item(self._preferences, place, name), stand_up])
        return Menu(name, items, key="seated", watched=chooses)

    def _start_item(self, place: int) -> Item:
        """The item that starts the game, or says why it cannot start."""
        if why_not := self._why_not():
            return Item("wait", detail=why_not)
        starter = self._mode.starter(self._preferences)
        label = T("Start") if starter in ("chance", "leader") else T("I start")
        start: Action = partial(self._start, place)
        is_newcomer = self.people[place] not in self._last_players.values()
        last_players_seated = self._last_players.items() & self.people.items()
        if is_newcomer and last_players_seated:  # a new game ends the offer to go back to theirs
            start = partial(self._requests.propose, Motion(T("Start a new game?"), start, mover=place))
        return Item("start", label, _STARTERS[starter], act=start)

    def _fill_up_items(self) -> list[Item]:
        """The item that adds bots for a game of four, while there are too few players for any game."""
        if not self._needs_bots():
            return []
        count = min(GOOD_TABLE - len(self.people), self._free_seats())
        fill_up = partial(self._preferences.choose, {"bots": str(count)})
        return [Item("fill up", T("Fill up with bots"), N("{n} bot", "{n} bots", count), fill_up)]

    def _needs_bots(self) -> bool:
        fewest = self._mode.edition(self._preferences).seats.start
        return self._mode.has_bots and len(self._players()) < fewest <= len(self._equipment.places)

    def _take_up_item(self, place: int) -> Item:
        """The item that goes back to the game that was given up, or says why it cannot."""
        if why_not := self._why_not_take_up():
            return Item("take up", T("The last game"), why_not)
        motion = Motion(T("Go back to the last game?"), self._take_up, place)
        return Item("take up", T("The last game"), T("Go back to it"), partial(self._requests.propose, motion))

    def _why_not_take_up(self) -> Phrase:
        """Why the last game cannot go on. The cards go back to their places, so nobody else may be at one of those."""
        for place, name in self._last_players.items():
            if self.people.get(place, name) != name:
                return T("{who} sat at seat {n}", who=name, n=place)
        return ""

    def _take_up(self) -> None:
        if not self._why_not_take_up():  # somebody may have sat down while the table was being asked
            self._requests.take_up()

    def _free_place(self, place: int) -> Menu:
        """The menu of a place where nobody sits."""
        preferences = self._preferences
        taken = list(self.people.values())
        sit_down = partial(self.people.__setitem__, place)
        items = []
        if not self._equipment.has_screen:
            items += [Item(remark, detail=remark) for remark in self.moment.remarks]
        entry = name_entry(preferences, place, taken, sit_down)
        sit = Item("sit", T("Sit here"), T("Welcome to Hoax"), verb=T("Sit"), entry=entry)
        items.append(sit)
        if self._equipment.has_panels:
            sit.opens = partial(name_menu, preferences, place, taken, sit_down)
            items.append(spell_item(preferences, place, taken, sit_down))
        else:
            sit.act = partial(sit_down, preferences.free_names(place, taken)[0])
        items.append(comfort_item(preferences, place))
        return Menu(T("Seat {n}", n=place), items, key="free")

    def _host_items(self) -> list[Item]:
        """The items with which the host picks the game, its options and the language."""
        choices = self._preferences
        language = choice_dial(choices, "language", tuple(LANGUAGES))
        language.detail = T("For the whole table")
        return [self._programme.item(), *set_aside([*self._mode.lobby_items(choices, self._company), language])]

    def table_items(self, place: int) -> list[Item]:
        others = [self._gone_item(place, other) for other in self.people if other != place]
        if place not in self.people or not others:
            return []
        return [Item("gone", T("Someone left"), T("Play on without them"), opens=lambda: Menu(T("Players"), others))]

    def _gone_item(self, mover: int, place: int) -> Item:
        """The item that asks the table to free the place of somebody who has left."""
        name = self.people[place]
        unseat = partial(self.people.pop, place, None)
        motion = Motion(T("Play on without {who}?", who=name), unseat, mover, gone=[place])
        return Item(place, name, T("Who has left?"), act=partial(self._requests.propose, motion), player=place)

    # The shared screen

    def board(self, say: Say) -> Board:
        edition = self._mode.edition(self._preferences)
        players = {player.place: player for player in self._players()}
        hint = ""
        if self._last_players:
            hint = say(T("The table ended the last game. Its players can go back to it"))
        board = Board(
            look=self._mode.look(edition),
            title=say(title_of(edition.name)),
            headline=say(self._headline(len(players))),
            detail=say(self._detail()),
            prompt=say(self._prompt()),
            seats=tuple(_board_seat(place, players.get(place), self._mode, say) for place in self._equipment.places),
            listings=(self._tonight(say), *self._hall_of_fame(say)),
            hint=hint,
            splash=True,
        )
        if not self.people:
            return board
        pointer = self._pointer()
        board = replace(board, tiles=self._programme.tiles(pointer, say))
        if question := self._programme.question(pointer):
            return replace(board, headline=say(question), prompt="", listings=())
        return board

    def _pointer(self) -> tuple[Hashable, ...]:
        """Where the chooser's cursor is. While anyone may choose, it is that of whoever is deepest in the list."""
        return max(self.moment.pointers.values(), key=len, default=())

    def _headline(self, players: int) -> Phrase:
        if not self.people:
            return Gesture(T("Press ▲ to take a seat"), T("Scan the code to take a seat"))
        seated = N("{n} player at the table", "{n} players at the table", players)
        if self._free_seats() or (self._why_not() and players < len(self._equipment.places)):
            return seated
        return join([seated, T("The table is full")], " · ")

    def _detail(self) -> Phrase:
        if not self.people:
            return Gesture(pod=T("Or ▼, then ▲, to spell your own name")) if self._equipment.has_panels else ""
        chooser = self._chooser()
        if chooser is None:
            return Gesture(T("Anyone picks the game with ▼"), T("Anyone picks the game"))
        return fill(Gesture(T("{who} picks the game with ▼"), T("{who} picks the game")), who=self.people[chooser])

    def _prompt(self) -> Phrase:
        if not self.people:
            return ""
        mode = self._mode
        why_not = self._why_not()
        if not why_not:
            return join([_STARTERS[mode.starter(self._preferences)], Gesture(pod=T("▲ begins the game"))], " · ")
        if self._needs_bots():
            return join([why_not, T("Bots can fill up")], " · ")
        too_many = len(self._players()) > mode.most_players(self._preferences)
        return join([why_not, T("Pick another game or edition") if too_many else ""], " · ")

    def _tonight(self, say: Say) -> Listing:
        """The listing of what has been chosen, with the row that the chooser's cursor is on."""
        way = self._programme.way
        rows: dict[Hashable, tuple[Phrase, Phrase]] = {GAME_KEY: (way.title, way.label)}
        for key, word in self._mode.lobby_rows(self._preferences, self._company):
            rows[key] = setting(key).name, value(key, word)
        pointed = self._pointed_item()
        if pointed and pointed.stay:  # a dial that is not usually listed shows while it is being turned
            rows[pointed.key] = pointed.title, pointed.label
        at = list(rows).index(pointed.key) if pointed and pointed.key in rows else None
        return Listing(say(T("Tonight")), tuple((say(name), say(word)) for name, word in rows.values()), at)

    def _pointed_item(self) -> Item | None:
        """The one of the chooser's own items that its cursor is on."""
        if not (self.people and self._pointer()):
            return None
        trail = Trail()
        *trail.path, key = self._pointer()
        trail.follow(Menu("", self._host_items()))
        return next((item for item in trail.menu.items if item.key == key), None)

    def _hall_of_fame(self, say: Say) -> list[Listing]:
        """The listing of those with the most wins and of the best guesser, unless it would be empty."""
        fame = self._preferences.fame
        famous = [name for name in fame if fame[name].games]
        famous.sort(key=lambda name: (-fame[name].wins, -fame[name].bluffs))
        rows = [(name, say(_wins_and_bluffs(fame[name]))) for name in famous[:FAMOUS_ROWS]]
        guessers = [name for name in fame if fame[name].guesses]
        if guessers:
            best = max(guessers, key=lambda name: fame[name].guesses)
            right = N("{who}: {n} right", "{who}: {n} right", fame[best].guesses, who=best)
            rows = [*rows[: FAMOUS_ROWS - 1], (say(T("Best detective")), say(right))]
        return [Listing(say(T("Hall of fame")), tuple(rows))] if rows else []


def _wins_and_bluffs(fame: Fame) -> Phrase:
    return join([N("{n} win", "{n} wins", fame.wins), N("{n} bluff", "{n} bluffs", fame.bluffs)])


def _board_seat(place: int, player: Player | None, mode: Mode, say: Say) -> Seat:
    """A place as the lobby's board shows it: free, a bot's or a person's."""
    if player is None:
        return Seat(place, "", note=say(Gesture(T("▲ to sit"), T("Free"))), vacant=True)
    if player.level:
        return Seat(
            place, player.name, badges=(Badge("bot", say(mode.temperament(player.name, player.level) or T("Bot"))),)
        )
    return Seat(place, player.name)
