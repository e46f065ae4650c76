"""The tour's scenes of the evening's summary."""

from companion.settings import scrapbook, timing
from companion.settings.scrapbook import Kept, Scrapbook
from tests.gallery.album import NAMES
from tests.keepsake.games import AVALON, HITLER, HOAX, VOTES, WEREWOLF, text_of

QUIET_MINION = (*AVALON[:3], "C propose C D; votes +; votes + -", AVALON[4])
ONE_LIAR = (
    "edition ffg; seats A B C; option goal 1; deal lover chef butler; position",
    "A claim ex take cash; A accuse B ex; B accuse C butler",
)
UNSEEN_WOLVES = (*WEREWOLF[:2], "picks F F F F F C", WEREWOLF[3])


def look_back(visit, *games, ending="End the evening"):
    """Read the summary of these games at a seat, and then turn through it on the shared screen."""
    state = visit().launch.state
    state.mkdir(exist_ok=True)
    book = Scrapbook(records=tuple(Kept(text_of(*game, names=NAMES)) for game in games))
    (state / scrapbook.FILE).write_bytes(scrapbook.encode(book))
    table = visit(state=state)
    table.sit(1, 2)
    seat = table.seat(2)
    seat.choose("The evening")
    table.browse(seat)
    seat.choose(ending)
    table.agree()
    while table.headline != "Thank you for playing":
        seat.choose("Next page")
    table.browse(seat, depth=0)


def evenings(visit):
    look_back(visit, HOAX, HOAX[:3])
    look_back(visit, ONE_LIAR)
    look_back(visit, QUIET_MINION, WEREWOLF)
    look_back(visit, HITLER, UNSEEN_WOLVES)
    look_back(visit, (VOTES,), ending="Show everyone")


def guesses(visit):
    table = visit(text_of(*HOAX, names=NAMES))
    table.wait(timing.RECAP)
    table.browse(table.seat(2), depth=1)


SCENES = (evenings, guesses)
