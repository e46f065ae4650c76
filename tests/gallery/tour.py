"""The scenes of the tour. In their records and moves, the letters A to N stand for the players' long names."""

import re
from contextlib import ExitStack
from itertools import count

from companion.engine.effects import Saved
from companion.games.hoax.lessons import SCRIPTS
from companion.modes.slides import slides
from companion.pods.signals import PanelReport
from companion.records.record import parse
from companion.settings import timing
from companion.settings.settings import Settings, VoteSettings
from companion.words.text import LANGUAGES
from tests.conftest import follow_lesson
from tests.gallery import tour_dealt, tour_drama, tour_following, tour_keepsake, tour_votes
from tests.gallery.album import NAMES, Album, Shot, Visit

A, B, C, D = NAMES[:4]
FFG = "edition ffg; seats A B C D; deal lover gardener butler chef; position"
ERBEN = "edition erben; seats A B C D; {}; deal thief farmer baron monk; position"


def spelt(script):
    """One line for each part between semicolons, with the names written out."""
    named = re.sub(r"\b[A-N]\b", lambda letter: NAMES[ord(letter[0]) - ord("A")], script)
    return "\n".join(filter(None, map(str.strip, re.split("[;\n]", named))))


def act(table, script):
    """Play these moves at the buttons, and look down the top lists after each. `votes A up B down` is a whole vote."""
    for line in spelt(script).splitlines():
        verb, *words = line.split()
        if verb == "votes":
            table.vote(**dict(zip(words[::2], words[1::2], strict=True)))
        else:
            table.say(line)
        for place in table.record.places[:4]:
            table.browse(table.seat(place), depth=0)


def browse_table_menu(table, seat):
    seat.menu()
    table.browse(seat)
    seat.hold_down()


def spin(seat):
    """Turn the dial under the cursor through all of its values."""
    first = seat.label
    seat.tap_up()
    while seat.label != first:
        seat.tap_up()


def spin_all(seat, but=("language",)):
    for key in [item.key for item in seat.pod.cursor.menu.items if item.stay and item.key not in but]:
        seat.find_key(key)
        spin(seat)


# Before the game


def lobby(visit):
    table = visit()
    host = table.seat(1)
    table.browse(host)
    table.sit(1, 2, 3)
    table.browse(table.seat(2))
    spin_all(host, but=("language", "bots"))
    host.set("Bots", "1")
    for edition in ("Hoax 1981", "Hoax 2016", "Die Erben von Hoax"):
        host.set("Edition", edition)
        table.browse(host)
        host.choose("More")
        spin_all(host)
        host.hold_down()
    host.set("Rule set", "Erben")
    spin(host)
    host.choose("More")
    for title, value in {"Goal": "4", "Start points": "5", "Points": "off"}.items():
        host.set(title, value)
        table.browse(table.seat(2), depth=0)
    host.hold_down()
    host.choose("Game", "Hoax", "Beside the box")
    spin_all(host, but=("language", "mode", "edition", "set"))
    host.choose("Game", "Just vote")
    host.choose("More")
    spin_all(host)


def full_lobby(visit):
    table = visit(wiring="14-seats", settings={"edition": "erben"})
    table.sit(*range(1, 15))
    table.seat(1).set("Rule set", "Children")


def spelling(visit):
    table = visit()
    guest = table.seat(1)
    guest.choose("Spell a name")
    table.browse(guest, depth=1)
    guest.choose("U V W X Y Z", "W")
    table.browse(guest, depth=1)
    guest.choose(*["k l m n o", "m"] * 11)
    guest.choose("Keep it")
    table.seat(3).choose("Spell a name", "F G H I J", "H", "a b c d e", "a", "à é ñ ü ...")
    table.seat(2).choose("Spell a name", "U V W X Y Z", "W", *["k l m n o", "m"] * 11)


def lessons(visit):
    for edition in SCRIPTS:
        table = visit(settings={"edition": edition})
        table.sit(1, 2, 3)
        learner = table.seat(1)
        learner.choose("Learn to play")
        learner.peek()
        browse_table_menu(table, learner)
        follow_lesson(table)
    table = visit()
    table.sit(*range(1, 8))
    table.seat(1).choose("Learn to play")
    for place in [*range(1, 7)] * 3:
        table.seat(place).choose("Go on")
    table.seat(1).choose("Take a token", "1 prestige")


# The editions


