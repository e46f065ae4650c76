"""The steps and the wording that every edition's lesson shares."""

from collections import Counter
from functools import partial

from companion.games.hoax.rules.editions import EDITIONS
from companion.games.hoax.rules.setup import HoaxSetup
from companion.games.hoax.words.names import ROLES
from companion.modes.lesson import LessonScript
from companion.modes.lesson import LessonStep as Step
from companion.rules.moves import Words
from companion.words.text import Gesture, Phrase, T, join, sentences

HOLD_TO_PEEK = Gesture(T("Hold both buttons"), T("Hold My card"))
HOLD_UNTIL = Gesture(T("tap ▼, then hold ▲ until"), T("hold HOAX until"))
HOLD_ON_A = Gesture(T("Then hold ▲ on {a}."), T("Then hold {a}'s plate."))
GO_ON = Gesture(T("Tap ▲ to go on."), T("Tap “Go on”."))
LET_PASS = Gesture(T("Tap ▲ to let it pass."), T("Tap “Go on” to let it pass."))
START_VOTE = Gesture(T("Tap ▲ to start the vote."), T("Tap “Start the vote”."))

PEEK = Step(
    sentences(
        T("Everyone holds a secret role. {hold} to peek at yours, and let go to hide it.", hold=HOLD_TO_PEEK), GO_ON
    ),
    for_all=True,
)
VOTE = sentences(
    T("In a game you would talk now."),
    START_VOTE,
    Gesture(
        T("After three beats, press ▼: you say that it is a hoax."),
        T("After three beats, tap the thumb down: you say that it is a hoax."),
    ),
)
READ = sentences(
    T("Shield your screen and choose Read it. The rules forbid notes, so learn the clue."),
    Gesture(T("Then hold ▲ to forget it."), T("Then hold “Forget”.")),
)
SPRUNG = sentences(
    T("They fell for it and called Hoax. The claimant does not vote: just keep a straight face."), START_VOTE
)
END = Step(
    join(
        [
            T("That is the game: lie to get rich, buy clues, and get doubted when you tell the truth."),
            Gesture(pod=T("Hold ▼ any time for the table menu.")),
            Gesture(T("Tap ▲ for the lobby."), T("Tap “Go on” for the lobby.")),
        ],
        " ",
    ),
    for_all=True,
)


def after_the_buttons(tip: Phrase) -> Phrase:
    """A tip that first tells a pod's player what its buttons do."""
    return join([Gesture(pod=T("▼ shows the next item and ▲ takes it.")), tip], " ")


def for_all(tip: Phrase) -> Step:
    """A step that everybody is to read."""
    return Step(sentences(tip, GO_ON), for_all=True)


def hold_on(role: str) -> Phrase:
    """The sentence that says how an accusation names this role."""
    return Gesture(T("Then hold ▲ on {role}.", role=ROLES[role]), T("Then hold “{role}”.", role=ROLES[role]))


def goal_of(edition: str) -> int:
    """The points that win by the printed rules, to which a lesson plays."""
    return int(EDITIONS[edition].options["goal"].default)


def same_move(one: Words, other: Words) -> bool:
    """Whether two moves are the same. The tokens of a theft may be named in any order."""
    if one[2:3] == ("steal",):
        return one[:4] == other[:4] and Counter(one[4:]) == Counter(other[4:])
    return one == other


def script(edition: str, deal: str, steps: tuple[Step, ...]) -> LessonScript:
    """The lesson of an edition, played from this deal."""
    setup = partial(HoaxSetup, EDITIONS[edition], chosen={})
    call = Gesture(T("{who}, call Hoax: tap ▼, then hold ▲."), T("{who}, hold HOAX."))
    return LessonScript(
        setup, deal, steps, level="honest", automatic=[("end",)], tips={("hoax",): call}, same_move=same_move
    )
