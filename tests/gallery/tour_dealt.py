"""The tour's scenes of the games that the console deals. The letters A to N stand for the players' long names."""

import re

from tests.dealt.playing import play
from tests.gallery.album import NAMES

A, B, C, D, E, F, G = NAMES[:7]

AVALON = (
    "edition avalon; seats A B C D E F G; option percival on; option morgana on; option oberon on; option lady on",
    "deal merlin percival servant servant assassin morgana oberon",
)
GREAT_HALL = (
    "edition avalon; seats A B C D E F G H I J; option mordred on; option percival on",
    "deal merlin percival servant servant servant servant assassin mordred minion minion",
)
RESISTANCE = "edition resistance; seats A B C D E; deal rebel rebel rebel spy spy"
TWO_QUESTS = (
    "A propose A B; votes + + + + - - -; votes +",
    "B propose B C D; votes - + + - + - -",
    "C propose A C E; votes + - + - + + +; votes + + -",
)
MORE_QUESTS = "G examine A; D propose A B D; votes +; votes +; A examine F; E propose A B C E; votes +; votes + + + -"

FIVE = "edition secret-hitler; seats A B C D E; deal liberal liberal liberal fascist hitler"
SEVEN = "edition secret-hitler; seats A B C D E F G; deal liberal liberal liberal liberal fascist fascist hitler"

VILLAGE = (
    "edition werewolf; seats A B C D E F G; option doctor on; option hunter on; option witch on",
    "deal werewolf werewolf seer doctor witch hunter villager",
)


def at(visit, *lines, read=True, **how):
    """A table after these lines, at which everybody has read what there is to read."""
    named = (re.sub(r"\b[A-N]\b", lambda letter: NAMES[ord(letter[0]) - ord("A")], line) for line in lines)
    table = visit("\n".join(play(*named).lines), **how)
    if read:
        table.read_all()
    return table


def browse(table, *names, depth=9):
    for name in names or (seat.name for seat in table.board.seats):
        table.browse(table[name], depth)


def shuffle(top, liberals=6, fascists=11):
    """The line for a pile of so many policies that starts with these, each written as `l` or `f`."""
    pile = top + "f" * (fascists - top.count("f")) + "l" * (liberals - top.count("l"))
    return " ".join(["shuffle", *("liberal" if letter == "l" else "fascist" for letter in pile)])


def session(president, chancellor, discarded="fascist", enacted="fascist"):
    return f"{president} propose {chancellor}; votes +; {president} discard {discarded}; {chancellor} enact {enacted}"


def dealt_options(visit):
    for mode in ("avalon", "werewolf"):
        table = visit(mode=mode)
        table.sit(1, 2, 3, 4, 5)
        browse(table, A, depth=1)
        table[A].choose("Start")
        table.wait(500)


def dealt_avalon(visit):
    table = at(visit, *AVALON, read=False)
    browse(table, depth=2)
    table.read_all()
    table.peek(1)
    browse(table, A)
    table.say(f"{A} propose {A} {E}")
    browse(table, B, depth=1)
    table.vote(**dict.fromkeys(NAMES[:7], "up"))
    table.vote(**{A: "up", E: "down"})
    table = at(visit, *AVALON, *TWO_QUESTS)
    browse(table, G)
    table.say(f"{G} examine {E}")
    browse(table, G, depth=1)
    table = at(visit, *AVALON, *TWO_QUESTS, MORE_QUESTS)
    table.say(f"{E} assassinate {A}")
    browse(table, A, depth=1)
    at(visit, *AVALON, *TWO_QUESTS, MORE_QUESTS).say(f"{E} assassinate {B}")
    table = at(visit, *GREAT_HALL, read=False, wiring="14-seats")
    browse(table, A, NAMES[7], NAMES[8], depth=2)


def dealt_resistance(visit):
    table = at(visit, RESISTANCE, read=False)
    browse(table, A, D, depth=2)
    table = at(visit, RESISTANCE, *(f"{leader} propose A B; votes -" for leader in "ABCD"), "E propose D E")
    table.vote(**dict.fromkeys(NAMES[:5], "down"))
    missions = "A propose A D; votes +; votes +; B propose A B D; votes +; votes +; C propose C D; votes +"
    table = at(visit, RESISTANCE, missions)
    table.vote(**{C: "up", D: "up"})
    failed = "A propose A D; votes +; votes + -; B propose A D E; votes +; votes + - -; C propose D E; votes +; votes -"
    at(visit, RESISTANCE, failed)


def passing_over(visit):
    table = at(visit, RESISTANCE)
    table[B].menu()
    browse(table, B)
    table[B].choose("Pass over", A)
    table.agree(silent=[1])
    table[A].menu("Leave", "Go on")
    table.agree()
    table.seat(1).choose(f"Play on as {A}")
    table.agree()