def hoax_2016(visit):
    table = visit(
        """edition ffg; seats A B C D E F; option immunities on; deal lover son-in-law butler chef ex cousin; position
        has A 4 cash 2 prestige 2 evidence; has B 2 cash 2 prestige 2 evidence; has C 2 prestige; has D 2 evidence
        covered F lover son-in-law gardener butler chef""",
        settings={"notebook": True},
    )
    table.browse(table[A])
    act(table, "A investigate B")
    table.browse(table[A])
    table.browse(table[B])
    act(table, "A claim chef swap cash prestige B 1 supply 1; B immune cousin; C hoax")
    act(table, "votes A up C down D up E up F up; A end; B claim son-in-law tax evidence; B end")
    act(table, "C claim butler treat A prestige; A take cash; C accuse D son-in-law")
    table.browse(table[D])
    act(table, "D claim ex collect; B give cash; D end; E claim gardener steal A prestige prestige; E end")
    act(table, "F claim cousin take cash; F end; A claim chef swap cash prestige B 1")


def erben(visit):
    table = visit(settings={"edition": "erben"})
    table.sit(1, 2, 3)
    table.seat(1).choose("More")
    table.seat(1).set("Toasts", "on")
    table.seat(2).choose("I start")
    table.browse(table[A])
    table = visit("edition erben; seats A B C; option toasts on; deal thief farmer baron; A cover monk; B cover monk")
    act(table, "C cover merchant; A take grain")
    table = visit(
        ERBEN.format("option reactions all; option clues-per-trio 2; option toasts on; option ghosts on")
        + "; has A 5 gold 3 wine 3 grain; has B 2 wine; has C 2 gold 2 wine 2 grain; covered D judge magician"
    )
    table.browse(table[A])
    act(table, "A claim farmer take grain; B illegal; C illegal")
    table.browse(table[D])
    act(table, "B fine 2 grain; D pardon gold")
    table.browse(table[A])
    act(table, "A pay B fine")
    table.browse(table[B])
    act(table, "B share C; B claim magician bewitch A; A immune magician; C hoax; votes B down D down")
    act(table, "C buy B 2")
    table.browse(table[B])
    act(table, "B show baron monk merchant magician")
    table.browse(table[C])
    act(table, "D accuse C merchant; A claim thief steal B wine wine; D hoax; votes B down C down")


def erben_variants(visit):
    table = visit(
        ERBEN.format("option open-cards on; option two-lives on; option stake 50; option covers hidden")
        + "; has A 1 gold 1 wine 1 grain; covered B baron monk judge merchant magician thief"
    )
    table.browse(table[A])
    act(table, "A buy B 1")
    table.browse(table[B])
    act(table, "B show; B claim farmer take grain; A hoax; votes C down D down")
    table = visit(ERBEN.format("option open-cards on") + "; has A 1 gold 1 wine 1 grain")
    act(table, "A buy B 1; B show merchant; B accuse C baron; D accuse A magician")
    act(table, "A claim baron tax wine")
    act(table, "B hoax")


def big_table(visit):
    roles = "baron monk judge merchant magician thief farmer"
    table = visit(
        f"""edition erben; seats A B C D E F G H I J K L M N; option toasts on; option stake 50; option ghosts on
        @reveal seats; deal {roles} {roles}; position; score A 9; has A 12 gold 10 wine 10 grain; has B 11 wine
        covered N baron monk judge merchant magician thief; covered M baron monk judge merchant magician""",
        wiring="14-seats",
    )
    act(
        table, "A claim merchant swap gold wine B 2; B illegal; C fine 2 wine; D pardon wine; A immune magician; E hoax"
    )
    table.vote(**dict.fromkeys(NAMES[1:4] + NAMES[5:], "up"))
    table.browse(table[A])
    act(table, "B accuse A thief; C claim monk collect; A give wine; D accuse A baron; E claim magician bewitch D")
    act(table, "F claim thief steal C wine; G claim farmer take grain")
    table = visit(
        f"""edition erben; seats A B C D E F G H I J K L M N; option stake 50; deal {roles} {roles}; position
        score C 9; A claim farmer take grain; B claim merchant take gold""",
        wiring="14-seats",
        settings={"flat_screen": True},
    )
    act(table, "C accuse D merchant")
    table[C].choose("Be crowned", A)
    table.wait(timing.RECAP)
    for place in range(1, 15):
        table.seat(place).choose("To the lobby")


