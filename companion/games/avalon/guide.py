"""What a newcomer is told: each role's aim, and the rules."""

from companion.games.avalon.rules.referee import TeamQuestion
from companion.games.avalon.rules.setup import AVALON, AvalonSetup
from companion.games.avalon.rules.view import AvalonView
from companion.rules.moves import Word
from companion.words.text import Phrase, T, on_phones

AIMS: dict[Word, Phrase] = {
    "merlin": T("Good. Stay hidden"),
    "percival": T("Good. Shield Merlin"),
    "servant": T("Good. Find the evil"),
    "assassin": T("Evil. Find Merlin"),
    "morgana": T("Evil. Pose as Merlin"),
    "mordred": T("Evil, unseen by Merlin"),
    "oberon": T("Evil, but alone"),
    "minion": T("Evil. Fail the quests"),
    "rebel": T("Good. Find the spies"),
    "spy": T("Evil. Fail missions"),
}

# What a phone has room to add on a role's own card.
ADVICE: dict[str, Phrase] = {
    "merlin": on_phones(T("Steer the good, but if evil names you at the end, evil wins")),
    "percival": on_phones(T("Draw suspicion away from Merlin. If Morgana plays, she looks like him to you")),
    "servant": on_phones(T("Only good players should go on a quest. Watch who votes for whom")),
    "assassin": on_phones(T("Get on a quest and fail it. If good wins three, you can still win by naming Merlin")),
    "morgana": on_phones(T("Percival cannot tell you from Merlin. Get on a quest and fail it")),
    "mordred": on_phones(T("Merlin takes you for good. Get on a quest and fail it")),
    "oberon": on_phones(T("The other evil players do not know you. Get on a quest and fail it")),
    "minion": on_phones(T("Pass for good, get on a quest and fail it")),
    "rebel": on_phones(T("Only rebels should go on a mission. Watch who votes for whom")),
    "spy": on_phones(T("Pass for a rebel, get on a mission and fail it")),
}


def sight_heading(role: str) -> Phrase:
    """What the players whom a role is shown have in common."""
    if role == "merlin":
        return T("These are evil:")
    return T("Among these is Merlin:") if role == "percival" else T("On your side:")


def rules_of(setup: AvalonSetup) -> list[Phrase]:
    rules: list[Phrase] = [
        T("{n} of you are evil, in secret", n=setup.evil_seats),
        T("A leader names a team, and all vote on it"),
        T("An approved team plays secret cards"),
        T("Good always succeeds. Evil may fail"),
        T("Three successes win for the good"),
        T("Three failures win for the evil"),
        T("So do five rejected teams in a row"),
    ]
    if setup.edition is AVALON:
        rules += [T("Merlin sees the evil, and must hide it"), T("At the end evil may name Merlin, and win")]
    if setup.on("percival"):
        confused = setup.on("morgana")
        rules.append(T("Percival sees Merlin, and Morgana too") if confused else T("Percival sees Merlin"))
    if setup.on("mordred"):
        rules.append(T("Merlin does not see Mordred"))
    if setup.on("oberon"):
        rules.append(T("Oberon and the other evil do not meet"))
    if setup.on("lady"):
        rules.append(T("The Lady shows her holder a player's side"))
    return rules


def advice(view: AvalonView, question: TeamQuestion | None) -> Phrase:
    """A line for the shared screen, until each step has been seen once. It follows from public facts alone."""
    if view.assassin is not None:
        return T("The evil players may talk it over. The good stay silent")
    if view.results:
        return ""
    if question and question.on_quest:
        return T("Only the number of fails is shown. Who played them is told at the end")
    if view.proposals:
        return T("Five rejected teams in a row would win for evil") if view.rejections == 1 else ""
    if question:
        return T("Reject a team if you fear that somebody on it is evil")
    return T("Good needs three successes. Evil hides among you, and wants three failures")
