"""Two games that differ only in what one observer may not know, and the check that the rules keep them alike.

Both games make the same public moves, and the observer's own moves are the same in both. The other seats' cards, clues,
accused roles and thumbs are drawn afresh for each. A step is chosen on its disclosures alone; then any other difference
that reaches the observer is a leak.
"""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import NamedTuple

from benchmarks.random_play import random_setup
from companion.records.record import Record
from companion.rules.game import Game, IllegalMove
from companion.rules.moves import REFEREE, Move, branch, wander
from companion.rules.prompts import SealedStep
from tests.secrecy.disclosures import Moment, disclosed
from tests.secrecy.modes import MODES, OBSERVERS

WEIGHTS = {"accuse": 0.3, "hoax": 1.5, "count": 0.3, "set": 0.3}
CHORES = ("begin", "take", "cover", "card", "cancel")  # these are played, but not counted as steps
OWN_CARD_BARRED = ("cover", "show")  # only the seat itself may know what it is offered after these verbs
PROPOSALS, VARIANTS, DEAD_ENDS = 15, 8, 3
PLANS = 40  # a table that reveals nearly every thumb seldom has anything to hide


class Leak(AssertionError):
    pass


class EndedEarly(AssertionError):
    pass


class DeadEnd(Exception):
    """Whatever comes next, the rules would rightly tell the observer the difference."""


class Side(NamedTuple):
    """One game's half of a step."""

    moves: tuple[Move, ...] = ()  # with the chance that follows them
    thumbs: dict[int, str] | None = None  # of a vote; its moves may hold only the result
    lines: tuple[str, ...] = ()  # the record afterwards


class Step(NamedTuple):
    what: str  # a move's verb, or "begin", "deal" or "undo"
    sides: tuple[Side, Side]

    @property
    def differs(self):
        return self.sides[0][:2] != self.sides[1][:2]


class Trial(NamedTuple):
    """A side, tried out on a fork."""

    side: Side
    game: Game  # after its moves
    seen: list  # the events that the referee tells the observer, with the silence afterwards
    disclosed: list


class Pair(NamedTuple):
    observer: int | None  # None is the table
    steps: list[Step]


def pair(mode, observer, seed, length):
    """A pair of exactly so many steps. `observer` is one of OBSERVERS. Seed 0 is the quick one, with most to hide."""
    rng = Random(f"{mode} {observer} {seed}")
    setup = a_setup(rng, MODES[mode], quick=not seed)
    if setup.roles:
        setup = replace(setup, reveal=("tally", "verdict", "seats")[(seed + OBSERVERS.index(observer)) % 3])
    outsider = observer == "out" and bool(setup.roles)
    seat = None if observer == "table" else setup.first if outsider else rng.choice(setup.seats)
    shares = (0, 0.5, 0.5, 1) if seed else (0.5, 1) if outsider else (0,)
    for _ in range(PLANS):
        planner = Planner(setup, seat, outsider, shares, rng, MODES[mode].verbs)
        steps = planner.plan(length)
        watches_enough = not outsider or (planner.steps_out >= length / 3 and planner.out_with_secrets)
        if counted(steps) == length and watches_enough and any(step.differs for step in steps):
            return Pair(seat, steps)
    raise EndedEarly(f"none of {PLANS} plans lasts {length} steps:\n" + "\n".join(Record(setup).lines))


def a_setup(rng, mode, quick):
    """Never of two seats, where most votes have nothing to hide."""
    while True:
        setup = random_setup(rng, mode.edition, mode.cards)
        suits = len(setup.names) in (4, 5) and not setup.on("open-cards") if quick else len(setup.names) > 2
        if mode.preset and len(setup.names) not in mode.preset.seats:
            continue
        if suits and (not mode.option or setup.on(mode.option)):
            return replace(setup, preset=mode.preset) if mode.preset else setup


def riches(setup):
    return ["position", *(f"has {name} 3 {' 4 '.join(setup.edition.kinds)}" for name in setup.names)]


def counted(steps):
    return sum(step.what not in CHORES for step in steps)


def prompts(game):
    """The open windows, and the decision behind them. Each is true only until the next is taken."""
    game = game.fork()
    while prompt := game.prompt:
        yield prompt
        if not prompt.window:
            return
        game.close_window()


def outline(tree, depth):
    """The first words of every move, in their order."""
    return [(word, outline(branch(tree, word), depth - 1)) for word in tree] if depth else None


