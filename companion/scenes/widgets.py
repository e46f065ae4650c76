"""The things that a board can hold. What `board.py` says of places, times and texts holds here too."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from companion.scenes.portrait import Portrait

Thumb = Literal["", "open", "cast", "up", "down"]  # no voter; yet to vote; sealed; revealed
Fate = Literal["open", "stands", "caught", "proven"]


@dataclass(frozen=True, slots=True)
class Pile:
    """A pile is a seat's tokens of one kind."""

    kind: str  # the key of a token in the game's artwork
    name: str
    count: int
    pending: int = 0  # what silence would add or take away


@dataclass(frozen=True, slots=True)
class Badge:
    """A badge is an icon with a word or two, beside a seat's name."""

    icon: str  # the key of one of the console's badges, or of one in the game's artwork
    text: str


@dataclass(frozen=True, slots=True)
class Claims:
    """A seat's claims of one role in this round. Those that are not counted below were left to stand."""

    role: str
    times: int
    doubted: int = 0  # and neither caught nor proven
    caught: int = 0
    proven: int = 0


@dataclass(frozen=True, slots=True)
class Legend:
    """The words that explain the round's story."""

    claimed: str
    twice: str
    doubted: str
    caught: str
    proven: str
    covered: str


class CribEntry(NamedTuple):
    """One role in the crib."""

    role: str
    words: str  # all of its powers
    pictured: str = ""  # those of its own turn, for the shared screen; "[gold]" stands for the picture of that token
    aside: str = ""  # and what it can do out of turn


@dataclass(frozen=True, slots=True)
class Seat:
    """One seat's panel on the shared screen."""

    place: int
    name: str
    live: bool = True
    turn: bool = False
    awaited: bool = False  # the table is waiting for this seat
    piles: tuple[Pile, ...] = ()
    bundles: Pile | None = None  # tokens that count as sets, and are not in the piles
    covers: tuple[str, ...] = ()  # roles that this seat is known not to be
    score: int | None = None
    card: str = ""  # its role, once that lies face up
    badges: tuple[Badge, ...] = ()
    thumb: Thumb = ""
    note: str = ""  # "Out", "Choosing a name"
    vacant: bool = False  # an empty place in the lobby
    claims: tuple[Claims, ...] = ()  # in the order in which each role was first claimed


@dataclass(frozen=True, slots=True)
class Link:
    """One claim in the chain of a turn."""

    who: str
    role: str
    text: str
    fate: Fate
    stamp: str = ""  # the fate in words, if it is caught or proven
    demand: bool = False  # one of several answers to the same claim, which stand side by side
    sentence: str = ""  # the claim as a headline tells it; the screen shows one or the other


@dataclass(frozen=True, slots=True)
class Clock:
    """The open window running down: `left` ms of `length` remained at `since`, or still do if `since` is None."""

    length: float
    left: float
    since: float | None


@dataclass(frozen=True, slots=True)
class Flight:
    """Tokens on their way between two places; None is the supply."""

    at: float
    source: int | None
    target: int | None
    kind: str
    count: int


@dataclass(frozen=True, slots=True)
class Vote:
    """A sealed step on the shared screen, from the talk to the reveal."""

    stage: Literal["talk", "count-in", "open", "reveal"]
    since: float
    lines: tuple[str, ...] = ()  # what is at stake, and how many thumbs it takes
    beat: int = 0  # 3, 2, 1 during the count-in
    up_label: str = ""
    down_label: str = ""
    up: int | None = None  # the tally, unless only the verdict is shown
    down: int | None = None
    verdict: str = ""
    winner: Literal["", "up", "down"] = ""  # which side carried it; neither in a tie
    picks: tuple[tuple[str, int], ...] = ()  # in place of thumbs: each player or option, and how many picked it


@dataclass(frozen=True, slots=True)
class Step:
    """One step of a track."""

    text: str  # a team's size, say
    state: Literal["", "now", "up", "down"] = ""  # to come, being decided, won or lost
    note: str = ""  # "2 fails"


@dataclass(frozen=True, slots=True)
class Track:
    """A row of steps that another game keeps on its board: quests, rejected teams, failed elections."""

    title: str
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Wifi:
    """How a phone gets onto the console's own network."""

    squares: tuple[tuple[bool, ...], ...]
    name: str
    password: str
    caption: str


@dataclass(frozen=True, slots=True)
class Invitation:
    """How a phone joins."""

    squares: tuple[tuple[bool, ...], ...]  # the QR code's rows, without its margin; True is dark
    address: str
    code: str
    caption: str
    wifi: Wifi | None = None  # what it must join first


def counter_track(
    title: str, count: int, length: int, state: Literal["up", "down"], notes: Sequence[str] = ()
) -> Track:
    """A track that is filled from its start. The `notes` go under its first steps."""
    noted = dict(enumerate(notes, 1))
    steps = (Step(str(step), state if step <= count else "", noted.get(step, "")) for step in range(1, length + 1))
    return Track(title, tuple(steps))


@dataclass(frozen=True, slots=True)
class Cell:
    """One player's part in one vote."""

    thumb: Thumb = ""
    text: str = ""  # whom the player picked, in place of a thumb
    leads: bool = False
    member: bool = False


@dataclass(frozen=True, slots=True)
class Column:
    """One vote in a grid."""

    head: str
    cells: tuple[Cell, ...]
    state: Literal["", "up", "down"] = ""  # what came of it
    foot: str = ""


@dataclass(frozen=True, slots=True)
class Grid:
    """The history of a game, with a row for each player and a column for each vote."""

    names: tuple[str, ...]
    columns: tuple[Column, ...]
    leader: str = ""  # the words for a cell that `leads`, and for a `member`
    member: str = ""
    rounds: str = ""  # what the columns' heads count
    feet: str = ""  # and their feet


@dataclass(frozen=True, slots=True)
class Tile:
    """A game on offer in the lobby, or a way to play one."""

    title: str
    note: str
    look: str
    chosen: bool = False
    pointed: bool = False  # the chooser's cursor is on it


@dataclass(frozen=True, slots=True)
class Listing:
    """A titled table of two columns: the lobby's choices, the last votes, the hall of fame, the payout."""

    title: str
    rows: tuple[tuple[str, str], ...]
    pointed: int | None = None  # the row that the chooser's cursor is on
    faces: tuple[tuple[Portrait, ...], ...] = ()  # for each row, those of the players whom it is about


@dataclass(frozen=True, slots=True)
class Mark:
    """One claim on a recap's timeline."""

    step: int  # its order among all of the round's claims, from 0
    role: str
    lie: bool
    fate: Fate
    doubted: bool = False


@dataclass(frozen=True, slots=True)
class Lane:
    """A lane is one player's row in a recap."""

    name: str
    card: str
    marks: tuple[Mark, ...]
    note: str = ""  # how its guesses went


@dataclass(frozen=True, slots=True)
class Recap:
    """A recap looks back on a round, with every card face up."""

    since: float
    lanes: tuple[Lane, ...]
    highlights: tuple[tuple[str, str], ...]  # a heading and a sentence; four at most
    legend: tuple[str, str, str, str]  # the words for a true claim, a lie, a caught lie and a doubted claim
    labels: tuple[str, str, str, str, str]  # of the columns: name, card, score, claims and note