def hoax_1981(visit):
    table = visit(
        """edition eon; seats A B C D; @reveal verdict; deal king thief judge wizard; position
        has A 2 gold 1 wine 1 grain; has B 2 gold 2 wine"""
    )
    table.browse(table[A])
    act(table, "A claim king collect; B hoax; votes C up D up; B give gold")
    act(table, "B claim vicar tax gold; C hoax; votes A down D down")
    act(table, "C claim thief steal B gold wine")
    act(table, "D claim wizard bewitch B; A hoax; votes B down C down")
    table.wait(timing.RECAP)
    table = visit("edition eon; seats A B C; deal king thief judge", settings={"pace": "untimed", "flat_screen": True})
    table.browse(table[B])
    table = visit("edition eon; seats A B C; deal king thief judge; position; has A 2 grain")
    act(table, "A claim peasant take grain; B illegal; C fine 2 grain; B pardon grain; A pay C fine")


def beside_the_box(visit):
    table = visit("edition ffg; seats A B C; @beside told; @counters on; deal")
    table.browse(table[A])
    act(table, "A card chef; B card chef; C card ex; A card chef; B card lover; C card ex; A count evidence up")
    table.browse(table[A])
    table = visit("edition erben; seats A B C; @beside ask; deal; A cover monk; B cover monk; C cover monk")
    act(table, "A hoax B merchant; votes C down")
    table.browse(table[B])
    act(table, "B answer no; A accuse C thief")
    table = visit("edition erben; seats A B C; @beside told; deal; A card merchant; B card monk; C card thief")
    table[A].choose("Merchant")


def corrections(visit):
    def put_right(*labels):
        table[A].menu()
        table.browse(table[A])
        table[A].choose("Put right", *labels)
        table.agree()

    table = visit("edition ffg; seats A B C D; @beside told; @counters on; deal; A card ex; B card chef; C card lover")
    table.say(spelt("D card butler"))
    table[A].find("HOAX")
    table[A].tap_up()
    act(table, "A hoax")
    table.browse(table[A])
    act(table, "A cancel")
    for move in ("", "A count cash up", "A investigate B", "A accuse B ex"):
        act(table, move)
        put_right("Take it back")
    put_right("A card", B)
    act(table, "B card gardener")
    put_right("Answer again")
    put_right("Take it back")
    put_right("Add a cover", B, "Son-in-Law")
    put_right("Lift a cover", B, "Son-in-Law")
    put_right("Somebody is out", B)
    put_right("Somebody is in", B)
    put_right("A score", B, "2 points")
    put_right("The hoax card", B)
    put_right("No hoax card", B)
    table = visit("edition ffg; seats A B C; @beside deal; deal ex chef lover; A accuse B chef; A accuse C lover")
    put_right("Take it back")


def hints(visit):
    table = visit("edition erben; seats A B C; deal thief farmer baron", settings={"pace": "learning"})
    act(table, "A cover monk; B cover monk; C cover monk; A take gold; B take gold; C take gold")
    act(table, "A claim farmer take grain; B hoax")
    table = visit(ERBEN.format("") + "; has A 1 gold 1 wine 1 grain", settings={"pace": "learning"})
    act(table, "A buy B 1")
    visit(FFG + "; covered B ex lover cousin chef butler", settings={"pace": "learning"})


def just_vote(visit):
    table = visit("edition vote; seats A B C D; option reveal seats")
    table.browse(table[A])
    act(table, "A call; votes A up B up C down D down; A set rule half; A call; votes A up B up C down D down")
    act(table, "B team A C; votes A up C down; A call")
    table.vote(reveal=False, **{A: "up"})
    table[A].menu()
    table.browse(table[A])
    table[A].choose("Drop a voter", D)
    table.agree(silent=[4])
    table.wait(timing.GUARD)
    act(table, "votes B up C up")
    table.browse(table[A])
    act(table, "A call")
    table[B].menu("Call off the vote")


# Between rounds


def recaps(visit):
    rounds = (
        "A claim ex take cash; B hoax; votes B down C up D up; A end; B claim gardener steal A cash; C hoax;"
        " votes A up C down D up; B end; C claim butler treat A cash; D hoax; votes A down B down D down",
        "A claim lover take evidence; B hoax; votes B down C down D down",
        "A claim son-in-law tax cash; B hoax; votes B down C down D down; A end; B claim butler treat A evidence;"
        " C hoax; votes A down C down D down; B end; C claim butler treat A evidence; D hoax;"
        " votes A down B down D down",
        "A claim gardener; A end; B claim gardener; C hoax; votes A down C down D down",
        "A claim ex take cash; A end; B claim gardener steal A cash; C hoax; votes A down C down D down",
    )
    for moves in rounds:
        table = visit(FFG)
        act(table, moves)
        table.wait(timing.RECAP)
    table[A].make(("ready",))
    replay = parse(table.saved)
    shows = {language: slides(replay, language) for language in LANGUAGES}
    table.album.boards.append(Shot(table.title, {language: boards[-2] for language, boards in shows.items()}))


