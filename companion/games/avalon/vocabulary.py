"""What things are called in Avalon and The Resistance."""

from typing import NamedTuple

from companion.rules.moves import Word
from companion.words.text import Phrase, T, Text
from companion.words.vocabulary import Setting, Vocabulary
from companion.words.votes import Verdicts

ROLES: dict[Word, Phrase] = {
    "merlin": T("Merlin"),
    "percival": T("Percival"),
    "servant": T("Servant"),
    "assassin": T("Assassin"),
    "morgana": T("Morgana"),
    "mordred": T("Mordred"),
    "oberon": T("Oberon"),
    "minion": T("Minion"),
    "rebel": T("Rebel"),
    "spy": T("Spy"),
}


class Terms(NamedTuple):
    """The words in which the two editions differ."""

    quest: Text  # with its number
    quests: Phrase
    verdicts: Verdicts
    good_wins: Phrase
    evil_wins: Phrase
    three_lost: Phrase
    only_success: Phrase  # what a team is told about its two buttons


TERMS = {
    "avalon": Terms(
        T("Quest {n}"),
        T("Quests"),
        Verdicts(T("The quest fails"), T("The quest succeeds")),
        T("Good wins"),
        T("Evil wins"),
        T("Three quests have failed"),
        T("Good cannot fail it"),
    ),
    "resistance": Terms(
        T("Mission {n}"),
        T("Missions"),
        Verdicts(T("The mission fails"), T("The mission succeeds")),
        T("The rebels win"),
        T("The spies win"),
        T("Three missions have failed"),
        T("Rebels cannot fail it"),
    ),
}
TEAM_VERDICTS = Verdicts(T("Team rejected"), T("Team approved"))

VOCABULARY = Vocabulary(
    titles={"avalon": "Avalon", "resistance": "The Resistance"},
    settings={
        "cast": Setting(T("Special roles"), T("Besides Merlin"), {"suggested": T("suggested"), "own": T("our own")}),
        "percival": Setting(ROLES["percival"], T("Good. Sees Merlin")),
        "morgana": Setting(ROLES["morgana"], T("Evil. Looks like Merlin")),
        "mordred": Setting(ROLES["mordred"], T("Evil, unseen by Merlin")),
        "oberon": Setting(ROLES["oberon"], T("Evil, but alone")),
        "lady": Setting(T("Lady of the Lake"), T("Shows a player's side")),
    },
    roles=ROLES,
)