class Planner:
    def __init__(self, setup, observer, outsider, shares, rng, verbs=()):
        """An `outsider` is steered out of each round. A deal has one of `shares` of its cards alike in both games."""
        self.setup, self.observer, self.outsider, self.shares, self.rng = setup, observer, outsider, shares, rng
        self.weights = WEIGHTS | dict.fromkeys(verbs, 30)
        self.records, self.hands = [], []
        self.steps, self.played, self.steps_out = [], Counter(), 0
        self.out_with_secrets = False  # the observer has been out while the two games' cards differed

    @property
    def game(self):
        """The first of the two, in which moves are proposed."""
        return self.records[0].game

    def plan(self, length):
        """So many steps. A dead end is left for a new game, but only a few times."""
        dead_ends = 0
        while counted(self.steps) < length and dead_ends <= DEAD_ENDS:
            try:
                self.step()
            except DeadEnd:
                dead_ends += 1
                self.begin()
        return self.steps

    def step(self):
        if not self.records or self.game.prompt is None:
            self.begin()
        elif self.game.chance():
            self.commit("deal", self.deal())
        elif self.must_take_back() or (counted(self.steps) % 15 == 4 and self.records[0].last_move):
            self.write("undo", [Side(), Side()], [["@undo"]] * 2)
        elif isinstance(self.game.prompt, SealedStep):
            self.commit("vote", self.vote())
        else:
            trials = self.move()
            self.commit(trials[0].side.moves[0].words[0], trials)
        out = self.observer not in (None, *self.game.state.live)
        self.steps_out += out
        self.out_with_secrets |= out and self.hands[:1] != self.hands[1:]

    def must_take_back(self):
        """Starting covers are secret only until all are in."""
        return self.steps[-1].what == "cover" and self.steps[-1].differs

    # Choosing a step

    def begin(self):
        """The first game, or another after a win or a dead end. Most start rich, so that there are clues at once."""
        setup, self.records = self.setup, [Record(self.setup), Record(self.setup)]
        sides = [trial.side for trial in self.deal()] if setup.roles else [Side(), Side()]
        rich = setup.mode == "game" and self.rng.random() < (0.3 if self.outsider else 0.9)
        self.write("begin", sides, [self.lines(side) + (riches(setup) if rich else []) for side in sides])

    def deal(self):
        """Some seats hold the same card in both games, so that they can be proven; if all do, the round can end."""
        rng, seats, deck = self.rng, self.setup.seats, self.setup.deck
        first, share = rng.sample(deck, len(seats)), rng.choice(self.shares)
        kept = [seat for seat in seats if seat == self.observer or rng.random() < share]
        rest = list((Counter(deck) - Counter(first[seat] for seat in kept)).elements())
        rng.shuffle(rest)
        self.hands = [first, [first[seat] if seat in kept else rest.pop() for seat in seats]]
        dealt = [hand[: self.game.chance().count] for hand in self.hands]
        return self.compare(*(self.attempt(n, [Move(REFEREE, ("deal", *dealt[n]))]) for n in range(2)))

    def move(self):
        for _ in range(PROPOSALS):
            if (move := self.proposal()) and (trials := self.match(self.attempt(0, [move]), self.variants(move))):
                return trials
        raise DeadEnd

    def vote(self):
        for _ in range(PROPOSALS):
            doubt = self.rng.choice([0.3, 0.8])
            thumbs = {seat: self.thumb(doubt) for seat in self.game.prompt.offers}
            if trials := self.match(self.cast(0, thumbs), self.other_thumbs(thumbs, doubt)):
                return trials
        raise DeadEnd

    def thumb(self, doubt):
        """Or a pick."""
        question = self.game.prompt.question
        if question.choices:
            return self.rng.choice([*question.choices, *["abstain"] * question.abstain])
        return "down" if self.rng.random() < doubt else "up"

    def match(self, first, candidates):
        """The first candidate that discloses the same, by preference one that differs in secret."""
        alike = (second for second in candidates if second.disclosed == first.disclosed)
        second = None
        for second in alike:
            if second.side != first.side:
                break
        return second and self.compare(first, second)

    def proposal(self):
        rng = self.rng
        for prompt in prompts(self.game):
            if self.outsider and "accuse" in prompt.offers.get(self.observer, ()) and rng.random() < 0.8:
                return Move(self.observer, ("accuse", *wander(branch(prompt.offers[self.observer], "accuse"), rng)))
            if prompt.offers:
                seat, tree = rng.choice([*prompt.offers.items()])
                weights = [self.weights.get(verb, 1) * (1 if self.played[verb] else 20) for verb in tree]
                (verb,) = rng.choices([*tree, None], [*weights, 2 * prompt.window])
                if verb:
                    return Move(seat, (verb, *self.details(seat, verb, branch(tree, verb))))
        return None

    def details(self, seat, verb, tree):
        """Chosen evenly, few claims would be true, few accusations right, and most told deals impossible."""
        rng, cards = self.rng, self.game.state.roles
        if verb == "card" and self.telling_the_deal():
            return (self.hands[0][seat],) if rng.random() < 0.9 else wander(tree, rng)
        if verb == "claim" and cards[seat] in tree and rng.random() < 0.3:
            return cards[seat], *wander(branch(tree, cards[seat]), rng)
        words = wander(tree, rng)
        if verb in ("accuse", "hoax") and words and cards[words[0]] in branch(tree, words[0]) and rng.random() < 0.3:
            return words[0], cards[words[0]]
        return words

    def telling_the_deal(self):
        return self.setup.mode == "beside" and self.setup.cards == "told" and not self.game.state.face_up

    def variants(self, move):
        """The same public move in the second game, with its secret part and its chance drawn afresh."""
        rng, (seat, (verb, *rest)), prompt = self.rng, move, self.records[1].game.prompt
        for _ in range(VARIANTS):
            words = move.words
            if seat != self.observer:
                if verb == "accuse":
                    words = verb, rest[0], rng.choice([*self.setup.roles])
                elif verb == "card" and self.telling_the_deal() and rest == [self.hands[0][seat]]:
                    words = verb, self.hands[1][seat]
                elif verb in ("card", "show") or (verb == "cover" and self.may_think_again()):
                    words = wander(prompt.offers[seat], rng)
                elif verb == "cover" and not self.allows(move):
                    return
            yield (trial := self.attempt(1, [Move(seat, words)]))
            if (seat == self.observer or verb not in ("accuse", "card", "show")) and len(trial.side.moves) == 1:
                return  # there is nothing to draw afresh

    def allows(self, move):
        return any(prompt.accepts(move) for prompt in prompts(self.records[1].game))

    def may_think_again(self):
        """Once in a pair, a starting cover that is not the last one differs, and is then taken back."""
        return len(self.game.prompt.offers) > 1 and not self.played["undo"]

    def other_thumbs(self, thumbs, doubt):
        """The others' thumbs shuffled or cast afresh; and, at last, the same ones."""
        rng, others = self.rng, [seat for seat in thumbs if seat != self.observer]
        for _ in range(VARIANTS // 2):
            yield self.cast(1, thumbs | {seat: self.thumb(doubt) for seat in others})
            shuffled = rng.sample([thumbs[seat] for seat in others], len(others))
            yield self.cast(1, thumbs | dict(zip(others, shuffled, strict=True)))
        yield self.cast(1, thumbs)

    # Trying it

    def cast(self, which, thumbs):
        return self.attempt(which, self.records[which].game.prompt.cast(thumbs), thumbs)

    def attempt(self, which, moves, thumbs=None):
        before = self.records[which].game
        game = before.fork()
        start, latest = len(game.log), {type(event): event for event, _ in game.log}
        try:
            for move in moves:
                game.play(move)
        except IllegalMove:
            raise self.leak(f"the legality of {moves}") from None
        if (chance := game.chance()) and chance.verb == "draw":
            moves = [*moves, chance.roll(self.rng)]
            game.play(moves[-1])
        played = game.fork()
        game.silence()
        now = Moment(self.observer, before.state, game.state, latest, *self.voting())
        learnt = disclosed([event for event, _ in game.log[start:]], now)
        return Trial(Side(tuple(moves), thumbs), played, list(game.seen_by(self.observer, start)), learnt)

    def voting(self):
        """The rule and the reveal of the vote that is under way."""
        if self.setup.roles:
            return "", self.setup.reveal
        options, call = self.game.state.options, self.steps[-1].what if self.steps else ""
        if call == "runoff":
            call = "next" if self.game.state.standing.tie_counts else "poll"
        return {
            "team": (options["team-rule"], options["team-reveal"]),
            "poll": ("", options["pick-reveal"]),
            "propose": ("majority", "seats"),
            "next": ("", "tally"),
        }.get(call, (options["rule"], options["reveal"]))

    def compare(self, first, second):
        if first.seen != second.seen:
            raise self.leak(f"the events after {first.side.moves} and {second.side.moves}")
        if self.offered(first.game) != self.offered(second.game):
            raise self.leak(f"the offers after {first.side.moves} and {second.side.moves}")
        return first, second

    def offered(self, game):
        """Who may say what from here on, as far as the observer may know."""
        return [
            (
                prompt.topic,
                prompt.window,
                isinstance(prompt, SealedStep) and prompt.question,
                {seat: outline(tree, self.public_words(seat, tree)) for seat, tree in prompt.offers.items()},
            )
            for prompt in prompts(game)
        ]

    def public_words(self, seat, tree):
        return 1 if seat != self.observer and any(verb in tree for verb in OWN_CARD_BARRED) else 3

    def leak(self, what):
        records = "\n\n".join("\n".join(record.lines) for record in self.records)
        return Leak(f"seat {self.observer} can tell the games apart by {what}:\n{records}")

    # Playing it

    def lines(self, side):
        return [self.records[0].notation.write(move) for move in side.moves]

    def commit(self, what, trials):
        self.write(what, [trial.side for trial in trials], [self.lines(trial.side) for trial in trials])

    def write(self, what, sides, lines):
        """Where silence would reveal something, time is let pass until it has, as at a table where nobody speaks."""
        for record, own in zip(self.records, lines, strict=True):
            for line in own:
                record.add(line)
            while silence_reveals(record.game):
                record.add("@lapse")
        if len({record.last_move is None for record in self.records}) > 1:
            raise self.leak("whether there is a move to undo")
        self.played[what] += 1
        written = (side._replace(lines=tuple(record.lines)) for side, record in zip(sides, self.records, strict=True))
        self.steps.append(Step(what, tuple(written)))


def silence_reveals(game):
    game = game.fork()
    logged = len(game.log)
    game.silence()
    return game.revealed_since(logged)