def coronation(visit):
    table = visit(ERBEN.format("option stake 50; option toasts on") + "; score A 7; score B 4")
    act(table, "A claim thief; B hoax; votes C down D down")
    table.until(lambda: not table.board.spotlight)
    table.browse(table[A])
    table[A].choose("Be crowned", C)
    table.wait(timing.RECAP)
    table.browse(table[B])
    table[B].choose("To the lobby")
    table.wait(timing.ABSENT)
    table[B].choose("To the lobby")
    table.agree()
    table = visit("edition erben; seats A B C; option toasts on; deal thief farmer baron; position; A accuse B farmer")
    act(table, "C accuse A monk")


# The table's business


def table_menu(visit):
    table = visit(FFG + "; has B 1 cash")
    browse_table_menu(table, table[A])
    act(table, "A claim ex take cash")
    table[A].make(("end",))
    table[B].make(("hoax",))
    table[C].menu("Call off the vote")
    table.agree()
    table[B].menu("Undo")
    table.wait(timing.GUARD)
    table[A].tap_down()
    table[A].menu("Pause")
    table[A].choose("Go on")
    table[A].menu("My seat")
    spin_all(table[A], but=("language", "holds", "large", "flipped", "swapped"))
    table[A].set("Holds", "longer")
    visit(FFG, phones_may_shut_down=True)[A].menu("Shut down")


def comings_and_goings(visit):
    table = visit(FFG)
    table.browse(table.seat(6))
    table.seat(6).choose("Join", NAMES[5])
    table.browse(table.seat(6))
    table.seat(7).choose("Move here", B)
    table.seat(8).choose("Move here", B)
    for remedy in ("Deal again", "Back in five", "A bot plays on"):
        table.wait(timing.GUARD)
        table[C].tap_down()
        table[A].menu("Someone left", B, remedy)
    table.agree()
    table[B].choose("I am back")
    table.agree()
    table[A].menu("End the game")
    table.agree()
    table[A].choose("The last game")
    table.wait(timing.GUARD)
    table[C].tap_down()
    table[B].choose("Stand up")
    table.seat(2).choose("Sit here", NAMES[6])
    table.browse(table[A], depth=0)
    table = visit("edition ffg; seats A B C D E F; deal lover gardener butler chef ex cousin")
    table.browse(table.seat(7))
    table = visit("edition ffg; seats A B C; @bot B honest; @bot C random; deal lover chef ex; position")
    browse_table_menu(table, table[A])
    visit(FFG.replace("deal", "@bot B honest; deal") + "; A claim ex take cash; B hoax")


def absences(visit):
    table = visit()
    table.sit(1, 2)
    table.wait(timing.ABSENT)
    browse_table_menu(table, table[B])
    table[B].menu("Someone left", A)
    table = visit("edition ffg; seats A B C; @reveal seats; deal lover chef ex; position; A accuse B ex")
    browse_table_menu(table, table[A])
    table[A].menu("Leave", "Go on")
    act(table, "B accuse C ex")
    table[B].choose("Fill up with bots")
    table = visit("@reveal seats; " + FFG)
    act(table, "A claim lover take evidence; B hoax; votes B down C down D down")
    for name in (A, B):
        table[name].choose("Next round")
    table.wait(timing.ABSENT)
    table.browse(table[A])


def nobody_idle(visit):
    table = visit(FFG + "; A accuse B ex")
    table[A].choose("Guess the roles", B, "Gardener")
    table.browse(table[A])
    table[C].menu("Back in five")
    table.browse(table[C])
    table[C].choose("I am back")
    table[B].menu("Last round")
    table.agree()
    act(table, "B accuse C ex; C claim ex take cash; C accuse D ex")
    table.wait(timing.RECAP)
    for name in (A, B, C, D):
        table[name].choose("To the lobby")
    table[A].set("Length", "short: 2 rounds")
    table[A].make(("start",))
    table = visit(FFG + "; A claim lover take evidence; B hoax; B vote down; C vote down; D vote down")
    table[B].menu("Last round")
    table.agree()


