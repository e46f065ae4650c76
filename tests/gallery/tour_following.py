"""The tour's scenes of what newcomers are told: in the lobby, when they play alone, and as a game ends."""

from companion.settings import timing
from tests.gallery.album import NAMES

A, B, C, D = NAMES[:4]
FFG = "edition ffg; seats A B C D; deal lover gardener butler chef; position"


def lobby_advice(visit):
    table = visit()
    table.sit(*range(1, 8))
    table = visit(mode="avalon")
    table.sit(1)
    table.seat(1).set("Special roles", "our own")


def late_clue(visit):
    table = visit(f"{FFG}; has A 1 cash 1 prestige; A claim lover take evidence")
    table.wait(seconds=5)


def proof_and_points(visit):
    erben = "edition erben; seats A B C D; {}deal farmer baron judge thief; position; A claim farmer take grain; B hoax"
    table = visit(erben.format(""))
    table.vote(**{C: "down", D: "down"})
    table.wait(timing.STAMP)
    visit(erben.format("@bot A honest; @bot C honest; @bot D honest; "))


def earned_points(visit):
    start = "edition erben; seats A B C D; deal farmer baron judge thief; position; A claim farmer take grain; B hoax"
    table = visit(f"{start}; C vote down; D vote down; B accuse D monk; C claim baron take gold")
    table.say(f"{D} accuse {C} judge")
    table.until(lambda: table.board.recap)


def court_after_an_accusation(visit):
    visit("edition erben; seats A B C D; deal farmer baron judge thief; position; A accuse D thief; B illegal")


def first_rejection(visit):
    table = visit("edition avalon; seats A B C D E; deal merlin servant servant assassin minion")
    table.read_all()
    table.say(f"{A} propose {A} {B}")
    table.vote(**dict.fromkeys(NAMES[:5], "down"))


def tie_and_lobby(visit):
    table = visit(f"{FFG}; score B 1; @last round 1; A claim lover take evidence; B hoax")
    table.vote(**{B: "down", C: "down", D: "down"})
    table.wait(timing.RECAP)
    table[A].choose("To the lobby")


def excuses(visit):
    start = "edition eon; seats A B C; @bot A honest; deal peasant king thief"
    lap = "A claim peasant take grain; {}; B claim peasant take grain; C claim peasant take grain; B illegal"
    for earlier in ("", lap.format(""), lap.format("B illegal")):  # a bot's excuse goes by the number of claims
        visit(f"{start}; {earlier}; A claim king take gold; B hoax").vote(**{C: "down"})


SCENES = (
    lobby_advice,
    late_clue,
    proof_and_points,
    earned_points,
    court_after_an_accusation,
    first_rejection,
    tie_and_lobby,
    excuses,
)