def dealt_sessions(visit):
    table = at(visit, SEVEN, shuffle("lff" + "fff" * 2), read=False)
    browse(table, A, E, G, depth=2)
    table.read_all()
    browse(table, A)
    table.say(f"{A} propose {B}")
    table.vote(**dict.fromkeys(NAMES[:7], "up"))
    for name, move in ((A, "discard fascist"), (B, "enact fascist")):
        browse(table, name)
        table.say(f"{name} {move}")
    table = at(visit, FIVE, shuffle("l"), "A propose B; votes -; B propose C; votes -; C propose D")
    table.vote(**dict.fromkeys(NAMES[:5], "down"))
    table.until(lambda: not table.in_suspense)
    liberals = (session(*pair, enacted="liberal") for pair in ("AB", "BC", "CD", "DE", "EA"))
    table = at(visit, FIVE, shuffle("lff" * 5), *liberals)
    browse(table, A, depth=1)


def dealt_powers(visit):
    start = SEVEN, shuffle("fff" * 3 + "flf" + "lll"), session("A", "B"), session("B", "C")
    table = at(visit, *start)
    browse(table, B, depth=1)
    table.say(f"{B} investigate {E}")
    browse(table, B, depth=2)
    start = *start, "B investigate E", session("C", "D")
    table = at(visit, *start)
    browse(table, C, depth=1)
    table.say(f"{C} appoint {E}", f"{E} propose {G}")
    table.vote(**dict.fromkeys(NAMES[:7], "up"))
    browse(table, A, depth=1)
    table = at(visit, *start, "C appoint E; E propose F")
    table.vote(**dict.fromkeys(NAMES[:7], "up"))
    table = at(visit, *start, "C appoint E", session("E", "F", "liberal"))
    browse(table, E, depth=1)
    table.say(f"{E} execute {G}")


def dealt_veto(visit):
    sessions = (session(*pair, "liberal") for pair in ("AB", "BC", "CD"))
    start = FIVE, shuffle("lff" * 5), *sessions
    browse(at(visit, *start, read=False), C, depth=1)
    start = *start, session("D", "A", "liberal")
    at(visit, *start).say(f"{D} execute {B}")
    start = *start, "D execute B", session("E", "C", "liberal")
    start = *start, shuffle("fff", fascists=6), "E execute C", "A propose D; votes +; A discard fascist"
    table = at(visit, *start)
    browse(table, D, depth=0)
    table.say(f"{D} veto")
    browse(table, A, depth=0)
    table.say(f"{A} veto")
    browse(table, A, depth=2)
    table = at(visit, *start, "D veto")
    table.say(f"{A} refuse", f"{D} enact fascist")


def dealt_werewolf(visit):
    table = at(visit, *VILLAGE, read=False)
    browse(table, depth=2)
    table.read_all()
    for picks in ((6, 5, 0, 3, 1, 0, 0), (6, 6, 1, 3, 1, 0, 0), ("nobody",) * 7):
        browse(table, depth=2)
        table.vote(**dict(zip(NAMES, picks, strict=False)))
    browse(table, C)
    table.vote(**dict(zip(NAMES, (5, 5, 0, 0, "abstain", 1), strict=False)))
    table.vote(**dict(zip(NAMES, (5, 5, 0, 5, 5, 0), strict=False)))
    browse(table, F, depth=1)
    table.say(f"{F} shoot {A}")
    browse(table, C)
    cured = "picks G G A C A A A; picks G G B C A A A; picks G"
    at(visit, *VILLAGE, cured)
    table = at(visit, *VILLAGE, cured, "picks A; picks G B D B B B; picks G B D B B B")
    browse(table, E, depth=1)
    table.vote(**dict.fromkeys(NAMES[1:7], 1))
    browse(table, C, depth=1)
    poisoned = "picks G; picks G G C C C C C; picks A; picks abstain; picks D"
    table = at(visit, *VILLAGE, poisoned)
    browse(table, C, depth=1)
    table.vote(**dict.fromkeys(NAMES[1:6], 3))
    browse(table, E, depth=1)
    at(visit, *VILLAGE, "picks G G C C C C C; picks G G C C C C C; picks C; picks D")


def dealt_with_no_screen(visit):
    table = at(visit, *AVALON, *TWO_QUESTS, "G examine A; D propose A B D", screen=False)
    browse(table, B, depth=2)
    table = at(visit, FIVE, shuffle("lff"), "A propose C; votes +; A discard liberal", screen=False)
    table.say(f"{C} enact fascist")
    table = at(visit, *VILLAGE, "picks G; picks G", screen=False)
    table.vote(**dict.fromkeys(NAMES[:7], 2))


SCENES = (
    dealt_options,
    dealt_avalon,
    dealt_resistance,
    passing_over,
    dealt_sessions,
    dealt_powers,
    dealt_veto,
    dealt_werewolf,
    dealt_with_no_screen,
)