def watching_bots(visit):
    table = visit(FFG.replace("deal", "@bot C honest; @bot D honest; deal") + "; A accuse B ex; B accuse C ex")
    for name in (A, B):
        table[name].choose("Hurry the bots")
        table.browse(table[name], depth=0)
    turns = "; A claim ex take cash; B claim ex take cash; C claim ex take cash; D claim ex take cash" * 10
    table = visit(FFG + re.sub(r"(\w) claim[^;]*", r"\g<0>; \1 end", turns))
    table[A].choose("Look up", "Moves")
    table.browse(table[A], depth=0)
    table = visit(ERBEN.format("") + "; has A 1 gold")
    act(table, "A claim farmer take grain; B illegal; C fine 2 grain; D pardon gold; A pay D pardon")
    table.browse(table[A])


def no_holds(visit):
    table = visit(FFG + "; has A 1 cash 1 prestige 1 evidence")
    seat = table[A]
    seat.menu("My seat")
    seat.set("Holds", "no holds")
    seat.choose("Back", "Back")
    table.browse(seat)
    seat.choose("Investigate")
    seat.tap_up()
    table.wait(timing.COMMIT)
    seat.tap_up()
    seat.choose("Claim", "Ex", "1 cash", "End turn")
    table.browse(seat)


def resume(visit):
    for damage in ("", "not a move\n"):
        table = visit(FFG)
        (table.launch.state / "current.hoax").write_text(table.saved + damage, "utf-8")
        later = visit(state=table.launch.state)
        later.browse(later.seat(1))
    for build in ({"wiring": "buttons-only"}, {"screen": False}):
        visit(state=table.launch.state, **build)
    table = visit("@places 1 2 3 8; " + FFG)
    (table.launch.state / "memory.json").write_text("{")
    visit(state=table.launch.state, wiring="6-seats")
    visit(state=table.launch.state, wiring="6-seats", screen=False)
    (table.launch.state / "current.hoax").write_text("?")
    visit(state=table.launch.state, screen=False)


def alerts(visit):
    for screen in (True, False):
        table = visit("edition vote; seats A B C D", screen=screen)
        table.press(3, "down")
        table.wait(timing.STUCK + 1_000)
        for report in (PanelReport(2, ok=False), Saved(0, ok=False)):
            table.report(report)
            table.wait(100)


def self_test(visit):
    table = visit(wiring="6-seats", selftest=True)
    table.report(PanelReport(5, ok=False))
    for place, button in ((1, "up"), (1, "down"), (2, "down"), (4, "up"), (4, "up"), (4, "down"), (5, "up")):
        table.seat(place).stroke(button, 80)
    table.seat(5).tap_down()
    table.wait(seconds=16)
    visit(wiring="6-seats", selftest=True).seat(1).menu("Stop the test")


def no_screen(visit):
    table = visit("edition ffg; seats A B C D; @beside deal; deal lover gardener butler chef", screen=False)
    act(table, "A hoax B son-in-law; votes A down C down D down; C accuse D son-in-law; A investigate B")
    table = visit("edition vote; seats A B C D; option reveal verdict", screen=False)
    act(table, "A call; votes A up B up C up D down")


def buttons_only(visit):
    table = visit(wiring="buttons-only", settings={"vote": VoteSettings(rule="two-down")})
    table.sit(1, 2, 3)
    table.seat(1).choose("Start")
    act(table, "A call; votes A up B up C down")
    table.seat(3).hold_down()


SCENES = (
    *(lobby, full_lobby, spelling, hoax_2016, erben, erben_variants, big_table, hoax_1981, beside_the_box, just_vote),
    *(
        recaps,
        coronation,
        lessons,
        table_menu,
        comings_and_goings,
        absences,
        nobody_idle,
        watching_bots,
        no_holds,
        resume,
        alerts,
        self_test,
    ),
    *(corrections, hints, no_screen, buttons_only),
    *tour_votes.SCENES,
    *tour_drama.SCENES,
    *tour_following.SCENES,
    *tour_dealt.SCENES,
    *tour_keepsake.SCENES,
)


def tour(folder, scenes=SCENES):
    """Play every scene, each console with a state folder of its own inside this one."""
    album, numbers = Album(), count()
    for scene in scenes:
        with ExitStack() as stack:

            def visit(record=None, state=None, settings=(), title=scene.__name__, stack=stack, **how):
                state, settings = state or folder / str(next(numbers)), Settings(names=NAMES, **dict(settings))
                return stack.enter_context(
                    Visit(album, title, state, record and spelt(record), settings=settings, **how)
                )

            scene(visit)
    album.thin()
    return album
